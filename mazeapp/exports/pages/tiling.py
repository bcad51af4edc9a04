"""A level at one inch a square, cut into pages that overlap."""

from dataclasses import replace

import numpy as np
from PySide6.QtCore import QLineF, QMarginsF, QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPainterStateGuard, QPen

from mazeapp.drawing.rulers import paint_rulers, ruler_margins
from mazeapp.drawing.view import View
from mazeapp.engine.arrays.area import Area
from mazeapp.engine.arrays.masks import bounds_of
from mazeapp.engine.grids.tiles import FLOOR, Tiles
from mazeapp.exports.pages.paper import INCH
from mazeapp.exports.painting.lettering import CENTRE, FAINT_INK, INK, write
from mazeapp.exports.painting.scene import Scene

OVERLAP = INCH / 4  # half on each side of the line where two pages meet
GUIDE = "#c8401a"
RULER_TEXT = 8  # small, to pass under the heading
TAG = QRectF(-30, -8, 60, 16)


class Tiling:
    """Pages run in reading order from `first_page`. Each holds whole squares, and some floor."""

    def __init__(self, cells: Tiles, part: Area, body: QRectF, first_page: int) -> None:
        self.body = body
        self.first_page = first_page
        self.rows, self.cols = (
            int((side - OVERLAP) // INCH) for side in (body.height(), body.width())
        )
        self.area = _round_floor(cells, part)
        rock = cells[self.area.slices]
        for axis, step in enumerate((self.rows, self.cols)):
            rock = np.minimum.reduceat(rock, range(0, rock.shape[axis], step), axis)
        self.down, self.across = rock.shape
        self.places: list[list[int]] = np.argwhere(rock == FLOOR).tolist()  # row and column
        self.count = len(self.places)
        self.skipped = -(-part.rows // self.rows) * -(-part.cols // self.cols) - self.count

    def squares(self, index: int) -> Area:
        row, col = self.places[index]
        whole = Area(row * self.rows, col * self.cols, self.rows, self.cols)
        return whole.clipped(self.area[2:]).moved(*self.area[:2])

    def paint_guide(self, painter: QPainter, origin: QPointF, scale: float) -> None:
        """Show, over the whole level, which page has which part."""
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        for index in range(self.count):
            top, left, rows, cols = (side * scale for side in self.squares(index))
            box = QRectF(left, top, cols, rows).translated(origin)
            painter.setPen(QPen(QColor(GUIDE), 1.5))
            painter.setBrush(Qt.BrushStyle.NoBrush)
            painter.drawRect(box)
            size = min(16, self.cols * scale / 3)
            tag = QRectF(0, 0, 2.4 * size, 1.5 * size)
            tag.moveCenter(box.center())
            _paint_tag(painter, tag, str(self.first_page + index), size, GUIDE)

    def paint_tile(
        self, painter: QPainter, scene: Scene, level: int, index: int, rulers: bool
    ) -> None:
        squares = self.squares(index)
        own = QRectF(0, 0, squares.cols * INCH, squares.rows * INCH)
        own.moveTopLeft(self.body.topLeft() + QPointF(OVERLAP, OVERLAP) / 2)
        shown = own + QMarginsF(OVERLAP, OVERLAP, OVERLAP, OVERLAP) / 2
        origin = own.topLeft() - QPointF(squares.left, squares.top) * INCH
        paint_part(painter, scene, level, origin, INCH, shown, RULER_TEXT * rulers)
        self._paint_marks(painter, own, shown, index)

    def _paint_marks(self, painter: QPainter, own: QRectF, shown: QRectF, index: int) -> None:
        """Dashes where this page meets another, and that page’s number."""
        row, col = self.places[index]
        sides = {
            (-1, 0): QLineF(shown.left(), own.top(), shown.right(), own.top()),
            (0, -1): QLineF(own.left(), shown.bottom(), own.left(), shown.top()),
            (1, 0): QLineF(shown.left(), own.bottom(), shown.right(), own.bottom()),
            (0, 1): QLineF(own.right(), shown.bottom(), own.right(), shown.top()),
        }
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        for (down, across), line in sides.items():
            if (beyond := [row + down, col + across]) not in self.places:
                continue
            other = self.places.index(beyond)
            for pen in QPen(QColor("#ffffff"), 1.2), QPen(QColor(INK), 1.2, Qt.PenStyle.DashLine):
                painter.setPen(pen)
                painter.drawLine(line)
            with QPainterStateGuard(painter):
                painter.translate(line.center())
                painter.rotate(-line.angle())
                tag = TAG.translated(0, (TAG.height() / 2 + 2) * (down + across))
                _paint_tag(painter, tag, f"page {self.first_page + other}", 10, FAINT_INK)


def paint_part(
    painter: QPainter,
    scene: Scene,
    level: int,
    origin: QPointF,
    scale: float,
    shown: QRectF,
    ruler_text: float,
) -> None:
    """Only what falls in `shown`. There are rulers outside that, if their text has a size."""
    with QPainterStateGuard(painter):
        painter.setClipRect(shown)
        scene.paint(painter, level, origin, scale, shown)
    picture = replace(scene.picture(level), rulers=bool(ruler_text))
    frame = shown + ruler_margins(picture.grid, ruler_text)
    view = View(origin, scale, frame, thickness=scene.thickness)
    paint_rulers(painter, view, picture, scene.theme, ruler_text, frame)


def _round_floor(cells: Tiles, part: Area) -> Area:
    """The least of `part` that holds its floor, and a square of rock round that."""
    return bounds_of(cells[part.slices] == FLOOR).grown(1).clipped(part[2:]).moved(*part[:2])


def _paint_tag(painter: QPainter, box: QRectF, text: str, size: float, colour: str) -> None:
    painter.setPen(QPen(QColor(colour), 0.7))
    painter.setBrush(QColor("#ffffff"))
    painter.drawRoundedRect(box, 3, 3)
    write(painter, box, text, size, colour, CENTRE, bold=True)

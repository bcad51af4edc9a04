"""A book's mazes and stars, each as large as its room allows."""

import math
from functools import cached_property

import numpy as np
from PySide6.QtCore import QPointF, QRectF, QSize, QSizeF, Qt
from PySide6.QtGui import QColor, QPainter, QPainterStateGuard, QPen, QPolygonF

from mazeapp.drawing.markers import LEAST_SIZE
from mazeapp.drawing.theme import INK_SAVER
from mazeapp.drawing.view import View
from mazeapp.engine.graph.route import Route
from mazeapp.engine.model.dungeon import Dungeon
from mazeapp.engine.progress import Progress
from mazeapp.exports.book.puzzles import MOST_STARS
from mazeapp.exports.book.wording import decor_for
from mazeapp.exports.options import Options, is_named
from mazeapp.exports.pages.paper import INCH
from mazeapp.exports.pages.sizes import MM_AN_INCH
from mazeapp.exports.painting.end_marks import EndMarks
from mazeapp.exports.painting.lettering import INK
from mazeapp.exports.painting.raster import painted, pixels_of
from mazeapp.exports.painting.scene import VectorScene
from mazeapp.exports.painting.sheet import Sheet

ROOMY_CELL = 3 * LEAST_SIZE
NAMED_CELL = 1.25 * LEAST_SIZE  # since the names of levels are scaled with the cells
LEAST_CELL = INCH / MM_AN_INCH / 2
SPARE = 0.05  # of a cell, round the walls
MARKS_SLACK = 0.12  # of their clearance, since a word's height differs from font to font
ROUGH_PIXELS = 160
MOST_COLUMNS = 40  # of levels
STAR_PITCH = 1.12  # as a share of a star's width
STAR = QPolygonF(
    [
        QPointF(math.sin(point * math.pi / 5), -math.cos(point * math.pi / 5))
        * (0.21 if point % 2 else 0.5)
        for point in range(10)
    ]
)


class Figure:
    """A maze is laid out with roomy cells and then scaled, so that its signs never hide a wall."""

    def __init__(self, dungeon: Dungeon, options: Options) -> None:
        self._dungeon, self._options = dungeon, options
        self._marks = EndMarks(decor_for(options.decor, dungeon), dungeon)
        self._clearance = self._marks.clearance

    def size_in(self, room: QSizeF) -> QSizeF:
        _, shown = self._laid_out(room)
        return shown.size() * _zoom(shown, room)

    def is_legible_in(self, room: QSizeF) -> bool:
        sheet = self._roomy(1)
        if sheet.scale * _zoom(_whole(sheet), room) >= LEAST_CELL:
            return True  # which saves cropping every maze before any page can be seen
        sheet, shown = self._laid_out(room)
        return sheet.scale * _zoom(shown, room) >= LEAST_CELL

    def paint(
        self, painter: QPainter, box: QRectF, route: Route | None, progress: Progress
    ) -> None:
        """In the middle of the box."""
        (sheet, shown), options = self._laid_out(box.size()), self._options
        zoom = _zoom(shown, box.size())
        theme = options.paper_theme(route is not None)
        scene = VectorScene(
            sheet.dungeon, route, theme, options.thickness, progress, end_marks=self._marks
        )
        with QPainterStateGuard(painter):
            painter.translate(box.center())
            painter.scale(zoom, zoom)
            painter.translate(-shown.center())
            painter.setClipRect(shown, Qt.ClipOperation.IntersectClip)
            painter.fillRect(shown, QColor(theme.floor))
            sheet.paint(painter, scene)

    def _laid_out(self, room: QSizeF) -> tuple[Sheet, QRectF]:
        """The sheet that suits the room, and the part of it to show."""
        if not is_named(self._dungeon):
            return self._cropped
        columns = range(1, min(len(self._dungeon.levels), MOST_COLUMNS) + 1)
        sheet = max(map(self._roomy, columns), key=lambda sheet: _zoom(_whole(sheet), room))
        if _zoom(_whole(sheet), room) > 1:  # the levels' names need not grow
            sheet = Sheet.fitted(self._dungeon, room, math.inf, clearance=self._clearance)
        return sheet, _whole(sheet)

    def _roomy(self, columns: int) -> Sheet:
        cell = NAMED_CELL if is_named(self._dungeon) else ROOMY_CELL
        return Sheet(self._dungeon, cell, columns, clearance=self._clearance)

    @cached_property
    def _cropped(self) -> tuple[Sheet, QRectF]:
        """Without the blank rows round an outline, or room for marks on sides that have none."""
        sheet, grid = self._roomy(1), self._dungeon.grid_of(0)
        view = View(sheet.inset, sheet.scale, _whole(sheet))
        least, most = np.zeros(2), np.array(grid.extent)
        if grid.outside is not None:
            corners = grid.corners(*np.nonzero(grid.outside == 0)).reshape(-1, 2)
            least, most = corners.min(axis=0), corners.max(axis=0)
        rim = grid.overhang(self._options.thickness) / 2 + SPARE
        walls = QRectF(view.point(*least - rim), view.point(*most + rim))
        return sheet, walls | self._extent_of_marks(view)

    def _extent_of_marks(self, view: View) -> QRectF:
        """Found from a rough picture of them. It is empty if none stands outside the walls."""
        if not self._clearance:
            return QRectF()
        pixel = max(view.exposed.size().toTuple()) / ROUGH_PIXELS
        rough = painted(
            QSize(ROUGH_PIXELS, ROUGH_PIXELS),
            "#ffffff",
            lambda painter, _: self._marks.paint(painter, view, 0, INK_SAVER),
            zoom=1 / pixel,
        )
        down, across = np.nonzero((pixels_of(rough) < 255).any(axis=2))
        if not len(down):  # a blank picture
            return QRectF()
        slack = pixel + MARKS_SLACK * self._clearance * view.scale
        corners = (QPointF(end(across) + 0.5, end(down) + 0.5) * pixel for end in (np.min, np.max))
        return QRectF(*corners).adjusted(-slack, -slack, slack, slack)


def _zoom(shown: QRectF, room: QSizeF) -> float:
    return min(room.width() / shown.width(), room.height() / shown.height())


def _whole(sheet: Sheet) -> QRectF:
    return QRectF(0, 0, sheet.width, sheet.height)


def stars_width(size: float) -> float:
    return size * (1 + STAR_PITCH * (MOST_STARS - 1))


def paint_stars(painter: QPainter, left_middle: QPointF, size: float, filled: int) -> None:
    """As shapes, since few fonts have a star."""
    with QPainterStateGuard(painter):
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.translate(left_middle + QPointF(size / 2, size * 0.04))
        painter.scale(size, size)
        painter.setPen(QPen(QColor(INK), 0.06, j=Qt.PenJoinStyle.RoundJoin))
        for star in range(MOST_STARS):
            painter.setBrush(QColor(INK) if star < filled else Qt.BrushStyle.NoBrush)
            painter.drawPolygon(STAR.translated(star * STAR_PITCH, 0))

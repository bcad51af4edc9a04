"""A level at one inch a square, cut into pages that overlap."""

from dataclasses import replace

from PySide6.QtCore import QLineF, QMarginsF, QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPen

from mazeapp.drawing.rulers import paint_rulers, ruler_margins
from mazeapp.drawing.view import View
from mazeapp.engine.arrays.area import Area
from mazeapp.exports.pages.paper import INCH
from mazeapp.exports.painting.lettering import CENTRE, FAINT_INK, INK, write
from mazeapp.exports.painting.scene import Scene, state_kept

OVERLAP = INCH / 4  # half on each side of the line where two pages meet
GUIDE = "#c8401a"
RULER_TEXT = 8  # small, to pass under the heading
TAG = QRectF(-30, -8, 60, 16)


class Tiling:
    """Pages run in reading order from `first_page`. Each holds whole squares."""

    def __init__(self, shape: tuple[int, int], body: QRectF, first_page: int) -> None:
        self.shape = shape
        self.body = body
        self.first_page = first_page
        self.rows, self.cols = (
            int((side - OVERLAP) // INCH) for side in (body.height(), body.width())
        )
        self.down, self.across = -(-shape[0] // self.rows), -(-shape[1] // self.cols)
        self.count = self.down * self.across

    def squares(self, index: int) -> Area:
        row, col = divmod(index, self.across)
        return Area(row * self.rows, col * self.cols, self.rows, self.cols).clipped(self.shape)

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
        with state_kept(painter):
            painter.setClipRect(shown)
            scene.paint(painter, level, origin, INCH, shown)
        if rulers:  # in the margin, which is cut off
            picture = replace(scene.picture(level), rulers=True)
            frame = shown + ruler_margins(picture.grid, RULER_TEXT)
            view = View(origin, INCH, frame, thickness=scene.thickness)
            paint_rulers(painter, view, picture, scene.theme, RULER_TEXT, frame)
        self._paint_marks(painter, own, shown, index)

    def _paint_marks(self, painter: QPainter, own: QRectF, shown: QRectF, index: int) -> None:
        """Dashes where this page meets another, and that page’s number."""
        row, col = divmod(index, self.across)
        sides = (
            (row > 0, -self.across, QLineF(shown.left(), own.top(), shown.right(), own.top())),
            (col > 0, -1, QLineF(own.left(), shown.bottom(), own.left(), shown.top())),
            (
                row < self.down - 1,
                self.across,
                QLineF(shown.left(), own.bottom(), shown.right(), own.bottom()),
            ),
            (
                col < self.across - 1,
                1,
                QLineF(own.right(), shown.bottom(), own.right(), shown.top()),
            ),
        )
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        for step, line in ((step, line) for joined, step, line in sides if joined):
            for pen in QPen(QColor("#ffffff"), 1.2), QPen(QColor(INK), 1.2, Qt.PenStyle.DashLine):
                painter.setPen(pen)
                painter.drawLine(line)
            with state_kept(painter):
                painter.translate(line.center())
                painter.rotate(-line.angle())
                tag = TAG.translated(0, (TAG.height() / 2 + 2) * (1 if step > 0 else -1))
                _paint_tag(painter, tag, f"page {self.first_page + index + step}", 10, FAINT_INK)


def _paint_tag(painter: QPainter, box: QRectF, text: str, size: float, colour: str) -> None:
    painter.setPen(QPen(QColor(colour), 0.7))
    painter.setBrush(QColor("#ffffff"))
    painter.drawRoundedRect(box, 3, 3)
    write(painter, box, text, size, colour, CENTRE, bold=True)

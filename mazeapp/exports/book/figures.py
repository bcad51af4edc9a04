"""A book's mazes and stars, each as large as its room allows."""

import math

from PySide6.QtCore import QPointF, QRectF, QSizeF, Qt
from PySide6.QtGui import QColor, QPainter, QPen, QPolygonF

from mazeapp.drawing.markers import LEAST_SIZE
from mazeapp.engine.graph.route import Route
from mazeapp.engine.model.dungeon import Dungeon
from mazeapp.engine.progress import Progress
from mazeapp.exports.book.puzzles import MOST_STARS
from mazeapp.exports.options import Options
from mazeapp.exports.painting.lettering import INK
from mazeapp.exports.painting.scene import VectorScene, state_kept
from mazeapp.exports.painting.sheet import Sheet

ROOMY_CELL = 1.5 * LEAST_SIZE  # in which a marker hides no wall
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
    """A maze of small cells is drawn larger and then shrunk, so that its signs shrink too."""

    def __init__(self, dungeon: Dungeon, room: QSizeF) -> None:
        def share_that_fits(sheet: Sheet) -> float:
            return min(room.width() / sheet.width, room.height() / sheet.height)

        columns = range(1, min(len(dungeon.levels), MOST_COLUMNS) + 1)
        self._sheet = max((Sheet(dungeon, ROOMY_CELL, n) for n in columns), key=share_that_fits)
        self._shrink = share_that_fits(self._sheet)
        if self._shrink > 1:
            self._sheet, self._shrink = Sheet.fitted(dungeon, room, math.inf), 1
        self.cell = self._sheet.scale * self._shrink
        self.size = QSizeF(self._sheet.width, self._sheet.height) * self._shrink

    def paint(
        self,
        painter: QPainter,
        corner: QPointF,
        route: Route | None,
        options: Options,
        progress: Progress,
        markers: bool = True,
    ) -> None:
        sheet, theme = self._sheet, options.paper_theme(route is not None)
        scene = VectorScene(sheet.dungeon, route, theme, options.thickness, progress, markers)
        with state_kept(painter):
            painter.translate(corner)
            painter.scale(self._shrink, self._shrink)
            painter.fillRect(QRectF(0, 0, sheet.width, sheet.height), QColor(theme.floor))
            sheet.paint(painter, scene)


def stars_width(size: float) -> float:
    return size * (1 + STAR_PITCH * (MOST_STARS - 1))


def paint_stars(painter: QPainter, left_middle: QPointF, size: float, filled: int) -> None:
    """As shapes, since few fonts have a star."""
    with state_kept(painter):
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.translate(left_middle + QPointF(size / 2, size * 0.04))
        painter.scale(size, size)
        painter.setPen(QPen(QColor(INK), 0.06, j=Qt.PenJoinStyle.RoundJoin))
        for star in range(MOST_STARS):
            painter.setBrush(QColor(INK) if star < filled else Qt.BrushStyle.NoBrush)
            painter.drawPolygon(STAR.translated(star * STAR_PITCH, 0))

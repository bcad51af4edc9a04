"""A book's mazes and stars, each as large as its room allows."""

import math

import numpy as np
from PySide6.QtCore import QPointF, QRectF, QSize, QSizeF, Qt
from PySide6.QtGui import QColor, QPainter, QPen, QPolygonF

from mazeapp.drawing.markers import LEAST_SIZE
from mazeapp.drawing.theme import INK_SAVER
from mazeapp.drawing.view import View
from mazeapp.engine.graph.route import Route
from mazeapp.engine.model.dungeon import Dungeon
from mazeapp.engine.progress import Progress
from mazeapp.exports.book.puzzles import MOST_STARS
from mazeapp.exports.options import Options
from mazeapp.exports.painting.end_marks import EndMarks
from mazeapp.exports.painting.lettering import INK
from mazeapp.exports.painting.raster import painted, pixels_of
from mazeapp.exports.painting.scene import VectorScene, state_kept
from mazeapp.exports.painting.sheet import Sheet

ROOMY_CELL = 3 * LEAST_SIZE
SPARE = 0.05  # of a cell, round the walls
MARKS_SLACK = 0.12  # of their clearance, since they are measured in the system's font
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

    def __init__(self, dungeon: Dungeon, room: QSizeF, options: Options) -> None:
        def zoom_of(shown: QRectF) -> float:
            return min(room.width() / shown.width(), room.height() / shown.height())

        self._options, self._marks = options, EndMarks(options.decor, dungeon)
        clearance = self._marks.clearance
        columns = range(1, min(len(dungeon.levels), MOST_COLUMNS) + 1)
        sheets = (Sheet(dungeon, ROOMY_CELL, number, clearance=clearance) for number in columns)
        self._sheet = max(sheets, key=lambda sheet: zoom_of(_whole(sheet)))
        if self._sheet.named and zoom_of(_whole(self._sheet)) > 1:  # names need not grow
            self._sheet = Sheet.fitted(dungeon, room, math.inf, clearance=clearance)
        self._shown = _whole(self._sheet) if self._sheet.named else self._inked()
        self._zoom = zoom_of(self._shown)
        self.cell = self._sheet.scale * self._zoom
        self.size = self._shown.size() * self._zoom

    def paint(
        self, painter: QPainter, corner: QPointF, route: Route | None, progress: Progress
    ) -> None:
        sheet, options = self._sheet, self._options
        theme = options.paper_theme(route is not None)
        scene = VectorScene(
            sheet.dungeon, route, theme, options.thickness, progress, end_marks=self._marks
        )
        with state_kept(painter):
            painter.translate(corner)
            painter.scale(self._zoom, self._zoom)
            painter.translate(-self._shown.topLeft())
            painter.setClipRect(self._shown, Qt.ClipOperation.IntersectClip)
            painter.fillRect(self._shown, QColor(theme.floor))
            sheet.paint(painter, scene)

    def _inked(self) -> QRectF:
        """Without the blank rows round an outline, or room for marks on sides that have none."""
        sheet, grid = self._sheet, self._sheet.dungeon.grid_of(0)
        view = View(sheet.inset, sheet.scale, _whole(sheet))
        least, most = np.zeros(2), np.array(grid.extent)
        if grid.outside is not None:
            corners = grid.corners(*np.nonzero(grid.outside == 0)).reshape(-1, 2)
            least, most = corners.min(axis=0), corners.max(axis=0)
        rim = grid.overhang(self._options.thickness) / 2 + SPARE
        walls = QRectF(view.point(*least - rim), view.point(*most + rim))
        inked = walls | self._extent_of_marks(view)
        reach = max(walls.left() - inked.left(), inked.right() - walls.right())
        return inked | walls.adjusted(-reach, 0, reach, 0)  # so that the walls are centred

    def _extent_of_marks(self, view: View) -> QRectF:
        """Found from a rough picture of them. It is empty if none stands outside the walls."""
        if not self._sheet.clearance:
            return QRectF()
        pixel = max(view.exposed.size().toTuple()) / ROUGH_PIXELS
        rough = painted(
            QSize(ROUGH_PIXELS, ROUGH_PIXELS),
            "#ffffff",
            lambda painter, _: self._marks.paint(painter, view, 0, INK_SAVER),
            zoom=1 / pixel,
        )
        down, across = np.nonzero(pixels_of(rough)[..., :3].min(axis=2) < 255)
        if not len(down):  # a blank picture
            return QRectF()
        slack = pixel + MARKS_SLACK * self._sheet.margin
        corners = (QPointF(end(across) + 0.5, end(down) + 0.5) * pixel for end in (np.min, np.max))
        return QRectF(*corners).adjusted(-slack, -slack, slack, slack)


def _whole(sheet: Sheet) -> QRectF:
    return QRectF(0, 0, sheet.width, sheet.height)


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

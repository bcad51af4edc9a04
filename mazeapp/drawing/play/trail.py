"""The line behind the player."""

from array import array

import numpy as np
from PySide6.QtCore import QLineF, Qt
from PySide6.QtGui import QColor, QPainter, QPen

from mazeapp.drawing.lines import ROUTE_WIDTH
from mazeapp.drawing.theme import Theme
from mazeapp.drawing.view import View
from mazeapp.engine.play.game import Game
from mazeapp.engine.play.steering import centre_of

FIELDS = 4  # for each cell: y, x, its level, and whether it was reached on foot


class Trail:
    """The game's trail as an array, so that a long one is quick to cut down to what is in view."""

    def __init__(self) -> None:
        self._values = array("d")

    def follow(self, game: Game) -> None:
        """After each move."""
        del self._values[(len(game.trail) - 1) * FIELDS :]
        on_foot = game.arrivals[-1].side is not None
        self._values.extend((*centre_of(game, game.cell), game.cell.level, on_foot))

    def paint(self, painter: QPainter, view: View, level: int, theme: Theme) -> None:
        y, x, levels, on_foot = np.array(self._values).reshape(-1, FIELDS).T
        y, x = view.origin.y() + y * view.scale, view.origin.x() + x * view.scale
        room = 2 * view.scale
        box = view.exposed.adjusted(-room, -room, room, room)
        shown = (box.left() < x) & (x < box.right()) & (box.top() < y) & (y < box.bottom())
        ends = np.flatnonzero(shown & (levels == level) & (on_foot != 0))
        lines = np.column_stack((x[ends - 1], y[ends - 1], x[ends], y[ends]))
        width = max(2, view.scale * ROUTE_WIDTH)
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.setPen(QPen(QColor(theme.route), width, c=Qt.PenCapStyle.RoundCap))
        painter.drawLines([QLineF(*line) for line in lines.tolist()])

"""The line behind the player."""

from array import array

import numpy as np
from PySide6.QtGui import QColor, QPainter

from mazeapp.drawing.layers import Picture
from mazeapp.drawing.lines import ROUTE_WIDTH
from mazeapp.drawing.shown_cells import REACH
from mazeapp.drawing.surfaces import PathSurface
from mazeapp.drawing.theme import Theme
from mazeapp.drawing.view import View
from mazeapp.engine.grids.directions import NONE
from mazeapp.engine.play.game import Game
from mazeapp.engine.progress import Progress

FIELDS = 4  # for each cell: its level, row and column, and the side that it was reached across


class Trail:
    """The game's trail as an array, so that a long one is quick to cut down to what is in view."""

    def __init__(self) -> None:
        self._values = array("i")

    def follow(self, game: Game) -> None:
        """After each move."""
        del self._values[(len(game.trail) - 1) * FIELDS :]
        side = game.arrivals[-1].side
        self._values.extend((*game.cell, NONE if side is None else side))

    def paint(self, painter: QPainter, view: View, picture: Picture, theme: Theme) -> None:
        cells = np.array(self._values).reshape(-1, FIELDS)
        (levels, rows, cols), sides = cells[:-1, :3].T, cells[1:, 3]
        moves = np.flatnonzero((levels == picture.level) & (sides != NONE))
        y, x = picture.grid.centre(rows[moves], cols[moves])
        top, left, bottom, right = view.edges(REACH)
        moves = moves[(top < y) & (y < bottom) & (left < x) & (x < right)]
        if len(moves):
            lines = picture.grid.route_lines(rows[moves], cols[moves], sides[moves])
            width = max(2, view.scale * ROUTE_WIDTH)
            PathSurface(painter, view, Progress()).stroke(lines, width, QColor(theme.route))

r"""Hexagons that stand on a point, in rows. The odd rows are shifted half a cell to the right.

     / \ / \
    |0,0|0,1|
     \ / \ / \
      |1,0|1,1|
       \ / \ /

A row of walls is a zigzag with twice as many walls as there are cells, so it fills a row of tiles.
"""

import math

import numpy as np
from numpy.typing import NDArray

from mazeapp.engine.arrays.area import Area, Point
from mazeapp.engine.grids.directions import DOWN, LEFT, RIGHT, UP
from mazeapp.engine.grids.grid import Grid, Numbers, Pair

RADIUS = 1 / math.sqrt(3)  # from the centre to a corner
ROW_HEIGHT = 1.5 * RADIUS

# By side: left, upper left, upper right, right, lower right, lower left.
ROW_STEPS = np.array([0, -1, -1, 0, 1, 1], np.int32)
COL_STEPS = np.array([[-1, -1, 0, 1, 0, -1], [-1, 0, 1, 1, 1, 0]], np.int32)  # even rows, odd rows
CORNERS = np.array([(1, -1), (-1, -1), (-2, 0), (-1, 1), (1, 1), (2, 0)]) * (RADIUS / 2, 0.5)
IN_TEXT = (("|", -2), ("/", -1), ("\\", 1), ("|", 2), ("/", 1), ("\\", -1))  # and how far across


class HexGrid(Grid):
    name, title = "hex", "hexagons"
    directions = (LEFT, UP, UP, RIGHT, DOWN, DOWN)
    period = (2, 1)

    def beyond(self, row: Numbers, col: Numbers, side: Numbers) -> Pair:
        return row + ROW_STEPS[side], col + COL_STEPS[row & 1, side]

    def least_moves(self, row: Numbers, col: Numbers, goal: Point) -> Numbers:
        # A change of row also goes half a cell across, for nothing.
        rows = abs(row - goal[0])
        half_cells = abs(2 * (col - goal[1]) + (row & 1) - (goal[0] & 1))
        return rows + np.maximum(0, half_cells - rows) // 2

    def posts(self, area: Area) -> Pair:
        """The zigzags along the top and the bottom are each one wall short."""
        right = 2 * self.cols
        spare = (0, right), (2 * self.rows, right if self.rows % 2 else 0)
        inside = [(row - area.top, col - area.left) for row, col in spare if area.holds(row, col)]
        return [row for row, _ in inside], [col for _, col in inside]

    @property
    def extent(self) -> tuple[float, float]:
        return (self.rows - 1) * ROW_HEIGHT + 2 * RADIUS, self.cols + 0.5 * (self.rows > 1)

    def centre(self, row: Numbers, col: Numbers) -> Pair:
        return RADIUS + row * ROW_HEIGHT, col + 0.5 + 0.5 * (row & 1)

    def corners(self, row: Numbers, col: Numbers) -> NDArray[np.float64]:
        y, x = np.broadcast_arrays(*self.centre(row, col))
        # One axis at a time, since NumPy is four times as slow over pairs.
        return np.stack((y[..., None] + CORNERS[:, 0], x[..., None] + CORNERS[:, 1]), axis=-1)

    def cell_at(self, y: Numbers, x: Numbers) -> Pair:
        # Take each row as a band of rectangles, whose top corners belong to the row above.
        y, x = np.asarray(y), np.asarray(x)
        band = np.floor(y / ROW_HEIGHT)
        along = x - band % 2 / 2
        col = np.floor(along)
        from_middle = along - col - 0.5
        above = np.abs(from_middle) > y / RADIUS - 1.5 * band
        row = band.astype(np.int32)
        shift = above * ((from_middle > 0) + ((row & 1) - 1))
        return row - above, col.astype(np.int32) + shift

    def as_text(self, symbols: NDArray[np.uint8]) -> NDArray[np.uint8]:
        text = np.full((2 * self.rows + 1, 4 * self.cols + 3), ord(" "), np.uint8)
        row, col = self.area.indices()
        line, place = 2 * row + 1, 4 * col + 2 + 2 * (row & 1)
        text[line, place] = self.cells_of(symbols)
        for side, (stroke, across) in enumerate(IN_TEXT):
            wall = symbols[self.wall(row, col, side)]
            drawn = np.where(wall == ord("*"), np.uint8(ord(stroke)), wall)
            text[line + ROW_STEPS[side], place + across] = drawn
        return text

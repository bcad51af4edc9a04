r"""Triangles that point up and down by turns. The first points up.

      / \---/ \
     / 0 \1/ 2 \
     -----+-----
     \ 0 /1\ 2 /
      \ /---\ /

Each has the sides and the tiles of a square, but lacks the side at which it has its point.
"""

import math

import numpy as np
from numpy.typing import NDArray

from mazeapp.engine.arrays.area import Area, Point
from mazeapp.engine.grids.directions import DOWN, LEFT, NONE, RIGHT, UP
from mazeapp.engine.grids.grid import Grid, Index, Numbers, Pair
from mazeapp.engine.grids.square import COL_STEPS, ROW_STEPS

# Neighbours' centres are one apart, as other cells' are, so there is as much room for a marker.
HEIGHT, HALF_BASE = 1.5, math.sqrt(3) / 2
# Of the corners, clockwise from the bottom left: how far down, and how far from the middle.
CORNER_DOWN = np.array([HEIGHT, 0, 0, HEIGHT])
CORNER_ACROSS = np.array([[-1, 0, 0, 1], [0, -1, 1, 0]]) * HALF_BASE  # pointing up, pointing down


class TriangleGrid(Grid):
    name, title = "triangle", "triangles"
    directions = (LEFT, UP, RIGHT, DOWN)
    period = (2, 2)
    least_cols = 2

    def has_side(self, row: Numbers, col: Numbers, side: Numbers) -> Numbers:
        return side != UP + (DOWN - UP) * points_down(row, col)

    def beyond(self, row: Numbers, col: Numbers, side: Numbers) -> Pair:
        far_row = np.where(self.has_side(row, col, side), row + ROW_STEPS[side], NONE)
        return far_row[()], col + COL_STEPS[side]

    def wall(self, row: Numbers, col: Numbers, side: Numbers) -> Pair:
        return 2 * row + 1 + ROW_STEPS[side], 2 * col + 1 + COL_STEPS[side]

    def least_moves(self, row: Numbers, col: Numbers, goal: Point) -> Numbers:
        # Three sets of parallel lines make the pattern, and a move crosses just one line.
        rising = (col + row) // 2 - (goal[1] + goal[0]) // 2
        falling = (col - row + 1) // 2 - (goal[1] - goal[0] + 1) // 2
        return abs(row - goal[0]) + abs(rising) + abs(falling)

    def posts(self, area: Area) -> Index:
        """Along a row of walls, three tiles in four."""
        row, col = area.indices()
        return np.asarray(((row % 4 == 0) & (col % 4 != 3)) | ((row % 4 == 2) & (col % 4 != 1)))

    @property
    def extent(self) -> tuple[float, float]:
        return self.rows * HEIGHT, (self.cols + 1) * HALF_BASE

    def centre(self, row: Numbers, col: Numbers) -> Pair:
        return row * HEIGHT + 1 - points_down(row, col) / 2, (col + 1) * HALF_BASE

    def corners(self, row: Numbers, col: Numbers) -> NDArray[np.float64]:
        row, col = np.broadcast_arrays(row, col)
        across = (col[..., None] + 1) * HALF_BASE + CORNER_ACROSS[points_down(row, col)]
        return np.stack((row[..., None] * HEIGHT + CORNER_DOWN, across), axis=-1)

    def cell_at(self, y: Numbers, x: Numbers) -> Pair:
        # Half of each of two triangles lies in an upright strip, parted by its diagonal.
        row, down = np.divmod(np.divide(y, HEIGHT), 1)
        strip, across = np.divmod(np.divide(x, HALF_BASE), 1)
        row, strip = row.astype(np.int32), strip.astype(np.int32)
        diagonal = np.where(points_down(row, strip), down, 1 - down)
        return row, strip - (across < diagonal)

    def cells_under(self, top: float, left: float, bottom: float, right: float) -> Area:
        first, last = (math.floor(x / HALF_BASE) for x in (left, right))
        return Area.spanning((math.floor(top / HEIGHT), first - 1), (int(bottom // HEIGHT), last))

    def as_text(self, symbols: NDArray[np.uint8]) -> NDArray[np.uint8]:
        text = symbols.copy()
        row, col = Area(0, 0, *text.shape).indices()
        text[self.posts(Area(0, 0, *text.shape))] = ord(" ")
        strokes = np.where(points_down(row // 2, col // 2), ord("\\"), ord("/"))
        strokes = np.where(row % 2, strokes, ord("-"))
        text = np.where((text == ord("*")) & (row & col & 1 == 0), strokes.astype(np.uint8), text)
        bases = text[::2, 1::2] == ord("-")
        text[::2, :-1:2][bases] = text[::2, 2::2][bases] = ord("-")
        return text


def points_down(row: Numbers, col: Numbers) -> Numbers:
    return (row + col) & 1

"""Squares with thin walls, where one passage may cross another on a bridge.

A cell is a *bridge* if it and its four walls are open, and so is the post at its top left, which is
its *mark*. The cell belongs to the passage on top. The other passes under it in one move, between
the cells on either side. As in cloth, it is the row that is on top where the cell's row and column
add up to an even number, and otherwise the column; so no move passes under two bridges.

A mark counts for nothing while any of the four walls is up, so no edit can leave a broken bridge.
"""

from typing import Any, Self

import numpy as np
from numpy.typing import NDArray

from mazeapp.engine.arrays.area import Area, Point
from mazeapp.engine.grids.directions import NONE
from mazeapp.engine.grids.grid import Numbers, Pair
from mazeapp.engine.grids.lines import Lines
from mazeapp.engine.grids.outside import outside_tiles
from mazeapp.engine.grids.square import COL_STEPS, ROW_STEPS, ThinGrid
from mazeapp.engine.grids.tiles import FLOOR, WALL, Mask, Tiles

# Of the 3×3 tiles round a bridge's own, those that are open.
BRIDGE_TILES = np.array([[1, 1, 0], [1, 1, 1], [0, 1, 0]], bool)
WALL_BODY = 0.36  # as a share of a cell. Walls are broad, so that a bridge has room to be seen


class WeaveGrid(ThinGrid):
    name, title = "weave", "woven passages"
    squares = False  # since a move need not end on the next square
    bridges = True
    period = (2, 2)
    least_pixels = 6

    _tiles: Tiles | None = None  # the level's own, so that it follows edits

    @classmethod
    def of_tiles(cls, tiles: NDArray[Any], outside: NDArray[np.uint8] | None = None) -> Self:
        grid = super().of_tiles(tiles, outside)
        grid._tiles = tiles
        return grid

    def is_bridge(self, row: Numbers, col: Numbers) -> Numbers:
        possible = (row > 0) & (row < self.rows - 1) & (col > 0) & (col < self.cols - 1)
        if self._tiles is None:
            return possible & False
        top, left = 2 * row * possible, 2 * col * possible
        found = np.asarray(possible & (self._tiles[top, left] == FLOOR))
        top, left = np.asarray(top)[found], np.asarray(left)[found]
        down, across = np.nonzero(BRIDGE_TILES)
        found[found.copy()] = ~self._tiles[top[:, None] + down, left[:, None] + across].any(axis=1)
        return found[()]

    def has_side(self, row: Numbers, col: Numbers, side: Numbers) -> Numbers:
        """A bridge lacks the two that the other passage goes under."""
        return ~(self.is_bridge(row, col) & np.equal((row + col + side) & 1, 1))

    def beyond(self, row: Numbers, col: Numbers, side: Numbers) -> Pair:
        steps = 2 - self.has_side(*super().beyond(row, col, side), side)
        far_row = np.where(self.has_side(row, col, side), row + steps * ROW_STEPS[side], NONE)
        return far_row[()], col + steps * COL_STEPS[side]

    def wall(self, row: Numbers, col: Numbers, side: Numbers) -> Pair:
        return 2 * row + 1 + ROW_STEPS[side], 2 * col + 1 + COL_STEPS[side]

    def least_moves(self, row: Numbers, col: Numbers, goal: Point) -> Numbers:
        return (abs(row - goal[0]) + 1) // 2 + (abs(col - goal[1]) + 1) // 2

    @classmethod
    def longest_moves(cls) -> Pair:
        return np.array([0, 2]), np.array([2, 0])

    def raise_posts(self, tiles: Tiles) -> None:
        """All but the marks of this level's bridges."""
        bridges = self.all_bridges()
        super().raise_posts(tiles)
        _marks(tiles)[bridges] = FLOOR

    def first_open_post(self, tiles: Tiles) -> Point | None:
        unmarked = tiles.copy()
        _marks(unmarked)[1:-1, 1:-1] = WALL
        return super().first_open_post(unmarked)

    def fill(self, tiles: Tiles, cells: Mask) -> None:
        """Where a bridge loses a wall, one passage is taken away, lest the two should meet.

        A bridge over a passage that stays becomes a part of that passage.
        """
        bridges = self.all_bridges()
        rows, cols = np.argwhere(bridges).T[..., None]
        sides = np.arange(self.sides)
        walls, over = self.wall(rows, cols, sides), self.has_side(rows, cols, sides)
        tiles[tuple(along[over & cells[rows, cols]] for along in walls)] = WALL
        super().fill(tiles, cells & ~bridges)
        while True:  # bridges in a line share their walls
            standing = tiles[walls] == WALL
            under_stays = ~(standing & ~over).any(axis=1, keepdims=True)
            rising = standing.any(axis=1, keepdims=True) & (over == under_stays) & ~standing
            if not rising.any():
                break
            tiles[tuple(along[rising] for along in walls)] = WALL
        self.cells_of(tiles)[rows, cols] = cells[rows, cols] & ~under_stays
        self.of_tiles(tiles, self.outside).raise_posts(tiles)

    def move_lines(self, row: Numbers, col: Numbers, side: Numbers) -> Lines:
        """One that goes under a bridge is in two parts, which stop at its edges."""
        far = self.beyond(row, col, side)
        near = np.array(self.centre(row, col))
        beyond, half = np.array(self.centre(*far)), np.array((ROW_STEPS[side], COL_STEPS[side])) / 2
        return Lines.joined(
            (Lines.between(near, near + half), Lines.between(beyond - half, beyond))
        )

    @classmethod
    def overhang(cls, thickness: float) -> float:
        return WALL_BODY

    def as_text(self, symbols: NDArray[np.uint8]) -> NDArray[np.uint8]:
        """A bridge has a rail on each side that the other passage goes under."""
        text = symbols.copy()
        posts = self.posts(Area(0, 0, *text.shape))
        text[posts] = np.where(outside_tiles(self)[posts], text[posts], ord("*"))
        rows, cols = np.nonzero(self.all_bridges())
        for side, rail in enumerate(b"|-|-"):
            under = ~self.has_side(rows, cols, side)
            text[self.wall(rows[under], cols[under], side)] = rail
        return text

    def all_bridges(self) -> Mask:
        bridges = np.zeros(self.shape, bool)
        if self._tiles is not None:
            marked = np.nonzero(_marks(self._tiles) == FLOOR)
            bridges[marked] = self.is_bridge(*marked)
        return bridges


def _marks(tiles: Tiles) -> Tiles:
    """A view of the post at the top left of each cell."""
    return tiles[:-1:2, :-1:2]

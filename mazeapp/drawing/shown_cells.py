"""The cells of a level that a view shows, as a list, with their polygons and their sides."""

from functools import cached_property

import numpy as np

from mazeapp.drawing.view import View
from mazeapp.engine.grids.grid import Array, Grid, Numbers
from mazeapp.engine.grids.lines import Lines
from mazeapp.engine.grids.tiles import FLOOR, Mask, Tiles

REACH = 2  # in widths of a cell: nothing that is drawn for one lies further from its centre


class ShownCells:
    """A mask *by side* has a row for each of these cells, and a column for each side."""

    def __init__(self, grid: Grid, view: View) -> None:
        self.grid, self.area = grid, view.cells(grid, margin=REACH)
        row, col = np.broadcast_arrays(*self.area.indices())
        y, x = grid.centre(row, col)
        top, left, bottom, right = view.edges(REACH)
        near = (top < y) & (y < bottom) & (left < x) & (x < right)
        self._places = np.flatnonzero(near & grid.contains(row, col))
        self.rows, self.cols = self.pick(row), self.pick(col)
        self.polygons = grid.polygons(self.rows, self.cols)
        # A side that two cells share is drawn as an onward side.
        self._own = np.column_stack([self._owns(side) for side in range(grid.sides)])

    @cached_property
    def lacked(self) -> Mask:
        """By side, on a grid whose cells do lack some."""
        sides = np.arange(self.grid.sides)
        return np.asarray(~self.grid.has_side(self.rows[:, None], self.cols[:, None], sides))

    def pick(self, by_place: Array) -> Array:
        """Their entries in an array that covers `area`."""
        return by_place.take(self._places)  # type: ignore[return-value]

    def marked(self, by_tile: Tiles) -> Mask:
        """By side, whether the tile of its wall is set."""
        walls = (self.grid.wall(self.rows, self.cols, side) for side in range(self.grid.sides))
        return np.column_stack([by_tile[wall] != 0 for wall in walls])

    def beside_floor(self, tiles: Tiles) -> Mask:
        """By side, whether the cell or the one beyond is open."""
        grid, row, col = self.grid, self.rows, self.cols
        cells, by_side = grid.cells_of(tiles), []
        for side in range(grid.sides):
            far_row, far_col = grid.beyond(row, col, side)
            there = grid.contains(far_row, far_col)
            by_side.append(there & (cells[far_row * there, far_col * there] == FLOOR))
        return np.asarray(np.column_stack(by_side) | (cells[row, col] == FLOOR)[:, None])

    def lines(self, by_side: Mask) -> Lines:
        return self.polygons.sides(by_side & self._own)

    def moves(self, by_side: Mask) -> tuple[Numbers, Numbers, Numbers]:
        """The row, column and side of each that is marked."""
        cells, sides = np.nonzero(by_side)
        return self.rows[cells], self.cols[cells], sides

    def _owns(self, side: int) -> Mask:
        grid = self.grid
        if side >= grid.sides // 2:
            owned = np.ones(len(self.rows), bool)
        else:
            owned = ~grid.contains(*grid.beyond(self.rows, self.cols, side))
        return np.asarray(owned & grid.has_side(self.rows, self.cols, side))

"""Square cells, with walls that fill cells or that lie between them."""

import math

import numpy as np
from numpy.typing import NDArray

from mazeapp.engine.arrays.area import Area, Point
from mazeapp.engine.grids.directions import DOWN, LEFT, RIGHT, UP
from mazeapp.engine.grids.grid import Array, Grid, Numbers, Pair
from mazeapp.engine.grids.tiles import WALL, Tiles

# By side.
ROW_STEPS = np.array([0, -1, 0, 1], np.int32)
COL_STEPS = np.array([-1, 0, 1, 0], np.int32)
CORNERS = np.array([(1, 0), (0, 0), (0, 1), (1, 1)], np.float64)


class SquareGrid(Grid):
    directions = (LEFT, UP, RIGHT, DOWN)
    squares = True

    def beyond(self, row: Numbers, col: Numbers, side: Numbers) -> Pair:
        return row + ROW_STEPS[side], col + COL_STEPS[side]

    def least_moves(self, row: Numbers, col: Numbers, goal: Point) -> Numbers:
        return abs(row - goal[0]) + abs(col - goal[1])

    @property
    def extent(self) -> tuple[float, float]:
        return self.shape

    def centre(self, row: Numbers, col: Numbers) -> Pair:
        return row + 0.5, col + 0.5

    def corners(self, row: Numbers, col: Numbers) -> NDArray[np.float64]:
        top_lefts = np.stack(np.broadcast_arrays(row, col), axis=-1)
        return np.asarray(top_lefts[..., None, :] + CORNERS)

    def cell_at(self, y: Numbers, x: Numbers) -> Pair:
        if isinstance(y, float):  # the pointer's, which is asked for many times in each frame
            return math.floor(y), math.floor(x)
        return np.int64(y // 1), np.int64(x // 1)


class ThinGrid(SquareGrid):
    """A post stands at every corner of a cell."""

    name, title = "thin", "thin walls"
    least_pixels = 2

    def posts(self, area: Area) -> Pair:
        return slice(area.top % 2, None, 2), slice(area.left % 2, None, 2)

    def seal(self, tiles: Tiles) -> None:
        """By slices, which need no array of indices however many cells are solid."""
        cells = self.solid_cells(tiles)
        for walls in tiles[:-1:2, 1::2], tiles[2::2, 1::2], tiles[1::2, :-1:2], tiles[1::2, 2::2]:
            walls |= cells


class BlockGrid(SquareGrid):
    """Every tile is a cell, and a wall is a cell that is solid."""

    name, title = "block", "block walls"
    thin = False
    pitch = 1
    least_pixels = 1

    def posts(self, area: Area) -> Pair:
        return slice(0), slice(0)

    @classmethod
    def tile_of(cls, row: Numbers, col: Numbers) -> Pair:
        return row, col

    @classmethod
    def tiles_of(cls, cells: Area) -> Area:
        return cells

    @classmethod
    def cells_of(cls, by_tile: Array) -> Array:
        return by_tile

    def wall(self, row: Numbers, col: Numbers, side: Numbers) -> Pair:
        """The cell beyond; at the edge of the map, the cell itself."""
        far_row, far_col = self.beyond(row, col, side)
        return np.clip(far_row, 0, self.rows - 1), np.clip(far_col, 0, self.cols - 1)

    def rim_tiles(self, row: int, col: int) -> list[Point]:
        return super().rim_tiles(row, col)[:1]  # a corner is one tile, not two

    def outer_wall(self, row: Numbers, col: Numbers, side: Numbers) -> Pair:
        return row, col

    @classmethod
    def can_be_wall(cls, tile_row: Numbers, tile_col: Numbers) -> Numbers:
        return np.full(np.shape(tile_row), True)

    def all_walls_up(self) -> Tiles:
        return np.full(self.shape, WALL, np.uint8)

    def close_edges(self, tiles: Tiles, rows: list[int], cols: list[int]) -> None:
        """The edge is made of cells, which a crop keeps as they are."""

    def seal(self, tiles: Tiles) -> None:
        """A solid cell is its own wall."""

    @classmethod
    def overhang(cls, thickness: float) -> float:
        return 0

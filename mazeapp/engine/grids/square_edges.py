"""The straight lines between square cells. Each is a row of y, x, y, x, in cells."""

from collections.abc import Callable

import numpy as np
from numpy.typing import NDArray

from mazeapp.engine.arrays.segments import segments
from mazeapp.engine.grids.grid import Grid
from mazeapp.engine.grids.tiles import FLOOR, Mask, Tiles

Edges = NDArray[np.intp]


def wall_edges(tiles: Tiles, grid: type[Grid]) -> Edges:
    """Each longest line where floor meets wall. The edge of the map is no wall."""
    return _longest(_parted, tiles, grid)


def floor_edges(tiles: Tiles, grid: type[Grid]) -> Edges:
    """Each longest line that has an open cell on either side."""
    return _longest(_floored, tiles, grid)


def _longest(marked: Callable[[Tiles, type[Grid]], Mask], tiles: Tiles, grid: type[Grid]) -> Edges:
    ys, lefts, rights = segments(marked(tiles, grid))
    xs, tops, bottoms = segments(marked(tiles.T, grid))
    across, down = (ys, lefts, ys, rights), (tops, xs, bottoms, xs)
    return np.concatenate((np.column_stack(across), np.column_stack(down)))


def _parted(tiles: Tiles, grid: type[Grid]) -> Mask:
    """For the line above each row of cells, and below the last: where a wall faces floor."""
    floor = np.pad(grid.cells_of(tiles) == FLOOR, ((1, 1), (0, 0)), mode="edge")
    above, below = floor[:-1], floor[1:]
    parted: Mask = above != below
    return parted | (tiles[::2, 1::2] != FLOOR) & above if grid.thin else parted


def _floored(tiles: Tiles, grid: type[Grid]) -> Mask:
    floor = np.pad(grid.cells_of(tiles) == FLOOR, ((1, 1), (0, 0)))
    return np.asarray(floor[:-1] & floor[1:])

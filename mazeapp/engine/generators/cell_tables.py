"""Describes any grid's cells to a generator by tables, leaving out what is no cell."""

from functools import lru_cache
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from mazeapp.engine.arrays.chunks import chunks
from mazeapp.engine.generators.cell_map import spreading_order
from mazeapp.engine.grids.directions import NONE
from mazeapp.engine.grids.grid import Grid
from mazeapp.engine.progress import Progress

MOST_KEPT = 40_000  # cells


class Tables(NamedTuple):
    """Each has a row for each cell. Tiles are numbered in reading order."""

    tiles: NDArray[np.int32]
    neighbours: NDArray[np.int32]  # by side: the cell beyond, or NONE
    walls: NDArray[np.int32]  # by side: its tile


def tables_of(grid: Grid, width: int, progress: Progress) -> Tables:
    """Every cell but the first touches an earlier one. They are in reading order if that will do.

    `width` is that of the array of tiles. They may be shared, so they must not be changed.
    """
    if grid.rows * grid.cols > MOST_KEPT:
        return _ordered(grid, width, progress)
    outside = None if grid.outside is None else grid.outside.tobytes()
    return _kept(type(grid), grid.shape, outside, width)


@lru_cache(maxsize=2)  # a book, and a choice by difficulty, dig the same grid many times
def _kept(kind: type[Grid], shape: tuple[int, int], outside: bytes | None, width: int) -> Tables:
    layer = None if outside is None else np.frombuffer(outside, np.uint8).reshape(shape)
    return _ordered(kind(*shape).outlined(layer), width, Progress())


def _ordered(grid: Grid, width: int, progress: Progress) -> Tables:
    contained = np.broadcast_to(grid.contains(*grid.area.indices()), grid.shape)
    places = np.flatnonzero(contained).astype(np.int32)
    tables = _numbered(grid, places, width, progress)
    earlier = (tables.neighbours != NONE) & (tables.neighbours < np.arange(len(places))[:, None])
    if earlier[1:].any(axis=1).all():
        return tables
    return _numbered(grid, places[spreading_order(tables.neighbours.data)], width, progress)


def _numbered(grid: Grid, places: NDArray[np.int32], width: int, progress: Progress) -> Tables:
    numbers = np.full(grid.rows * grid.cols + 1, NONE, np.int32)  # the last is for off the map
    numbers[places] = np.arange(len(places))
    tiles = np.empty(len(places), np.int32)
    neighbours, walls = np.empty((2, len(places), grid.sides), np.int32)
    sides = np.arange(grid.sides)[:, None]
    for part in chunks(len(places), grid.sides):
        cells = np.divmod(places[part], grid.cols)
        row, col = grid.tile_of(*cells)
        tiles[part] = row * width + col
        row, col = grid.beyond(*cells, sides)
        neighbours[part] = numbers[np.where(grid.contains(row, col), row * grid.cols + col, -1)].T
        row, col = grid.wall(*cells, sides)
        walls[part] = (row * width + col).T
        progress.advance(0)
    return Tables(tiles, neighbours, walls)

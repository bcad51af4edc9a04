"""The tiles that each drawing tool covers.

Points are tiles. With thin walls, lines and rectangles run from post to post (`step` is 2).
"""

from collections.abc import Iterable, Iterator
from typing import NamedTuple

import numpy as np
from numpy.typing import ArrayLike

from mazeapp.engine.analysis.regions import Regions
from mazeapp.engine.arrays.area import Area, Point
from mazeapp.engine.grids.tiles import FLOOR, WALL, Mask, Tiles
from mazeapp.engine.grids.weave import BRIDGE_TILES, WeaveGrid
from mazeapp.engine.model.dungeon import Dungeon, Level
from mazeapp.engine.model.landmarks import Position
from mazeapp.engine.progress import Progress

PIECE = 64  # tiles of a line in one patch, so that a long diagonal needs no huge mask


class Patch(NamedTuple):
    """Set the tiles of `area` to `value`: all of them, or those that `mask` marks.

    A patch of *terrain* is of cells rather than tiles, and its value is a cost.
    """

    area: Area
    value: int
    mask: Mask | None = None
    terrain: bool = False
    posts: bool = False  # whether it changes those too, as it must to mark a bridge


def as_terrain(patches: Iterable[Patch]) -> list[Patch]:
    """For a shape that was drawn from cell to cell, with a cost as its value."""
    return [patch._replace(terrain=True) for patch in patches]


def line(first: Point, last: Point, value: int, step: int = 1) -> Iterator[Patch]:
    """A staircase with no diagonal steps, so that it can be walked, and blocks if it is wall."""
    down, across = (last[0] - first[0]) // step, (last[1] - first[1]) // step
    length = abs(down) + abs(across)
    rows_gone = (2 * np.arange(length + 1) * abs(down) + length) // max(1, 2 * length)
    vertical = np.repeat(np.diff(rows_gone), step)
    rows = first[0] + np.sign(down) * np.concatenate(([0], vertical.cumsum()))
    cols = first[1] + np.sign(across) * np.concatenate(([0], (1 - vertical).cumsum()))
    return covering(np.column_stack((rows, cols)), value)


def covering(tiles: ArrayLike, value: int) -> Iterator[Patch]:
    """Any tiles, as (row, col). Those that are near in the list should be near on the map."""
    tiles = np.asarray(tiles)
    for at in range(0, len(tiles), PIECE):
        piece = tiles[at : at + PIECE]
        area = Area.spanning(piece.min(axis=0).tolist(), piece.max(axis=0).tolist())
        mask = np.zeros((area.rows, area.cols), bool)
        mask[piece[:, 0] - area.top, piece[:, 1] - area.left] = True
        yield Patch(area, value, mask)


def frame(first: Point, last: Point, value: int, step: int = 1) -> Iterator[Patch]:
    area = Area.spanning(first, last)
    for row in {area.top, area.bottom - 1}:
        yield Patch(Area(row, area.left, 1, area.cols), value)
    for col in {area.left, area.right - 1}:
        yield Patch(Area(area.top, col, area.rows, 1), value)


def filled(first: Point, last: Point, value: int, step: int = 1) -> Iterator[Patch]:
    return (Patch(part, value) for part in Area.spanning(first, last).in_chunks())


def room(first: Point, last: Point, value: int, step: int = 1) -> Iterator[Patch]:
    """Floor, with a wall round it."""
    inside = Area.spanning(first, last).grown(-1)
    if not inside.is_empty:
        yield from filled((inside.top, inside.left), (inside.bottom - 1, inside.right - 1), FLOOR)
    yield from frame(first, last, WALL)


def bridge(grid: WeaveGrid, row: int, col: int) -> Patch | None:
    """Turn a bridge into a crossroads, or any other cell into a bridge. None on the rim."""
    if grid.rim_tiles(row, col):
        return None
    if grid.is_bridge(row, col):
        return Patch(Area(2 * row, 2 * col, 1, 1), WALL, posts=True)
    return Patch(grid.tiles_of(Area(row, col, 1, 1)), FLOOR, BRIDGE_TILES, posts=True)


def flood(tiles: Tiles, tile: Point, progress: Progress) -> Patch:
    """Turn over all the floor, or all the wall, that is joined to `tile`."""
    mask = _region(Dungeon((Level(tiles ^ tiles[tile]),)), tile, progress)
    return Patch(Area(0, 0, *tiles.shape), int(tiles[tile]) ^ 1, mask)


def flood_terrain(dungeon: Dungeon, cell: Position, cost: int, progress: Progress) -> Patch:
    """All that can be walked to from an open cell without stepping on another cost."""
    tiles = dungeon.levels[cell.level].tiles.copy()
    dungeon.grid.cells_of(tiles)[dungeon.costs(cell.level) != dungeon.cost_of(cell)] = WALL
    mask = _region(Dungeon((Level(tiles),), grid=dungeon.grid), cell[1:], progress)
    return Patch(Area(0, 0, *mask.shape), cost, mask, terrain=True)


def _region(level: Dungeon, cell: Point, progress: Progress) -> Mask:
    regions = Regions(level, progress)
    chosen = np.zeros(regions.count, bool)
    chosen[regions.holding(regions.layout.vertices([Position(0, *cell)]))] = True
    return regions.spread(chosen).reshape(level.shape(0))

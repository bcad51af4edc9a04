"""Adding, removing, reordering and resizing levels. Each function returns a new dungeon."""

import math
from copy import copy
from dataclasses import replace
from itertools import count
from typing import Any, Literal

import numpy as np

from mazeapp.engine.arrays.area import Area, Point
from mazeapp.engine.editing.furnishings import joined
from mazeapp.engine.editing.rock import is_rock
from mazeapp.engine.errors import MazeError
from mazeapp.engine.grids.circle import CircleGrid
from mazeapp.engine.grids.grid import Grid
from mazeapp.engine.grids.outside import fill_outside, outer_walls
from mazeapp.engine.grids.tiles import WALL, Tiles
from mazeapp.engine.limits import check_size
from mazeapp.engine.model.costs import plain_costs
from mazeapp.engine.model.dungeon import Dungeon, Level, level_name, move_landmarks
from mazeapp.engine.model.landmarks import Position

Ground = Literal["empty", "bordered", "solid"]
Anchor = tuple[float, float]  # where the old level sits in the new: 0 top or left, 1 the far side


def blank_tiles(grid: Grid, ground: Ground) -> Tiles:
    """Where walls lie between the cells, solid means that every wall is up."""
    if min(grid.shape) < 1:
        least = type(grid)(1, 1)
        raise MazeError(f"{grid.size_text} is too small. Use at least {least.size_text}.")
    check_size(math.prod(grid.tile_shape))
    tiles = grid.all_walls_up() if ground == "solid" else grid.all_walls_down()
    if ground == "bordered":
        grid.enclose(tiles)
        if grid.outside is not None:
            tiles[outer_walls(grid)] = WALL
    fill_outside(grid, tiles)
    return tiles


def with_level(dungeon: Dungeon, index: int, **changes: Any) -> Dungeon:
    """With new values for some fields of one level."""
    levels = list(dungeon.levels)
    levels[index] = replace(levels[index], **changes)
    return replace(dungeon, levels=tuple(levels))


def rename_level(dungeon: Dungeon, index: int, name: str) -> Dungeon:
    return with_level(dungeon, index, name=name)


def insert_level(dungeon: Dungeon, index: int, level: Level) -> Dungeon:
    grown = replace(dungeon, levels=(*dungeon.levels, level))
    return move_level(grown, len(dungeon.levels), index)


def add_level(dungeon: Dungeon, above: int) -> Dungeon:
    """A blank level under that one, of its size and outline, with the first free name."""
    taken = {level.name for level in dungeon.levels}
    name = next(name for name in map(level_name, count(above + 1)) if name not in taken)
    grid = dungeon.grid(*dungeon.shape(above)).outlined(dungeon.levels[above].outside)
    walls = dungeon.cells(above) == WALL
    if grid.outside is not None:
        walls &= grid.outside == 0
    ground: Ground = "solid" if not grid.thin and is_rock(walls) else "bordered"
    level = Level(blank_tiles(grid, ground), name, outside=copy(grid.outside))
    return insert_level(dungeon, above + 1, level)


def duplicate_level(dungeon: Dungeon, index: int) -> Dungeon:
    """The copy has all but the ends, and the links that lead to other levels."""
    level = dungeon.levels[index]
    check_size(dungeon.tile_count + level.tiles.size)
    grown = insert_level(dungeon, index + 1, replace(level.copy(), name=f"{level.name} copy"))
    copies = move_landmarks(
        grown, lambda c: c._replace(level=index + 1) if c.level == index else None
    )
    return joined(grown, copies)


def move_level(dungeon: Dungeon, source: int, target: int) -> Dungeon:
    order = list(range(len(dungeon.levels)))
    order.insert(target, order.pop(source))
    return _rearranged(dungeon, order)


def delete_level(dungeon: Dungeon, index: int) -> Dungeon:
    if len(dungeon.levels) == 1:
        raise MazeError("A dungeon needs a level. Add another before deleting this one.")
    return _rearranged(dungeon, [kept for kept in range(len(dungeon.levels)) if kept != index])


def _rearranged(dungeon: Dungeon, order: list[int]) -> Dungeon:
    now_at = {old: new for new, old in enumerate(order)}
    moved = move_landmarks(
        dungeon, lambda c: c._replace(level=now_at[c.level]) if c.level in now_at else None
    )
    return replace(moved, levels=tuple(dungeon.levels[old] for old in order))


def resizing_offset(dungeon: Dungeon, index: int, rows: int, cols: int, anchor: Anchor) -> Point:
    """How far down and across the level's cells go when it is given that size."""
    grid, (old_rows, old_cols) = dungeon.grid(rows, cols), dungeon.shape(index)
    if grid.rings:  # a centre stays put
        return 0, 0
    growth = grid.rows - old_rows, grid.cols - old_cols
    down, across = (
        int(more * share / period) * period
        for more, share, period in zip(growth, anchor, grid.period, strict=True)
    )
    return down, across


def resize_level(
    dungeon: Dungeon,
    index: int,
    rows: int,
    cols: int,
    anchor: Anchor = (0, 0),
    ground: Ground = "solid",
) -> Dungeon:
    """Landmarks that fall off it go. `ground` is what the new cells are.

    They lie outside the outline, if that has cut away any of the level's edge.
    """
    old_rows, old_cols = dungeon.shape(index)
    grid = dungeon.grid(rows, cols)
    rows, cols = grid.shape
    down, across = resizing_offset(dungeon, index, rows, cols, anchor)
    kept = Area(down, across, old_rows, old_cols).clipped((rows, cols))
    tiles = blank_tiles(grid, ground)
    source = grid.tiles_of(kept.moved(-down, -across))
    tiles[grid.tiles_of(kept).slices] = dungeon.levels[index].tiles[source.slices]
    if grid.rings and rows > old_rows:  # the next ring may have twice as many walls on the old rim
        rim, count = dungeon.levels[index].tiles[-1, 1::2], CircleGrid(rows).count(old_rows)
        tiles[2 * old_rows, 1 : 2 * count : 2] = rim.repeat(count // old_cols)
    cut_rows = [edge for edge, cut in ((0, down < 0), (-1, down + old_rows > rows)) if cut]
    cut_cols = [edge for edge, cut in ((0, across < 0), (-1, across + old_cols > cols)) if cut]
    grid.close_edges(tiles, cut_rows, cut_cols)
    grid.of_tiles(tiles).raise_posts(tiles)

    costs = None
    if (old_costs := dungeon.levels[index].costs) is not None:
        costs = plain_costs(grid.shape)
        costs[kept.slices] = old_costs[kept.moved(-down, -across).slices]

    outside = None
    if (old_outside := dungeon.levels[index].outside) is not None:
        edges = old_outside[[0, -1]].any() or old_outside[:, [0, -1]].any()
        outside = np.full(grid.shape, edges, np.uint8)
        outside[kept.slices] = old_outside[kept.moved(-down, -across).slices]
        fill_outside(grid.outlined(outside), tiles)

    def shifted(cell: Position) -> Position | None:
        if cell.level != index:
            return cell
        row, col = cell.row + down, cell.col + across
        return Position(index, row, col) if kept.holds(row, col) else None

    moved = move_landmarks(dungeon, shifted)
    return with_level(moved, index, tiles=tiles, costs=costs, outside=outside)

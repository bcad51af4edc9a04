"""Adding, removing, reordering and resizing levels. Each function returns a new dungeon."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import count
from pathlib import PurePath
from typing import Literal

import numpy as np

from mazeapp.engine.arrays.area import Area
from mazeapp.engine.errors import MazeError
from mazeapp.engine.limits import check_size
from mazeapp.engine.model.dungeon import (
    FLOOR,
    WALL,
    Dungeon,
    Level,
    Link,
    Position,
    Tiles,
    level_name,
    tile_shape,
)
from mazeapp.engine.model.walls import move_landmarks, to_block

Ground = Literal["empty", "bordered", "solid"]
Anchor = tuple[float, float]  # where the old level sits in the new: 0 top or left, 1 the far side


def blank_tiles(rows: int, cols: int, ground: Ground, thin: bool) -> Tiles:
    """With thin walls, solid means that every wall is up."""
    if min(rows, cols) < 1:
        raise MazeError(f"{rows}×{cols} is too small. Use at least 1×1.")
    shape = tile_shape(rows, cols, thin)
    check_size(shape[0] * shape[1])
    tiles = np.full(shape, WALL if ground == "solid" else FLOOR, np.uint8)
    if ground == "bordered":
        tiles[[0, -1]] = tiles[:, [0, -1]] = WALL
    if thin:
        tiles[::2, ::2], tiles[1::2, 1::2] = WALL, FLOOR
    return tiles


def with_level(dungeon: Dungeon, index: int, tiles: Tiles, name: str | None = None) -> Dungeon:
    levels = list(dungeon.levels)
    levels[index] = Level(tiles, levels[index].name if name is None else name)
    return replace(dungeon, levels=tuple(levels))


def rename_level(dungeon: Dungeon, index: int, name: str) -> Dungeon:
    return with_level(dungeon, index, dungeon.levels[index].tiles, name)


def insert_level(dungeon: Dungeon, index: int, tiles: Tiles, name: str | None = None) -> Dungeon:
    taken = {level.name for level in dungeon.levels}
    name = name or next(n for n in map(level_name, count(index)) if n not in taken)
    grown = replace(dungeon, levels=(*dungeon.levels, Level(tiles, name)))
    return move_level(grown, len(dungeon.levels), index)


def duplicate_level(dungeon: Dungeon, index: int) -> Dungeon:
    """The copy has the walls, but no ends or links."""
    level = dungeon.levels[index]
    check_size(dungeon.tile_count + level.tiles.size)
    return insert_level(dungeon, index + 1, level.tiles.copy(), f"{level.name} copy")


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


def resize_level(
    dungeon: Dungeon,
    index: int,
    rows: int,
    cols: int,
    anchor: Anchor = (0, 0),
    ground: Ground = "solid",
) -> Dungeon:
    """Ends and links that fall outside go. `ground` is what the new cells are."""
    old_rows, old_cols = dungeon.shape(index)
    down, across = int((rows - old_rows) * anchor[0]), int((cols - old_cols) * anchor[1])
    kept = Area(down, across, old_rows, old_cols).clipped((rows, cols))
    tiles = blank_tiles(rows, cols, ground, dungeon.thin)
    old_tiles = dungeon.levels[index].tiles
    tiles[kept.tiles(dungeon.thin).slices] = old_tiles[
        kept.moved(-down, -across).tiles(dungeon.thin).slices
    ]
    if dungeon.thin:  # wall up the sides that were cut, which are now the outer wall
        cut_rows = [side for side, cut in ((0, down < 0), (-1, down + old_rows > rows)) if cut]
        cut_cols = [side for side, cut in ((0, across < 0), (-1, across + old_cols > cols)) if cut]
        tiles[cut_rows] = tiles[:, cut_cols] = WALL

    def shifted(cell: Position) -> Position | None:
        if cell.level != index:
            return cell
        row, col = cell.row + down, cell.col + across
        return Position(index, row, col) if kept.holds(row, col) else None

    return with_level(move_landmarks(dungeon, shifted), index, tiles)


def chain(parts: Sequence[tuple[PurePath, Dungeon]]) -> Dungeon:
    """Stack the dungeons of some files, linking each one's goals to the next one's start.

    A lone level that has no name of its own takes its file's. If the parts differ in their walls,
    all get block walls.
    """
    mixed = len({part.walls for _, part in parts}) > 1
    levels: list[Level] = []
    links: list[Link] = []
    start, goals = None, tuple[Position, ...]()
    for number, (path, part) in enumerate(parts):
        if number > 0 and part.start is None:
            raise MazeError("It has no start to link to. Mark one.", file=str(path))
        if number < len(parts) - 1 and not part.goals:
            raise MazeError("It has no goal to link from. Mark one.", file=str(path))
        part = _lowered(to_block(part) if mixed else part, len(levels))
        if number == 0:
            start = part.start
        elif part.start:
            links += [Link(goal, part.start) for goal in goals]
        links += part.links
        goals = part.goals
        unnamed = len(part.levels) == 1 and part.levels[0].name == level_name(0)
        levels += [Level(part.levels[0].tiles, path.stem)] if unnamed else part.levels
    first = parts[0][1]
    walls = "block" if mixed else first.walls
    return Dungeon(tuple(levels), start, goals, tuple(links), walls, first.markers)


def _lowered(dungeon: Dungeon, by: int) -> Dungeon:
    return move_landmarks(dungeon, lambda cell: cell._replace(level=cell.level + by))

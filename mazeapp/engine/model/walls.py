"""Converts between block walls and thin walls."""

from collections.abc import Container
from dataclasses import replace

import numpy as np
from numpy.typing import NDArray

from mazeapp.engine.arrays.area import beside
from mazeapp.engine.arrays.masks import first_marked
from mazeapp.engine.errors import MazeError
from mazeapp.engine.grids.grid import require_squares
from mazeapp.engine.grids.outside import fill_outside, outside_tiles
from mazeapp.engine.grids.square import BlockGrid, ThinGrid
from mazeapp.engine.grids.tiles import FLOOR
from mazeapp.engine.model.costs import Costs, plain_costs
from mazeapp.engine.model.dungeon import Dungeon, Level, move_landmarks
from mazeapp.engine.model.landmarks import Link, Position


def switch_walls(dungeon: Dungeon) -> Dungeon:
    return to_thin(dungeon) if dungeon.grid is BlockGrid else to_block(dungeon)


def as_tiles(dungeon: Dungeon) -> Dungeon:
    """A copy with block walls in which the same cells connect, each landmark on its own tile."""
    require_squares("Converting the walls", dungeon.grid)
    copy = dungeon.copy()
    if dungeon.grid is BlockGrid:
        return copy
    for index, level in enumerate(copy.levels):
        copy.grid_of(index).seal(level.tiles)
    moved = move_landmarks(copy, lambda cell: Position(cell.level, *dungeon.tile_of(cell)))
    levels = tuple(
        replace(
            level,
            costs=None if level.costs is None else _costs_by_tile(level.costs),
            outside=outside_tiles(copy.grid_of(index)).view(np.uint8).copy()
            if level.has_outline
            else None,
        )
        for index, level in enumerate(copy.levels)
    )
    return replace(moved, levels=levels, grid=BlockGrid)


def to_block(dungeon: Dungeon) -> Dungeon:
    """Every wall and post becomes a tile. An entrance moves out to its gap in the outer wall."""
    if dungeon.grid is BlockGrid:
        return dungeon
    taken: set[Position] = set()
    guarded = dungeon.guarded_cells  # from its gap, a start or a link there would be shut out

    def in_gap(end: Position, stays: Container[Position] = ()) -> Position:
        tiles = dungeon.levels[end.level].tiles
        gaps = [
            tile for tile in dungeon.rim_tiles(end) if tiles[tile] == FLOOR and end not in stays
        ]
        free = [gap for tile in gaps if (gap := Position(end.level, *tile)) not in taken]
        taken.update(free[:1])
        return free[0] if free else Position(end.level, *dungeon.tile_of(end))

    start = dungeon.start and in_gap(dungeon.start, guarded)
    goals = tuple(map(in_gap, dungeon.goals))
    moved = {cell: in_gap(cell, guarded) for cell in set(dungeon.entrances[len(dungeon.ends) :])}
    links = tuple(Link(moved[a], moved[b], one_way) for a, b, one_way in dungeon.links)
    pairs = zip(dungeon.links, links, strict=True)
    secret = frozenset(new for old, new in pairs if old in dungeon.secret_links)
    return replace(as_tiles(dungeon), start=start, goals=goals, links=links, secret_links=secret)


def to_thin(dungeon: Dungeon) -> Dungeon:
    """The reverse of `to_block`, for a maze whose walls lie on the even rows and columns."""
    if dungeon.grid is ThinGrid:
        return dungeon
    require_squares("Converting the walls", dungeon.grid)
    # The deepest cause first: no other size or entrance would help a maze that has rooms.
    for find in (_find_room, _find_wrong_size, _find_stray_floor):
        for index, level in enumerate(dungeon.levels):
            if fault := find(dungeon, index, level):
                raise MazeError(f"This maze cannot have thin walls: {fault}")

    doors = {door.at for door in dungeon.doors}

    def cell_of(tile: Position) -> Position:
        rows, cols = dungeon.shape(tile.level)
        row, col = min(max(tile.row, 1), rows - 2), min(max(tile.col, 1), cols - 2)
        if (row + col) % 2:  # a gap in an outline's wall goes with the one cell that it opens
            grid = dungeon.grid_of(tile.level)
            cells = [(r, c) for r, c in beside(row, col) if r & c & 1 and grid.contains(r, c)]
            row, col = cells[0] if grid.outside is not None and len(cells) == 1 else (row, col)
        # Carried in from a gap, a door would stand across a passage.
        if row % 2 == 0 or col % 2 == 0 or (tile in doors and (row, col) != tile[1:]):
            what = "a door" if tile in doors else dungeon.landmark_at(tile)
            raise MazeError(
                f"This maze cannot have thin walls: {what} at {dungeon.name_of(tile)} would "
                "lie between two cells. Move it to an odd row and an odd column."
            )
        return Position(tile.level, row // 2, col // 2)

    levels = tuple(
        replace(level, costs=_by_cell(level.costs), outside=_by_cell(level.outside)).copy()
        for level in dungeon.levels
    )
    return replace(move_landmarks(dungeon, cell_of), levels=levels, grid=ThinGrid)


def _by_cell(by_tile: NDArray[np.uint8] | None) -> NDArray[np.uint8] | None:
    return None if by_tile is None else ThinGrid.cells_of(by_tile)


def _costs_by_tile(by_cell: Costs) -> Costs:
    """What lies between cells costs as the cheapest of them, so that a patch stays whole."""
    costs = plain_costs(ThinGrid(*by_cell.shape).tile_shape)
    ThinGrid.cells_of(costs)[:] = by_cell
    costs[2:-1:2] = np.minimum(costs[1:-2:2], costs[3::2])
    costs[:, 2:-1:2] = np.minimum(costs[:, 1:-2:2], costs[:, 3::2])
    return costs


def _find_room(dungeon: Dungeon, index: int, level: Level) -> str | None:
    floor = level.tiles == FLOOR
    wide = floor[:-1, :-1] & floor[:-1, 1:] & floor[1:, :-1] & floor[1:, 1:]
    if not wide.any():
        return None
    cell = dungeon.name_of(Position(index, *first_marked(wide)))
    return f"it has a room or a wide passage at {cell}, and every passage must be one tile wide."


def _find_wrong_size(dungeon: Dungeon, index: int, level: Level) -> str | None:
    rows, cols = level.tiles.shape
    if rows % 2 and cols % 2 and min(rows, cols) >= 3:
        return None
    what = f"level {index}" if len(dungeon.levels) > 1 else "it"
    return f"{what} is {rows}×{cols}, and both numbers must be odd and at least 3."


def _find_stray_floor(dungeon: Dungeon, index: int, level: Level) -> str | None:
    allowed = level.tiles.copy()
    thin = ThinGrid.of_tiles(allowed, _by_cell(level.outside))
    fill_outside(thin, allowed)
    thin.raise_posts(allowed)
    thin.seal(allowed)
    stray = allowed != level.tiles
    if not stray.any():
        return None
    cell = Position(index, *first_marked(stray))
    name = dungeon.name_of(cell)
    where = "where walls meet" if cell.row % 2 == cell.col % 2 else "beside a solid cell"
    if cell in dungeon.landmarks:
        fault = f"{dungeon.landmark_at(cell)}, {name}, lies {where}"
    else:
        fault = f"{name} is open, and it lies {where}"
    return f"{fault}. Passages must run between tiles whose row and column are both odd."

"""The outer wall of a level, and the gaps in it."""

import numpy as np

from mazeapp.engine.model.dungeon import FLOOR, Dungeon, Position


def outer_edges(dungeon: Dungeon, cell: Position) -> list[tuple[int, int]]:
    """The tiles of the outer wall that belong to a cell: top and bottom first."""
    row, col = dungeon.tile_of(cell)
    rows, cols = dungeon.levels[cell.level].tiles.shape
    if not dungeon.thin:
        return [(row, col)] if row in (0, rows - 1) or col in (0, cols - 1) else []
    around = [(row - 1, col), (row + 1, col), (row, col - 1), (row, col + 1)]
    return [(r, c) for r, c in around if r in (0, rows - 1) or c in (0, cols - 1)]


def is_enclosed(dungeon: Dungeon) -> bool:
    """Whether the outer wall is whole but at the start, the goals and the ends of links."""
    gaps = 0
    for level in dungeon.levels:
        rows, cols = level.tiles.shape
        gaps += int(np.count_nonzero(level.tiles[sorted({0, rows - 1})] == FLOOR))
        gaps += int(np.count_nonzero(level.tiles[1:-1, sorted({0, cols - 1})] == FLOOR))
    doors = sum(
        dungeon.levels[end.level].tiles[tile] == FLOOR
        for end in set(dungeon.landmarks)
        for tile in outer_edges(dungeon, end)
    )
    return bool(gaps == doors)

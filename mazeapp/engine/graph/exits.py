"""Turns tiles into a byte of open directions for each cell."""

import numpy as np
from numpy.typing import NDArray

from mazeapp.engine.arrays.chunks import strips
from mazeapp.engine.graph.layout import Layout
from mazeapp.engine.grids.directions import DOWN, GOAL, LEFT, LINKED, OPEN, RIGHT, UP
from mazeapp.engine.model.dungeon import FLOOR, Dungeon
from mazeapp.engine.progress import Progress


def find_exits(dungeon: Dungeon, layout: Layout, progress: Progress) -> NDArray[np.uint8]:
    exits = np.zeros(layout.size, np.uint8)
    for level, grid in enumerate(layout.split(exits)):
        for strip in strips(*grid.shape):
            # One row more, for the moves that cross into the next strip.
            rows = slice(strip.start, strip.stop + 1)
            _mark_moves(dungeon, level, rows, grid[rows])
            progress.advance(0)
    exits[layout.vertices(dungeon.goals)] |= GOAL
    exits[layout.vertices(link.source for link in dungeon.links)] |= LINKED
    exits[layout.vertices(link.target for link in dungeon.links)] |= LINKED
    return exits


def _mark_moves(dungeon: Dungeon, level: int, rows: slice, exits: NDArray[np.uint8]) -> None:
    """Works on the rows laid end to end, which NumPy does several times faster."""
    width = exits.shape[1]
    floor = (dungeon.cells(level)[rows] == FLOOR).view(np.uint8).ravel()
    across = floor[:-1] & floor[1:]
    across[width - 1 :: width] = 0  # no move from the end of one row to the start of the next
    down = floor[:-width] & floor[width:]
    if dungeon.thin:
        tiles = dungeon.levels[level].tiles
        across &= (tiles[1::2, 2::2][rows] == FLOOR).ravel()[:-1]
        down &= (tiles[2::2, 1::2][rows] == FLOOR).ravel()[:-width]
    cells = exits.reshape(-1)
    cells |= floor * OPEN
    cells[1:] |= across * (1 << LEFT)
    cells[:-1] |= across * (1 << RIGHT)
    cells[width:] |= down * (1 << UP)
    cells[:-width] |= down * (1 << DOWN)

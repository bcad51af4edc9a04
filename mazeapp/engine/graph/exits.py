"""Turns tiles into the two stores of the graph.

Every cell has a byte of flags. On squares, its low bits are also the open moves, which is all that
a search needs. Other grids have a table of neighbours as well, at four bytes a side.
"""

import numpy as np
from numpy.typing import NDArray

from mazeapp.engine.arrays.chunks import chunks
from mazeapp.engine.graph.layout import Layout
from mazeapp.engine.grids.directions import DOWN, LEFT, NONE, RIGHT, UP
from mazeapp.engine.grids.square import ThinGrid
from mazeapp.engine.grids.tiles import FLOOR
from mazeapp.engine.model.dungeon import Dungeon
from mazeapp.engine.progress import Progress

MOVES = 0x0F  # bit `1 << side` is set where a square can be left across that side
OPEN, GOAL, LINKED = 0x10, 0x20, 0x40
DOOR = 0x80  # set only for diagonal moves, which may not brush past one


def find_exits(dungeon: Dungeon, layout: Layout, progress: Progress) -> NDArray[np.uint8]:
    exits = np.zeros(layout.size, np.uint8)
    for level, cells in enumerate(layout.split(exits)):
        for chunk in chunks(*cells.shape):
            if dungeon.grid.squares:
                rows = slice(chunk.start, chunk.stop + 1)  # one more, for the moves down
                _mark_square_moves(dungeon, level, rows, cells[rows])
            else:
                cells[chunk] = (dungeon.cells(level)[chunk] == FLOOR) * np.uint8(OPEN)
            progress.advance(0)
    exits[layout.vertices(dungeon.goals)] |= GOAL
    exits[layout.vertices(link.source for link in dungeon.links)] |= LINKED
    exits[layout.vertices(link.target for link in dungeon.links)] |= LINKED
    return exits


def find_neighbours(dungeon: Dungeon, layout: Layout, progress: Progress) -> NDArray[np.int32]:
    """For each vertex and side, the vertex that a move leads to, or NONE."""
    table = np.empty((layout.size, len(dungeon.grid.directions)), np.int32)
    for level, cells in enumerate(layout.split(table)):
        grid, tiles = dungeon.grid_of(level), dungeon.levels[level].tiles
        sides = np.arange(grid.sides)[:, None, None]  # all at once, which a small maze gains by
        for area in grid.area.in_chunks(grid.sides):
            row, col = grid.beyond(*area.indices(), sides)
            beyond = layout.offsets[level] + row * grid.cols + col
            by_side = np.where(grid.passable(tiles, area, sides), beyond, NONE)
            cells[area.slices] = by_side.transpose(1, 2, 0)
            progress.advance(0)
    return table


def _mark_square_moves(dungeon: Dungeon, level: int, rows: slice, exits: NDArray[np.uint8]) -> None:
    """Works on the rows laid end to end, which NumPy does several times faster."""
    width = exits.shape[1]
    floor = (dungeon.cells(level)[rows] == FLOOR).view(np.uint8).ravel()
    across = floor[:-1] & floor[1:]
    across[width - 1 :: width] = 0  # no move from the end of one row to the start of the next
    down = floor[:-width] & floor[width:]
    if dungeon.grid is ThinGrid:
        tiles = dungeon.levels[level].tiles
        across &= (tiles[1::2, 2::2][rows] == FLOOR).ravel()[:-1]
        down &= (tiles[2::2, 1::2][rows] == FLOOR).ravel()[:-width]
    cells = exits.reshape(-1)
    cells |= floor * OPEN
    cells[1:] |= across * (1 << LEFT)
    cells[:-1] |= across * (1 << RIGHT)
    cells[width:] |= down * (1 << UP)
    cells[:-width] |= down * (1 << DOWN)

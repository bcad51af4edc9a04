# cython: boundscheck=False
"""Kruskal's algorithm: take the walls in random order, and open each that joins two pieces."""

import cython
import numpy as np

from mazeapp.engine.containers.bag import Bag
from mazeapp.engine.containers.disjoint_sets import DisjointSets
from mazeapp.engine.generators.cell_map import CellMap
from mazeapp.engine.generators.digger import Digger
from mazeapp.engine.grids.directions import NONE
from mazeapp.engine.tracing.script import Event, Script

JOIN, KEEP = range(2)
SCRIPT = Script(
    None,
    """\
put each cell in a set of its own
for each wall, in random order:
  if it parts two sets:
    open it and join them
  else: keep it""",
    (
        Event("visit", "open a wall between two sets", 3),
        Event("visit", "keep a wall, or it would make a loop", 4),
    ),
)
SIDE_BITS = 3  # a wall is one number, made of a cell and a side
SHUFFLED = 1 << 17  # walls at one go, so that Cancel is heard
HANDFUL = 256  # walls whose sets are looked up together, so that their waits for memory overlap


def dig(digger: Digger) -> None:
    sets, walls = DisjointSets(digger.cells.size), shuffled_walls(digger)
    # Two entries for each wall of a handful: the cells that it parts, and one of each cell's set.
    parted, kin = np.empty(2 * HANDFUL, np.int32).data, np.empty(2 * HANDFUL, np.int32).data
    with cython.nogil:
        for handful in range(walls.end // HANDFUL + 1):
            count = list_parted(digger.cells, walls, handful * HANDFUL, parted)
            sets.find_nearly(parted, kin, count)
            for pair in range(0, count, 2):
                if sets.join(kin[pair], kin[pair + 1]):
                    digger.note(JOIN, digger.carve(parted[pair + 1], parted[pair]))
                else:
                    digger.note(KEEP, parted[pair])


def shuffled_walls(digger: Digger) -> Bag:
    cells = digger.cells
    onward = cells.sides // 2  # the sides from this one on include every wall
    walls = Bag((cells.sides - onward) * cells.size, digger.random)
    with cython.nogil:
        for cell in range(cells.size):
            if cell & SHUFFLED - 1 == 0:
                digger.log.progress.tick(0)
            for side in range(onward, cells.sides):
                if cells.squares or not is_listed(cells, cell, side):
                    walls.add(cell << SIDE_BITS | side)
        while not walls.is_empty():
            walls.line_up(min(SHUFFLED, walls.size()))
            digger.log.progress.advance(0)
    return walls


def list_parted(cells: CellMap, walls: Bag, first: int, parted: memoryview) -> int:
    """Of a handful from `first` on, leaving out the outer walls. Return how many entries."""
    count = 0
    for index in range(first, min(first + HANDFUL, walls.end)):
        cell, side = walls.items[index] >> SIDE_BITS, walls.items[index] & (1 << SIDE_BITS) - 1
        parted[count], parted[count + 1] = cell, cells.neighbour(cell, side)
        count += 2 * (parted[count + 1] != NONE)
    return count


def is_listed(cells: CellMap, cell: int, side: int) -> bool:
    """Whether an earlier cell has the wall as an onward side too, as a circle's centre may."""
    neighbour = cells.neighbour(cell, side)
    if NONE < neighbour < cell:
        for back in range(cells.sides // 2, cells.sides):
            if cells.neighbour(neighbour, back) == cell:
                return True
    return False

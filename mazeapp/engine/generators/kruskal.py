"""Kruskal's algorithm: take the walls in random order, and open each that joins two pieces."""

import cython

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
MOST_SIDES = 8  # a wall is one number, made of a cell and a side


def dig(digger: Digger) -> None:
    cells = digger.cells
    sets = DisjointSets(cells.size)
    onward = cells.sides // 2  # the sides from this one on include every wall
    walls = Bag((cells.sides - onward) * cells.size, digger.random)
    with cython.nogil:
        for cell in range(cells.size):
            for side in range(onward, cells.sides):
                if cells.squares or not is_listed(cells, cell, side):
                    walls.add(cell * MOST_SIDES + side)
        while not walls.is_empty():
            wall = walls.draw()
            cell = wall // MOST_SIDES
            neighbour = cells.neighbour(cell, wall % MOST_SIDES)
            if neighbour == NONE:
                continue
            if sets.join(cell, neighbour):
                digger.note(JOIN, digger.carve(neighbour, cell))
            else:
                digger.note(KEEP, cell)


def is_listed(cells: CellMap, cell: int, side: int) -> bool:
    """Whether an earlier cell has the wall as an onward side too, as a circle's centre may."""
    neighbour = cells.neighbour(cell, side)
    if NONE < neighbour < cell:
        for back in range(cells.sides // 2, cells.sides):
            if cells.neighbour(neighbour, back) == cell:
                return True
    return False

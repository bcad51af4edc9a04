"""Kruskal's algorithm: take the walls in random order, and open each that joins two pieces."""

import cython

from mazeapp.engine.containers.bag import Bag
from mazeapp.engine.containers.disjoint_sets import DisjointSets
from mazeapp.engine.generators.site import Site
from mazeapp.engine.grids.directions import DOWN, NONE, RIGHT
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


def dig(site: Site) -> None:
    grid = site.grid
    sets = DisjointSets(grid.size)
    walls = Bag(2 * grid.size, site.random)  # twice the cell, plus one for the wall below it
    with cython.nogil:
        for wall in range(2 * grid.size):
            walls.add(wall)
        while not walls.is_empty():
            wall = walls.draw()
            cell = wall // 2
            neighbour = grid.neighbour(cell, DOWN if wall % 2 else RIGHT)
            if neighbour == NONE:
                continue
            if sets.join(cell, neighbour):
                site.note(JOIN, site.carve(neighbour, cell))
            else:
                site.note(KEEP, cell)

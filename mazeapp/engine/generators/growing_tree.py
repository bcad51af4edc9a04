"""The growing tree: grow mostly from the newest cell, and sometimes from a random one."""

import cython

from mazeapp.engine.containers.bag import Bag
from mazeapp.engine.generators.site import Site
from mazeapp.engine.grids.directions import NONE
from mazeapp.engine.tracing.script import BAG, Event, Script

START, ADVANCE, RETIRE = range(3)
SCRIPT = Script(
    BAG,
    """\
add a random cell
while any are left:
  take the newest; 1 time in 4, any
  carve to a new neighbour and add that
  or, if it has none, remove it""",
    (
        Event("push", "a random first cell", 0),
        Event("push", "carve to an unvisited neighbour", 3),
        Event("pop", "no unvisited neighbour", 4, backtrack=True),
    ),
)


def dig(site: Site) -> None:
    grid = site.grid
    growing = Bag(grid.size, site.random)
    with cython.nogil:
        cell = grid.visit(site.random.below(grid.size))
        site.note(START, growing.add(site.carve(cell, cell)))
        while not growing.is_empty():
            slot = growing.newest_slot() if site.random.below(4) else growing.any_slot()
            cell = grid.pick(growing.items[slot], False)
            if cell == NONE:
                site.note(RETIRE, growing.remove(slot))
            else:
                site.carve(growing.items[slot], grid.visit(cell))
                site.note(ADVANCE, growing.add(cell))

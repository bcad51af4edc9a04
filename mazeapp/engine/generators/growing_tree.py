"""The growing tree: grow mostly from the newest cell, and sometimes from a random one."""

import cython

from mazeapp.engine.containers.bag import Bag
from mazeapp.engine.generators.digger import Digger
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


def dig(digger: Digger) -> None:
    cells = digger.cells
    growing = Bag(cells.size, digger.random)
    with cython.nogil:
        cell = cells.visit(digger.random.below(cells.size))
        digger.note(START, growing.add(digger.carve(cell, cell)))
        while not growing.is_empty():
            slot = growing.newest_slot() if digger.random.below(4) else growing.any_slot()
            cell = cells.pick(growing.items[slot], False)
            if cell == NONE:
                digger.note(RETIRE, growing.remove(slot))
            else:
                digger.carve(growing.items[slot], cells.visit(cell))
                digger.note(ADVANCE, growing.add(cell))

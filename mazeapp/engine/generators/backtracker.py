"""The backtracker: a random depth-first search, on the stack."""

import cython

from mazeapp.engine.containers.stack import Stack
from mazeapp.engine.generators.site import Site
from mazeapp.engine.grids.directions import NONE
from mazeapp.engine.tracing.script import STACK, Event, Script

START, ADVANCE, DEAD_END = range(3)
SCRIPT = Script(
    STACK,
    """\
push a random cell
while the stack is not empty:
  if the top has an unvisited neighbour:
    carve to a random one and push it
  else:
    pop""",
    (
        Event("push", "a random first cell", 0),
        Event("push", "carve to an unvisited neighbour", 3),
        Event("pop", "no unvisited neighbour", 5, backtrack=True),
    ),
)


def dig(site: Site) -> None:
    grid = site.grid
    stack = Stack(grid.size)
    with cython.nogil:
        cell = grid.visit(site.random.below(grid.size))
        site.note(START, stack.push(site.carve(cell, cell)))
        while not stack.is_empty():
            cell = grid.pick(stack.peek(), False)
            if cell == NONE:
                site.note(DEAD_END, stack.pop())
            else:
                site.carve(stack.peek(), grid.visit(cell))
                site.note(ADVANCE, stack.push(cell))

"""The backtracker: a random depth-first search, on the stack."""

import cython

from mazeapp.engine.containers.stack import Stack
from mazeapp.engine.generators.digger import Digger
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


def dig(digger: Digger) -> None:
    cells = digger.cells
    stack = Stack(cells.size)
    with cython.nogil:
        cell = cells.visit(digger.random.below(cells.size))
        digger.note(START, stack.push(digger.carve(cell, cell)))
        while not stack.is_empty():
            top = stack.peek()
            cell = cells.pick(top, False)
            if cell == NONE:
                digger.note(DEAD_END, stack.pop())
            else:
                digger.carve(top, cells.visit(cell))
                digger.note(ADVANCE, stack.push(cell))

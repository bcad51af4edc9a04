"""Prim's algorithm: the maze takes in a random cell of its frontier, again and again."""

import cython
import numpy as np

from mazeapp.engine.containers.bag import Bag
from mazeapp.engine.generators.digger import Digger
from mazeapp.engine.grids.directions import NONE
from mazeapp.engine.tracing.script import BAG, Event, Script

START, FRONTIER, JOIN = range(3)
SCRIPT = Script(
    BAG,
    """\
add a random cell to the frontier
while the frontier is not empty:
  remove a random cell; carve to the maze
  add its new neighbours""",
    (
        Event("push", "a random first cell", 0),
        Event("push", "it now borders the maze", 3),
        Event("pop", "drawn at random, and joined to the maze", 2),
    ),
)


def dig(digger: Digger) -> None:
    cells = digger.cells
    frontier = Bag(cells.size, digger.random)
    listed = np.zeros(cells.size, np.uint8).data
    with cython.nogil:
        cell = digger.random.below(cells.size)
        listed[cell] = True
        digger.note(START, frontier.add(cell))
        while not frontier.is_empty():
            cell = frontier.draw()
            inside = cells.pick(cell, True)
            digger.carve(cell if inside == NONE else inside, cells.visit(cell))
            digger.note(JOIN, cell)
            for side in range(cells.sides):
                neighbour = cells.neighbour(cell, side)
                if neighbour != NONE and not listed[neighbour]:
                    listed[neighbour] = True
                    digger.note(FRONTIER, frontier.add(neighbour))

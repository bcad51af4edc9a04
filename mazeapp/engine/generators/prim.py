"""Prim's algorithm: the maze takes in a random cell of its frontier, again and again."""

import cython
import numpy as np

from mazeapp.engine.containers.bag import Bag
from mazeapp.engine.generators.site import Site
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


def dig(site: Site) -> None:
    grid = site.grid
    frontier = Bag(grid.size, site.random)
    listed = np.zeros(grid.size, np.uint8).data
    with cython.nogil:
        cell = site.random.below(grid.size)
        listed[cell] = True
        site.note(START, frontier.add(cell))
        while not frontier.is_empty():
            cell = frontier.draw()
            inside = grid.pick(cell, True)
            site.carve(cell if inside == NONE else inside, grid.visit(cell))
            site.note(JOIN, cell)
            for direction in range(4):
                neighbour = grid.neighbour(cell, direction)
                if neighbour != NONE and not listed[neighbour]:
                    listed[neighbour] = True
                    site.note(FRONTIER, frontier.add(neighbour))

"""Wilson's algorithm: loop-erased random walks. Every perfect maze is equally likely."""

import cython
import numpy as np

from mazeapp.engine.containers.stack import Stack
from mazeapp.engine.generators.site import Site
from mazeapp.engine.tracing.script import STACK, Event, Script

ROOT, BEGIN, WALK, ERASE, CARVE = range(5)
SCRIPT = Script(
    STACK,
    """\
put a random cell in the maze
for each cell not in the maze: push it
  walk at random, pushing each cell
  if the walk meets itself: pop the loop
  at the maze: pop and carve the walk""",
    (
        Event("visit", "the maze begins here", 0),
        Event("push", "begin a walk", 1),
        Event("push", "a random step", 2),
        Event("pop", "erase the loop", 3, backtrack=True),
        Event("pop", "the walk reached the maze, so carve it", 4),
    ),
)


def dig(site: Site) -> None:
    grid = site.grid
    walk = Stack(grid.size)
    on_walk = np.zeros(grid.size, np.uint8).data
    with cython.nogil:
        cell = grid.visit(site.random.below(grid.size))
        site.note(ROOT, site.carve(cell, cell))
        for first in range(grid.size):
            cell = first
            while not grid.visited[cell]:
                if not on_walk[cell]:
                    on_walk[cell] = True
                    site.note(BEGIN if walk.is_empty() else WALK, cell)
                    walk.push(cell)
                while walk.peek() != cell:
                    on_walk[walk.peek()] = False
                    site.note(ERASE, walk.pop())
                cell = grid.wander(cell)
            while not walk.is_empty():
                cell = site.carve(cell, grid.visit(walk.pop()))
                site.note(CARVE, cell)

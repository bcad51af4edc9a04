"""Wilson's algorithm: loop-erased random walks. Every perfect maze is equally likely."""

import cython
import numpy as np

from mazeapp.engine.containers.stack import Stack
from mazeapp.engine.generators.digger import Digger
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


def dig(digger: Digger) -> None:
    cells = digger.cells
    walk = Stack(cells.size)
    on_walk = np.zeros(cells.size, np.uint8).data
    with cython.nogil:
        cell = cells.visit(digger.random.below(cells.size))
        digger.note(ROOT, digger.carve(cell, cell))
        for first in range(cells.size):
            cell = first
            while not cells.visited[cell]:
                if not on_walk[cell]:
                    on_walk[cell] = True
                    digger.note(BEGIN if walk.is_empty() else WALK, cell)
                    walk.push(cell)
                while walk.peek() != cell:
                    on_walk[walk.peek()] = False
                    digger.note(ERASE, walk.pop())
                cell = cells.wander(cell)
            while not walk.is_empty():
                cell = digger.carve(cell, cells.visit(walk.pop()))
                digger.note(CARVE, cell)

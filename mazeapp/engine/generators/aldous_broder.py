"""The Aldous-Broder algorithm: one random walk. Every perfect maze is equally likely."""

import cython

from mazeapp.engine.generators.digger import Digger
from mazeapp.engine.tracing.script import Event, Script

START, CARVE, CROSS = range(3)
SCRIPT = Script(
    None,
    """\
stand on a random cell
until every cell is visited:
  step to a random neighbour
  if it is new: carve the wall between""",
    (
        Event("visit", "a random first cell", 0),
        Event("visit", "a new cell, so carve the way in", 3),
        Event("visit", "been here before", 2),
    ),
)


def dig(digger: Digger) -> None:
    cells = digger.cells
    with cython.nogil:
        cell = cells.visit(digger.random.below(cells.size))
        digger.note(START, digger.carve(cell, cell))
        for _ in range(cells.size - 1):
            neighbour = cells.wander(cell)
            while cells.visited[neighbour]:
                cell = neighbour
                digger.note(CROSS, cell)
                neighbour = cells.wander(cell)
            cell = digger.carve(cell, cells.visit(neighbour))
            digger.note(CARVE, cell)

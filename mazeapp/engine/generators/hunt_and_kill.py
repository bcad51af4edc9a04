"""Hunt and kill: walk until stuck, then hunt for the first cell that is not in the maze."""

import cython

from mazeapp.engine.generators.digger import Digger
from mazeapp.engine.grids.directions import NONE
from mazeapp.engine.tracing.script import Event, Script

HUNT, KILL = range(2)
SCRIPT = Script(
    None,
    """\
until every cell is visited:
  hunt: join the first unvisited cell
  while it has an unvisited neighbour:
    carve to a random one, and go on""",
    (
        Event("visit", "the first unvisited cell", 1),
        Event("visit", "carve to an unvisited neighbour", 3),
    ),
)


def dig(digger: Digger) -> None:
    cells = digger.cells
    with cython.nogil:
        # Every cell before the first unvisited one is visited, so that one borders the maze,
        # and each hunt can go on from where the last one stopped.
        for hunted in range(cells.size):
            if cells.visited[hunted]:
                continue
            cell = digger.carve(cells.pick(hunted, True) if hunted else 0, cells.visit(hunted))
            digger.note(HUNT, cell)
            neighbour = cells.pick(cell, False)
            while neighbour != NONE:
                cell = digger.carve(cell, cells.visit(neighbour))
                digger.note(KILL, cell)
                neighbour = cells.pick(cell, False)

"""Hunt and kill: walk until stuck, then hunt for the first cell that is not in the maze."""

import cython

from mazeapp.engine.generators.site import Site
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


def dig(site: Site) -> None:
    grid = site.grid
    with cython.nogil:
        # All before the hunted cell are visited, so it borders the maze and no hunt starts over.
        for hunted in range(grid.size):
            if grid.visited[hunted]:
                continue
            cell = site.carve(grid.pick(hunted, True) if hunted else 0, grid.visit(hunted))
            site.note(HUNT, cell)
            neighbour = grid.pick(cell, False)
            while neighbour != NONE:
                cell = site.carve(cell, grid.visit(neighbour))
                site.note(KILL, cell)
                neighbour = grid.pick(cell, False)

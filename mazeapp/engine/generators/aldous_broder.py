"""The Aldous-Broder algorithm: one random walk. Every perfect maze is equally likely."""

import cython

from mazeapp.engine.generators.site import Site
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


def dig(site: Site) -> None:
    grid = site.grid
    with cython.nogil:
        cell = grid.visit(site.random.below(grid.size))
        site.note(START, site.carve(cell, cell))
        for _ in range(grid.size - 1):
            neighbour = grid.wander(cell)
            while grid.visited[neighbour]:
                cell = neighbour
                site.note(CROSS, cell)
                neighbour = grid.wander(cell)
            cell = site.carve(cell, grid.visit(neighbour))
            site.note(CARVE, cell)

"""The binary tree: each cell opens its wall upwards or to the left."""

import cython

from mazeapp.engine.generators.site import Site
from mazeapp.engine.tracing.script import Event, Script

UPWARDS, LEFTWARDS = range(2)
SCRIPT = Script(
    None,
    """\
for each cell but the first:
  carve up or left, on the toss of a coin""",
    (Event("visit", "carve up", 1), Event("visit", "carve left", 1)),
)


def dig(site: Site) -> None:
    grid = site.grid
    with cython.nogil:
        for cell in range(1, grid.size):
            if cell >= grid.cols and (cell % grid.cols == 0 or site.random.below(2)):
                site.note(UPWARDS, site.carve(cell - grid.cols, cell))
            else:
                site.note(LEFTWARDS, site.carve(cell - 1, cell))

"""Sidewinder: each row is cut into runs, and each run opens upwards once."""

import cython

from mazeapp.engine.generators.site import Site
from mazeapp.engine.tracing.script import Event, Script

EXTEND, CLOSE = range(2)
SCRIPT = Script(
    None,
    """\
for each cell, on the toss of a coin:
  carve right, making the run longer
  or end it: carve up from any of it""",
    (Event("visit", "carve right", 1), Event("visit", "end the run by carving up", 2)),
)


def dig(site: Site) -> None:
    grid = site.grid
    with cython.nogil:
        run = 0
        for cell in range(grid.size):
            in_top_row = cell < grid.cols
            if (cell + 1) % grid.cols and (in_top_row or site.random.below(2)):
                site.note(EXTEND, site.carve(cell, cell + 1))
                continue
            if not in_top_row:
                door = run + site.random.below(cell - run + 1)
                site.note(CLOSE, site.carve(door - grid.cols, door))
            run = cell + 1

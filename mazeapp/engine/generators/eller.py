"""Eller's algorithm: a row at a time, knowing only which cells of the row are connected."""

import cython
import numpy as np

from mazeapp.engine.containers.disjoint_sets import DisjointSets
from mazeapp.engine.generators.site import Site
from mazeapp.engine.grids.directions import NONE
from mazeapp.engine.tracing.script import Event, Script

ACROSS, BELOW = range(2)
SCRIPT = Script(
    None,
    """\
for each row:
  join some neighbours in different sets
  (in the last row, all of them)
  carve down from each set at least once""",
    (
        Event("visit", "join two sets across the row", 1),
        Event("visit", "carry the set down a row", 3),
    ),
)


def dig(site: Site) -> None:
    grid, random = site.grid, site.random
    sets = DisjointSets(grid.size)
    last_chance = np.empty(grid.size, np.int32).data  # for each set, the cell that must go down
    with cython.nogil:
        for row in range(grid.rows):
            first, end = row * grid.cols, (row + 1) * grid.cols
            for cell in range(first + 1, end):
                if (end == grid.size or random.below(2)) and sets.join(cell - 1, cell):
                    site.note(ACROSS, site.carve(cell - 1, cell))
            if end == grid.size:
                break
            for cell in range(first, end):
                last_chance[sets.find(cell)] = cell
            for cell in range(first, end):
                if random.below(3) == 0 or last_chance[sets.find(cell)] == cell:
                    last_chance[sets.find(cell)] = NONE
                    sets.join(cell, cell + grid.cols)
                    site.note(BELOW, site.carve(cell, cell + grid.cols))

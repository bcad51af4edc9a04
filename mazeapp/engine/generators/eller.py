# cython: boundscheck=False
"""Eller's algorithm: a row at a time, knowing only which cells of the row are connected."""

import cython
import numpy as np

from mazeapp.engine.containers.disjoint_sets import DisjointSets
from mazeapp.engine.generators.digger import Digger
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


def dig(digger: Digger) -> None:
    cells, random = digger.cells, digger.random
    sets = DisjointSets(cells.size)
    last_chance = np.empty(cells.size, np.int32).data  # for each set, the cell that must go down
    set_of = np.empty(cells.cols, np.int32).data  # by column
    with cython.nogil:
        for row in range(cells.rows):
            first, end = row * cells.cols, (row + 1) * cells.cols
            for cell in range(first + 1, end):
                if (end == cells.size or random.below(2)) and sets.join(cell - 1, cell):
                    digger.note(ACROSS, digger.carve(cell - 1, cell))
            if end == cells.size:
                break
            for cell in range(first, end):
                set_of[cell - first] = own = sets.find(cell)
                last_chance[own] = cell
            for cell in range(first, end):
                own = set_of[cell - first]
                # With `or`, the processor would have two tosses to guess, not one.
                if (random.below(3) == 0) | (last_chance[own] == cell):
                    last_chance[own] = NONE
                    sets.join(own, cell + cells.cols)
                    digger.note(BELOW, digger.carve(cell, cell + cells.cols))

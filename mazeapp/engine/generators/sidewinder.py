"""Sidewinder: each row is cut into runs, and each run opens upwards once."""

import cython

from mazeapp.engine.generators.digger import Digger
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


def dig(digger: Digger) -> None:
    cells = digger.cells
    with cython.nogil:
        run = 0
        for cell in range(cells.size):
            in_top_row = cell < cells.cols
            if (cell + 1) % cells.cols and (in_top_row or digger.random.below(2)):
                digger.note(EXTEND, digger.carve(cell, cell + 1))
                continue
            if not in_top_row:
                door = run + digger.random.below(cell - run + 1)
                digger.note(CLOSE, digger.carve(door - cells.cols, door))
            run = cell + 1

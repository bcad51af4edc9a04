"""The binary tree: each cell opens its wall upwards or to the left."""

import cython

from mazeapp.engine.generators.digger import Digger
from mazeapp.engine.tracing.script import Event, Script

UPWARDS, LEFTWARDS = range(2)
SCRIPT = Script(
    None,
    """\
for each cell but the first:
  carve up or left, on the toss of a coin""",
    (Event("visit", "carve up", 1), Event("visit", "carve left", 1)),
)


def dig(digger: Digger) -> None:
    cells = digger.cells
    with cython.nogil:
        for cell in range(1, cells.size):
            if cell >= cells.cols and (cell % cells.cols == 0 or digger.random.below(2)):
                digger.note(UPWARDS, digger.carve(cell - cells.cols, cell))
            else:
                digger.note(LEFTWARDS, digger.carve(cell - 1, cell))

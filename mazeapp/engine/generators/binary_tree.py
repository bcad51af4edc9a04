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
        for row in range(cells.rows):
            for col in range(0 if row else 1, cells.cols):
                up = row > 0 and (col == 0 or digger.random.below(2) == 1)
                cell = row * cells.cols + col
                neighbour = cell - 1 - up * (cells.cols - 1)  # a branch would be mispredicted
                digger.note(UPWARDS if up else LEFTWARDS, digger.carve(neighbour, cell))

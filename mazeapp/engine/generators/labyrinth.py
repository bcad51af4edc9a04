"""A labyrinth: one path that winds through every cell.

It begins as a spine down the right-hand side, and bulges out into one *quad* of 2×2 cells after
another. A bulge replaces one passage with three, so the path never forks.
"""

import cython

from mazeapp.engine.containers.bag import Bag
from mazeapp.engine.generators.cell_map import CellMap
from mazeapp.engine.generators.digger import Digger
from mazeapp.engine.grids.directions import NONE
from mazeapp.engine.tracing.script import Event, Script

SPINE, BULGE = range(2)
SCRIPT = Script(
    None,
    """\
lay a path from top to bottom
while two free cells lie beside it:
  reroute it through them""",
    (Event("visit", "lay the first path", 0), Event("visit", "bulge into two free cells", 2)),
)


def dig(digger: Digger) -> None:
    cells, random = digger.cells, digger.random
    # The last column of quads stands for the spine.
    quads = CellMap(cells.rows // 2, (cells.cols - 1) // 2 + 1, random)
    growing = Bag(quads.size, random)
    with cython.nogil:
        spine = 2 * (quads.cols - 1)
        lay_spine(digger, spine)
        for row in range(quads.rows):
            growing.add(quads.visit((row + 1) * quads.cols - 1))
        while not growing.is_empty():
            slot = growing.newest_slot() if random.below(3) else growing.any_slot()
            quad = quads.pick(growing.items[slot], False)
            if quad == NONE:
                growing.remove(slot)
            else:
                enter_quad(digger, quads, growing.items[slot], quads.visit(quad))
                growing.add(quad)
        if cells.rows % 2:
            for col in range(0, spine, 2):
                bulge(digger, (cells.rows - 2) * cells.cols + col, 1, cells.cols)


def ends(digger: Digger) -> tuple[int, int]:
    """The cells at which the path begins and ends."""
    cells = digger.cells
    return cells.cols - 1, cells.size - 1 - (cells.cols % 2 == 0 and cells.rows % 2 == 1)


def lay_spine(digger: Digger, col: int) -> int:
    """Straight down if it has one column to itself, and zigzag if it has two."""
    cols = digger.cells.cols
    for row in range(digger.cells.rows):
        left, right = row * cols + col, (row + 1) * cols - 1
        if row:
            turn = left if row % 2 else right
            digger.carve(turn - cols, turn)
        digger.note(SPINE, digger.carve(right, left))
    return 0


def enter_quad(digger: Digger, quads: CellMap, source: int, quad: int) -> int:
    """Bulge twice, from the side of `source` that faces `quad`."""
    cols = digger.cells.cols
    corner = 2 * (source // quads.cols * cols + source % quads.cols)
    along = 1 if abs(quad - source) == quads.cols else cols
    outwards = cols if along == 1 else 1
    if quad > source:
        corner += outwards
    else:
        outwards = -outwards
    bulge(digger, corner, along, outwards)
    return bulge(digger, corner + outwards, along, outwards)


def bulge(digger: Digger, first: int, along: int, outwards: int) -> int:
    """Reroute the passage from `first` to `first + along` through the two cells beside it."""
    digger.build(first, first + along)
    digger.carve(first, first + outwards)
    digger.carve(first + along, first + along + outwards)
    return digger.note(BULGE, digger.carve(first + outwards, first + along + outwards))

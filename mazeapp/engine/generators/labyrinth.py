"""A labyrinth: one path that winds through every cell.

It begins as a spine down the right-hand side, and bulges out into one 2×2 block of cells after
another. A bulge replaces one passage with three, so the path never forks.
"""

import cython

from mazeapp.engine.containers.bag import Bag
from mazeapp.engine.generators.grid import Grid
from mazeapp.engine.generators.site import Site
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


def dig(site: Site) -> None:
    grid, random = site.grid, site.random
    blocks = Grid(grid.rows // 2, (grid.cols - 1) // 2 + 1, random)  # the last column: the spine
    growing = Bag(blocks.size, random)
    with cython.nogil:
        spine = 2 * (blocks.cols - 1)
        lay_spine(site, spine)
        for row in range(blocks.rows):
            growing.add(blocks.visit((row + 1) * blocks.cols - 1))
        while not growing.is_empty():
            slot = growing.newest_slot() if random.below(3) else growing.any_slot()
            block = blocks.pick(growing.items[slot], False)
            if block == NONE:
                growing.remove(slot)
            else:
                enter_block(site, blocks, growing.items[slot], blocks.visit(block))
                growing.add(block)
        if grid.rows % 2:
            for col in range(0, spine, 2):
                bulge(site, (grid.rows - 2) * grid.cols + col, 1, grid.cols)


def ends(site: Site) -> tuple[int, int]:
    """The cells at which the path begins and ends."""
    grid = site.grid
    return grid.cols - 1, grid.size - 1 - (grid.cols % 2 == 0 and grid.rows % 2 == 1)


def lay_spine(site: Site, col: int) -> int:
    """Straight down if it has one column to itself, and zigzag if it has two."""
    cols = site.grid.cols
    for row in range(site.grid.rows):
        left, right = row * cols + col, (row + 1) * cols - 1
        if row:
            turn = left if row % 2 else right
            site.carve(turn - cols, turn)
        site.note(SPINE, site.carve(right, left))
    return 0


def enter_block(site: Site, blocks: Grid, source: int, block: int) -> int:
    """Bulge twice, from the side of `source` that faces `block`."""
    cols = site.grid.cols
    corner = 2 * (source // blocks.cols * cols + source % blocks.cols)
    along = 1 if abs(block - source) == blocks.cols else cols
    outwards = cols if along == 1 else 1
    if block > source:
        corner += outwards
    else:
        outwards = -outwards
    bulge(site, corner, along, outwards)
    return bulge(site, corner + outwards, along, outwards)


def bulge(site: Site, first: int, along: int, outwards: int) -> int:
    """Reroute the passage from `first` to `first + along` through the two cells beside it."""
    site.build(first, first + along)
    site.carve(first, first + outwards)
    site.carve(first + along, first + along + outwards)
    return site.note(BULGE, site.carve(first + outwards, first + along + outwards))

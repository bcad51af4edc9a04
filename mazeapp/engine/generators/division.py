"""Division: split a chamber with a wall that has one door, then split both halves."""

import cython

from mazeapp.engine.containers.stack import Stack
from mazeapp.engine.generators.site import Site
from mazeapp.engine.tracing.script import STACK, Event, Script

WHOLE, TAKE, BUILD, HALF = range(4)
SCRIPT = Script(
    STACK,
    """\
push the whole, empty chamber
while the stack is not empty:
  pop a chamber; leave it if it is narrow
  build a wall across it, with one door
  push both halves""",
    (
        Event("push", "the corner of one empty chamber", 0),
        Event("pop", "the corner of the next chamber", 2),
        Event("visit", "build the wall", 3),
        Event("push", "the corner of one half", 4),
    ),
)


def dig(site: Site) -> None:
    grid, random = site.grid, site.random
    firsts, lasts = Stack(grid.size), Stack(grid.size)  # each chamber's opposite corners
    with cython.nogil:
        lasts.push(site.carve(0, grid.size - 1))
        site.note(WHOLE, firsts.push(0))
        while not firsts.is_empty():
            first, last = firsts.pop(), lasts.pop()
            site.note(TAKE, first)
            rows = last // grid.cols - first // grid.cols + 1
            cols = last % grid.cols - first % grid.cols + 1
            if rows == 1 or cols == 1:
                continue
            if rows > cols or (rows == cols and random.below(2)):
                length, along, across, depth = cols, 1, grid.cols, rows
            else:
                length, along, across, depth = rows, grid.cols, 1, cols
            beside_wall = first + random.below(depth - 1) * across
            build_wall(site, beside_wall, length, along, across)
            lasts.push(last)
            site.note(HALF, firsts.push(beside_wall + across))
            lasts.push(beside_wall + (length - 1) * along)
            site.note(HALF, firsts.push(first))


def build_wall(site: Site, first: int, length: int, along: int, across: int) -> int:
    """`along` and `across` are the strides from one cell to the next in those directions."""
    door = site.random.below(length)
    for offset in range(length):
        if offset != door:
            site.build(first + offset * along, first + offset * along + across)
            site.note(BUILD, first + offset * along)
    return 0

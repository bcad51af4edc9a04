"""Division: split a chamber with a wall that has one door, then split both halves."""

import cython

from mazeapp.engine.containers.stack import Stack
from mazeapp.engine.generators.digger import Digger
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


def dig(digger: Digger) -> None:
    cells, random = digger.cells, digger.random
    firsts, lasts = Stack(cells.size), Stack(cells.size)  # each chamber's opposite corners
    with cython.nogil:
        lasts.push(digger.carve_any(0, cells.size - 1))
        digger.note(WHOLE, firsts.push(0))
        while not firsts.is_empty():
            first, last = firsts.pop(), lasts.pop()
            digger.note(TAKE, first)
            rows, cols = (last - first) // cells.cols + 1, (last - first) % cells.cols + 1
            if rows == 1 or cols == 1:
                continue
            horizontal = random.below(2) == 1 if rows == cols else rows > cols
            length, depth = min(rows, cols), max(rows, cols)
            across = cells.cols if horizontal else 1  # the stride through the wall
            along = cells.cols + 1 - across
            beside_wall = first + random.below(depth - 1) * across
            digger.build_wall(BUILD, beside_wall, length, across, random.below(length))
            lasts.push(last)
            digger.note(HALF, firsts.push(beside_wall + across))
            lasts.push(beside_wall + (length - 1) * along)
            digger.note(HALF, firsts.push(first))

"""Keep the left hand on the wall. The stack is the walk so far, with its loops cut out."""

import cython
import numpy as np
from numpy.typing import NDArray

from mazeapp.engine.arrays.area import Area
from mazeapp.engine.containers.stack import Stack
from mazeapp.engine.graph.graph import Graph
from mazeapp.engine.graph.layout import Vertices
from mazeapp.engine.grids.directions import NONE
from mazeapp.engine.progress import Progress
from mazeapp.engine.tracing.recorder import Recorder
from mazeapp.engine.tracing.script import STACK, Event, Role, Script

START, SEEK, FOLLOW, RETREAT = range(4)
SCRIPT = Script(
    STACK,
    """\
push the start; walk on to a wall
until at a goal, or round again:
  try left, ahead, right, then back
  if that cell is new to the stack: push
  else: pop down to it""",
    (
        Event("push", "the start", 0, role=Role.ROOT | Role.VISIT),
        Event("push", "looking for a wall", 0, role=Role.CHILD | Role.VISIT),
        Event("push", "left hand on the wall", 3, role=Role.CHILD | Role.VISIT),
        Event("pop", "the wall leads back", 4, backtrack=True),
    ),
)


def search(graph: Graph, log: Recorder, progress: Progress) -> Vertices:
    stack = Stack(graph.size)
    on_stack = np.zeros(graph.size, np.uint8).data
    lacked = lacked_sides(graph).data
    with cython.nogil:
        cell = graph.start
        on_stack[cell] = True
        log.note(START, stack.push(cell))
        while not graph.is_goal(cell) and wall_beside(graph, cell, lacked[cell]) == NONE:
            ahead = first_new(graph, cell, on_stack)
            if ahead == NONE:
                break
            cell = ahead
            on_stack[cell] = True
            log.note(SEEK, stack.push(cell))

        heading = leftmost(graph, cell, wall_beside(graph, cell, lacked[cell]))
        first_cell, first_heading = cell, heading
        while not graph.is_goal(cell) and heading != NONE:
            behind = graph.side_back(cell, heading)
            cell = graph.move(cell, heading)
            if not on_stack[cell]:
                on_stack[cell] = True
                log.note(FOLLOW, stack.push(cell))
            else:
                while stack.peek() != cell:
                    on_stack[stack.peek()] = False
                    log.note(RETREAT, stack.pop())
            heading = leftmost(graph, cell, behind)
            # No two moves lead on to the same move, so a walk that goes round in a circle repeats
            # its very first move before any other.
            if cell == first_cell and heading == first_heading:
                break
        if not graph.is_goal(cell):
            stack.make_empty()
    return stack.contents()


def lacked_sides(graph: Graph) -> NDArray[np.uint8]:
    """For each cell, bit `1 << side` for each side that it lacks, and so has no wall on."""
    lacked = np.zeros(graph.size, np.uint8)
    for level, cells in enumerate([] if graph.on_squares else graph.layout.split(lacked)):
        grid = graph.dungeon.grid_of(level)
        for side in range(grid.sides):
            cells |= ~grid.has_side(*Area(0, 0, *grid.shape).indices(), side) * np.uint8(1 << side)
    return lacked


def first_new(graph: Graph, cell: int, on_stack: memoryview) -> int:
    """The first neighbour that is not on the stack, or NONE. On squares, that is straight on."""
    for way in range(graph.sides):
        neighbour = graph.neighbour(cell, way)
        if neighbour != NONE and not on_stack[neighbour]:
            return neighbour
    return NONE


def wall_beside(graph: Graph, cell: int, lacked: int) -> int:
    """A side on which the cell has a wall, or NONE."""
    for side in range(graph.sides):
        if graph.move(cell, side) == NONE and not lacked >> side & 1:
            return side
    return NONE


def leftmost(graph: Graph, cell: int, behind: int) -> int:
    """The first open side clockwise from `behind` (left, ahead, right, back), or NONE."""
    side = behind
    for _ in range(graph.sides):
        side = side + 1 if side + 1 < graph.sides else 0
        if graph.move(cell, side) != NONE:
            return side
    return NONE

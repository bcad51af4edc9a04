"""Keep the left hand on the wall. The stack is the walk so far, with its loops cut out."""

import cython
import numpy as np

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
    with cython.nogil:
        cell = graph.start
        on_stack[cell] = True
        log.note(START, stack.push(cell))
        while not graph.is_goal(cell) and wall_beside(graph, cell) == NONE:
            cell = graph.neighbour(cell, 0)
            on_stack[cell] = True
            log.note(SEEK, stack.push(cell))

        heading = leftmost(graph, cell, wall_beside(graph, cell))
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


def wall_beside(graph: Graph, cell: int) -> int:
    """A side on which the cell has a wall, or NONE."""
    for side in range(graph.sides):
        if graph.move(cell, side) == NONE:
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

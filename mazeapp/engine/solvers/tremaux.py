"""Trémaux's rule, for a walker with chalk who cannot see what the next cell holds.

The stack is the passages marked once. A passage walked both ways has two marks and is done.
"""

import cython
import numpy as np

from mazeapp.engine.containers.stack import Stack
from mazeapp.engine.graph.graph import Graph
from mazeapp.engine.graph.layout import Vertices
from mazeapp.engine.grids.directions import NONE
from mazeapp.engine.progress import Progress
from mazeapp.engine.tracing.recorder import Recorder
from mazeapp.engine.tracing.script import STACK, Event, Role, Script

START, ADVANCE, BUMP, TURN_BACK, RETREAT = range(5)
SCRIPT = Script(
    STACK,
    """\
push the start
until the top is a goal or none is left:
  if a passage here has no mark:
    mark it, walk it, and push
    if you have been here: go back, pop
  else: go back the way you came, pop""",
    (
        Event("push", "the start", 0, role=Role.ROOT | Role.VISIT),
        Event("push", "a passage with no mark", 3, role=Role.CHILD | Role.VISIT),
        Event("push", "a passage with no mark, to a known place", 3),
        Event("pop", "been here before, so turn back", 4, backtrack=True),
        Event("pop", "every passage here is marked", 5, backtrack=True),
    ),
)
UNSEEN, ON_STACK, DONE = range(3)


def search(graph: Graph, log: Recorder, progress: Progress) -> Vertices:
    stack = Stack(graph.size)
    ways_taken = Stack(graph.size)  # out of each cell of the stack but the top
    statuses = np.zeros(graph.size, np.uint8).data
    with cython.nogil:
        statuses[graph.start] = ON_STACK
        log.note(START, stack.push(graph.start))
        way = 0
        while not stack.is_empty() and not graph.is_goal(stack.peek()):
            cell = stack.peek()
            if way == graph.ways(cell):
                statuses[cell] = DONE
                log.note(RETREAT, stack.pop())
                way = 0 if stack.is_empty() else ways_taken.pop() + 1
                continue
            neighbour = graph.neighbour(cell, way)
            if neighbour != NONE and statuses[neighbour] == UNSEEN:
                statuses[neighbour] = ON_STACK
                ways_taken.push(way)
                log.note(ADVANCE, stack.push(neighbour))
                way = 0
                continue
            # Passages to the cell we came from, and to cells that are done, have marks already.
            came_from = stack.items[stack.size - 2] if stack.size > 1 else NONE
            if neighbour not in (NONE, came_from) and statuses[neighbour] == ON_STACK:
                log.note(BUMP, neighbour)
                log.note(TURN_BACK, neighbour)
            way += 1
    return stack.contents()

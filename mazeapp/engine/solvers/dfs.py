"""Depth-first search. The stack is always the way from the start to where the search stands."""

import cython
import numpy as np

from mazeapp.engine.containers.stack import Stack
from mazeapp.engine.graph.graph import Graph
from mazeapp.engine.graph.layout import Vertices
from mazeapp.engine.grids.directions import NONE
from mazeapp.engine.progress import Progress
from mazeapp.engine.tracing.recorder import Recorder
from mazeapp.engine.tracing.script import STACK, Event, Role, Script

START, ADVANCE, ARRIVE, DEAD_END = range(4)
SCRIPT = Script(
    STACK,
    """\
push the start
until the top is a goal or none is left:
  if the top has an unvisited neighbour:
    push the first one
  else:
    pop""",
    (
        Event("push", "the start", 0, role=Role.ROOT | Role.VISIT),
        Event("push", "first unvisited neighbour", 3, role=Role.CHILD | Role.VISIT),
        Event("push", "the goal, so the stack is the route", 3, role=Role.CHILD | Role.VISIT),
        Event("pop", "dead end", 5, backtrack=True),
    ),
)


def search(graph: Graph, log: Recorder, progress: Progress) -> Vertices:
    stack = Stack(graph.size)
    next_ways = Stack(graph.size)  # where each cell of the stack goes on, so no way is tried twice
    visited = np.zeros(graph.size, np.uint8).data
    with cython.nogil:
        visited[graph.start] = True
        log.note(START, stack.push(graph.start))
        next_ways.push(0)
        while not stack.is_empty() and not graph.is_goal(stack.peek()):
            top = stack.peek()
            for way in range(next_ways.pop(), graph.ways(top)):
                neighbour = graph.neighbour(top, way)
                if neighbour != NONE and not visited[neighbour]:
                    visited[neighbour] = True
                    log.note(ARRIVE if graph.is_goal(neighbour) else ADVANCE, stack.push(neighbour))
                    next_ways.push(way + 1)
                    next_ways.push(0)
                    break
            else:
                log.note(DEAD_END, stack.pop())
    return stack.contents()

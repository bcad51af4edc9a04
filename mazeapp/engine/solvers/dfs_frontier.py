"""The other textbook depth-first search: pop a cell, and push all its neighbours."""

import cython
import numpy as np

from mazeapp.engine.containers.stack import Stack
from mazeapp.engine.graph.graph import Graph
from mazeapp.engine.graph.layout import Vertices
from mazeapp.engine.grids.directions import NONE
from mazeapp.engine.progress import Progress
from mazeapp.engine.solvers.search_tree import SearchTree
from mazeapp.engine.tracing.recorder import Recorder
from mazeapp.engine.tracing.script import STACK, Event, Role, Script

START, DISCOVER, VISIT, SKIP, ARRIVE = range(5)
SCRIPT = Script(
    STACK,
    """\
push the start
while the stack is not empty:
  pop a cell and visit it
  if it was visited before: skip it
  if it is a goal: stop
  push its unvisited neighbours""",
    (
        Event("push", "the start", 0, role=Role.ROOT),
        Event("push", "unvisited neighbour", 5, role=Role.CHILD),
        Event("pop", "visit it", 2, role=Role.VISIT),
        Event("pop", "visited since it was pushed", 3),
        Event("pop", "the goal", 4, role=Role.VISIT | Role.LAST),
    ),
)


def search(graph: Graph, log: Recorder, progress: Progress) -> Vertices:
    stack = Stack(graph.most_edges() + 1)
    pushed_from = SearchTree(graph.size)
    visited = np.zeros(graph.size, np.uint8).data
    found = NONE
    with cython.nogil:
        log.note(START, stack.push(pushed_from.attach(graph.start, NONE)))
        while not stack.is_empty():
            cell = stack.pop()
            if visited[cell]:
                log.note(SKIP, cell)
                continue
            visited[cell] = True
            if graph.is_goal(cell):
                log.note(ARRIVE, cell)
                found = cell
                break
            log.note(VISIT, cell)
            for way in range(graph.ways(cell)):
                neighbour = graph.neighbour(cell, way)
                if neighbour != NONE and not visited[neighbour]:
                    log.note(DISCOVER, stack.push(pushed_from.attach(neighbour, cell)))
    return pushed_from.route_to(found)

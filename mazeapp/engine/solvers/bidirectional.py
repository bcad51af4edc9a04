"""Breadth-first search from the start and from the goals at once.

Both searches share one queue, so they take turns a whole ring at a time. That is what makes the
first meeting a shortest route; taking turns a cell at a time would not.
"""

import cython
import numpy as np

from mazeapp.engine.containers.queue import Queue
from mazeapp.engine.graph.graph import Graph
from mazeapp.engine.graph.layout import Vertices
from mazeapp.engine.grids.directions import NONE
from mazeapp.engine.progress import Progress
from mazeapp.engine.solvers.search_tree import SearchTree
from mazeapp.engine.tracing.recorder import Recorder
from mazeapp.engine.tracing.script import QUEUE, Event, Role, Script

START, TARGET, FORWARD, BACKWARD, VISIT, MEET = range(6)
SCRIPT = Script(
    QUEUE,
    """\
enqueue the start, then the goals
while the queue is not empty:
  dequeue a cell
  if it touches the other side: stop
  enqueue its unseen neighbours""",
    (
        Event("push", "the start", 0, role=Role.ROOT),
        Event("push", "a goal", 0, role=Role.ROOT | Role.FROM_GOAL),
        Event("push", "reached from the start’s side", 4, role=Role.CHILD),
        Event("push", "reached from the goal’s side", 4, role=Role.CHILD | Role.FROM_GOAL),
        Event("pop", "it has waited longest", 2, role=Role.VISIT),
        Event("pop", "the two sides meet", 3, role=Role.VISIT | Role.LAST),
    ),
)


def search(graph: Graph, log: Recorder, progress: Progress) -> Vertices:
    backward = graph.reversed(progress)
    queue = Queue(graph.size)
    seen = SearchTree(graph.size)
    sides = np.zeros(graph.size, np.uint8).data
    sides[graph.start] = FORWARD
    log.note(START, queue.enqueue(seen.attach(graph.start, NONE)))
    if graph.is_goal(graph.start):
        return seen.route_to(graph.start)
    for goal in graph.goals:
        sides[goal] = BACKWARD
        log.note(TARGET, queue.enqueue(seen.attach(goal, NONE)))

    cell = met = NONE
    with cython.nogil:
        while not queue.is_empty():
            cell = queue.dequeue()
            if sides[cell] == FORWARD:
                met = expand(graph, cell, queue, seen, sides, log)
            else:
                met = expand(backward, cell, queue, seen, sides, log)
            if met != NONE:
                break
    if met == NONE:
        return seen.route_to(NONE)
    near, far = (cell, met) if sides[cell] == FORWARD else (met, cell)
    return np.concatenate((seen.route_to(near), seen.route_to(far)[::-1]))


def expand(
    graph: Graph, cell: int, queue: Queue, seen: SearchTree, sides: memoryview, log: Recorder
) -> int:
    """Return a neighbour that the other side holds, or else enqueue the unseen ones."""
    for way in range(graph.ways(cell)):
        neighbour = graph.neighbour(cell, way)
        if neighbour != NONE and seen.has(neighbour) and sides[neighbour] != sides[cell]:
            log.note(MEET, cell)
            return neighbour
    log.note(VISIT, cell)
    for way in range(graph.ways(cell)):
        neighbour = graph.neighbour(cell, way)
        if neighbour != NONE and not seen.has(neighbour):
            sides[neighbour] = sides[cell]
            log.note(sides[cell], queue.enqueue(seen.attach(neighbour, cell)))
    return NONE

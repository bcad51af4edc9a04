"""Breadth-first search: cells leave the queue in order of distance, so the route is shortest."""

import cython

from mazeapp.engine.containers.queue import Queue
from mazeapp.engine.graph.graph import Graph
from mazeapp.engine.graph.layout import Vertices
from mazeapp.engine.grids.directions import NONE
from mazeapp.engine.progress import Progress
from mazeapp.engine.solvers.search_tree import SearchTree
from mazeapp.engine.tracing.recorder import Recorder
from mazeapp.engine.tracing.script import QUEUE, Event, Role, Script

START, DISCOVER, VISIT, ARRIVE = range(4)
SCRIPT = Script(
    QUEUE,
    """\
enqueue the start
while the queue is not empty:
  dequeue a cell
  if it is a goal: stop
  enqueue its unseen neighbours""",
    (
        Event("push", "the start", 0, role=Role.ROOT),
        Event("push", "unseen neighbour", 4, role=Role.CHILD),
        Event("pop", "it has waited longest", 2, role=Role.VISIT),
        Event("pop", "the goal", 3, role=Role.VISIT | Role.LAST),
    ),
)


def search(graph: Graph, log: Recorder, progress: Progress) -> Vertices:
    queue = Queue(graph.size)
    seen = SearchTree(graph.size)
    found = NONE
    with cython.nogil:
        log.note(START, queue.enqueue(seen.attach(graph.start, NONE)))
        while not queue.is_empty():
            cell = queue.dequeue()
            if graph.is_goal(cell):
                log.note(ARRIVE, cell)
                found = cell
                break
            log.note(VISIT, cell)
            for way in range(graph.ways(cell)):
                neighbour = graph.neighbour(cell, way)
                if neighbour != NONE and not seen.has(neighbour):
                    log.note(DISCOVER, queue.enqueue(seen.attach(neighbour, cell)))
    return seen.route_to(found)

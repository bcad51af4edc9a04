"""A*: best first by moves made plus moves estimated, which finds a shortest route."""

import cython
import numpy as np

from mazeapp.engine.containers.heap import Heap
from mazeapp.engine.graph.graph import Graph
from mazeapp.engine.graph.layout import Vertices
from mazeapp.engine.grids.directions import NONE
from mazeapp.engine.progress import Progress
from mazeapp.engine.solvers.estimate import Estimate
from mazeapp.engine.solvers.search_tree import SearchTree
from mazeapp.engine.tracing.recorder import Recorder
from mazeapp.engine.tracing.script import PRIORITY_QUEUE, Event, Script

START, DISCOVER, IMPROVE, VISIT, SKIP, ARRIVE = range(6)
SCRIPT = Script(
    PRIORITY_QUEUE,
    """\
insert the start
while the queue is not empty:
  extract the cell of least cost
  if a cheaper entry came first: skip it
  if it is a goal: stop
  for each new or now nearer neighbour:
    insert it at moves made + estimate""",
    (
        Event("push", "the start", 0),
        Event("push", "unseen neighbour", 6),
        Event("push", "a shorter way to it", 6),
        Event("pop", "the least cost", 2),
        Event("pop", "a cheaper entry came first", 3),
        Event("pop", "the goal", 4),
    ),
)


def search(graph: Graph, log: Recorder, progress: Progress) -> Vertices:
    estimate = Estimate(graph, progress)
    heap = Heap()
    seen = SearchTree(graph.size)
    moves = np.zeros(graph.size, np.int32).data
    found = NONE
    with cython.nogil:
        cost = estimate.moves_from(graph.start)
        log.note_cost(START, heap.push(seen.attach(graph.start, NONE), cost), cost)
        while not heap.is_empty():
            cost = heap.least_cost()
            cell = heap.pop()
            if cost > moves[cell] + estimate.moves_from(cell):
                log.note_cost(SKIP, cell, cost)
                continue
            if graph.is_goal(cell):
                log.note_cost(ARRIVE, cell, cost)
                found = cell
                break
            log.note_cost(VISIT, cell, cost)
            for way in range(graph.ways(cell)):
                neighbour = graph.neighbour(cell, way)
                if neighbour == NONE:
                    continue
                event = IMPROVE if seen.has(neighbour) else DISCOVER
                if event == DISCOVER or moves[cell] + 1 < moves[neighbour]:
                    moves[neighbour] = moves[cell] + 1
                    cost = moves[neighbour] + estimate.moves_from(neighbour)
                    log.note_cost(event, heap.push(seen.attach(neighbour, cell), cost), cost)
    return seen.route_to(found)

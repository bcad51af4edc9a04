"""Greedy best-first search: always go on from the cell that looks nearest to a goal."""

import cython

from mazeapp.engine.containers.heap import Heap
from mazeapp.engine.graph.graph import Graph
from mazeapp.engine.graph.layout import Vertices
from mazeapp.engine.grids.directions import NONE
from mazeapp.engine.progress import Progress
from mazeapp.engine.solvers.choices import USUAL, Choices
from mazeapp.engine.solvers.estimate import Estimate
from mazeapp.engine.solvers.search_tree import SearchTree
from mazeapp.engine.tracing.recorder import Recorder
from mazeapp.engine.tracing.script import PRIORITY_QUEUE, Event, Role, Script

START, DISCOVER, VISIT, ARRIVE = range(4)
SCRIPT = Script(
    PRIORITY_QUEUE,
    """\
insert the start
while the queue is not empty:
  extract the cell that looks nearest
  if it is a goal: stop
  insert its unseen neighbours""",
    (
        Event("push", "the start", 0, role=Role.ROOT),
        Event("push", "unseen neighbour", 4, role=Role.CHILD),
        Event("pop", "it looks nearest to the goal", 2, role=Role.VISIT),
        Event("pop", "the goal", 3, role=Role.VISIT | Role.LAST),
    ),
)


def search(graph: Graph, log: Recorder, progress: Progress, choices: Choices = USUAL) -> Vertices:
    estimate = Estimate(graph, choices, progress)
    heap = Heap()
    seen = SearchTree(graph.size)
    found = NONE
    with cython.nogil:
        cost = estimate.at(graph.start)
        log.note_cost(START, heap.push(seen.attach(graph.start, NONE), cost), cost)
        while not heap.is_empty():
            cost = heap.least_cost()
            cell = heap.pop()
            if graph.is_goal(cell):
                log.note_cost(ARRIVE, cell, cost)
                found = cell
                break
            log.note_cost(VISIT, cell, cost)
            for way in range(graph.ways(cell)):
                neighbour = graph.neighbour(cell, way)
                if neighbour != NONE and not seen.has(neighbour):
                    cost = estimate.at(neighbour)
                    log.note_cost(DISCOVER, heap.push(seen.attach(neighbour, cell), cost), cost)
    return seen.route_to(found)

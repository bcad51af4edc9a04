# cython: boundscheck=False
"""A*: best first by the cost so far plus an estimate of the rest.

It expands no cell twice. If the estimate is never too high, the route is a cheapest one.
"""

import cython
import numpy as np

from mazeapp.engine.containers.heap import Heap
from mazeapp.engine.graph.graph import Graph
from mazeapp.engine.graph.layout import Vertices
from mazeapp.engine.grids.directions import NONE
from mazeapp.engine.model.costs import MOST_COST
from mazeapp.engine.progress import Progress
from mazeapp.engine.solvers.choices import USUAL, Choices
from mazeapp.engine.solvers.estimate import Estimate
from mazeapp.engine.solvers.search_tree import SearchTree
from mazeapp.engine.tracing.recorder import Recorder
from mazeapp.engine.tracing.script import PRIORITY_QUEUE, Event, Role, Script

START, DISCOVER, IMPROVE, VISIT, SKIP, ARRIVE = range(6)
SCRIPT = Script(
    PRIORITY_QUEUE,
    """\
insert the start
while the queue is not empty:
  extract the cell of least cost
  if a cheaper entry came first: skip it
  if it is a goal: stop
  for each new or now cheaper neighbour:
    insert it at cost so far + estimate""",
    (
        Event("push", "the start", 0, role=Role.ROOT),
        Event("push", "unseen neighbour", 6, role=Role.CHILD),
        Event("push", "a shorter way to it", 6, role=Role.CHILD),
        Event("pop", "the least cost", 2, role=Role.VISIT),
        Event("pop", "a cheaper entry came first", 3),
        Event("pop", "the goal", 4, role=Role.VISIT | Role.LAST),
    ),
)
DONE = -1  # as what was spent on a cell once it is expanded, since no way can then undercut it


class Spending:
    """The cost of the cheapest way to each cell so far, or 0 if there is none yet.

    Whole numbers take half the memory.
    """

    def __init__(self, graph: Graph) -> None:
        self.is_whole = not graph.diagonal and graph.size < 2**31 // MOST_COST
        self.whole = np.zeros(graph.size if self.is_whole else 1, np.int32).data
        self.real = np.zeros(1 if self.is_whole else graph.size, np.float64).data

    def on(self, cell: int) -> float:
        return self.whole[cell] if self.is_whole else self.real[cell]

    def put(self, cell: int, cost: float) -> None:
        if self.is_whole:
            self.whole[cell] = int(cost)
        else:
            self.real[cell] = cost  # type: ignore[call-overload]


def search(graph: Graph, log: Recorder, progress: Progress, choices: Choices = USUAL) -> Vertices:
    estimate = Estimate(graph, choices, progress)
    heap = Heap()
    seen = SearchTree(graph.size)
    spent = Spending(graph)
    uneven = not graph.even
    found = NONE
    with cython.nogil:
        cost = estimate.at(graph.start)
        log.note_cost(START, heap.push(seen.attach(graph.start, NONE), cost), cost)
        while not heap.is_empty():
            cost = heap.least_cost()
            cell = heap.pop()
            so_far = spent.on(cell)
            if so_far == DONE:
                log.note_cost(SKIP, cell, cost)
                continue
            if graph.is_goal(cell):
                log.note_cost(ARRIVE, cell, cost)
                found = cell
                break
            log.note_cost(VISIT, cell, cost)
            spent.put(cell, DONE)
            for way in range(graph.ways(cell)):
                neighbour = graph.neighbour(cell, way)
                if neighbour == NONE:
                    continue
                known = spent.on(neighbour)
                by_this_way = so_far + (graph.move_cost(way, neighbour) if uneven else 1)
                if not known or by_this_way < known:
                    event = IMPROVE if known else DISCOVER
                    spent.put(neighbour, by_this_way)
                    cost = by_this_way + estimate.at(neighbour)
                    log.note_cost(event, heap.push(seen.attach(neighbour, cell), cost), cost)
    return seen.route_to(found)

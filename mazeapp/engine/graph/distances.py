"""How far away each cell is, in moves or in cost."""

import cython
import numpy as np
from numpy.typing import NDArray

from mazeapp.engine.containers.heap import Heap
from mazeapp.engine.containers.queue import Queue
from mazeapp.engine.graph.graph import Graph
from mazeapp.engine.graph.layout import Vertices
from mazeapp.engine.grids.directions import NONE
from mazeapp.engine.progress import Progress


def distances(graph: Graph, sources: Vertices, progress: Progress) -> NDArray[np.int32]:
    """For each vertex, the moves from the nearest source, or NONE if there is no way there."""
    moves = np.full(graph.size, NONE, np.int32).data
    queue = Queue(graph.size)
    for source in sources:
        moves[queue.enqueue(source)] = 0
    with cython.nogil:
        while not queue.is_empty():
            cell = queue.dequeue()
            progress.tick(1)
            for way in range(graph.ways(cell)):
                neighbour = graph.neighbour(cell, way)
                if neighbour != NONE and moves[neighbour] == NONE:
                    moves[queue.enqueue(neighbour)] = moves[cell] + 1
    return np.asarray(moves)


def least_costs(graph: Graph, sources: Vertices, progress: Progress) -> NDArray[np.float64]:
    """As `distances`, but the cost of the cheapest way."""
    costs = np.full(graph.size, NONE, np.float64).data
    heap = Heap()
    for source in sources:
        costs[heap.push(source, 0)] = 0
    with cython.nogil:
        while not heap.is_empty():
            spent = heap.least_cost()
            cell = heap.pop()
            progress.tick(1)
            for way in range(graph.ways(cell) if spent == costs[cell] else 0):
                neighbour = graph.neighbour(cell, way)
                if neighbour != NONE:
                    cost = spent + graph.move_cost(way, neighbour)
                    if costs[neighbour] == NONE or cost < costs[neighbour]:
                        costs[heap.push(neighbour, cost)] = cost  # type: ignore[call-overload]
    return np.asarray(costs)

"""The cheapest walks that pass no *waypoint*: no key and no locked door."""

import cython
import numpy as np
from numpy.typing import NDArray

from mazeapp.engine.containers.heap import Heap
from mazeapp.engine.containers.stack import Stack
from mazeapp.engine.graph.graph import Graph
from mazeapp.engine.graph.layout import Vertices
from mazeapp.engine.grids.directions import NONE
from mazeapp.engine.progress import Progress

INFINITE = float("inf")


class Legs:
    """Dijkstra's algorithm, many times over. Each walk clears only what the last one touched."""

    def __init__(self, graph: Graph, waypoints: Vertices, progress: Progress) -> None:
        self.graph, self.progress = graph, progress
        stops = np.zeros(graph.size, np.uint8)
        stops[waypoints] = True
        self.stops = stops.data
        self.spent = np.full(graph.size, INFINITE).data
        self.parents = np.empty(graph.size, np.int32).data
        self.touched = Stack(graph.size)
        self.goal = NONE  # the nearest that the last walk came to, besides any on a waypoint

    def walk(self, sources: dict[int, float]) -> NDArray[np.float64]:
        """From these cells, at these costs. Return each vertex's cost, good till the next walk."""
        graph, heap, self.goal = self.graph, Heap(), NONE
        while not self.touched.is_empty():
            self.spent[self.touched.pop()] = INFINITE  # type: ignore[call-overload]
        for source, spent in sources.items():
            self.reach(heap.push(source, spent), NONE, spent)
        with cython.nogil:
            while not heap.is_empty():
                spent = heap.least_cost()
                cell = heap.pop()
                self.progress.tick(0)
                if self.goal == NONE and graph.is_goal(cell) and not self.stops[cell]:
                    self.goal = cell
                if spent != self.spent[cell] and not self.stops[cell]:  # a source is never stale
                    continue
                for way in range(graph.ways(cell)):
                    onward = graph.neighbour(cell, way)
                    cost = INFINITE if onward == NONE else spent + graph.move_cost(way, onward)
                    if onward != NONE and cost < self.spent[onward]:
                        self.reach(onward, cell, cost)
                        if not self.stops[onward]:
                            heap.push(onward, cost)
        return np.asarray(self.spent)

    def reach(self, cell: int, parent: int, cost: float) -> int:
        if self.spent[cell] == INFINITE:
            self.touched.push(cell)
        self.spent[cell] = cost  # type: ignore[call-overload]
        self.parents[cell] = parent
        return 0

    def between(self, source: int, target: int) -> Vertices:
        """The cells after `source`, up to `target`."""
        self.walk({source: 0})
        cells = Stack(self.graph.size)
        while target != source:
            target = self.parents[cells.push(target)]
        return cells.contents()[::-1]

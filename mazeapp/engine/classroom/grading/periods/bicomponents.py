"""Splits a graph into *bicomponents*: parts that the loss of no one node would disconnect.

This is Hopcroft and Tarjan's depth-first search.
"""

import cython
import numpy as np

from mazeapp.engine.graph.layout import Vertices
from mazeapp.engine.grids.directions import NONE
from mazeapp.engine.progress import Progress


class Bicomponents:
    """The neighbours of node n are `targets[firsts[n]:firsts[n + 1]]`. Only `free` nodes count.

    A bicomponent is known by its *head*: the first node found in it after the one it is entered by.
    """

    def __init__(self, firsts: Vertices, targets: Vertices, progress: Progress) -> None:
        size = len(firsts) - 1
        self.firsts = firsts.data
        self.targets = targets.data
        self.progress = progress
        self.free = np.ones(size, np.uint8).data
        self.found = 0
        self.order = np.zeros(size, np.int32).data
        self.rank = np.full(size, NONE, np.int32).data  # the place in `order`
        self.low = np.zeros(size, np.int32).data
        self.parent = np.zeros(size, np.int32).data
        self.next_arc = np.zeros(size, np.int32).data
        self.head = np.zeros(size, np.int32).data
        self.on_chain = np.zeros(size, np.uint8).data  # by head
        self.colour = np.zeros(size, np.uint8).data

    def arrays(self) -> tuple[np.ndarray, ...]:
        """Copies of `order`, `parent`, `head`, `on_chain` and `colour`."""
        return (
            np.array(self.order)[: self.found],
            np.array(self.parent),
            np.array(self.head),
            np.array(self.on_chain, bool),
            np.array(self.colour),
        )

    def split(self, source: int, target: int) -> int:
        with cython.nogil:
            count = self.count_between(source, target)
        return count  # noqa: RET504

    def count_between(self, source: int, target: int) -> int:
        """How many nodes, bar the source, lie on some simple path from it to the target."""
        self.explore(source)
        if self.rank[target] == NONE:
            return 0
        self.head[source] = source
        for index in range(1, self.found):
            node = self.order[index]
            parent = self.parent[node]
            self.head[node] = node if self.low[node] >= self.rank[parent] else self.head[parent]
        while target != source:
            self.on_chain[self.head[target]] = True
            target = self.parent[target]
        count = 0
        for index in range(1, self.found):
            count += self.on_chain[self.head[self.order[index]]]
        return count

    def explore(self, source: int) -> int:
        for index in range(self.found):
            self.rank[self.order[index]] = NONE
        self.found = 0
        node = self.enter(source, NONE)
        while node != NONE:
            arc = self.next_arc[node]
            if arc == self.firsts[node + 1]:
                parent = self.parent[node]
                if parent != NONE:
                    self.low[parent] = min(self.low[parent], self.low[node])
                node = parent
                continue
            self.next_arc[node] += 1
            other = self.targets[arc]
            if self.rank[other] != NONE:
                self.low[node] = min(self.low[node], self.rank[other])
            elif self.free[other]:
                node = self.enter(other, node)
        return 0

    def enter(self, node: int, parent: int) -> int:
        self.progress.tick(1)
        self.order[self.found] = node
        self.rank[node] = self.low[node] = self.found
        self.found += 1
        self.parent[node] = parent
        self.next_arc[node] = self.firsts[node]
        self.on_chain[node] = False
        self.colour[node] = 0 if parent == NONE else 1 - self.colour[parent]
        return node

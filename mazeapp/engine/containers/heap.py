# cython: boundscheck=False
"""The priority queue that Dijkstra's algorithm, A* and greedy search run on."""

import numpy as np

from mazeapp.engine.limits import FINENESS

LAST_TICKET = 0x7FFFFFFF
ITEM = 0xFFFFFFFF
GRAIN = 1 / FINENESS


class Heap:
    """A binary min-heap. Of equal costs the newest comes out first, so that A* dives on ties."""

    def __init__(self) -> None:
        self.keys = np.empty(64, np.int64).data  # costs, in multiples of 1 / FINENESS
        # A tag's high half is a ticket, which counts down at each push. Its low half is the item.
        self.tags = np.empty(64, np.int64).data
        self.size = 0
        self.ticket = LAST_TICKET

    def push(self, item: int, cost: float) -> int:
        if self.size == len(self.tags):
            self.grow()
        key, hole = int(cost * FINENESS), self.size
        self.size += 1
        while hole and self.keys[(hole - 1) // 2] >= key:
            hole = self.fill(hole, (hole - 1) // 2)
        self.keys[hole] = key
        self.tags[hole] = self.ticket << 32 | item
        self.ticket -= 1
        return item

    def pop(self) -> int:
        if self.is_empty():
            raise IndexError("the heap is empty")
        item = self.tags[0] & ITEM
        self.size = last = self.size - 1
        hole = 0
        while 2 * hole + 1 < last:
            child = 2 * hole + 1
            if self.precedes(child + 1, child):  # at worst the last entry, which ends the loop
                child += 1
            if not self.precedes(child, last):
                break
            hole = self.fill(hole, child)
        self.fill(hole, last)
        return item

    def least_cost(self) -> float:
        if self.is_empty():
            raise IndexError("the heap is empty")
        return self.keys[0] * GRAIN

    def is_empty(self) -> bool:
        return self.size == 0

    def precedes(self, one: int, other: int) -> bool:
        return self.keys[one] < self.keys[other] + (self.tags[one] < self.tags[other])

    def fill(self, hole: int, source: int) -> int:
        """Move an entry into the hole. Return the hole that this leaves."""
        self.keys[hole] = self.keys[source]
        self.tags[hole] = self.tags[source]
        return source

    def grow(self) -> int:
        self.keys = np.resize(np.asarray(self.keys), 2 * self.size).data
        self.tags = np.resize(np.asarray(self.tags), 2 * self.size).data
        return 0

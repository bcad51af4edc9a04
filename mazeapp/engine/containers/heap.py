# cython: boundscheck=False
"""The priority queue that A* and greedy search run on."""

import numpy as np

LAST_TICKET = 0x7FFFFFFF


class Heap:
    """A binary min-heap. Of equal costs the newest comes out first, so that A* dives on ties."""

    def __init__(self) -> None:
        # A key's high half is the cost. Its low half is a ticket, which counts down at each push.
        self.keys = np.empty(64, np.int64).data
        self.items = np.empty(64, np.int32).data
        self.size = 0
        self.ticket = LAST_TICKET

    def push(self, item: int, cost: int) -> int:
        if self.size == len(self.items):
            self.grow()
        key = cost << 32 | self.ticket
        self.ticket -= 1
        hole = self.size
        self.size += 1
        while hole and self.keys[(hole - 1) // 2] > key:
            hole = self.fill(hole, (hole - 1) // 2)
        self.keys[hole] = key
        self.items[hole] = item
        return item

    def pop(self) -> int:
        if self.is_empty():
            raise IndexError("the heap is empty")
        item = self.items[0]
        self.size -= 1
        hole = 0
        while 2 * hole + 1 < self.size:
            child = 2 * hole + 1
            if child + 1 < self.size and self.keys[child + 1] < self.keys[child]:
                child += 1
            if self.keys[child] > self.keys[self.size]:
                break
            hole = self.fill(hole, child)
        self.fill(hole, self.size)
        return item

    def least_cost(self) -> int:
        if self.is_empty():
            raise IndexError("the heap is empty")
        return self.keys[0] >> 32

    def is_empty(self) -> bool:
        return self.size == 0

    def fill(self, hole: int, source: int) -> int:
        """Move an entry into the hole. Return the hole that this leaves."""
        self.keys[hole] = self.keys[source]
        self.items[hole] = self.items[source]
        return source

    def grow(self) -> int:
        self.keys = np.resize(np.asarray(self.keys), 2 * self.size).data
        self.items = np.resize(np.asarray(self.items), 2 * self.size).data
        return 0

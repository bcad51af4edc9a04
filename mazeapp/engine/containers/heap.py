# cython: boundscheck=False
"""The priority queue that Dijkstra's algorithm, A* and greedy search run on."""

import numpy as np

LAST_TICKET = 0x7FFFFFFF
ITEM = 0xFFFFFFFF


class Heap:
    """A binary min-heap. Of equal costs the newest comes out first, so that A* dives on ties."""

    def __init__(self) -> None:
        self.costs = np.empty(64, np.float64).data
        # A tag's high half is a ticket, which counts down at each push. Its low half is the item.
        self.tags = np.empty(64, np.int64).data
        self.size = 0
        self.ticket = LAST_TICKET

    def push(self, item: int, cost: float) -> int:
        if self.size == len(self.tags):
            self.grow()
        hole = self.size
        self.size += 1
        while hole and self.costs[(hole - 1) // 2] >= cost:
            hole = self.fill(hole, (hole - 1) // 2)
        self.costs[hole] = cost  # type: ignore[call-overload]
        self.tags[hole] = self.ticket << 32 | item
        self.ticket -= 1
        return item

    def pop(self) -> int:
        if self.is_empty():
            raise IndexError("the heap is empty")
        item = self.tags[0] & ITEM
        self.size -= 1
        hole = 0
        while 2 * hole + 1 < self.size:
            child = 2 * hole + 1
            child += self.precedes(child + 1, child)  # at worst the last entry, which stops it
            if not self.precedes(child, self.size):
                break
            hole = self.fill(hole, child)
        self.fill(hole, self.size)
        return item

    def least_cost(self) -> float:
        if self.is_empty():
            raise IndexError("the heap is empty")
        return self.costs[0]

    def is_empty(self) -> bool:
        return self.size == 0

    def precedes(self, one: int, other: int) -> bool:
        """Written without a branch, which the processor would guess wrongly half of the time."""
        tied = (self.costs[one] <= self.costs[other]) & (self.tags[one] < self.tags[other])
        return (self.costs[one] < self.costs[other]) | tied

    def fill(self, hole: int, source: int) -> int:
        """Move an entry into the hole. Return the hole that this leaves."""
        self.costs[hole] = self.costs[source]
        self.tags[hole] = self.tags[source]
        return source

    def grow(self) -> int:
        self.costs = np.resize(np.asarray(self.costs), 2 * self.size).data
        self.tags = np.resize(np.asarray(self.tags), 2 * self.size).data
        return 0

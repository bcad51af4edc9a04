# cython: boundscheck=False
"""Union-find, for Kruskal's and Eller's algorithms, validation and repair."""

import numpy as np

CLIMB = 3  # generations; after so many, nearly every member has come to its set's name


class DisjointSets:
    """Sets of the numbers below `size`. Each set goes by its smallest member."""

    def __init__(self, size: int) -> None:
        self.parents = np.arange(size, dtype=np.int32).data

    def find(self, member: int) -> int:
        while self.parents[member] != member:
            self.parents[member] = self.parents[self.parents[member]]  # halve the path
            member = self.parents[member]
        return member

    def join(self, first: int, second: int) -> bool:
        """Join two members' sets. False if they were one already."""
        first = self.find(first)
        second = self.find(second)
        self.parents[max(first, second)] = min(first, second)
        return first != second

    def find_nearly(self, members: memoryview, ancestors: memoryview, count: int) -> None:
        """For each of so many members, give another of its set from which `find` is quick.

        `find` waits for memory at every step. These all climb together, so their waits overlap.
        """
        for index in range(count):
            ancestors[index] = self.parents[members[index]]
        for _ in range(CLIMB):
            for index in range(count):
                ancestors[index] = self.parents[ancestors[index]]
        for index in range(count):
            self.parents[members[index]] = ancestors[index]

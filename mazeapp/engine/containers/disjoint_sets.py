# cython: boundscheck=False
"""Union-find, for Kruskal's and Eller's algorithms, validation and repair."""

import numpy as np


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

# cython: boundscheck=False
"""Remembers where a search came to each cell from, so that no path is ever copied."""

import cython
import numpy as np

from mazeapp.engine.containers.stack import Stack
from mazeapp.engine.graph.layout import Vertices
from mazeapp.engine.grids.directions import NONE


class SearchTree:
    def __init__(self, size: int) -> None:
        # Each entry is the parent plus 2. So 0 means "not in the tree", and the pages of the
        # array that a search never reaches cost no memory.
        self.parents = np.zeros(size, np.int32).data

    def has(self, vertex: int) -> bool:
        return self.parents[vertex] != 0

    def attach(self, vertex: int, parent: int) -> int:
        """A root's parent is NONE."""
        self.parents[vertex] = parent + 2
        return vertex

    def route_to(self, vertex: int) -> Vertices:
        """From the root to `vertex`; empty for NONE."""
        route = Stack(len(self.parents))
        with cython.nogil:
            while vertex != NONE:
                route.push(vertex)
                vertex = self.parents[vertex] - 2
        return route.contents()[::-1]

# cython: boundscheck=False
"""Splits the open cells into regions that are connected on foot; links do not count.

On squares it joins *segments*, the unbroken parts of a row, rather than cells. Its inner loops
avoid branches, which a maze makes impossible to predict. On other grids each cell is a segment.
"""

import cython
import numpy as np
from numpy.typing import NDArray

from mazeapp.engine.arrays.chunks import chunks
from mazeapp.engine.containers.disjoint_sets import DisjointSets
from mazeapp.engine.graph.exits import OPEN
from mazeapp.engine.graph.graph import Graph
from mazeapp.engine.graph.layout import Scalar, Vertices
from mazeapp.engine.grids.directions import LEFT, RIGHT, UP
from mazeapp.engine.progress import Progress


class Regions:
    """Regions are numbered in the reading order of their first cells."""

    def __init__(self, graph: Graph, progress: Progress) -> None:
        self.graph = graph
        segments, self.open_cells = count_segments(self.graph.exits)
        # One to spare: a cell writes the next segment's entry before it knows if it starts one.
        self.segment_starts = np.empty(segments + 1, np.int32).data
        self.segments = 0
        sets = DisjointSets(segments)
        progress.begin(graph.size)
        if graph.on_squares:
            for offset, shape in zip(graph.layout.offsets, graph.layout.shapes, strict=False):
                self.join_segments(offset, shape[0], shape[1], sets, progress)
        else:
            self.join_cells(sets, progress)
        self.segment_starts[segments] = graph.size
        self.number_regions(sets)
        self.measure_regions()

    def join_segments(
        self, offset: int, rows: int, cols: int, sets: DisjointSets, progress: Progress
    ) -> int:
        exits, segment_starts = self.graph.exits, self.segment_starts
        segment_at = np.empty((2, cols), np.int32).data  # for this row and the one above, in turn
        bridges = np.empty(cols + 1, np.int32).data
        segments = self.segments
        with cython.nogil:
            for row in range(rows):
                first, side = offset + row * cols, row & 1
                above = first - cols if row else first
                count = before = 0
                for col in range(cols):
                    here = exits[first + col]
                    segment_starts[segments] = first + col
                    segments += starts_segment(here)
                    segment_at[side, col] = segments - 1
                    bridges[count] = col
                    # In an open 2×2 square, the cell to the left has joined these two already.
                    joined = before >> UP & (here & exits[above + col]) >> LEFT
                    count += here >> UP & ~joined & 1
                    before = here
                for bridge in range(count):
                    col = bridges[bridge]
                    sets.join(segment_at[side, col], segment_at[1 - side, col])
                progress.tick(cols)
        self.segments = segments
        return 0

    def join_cells(self, sets: DisjointSets, progress: Progress) -> int:
        graph = self.graph
        segment_of = np.empty(graph.size, np.int32).data
        with cython.nogil:
            for cell in range(graph.size):
                progress.tick(1)
                if not graph.exits[cell] & OPEN:
                    continue
                self.segment_starts[self.segments] = cell
                segment_of[cell] = self.segments
                self.segments += 1
                for side in range(graph.sides):
                    neighbour = graph.move(cell, side)
                    if 0 <= neighbour < cell:
                        sets.join(segment_of[cell], segment_of[neighbour])
        return 0

    def number_regions(self, sets: DisjointSets) -> int:
        # A segment's parent comes before it, and so is labelled first.
        labels = self.labels = sets.parents
        firsts = np.empty(self.segments, np.int32).data
        count = 0
        with cython.nogil:
            for segment in range(self.segments):
                if labels[segment] == segment:
                    firsts[count] = self.segment_starts[segment]
                    labels[segment] = count
                    count += 1
                else:
                    labels[segment] = labels[labels[segment]]
        self.count = count
        self.first_cells: Vertices = np.asarray(firsts)[:count].copy()
        return 0

    def measure_regions(self) -> int:
        """Counts the cells of all regions but one, and finds that one's size by subtraction.

        It is the region in the middle of the map, which is likely the largest.
        """
        sizes = np.zeros(self.count, np.int32).data
        self.sizes: NDArray[np.int32] = np.asarray(sizes)
        if self.count == 0:
            return 0
        exits, middle = self.graph.exits, self.labels[self.segments // 2]
        with cython.nogil:
            for segment in range(self.segments):
                if self.labels[segment] != middle:
                    cell = self.segment_starts[segment]
                    while exits[cell] >> RIGHT & 1:
                        cell += 1
                    sizes[self.labels[segment]] += cell + 1 - self.segment_starts[segment]
        sizes[middle] = self.open_cells - int(self.sizes.sum())
        return 0

    def holding(self, vertices: Vertices) -> NDArray[np.int32]:
        """The region of each of these open cells."""
        segments = np.searchsorted(np.asarray(self.segment_starts), vertices, side="right") - 1
        return np.asarray(self.labels)[segments]

    def spread(self, values: NDArray[Scalar], elsewhere: int = 0) -> NDArray[Scalar]:
        """For each vertex, its region's entry in `values`, or `elsewhere` on a wall."""
        starts, labels = np.asarray(self.segment_starts), np.asarray(self.labels)
        spread = np.full(self.graph.size, elsewhere, values.dtype)
        for chunk in chunks(self.segments):
            cells = slice(starts[chunk.start], starts[chunk.stop])
            lengths = np.diff(starts[chunk.start : chunk.stop + 1])
            by_cell = np.repeat(values[labels[chunk]], lengths)
            np.copyto(spread[cells], by_cell, where=self.graph.open_cells(cells))
        return spread


def starts_segment(exits: int) -> bool:
    return exits & (OPEN | 1 << LEFT) == OPEN


def count_segments(exits: memoryview) -> tuple[int, int]:
    """How many segments there are, and how many open cells."""
    segments = cells = 0
    with cython.nogil:
        for cell in range(len(exits)):
            segments += starts_segment(exits[cell])
            cells += (exits[cell] & OPEN) != 0
    return segments, cells

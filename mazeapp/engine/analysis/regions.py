# cython: boundscheck=False
"""Splits the open cells into regions that are connected on foot; links do not count.

On squares it joins *runs*, the unbroken stretches of a row, rather than cells, and its inner loops
avoid branches, which a maze makes impossible to predict. On other grids each cell is a run.
"""

import cython
import numpy as np
from numpy.typing import NDArray

from mazeapp.engine.arrays.chunks import strips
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
        runs, self.open_cells = count_runs(self.graph.exits)
        # One to spare: a cell writes the next run's entry before it knows if it starts one.
        self.run_starts = np.empty(runs + 1, np.int32).data
        self.runs = 0
        sets = DisjointSets(runs)
        progress.begin(graph.size)
        if graph.on_squares:
            for offset, shape in zip(graph.layout.offsets, graph.layout.shapes, strict=False):
                self.join_runs(offset, shape[0], shape[1], sets, progress)
        else:
            self.join_cells(sets, progress)
        self.run_starts[runs] = graph.size
        self.number_regions(sets)
        self.measure_regions()

    def join_runs(
        self, offset: int, rows: int, cols: int, sets: DisjointSets, progress: Progress
    ) -> int:
        exits, run_starts = self.graph.exits, self.run_starts
        run_at = np.empty((2, cols), np.int32).data  # for this row and the one above, in turn
        bridges = np.empty(cols + 1, np.int32).data
        runs = self.runs
        with cython.nogil:
            for row in range(rows):
                first, side = offset + row * cols, row & 1
                above = first - cols if row else first
                count = before = 0
                for col in range(cols):
                    here = exits[first + col]
                    run_starts[runs] = first + col
                    runs += starts_run(here)
                    run_at[side, col] = runs - 1
                    bridges[count] = col
                    # Round an open 2×2 block, the cell before has joined these runs already.
                    joined = before >> UP & (here & exits[above + col]) >> LEFT
                    count += here >> UP & ~joined & 1
                    before = here
                for bridge in range(count):
                    col = bridges[bridge]
                    sets.join(run_at[side, col], run_at[1 - side, col])
                progress.tick(cols)
        self.runs = runs
        return 0

    def join_cells(self, sets: DisjointSets, progress: Progress) -> int:
        graph = self.graph
        run_of = np.empty(graph.size, np.int32).data
        with cython.nogil:
            for cell in range(graph.size):
                progress.tick(1)
                if not graph.exits[cell] & OPEN:
                    continue
                self.run_starts[self.runs] = cell
                run_of[cell] = self.runs
                self.runs += 1
                for side in range(graph.sides):
                    neighbour = graph.move(cell, side)
                    if 0 <= neighbour < cell:
                        sets.join(run_of[cell], run_of[neighbour])
        return 0

    def number_regions(self, sets: DisjointSets) -> int:
        labels = self.labels = sets.parents  # a run's parent is earlier, so it is labelled already
        firsts = np.empty(self.runs, np.int32).data
        count = 0
        with cython.nogil:
            for run in range(self.runs):
                if labels[run] == run:
                    firsts[count] = self.run_starts[run]
                    labels[run] = count
                    count += 1
                else:
                    labels[run] = labels[labels[run]]
        self.count = count
        self.first_cells: Vertices = np.asarray(firsts)[:count].copy()
        return 0

    def measure_regions(self) -> int:
        """The region in the middle is likely the largest, so its size is what the rest leave."""
        sizes = np.zeros(self.count, np.int32).data
        self.sizes: NDArray[np.int32] = np.asarray(sizes)
        if self.count == 0:
            return 0
        exits, middle = self.graph.exits, self.labels[self.runs // 2]
        with cython.nogil:
            for run in range(self.runs):
                if self.labels[run] != middle:
                    cell = self.run_starts[run]
                    while exits[cell] >> RIGHT & 1:
                        cell += 1
                    sizes[self.labels[run]] += cell + 1 - self.run_starts[run]
        sizes[middle] = self.open_cells - int(self.sizes.sum())
        return 0

    def holding(self, vertices: Vertices) -> NDArray[np.int32]:
        """The region of each of these open cells."""
        runs = np.searchsorted(np.asarray(self.run_starts), vertices, side="right") - 1
        return np.asarray(self.labels)[runs]

    def spread(self, values: NDArray[Scalar], elsewhere: int = 0) -> NDArray[Scalar]:
        """For each vertex, its region's entry in `values`, or `elsewhere` on a wall."""
        starts, labels = np.asarray(self.run_starts), np.asarray(self.labels)
        spread = np.full(self.graph.size, elsewhere, values.dtype)
        for runs in strips(self.runs):
            cells = slice(starts[runs.start], starts[runs.stop])
            by_cell = np.repeat(values[labels[runs]], np.diff(starts[runs.start : runs.stop + 1]))
            np.copyto(spread[cells], by_cell, where=self.graph.open_cells(cells))
        return spread


def starts_run(exits: int) -> bool:
    return exits & (OPEN | 1 << LEFT) == OPEN


def count_runs(exits: memoryview) -> tuple[int, int]:
    """How many runs there are, and how many open cells."""
    runs = cells = 0
    with cython.nogil:
        for cell in range(len(exits)):
            runs += starts_run(exits[cell])
            cells += (exits[cell] & OPEN) != 0
    return runs, cells

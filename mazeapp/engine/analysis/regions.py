# cython: boundscheck=False
"""Splits the open cells into regions that are connected on foot; links do not count.

On squares it joins *segments*, the unbroken parts of a row, rather than cells, and reads 32 cells
at once. Its inner loops avoid branches, which a maze makes impossible to predict. On other grids
each cell is a segment. A segment's number is how many begin before it.
"""

from collections.abc import Sequence

import cython
import numpy as np
from numpy.typing import NDArray

from mazeapp.engine.analysis.planes import Squares, floor_plane, unpacked
from mazeapp.engine.arrays.chunks import chunks
from mazeapp.engine.containers.disjoint_sets import DisjointSets
from mazeapp.engine.graph.exits import OPEN
from mazeapp.engine.graph.graph import Graph
from mazeapp.engine.graph.layout import Layout, Scalar, Vertices
from mazeapp.engine.model.dungeon import Dungeon
from mazeapp.engine.model.landmarks import Position
from mazeapp.engine.progress import Progress

STRETCH = 2048  # cells that are read between one round of joining and the next


class Regions:
    """Regions are numbered in the reading order of their first cells.

    Each cell that is `singled_out` is a region of its own, and `thresholds` has a row of
    (from, to) for each move into or out of one.
    """

    def __init__(
        self, dungeon: Dungeon, progress: Progress, singled_out: Sequence[Position] = ()
    ) -> None:
        self.layout = layout = Layout.of(dungeon)
        self.progress = progress
        if dungeon.grid.squares:
            squares = Squares(dungeon, layout, progress)
            self.thresholds: Vertices = squares.cut_off(layout.vertices(singled_out))
            sets = self.set_segments(squares.open, squares.open & ~squares.left)
            for offset, shape in zip(layout.offsets, layout.shapes, strict=False):
                end = offset + shape[0] * shape[1]
                self.join_segments(squares.up.data, offset, end, shape[1], sets)
        else:
            graph = Graph(dungeon, progress)
            self.thresholds = graph.cut_off(layout.vertices(singled_out))
            cells = floor_plane([dungeon.cells(n) for n in range(len(dungeon.levels))], progress)
            sets = self.set_segments(cells, cells)
            self.join_cells(graph, sets)
        self.number_regions(sets)

    def set_segments(self, cells: NDArray[np.uint32], starts: NDArray[np.uint32]) -> DisjointSets:
        """From the planes of the open cells, and of those that begin a segment."""
        self.open, self.starts = cells.data, starts.data
        self.cells_before, self.starts_before = _set_before(cells).data, _set_before(starts).data
        self.open_cells = self.cells_before[len(cells)]
        self.progress.begin(self.layout.size)
        return DisjointSets(self.starts_before[len(cells)])

    def join_segments(
        self, up: memoryview, first: int, end: int, cols: int, sets: DisjointSets
    ) -> int:
        """Those of the level whose vertices run from `first` to `end`."""
        cells, starts, parents = self.open, self.starts, sets.parents
        meetings = np.empty(2 * STRETCH + 2, np.int32).data  # pairs of segments, to be joined
        cell, last_segment, last_upper = first + cols, -1, -1
        with cython.nogil:
            # The last segment to begin before the cell, and before the one above it.
            here, above = self.begun_before(cell) - 1, self.begun_before(first) - 1
            while cell < end:
                count, stop = 0, min(end, cell + STRETCH)
                while cell < stop:
                    own, over = bits_from(starts, cell), bits_from(starts, cell - cols)
                    bridges = bits_from(up, cell) & bits_from(cells, cell - cols)
                    # In an open 2×2 square, the cell to the left has joined these two already.
                    bridges &= ~(bridges << 1 & ~own & ~over) & lowest(min(32, end - cell))
                    both = own | over << 32
                    while bridges:
                        thus_far = bridges ^ (bridges - 1)
                        begun = count_halves(both & (thus_far | thus_far << 32))
                        segment, upper = here + (begun & 255), above + (begun >> 32 & 255)
                        # A segment takes the set of one above it. Only a second needs a join.
                        parents[segment] = parents[upper]
                        meetings[count], meetings[count + 1] = last_upper, upper
                        count += 2 * (segment == last_segment)
                        last_segment, last_upper = segment, upper
                        bridges &= bridges - 1
                    begun = count_halves(both)
                    here, above, cell = here + (begun & 255), above + (begun >> 32 & 255), cell + 32
                for pair in range(0, count, 2):
                    sets.join(meetings[pair], meetings[pair + 1])
                self.progress.tick(STRETCH)
        return 0

    def join_cells(self, graph: Graph, sets: DisjointSets) -> int:
        segment_of, segments = np.empty(graph.size, np.int32).data, 0
        with cython.nogil:
            for cell in range(graph.size):
                self.progress.tick(1)
                if not graph.exits[cell] & OPEN:
                    continue
                segment_of[cell] = segments
                segments += 1
                for side in range(graph.sides):
                    neighbour = graph.move(cell, side)
                    if 0 <= neighbour < cell:
                        sets.join(segment_of[cell], segment_of[neighbour])
        return 0

    def begun_before(self, cell: int) -> int:
        earlier = self.starts[cell >> 5] & lowest(cell & 31)
        return self.starts_before[cell >> 5] + (count_halves(earlier) & 255)

    def number_regions(self, sets: DisjointSets) -> int:
        """And measure them. Cells are counted only where one region gives way to another."""
        labels = self.labels = sets.parents
        firsts, sizes = np.empty(len(labels), np.int32).data, np.empty(len(labels), np.int32).data
        count, region, counted = 0, -1, 0
        word, passed, waiting = -1, 0, 0  # `waiting` has the word's starts, from number `passed` on
        with cython.nogil:
            for segment in range(len(labels)):
                # A segment's parent comes before it, and so is labelled first.
                label = labels[segment] = (
                    count if labels[segment] == segment else labels[labels[segment]]
                )
                if label == region:
                    continue
                while self.starts_before[word + 1] <= segment:
                    word += 1
                    passed, waiting = self.starts_before[word], self.starts[word]
                while passed < segment:
                    passed, waiting = passed + 1, waiting & (waiting - 1)
                earlier = (waiting ^ (waiting - 1)) >> 1
                within = count_halves(self.open[word] & earlier | earlier << 32)
                cells = self.cells_before[word] + (within & 255)
                if segment:
                    sizes[region] += cells - counted
                if label == count:
                    firsts[count], sizes[count] = 32 * word + (within >> 32 & 255), 0
                    count += 1
                region, counted = label, cells
        if count:
            sizes[region] += self.open_cells - counted
        self.count = count
        self.first_cells: Vertices = np.asarray(firsts)[:count].copy()
        self.sizes: NDArray[np.int32] = np.asarray(sizes)[:count].copy()
        return 0

    def holding(self, vertices: Vertices) -> NDArray[np.int32]:
        """The region of each of these open cells."""
        words, later = vertices >> 5, (31 - (vertices & 31)).astype(np.uint32)
        begun = np.bitwise_count(np.asarray(self.starts)[words] << later)
        segments = np.asarray(self.starts_before)[words] + begun - 1
        return np.asarray(np.asarray(self.labels)[segments])

    def spread(self, values: NDArray[Scalar], elsewhere: int = 0) -> NDArray[Scalar]:
        """For each vertex, its region's entry in `values`, or `elsewhere` on a wall."""
        starts, before = np.asarray(self.starts), np.asarray(self.starts_before)
        spread = np.full(32 * len(starts), elsewhere, values.dtype)
        for words in chunks(len(starts) if self.count else 0, 32):
            begins = unpacked(starts, words)
            # The chunk begins in an earlier segment, though perhaps with none of its cells.
            segments = np.arange(before[words.start] - 1, before[words.stop])
            lengths = np.diff(np.flatnonzero(begins), prepend=0, append=len(begins))
            by_cell = np.repeat(values[np.asarray(self.labels)[segments]], lengths)
            cells = slice(32 * words.start, 32 * words.stop)
            np.copyto(spread[cells], by_cell, where=unpacked(np.asarray(self.open), words))
        return spread[: self.layout.size]


def _set_before(plane: NDArray[np.uint32]) -> NDArray[np.int32]:
    """For each word, and for the end, how many bits are set before it."""
    counts = np.zeros(len(plane) + 1, np.int32)
    counts[1:] = np.bitwise_count(plane)
    return np.cumsum(counts, out=counts)


def lowest(bits: int) -> int:
    """A mask of so many."""
    one = 1
    return (one << bits) - 1


def bits_from(plane: memoryview, vertex: int) -> int:
    """The 32 from that one on."""
    low, high = plane[vertex >> 5], plane[(vertex >> 5) + 1]
    return (low | high << 32) >> (vertex & 31) & lowest(32)


def count_halves(bits: int) -> int:
    """How many are set in each half of 64, in that half's lowest byte. C has no `bit_count`."""
    ones, twos, fours = 0x5555555555555555, 0x3333333333333333, 0x0F0F0F0F0F0F0F0F
    bits -= bits >> 1 & ones
    bits = (bits & twos) + (bits >> 2 & twos)
    return ((bits + (bits >> 4)) & fours) * 0x01010101 >> 24


def join_pairs(count: int, pairs: memoryview) -> NDArray[np.int32]:
    """For each number below `count`, the least that the rows of `pairs` connect it with."""
    sets = DisjointSets(count)
    with cython.nogil:
        for pair in range(len(pairs)):
            sets.join(pairs[pair, 0], pairs[pair, 1])
        for member in range(count):
            sets.parents[member] = sets.parents[sets.parents[member]]
    return np.asarray(sets.parents)

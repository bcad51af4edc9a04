# cython: boundscheck=False
"""The cells that a generator works on: their neighbours, and which have been visited."""

import cython
import numpy as np
from numpy.typing import NDArray

from mazeapp.engine.containers.queue import Queue
from mazeapp.engine.containers.splitmix import Random
from mazeapp.engine.grids.directions import NONE
from mazeapp.engine.grids.square import COL_STEPS, ROW_STEPS

# For each set of a square's sides, as four bits: how many, and a row that lists them first.
COUNTS = np.array([bits.bit_count() for bits in range(16)], np.int32)
SIDES_IN = np.argsort(~np.arange(16)[:, None] >> np.arange(4) & 1, kind="stable")


class CellMap:
    """Cells are a rectangle of squares, numbered in reading order.

    Or else `table` gives the neighbour of each across each of its sides, and they count as one row.
    """

    def __init__(
        self, rows: int, cols: int, random: Random, table: NDArray[np.int32] | None = None
    ) -> None:
        self.rows, self.cols, self.size = rows, cols, rows * cols
        self.random = random
        self.squares = table is None
        self.sides = 4
        if table is not None:
            self.table, self.sides = table.data, table.shape[1]
        self.visited = np.zeros(self.size, np.uint8).data
        self.choices = np.empty(self.sides, np.int32).data
        self.col_steps = COL_STEPS.data
        steps = ROW_STEPS * cols + COL_STEPS
        self.steps, self.steps_in = steps.data, steps[SIDES_IN].data
        self.counts = COUNTS.data

    def neighbour(self, cell: int, side: int) -> int:
        """The cell across that side, or NONE at the edge."""
        if not self.squares:
            return self.table[cell, side]
        beyond, col = cell + self.steps[side], cell % self.cols + self.col_steps[side]
        return beyond if 0 <= col < self.cols and 0 <= beyond < self.size else NONE

    def pick(self, cell: int, visited: bool) -> int:
        """A random neighbour that has, or has not, been visited; NONE if there is none."""
        if not self.squares:
            return self.pick_by_table(cell, visited)
        col, bits = cell % self.cols, 0
        if col > 0:
            bits |= self.visited[cell - 1] == visited
        if cell >= self.cols:
            bits |= (self.visited[cell - self.cols] == visited) << 1
        if col + 1 < self.cols:
            bits |= (self.visited[cell + 1] == visited) << 2
        if cell + self.cols < self.size:
            bits |= (self.visited[cell + self.cols] == visited) << 3
        return cell + self.steps_in[bits, self.random.below(self.counts[bits])] if bits else NONE

    def pick_by_table(self, cell: int, visited: bool) -> int:
        count = 0
        for side in range(self.sides):
            self.choices[count] = neighbour = self.table[cell, side]
            if neighbour != NONE:
                count += self.visited[neighbour] == visited
        return self.choices[self.random.below(count)] if count else NONE

    def wander(self, cell: int) -> int:
        """Any neighbour, each as likely as the next. There must be at least two cells."""
        neighbour = NONE
        while neighbour == NONE:
            neighbour = self.neighbour(cell, self.random.below(self.sides))
        return neighbour

    def visit(self, cell: int) -> int:
        self.visited[cell] = True
        return cell


def spreading_order(table: memoryview) -> NDArray[np.int32]:
    """The cells in the order that a flood from the first reaches them. They must be one piece."""
    cells, sides = np.asarray(table).shape
    order, seen = np.zeros(cells, np.int32).data, np.zeros(cells, np.uint8).data
    queue = Queue(cells)
    with cython.nogil:
        seen[queue.enqueue(0)] = True
        for place in range(cells):
            order[place] = queue.dequeue()
            for side in range(sides):
                neighbour = table[order[place], side]
                if neighbour != NONE and not seen[neighbour]:
                    seen[queue.enqueue(neighbour)] = True
    return np.asarray(order)

"""The cells that a generator works on: their neighbours, and which have been visited."""

import cython
import numpy as np
from numpy.typing import NDArray

from mazeapp.engine.containers.queue import Queue
from mazeapp.engine.containers.splitmix import Random
from mazeapp.engine.grids.directions import LEFT, NONE, RIGHT, UP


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

    def neighbour(self, cell: int, side: int) -> int:
        """The cell across that side, or NONE at the edge."""
        if not self.squares:
            return self.table[cell, side]
        if side == LEFT:
            return cell - 1 if cell % self.cols else NONE
        if side == RIGHT:
            return cell + 1 if (cell + 1) % self.cols else NONE
        if side == UP:
            return cell - self.cols if cell >= self.cols else NONE
        return cell + self.cols if cell + self.cols < self.size else NONE

    def pick(self, cell: int, visited: bool) -> int:
        """A random neighbour that has, or has not, been visited; NONE if there is none."""
        count = 0
        if self.squares:  # `neighbour` for each side, with one division in place of two
            col = cell % self.cols
            if col > 0:
                count = self.shortlist(cell - 1, visited, count)
            if cell >= self.cols:
                count = self.shortlist(cell - self.cols, visited, count)
            if col + 1 < self.cols:
                count = self.shortlist(cell + 1, visited, count)
            if cell + self.cols < self.size:
                count = self.shortlist(cell + self.cols, visited, count)
        else:
            for side in range(self.sides):
                if self.table[cell, side] != NONE:
                    count = self.shortlist(self.table[cell, side], visited, count)
        return self.choices[self.random.below(count)] if count else NONE

    def shortlist(self, cell: int, visited: bool, count: int) -> int:
        """Put the cell after the first `count` choices, and count it only if it suits."""
        self.choices[count] = cell
        return count + (self.visited[cell] == visited)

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

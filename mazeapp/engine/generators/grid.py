"""A rectangle of cells, numbered in reading order, that knows which of them were visited."""

import numpy as np

from mazeapp.engine.grids.directions import LEFT, NONE, RIGHT, UP
from mazeapp.engine.splitmix import Random


class Grid:
    def __init__(self, rows: int, cols: int, random: Random) -> None:
        self.rows, self.cols, self.size = rows, cols, rows * cols
        self.random = random
        self.visited = np.zeros(self.size, np.uint8).data
        self.choices = np.empty(4, np.int32).data

    def neighbour(self, cell: int, direction: int) -> int:
        """The cell one step in `direction`, or NONE at the edge."""
        if direction == LEFT:
            return cell - 1 if cell % self.cols else NONE
        if direction == RIGHT:
            return cell + 1 if (cell + 1) % self.cols else NONE
        if direction == UP:
            return cell - self.cols if cell >= self.cols else NONE
        return cell + self.cols if cell + self.cols < self.size else NONE

    def pick(self, cell: int, visited: bool) -> int:
        """A random neighbour that has, or has not, been visited; NONE if there is none."""
        count = 0
        for direction in range(4):
            neighbour = self.neighbour(cell, direction)
            if neighbour != NONE:
                self.choices[count] = neighbour
                count += self.visited[neighbour] == visited
        return self.choices[self.random.below(count)] if count else NONE

    def wander(self, cell: int) -> int:
        """Any neighbour, each as likely as the next. The grid must have two cells."""
        neighbour = NONE
        while neighbour == NONE:
            neighbour = self.neighbour(cell, self.random.below(4))
        return neighbour

    def visit(self, cell: int) -> int:
        self.visited[cell] = True
        return cell

"""Digs corridors: those that are planned, and those that wind through the rock to nowhere."""

import cython
import numpy as np
from numpy.typing import NDArray

from mazeapp.engine.containers.bag import Bag
from mazeapp.engine.containers.splitmix import Random
from mazeapp.engine.generators.cell_map import CellMap
from mazeapp.engine.generators.digger import Digger
from mazeapp.engine.generators.dungeon.script import WINDING
from mazeapp.engine.grids.directions import NONE

SHORTEST, LONGEST = 4, 16  # cells that a branch runs for, unless it is stopped


def carve_steps(digger: Digger, steps: NDArray[np.int32], event: int) -> None:
    """Each row is a cell and its neighbour."""
    with cython.nogil:
        for step in range(steps.shape[0]):
            digger.note(event, digger.carve(steps[step, 0], steps[step, 1]))


class Winder:
    """Digs `left` of the cells that are not `taken`. It joins nothing, so it passes no lock."""

    def __init__(self, digger: Digger, taken: NDArray[np.bool_], left: int, random: Random) -> None:
        self.digger, self.left, self.random = digger, left, random
        self.cells = CellMap(digger.cells.rows, digger.cells.cols, random)
        self.cells.visited = taken.view(np.uint8).data
        self.corridors = Bag(self.cells.size, random)  # those from which a branch may yet leave

    def branch_from(self, corridors: list[int]) -> None:
        """And from the branches in turn."""
        for corridor in corridors:
            self.corridors.add(corridor)
        with cython.nogil:
            while self.left and not self.corridors.is_empty():
                slot = self.corridors.any_slot()
                cell = self.corridors.items[slot]
                beyond = self.cells.pick(cell, False)
                if beyond == NONE:
                    self.corridors.remove(slot)
                else:
                    self.wind(cell, beyond)

    def wind(self, cell: int, beyond: int) -> int:
        """Dig one branch, of which this is the first step."""
        steps = SHORTEST + self.random.below(LONGEST - SHORTEST + 1)
        while steps and self.left and beyond != NONE:
            self.digger.carve(cell, self.cells.visit(beyond))
            self.digger.note(WINDING, self.corridors.add(beyond))
            steps, self.left = steps - 1, self.left - 1
            cell, beyond = beyond, self.onward(cell, beyond)
        return 0

    def onward(self, behind: int, cell: int) -> int:
        """Two draws, of which either may go straight on, so that it does not turn at every cell."""
        beyond = self.cells.pick(cell, False)
        return beyond if beyond - cell == cell - behind else self.cells.pick(cell, False)

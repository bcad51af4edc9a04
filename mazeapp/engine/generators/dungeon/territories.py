"""Shares out the rock among the rooms: each cell is the territory of the nearest."""

import cython
import numpy as np
from numpy.typing import NDArray

from mazeapp.engine.containers.queue import Queue
from mazeapp.engine.containers.splitmix import Random
from mazeapp.engine.generators.cell_map import CellMap
from mazeapp.engine.grids.directions import NONE
from mazeapp.engine.progress import Progress

# What a cell of corridor costs; what chance may add at its doorway; and what a corner adds there.
STEP, WHIM, CORNER = 2, 7, 5


def claim_rock(
    owners: NDArray[np.int32], random: Random, progress: Progress
) -> tuple[NDArray[np.int32], NDArray[np.int32]]:
    """Give each cell that has no owner to the nearest room, by a breadth-first search from all.

    Return for each cell the next towards its room, or NONE in the room, and the cost of that way.
    """
    cells = CellMap(len(owners), len(owners[0]), random)
    owner = owners.ravel().data
    homeward = np.full(cells.size, NONE, np.int32).data
    costs = np.zeros(cells.size, np.int32).data
    queue = Queue(cells.size)
    with cython.nogil:
        for cell in range(cells.size):
            if owner[cell] >= 0:
                queue.enqueue(cell)
        while not queue.is_empty():
            progress.tick(0)
            cell = queue.dequeue()
            for side in range(cells.sides):
                beyond = cells.neighbour(cell, side)
                if beyond != NONE and owner[beyond] == NONE:
                    owner[beyond], homeward[beyond] = owner[cell], cell
                    costs[beyond] = costs[cell] + STEP
                    if homeward[cell] == NONE:
                        costs[beyond] += random.below(WHIM)
                        costs[beyond] += CORNER * at_a_corner(cells, owner, homeward, cell)
                    queue.enqueue(beyond)
    return np.asarray(homeward), np.asarray(costs)


def at_a_corner(cells: CellMap, owner: memoryview, homeward: memoryview, cell: int) -> bool:
    """Whether a room's cell has walls on two sides."""
    inner = 0
    for side in range(cells.sides):
        beyond = cells.neighbour(cell, side)
        if beyond != NONE and owner[beyond] == owner[cell] and homeward[beyond] == NONE:
            inner += 1
    return inner == 2

"""Finds the corridors that could join the rooms."""

import numpy as np
from numpy.typing import NDArray

from mazeapp.engine.containers.splitmix import Random

Step = tuple[int, int]  # from a cell to its neighbour


def crossings(owners: NDArray[np.int32], costs: NDArray[np.int32], random: Random) -> list[Step]:
    """For each two territories that touch, the two cells at which a corridor would best cross.

    The cheapest come first.
    """
    owner, width = owners.ravel(), len(owners[0])
    across = np.flatnonzero(owner[:-1] != owner[1:])
    across = across[across % width != width - 1]
    down = np.flatnonzero(owner[:-width] != owner[width:])
    pairs = np.stack([np.append(across, down), np.append(across + 1, down + width)])
    pairs = pairs[:, owner[pairs].min(axis=0) >= 0]
    ties = (pairs[0] + 1).astype(np.uint64) * np.uint64(random.bits() | 1)  # a shuffle, in effect
    pairs = pairs[:, np.lexsort((ties, costs[pairs].sum(axis=0)))]
    rooms = np.sort(owner[pairs], axis=0).astype(np.int64)
    _, cheapest = np.unique(rooms[0] << 32 | rooms[1], return_index=True)
    return list(zip(*pairs[:, np.sort(cheapest)].tolist(), strict=True))

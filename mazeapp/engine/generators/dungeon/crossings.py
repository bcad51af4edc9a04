"""Finds the corridors that could join the rooms."""

from collections import defaultdict
from heapq import heappop, heappush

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


def hubs_first(crossings: list[Step], owners: memoryview) -> list[Step]:
    """In an order that makes a tree with many dead ends.

    Again and again, the room with the most neighbours not yet reached is joined to them all.
    """
    around = defaultdict[int, dict[int, Step]](dict)
    for crossing in crossings:
        one, other = (owners[cell] for cell in crossing)
        around[one][other] = around[other][one] = crossing
    tree, reached, waiting = list[Step](), {0}, [(0, 0)]
    while waiting:
        hoped, room = heappop(waiting)  # negative, so that the most come first
        fresh = [other for other in around[room] if other not in reached]
        if len(fresh) < -hoped:
            heappush(waiting, (-len(fresh), room))
            continue
        for other in fresh:
            reached.add(other)
            tree.append(around[room][other])
            heappush(waiting, (-len(around[other]), other))
    return list(dict.fromkeys(tree + crossings))

"""Joins regions through the fewest walls: a minimum spanning tree over them.

Every region grows into the rock at once. Wherever two of them meet is a possible tunnel, and
Kruskal's algorithm picks among those, which is as good as comparing all pairs of regions.
"""

import cython
import numpy as np

from mazeapp.engine.containers.disjoint_sets import DisjointSets
from mazeapp.engine.containers.queue import Queue
from mazeapp.engine.containers.tape import Tape
from mazeapp.engine.graph.graph import Graph
from mazeapp.engine.graph.layout import Vertices
from mazeapp.engine.grids.directions import NONE
from mazeapp.engine.progress import Progress


def find_tunnels(
    rock: Graph, owners: memoryview, sets: DisjointSets, progress: Progress
) -> Vertices:
    """The moves to open, as rows of two vertices, so that `sets` become as few as can be.

    `rock` is open wherever there is floor or a wall that may be dug. `owners` has the region of
    each vertex that is floor and NONE for the rest, and is overwritten.
    """
    depths = np.zeros(rock.size, np.int32).data
    grow(rock, owners, depths, progress)
    found = np.asarray(meetings(rock, owners, sets, progress)).reshape(-1, 2)
    cheapest_first = np.argsort(np.asarray(depths)[found].sum(axis=1), kind="stable")
    ends = found[cheapest_first].ravel().data
    dug = Tape(progress)
    with cython.nogil:
        for pair in range(0, len(ends), 2):
            progress.tick(0)
            if sets.join(owners[ends[pair]], owners[ends[pair + 1]]):
                dug.append(ends[pair])
                dug.append(ends[pair + 1])
                dig_home(rock, ends[pair], owners, depths, dug)
                dig_home(rock, ends[pair + 1], owners, depths, dug)
    return dug.finish().reshape(-1, 2)


def grow(rock: Graph, owners: memoryview, depths: memoryview, progress: Progress) -> int:
    """Give each wall to its nearest region, with the number of walls between them."""
    queue = Queue(rock.size)
    with cython.nogil:
        for tile in range(rock.size):
            if owners[tile] != NONE:
                queue.enqueue(tile)
        while not queue.is_empty():
            tile = queue.dequeue()
            progress.tick(1)
            for side in range(rock.sides):
                beside = rock.move(tile, side)
                if beside != NONE and owners[beside] == NONE:
                    owners[beside] = owners[tile]
                    depths[queue.enqueue(beside)] = depths[tile] + 1
    return 0


def meetings(rock: Graph, owners: memoryview, sets: DisjointSets, progress: Progress) -> Vertices:
    """The neighbouring tiles, two by two, whose owners are not yet joined."""
    pairs = Tape(progress)
    with cython.nogil:
        for tile in range(rock.size):
            progress.tick(1)
            for side in range(rock.sides // 2, rock.sides):
                beside = rock.move(tile, side)
                if beside == NONE or owners[beside] == owners[tile]:
                    continue
                if sets.find(owners[tile]) != sets.find(owners[beside]):
                    pairs.append(tile)
                    pairs.append(beside)
    return pairs.finish()


def dig_home(rock: Graph, tile: int, owners: memoryview, depths: memoryview, dug: Tape) -> int:
    """Note the moves from `tile` back to the floor of its owner."""
    while depths[tile]:
        dug.append(tile)
        for side in range(rock.sides):
            beside = rock.move(tile, side)
            if beside != NONE and owners[beside] == owners[tile] and depths[beside] < depths[tile]:
                tile = beside
                break
        dug.append(tile)
    return 0

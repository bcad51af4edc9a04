"""Figures that describe a maze's character."""

from dataclasses import dataclass

import numpy as np

from mazeapp.engine.analysis.reach import Reach
from mazeapp.engine.arrays.chunks import strips
from mazeapp.engine.containers.disjoint_sets import DisjointSets
from mazeapp.engine.grids.directions import MOVES, OPEN
from mazeapp.engine.model.dungeon import Dungeon
from mazeapp.engine.progress import Progress
from mazeapp.engine.solvers import shortest_route

DEGREE = np.array([(byte & MOVES).bit_count() for byte in range(256)], np.uint8)


@dataclass(frozen=True)
class Statistics:
    cells: int  # open ones
    dead_ends: int  # one way out, and not an end or a link
    junctions: int  # three or four ways out, on foot
    loops: int  # passages and links that could go without cutting anything off
    shortest: int | None


def statistics(dungeon: Dungeon, progress: Progress | None = None) -> Statistics:
    progress = progress or Progress()
    reach = Reach(dungeon, progress)
    exits = reach.graph.exit_bytes()
    counts = sum(np.bincount(exits[strip], minlength=256) for strip in strips(len(exits)))
    by_byte = np.asarray(counts)
    plain_dead_ends = int(by_byte[[OPEN | 1 << direction for direction in range(4)]].sum())
    start = exits[reach.graph.start] if dungeon.start else 0
    start_is_one = DEGREE[start] == 1 and start | MOVES == OPEN | MOVES

    sets = DisjointSets(reach.regions.count)
    pieces = reach.regions.count - sum(sets.join(*arc) for arc in reach.arcs.tolist())
    edges = int(by_byte @ DEGREE) // 2 + len(dungeon.links)
    return Statistics(
        cells=reach.regions.open_cells,
        dead_ends=plain_dead_ends - int(start_is_one),
        junctions=int(by_byte[DEGREE >= 3].sum()),
        loops=edges - reach.regions.open_cells + pieces,
        shortest=shortest_route(dungeon, progress=progress).moves if reach.solvable else None,
    )

"""Numbers that describe a maze's character."""

from dataclasses import dataclass

import numpy as np

from mazeapp.engine.analysis.effort import effort
from mazeapp.engine.analysis.reach import Reach
from mazeapp.engine.containers.disjoint_sets import DisjointSets
from mazeapp.engine.model.dungeon import Dungeon
from mazeapp.engine.progress import Progress
from mazeapp.engine.solvers import shortest_route


@dataclass(frozen=True)
class Statistics:
    cells: int  # open ones
    dead_ends: int  # one way out, and not an end or a link
    junctions: int  # three or more ways out, on foot
    loops: int  # passages and links that could go without cutting anything off
    shortest: int | None  # the fewest moves
    effort: int | None  # None too if the maze is too large to measure


def statistics(dungeon: Dungeon, progress: Progress | None = None) -> Statistics:
    progress = progress or Progress()
    reach = Reach(dungeon, progress)
    graph = reach.graph
    by_degree = graph.degree_counts()
    entrances = graph.layout.vertices(set(dungeon.entrances))
    sets = DisjointSets(reach.regions.count)
    pieces = reach.regions.count - sum(sets.join(*arc) for arc in reach.arcs.tolist())
    edges = int(by_degree @ np.arange(len(by_degree))) // 2 + len(dungeon.links)
    plain = dungeon.without_costs()
    work = effort(dungeon, progress) if reach.solvable else None
    return Statistics(
        cells=reach.regions.open_cells,
        dead_ends=int(by_degree[1] - np.count_nonzero(graph.degrees(entrances) == 1)),
        junctions=int(by_degree[3:].sum()),
        loops=edges - reach.regions.open_cells + pieces,
        shortest=shortest_route(plain, progress=progress).moves if reach.solvable else None,
        effort=None if work is None else round(work),
    )

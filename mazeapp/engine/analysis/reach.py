"""Which regions can be reached from the start, and which lead on to a goal."""

from collections import defaultdict

import numpy as np
from numpy.typing import NDArray

from mazeapp.engine.analysis.regions import Regions
from mazeapp.engine.graph.graph import Graph, link_arcs
from mazeapp.engine.grids.tiles import Mask
from mazeapp.engine.model.dungeon import Dungeon
from mazeapp.engine.progress import Progress


class Reach:
    def __init__(self, dungeon: Dungeon, progress: Progress) -> None:
        self.graph = graph = Graph(dungeon, progress)
        self.regions = regions = Regions(graph, progress)
        self.arcs = regions.holding(link_arcs(dungeon, graph.layout))
        self.goal_regions = regions.holding(graph.goals)
        starts = graph.layout.vertices([] if dungeon.start is None else [dungeon.start])
        self.reached = self._follow(regions.holding(starts), self.arcs)
        self.leads_to_goal = self._follow(self.goal_regions, self.arcs[:, ::-1])
        # With no start, no cell is called unreachable; with no goal, none is called trapped.
        self.unreachable: Mask = ~self.reached & (dungeon.start is not None)
        self.trapped: Mask = self.reached & ~self.leads_to_goal & bool(dungeon.goals)

    @property
    def solvable(self) -> bool:
        return bool(self.reached[self.goal_regions].any())

    def _follow(self, sources: NDArray[np.int32], arcs: NDArray[np.int32]) -> Mask:
        onward = defaultdict(list)
        for source, target in arcs.tolist():
            onward[source].append(target)
        found = np.zeros(self.regions.count, bool)
        waiting = np.unique(sources).tolist()
        while waiting:
            region = waiting.pop()
            found[region] = True
            waiting += onward.pop(region, [])
        return found

"""Which regions can be reached from the start, which lead on to a goal, and with which keys.

Each key and each locked door is a region of its own. So the keys held never change inside a
region, and all that is true of one of its cells is true of the rest.
"""

from collections import defaultdict, deque
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import replace
from functools import cached_property
from typing import Protocol

import numpy as np
from numpy.typing import NDArray

from mazeapp.engine.analysis.key_sets import KeySets
from mazeapp.engine.analysis.regions import Regions
from mazeapp.engine.graph.graph import Graph, link_arcs
from mazeapp.engine.graph.layout import Layout, Vertices
from mazeapp.engine.graph.rules import Rules
from mazeapp.engine.grids.tiles import Mask
from mazeapp.engine.model.dungeon import Dungeon
from mazeapp.engine.model.landmarks import Position
from mazeapp.engine.progress import Progress

Families = dict[int, int]  # for each region that has any, a family of sets of keys: see KeySets


class Parts(Protocol):
    """As much of Regions as a verdict needs."""

    @property
    def count(self) -> int: ...
    @property
    def sizes(self) -> NDArray[np.int32]: ...
    @property
    def first_cells(self) -> Vertices: ...
    @property
    def thresholds(self) -> Vertices: ...
    def holding(self, vertices: Vertices) -> NDArray[np.int32]: ...


class Network:
    """The regions that `divide` finds, and the arcs between them. `shut` cells are not entered."""

    def __init__(
        self,
        dungeon: Dungeon,
        progress: Progress,
        divide: Callable[[Dungeon, Progress, Sequence[Position]], Parts],
        shut: Sequence[Position] = (),
    ) -> None:
        self.dungeon, self.layout = dungeon, Layout.of(dungeon)
        self._progress, self._divide = progress, divide
        dungeon.check_landmarks()
        bare = replace(dungeon, doors=(), keys=(), notes=())
        self.rules = rules = Rules(dungeon if dungeon.locked_doors else bare)
        self.sets = KeySets(len(rules.names))
        singled_out = sorted({*rules.needs, *rules.gives, *shut})
        self.regions = regions = divide(bare, progress, singled_out)
        # From region to region: by each link, and on foot into and out of those single cells.
        # The order decides which door is blamed for a fault, so it may not depend on `divide`.
        thresholds = np.unique(regions.thresholds, axis=0)
        arcs = regions.holding(np.concatenate((link_arcs(dungeon, self.layout), thresholds)))
        self.arcs = arcs[~np.isin(arcs[:, 1], self.regions_of(shut))]
        self.goal_regions = regions.holding(self.layout.vertices(dungeon.goals))
        self.needs, self.gives = self._by_region(rules.needs), self._by_region(rules.gives)

        starts = self.regions_of([] if dungeon.start is None else [dungeon.start])
        at_start = dict.fromkeys(starts, 1 << rules.at_start)
        at_goals = dict.fromkeys(np.unique(self.goal_regions).tolist(), self.sets.every)
        # The sets of keys that a region can be reached with, and those enough to finish from it.
        self.held = self._follow(at_start, self.arcs)
        self.enough = self._follow(at_goals, self.arcs[:, ::-1], backward=True)
        self.reached, self.leads_to_goal = self._mask(self.held), self._mask(self.enough)
        # With no start, no cell is called unreachable; with no goal, none is called trapped.
        self.unreachable: Mask = ~self.reached & (dungeon.start is not None)
        self.trapped: Mask = self._mask(
            region
            for region, family in self.held.items()
            if dungeon.goals and family & ~self.enough.get(region, 0)
        )

    @property
    def solvable(self) -> bool:
        return bool(self.reached[self.goal_regions].any())

    @property
    def needs_secret(self) -> bool:
        """Whether there are routes, and each passes a secret door or link."""
        dungeon = self.dungeon
        secret_doors = [door.at for door in dungeon.doors if door.secret]
        if not (self.solvable and (secret_doors or dungeon.secret_links)):
            return False
        openly = replace(dungeon, links=dungeon.plain_links, doors=dungeon.locked_doors, notes=())
        return not Network(openly, self._progress, self._divide, secret_doors).solvable

    def regions_of(self, cells: Iterable[Position]) -> list[int]:
        return list(self.regions.holding(self.layout.vertices(cells)).tolist())

    def enter(self, region: int, family: int) -> int:
        """What becomes of these sets of keys. Those that its door keeps out are dropped."""
        family = self.sets.with_all(family, self.needs.get(region, 0))
        return self.sets.after_taking(family, self.gives.get(region, 0))

    def before_entering(self, region: int, family: int) -> int:
        """The sets that `enter` turns into one of these."""
        family = self.sets.before_taking(family, self.gives.get(region, 0))
        return self.sets.with_all(family, self.needs.get(region, 0))

    def _by_region(self, keys: Mapping[Position, int]) -> dict[int, int]:
        return dict(zip(self.regions_of(keys), keys.values(), strict=True))

    def _mask(self, regions: Iterable[int]) -> Mask:
        mask = np.zeros(self.regions.count, bool)
        mask[list(regions)] = True
        return mask

    def _follow(
        self, sources: Families, arcs: NDArray[np.int32], backward: bool = False
    ) -> Families:
        """Carry families along the arcs until none grows."""
        onward, families, waiting = onward_from(arcs), dict(sources), deque(sources)
        is_waiting = set(waiting)
        while waiting:
            is_waiting.remove(region := waiting.popleft())
            self._progress.advance(0)
            family = families[region]
            family = self.before_entering(region, family) if backward else family
            for target in onward.get(region, ()):
                known = families.get(target, 0)
                if (grown := known | (family if backward else self.enter(target, family))) != known:
                    families[target] = grown
                    if target not in is_waiting:
                        is_waiting.add(target)
                        waiting.append(target)
        return families


class Reach(Network):
    """A Network that knows the region of every cell."""

    regions: Regions

    def __init__(self, dungeon: Dungeon, progress: Progress, shut: Sequence[Position] = ()) -> None:
        dungeon.check_costs()
        dungeon.check_outlines()
        super().__init__(dungeon, progress, Regions, shut)

    @cached_property
    def graph(self) -> Graph:
        return Graph(self.dungeon, self._progress)


def onward_from(arcs: NDArray[np.int32]) -> dict[int, list[int]]:
    onward = defaultdict(list)
    for source, target in arcs.tolist():
        onward[source].append(target)
    return dict(onward)

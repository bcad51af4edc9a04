"""The periods as a graph of their own, cut into bicomponents that can be judged one at a time.

A path that covers every node must cross a chain of them, entering and leaving each by the nodes
that it shares with its neighbours.
"""

import numpy as np

from mazeapp.engine.classroom.grading.periods.bicomponents import Bicomponents
from mazeapp.engine.classroom.grading.periods.cover import Cover
from mazeapp.engine.classroom.grading.periods.outcomes import COVERED, OUT_OF_STEPS
from mazeapp.engine.graph.graph import Graph, link_arcs
from mazeapp.engine.graph.layout import Vertices
from mazeapp.engine.grids.directions import NONE
from mazeapp.engine.progress import Progress


class Network:
    """The nodes are the periods and the start, in reading order, then one for all the goals."""

    def __init__(self, graph: Graph, marks: Vertices, progress: Progress) -> None:
        self.progress = progress
        self.vertices = np.sort(np.append(marks, np.int32(graph.start)))
        self.goal = len(self.vertices)
        self.start = int(np.searchsorted(self.vertices, graph.start))
        size = self.goal + 1

        arcs = self._nodes(_arcs(graph, np.concatenate((self.vertices, graph.goals))))
        sources, targets = arcs[arcs[:, 0] != self.goal].astype(np.int64).T
        # Both directions of every arc, the passable one last, so that it is the one kept.
        keys = np.concatenate(((sources * size + targets) * 2 + 1, (targets * size + sources) * 2))
        keys.sort()
        keys = keys[np.append(np.diff(keys >> 1) != 0, True)]
        self.sources, self.targets = (part.astype(np.int32) for part in np.divmod(keys >> 1, size))
        self.passable = (keys & 1).astype(np.uint8)
        self.firsts = np.searchsorted(self.sources, np.arange(size + 1)).astype(np.int32)

        self.bicomponents = Bicomponents(self.firsts, self.targets, progress)
        self.bicomponents.split(self.start, self.goal)
        self.order, self.parent, self.head, self.on_chain, self.colour = self.bicomponents.arrays()

    def first_stray(self) -> int:
        """The vertex of a period that lies on no way from the start to a goal, or NONE."""
        stray = np.ones(self.goal + 1, bool)
        stray[self.order] = ~self.on_chain[self.head[self.order]]
        stray[[self.start, self.goal]] = False
        return int(self.vertices[stray.argmax()]) if stray.any() else NONE

    def first_tangle(self, route: Vertices, budget: int) -> tuple[int, bool]:
        """A vertex in a bicomponent that no path covers, or NONE; and whether that is certain.

        It is uncertain if the search used up its `budget` of steps.
        `route` is any way through. The bicomponents that it covers need no search.
        """
        passed = self._nodes(route)
        missed = np.ones(self.goal + 1, bool)
        missed[passed] = False
        by_head = self.order[1:][np.argsort(self.head[self.order[1:]], kind="stable")]
        heads = self.head[by_head]
        leaving = np.empty(self.goal + 1, np.int32)
        last_in_bicomponent = np.append(np.diff(self.head[passed]) != 0, True)
        leaving[self.head[passed[last_in_bicomponent]]] = passed[last_in_bicomponent]
        odd = self._bicomponents_with_odd_cycles()

        cover = Cover(self.bicomponents, self.passable, budget, self.progress)
        undecided = NONE
        doubtful = np.isin(self.order, self.head[missed])
        for head in self.order[doubtful]:
            members = by_head[slice(*np.searchsorted(heads, np.array([head, head + 1], np.int32)))]
            way_in, way_out = int(self.parent[head]), int(leaving[head])
            balanced = odd[head] or self._is_balanced(members, way_in, way_out)
            outcome = cover.search(members, way_in, way_out) if balanced else None
            if outcome == COVERED:
                continue
            spare = members[missed[members]]
            suspect = int(
                self.vertices[spare[(self.firsts[spare + 1] - self.firsts[spare]).argmin()]]
            )
            if outcome != OUT_OF_STEPS:
                return suspect, True
            undecided = suspect if undecided == NONE else undecided
        return undecided, False

    def _nodes(self, vertices: Vertices) -> Vertices:
        nodes = np.searchsorted(self.vertices, vertices).astype(np.int32)
        return np.where(self.vertices.take(nodes, mode="clip") == vertices, nodes, self.goal)

    def _bicomponents_with_odd_cycles(self) -> np.ndarray:
        """For each bicomponent, indexed by its head, whether it has a cycle of odd length.

        A grid of squares has none. Only a link, or the joining of the goals, can make one.
        """
        alike = self.colour[self.sources] == self.colour[self.targets]
        odd = np.zeros(self.goal + 1, bool)
        odd[self.head[self.sources[alike]]] = True
        return odd

    def _is_balanced(self, members: Vertices, way_in: int, way_out: int) -> bool:
        """A path alternates between the colours of a chessboard, which fixes how many of each."""
        like_way_in = int(np.count_nonzero(self.colour[members] == self.colour[way_in]))
        surplus = int(self.colour[way_in] != self.colour[way_out])
        return len(members) - like_way_in == like_way_in + surplus


def _arcs(graph: Graph, cells: Vertices) -> Vertices:
    """A row of (from, to) for each move among these cells, which are all that are open."""
    walks = graph.passages(cells)
    return np.concatenate((walks, walks[:, ::-1], link_arcs(graph.dungeon, graph.layout)))

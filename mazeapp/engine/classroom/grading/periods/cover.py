"""Looks for a path through every node of a bicomponent.

That is NP-complete, so the search gives up after a given number of steps.
"""

import cython
import numpy as np

from mazeapp.engine.classroom.grading.periods.bicomponents import Bicomponents
from mazeapp.engine.classroom.grading.periods.outcomes import COVERED, IMPOSSIBLE, OUT_OF_STEPS
from mazeapp.engine.containers.stack import Stack
from mazeapp.engine.graph.layout import Vertices
from mazeapp.engine.grids.directions import NONE
from mazeapp.engine.progress import Progress


class Cover:
    """Backtracking. It takes the most hemmed-in neighbour first, and gives a path up as soon as
    the nodes that are left could not all lie on the rest of it.
    """

    def __init__(
        self, bicomponents: Bicomponents, passable: np.ndarray, budget: int, progress: Progress
    ) -> None:
        self.bicomponents = bicomponents
        size = len(self.bicomponents.free)
        self.passable = passable.data
        self.steps_left = budget
        self.progress = progress
        self.path = Stack(size)
        self.liberty = np.zeros(size, np.int32).data  # how many free neighbours a node has
        self.tried = np.zeros(size, np.int64).data  # the rank of the last choice made at a node
        self.way_out = NONE
        self.size = 0
        np.asarray(self.bicomponents.free)[:] = False

    def search(self, members: Vertices, way_in: int, way_out: int) -> int:
        """`members` are the bicomponent's nodes bar `way_in`."""
        self.way_out = way_out
        for member in members.tolist():
            self.set_free(member, 1)
        self.set_free(way_in, 1)
        self.size = len(members) + 1
        with cython.nogil:
            outcome = self.backtrack(way_in)
        for member in members.tolist():
            if self.bicomponents.free[member]:
                self.set_free(member, 0)
        return outcome

    def backtrack(self, way_in: int) -> int:
        self.path.make_empty()
        self.advance(way_in)
        while self.path.size < self.size:
            self.steps_left -= 1
            if self.steps_left < 0:
                return OUT_OF_STEPS
            self.progress.tick(1)
            node = self.path.peek()
            retrying = self.tried[node] != NONE
            choice = self.choose(node)
            if choice != NONE and retrying:  # the costly test waits until something has failed
                if self.bicomponents.count_between(node, self.way_out) < self.size - self.path.size:
                    choice = NONE
                self.steps_left -= self.bicomponents.found
            if choice != NONE:
                self.advance(choice)
            elif node == way_in:
                return IMPOSSIBLE
            else:
                self.set_free(self.path.pop(), 1)
        return COVERED

    def choose(self, node: int) -> int:
        """The next neighbour to try, by fewest free neighbours of its own, or NONE."""
        first, arcs = (
            self.bicomponents.firsts[node],
            self.bicomponents.firsts[node + 1] - self.bicomponents.firsts[node],
        )
        choice = best = needy = NONE
        for way in range(arcs):
            other = self.bicomponents.targets[first + way]
            if not self.bicomponents.free[other]:
                continue
            # Unless it is taken now, it needs two free neighbours: one, if it is the way out.
            if self.liberty[other] < (1 if other == self.way_out else 2):
                if needy != NONE:
                    return NONE
                needy = other
            rank = self.liberty[other]
            rank = rank * arcs + way
            untried = self.passable[first + way] and rank > self.tried[node]
            if untried and (best == NONE or rank < best) and self.may_enter(other):
                choice, best = other, rank
        self.tried[node] = best
        return choice if needy == NONE or needy == choice else NONE  # noqa: SIM109

    def may_enter(self, node: int) -> bool:
        return node != self.way_out or self.path.size == self.size - 1

    def advance(self, node: int) -> int:
        self.tried[self.path.push(node)] = NONE
        return self.set_free(node, 0)

    def set_free(self, node: int, free: int) -> int:
        self.bicomponents.free[node] = free
        for arc in range(self.bicomponents.firsts[node], self.bicomponents.firsts[node + 1]):
            self.liberty[self.bicomponents.targets[arc]] += 2 * free - 1
        return 0

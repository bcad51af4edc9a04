"""The replay of one of our own solvers, which can therefore say why."""

from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from mazeapp.engine.arrays.area import Area
from mazeapp.engine.arrays.chunks import chunks_with_progress
from mazeapp.engine.arrays.pyramid import Pyramid
from mazeapp.engine.graph.graph import Graph
from mazeapp.engine.model.dungeon import Dungeon
from mazeapp.engine.model.wording import amount
from mazeapp.engine.progress import Progress
from mazeapp.engine.solvers import SOLVERS, Solution, dfs, states_of
from mazeapp.engine.solvers.estimate import Estimate
from mazeapp.engine.solvers.explaining import recursion
from mazeapp.engine.solvers.explaining.history import History, by_cell, history_of
from mazeapp.engine.solvers.explaining.reasons import Reasons
from mazeapp.engine.solvers.explaining.ways import StateWays, Ways
from mazeapp.engine.tracing.replay import DONE, Replay
from mazeapp.engine.tracing.script import Role, Script
from mazeapp.engine.tracing.trace import EVENT_BITS, EVENT_MASK


class Reached(NamedTuple):
    """The cells of an area that are in the search's tree, and what is known of each."""

    rows: NDArray[np.int32]
    cols: NDArray[np.int32]
    parents: NDArray[np.int32]  # vertices; NONE for the start, or a goal that is searched from
    moves: NDArray[np.int32]  # from there
    spent: NDArray[np.float64]  # g, the cost of those moves
    estimates: NDArray[np.float64]  # h; 0 for a solver that makes none
    orders: NDArray[np.int32]  # of their visits, from 1; 0 while they wait


class Largest(NamedTuple):
    """Over the whole search, so that its numbers can be written at one size throughout."""

    moves: int
    order: int
    cost: float  # the priority, if there is one, and otherwise g
    fractions: bool  # whether a cost may have one


class ExplainedReplay(Replay):
    def __init__(
        self,
        dungeon: Dungeon,
        solution: Solution,
        progress: Progress | None = None,
        states: Graph | None = None,
    ) -> None:
        """`states` is the one that the solver was given, if any."""
        progress = progress or Progress()
        super().__init__(solution.trace, progress)
        self.solver = SOLVERS[solution.solver]
        self.recursive = False  # heeded only if `can_recurse`
        self._dungeon, self._choices = dungeon, solution.choices
        self._states = states = states or states_of(dungeon, self._choices, progress)
        self._ways = StateWays(states, self._choices) if states else Ways(dungeon, self._choices)
        self._estimate = None
        if self.solver.guided:
            self._estimate = Estimate(self._graph(progress), self._choices, progress)
        self._solver_name = solution.solver
        self._prepared: tuple[History, Largest] | None = None
        self.two_sided = any(Role.FROM_GOAL in event.role for event in self.trace.script.events)
        self._goal_sides = self._find_goal_sides(progress) if self.two_sided else []

    @property
    def can_recurse(self) -> bool:
        return self.trace.script is dfs.SCRIPT

    @property
    def script(self) -> Script:
        return recursion.as_recursion(self.trace.script) if self.recursive else self.trace.script

    @property
    def priority(self) -> str:
        """What a priority queue is ordered by; empty for other containers."""
        if self.solver.guided:
            return "f = g + h" if self.solver.cheapest else "h"
        return "g" if self.solver.cheapest else ""

    # In words.

    @property
    def headline(self) -> str:
        """What the step did: `Pop R00C03: no unvisited neighbour`."""
        if not self.step:
            return super().sentence
        index = self.step - 1
        event = self.script.events[self.trace.kind(index)]
        vertex, cost, reason = self.trace.vertex(index), self.trace.cost(index), event.reason
        what = f"{self.script.verb(event)} {self._named(vertex)}"
        if cost is not None:
            what += f" with {self.priority[0]} = {self._priority(vertex, cost)}"
        if self.can_recurse and event.backtrack:
            if sum(not way.obstacle for way in self._ways.out_of(vertex)) > 1:
                reason = "no unvisited neighbour"
            if self.script is recursion.SCRIPT:
                what = f"Return false from {self._named(vertex)}"
        return f"{what}: {reason}"

    @property
    def reasons(self) -> str:
        """Why, for each neighbour that the step looked at; empty if it looked at none."""
        if not self.step:
            return ""
        return Reasons(self, self._ways, self._solver_name, self.estimate_at).text()

    @property
    def sentence(self) -> str:
        """The headline, and any reasons on a second line."""
        return f"{self.headline}\n{self.reasons}".rstrip()

    def entry_texts(self, rank: int) -> tuple[str, str]:
        """In a priority queue the second is the value of `priority`: `12 = 5 + 7`, or `5`."""
        vertex, cost = self._pushed(rank)
        value = self._ordinal(rank) if cost is None else self._priority(vertex, cost)
        return self._named(vertex), value

    def _named(self, vertex: int) -> str:
        name = self.trace.layout.name(vertex)
        return f"search({name})" if self.script is recursion.SCRIPT else name

    def _priority(self, vertex: int, cost: float) -> str:
        if not (self.solver.guided and self.solver.cheapest):
            return amount(cost)
        estimate = self.estimate_at(vertex)
        return f"{amount(cost)} = {amount(cost - estimate)} + {amount(estimate)}"

    # Cell by cell.

    def estimate_at(self, vertex: int) -> float:
        return self._estimate.at(vertex) if self._estimate else 0

    def statuses(self, level: int, shrink: int, area: Area) -> NDArray[np.uint8]:
        """On the goal's side of a search from both ends, HELD and DONE are greater by DONE."""
        statuses = super().statuses(level, shrink, area)
        if self.two_sided:
            statuses += self._goal_sides[level].window(shrink, area) * (statuses != 0)
        return statuses

    @property
    def prepared(self) -> bool:
        return self._prepared is not None

    def prepare(self, progress: Progress | None = None) -> tuple[History, Largest]:
        """The pass over the trace that `reached` and `largest` need, and make if nobody has."""
        if self._prepared is None:
            progress, costs = progress or Progress(), self.trace.costs
            history = history_of(self.trace, self._graph(progress), progress)
            self._prepared = (
                by_cell(history, self.trace) if self._dungeon.locked_doors else history,
                Largest(
                    moves=int(history.moves.max()),
                    order=len(history.visit_steps) - 1,
                    cost=float((history.costs if costs is None else costs).max(initial=0)),
                    fractions=self._choices.diagonal if costs is None else costs.dtype != np.int32,
                ),
            )
        return self._prepared

    @property
    def largest(self) -> Largest:
        return self.prepare()[1]

    def reached(self, level: int, area: Area) -> Reached:
        history, layout = self.prepare()[0], self.trace.layout
        rows, cols = area.indices()
        cells = (layout.offsets[level] + rows * layout.shapes[level][1] + cols).ravel()
        branches = history.branches_at(self.step, cells)
        branches = branches[branches != 0]
        vertices = self.trace.words[history.steps[branches] - 1] >> EVENT_BITS
        estimates = np.zeros(len(vertices))
        if self._estimate:
            estimates[:] = [self._estimate.at(vertex) for vertex in vertices.tolist()]
        spent = history.costs[branches].astype(np.float64)
        if self.solver.cheapest and self.trace.costs is not None:
            spent = self.trace.costs[history.steps[branches] - 1] - estimates
        _, rows, cols = layout.positions(vertices).T
        parents, moves = history.parents[branches], history.moves[branches]
        orders = history.orders_at(self.step, vertices)
        return Reached(rows, cols, parents, moves, spent, estimates, orders)

    def _graph(self, progress: Progress) -> Graph:
        """One of cells is not kept, since it is large and quick to make again."""
        return self._states or self._choices.graph(self._dungeon, progress)

    def _find_goal_sides(self, progress: Progress) -> list[Pyramid[np.uint8]]:
        trace = self.trace.by_cell()
        sides = np.zeros(trace.layout.size, np.uint8)
        from_goal = np.array([Role.FROM_GOAL in event.role for event in trace.script.events])
        for chunk in chunks_with_progress(len(trace), 1, progress):
            words = trace.words[chunk]
            sides[words[from_goal.take(words & EVENT_MASK)] >> EVENT_BITS] = DONE
        return [Pyramid(level, _any_of_four, progress) for level in trace.layout.split(sides)]


def _any_of_four(sides: NDArray[np.uint8], shrink: int) -> NDArray[np.uint8]:
    pairs = sides[0::2] | sides[1::2]
    return pairs[:, 0::2] | pairs[:, 1::2]

"""Finds the solver and neighbour order whose steps stay with a transcript's the longest.

No solver is run in every order. Where one goes left and the program goes up, the program tries up
before left, and that rules out half of the orders.
"""

import re
from bisect import bisect_left
from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from functools import lru_cache, partial
from itertools import chain, permutations, zip_longest

import numpy as np
from numpy.typing import NDArray

from mazeapp.engine.arrays.chunks import chunks
from mazeapp.engine.classroom.traces.codes import POP, UNNAMED, VISIT
from mazeapp.engine.classroom.traces.transcript import Transcript, verbs_of
from mazeapp.engine.containers.tape import Tape
from mazeapp.engine.graph.graph import Graph
from mazeapp.engine.graph.layout import Vertices
from mazeapp.engine.grids.directions import BY_NAME, DEFAULT_ORDER
from mazeapp.engine.progress import Progress
from mazeapp.engine.solvers import DEFAULT_SOLVER, SOLVERS, Choices
from mazeapp.engine.tracing.recorder import Enough, Recorder
from mazeapp.engine.tracing.trace import EVENT_BITS, Trace

Order = tuple[str, ...]
Indices = NDArray[np.int32] | range

ORDERS = tuple(permutations(DEFAULT_ORDER))  # the default comes first
FIRST_TRY = 4096  # steps, within which most solvers have gone another way
CONTENTS = re.compile(r"[,;\t][LRC\d=.\s]*$")  # the last column that a CSV may have
DIRECTION_NAMES = {direction: name for name, direction in BY_NAME.items()}


@dataclass(frozen=True)
class Likeness:
    """Of the steps that are compared, the program's and the solver's, the first `shared` agree."""

    solver: str
    choices: Choices
    trace: Trace  # the solver's, at least as far as where they part
    route: Vertices | None  # None if the solver was stopped early
    program_steps: Indices
    solver_steps: Indices
    shared: int
    omits_start: bool

    @property
    def order(self) -> Sequence[str]:
        return self.choices.order

    @property
    def program_ends(self) -> bool:
        return self.shared == len(self.program_steps)

    @property
    def solver_ends(self) -> bool:
        return self.shared == len(self.solver_steps) and self.route is not None

    @property
    def exact(self) -> bool:
        return self.program_ends and self.solver_ends and not self.omits_start

    @property
    def parting(self) -> tuple[int, int]:
        """The index in each of the first step that differs, or that one of them does not take."""
        return _index(self.program_steps, self.shared), _index(self.solver_steps, self.shared)

    def solver_step(self, step: int) -> int:
        """The solver's step to show beside the program's, so that they keep pace."""
        program, solver = self.parting
        if step > program:
            return solver + step - program
        done = bisect_left(self.program_steps, step)
        return int(self.solver_steps[done - 1]) + 1 if done else 0


def _index(steps: Indices, place: int) -> int:
    return int(steps[place]) if place < len(steps) else int(steps[-1]) + 1 if len(steps) else 0


class Matcher:
    """Visits are left out, unless they are all there is: then they stand for a solver's pushes."""

    def __init__(
        self, graph: Graph, transcript: Transcript, choices: Choices, progress: Progress
    ) -> None:
        self._choices = choices
        self._graph, self._transcript, self._progress = graph, transcript, progress
        self._reordered: Callable[[Order], Graph] = lru_cache(2)(
            partial(Graph, graph.dungeon, progress, diagonal=graph.diagonal)
        )
        visits = verbs_of(transcript.words) == VISIT
        self._visits_only = bool(visits.all())
        self._steps = _where(~visits) if not self._visits_only else range(len(visits))
        whole = isinstance(self._steps, range)
        self._words = transcript.words if whole else transcript.words[self._steps]
        first = self._words[0] >> EVENT_BITS
        self._omits_start = not transcript.is_ours and first not in (graph.start, UNNAMED)

    def nearest(self) -> Likeness:
        """Of several that are as near, the one that wrote the file; or else the most usual."""
        solvers, is_ours = self._solvers(), self._transcript.is_ours

        def rank(each: Likeness) -> tuple[bool, int, bool, int]:
            return each.exact, each.shared, self._wrote_it(each), -solvers.index(each.solver)

        best = max(self._tries(solvers[0]), key=rank)
        if best.exact and (self._wrote_it(best) or not is_ours):
            return best
        # In turns, since solvers that begin alike try the same orders, and so can share a graph.
        turns = chain.from_iterable(zip_longest(*map(self._tries, solvers[1:])))
        return max(chain([best], filter(None, turns)), key=rank)

    def _solvers(self) -> list[str]:
        author, container = self._transcript.author, self._transcript.container
        return sorted(
            (name for name, row in SOLVERS.items() if not row.refusal(self._graph.dungeon)),
            key=lambda name: (
                name != author,
                SOLVERS[name].script.container is not container,
                name != DEFAULT_SOLVER,
            ),
        )

    def _tries(self, solver: str) -> Iterator[Likeness]:
        orders = list(ORDERS)
        while orders:
            yield (likeness := self._compare(solver, orders[0]))
            if self._graph.diagonal and not likeness.exact:
                orders = orders[1:]  # a parting at a diagonal does not say which side comes first
                continue
            if not (preference := self._preference(likeness)):
                return
            first, then = preference
            if orders[0].index(first) < orders[0].index(then):
                return  # it is not by the order that this solver chose
            orders = [order for order in orders if order.index(first) < order.index(then)]

    def _compare(self, solver: str, order: Order) -> Likeness:
        graph = self._graph if order == DEFAULT_ORDER else self._reordered(order)
        row, wanted = SOLVERS[solver], FIRST_TRY
        choices = row.heeded(replace(self._choices, order=order))
        while True:
            self._progress.begin(len(self._words))
            log, route = Recorder(self._progress, Tape(self._progress), wanted), None
            with suppress(Enough):
                route = row.search_by(choices, graph, log, self._progress)
            trace = log.finish(row.script, graph.layout)
            steps = self._comparable(trace)
            shared = self._shared(trace, steps)
            if shared < len(steps) or route is not None:
                return Likeness(
                    solver, choices, trace, route, self._steps, steps, shared, self._omits_start
                )
            wanted = max(4 * wanted, (1 + self._visits_only) * len(self._words) + FIRST_TRY)

    def _comparable(self, trace: Trace) -> Indices:
        """The solver's steps that this program would have printed."""
        if not (self._visits_only or self._omits_start):
            return range(len(trace))
        vertices, kept = trace.words >> EVENT_BITS, np.ones(len(trace), bool)
        if self._omits_start:
            kept &= vertices != self._graph.start
        if self._visits_only:
            kept &= trace.effects(slice(None)) > 0
            if (at_goal := np.isin(vertices, self._graph.goals)).any():
                kept[at_goal.argmax() + 1 :] = False
        return _where(kept)

    def _shared(self, trace: Trace, steps: Indices) -> int:
        length = min(len(steps), len(self._words))
        for part in chunks(length):
            chosen = part if isinstance(steps, range) else steps[part]
            vertices, verbs = self._words[part] >> EVENT_BITS, verbs_of(self._words[part])
            agree = (vertices == trace.words[chosen] >> EVENT_BITS) | (vertices == UNNAMED)
            agree &= ((verbs >= POP) & (verbs < VISIT)) == (trace.effects(chosen) < 0)
            if not agree.all():
                return int(part.start + agree.argmin())
            self._progress.advance(0)
        return length

    def _preference(self, likeness: Likeness) -> tuple[str, str] | None:
        """If the two part by going different ways from one cell: the program's, the solver's."""
        if likeness.program_ends or likeness.solver_ends:
            return None
        trace, index = likeness.trace, likeness.parting[1]
        if self._transcript.action(likeness.parting[0]) == "pop" or not index:
            return None
        if trace.event(index).action != "push" or (origin := _origin(trace, index)) is None:
            return None
        ways = {
            self._graph.move(origin, side): DIRECTION_NAMES[direction]
            for side, direction in enumerate(self._graph.dungeon.grid.directions)
        }
        chosen = ways.get(int(self._words[likeness.shared]) >> EVENT_BITS)
        usual = ways.get(trace.vertex(index))
        return (chosen, usual) if chosen and usual and chosen != usual else None

    def _wrote_it(self, likeness: Likeness) -> bool:
        """Solvers that take the same steps give other reasons or costs for them."""
        trace, lines = likeness.trace, self._transcript.first_lines[: likeness.shared]
        return likeness.solver == self._transcript.author or (
            bool(lines) and all(_gives_reason(trace, *numbered) for numbered in enumerate(lines))
        )


def _where(mask: NDArray[np.bool_]) -> Indices:
    return range(len(mask)) if mask.all() else np.flatnonzero(mask).astype(np.int32)


def _origin(trace: Trace, index: int) -> int | None:
    """The cell whose neighbour that step pushes: a backtracker's top, or else the last popped."""
    backtracks = any(event.backtrack for event in trace.script.events)
    growth = 0
    for part in reversed(list(chunks(index))):
        effects = trace.effects(part)[::-1]
        sums = growth + effects.cumsum()
        if (found := sums > 0 if backtracks else effects < 0).any():
            return trace.vertex(part.stop - 1 - int(found.argmax()))
        growth = sums[-1]
    return None


def _gives_reason(trace: Trace, index: int, line: str) -> bool:
    line, cost = CONTENTS.sub("", line), trace.cost(index)
    ending = re.findall(
        r"\w+", f"{'' if cost is None else round(cost, 5)} {trace.event(index).reason}"
    )
    return line == trace.sentence(index) or re.findall(r"\w+", line)[-len(ending) :] == ending

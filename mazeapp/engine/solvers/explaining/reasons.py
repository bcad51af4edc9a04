"""What a solver made of each neighbour at one step: `left: wall, right: visited, up: edge`."""

from collections.abc import Callable, Sequence
from functools import partial
from math import isclose

import numpy as np

from mazeapp.engine.model.wording import amount
from mazeapp.engine.solvers import astar
from mazeapp.engine.solvers.explaining.ways import Way, Ways
from mazeapp.engine.tracing.replay import Replay
from mazeapp.engine.tracing.script import STACK, Event, Role
from mazeapp.engine.tracing.trace import EVENT_BITS

ASTAR_VISIT = [event.role for event in astar.SCRIPT.events].index(Role.VISIT)
MOST_LISTED = 12  # one cell may have thousands of links

Judged = tuple[Way, str]  # and the word for its neighbour, if it has one
Outlook = tuple[int, list[Judged]]  # with the cell whose ways they are
Judge = Callable[[int], str]  # gives the word for a neighbour


class Reasons:
    """They are for the replay's current step, which must not be step 0."""

    def __init__(
        self, replay: Replay, ways: Ways, solver: str, estimate_at: Callable[[int], float]
    ) -> None:
        self._replay, self._trace, self._ways = replay, replay.trace, ways
        self._estimate_at = estimate_at
        self._solver = solver

    def text(self) -> str:
        special: dict[str, Callable[[int, int, Event], Outlook]] = {
            "dfs": partial(self._walking, "visited", "unvisited"),
            "tremaux": self._marking,
            "wall-follower": self._following,
            "bidirectional": self._meeting,
            "dead-end-filling": self._filling,
        }
        explain = special.get(self._solver, self._expanding)
        index = self._replay.step - 1
        vertex = self._trace.vertex(index)
        seen_from, judged = explain(index, vertex, self._trace.event(index))
        parts = [f"{way.name}: {way.obstacle or word}" for way, word in judged]
        if (extra := len(parts) - MOST_LISTED) > 1:
            parts[MOST_LISTED - 1 : -1] = [f"{extra:,} more"]
        cell = self._trace.layout.cell_name(seen_from)
        opening = "" if seen_from == vertex else f"From {cell}, "
        return opening + ", ".join(parts) if parts else ""

    # Solvers whose stack is the walk so far.

    def _walking(self, used: str, fresh: str, index: int, vertex: int, event: Event) -> Outlook:
        """The first fresh way is taken, so any before it are used."""
        if event.action == "pop":
            return vertex, [(way, used) for way in self._ways.out_of(vertex)]
        if Role.ROOT in event.role:
            return vertex, []
        cell = self._under_the_top()
        ways = self._ways.out_of(cell)
        taken = [way.neighbour for way in ways].index(vertex)
        return cell, [*((way, used) for way in ways[:taken]), (ways[taken], fresh)]

    def _marking(self, index: int, vertex: int, event: Event) -> Outlook:
        before = self._trace.event(index - 1)
        if event.action == "pop" and before.action == "push" and not before.role:  # a known place
            return vertex, []
        return self._walking("marked", "no mark", index, vertex, event)

    def _following(self, index: int, vertex: int, event: Event) -> Outlook:
        """It turns clockwise past any walls, and takes the first open side."""
        if event.action == "pop":
            return vertex, _judged(self._ways.sides_of(vertex), self._walked)
        if Role.ROOT in event.role:
            return vertex, []
        cell = self._under_the_top()
        sides = self._ways.sides_of(cell)
        side = [way.neighbour for way in sides].index(vertex)
        tried = [sides[side]]
        while sides[side - len(tried)].obstacle:
            tried.insert(0, sides[side - len(tried)])
        return cell, [(way, "open") for way in tried]

    def _under_the_top(self) -> int:
        return self._replay.vertex_at(1)

    def _walked(self, neighbour: int) -> str:
        return "unvisited" if self._entry_of(neighbour) is None else "visited"

    # Solvers that take a cell out, and put its neighbours in.

    def _expanding(self, index: int, vertex: int, event: Event) -> Outlook:
        """Taking a cell out tells of all its ways. Putting one in tells of those up to its own."""
        trace, visit = self._trace, index
        while Role.CHILD in trace.event(visit).role:
            visit -= 1
        if Role.VISIT not in trace.event(visit).role or Role.LAST in trace.event(visit).role:
            return vertex, []
        cell, push = trace.vertex(visit), visit + 1
        judged: list[Judged] = []
        for way in self._ways_onward(cell):
            if way.obstacle:
                judged.append((way, ""))
            elif self._is_taken(way, visit, push):
                judged.append((way, self._taken(push)))
                if push == index:
                    break
                push += 1
            else:
                judged.append((way, self._passed_over(way.neighbour, visit)))
        return cell, judged

    def _ways_onward(self, cell: int) -> list[Way]:
        return self._ways.out_of(cell, backward=self._is_from_goal(cell))

    def _is_taken(self, way: Way, visit: int, push: int) -> bool:
        trace = self._trace
        if push == len(trace) or Role.CHILD not in trace.event(push).role:
            return False
        if trace.vertex(push) != way.neighbour:
            return False
        if trace.script.events is not astar.SCRIPT.events:
            return True
        # A diagonal and a link may lead to the same cell, and only one of them be cheaper.
        return isclose(self._spent(visit) + self._ways.cost_of(way), self._spent(push))

    def _taken(self, push: int) -> str:
        trace = self._trace
        if trace.script.container is STACK:
            return "unvisited"
        vertex, first = trace.vertex(push), self._replay.first_step(trace.vertex(push)) - 1
        if first == push:
            return "unseen"
        before = max([first, *self._repeats(vertex, trace.kind(push), push)])
        return f"cheaper ({amount(self._spent(push))} < {amount(self._spent(before))})"

    def _passed_over(self, neighbour: int, visit: int) -> str:
        trace = self._trace
        if self._is_filled(neighbour):
            return "filled"
        if trace.script.container is STACK or self._replay.last_step(neighbour) <= visit:
            return "visited"
        if trace.script.events is not astar.SCRIPT.events:
            return "waiting"
        # A cell that has been visited may still have a dearer entry in the queue.
        return "visited" if self._repeats(neighbour, ASTAR_VISIT, visit) else "no cheaper"

    def _meeting(self, index: int, vertex: int, event: Event) -> Outlook:
        if Role.LAST not in event.role:
            return self._expanding(index, vertex, event)

        def judge(neighbour: int) -> str:
            if self._entry_of(neighbour) is None:
                return "unseen"
            same = self._is_from_goal(neighbour) == self._is_from_goal(vertex)
            return self._passed_over(neighbour, index) if same else "the other side"

        return vertex, _judged(self._ways_onward(vertex), judge)

    def _filling(self, index: int, vertex: int, event: Event) -> Outlook:
        if event.role:
            return self._expanding(index, vertex, event)
        sides = self._ways.out_of(vertex)[: len(self._ways.sides_of(vertex))]
        return vertex, _judged(sides, lambda cell: "filled" if self._is_filled(cell) else "open")

    # What the trace says of a cell.

    def _entry_of(self, vertex: int) -> Event | None:
        """How it first came into the container, if it has so far."""
        first = self._replay.first_step(vertex)
        return self._trace.event(first - 1) if 0 < first <= self._replay.step else None

    def _is_from_goal(self, vertex: int) -> bool:
        entry = self._entry_of(vertex)
        return entry is not None and Role.FROM_GOAL in entry.role

    def _is_filled(self, vertex: int) -> bool:
        """Only a dead end comes into the container without joining the search's tree."""
        entry = self._entry_of(vertex)
        gone = self._replay.last_step(vertex) <= self._replay.step
        return entry is not None and not entry.role and gone

    def _spent(self, index: int) -> float:
        return (self._trace.cost(index) or 0) - self._estimate_at(self._trace.vertex(index))

    def _repeats(self, vertex: int, kind: int, before: int) -> list[int]:
        """Where the trace has such a step, since the cell first came in."""
        first = self._replay.first_step(vertex)
        found = np.flatnonzero(self._trace.words[first:before] == vertex << EVENT_BITS | kind)
        return [first + place for place in found.tolist()]


def _judged(ways: Sequence[Way], judge: Judge) -> list[Judged]:
    return [(way, "" if way.obstacle else judge(way.neighbour)) for way in ways]

"""The cheapest way through locks, without a state for every cell.

The keys held change only at a key, and matter only at a locked door. So the search goes from one
such *waypoint* to the next, by legs that are measured once and serve for every set of keys.
"""

from itertools import pairwise

import cython
import numpy as np
from numpy.typing import NDArray

from mazeapp.engine.containers.heap import Heap
from mazeapp.engine.graph.graph import Graph
from mazeapp.engine.graph.layout import Vertices
from mazeapp.engine.graph.legs import Legs
from mazeapp.engine.graph.rules import Rules
from mazeapp.engine.grids.directions import NONE
from mazeapp.engine.limits import MOST_LEGS, MOST_WAYPOINT_STATES, refuse_past
from mazeapp.engine.progress import Progress


class Waypoints:
    """Searches a graph of cells from its start.

    Waypoint 0 is the start, and the last stands for any goal. Here a state is a set of keys
    times the number of waypoints, plus a waypoint.
    """

    def __init__(self, graph: Graph, progress: Progress) -> None:
        rules, layout, start = Rules(graph.dungeon), graph.layout, graph.start
        self.graph, self.progress = graph, progress
        locks = layout.vertices(rules.needs | rules.gives)
        self.cells = np.concatenate(([start], locks[locks != start])).astype(np.int32)
        places = [layout.position(cell) for cell in self.cells]
        self.needs = np.array([rules.needs.get(at, 0) for at in places] + [0], np.int32).data
        self.gives = np.array([rules.gives.get(at, 0) for at in places] + [0], np.int32).data
        self.count = len(places) + 1
        self.first_state = self.gives[0] * self.count
        self.room = self.count << len(rules.names)
        what = "Its keys and locked doors make {} states"
        refuse_past(self.room, MOST_WAYPOINT_STATES, what, "Use fewer.")
        self.legs = Legs(graph, self.cells, progress)
        self.measure_legs()

    def measure_legs(self) -> None:
        ends, costs, self.goals, legs = [], [], [], 0
        for cell in self.cells.tolist():
            spent = self.legs.walk({cell: 0})
            goal = cell if self.graph.is_goal(cell) else self.legs.goal
            lengths = np.append(spent[self.cells], np.inf if goal == NONE else spent[goal])
            within_reach = np.flatnonzero(np.isfinite(lengths))
            self.goals.append(goal)
            ends.append(within_reach)
            costs.append(lengths[within_reach])
            legs += len(within_reach)
            refuse_past(legs, MOST_LEGS, "{} walks join its keys and locked doors", "Use fewer.")
        self.first_legs = np.cumsum([0, *map(len, ends), 0]).astype(np.int32).data
        self.leg_ends = np.concatenate(ends).astype(np.int32).data
        self.leg_costs = np.concatenate(costs).data

    def route(self, bringing: int = 0) -> Vertices:
        """The cheapest cells from the start to a goal, with those keys; none if it cannot be."""
        self.needs[self.count - 1] = bringing
        state = self.search(True)
        if state == NONE:
            return np.empty(0, np.int32)
        passed = []
        while state != self.first_state:
            state = self.parents[state]
            passed.append(state % self.count)
        stops = [*self.cells[passed[::-1]].tolist(), self.goals[passed[0]]]
        # These few are walked again, since to keep every leg's cells would fill memory.
        legs = [self.legs.between(source, target) for source, target in pairwise(stops)]
        return np.concatenate((self.cells[:1], *legs))

    def least_costs(self) -> NDArray[np.float64]:
        """For each vertex, the cost of the cheapest way there with any keys, or NONE."""
        self.search(False)
        soonest = np.asarray(self.soonest)[: self.count - 1]
        reached = np.isfinite(soonest)
        sources = dict(zip(self.cells[reached].tolist(), soonest[reached].tolist(), strict=True))
        costs = self.legs.walk(sources).copy()
        costs[self.cells] = soonest  # a walk comes up to a door that it cannot open
        return np.where(np.isfinite(costs), costs, NONE)

    def search(self, stop_at_goal: bool) -> int:
        """Dijkstra's algorithm. Return the state in which it stops at a goal, or NONE."""
        # Each cost is kept plus 1. So 0 means "not reached", and pages never reached cost nothing.
        spent = np.zeros(self.room, np.float64).data
        self.parents = np.zeros(self.room, np.int32).data
        self.soonest = np.full(self.count, np.inf).data
        heap = Heap()
        spent[heap.push(self.first_state, 1)] = 1
        with cython.nogil:
            while not heap.is_empty():
                cost = heap.least_cost()
                state = heap.pop()
                held, here = state // self.count, state % self.count
                if stop_at_goal and here == self.count - 1:
                    return state
                if cost != spent[state]:
                    continue
                self.soonest[here] = min(self.soonest[here], cost - 1)  # type: ignore[call-overload]
                for leg in range(self.first_legs[here], self.first_legs[here + 1]):
                    self.progress.tick(0)
                    there, total = self.leg_ends[leg], cost + self.leg_costs[leg]
                    onward = (held | self.gives[there]) * self.count + there
                    if not (self.needs[there] & ~held or 0 < spent[onward] <= total):
                        spent[heap.push(onward, total)] = total  # type: ignore[call-overload]
                        self.parents[onward] = state
        return NONE

"""How a search's tree grew, from one pass over its trace, to be read as it stood at any step."""

from typing import NamedTuple

import cython
import numpy as np
from numpy.typing import NDArray

from mazeapp.engine.graph.graph import Graph
from mazeapp.engine.grids.directions import NONE
from mazeapp.engine.progress import Progress
from mazeapp.engine.tracing.script import Role
from mazeapp.engine.tracing.trace import EVENT_BITS, EVENT_MASK, Trace

ROOT, CHILD, VISIT, FROM_GOAL = Role.ROOT, Role.CHILD, Role.VISIT, Role.FROM_GOAL


class History(NamedTuple):
    """A *branch* joins a cell to its parent. A cell gets another when a new way to it is taken.

    Branches and visits count from 1, and 0 is none.
    """

    # For each branch.
    steps: NDArray[np.int32]
    parents: NDArray[np.int32]  # NONE for a root
    replaced: NDArray[np.int32]  # the cell's branch before this one
    moves: NDArray[np.int32]  # from the root
    costs: NDArray[np.float64] | NDArray[np.int32]
    # For each vertex.
    newest: NDArray[np.int32]  # its last branch
    orders: NDArray[np.int32]  # its first visit
    # For each visit.
    visit_steps: NDArray[np.int32]

    def branches_at(self, step: int, vertices: NDArray[np.int32]) -> NDArray[np.int32]:
        branches = self.newest[vertices]
        while len(later := np.flatnonzero(self.steps[branches] > step)):
            branches[later] = self.replaced[branches[later]]
        return branches

    def orders_at(self, step: int, vertices: NDArray[np.int32]) -> NDArray[np.int32]:
        orders = self.orders[vertices]
        return np.asarray(orders * (self.visit_steps[orders] <= step))


def history_of(trace: Trace, graph: Graph, progress: Progress) -> History:
    words = trace.words.data
    roles = np.array([event.role for event in trace.script.events], np.int32).data
    retreats = np.array([event.backtrack for event in trace.script.events], np.int32).data
    uneven = not graph.even
    # These are longer than need be, but a page of zeros takes no memory until it is written.
    steps, parents, replaced, moves, visit_steps = [
        np.zeros(len(trace) + 1, np.int32).data for _ in range(5)
    ]
    costs = np.zeros(len(trace) + 1, np.float64).data
    newest, orders = np.zeros(graph.size, np.int32).data, np.zeros(graph.size, np.int32).data
    branch = visit = 0
    here = NONE  # the cell that the search goes on from
    progress.begin(len(trace))
    with cython.nogil:
        for index in range(len(words)):
            progress.tick(1)
            vertex, role = words[index] >> EVENT_BITS, roles[words[index] & EVENT_MASK]
            if role & (ROOT | CHILD):
                branch += 1
                steps[branch] = index + 1
                parents[branch] = here if role & CHILD else NONE
                replaced[branch] = newest[vertex]
                newest[vertex] = branch
            if role & CHILD:
                moves[branch] = moves[newest[here]] + 1
            if role & CHILD and uneven:
                inward = role & FROM_GOAL  # so the route runs from the child to its parent
                cost = move_cost(graph, vertex if inward else here, here if inward else vertex)
                costs[branch] = costs[newest[here]] + cost  # type: ignore[call-overload]
            if role & VISIT:
                here = vertex
                if not orders[vertex]:
                    visit += 1
                    orders[vertex] = visit
                    visit_steps[visit] = index + 1
            elif retreats[words[index] & EVENT_MASK] and vertex == here:
                here = parents[newest[vertex]]
    return History(
        np.asarray(steps),
        np.asarray(parents),
        np.asarray(replaced),
        np.asarray(moves)[: branch + 1],
        (np.asarray(costs) if uneven else np.asarray(moves))[: branch + 1],
        np.asarray(newest),
        np.asarray(orders),
        np.asarray(visit_steps)[: visit + 1],
    )


def by_cell(history: History, trace: Trace) -> History:
    """For a search of states: a cell's branches are those of all its states, in turn."""
    cells = trace.layout.cells(trace.words[history.steps[1 : len(history.moves)] - 1] >> EVENT_BITS)
    branches = np.argsort(cells, kind="stable").astype(np.int32) + 1
    again = np.flatnonzero(np.diff(cells[branches - 1]) == 0)
    replaced = np.zeros(len(history.moves), np.int32)
    replaced[branches[again + 1]] = branches[again]
    newest = np.zeros(trace.layout.of_cells.size, np.int32)
    np.maximum.at(newest, cells[branches - 1], branches)
    return history._replace(replaced=replaced, newest=newest)


def move_cost(graph: Graph, source: int, target: int) -> float:
    """By the cheapest way between them."""
    least = 0.0
    for way in range(graph.ways(source)):
        if graph.neighbour(source, way) == target:
            cost = graph.move_cost(way, target)
            least = min(least, cost) if least else cost
    return least

# cython: boundscheck=False
"""Unrolls a dungeon with locks into a graph of *states*, on which any solver runs unchanged.

A state is a cell and the keys held. Picking up a key leads one way into another copy of the
dungeon, where its doors are open. Only the states that can be reached from the start are made.
"""

from collections import defaultdict
from functools import partial
from heapq import heappop, heappush

import cython
import numpy as np

from mazeapp.engine.containers.queue import Queue
from mazeapp.engine.containers.tape import Tape
from mazeapp.engine.errors import MazeError
from mazeapp.engine.graph.exits import GOAL, LINKED, OPEN
from mazeapp.engine.graph.graph import Graph
from mazeapp.engine.graph.layout import StateLayout
from mazeapp.engine.graph.rules import Rules
from mazeapp.engine.grids.directions import NONE
from mazeapp.engine.limits import MOST_STATES
from mazeapp.engine.model.wording import counted
from mazeapp.engine.progress import Progress


def unrolled(graph: Graph, progress: Progress, most: int = MOST_STATES) -> Graph:
    """The start is state 0."""
    states = Unrolling(graph, progress, most)
    states.explore()
    return states.as_graph(backward=False)


class Unrolling:
    def __init__(self, graph: Graph, progress: Progress, most: int) -> None:
        self.graph, self.progress, self.rules = graph, progress, Rules(graph.dungeon)
        self.needs = graph.layout.scatter(self.rules.needs).data
        self.gives = graph.layout.scatter(self.rules.gives).data
        room = min(most, graph.size << len(self.rules.names))  # pages not reached cost nothing
        self.count = 0
        self.cells = np.zeros(room, np.int32).data
        self.held = np.zeros(room, np.uint16).data
        self.table = np.empty((room, graph.ways_on_foot), np.int32).data
        self.link_ends = Tape(Progress())  # from and to, for each link that can be taken
        self.one_way_slots = Tape(Progress())  # in the table, of moves that cannot be taken back
        self.queue = Queue(graph.size)
        self.state_on = np.zeros(graph.size, np.int32).data  # each cell's newest
        self.arrivals: dict[int, dict[int, int]] = defaultdict(dict)  # keys, to cell, to state
        self.sets_waiting: list[int] = []

    def explore(self) -> None:
        """One set of keys at a time. Sets only grow, so the least has all its arrivals in."""
        self.arrive(self.graph.start, self.rules.at_start)
        while self.sets_waiting:
            for cell, state in self.arrivals.pop(heappop(self.sets_waiting)).items():
                self.state_on[cell] = self.queue.enqueue(state)
            with cython.nogil:
                while not self.queue.is_empty():
                    self.expand(self.queue.dequeue())

    def expand(self, state: int) -> int:
        cell, held = self.cells[state], self.held[state]
        for way in range(self.graph.ways(cell)):
            onward = self.enter(self.graph.neighbour(cell, way), held)
            if way < self.graph.ways_on_foot:
                column = self.graph.order[way] if way < self.graph.sides else way
                self.table[state, column] = onward
                # The start may stand in a locked door, and then cannot be entered again.
                if onward != NONE and (self.held[onward] != held or self.needs[cell] & ~held):
                    self.one_way_slots.append(state * self.graph.ways_on_foot + column)
            elif onward != NONE:
                self.link_ends.append(state)
                self.link_ends.append(onward)
        return self.progress.tick(0)

    def enter(self, cell: int, held: int) -> int:
        if cell == NONE or self.needs[cell] & ~held:
            return NONE
        if self.gives[cell] & ~held:
            return self.arrive(cell, held | self.gives[cell])
        state = self.state_on[cell]
        if self.cells[state] != cell or self.held[state] != held:
            state = self.state_on[cell] = self.queue.enqueue(self.add(cell, held))
        return state

    def arrive(self, cell: int, held: int) -> int:
        """At a key. The state waits until its set of keys is explored."""
        if held not in self.arrivals:
            heappush(self.sets_waiting, held)
        states = self.arrivals[held]
        if cell not in states:
            states[cell] = self.add(cell, held)
        return states[cell]

    def add(self, cell: int, held: int) -> int:
        if self.count == len(self.cells):
            self.refuse()
        self.cells[self.count] = cell
        self.held[self.count] = held
        self.count += 1
        return self.count - 1

    def refuse(self) -> int:
        raise MazeError(
            f"With {counted(len(self.rules.names), 'key')}, this search has more than "
            f"{self.count:,} states to record: each cell counts again for each set of keys that "
            "can be held on it. Use fewer keys or cells. Validation and the shortest route "
            "still work."
        )

    def as_graph(self, backward: bool) -> Graph:
        cells = np.asarray(self.cells)[: self.count]
        table = np.asarray(self.table)[: self.count]
        links = self.link_ends.finish().reshape(-1, 2)
        slots = self.one_way_slots.finish()
        one_way = np.column_stack((slots // self.graph.ways_on_foot, table.take(slots)))
        if backward:
            table = table.copy()
            table.put(slots, NONE)
            links = np.concatenate((links, one_way))[:, ::-1]
        # Dead-end filling spares what is LINKED, as it must spare both ends of a one-way move.
        exits = np.asarray(self.graph.exits)[cells] & (OPEN | GOAL | LINKED)
        exits[one_way] |= LINKED
        held = np.asarray(self.held)[: self.count]

        graph = Graph(self.graph.dungeon, self.progress, self.graph.order_names)
        graph.diagonal, graph.ways_on_foot = self.graph.diagonal, self.graph.ways_on_foot
        graph.layout = StateLayout(self.graph.layout, cells, held, self.rules)
        graph.size, graph.start = self.count, 0
        graph.goals = np.flatnonzero(exits & GOAL).astype(np.int32)
        graph.on_squares, graph.table, graph.exits = False, table.data, exits.data
        if graph.has_terrain:
            graph.costs = np.asarray(self.graph.costs)[cells].data
        graph.set_links(links)
        graph.turn = partial(self.as_graph, not backward)
        return graph

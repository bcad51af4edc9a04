"""Follows a transcript's steps through the maze, as far as the first that breaks a rule."""

import cython
import numpy as np

from mazeapp.engine.classroom.traces.codes import (
    EMPTY,
    JUMP,
    LEGAL,
    OFF_MAP,
    OUT_OF_TURN,
    OUTSIDE,
    POP,
    UNNAMED,
    VISIT,
    WALL,
)
from mazeapp.engine.classroom.traces.transcript import Words
from mazeapp.engine.graph.graph import Graph
from mazeapp.engine.graph.layout import Vertices
from mazeapp.engine.grids.directions import NONE
from mazeapp.engine.progress import Progress
from mazeapp.engine.solvers.search_tree import SearchTree
from mazeapp.engine.tracing.script import QUEUE, STACK, Container
from mazeapp.engine.tracing.trace import EVENT_BITS, EVENT_MASK


class Walk:
    """Among the first `trusted` steps, a push may land anywhere open, as some of our solvers' do.

    Any container but a stack or a queue may give up whichever cell it holds.
    """

    def __init__(
        self, graph: Graph, words: Words, container: Container | None, trusted: int = 0
    ) -> None:
        self.graph, self.container, self.trusted = graph, container, trusted
        self.is_stack, self.is_queue = container is STACK, container is QUEUE
        self.words = words.copy().data  # in which each pop comes to name its cell
        self.is_open = graph.open_cells(slice(None)).view(np.uint8).data
        self.seen = np.zeros(graph.size, np.uint8).data
        self.pushes = np.zeros(graph.size, np.int32).data
        self.pops = np.zeros(0 if self.is_stack or self.is_queue else graph.size, np.int32).data
        self.came_from = SearchTree(graph.size)  # it has the seen cells, and those next to them
        self.held = np.empty(len(words), np.int32).data
        self.front = self.back = self.legal_steps = 0
        self.goal = self.last_taken = NONE
        self.broken = LEGAL

    def follow(self, progress: Progress) -> "Walk":
        progress.begin(len(self.words))
        with cython.nogil:
            self.see(self.came_from.attach(self.graph.start, NONE))
            while self.legal_steps < len(self.words) and self.broken == LEGAL:
                self.broken = self.step(self.legal_steps)
                self.legal_steps += self.broken == LEGAL
                progress.tick(1)
        return self

    def next_out(self) -> int:
        if self.front == self.back or not (self.is_stack or self.is_queue):
            return NONE
        return self.held[self.back - 1 if self.is_stack else self.front]

    def untried(self) -> Vertices:
        """The cells that it has not seen, though they are next to one that it has."""
        beside = np.asarray(self.came_from.parents) != 0
        return np.flatnonzero(beside > np.asarray(self.seen).view(bool)).astype(np.int32)

    def step(self, index: int) -> int:
        vertex, verb = self.words[index] >> EVENT_BITS, self.words[index] & EVENT_MASK
        if vertex == OFF_MAP:
            return OUTSIDE
        if vertex != UNNAMED and not self.is_open[vertex]:
            return WALL
        if POP <= verb < VISIT:
            return self.take(index, vertex, verb)
        if not self.came_from.has(vertex):
            if index >= self.trusted or verb == VISIT:
                return JUMP
            self.came_from.attach(vertex, NONE)
        if verb != VISIT:
            self.held[self.back] = vertex
            self.back += 1
            self.pushes[vertex] += 1
        if verb == VISIT or not self.seen[vertex]:
            self.see(vertex)
        return LEGAL

    def take(self, index: int, vertex: int, verb: int) -> int:
        if self.front == self.back:
            return EMPTY
        if self.is_stack or self.is_queue:
            if vertex != UNNAMED and vertex != self.next_out():
                return OUT_OF_TURN
            vertex = self.next_out()
        elif vertex == UNNAMED or self.pops[vertex] == self.pushes[vertex]:
            return OUT_OF_TURN
        else:
            self.pops[vertex] += 1
        if self.is_queue:
            self.front += 1
        else:
            self.back -= 1
        self.words[index] = vertex << EVENT_BITS | verb
        self.last_taken = vertex
        return self.see(vertex)

    def see(self, vertex: int) -> int:
        """The search stands here, so it may go on from here to any neighbour that is new."""
        self.seen[vertex] = True
        if self.goal == NONE and self.graph.is_goal(vertex):
            self.goal = vertex
        for way in range(self.graph.ways(vertex)):
            neighbour = self.graph.neighbour(vertex, way)
            if neighbour != NONE and not self.seen[neighbour]:
                self.came_from.attach(neighbour, vertex)
        return LEGAL

"""A dungeon as solvers see it: vertices and their neighbours, with no walls or levels."""

from collections.abc import Callable, Sequence

import numpy as np
from numpy.typing import NDArray

from mazeapp.engine.arrays.chunks import chunks
from mazeapp.engine.errors import MazeError
from mazeapp.engine.graph.exits import DOOR, GOAL, LINKED, MOVES, OPEN, find_exits, find_neighbours
from mazeapp.engine.graph.layout import Layout, Vertices
from mazeapp.engine.graph.moves import DIAGONAL, corners_in, diagonal_refusal
from mazeapp.engine.grids.directions import DEFAULT_ORDER, DOWN, NONE, RIGHT, parse_order
from mazeapp.engine.grids.tiles import Mask
from mazeapp.engine.model.costs import PLAIN
from mazeapp.engine.model.dungeon import Dungeon
from mazeapp.engine.progress import Progress

DEGREE_OF_BYTE = np.array([(byte & MOVES).bit_count() for byte in range(256)], np.uint8)


class Graph:
    """Each vertex has numbered *ways* out: its sides in the chosen order, any diagonals, its links.

    `backward` turns the one-way links round, for searching from the goal.
    """

    def __init__(
        self,
        dungeon: Dungeon,
        progress: Progress,
        order: str | Sequence[str] = DEFAULT_ORDER,
        backward: bool = False,
        diagonal: bool = False,
    ) -> None:
        dungeon.check_landmarks()
        dungeon.check_costs()
        dungeon.check_outlines()
        if diagonal and (refusal := diagonal_refusal(dungeon.grid)):
            raise MazeError(refusal)
        self.dungeon, self.progress = dungeon, progress
        self.layout = layout = Layout.of(dungeon)
        self.order_names = order
        self.sides = len(dungeon.grid.directions)
        self.on_squares = dungeon.grid.squares
        ranks = np.argsort(parse_order(order))[list(dungeon.grid.directions)]
        self.order = np.argsort(ranks, kind="stable").astype(np.int32).data
        self.diagonal = diagonal
        self.corners = np.array(corners_in(parse_order(order)), np.int32).data
        self.ways_on_foot = self.sides + len(self.corners) * diagonal
        self.has_terrain = bool(dungeon.levels_with_terrain())
        if self.has_terrain:
            costs = [dungeon.costs(level).ravel() for level in range(len(dungeon.levels))]
            self.costs = (np.concatenate(costs) if costs[1:] else costs[0]).data
        self.size = layout.size
        self.start = NONE if dungeon.start is None else layout.vertex(dungeon.start)
        self.goals = layout.vertices(dungeon.goals)
        exits = find_exits(dungeon, layout, progress)
        if diagonal:
            exits[layout.vertices([door.at for door in dungeon.doors])] |= DOOR
        self.exits = exits.data
        if not self.on_squares:
            self.table = find_neighbours(dungeon, layout, progress).data

        widths = [cols for _, cols in layout.shapes]
        self.widths = np.array(widths, np.int32).data
        self.level_ends = np.array(layout.offsets[1:], np.int32).data
        self.common_width = widths[0] if len(set(widths)) == 1 else 0

        self.turn: Callable[[], Graph] | None = None  # reverses a graph of states
        arcs = link_arcs(dungeon, layout)
        self.set_links(arcs[:, ::-1] if backward else arcs)

    def set_links(self, arcs: Vertices) -> None:
        arcs = arcs[np.argsort(arcs[:, 0], kind="stable")]
        self.link_sources = arcs[:, 0].copy().data
        self.link_targets = arcs[:, 1].copy().data

    def reversed(self, progress: Progress) -> "Graph":
        if self.turn:
            return self.turn()
        if any(link.one_way for link in self.dungeon.links):
            return Graph(self.dungeon, progress, self.order_names, True, self.diagonal)
        return self

    @property
    def even(self) -> bool:
        """Whether every move costs the same."""
        return not (self.has_terrain or self.diagonal)

    def most_edges(self) -> int:
        """Between states, a move may have no move back to share its edge with."""
        return self.ways_on_foot * self.size // (1 if self.turn else 2) + len(self.link_sources)

    def is_goal(self, vertex: int) -> bool:
        return self.exits[vertex] & GOAL != 0

    def is_linked(self, vertex: int) -> bool:
        return self.exits[vertex] & LINKED != 0

    def ways(self, vertex: int) -> int:
        if not self.is_linked(vertex):
            return self.ways_on_foot
        links = count_below(self.link_sources, vertex + 1) - self.first_link(vertex)
        return self.ways_on_foot + links

    def neighbour(self, vertex: int, way: int) -> int:
        """Where that way leads, or NONE if it is blocked."""
        if way < self.sides:
            return self.move(vertex, self.order[way])
        return self.other_neighbour(vertex, way)

    def other_neighbour(self, vertex: int, way: int) -> int:
        """By a diagonal or a link. Kept apart, so that the usual case stays small and quick."""
        if way >= self.ways_on_foot:
            self.progress.tick(0)  # one cell may have thousands of links
            return self.link_targets[self.first_link(vertex) + way - self.ways_on_foot]
        if not self.on_squares:  # a graph of states, whose table has the diagonals too
            return self.table[vertex, way]
        first, second = self.corners[way - self.sides, 0], self.corners[way - self.sides, 1]
        beside, opposite = self.move(vertex, first), self.move(vertex, second)
        if NONE in (beside, opposite) or (self.exits[beside] | self.exits[opposite]) & DOOR:
            return NONE
        return self.move(beside, second)

    def move_cost(self, way: int, neighbour: int) -> float:
        """What it costs to take that way, which leads to `neighbour`."""
        length = DIAGONAL if self.sides <= way < self.ways_on_foot else 1.0
        return length * (self.costs[neighbour] if self.has_terrain else PLAIN)

    def move(self, vertex: int, side: int) -> int:
        """The cell across that side, or NONE if the way is blocked."""
        if not self.on_squares:
            return self.table[vertex, side]
        if not self.exits[vertex] >> side & 1:
            return NONE
        stride = self.width_at(vertex) if side & 1 else 1
        return vertex + stride if side & 2 else vertex - stride

    def side_back(self, vertex: int, side: int) -> int:
        """After a move across that side, the side of the new cell that leads back."""
        if self.on_squares:
            return side ^ 2
        back = 0
        while self.table[self.table[vertex, side], back] != vertex:
            back += 1
        return back

    def cut_off(self, vertices: Vertices) -> Vertices:
        """Close every side of these. Return a row of (from, to) for each move that is lost."""
        lost = []
        for vertex in vertices.tolist():
            for side in range(self.sides):
                if (neighbour := self.move(vertex, side)) != NONE:
                    self.close(neighbour, self.side_back(vertex, side))
                    self.close(vertex, side)
                    lost += [(vertex, neighbour), (neighbour, vertex)]
        return np.array(lost, np.int32).reshape(-1, 2)

    def close(self, vertex: int, side: int) -> None:
        if self.on_squares:
            self.exits[vertex] ^= 1 << side
        else:
            self.table[vertex, side] = NONE

    # The same questions about many vertices at once.

    def open_cells(self, vertices: slice) -> Mask:
        return np.asarray(np.asarray(self.exits)[vertices] & OPEN != 0)

    def degrees(self, vertices: Vertices | slice) -> NDArray[np.uint8]:
        """How many sides each can be left across."""
        if self.on_squares:
            return DEGREE_OF_BYTE.take(np.asarray(self.exits)[vertices])
        return np.asarray((np.asarray(self.table)[vertices] != NONE).sum(axis=1, dtype=np.uint8))

    def degree_counts(self) -> NDArray[np.int64]:
        """For each number of open sides from 0 up, how many vertices have it."""
        counts = np.zeros(self.sides + 1, np.int64)
        for part in chunks(self.size):
            degrees = self.degrees(part)
            counts += [np.count_nonzero(degrees == degree) for degree in range(self.sides + 1)]
        return counts

    def passages(self, vertices: Vertices) -> Vertices:
        """A row of (from, to) for each of their passages to a later cell, so for each once."""
        if self.on_squares:
            widths = np.asarray(self.widths)[self.layout.positions(vertices)[:, 0]]
            onward = np.column_stack((vertices + 1, vertices + widths))
            is_open = np.asarray(self.exits)[vertices, None] >> np.array([RIGHT, DOWN]) & 1 == 1
        else:
            onward = np.asarray(self.table)[vertices, : self.sides]
            is_open = onward > vertices[:, None]
        return np.column_stack((vertices[np.nonzero(is_open)[0]], onward[is_open]))

    def width_at(self, vertex: int) -> int:
        if self.common_width:
            return self.common_width
        return self.widths[count_below(self.level_ends, vertex + 1)]

    def first_link(self, vertex: int) -> int:
        return count_below(self.link_sources, vertex)


def link_arcs(dungeon: Dungeon, layout: Layout) -> NDArray[np.int32]:
    """A row of (from, to) for each direction in which a link can be taken."""
    arcs = []
    for link in dungeon.links:
        source, target = layout.vertex(link.source), layout.vertex(link.target)
        arcs += [(source, target)] if link.one_way else [(source, target), (target, source)]
    return np.array(arcs, np.int32).reshape(-1, 2)


def count_below(ascending: memoryview, value: int) -> int:
    """`bisect_left`, which would need the GIL."""
    low, high = 0, len(ascending)
    while low < high:
        middle = (low + high) // 2
        if ascending[middle] < value:
            low = middle + 1
        else:
            high = middle
    return low

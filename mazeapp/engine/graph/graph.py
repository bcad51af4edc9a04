"""A dungeon as solvers see it: vertices and their neighbours, with no walls or levels."""

from collections.abc import Sequence

import numpy as np
from numpy.typing import NDArray

from mazeapp.engine.graph.exits import find_exits
from mazeapp.engine.graph.layout import Layout
from mazeapp.engine.grids.directions import DEFAULT_ORDER, GOAL, LINKED, NONE, parse_order
from mazeapp.engine.model.dungeon import Dungeon
from mazeapp.engine.progress import Progress


class Graph:
    """Each vertex has numbered *ways* out: the four moves in the chosen order, then its links.

    `backward` turns the one-way links round, for searching from the goal.
    """

    def __init__(
        self,
        dungeon: Dungeon,
        progress: Progress,
        order: str | Sequence[str] = DEFAULT_ORDER,
        backward: bool = False,
    ) -> None:
        dungeon.check_landmarks()
        self.dungeon, self.progress = dungeon, progress
        self.layout = layout = Layout.of(dungeon)
        self.order_names = order
        self.order = np.array(parse_order(order), np.int32).data
        self.size = layout.size
        self.start = NONE if dungeon.start is None else layout.vertex(dungeon.start)
        self.goals = layout.vertices(dungeon.goals)
        self.exits = find_exits(dungeon, layout, progress).data

        widths = [cols for _, cols in layout.shapes]
        self.widths = np.array(widths, np.int32).data
        self.level_ends = np.array(layout.offsets[1:], np.int32).data
        self.common_width = widths[0] if len(set(widths)) == 1 else 0

        arcs = link_arcs(dungeon, layout)[:, ::-1] if backward else link_arcs(dungeon, layout)
        arcs = arcs[np.argsort(arcs[:, 0], kind="stable")]
        self.link_sources = arcs[:, 0].copy().data
        self.link_targets = arcs[:, 1].copy().data

    def exit_bytes(self) -> NDArray[np.uint8]:
        return np.asarray(self.exits)

    def reversed(self, progress: Progress) -> "Graph":
        if any(link.one_way for link in self.dungeon.links):
            return Graph(self.dungeon, progress, self.order_names, backward=True)
        return self

    def most_edges(self) -> int:
        return 2 * self.size + len(self.link_sources)

    def is_goal(self, vertex: int) -> bool:
        return self.exits[vertex] & GOAL != 0

    def ways(self, vertex: int) -> int:
        if not self.exits[vertex] & LINKED:
            return 4
        return 4 + count_below(self.link_sources, vertex + 1) - self.first_link(vertex)

    def neighbour(self, vertex: int, way: int) -> int:
        """Where that way leads, or NONE if it is blocked."""
        if way < 4:
            return self.move(vertex, self.order[way])
        self.progress.tick(0)  # one cell may have thousands
        return self.link_targets[self.first_link(vertex) + way - 4]

    def move(self, vertex: int, direction: int) -> int:
        """The cell one step in `direction`, or NONE if that is blocked."""
        if not self.exits[vertex] >> direction & 1:
            return NONE
        stride = self.width_at(vertex) if direction & 1 else 1
        return vertex + stride if direction & 2 else vertex - stride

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

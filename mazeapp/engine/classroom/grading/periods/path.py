"""Whether an answer's periods are the inner cells of one simple path from the start to a goal."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import permutations

import numpy as np

from mazeapp.engine.classroom.grading.grade import Fault, whereabouts
from mazeapp.engine.classroom.grading.periods.network import Network
from mazeapp.engine.graph.distances import distances
from mazeapp.engine.graph.graph import Graph
from mazeapp.engine.graph.layout import Layout, Vertices
from mazeapp.engine.grids.directions import DEFAULT_ORDER, NONE
from mazeapp.engine.grids.square import BlockGrid
from mazeapp.engine.grids.tiles import FLOOR, Mask
from mazeapp.engine.grids.weave import WeaveGrid
from mazeapp.engine.model.dungeon import Dungeon, move_landmarks, on_open_cells
from mazeapp.engine.model.landmarks import Position
from mazeapp.engine.progress import Progress
from mazeapp.engine.solvers import dfs
from mazeapp.engine.tracing.recorder import Recorder

STEP_BUDGET = 20_000_000


class PeriodPath:
    """`periods` has a mask of tiles for each level.

    Between thin walls, the periods may be on the cells alone or on the passages too. The second
    kind is judged on a *board* with block walls, where a passage is one more cell to pass through.
    """

    def __init__(self, dungeon: Dungeon, periods: list[Mask], progress: Progress) -> None:
        self.dungeon = self.board = dungeon
        self.progress = progress
        on_cells = [dungeon.grid.cells_of(mask) for mask in periods]
        count = sum(map(np.count_nonzero, on_cells))
        self.moves = 0 if dungeon.start in dungeon.goals else int(count) + 1
        if count == sum(map(np.count_nonzero, periods)):
            periods = on_cells
        else:
            moved = move_landmarks(dungeon, lambda at: Position(at.level, *dungeon.tile_of(at)))
            levels = tuple(replace(level, outside=None) for level in dungeon.levels)
            self.board = replace(moved, levels=levels, grid=BlockGrid)
        self.periods = periods
        self.layout = Layout.of(self.board)
        self.marks: Vertices = np.concatenate(
            [
                np.flatnonzero(mask) + at
                for mask, at in zip(periods, self.layout.offsets, strict=False)
            ],
            dtype=np.int32,
        )

    def first_fault(self, budget: int) -> Fault | None:
        if not self.moves:
            why = "the start is a goal, so the route is empty"
            return self._fault("Stray period", self.marks[0], why) if len(self.marks) else None
        graph = self._marked_graph(DEFAULT_ORDER)
        route = dfs.search(graph, Recorder(self.progress), self.progress)
        if self._covers(route):
            return None
        if not len(route):
            return self._gap(graph)
        network = Network(graph, self.marks, self.progress)
        if (stray := network.first_stray()) != NONE:
            return self._fault("Stray period", stray, "it is off the route")
        suspect, certain = network.first_tangle(route, budget)
        if suspect == NONE:
            return None
        if certain:
            return self._fault("Stray period", suspect, "no one route covers every period there")
        # The search gave up. But if the answer came from a depth-first search, running that again
        # on the periods alone, with the same order of neighbours, retraces it exactly.
        for order in permutations(DEFAULT_ORDER):
            graph = self._marked_graph(order)
            if self._covers(dfs.search(graph, Recorder(self.progress), self.progress)):
                return None
        why = "there are too many ways through it to try. Check it by eye"
        return self._fault("Blob of periods", suspect, why)._replace(certain=False)

    def _covers(self, route: Vertices) -> bool:
        return len(route) == len(self.marks) + 2

    def _marked_graph(self, order: Sequence[str]) -> Graph:
        """Of the board with every cell walled up but the periods and the ends."""
        board = self.board
        marked = board.copy()
        for index, mask in enumerate(self.periods):
            marked.cells(index)[:] = ~mask
        for end in board.ends:
            marked.cells(end.level)[end.row, end.col] = FLOOR
        marked = on_open_cells(marked)
        bridges = []  # a solid one would block the passage under it too, so it is cut off instead
        for index in range(len(board.levels)):
            if isinstance(grid := board.grid_of(index), WeaveGrid):
                bare = np.argwhere(grid.all_bridges() & (marked.cells(index) != FLOOR))
                marked.cells(index)[*bare.T] = FLOOR
                bridges += [Position(index, *cell) for cell in bare.tolist()]
        graph = Graph(marked, self.progress, order)
        graph.cut_off(self.layout.vertices(bridges))
        return graph

    def _gap(self, marked: Graph) -> Fault:
        """Name the first cell of the shortest bridge from the periods reached to the rest."""
        walked = distances(marked, np.array([marked.start], np.int32), self.progress)
        reached = np.flatnonzero(walked != NONE)
        reached = reached[np.argsort(-walked[reached], kind="stable")]
        graph = Graph(self.board, self.progress)
        beyond = np.concatenate((self.marks[walked[self.marks] == NONE], graph.goals))
        to_go = distances(graph.reversed(self.progress), beyond, self.progress)
        onward = reached[to_go[reached] != NONE]
        if not len(self.marks):
            why = "no route is marked, and the answer does not say that there is none"
        else:
            why = "the periods stop short of the goal"
        if not len(onward):
            return self._fault("Gap", reached[0], why)
        last = int(onward[to_go[onward].argmin()])
        neighbours = (graph.neighbour(last, way) for way in range(graph.ways(last)))
        missing = next(at for at in neighbours if at != NONE and to_go[at] == to_go[last] - 1)
        if len(self.marks):
            why = f"the route breaks off {whereabouts(self.dungeon, self._tile(last))[0]}"
        return self._fault("Gap", missing, why)

    def _tile(self, vertex: int) -> Position:
        at = self.layout.position(vertex)
        return Position(at.level, *self.board.tile_of(at))

    def _fault(self, kind: str, vertex: int, why: str) -> Fault:
        tile = self._tile(vertex)
        return Fault(f"{kind} {whereabouts(self.dungeon, tile)[0]}: {why}.", tile)

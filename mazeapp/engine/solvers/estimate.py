"""The estimate of A* and greedy search: a heuristic times its weight."""

import numpy as np

from mazeapp.engine.graph.graph import Graph
from mazeapp.engine.graph.layout import StateLayout, Vertices
from mazeapp.engine.limits import FINENESS
from mazeapp.engine.progress import Progress
from mazeapp.engine.solvers.choices import Choices
from mazeapp.engine.solvers.heuristics import lengths_by, moves_without_walls, tightest

ZERO, MANHATTAN, MOVES, LENGTHS = range(4)


class Estimate:
    """Unless `Choices.overestimate` objects, it never drops by more than a move costs."""

    def __init__(self, graph: Graph, choices: Choices, progress: Progress) -> None:
        dungeon = graph.dungeon
        usual = tightest(dungeon.grid, graph.diagonal)
        heuristic = choices.heuristic or usual
        self.weight = choices.weight
        cells: slice | Vertices = slice(None)
        of_states = isinstance(graph.layout, StateLayout)
        if of_states:  # a state has its cell's estimate, which takes no notice of keys
            cells = graph.layout.cells(np.arange(graph.size, dtype=np.int32))
            graph = Graph(dungeon, progress, diagonal=graph.diagonal)
        plain = dungeon.grid.squares and dungeon.has_one_plain_goal and not of_states
        if heuristic == "zero":
            self.kind = ZERO
        elif heuristic == "manhattan" and plain:
            self.kind = MANHATTAN  # quicker to work out than to look up
            self.width = dungeon.cols
            self.goal_row = dungeon.goals[0].row
            self.goal_col = dungeon.goals[0].col
        elif heuristic is None or heuristic == usual == "manhattan":
            self.kind = MOVES
            self.moves = moves_without_walls(graph, progress)[cells].data
        else:
            self.kind = LENGTHS
            self.lengths = lengths_by(heuristic, graph, progress)[cells].data

    def at(self, cell: int) -> float:
        if self.kind == ZERO:
            return 0
        if self.kind == MANHATTAN:
            down, across = cell // self.width - self.goal_row, cell % self.width - self.goal_col
            length = abs(down) + abs(across) + 0.0
        else:
            length = self.moves[cell] if self.kind == MOVES else self.lengths[cell]
        if self.weight == 1 and self.kind != LENGTHS:
            return length
        grains = int(self.weight * length * FINENESS)
        return grains / FINENESS

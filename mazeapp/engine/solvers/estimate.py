"""The heuristic of A* and greedy search: the moves to a goal if there were no walls."""

from dataclasses import replace

import numpy as np

from mazeapp.engine.graph.distances import distances
from mazeapp.engine.graph.graph import Graph
from mazeapp.engine.grids.directions import NONE
from mazeapp.engine.model.dungeon import Level
from mazeapp.engine.progress import Progress


class Estimate:
    """Never too high, and it drops by at most one a move, so A* expands no cell twice."""

    def __init__(self, graph: Graph, progress: Progress) -> None:
        dungeon = graph.dungeon
        self.tabulated = len(dungeon.goals) > 1 or len(dungeon.levels) > 1 or bool(dungeon.links)
        if self.tabulated:
            bare = [Level(np.zeros(shape, np.uint8)) for shape in graph.layout.shapes]
            no_walls = replace(dungeon, levels=tuple(bare), walls="block")
            table = distances(Graph(no_walls, progress, backward=True), graph.goals, progress)
            table[table == NONE] = graph.size
            self.table = table.data
        else:
            self.width = dungeon.cols
            self.goal_row = dungeon.goals[0].row
            self.goal_col = dungeon.goals[0].col

    def moves_from(self, cell: int) -> int:
        if self.tabulated:
            return self.table[cell]
        return abs(cell // self.width - self.goal_row) + abs(cell % self.width - self.goal_col)

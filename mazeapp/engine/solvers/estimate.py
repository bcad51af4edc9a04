"""The heuristic of A* and greedy search: the moves to a goal if there were no walls."""

from dataclasses import replace

import numpy as np
from numpy.typing import NDArray

from mazeapp.engine.arrays.area import Area
from mazeapp.engine.graph.distances import distances
from mazeapp.engine.graph.graph import Graph
from mazeapp.engine.grids.directions import NONE
from mazeapp.engine.grids.square import BlockGrid
from mazeapp.engine.model.dungeon import Level
from mazeapp.engine.progress import Progress


class Estimate:
    """Never too high, and it drops by at most one a move, so A* expands no cell twice."""

    def __init__(self, graph: Graph, progress: Progress) -> None:
        dungeon = graph.dungeon
        self.tabulated = not (dungeon.has_one_plain_goal and dungeon.grid.squares)
        if not dungeon.has_one_plain_goal:
            self.table = moves_without_walls(graph, progress).data
        elif self.tabulated:
            grid = dungeon.grid_of(0)
            moves = grid.least_moves(*Area(0, 0, *grid.shape).indices(), dungeon.goals[0][1:])
            self.table = moves.astype(np.int32).ravel().data
        else:  # on squares it is quicker to work out than to look up
            self.width = dungeon.cols
            self.goal_row = dungeon.goals[0].row
            self.goal_col = dungeon.goals[0].col

    def moves_from(self, cell: int) -> int:
        if self.tabulated:
            return self.table[cell]
        return abs(cell // self.width - self.goal_row) + abs(cell % self.width - self.goal_col)


def moves_without_walls(graph: Graph, progress: Progress) -> NDArray[np.int32]:
    """For each vertex, the moves to the nearest goal, by any links; many if they lead to none."""
    # With no walls, thin and block squares are alike, and blocks take a quarter of the tiles.
    grid = BlockGrid if graph.dungeon.grid.squares else graph.dungeon.grid
    bare = [Level(np.zeros(grid(*shape).tile_shape, np.uint8)) for shape in graph.layout.shapes]
    no_walls = replace(graph.dungeon, levels=tuple(bare), grid=grid)
    moves = distances(Graph(no_walls, progress, backward=True), graph.goals, progress)
    moves[moves == NONE] = graph.size
    return moves

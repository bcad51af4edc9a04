"""The cells that a solver found from the start to a goal."""

import math
from collections.abc import Iterator, Sequence
from itertools import pairwise
from typing import overload

import numpy as np
from numpy.typing import NDArray

from mazeapp.engine.arrays.chunks import chunks
from mazeapp.engine.errors import MazeError
from mazeapp.engine.graph.graph import link_arcs
from mazeapp.engine.graph.layout import Layout, Vertices
from mazeapp.engine.grids.directions import NONE
from mazeapp.engine.grids.square import BlockGrid
from mazeapp.engine.grids.tiles import FLOOR, Mask
from mazeapp.engine.model.costs import Costs, plain_costs
from mazeapp.engine.model.dungeon import Dungeon
from mazeapp.engine.model.landmarks import Position


class Route(Sequence[Position]):
    """The cells from the start to a goal, at four bytes each. Empty if there is no route."""

    def __init__(self, layout: Layout, vertices: Vertices) -> None:
        self.layout = layout
        self.vertices = vertices

    @classmethod
    def on(cls, dungeon: Dungeon, cells: Sequence[tuple[int, int, int]]) -> "Route":
        """Refuses cells that are not all floor of this dungeon, since a period reads as floor."""
        layout = Layout.of(dungeon)
        if isinstance(cells, Route) and cells.layout.shapes == layout.shapes:
            route = cells
        elif all(dungeon.contains(Position(*cell)) for cell in cells):
            route = cls(layout, layout.vertices(Position(*cell) for cell in cells))
        else:
            raise MazeError("The route leaves this maze. Solve this maze for its own.")
        for part in chunks(len(route)):
            levels, rows, cols = route[part].positions().T
            for level in np.unique(levels).tolist():
                if dungeon.cells(level)[rows[levels == level], cols[levels == level]].any():
                    raise MazeError("The route crosses a wall. Solve this maze for its own.")
        return route

    def __len__(self) -> int:
        return len(self.vertices)

    @overload
    def __getitem__(self, index: int) -> Position: ...
    @overload
    def __getitem__(self, index: slice) -> "Route": ...
    def __getitem__(self, index: int | slice) -> "Position | Route":
        if isinstance(index, slice):
            return Route(self.layout, self.vertices[index])
        return self.layout.position(self.vertices[index])

    def __iter__(self) -> Iterator[Position]:
        for part in chunks(len(self)):
            yield from map(Position._make, self[part].positions().tolist())

    def __eq__(self, other: object) -> bool:
        return list(self) == list(other) if isinstance(other, Sequence) else NotImplemented

    def __repr__(self) -> str:
        return f"<Route of {len(self)} cells>"

    def positions(self) -> NDArray[np.int32]:
        """One row of level, row and column for each cell."""
        return self.layout.positions(self.vertices)

    def sides_crossed(self, dungeon: Dungeon) -> NDArray[np.int8]:
        """For each move, the side of its first cell that it walks across, or else NONE.

        Where a link joins two cells that a passage joins too, the move counts as walked.
        """
        sides = np.full(max(0, len(self) - 1), NONE, np.int8)
        for part in chunks(len(sides)):
            levels, rows, cols = self[part.start : part.stop + 1].positions().T
            for level in np.flatnonzero(np.bincount(levels)).tolist():
                grid, tiles = dungeon.grid_of(level), dungeon.levels[level].tiles
                moves = np.flatnonzero((levels[:-1] == level) & (levels[1:] == level))
                row, col = rows[moves], cols[moves]
                side = grid.side_towards(row, col, (rows[moves + 1], cols[moves + 1]))
                side[tiles[grid.wall(row, col, side)] != FLOOR] = NONE
                sides[part][moves] = side
        return sides

    def diagonals(self, dungeon: Dungeon) -> Mask:
        """Which moves cut across a corner. Where a link does the same for less, it is taken."""
        found = np.zeros(max(0, len(self) - 1), bool)
        if dungeon.grid is not BlockGrid:
            return found
        links = link_arcs(dungeon, self.layout) @ (self.layout.size, 1)
        for part in chunks(len(found)):
            moves = self[part.start : part.stop + 1]
            found[part] = (abs(np.diff(moves.positions(), axis=0)) == (0, 1, 1)).all(axis=1)
            arcs = moves.vertices[:-1] * np.int64(self.layout.size) + moves.vertices[1:]
            found[part] &= ~np.isin(arcs, links)
        return found

    def walked(self, dungeon: Dungeon) -> Mask:
        """Which moves take no link."""
        return np.asarray((self.sides_crossed(dungeon) != NONE) | self.diagonals(dungeon))

    def entry_costs(self, dungeon: Dungeon) -> Costs:
        """For each move, the cost of the cell that it enters."""
        entered = self.vertices[1:]
        costs = plain_costs(entered.shape)
        for level, (first, end) in zip(dungeon.levels, pairwise(self.layout.offsets), strict=True):
            if level.costs is not None:
                here = (first <= entered) & (entered < end)
                costs[here] = level.costs.take(entered[here] - first)
        return costs

    def cost(self, dungeon: Dungeon, diagonal: bool = True) -> float:
        """The sum of its moves' costs: an int, unless some are diagonal.

        With `diagonal` false it is known to have none, which saves looking.
        """
        costs = self.entry_costs(dungeon)
        slanted = int(costs[self.diagonals(dungeon)].sum()) if diagonal else 0
        straight = int(costs.sum()) - slanted
        return straight + slanted * math.sqrt(2) if slanted else straight

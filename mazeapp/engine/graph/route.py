"""The cells that a solver found from the start to a goal."""

from collections.abc import Iterator, Sequence
from typing import overload

import numpy as np
from numpy.typing import NDArray

from mazeapp.engine.arrays.chunks import chunks
from mazeapp.engine.errors import MazeError
from mazeapp.engine.graph.layout import Layout, Vertices
from mazeapp.engine.grids.directions import NONE
from mazeapp.engine.grids.tiles import FLOOR
from mazeapp.engine.model.dungeon import Dungeon, Position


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
        """For each move, the side of its first cell that it walks across, or NONE for a link.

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

"""Numbers the cells of all levels in reading order. A cell's number is its *vertex*."""

from bisect import bisect_right
from collections.abc import Iterable
from itertools import accumulate
from typing import TypeVar

import numpy as np
from numpy.typing import NDArray

from mazeapp.engine.model.dungeon import Dungeon
from mazeapp.engine.model.landmarks import Position

Vertices = NDArray[np.int32]
Scalar = TypeVar("Scalar", bound=np.generic)


class Layout:
    def __init__(self, shapes: Iterable[tuple[int, int]]) -> None:
        self.shapes = tuple(shapes)
        self.offsets = (0, *accumulate(rows * cols for rows, cols in self.shapes))
        self.size = self.offsets[-1]

    @classmethod
    def of(cls, dungeon: Dungeon) -> "Layout":
        return cls(dungeon.shape(level) for level in range(len(dungeon.levels)))

    def vertex(self, cell: Position) -> int:
        return self.offsets[cell.level] + cell.row * self.shapes[cell.level][1] + cell.col

    def vertices(self, cells: Iterable[Position]) -> Vertices:
        return np.array([self.vertex(cell) for cell in cells], np.int32)

    def position(self, vertex: int) -> Position:
        level = bisect_right(self.offsets, vertex) - 1
        return Position(level, *divmod(int(vertex) - self.offsets[level], self.shapes[level][1]))

    def positions(self, vertices: Vertices) -> NDArray[np.int32]:
        """One row of level, row and column for each vertex."""
        offsets = np.array(self.offsets, np.int32)
        widths = np.array([cols for _, cols in self.shapes], np.int32)
        levels = (np.searchsorted(offsets, vertices, side="right") - 1).astype(np.int32)
        return np.column_stack((levels, *np.divmod(vertices - offsets[levels], widths[levels])))

    def name(self, vertex: int) -> str:
        return self.position(vertex).name(with_level=len(self.shapes) > 1)

    def split(self, values: NDArray[Scalar]) -> list[NDArray[Scalar]]:
        """View an array that has an entry for each vertex as rows and columns for each level."""
        return [
            values[offset : offset + rows * cols].reshape(rows, cols, *values.shape[1:])
            for offset, (rows, cols) in zip(self.offsets, self.shapes, strict=False)
        ]

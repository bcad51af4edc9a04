"""Numbers the cells of all levels in reading order. A cell's number is its *vertex*."""

from bisect import bisect_right
from collections.abc import Iterable, Mapping
from itertools import accumulate
from typing import TypeVar

import numpy as np
from numpy.typing import NDArray

from mazeapp.engine.graph.rules import Rules, braced
from mazeapp.engine.model.dungeon import Dungeon
from mazeapp.engine.model.landmarks import Position
from mazeapp.engine.model.wording import counted

Vertices = NDArray[np.int32]
Scalar = TypeVar("Scalar", bound=np.generic)
LONGEST_KEY_LIST = 20  # characters that fit beside a cell's name in the replay


class Layout:
    def __init__(self, shapes: Iterable[tuple[int, int]]) -> None:
        self.shapes = tuple(shapes)
        self.offsets = (0, *accumulate(rows * cols for rows, cols in self.shapes))
        self.size = self.offsets[-1]

    @classmethod
    def of(cls, dungeon: Dungeon) -> "Layout":
        return cls(dungeon.shape(level) for level in range(len(dungeon.levels)))

    @property
    def of_cells(self) -> "Layout":
        """Itself. A StateLayout has several vertices on a cell, and this gives it one for each."""
        return self

    def cells(self, vertices: Vertices) -> Vertices:
        """Their numbers in `of_cells`."""
        return vertices

    def keys_at(self, vertex: int) -> list[str]:
        """The names of the keys that are held there."""
        return []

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

    def scatter(self, keys: Mapping[Position, int]) -> NDArray[np.uint16]:
        """For each vertex, its set of keys in a table of `Rules`, or 0."""
        values = np.zeros(self.size, np.uint16)
        values[self.vertices(keys)] = list(keys.values())
        return values

    def cell_name(self, vertex: int) -> str:
        return self.position(vertex).name(with_level=len(self.shapes) > 1)

    def name(self, vertex: int) -> str:
        return self.cell_name(vertex)

    def split(self, values: NDArray[Scalar]) -> list[NDArray[Scalar]]:
        """View an array that has an entry for each vertex as rows and columns for each level."""
        return [
            values[offset : offset + rows * cols].reshape(rows, cols, *values.shape[1:])
            for offset, (rows, cols) in zip(self.offsets, self.shapes, strict=False)
        ]


class StateLayout(Layout):
    """Here a vertex is a *state*: a cell, and the keys that are held on it."""

    def __init__(
        self, of_cells: Layout, cells: Vertices, held: NDArray[np.uint16], rules: Rules
    ) -> None:
        super().__init__(of_cells.shapes)
        self.size = len(cells)
        self._of_cells, self._cells, self._held, self._rules = of_cells, cells, held, rules

    @property
    def of_cells(self) -> Layout:
        return self._of_cells

    def cells(self, vertices: Vertices) -> Vertices:
        return self._cells[vertices]

    def keys_at(self, vertex: int) -> list[str]:
        return self._rules.named(int(self._held[vertex]))

    def position(self, vertex: int) -> Position:
        return super().position(self._cells[vertex])

    def positions(self, vertices: Vertices) -> NDArray[np.int32]:
        return super().positions(self._cells[vertices])

    def name(self, vertex: int) -> str:
        """`R01C05 {brass, iron}`, or `R01C05 {5 keys}` where the names would be too long."""
        keys = self.keys_at(vertex)
        if len(braced(keys)) > LONGEST_KEY_LIST:
            keys = [counted(len(keys), "key")]
        return self.cell_name(vertex) + (f" {braced(keys)}" if keys else "")

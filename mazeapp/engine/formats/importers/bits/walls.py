"""From a matrix of wall bits to thin walls.

Each inner wall is given twice, once by the cell on either side. That the two agree tells such a
matrix from any other, and shows which bit is which side.
"""

from itertools import permutations
from typing import NamedTuple

import numpy as np

from mazeapp.engine.arrays.area import Point
from mazeapp.engine.arrays.masks import first_marked
from mazeapp.engine.formats.border import MOST_GAPS
from mazeapp.engine.formats.codes import Codes
from mazeapp.engine.grids.square import ThinGrid
from mazeapp.engine.grids.tiles import FLOOR, WALL, Mask
from mazeapp.engine.limits import check_size
from mazeapp.engine.model.dungeon import Dungeon, Level

ALL_SIDES = 15
SAMPLE = np.s_[:100, :100]
# How many pairs of unlike neighbours it takes to rule out chance: if the outer wall has gaps, and
# if some neighbours disagree.
ENOUGH_FOR_GAPS, ENOUGH_FOR_FAULTS = 10, 24


class Sides(NamedTuple):
    """The bit for each side of a cell, as the matrix is laid out."""

    top: int
    right: int
    bottom: int
    left: int


# North is 1, east 2, south 4 and west 8, with a row or a column of the maze in each of the matrix.
ROWS, COLUMNS_DOWN, COLUMNS_UP = Sides(1, 2, 4, 8), Sides(8, 4, 2, 1), Sides(8, 1, 2, 4)


class WallBits(NamedTuple):
    matrix: Codes
    sides: Sides

    @classmethod
    def of(cls, matrix: Codes) -> "WallBits":
        """With the sides on which most neighbours agree."""

        def misfit(sides: Sides) -> tuple[int, int]:
            return cls(matrix[SAMPLE], sides).disagreements, cls(matrix, sides).gaps

        others = (Sides(*bits) for bits in permutations(ROWS))
        return cls(matrix, min([ROWS, COLUMNS_UP, COLUMNS_DOWN, *others], key=misfit))

    @property
    def edges(self) -> list[Mask]:
        """Whether each bit of the outer wall is set, along each of the sides."""
        matrix = self.matrix
        edges = matrix[0], matrix[:, -1], matrix[-1], matrix[:, 0]
        return [edge & bit > 0 for edge, bit in zip(edges, self.sides, strict=True)]

    @property
    def border(self) -> Mask:
        return np.concatenate(self.edges)

    @property
    def set_is_wall(self) -> bool:
        """Otherwise a set bit is an opening. The outer wall shows which."""
        return bool(self.border.mean() > 0.5)

    @property
    def gaps(self) -> int:
        """How many bits of the outer wall are unlike most."""
        border = self.border
        return int(min(border.sum(), (~border).sum()))

    @property
    def disagreements(self) -> int:
        return int(sum(map(np.count_nonzero, self._clashes())))

    def first_disagreement(self) -> tuple[Point, Point]:
        pairs = []
        for clashes, (down, across) in zip(self._clashes(), ((0, 1), (1, 0)), strict=True):
            if clashes.any():
                row, col = first_marked(clashes)
                pairs.append(((row, col), (row + down, col + across)))
        return min(pairs)

    def _clashes(self) -> tuple[Mask, Mask]:
        """Where a cell disagrees with the one to its right, and with the one below."""
        matrix, (top, right, bottom, left) = self
        return (
            (matrix[:, :-1] & right > 0) != (matrix[:, 1:] & left > 0),
            (matrix[:-1] & bottom > 0) != (matrix[1:] & top > 0),
        )

    def are_evident(self) -> bool:
        """Whether these are wall bits at all, though perhaps damaged."""
        matrix = self.matrix
        if np.count_nonzero(np.bincount(matrix[SAMPLE].ravel())) < 4:
            return False
        # Patches of one value agree with themselves in any map, so they count for nothing.
        unlike = [int(np.count_nonzero(np.diff(matrix, axis=axis))) for axis in (1, 0)]
        if sum(unlike) >= ENOUGH_FOR_FAULTS:
            clashes = map(np.count_nonzero, self._clashes())
            return all(6 * few <= pairs for few, pairs in zip(clashes, unlike, strict=True))
        return not self.disagreements and self.gaps <= MOST_GAPS * (sum(unlike) >= ENOUGH_FOR_GAPS)

    def upright(self) -> "WallBits":
        """With north at the top, if the matrix lists columns."""
        if self.sides == COLUMNS_UP:
            return WallBits(self.matrix.T[::-1], ROWS)
        return WallBits(self.matrix.T, ROWS) if self.sides == COLUMNS_DOWN else self

    def dungeon(self, set_is_wall: bool = True) -> Dungeon:
        """A wall stands wherever either cell beside it says so."""
        rows, cols = self.matrix.shape
        check_size((2 * rows + 1) * (2 * cols + 1))
        walls = self.matrix if set_is_wall else self.matrix ^ ALL_SIDES
        tiles = np.full((2 * rows + 1, 2 * cols + 1), FLOOR, np.uint8)
        tiles[::2, ::2] = WALL
        places = tiles[:-1:2, 1::2], tiles[1::2, 2::2], tiles[2::2, 1::2], tiles[1::2, :-1:2]
        for place, bit in zip(places, self.sides, strict=True):
            place |= walls & bit > 0
        return Dungeon((Level(tiles),), grid=ThinGrid)

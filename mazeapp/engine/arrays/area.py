"""A rectangle of cells or tiles."""

from collections.abc import Iterator
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from mazeapp.engine.arrays.chunks import chunks

Point = tuple[int, int]  # row, column


def beside(row: int, col: int) -> tuple[Point, ...]:
    """The four that touch it, clockwise from the left."""
    return (row, col - 1), (row - 1, col), (row, col + 1), (row + 1, col)


class Area(NamedTuple):
    top: int
    left: int
    rows: int
    cols: int

    @classmethod
    def spanning(cls, first: Point, second: Point) -> "Area":
        """The least area that holds both points."""
        (top, bottom), (left, right) = map(sorted, zip(first, second, strict=True))
        return cls(top, left, bottom - top + 1, right - left + 1)

    @property
    def bottom(self) -> int:
        """The first row below it."""
        return self.top + self.rows

    @property
    def right(self) -> int:
        """The first column past it."""
        return self.left + self.cols

    @property
    def slices(self) -> tuple[slice, slice]:
        return slice(self.top, self.bottom), slice(self.left, self.right)

    @property
    def middle(self) -> Point:
        return self.top + self.rows // 2, self.left + self.cols // 2

    @property
    def is_empty(self) -> bool:
        return self.rows <= 0 or self.cols <= 0

    def indices(self) -> tuple[NDArray[np.int32], NDArray[np.int32]]:
        """Its rows as a column and its columns as a row, which broadcast to every point of it."""
        rows = np.arange(self.top, self.bottom, dtype=np.int32)
        return rows[:, None], np.arange(self.left, self.right, dtype=np.int32)[None, :]

    def in_chunks(self, weight: int = 1) -> Iterator["Area"]:
        """From the top down. `weight` is how many entries are worked on for each of its points."""
        for rows in chunks(self.rows, self.cols * weight):
            yield Area(self.top + rows.start, self.left, rows.stop - rows.start, self.cols)

    def holds(self, row: int, col: int) -> bool:
        return self.top <= row < self.bottom and self.left <= col < self.right

    def moved(self, down: int, across: int) -> "Area":
        return Area(self.top + down, self.left + across, self.rows, self.cols)

    def grown(self, margin: int) -> "Area":
        return Area(
            self.top - margin, self.left - margin, self.rows + 2 * margin, self.cols + 2 * margin
        )

    def clipped(self, shape: tuple[int, ...]) -> "Area":
        """The part that lies on an array of this shape."""
        top, left = max(0, self.top), max(0, self.left)
        bottom, right = min(shape[0], self.bottom), min(shape[1], self.right)
        return Area(top, left, max(0, bottom - top), max(0, right - left))

    def nudged_into(self, shape: tuple[int, ...]) -> "Area":
        """Moved as little as it takes to lie on an array of this shape."""
        top = max(0, min(self.top, shape[0] - self.rows))
        return Area(top, max(0, min(self.left, shape[1] - self.cols)), self.rows, self.cols)

    def doubled(self) -> "Area":
        return Area(2 * self.top, 2 * self.left, 2 * self.rows, 2 * self.cols)

    def shrunk(self, factor: int) -> "Area":
        """What covers it in an array `factor` times coarser."""
        top, left = self.top // factor, self.left // factor
        return Area(top, left, -(-self.bottom // factor) - top, -(-self.right // factor) - left)

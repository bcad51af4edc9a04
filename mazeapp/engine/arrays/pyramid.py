"""An array together with its halves, so that a zoomed-out view reads only as much as it shows."""

from collections.abc import Callable
from typing import Generic, TypeVar

import numpy as np
from numpy.typing import NDArray

from mazeapp.engine.arrays.area import Area
from mazeapp.engine.progress import Progress

Scalar = TypeVar("Scalar", bound=np.generic)


class Pyramid(Generic[Scalar]):
    """`halve` makes one entry of each 2×2 square; it is given an array with even sides, and how
    many times smaller than the base that array is.

    A `lean` pyramid does not keep the first half, which is three quarters of its cost.
    """

    def __init__(
        self,
        base: NDArray[Scalar],
        halve: Callable[[NDArray[Scalar], int], NDArray[Scalar]],
        progress: Progress | None = None,
        lean: bool = False,
    ) -> None:
        self.base = base
        self._halve = halve
        self._arrays = {1: base}
        self.most_shrink = 1
        while max(self.shape(self.most_shrink)) > 1:
            self.most_shrink *= 2
            if not (lean and self.most_shrink == 2):
                shape = (*self.shape(self.most_shrink), *base.shape[2:])
                self._arrays[self.most_shrink] = np.empty(shape, base.dtype)
        self.refresh(Area(0, 0, *self.shape(1)), progress)

    def shape(self, shrink: int) -> tuple[int, int]:
        rows, cols = self.base.shape[:2]
        return -(-rows // shrink), -(-cols // shrink)

    def window(self, shrink: int, area: Area) -> NDArray[Scalar]:
        """Part of the array that is `shrink` times smaller; `area` is in that array's entries."""
        shrink = min(shrink, self.most_shrink)
        if shrink in self._arrays:
            return self._arrays[shrink][area.slices]
        return self._halved(self._arrays[1][area.doubled().slices], 1)

    def refresh(self, changed: Area, progress: Progress | None = None) -> None:
        """Catch up with a change to the base."""
        for shrink, array in list(self._arrays.items())[1:]:
            for part in changed.shrunk(shrink).in_chunks(4):
                finer = self.window(shrink // 2, part.doubled())
                array[part.slices] = self._halved(finer, shrink // 2)
                if progress:
                    progress.advance(0)

    def _halved(self, finer: NDArray[Scalar], shrink: int) -> NDArray[Scalar]:
        rows, cols = finer.shape[:2]
        if rows % 2 or cols % 2:
            padding = [(0, rows % 2), (0, cols % 2), *[(0, 0)] * (finer.ndim - 2)]
            finer = np.pad(finer, padding, mode="edge")
        return self._halve(finer, shrink)

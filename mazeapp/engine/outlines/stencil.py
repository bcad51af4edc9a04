"""A *stencil* is an outline before it has a size: a picture, each pixel of it inked or not."""

import numpy as np
from numpy.typing import NDArray

from mazeapp.engine.arrays.masks import bounds_of
from mazeapp.engine.grids.grid import Numbers
from mazeapp.engine.grids.tiles import Mask

LEAST_PIXELS = 300  # a smaller picture is enlarged, or sampling would round its corners off


class Stencil:
    """It is cropped to its ink. `stretch` is how much taller than its proportions it may be.

    `detail` is the size of the least thing that has to show, as a share of a stroke's width.
    """

    def __init__(self, ink: Mask, stretch: float = 1, detail: float = 1) -> None:
        ink = ink[bounds_of(ink).slices]
        times = -(-LEAST_PIXELS // max(ink.shape))
        ink = ink.repeat(times, axis=0).repeat(times, axis=1)
        self.height, self.width = ink.shape
        self.stretch = stretch
        framed = np.pad(ink, 1)
        edge = sum(np.count_nonzero(np.diff(framed, axis=axis)) for axis in (0, 1))
        # The mean width of its strokes, in pixels: a long strip has two edges for its length.
        self.thickness = detail * 2 * int(np.count_nonzero(ink)) / int(edge)
        self._ink_before = framed[:-1, :-1].cumsum(0, np.int32).cumsum(1, np.int32)

    def scale_within(self, height: float, width: float) -> float:
        """The size of a pixel, when it is as large as fits with its proportions kept."""
        return float(min(height / self.height, width / self.width))

    def covers(self, y: Numbers, x: Numbers, reach: float) -> Mask:
        """Whether it is mostly ink within `reach` of each point, in pixels from its middle."""
        reach = max(1, reach)
        top, bottom = _rounded(y - reach, self.height), _rounded(y + reach, self.height)
        left, right = _rounded(x - reach, self.width), _rounded(x + reach, self.width)
        sums = self._ink_before
        ink = sums[bottom, right] - sums[top, right] - sums[bottom, left] + sums[top, left]
        return np.asarray(ink > 2 * reach * reach)


def _rounded(at: Numbers, most: int) -> NDArray[np.intp]:
    """From the middle to the edge, so that a symmetrical stencil gives a symmetrical outline."""
    return np.asarray((most // 2 + np.rint(at)).clip(0, most), np.intp)

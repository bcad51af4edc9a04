"""Work on arrays of pixels that knows nothing of mazes."""

from collections.abc import Callable, Iterator
from typing import Any, NamedTuple, TypeVar

import numpy as np
from numpy.typing import NDArray
from PIL import Image

from mazeapp.engine.analysis.regions import Regions
from mazeapp.engine.arrays.chunks import chunks_with_progress
from mazeapp.engine.arrays.segments import segments
from mazeapp.engine.grids.tiles import Mask
from mazeapp.engine.model.dungeon import Dungeon, Level
from mazeapp.engine.progress import Progress

Values = TypeVar("Values", bound=NDArray[Any])
Indices = NDArray[np.intp]


def greatest_near(values: Values, reach: int) -> Values:
    """For each entry, the greatest in the square that reaches so far round it."""
    return _best_near(values, reach, np.maximum)


def least_near(values: Values, reach: int) -> Values:
    return _best_near(values, reach, np.minimum)


def without_dips(values: Values, reach: int) -> Values:
    """With whatever is low and narrower than the square filled in. A step stays where it is."""
    return least_near(greatest_near(values, reach), reach)


def without_peaks(values: Values, reach: int) -> Values:
    return greatest_near(least_near(values, reach), reach)


def _best_near(values: Values, reach: int, better: Callable[..., object]) -> Values:
    best = values.copy()
    for view in best, best.T:
        reached = 0
        while reached < reach:  # each round doubles the reach
            step, before = min(reached + 1, reach - reached), view.copy("K")
            better(view[step:], before[:-step], out=view[step:])
            better(view[:-step], before[step:], out=view[:-step])
            reached += step
    return best


class Pieces(NamedTuple):
    """The connected parts of a mask. Each array has an entry for each segment of the mask."""

    rows: Indices
    firsts: Indices
    pasts: Indices
    numbers: NDArray[np.int32]  # of the piece that the segment is in

    @classmethod
    def of(cls, mask: Mask, progress: Progress) -> "Pieces":
        rows, firsts, pasts = segments(mask)
        regions = Regions(Dungeon((Level((~mask).view(np.uint8)),)), progress)
        vertices = (rows * mask.shape[1] + firsts).astype(np.int32)
        return cls(rows, firsts, pasts, regions.holding(vertices))

    @property
    def sizes(self) -> Indices:
        return np.bincount(self.numbers, self.pasts - self.firsts).astype(np.intp)

    @property
    def boxes(self) -> Indices:
        """For each piece: its top, its left, and the row and the column past it."""
        boxes = np.zeros((4, self.numbers.max(initial=-1) + 1), np.intp)
        boxes[:2] = np.iinfo(np.intp).max
        for edges, values, best in zip(
            boxes,
            (self.rows, self.firsts, self.rows + 1, self.pasts),
            (np.minimum, np.minimum, np.maximum, np.maximum),
            strict=True,
        ):
            best.at(edges, self.numbers, values)
        return boxes.T

    def holding(self, rows: Indices, cols: Indices) -> NDArray[np.int32]:
        """The number of the piece that each of these pixels of the mask is in."""
        width = self.pasts.max(initial=0)
        starts = self.rows * width + self.firsts
        held_by: Indices = np.searchsorted(starts, rows * width + cols, side="right") - 1
        return self.numbers[held_by]

    def mask(self, shape: tuple[int, ...], wanted: NDArray[np.integer] | list[int]) -> Mask:
        """The pixels of some of the pieces."""
        chosen = np.isin(self.numbers, wanted)
        steps = np.zeros((shape[0], shape[1] + 1), np.int8)
        steps[self.rows[chosen], self.firsts[chosen]] = 1
        steps[self.rows[chosen], self.pasts[chosen]] = -1
        return steps.cumsum(axis=1, dtype=np.int8)[:, :-1] > 0


def spaces_between(mask: Mask) -> Indices:
    """The length of each clear stretch with the mask at both ends, in a few hundred rows."""
    rows, firsts, pasts = segments(mask[:: len(mask) // 300 | 1])
    return np.extract(rows[1:] == rows[:-1], firsts[1:] - pasts[:-1])


def parts(image: Image.Image, progress: Progress) -> Iterator[tuple[slice, Image.Image]]:
    """Each chunk of its rows."""
    for chunk in chunks_with_progress(image.height, image.width, progress):
        yield chunk, image.crop((0, chunk.start, image.width, chunk.stop))

"""Where the marked entries of an array lie."""

from typing import Any

import numpy as np
from numpy.typing import NDArray

from mazeapp.engine.arrays.area import Area, Point


def first_marked(marked: NDArray[Any]) -> Point:
    """In reading order. There must be one."""
    return divmod(int(marked.argmax()), len(marked[0]))


def extent_of(marked: NDArray[Any]) -> slice:
    """Of a line: from its first mark to its last, or all of it if it has none."""
    return slice(int(marked.argmax()), len(marked) - int(marked[::-1].argmax()))


def bounds_of(marked: NDArray[Any]) -> Area:
    """The least area that holds every mark, or all of the array if it has none."""
    rows, cols = (extent_of(np.asarray(marked.any(axis))) for axis in (1, 0))
    return Area(rows.start, cols.start, rows.stop - rows.start, cols.stop - cols.start)

"""Finds the *segments* of a mask: the unbroken parts of its rows. Each is drawn as one line."""

import numpy as np
from numpy.typing import NDArray


def segments(
    marked: NDArray[np.bool_],
) -> tuple[NDArray[np.intp], NDArray[np.intp], NDArray[np.intp]]:
    """For each segment: its row, its first column, and the column past it."""
    rows, cols = np.nonzero(np.diff(marked, axis=1, prepend=False, append=False))
    return rows[::2], cols[::2], cols[1::2]

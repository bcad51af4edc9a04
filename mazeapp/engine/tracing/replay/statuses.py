# cython: boundscheck=False
"""The two loops that run for every pixel of a frame."""

import cython
import numpy as np
from numpy.typing import NDArray


def statuses_at(window: NDArray[np.int32], step: int) -> NDArray[np.uint8]:
    """For each span: 0 if not yet entered, 1 if inside the container, 2 if it has left."""
    spans = window.data
    statuses = np.empty(window.shape[:2], np.uint8).data
    rows, cols = window.shape[:2]
    with cython.nogil:
        for row in range(rows):
            for col in range(cols):
                entered = (spans[row, col, 0] > 0) & (spans[row, col, 0] <= step)
                statuses[row, col] = entered + (entered & (spans[row, col, 1] <= step))
    return np.asarray(statuses)


def longest_stays(window: NDArray[np.int32], shrink: int) -> NDArray[np.int32]:
    """Of each 2×2 square, the longest-lasting span, so a route never vanishes when zoomed out."""
    spans = window.data
    rows, cols = window.shape[0] // 2, window.shape[1] // 2
    halved = np.empty((rows, cols, 2), np.int32).data
    with cython.nogil:
        for row in range(rows):
            for col in range(cols):
                entered = left = 0
                longest = -1
                for corner in range(4):
                    first = spans[2 * row + (corner >> 1), 2 * col + (corner & 1), 0]
                    last = spans[2 * row + (corner >> 1), 2 * col + (corner & 1), 1]
                    stay = last - first + (first > 0)
                    entered = first if stay > longest else entered
                    left = last if stay > longest else left
                    longest = max(longest, stay)
                halved[row, col, 0] = entered
                halved[row, col, 1] = left
    return np.asarray(halved)

"""The edges of square walls as loops, for filling."""

from collections.abc import Iterator

import numpy as np
from numpy.typing import NDArray

from mazeapp.engine.grids.grid import Grid
from mazeapp.engine.grids.tiles import FLOOR, Mask, Tiles
from mazeapp.engine.progress import Progress

Integers = NDArray[np.intp]


def standing_walls(tiles: Tiles, grid: type[Grid]) -> Mask:
    """The tiles to draw as wall. Between thin walls, a post that no wall touches is left out."""
    walls: Mask = tiles != FLOOR
    if grid.thin:
        near = np.pad(walls, 1)
        walls[::2, ::2] = (
            near[:-2:2, 1::2] | near[2::2, 1::2] | near[1::2, :-2:2] | near[1::2, 2::2]
        )
    return walls


def contours(walls: Mask, progress: Progress) -> tuple[Integers, Integers, Iterator[list[int]]]:
    """The x and y of every corner, and closed loops of corners, to be filled by the even-odd rule.

    In a row or column, corners pair off into edges, so each has one partner in either direction.
    """
    changes = np.diff(walls, axis=0, prepend=False, append=False)
    ys, xs = np.nonzero(np.diff(changes, axis=1, prepend=False, append=False))
    by_column = np.argsort(xs, kind="stable")
    above_or_below = np.empty_like(by_column)
    above_or_below[by_column] = by_column.reshape(-1, 2)[:, ::-1].ravel()
    return xs, ys, _loops(above_or_below.tolist(), progress)


def _loops(above_or_below: list[int], progress: Progress) -> Iterator[list[int]]:
    drawn = bytearray(len(above_or_below) // 2)  # by horizontal edge: corners 2n and 2n + 1
    edge = drawn.find(0)
    while edge >= 0:
        loop: list[int] = []
        corner = 2 * edge
        while not drawn[corner >> 1]:
            drawn[corner >> 1] = 1
            loop += (corner, corner ^ 1)
            corner = above_or_below[corner ^ 1]
        progress.advance(0)
        yield loop
        edge = drawn.find(0, edge)

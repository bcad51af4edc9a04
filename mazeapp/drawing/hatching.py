"""Hatching for the rock beside a floor: *tufts* of parallel strokes, each at its own angle.

One square of the pattern is worked out, and repeats. Its strokes are cut where they pass from one
cell to the next, so that those on floor can be left out, and none needs clipping.
"""

from functools import cache
from itertools import pairwise, product
from random import Random

import numpy as np
from numpy.typing import NDArray

from mazeapp.engine.arrays.area import Area
from mazeapp.engine.grids.tiles import Mask

Strokes = NDArray[np.float64]  # for each, two rows of (y, x), in cells

PERIOD = 7  # cells
AROUND = np.array([step for step in product((-1, 0, 1), repeat=2) if any(step)])
# As shares of the distance between tufts.
JITTER, SPACING, GAP = 0.3, 0.29, 0.05
REACH = (0.52, 0.78)  # cells: a tuft is drawn if floor is this near its middle


def hatching(floor: Mask, rock: Mask, cells: Area, tufts_a_side: int) -> Strokes:
    """The masks are of `cells`, and a cell is `tufts_a_side` tufts wide."""
    padded, floor_beside = np.pad(floor, 1), np.zeros(floor.shape, np.uint8)
    for bit, (down, across) in enumerate(AROUND + 1):
        shifted = padded[down : down + cells.rows, across : across + cells.cols]
        floor_beside |= shifted.view(np.uint8) << bit
    floor_beside *= rock
    hatched = np.argwhere(floor_beside) + cells[:2]
    strokes, shown_by = _pattern(tufts_a_side)
    places = hatched % PERIOD @ (PERIOD, 1)
    cell, stroke = np.nonzero(shown_by[places] & floor_beside[floor_beside > 0][:, None])
    return np.asarray(strokes[places[cell], stroke] + hatched[cell, None])


@cache
def _pattern(tufts_a_side: int) -> tuple[Strokes, NDArray[np.uint8]]:
    """For each cell of the square: its strokes, and for each a bit for the cells that show it."""
    by_cell: list[list[tuple[Strokes, int]]] = [[] for _ in range(PERIOD**2)]
    for middle, reach, stroke in _whole_strokes(tufts_a_side):
        for piece in _cut_at_cells(stroke):
            cell = np.floor(piece.mean(axis=0)).astype(int)
            gaps = np.maximum(np.abs(cell + AROUND + 0.5 - middle) - 0.5, 0)
            near = np.packbits(np.hypot(*gaps.T) < reach, bitorder="little")[0]
            by_cell[cell % PERIOD @ (PERIOD, 1)].append((piece - cell, near))
    most = max(map(len, by_cell))
    strokes, shown_by = np.zeros((PERIOD**2, most, 2, 2)), np.zeros((PERIOD**2, most), np.uint8)
    for place, pieces in enumerate(by_cell):
        strokes[place, : len(pieces)], shown_by[place, : len(pieces)] = zip(*pieces, strict=True)
    return strokes, shown_by


def _whole_strokes(tufts_a_side: int) -> list[tuple[Strokes, float, Strokes]]:
    """Each with its tuft's middle and reach. A tuft fills the ground that is nearest to it."""
    count, chance = PERIOD * tufts_a_side, Random(1)
    jitter = np.reshape(
        [chance.uniform(-JITTER, JITTER) for _ in range(2 * count**2)], (count, -1, 2)
    )
    found = []
    for tuft in map(np.array, np.ndindex(count, count)):
        middle, others = tuft + jitter[*tuft], tuft + AROUND
        towards = others + jitter[*(others % count).T] - middle
        # Neighbours differ by a third of a half turn or so, or two tufts would look like one.
        angle = np.pi * (tuft @ (0.29, 0.57) + chance.uniform(-0.1, 0.1))
        along, reach = np.array([np.sin(angle), np.cos(angle)]), chance.uniform(*REACH)
        for offset in -SPACING, 0, SPACING:
            through = offset * along[::-1] * (1, -1)
            # How far it can run, either way, until another tuft's middle is the nearer.
            room = (towards**2).sum(axis=1) / 2 - towards @ through
            speed = towards @ along
            back, on = (room / speed)[speed < 0].max() + GAP, (room / speed)[speed > 0].min() - GAP
            if on - back > SPACING:
                stroke = middle + through + np.outer((back, on), along)
                found.append(((middle + 0.5) / tufts_a_side, reach, (stroke + 0.5) / tufts_a_side))
    return found


def _cut_at_cells(stroke: Strokes) -> list[Strokes]:
    start, run = stroke[0], stroke[1] - stroke[0]
    shares = [0.0, 1.0]
    for first, length in zip(start.tolist(), run.tolist(), strict=True):
        low, high = sorted((first, first + length))
        shares += [(edge - first) / length for edge in np.arange(np.floor(low) + 1, high)]
    return [start + np.outer(pair, run) for pair in pairwise(sorted(shares))]

"""Scatters patches of costly ground, as the high parts of a random landscape.

It draws on no generator's random numbers, so a seed has the same walls with terrain as without.
All is done in whole numbers, so that a seed gives the same patches everywhere.
"""

import hashlib
from dataclasses import replace

import numpy as np
from numpy.typing import NDArray

from mazeapp.engine.arrays.chunks import chunks_with_progress
from mazeapp.engine.model.costs import PLAIN, Costs
from mazeapp.engine.model.dungeon import Dungeon
from mazeapp.engine.progress import Progress

# From a patch's rim to its heart: a cost, and the share of the patch that lies outside it.
BANDS = ((2, 0.0), (5, 0.4), (9, 0.75))
LEAST_SPACING, MOST_SPACING = 4, 16  # cells from one hill to the next


def with_terrain(dungeon: Dungeon, share: float, seed: int, progress: Progress) -> Dungeon:
    """About that share of each level is not plain. The ends are, so that a .dat can hold it."""
    levels = tuple(
        replace(level, costs=_patches(dungeon.shape(index), share, f"{seed} {index}", progress))
        for index, level in enumerate(dungeon.levels)
    )
    dungeon = replace(dungeon, levels=levels)
    for end in dungeon.ends:
        dungeon.costs(end.level)[end.row, end.col] = PLAIN
    return dungeon


def _patches(shape: tuple[int, int], share: float, seed: str, progress: Progress) -> Costs:
    spacing = min(MOST_SPACING, max(LEAST_SPACING, min(shape) // 4))
    hills, bumps = _lattice(shape, spacing, seed), _lattice(shape, spacing // 2, f"{seed} bumps")
    heights = np.empty(shape, np.uint8)
    counts = np.zeros(256, np.int64)
    for chunk in chunks_with_progress(*shape, progress):
        at = np.arange(chunk.start, chunk.stop), np.arange(shape[1])
        heights[chunk] = (3 * _sloped(hills, spacing, *at) + _sloped(bumps, spacing // 2, *at)) // 4
        counts += np.bincount(heights[chunk].ravel(), minlength=256)
    lower = (counts.cumsum() - counts / 2) / heights.size  # the share below each height
    costs = np.full(256, PLAIN, np.uint8)
    for cost, outside in BANDS:
        costs[lower > 1 - share * (1 - outside)] = cost
    for chunk in chunks_with_progress(*shape, progress):
        heights[chunk] = costs[heights[chunk]]
    return heights


def _lattice(shape: tuple[int, int], spacing: int, seed: str) -> NDArray[np.uint8]:
    """A random height for every `spacing` cells, down and across."""
    rows, cols = (side // spacing + 2 for side in shape)
    noise = hashlib.shake_128(seed.encode()).digest(rows * cols)
    return np.frombuffer(noise, np.uint8).reshape(rows, cols)


def _sloped(
    lattice: NDArray[np.uint8], spacing: int, rows: NDArray[np.int_], cols: NDArray[np.int_]
) -> NDArray[np.int32]:
    """The heights of these cells, on straight slopes between the lattice's points."""
    top, down = np.divmod(rows.astype(np.int32), spacing)
    left, across = np.divmod(cols.astype(np.int32), spacing)
    lines = lattice[top] * (spacing - down)[:, None] + lattice[top + 1] * down[:, None]
    heights = lines.take(left, axis=1) * (spacing - across) + lines.take(left + 1, axis=1) * across
    return np.asarray(heights // spacing**2)

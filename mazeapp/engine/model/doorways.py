"""Which way a door stands. It is not saved: a door turns whenever the walls round it change."""

import numpy as np
from numpy.typing import NDArray

from mazeapp.engine.grids.grid import Grid, Numbers
from mazeapp.engine.grids.tiles import FLOOR, Mask, Tiles

Points = NDArray[np.complex128]  # x + yi, so that to multiply is to turn

BESIDE_A_DOOR = 0.4  # how much a side counts that leads to another door, as in a row of them
NEGLIGIBLE = 1e-6


def door_ends(grid: Grid, tiles: Tiles, rows: Numbers, cols: Numbers) -> NDArray[np.float64]:
    """For each of a level's doors, the two (y, x) at which it meets the edge of its cell."""
    y, x = grid.centre(rows, cols)
    centres = (x + 1j * y)[:, None]
    corners = grid.corners(rows, cols) @ (1j, 1) - centres
    sides = np.roll(corners, -1, axis=1) - corners
    outwards = -1j * sides / np.maximum(np.abs(sides), NEGLIGIBLE)
    across = 1j * _passage(outwards, *_ways_out(grid, tiles, rows, cols))
    ends = centres + np.column_stack([_edge(corners, outwards, way) for way in (across, -across)])
    return np.stack((ends.imag, ends.real), axis=-1)


def _ways_out(grid: Grid, tiles: Tiles, rows: Numbers, cols: Numbers) -> tuple[Mask, Mask]:
    """By door and side: whether that side is open, and whether another door is beyond it."""
    row, col, side = np.broadcast_arrays(rows[:, None], cols[:, None], np.arange(grid.sides))
    far_row, far_col = grid.beyond(row, col, side)
    inside = grid.contains(far_row, far_col)
    solid = grid.cells_of(tiles)[far_row * inside, far_col * inside] * inside
    is_open = ((tiles[grid.wall(row, col, side)] | solid) == FLOOR) & grid.has_side(row, col, side)
    doors = np.isin(far_row * grid.cols + far_col, rows * grid.cols + cols)
    return is_open, inside & doors


def _passage(outwards: Points, is_open: Mask, to_door: Mask) -> Points:
    """The direction in which one walks through each door, with a length of 1."""
    # Squared, opposite directions add up, where they would otherwise cancel.
    most_open = np.sqrt((outwards**2 * is_open * np.where(to_door, BESIDE_A_DOOR, 1)).sum(axis=1))
    # With two ways out, a door stands between them, even in a bend.
    one_to_other = (outwards * is_open * (-1) ** is_open.cumsum(axis=1)).sum(axis=1)
    is_bend = (is_open.sum(axis=1) == 2) & (np.abs(one_to_other) > NEGLIGIBLE)
    way = np.where(is_bend, one_to_other, most_open)
    way[np.abs(way) ** 2 < NEGLIGIBLE] = 1j  # in the open, it lies level
    return np.asarray(way / np.abs(way))


def _edge(corners: Points, outwards: Points, way: Points) -> Points:
    """Where a line from each cell's centre leaves it."""
    distance = (corners * outwards.conj()).real
    approach = (way[:, None] * outwards.conj()).real
    reach = np.where(approach > NEGLIGIBLE, distance / np.maximum(approach, NEGLIGIBLE), np.inf)
    return np.asarray(way * reach.min(axis=1))

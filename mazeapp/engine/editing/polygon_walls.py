"""The walls that a pointer means, on any grid, found from the polygons of its cells.

A *place* is a point of the drawing, (y, x).
"""

import math
from collections.abc import Iterator
from itertools import pairwise

import numpy as np
from numpy.typing import NDArray

from mazeapp.engine.arrays.area import Area, Point
from mazeapp.engine.grids.grid import Grid

Place = tuple[float, float]
Places = NDArray[np.float64]

SAMPLES = 8  # for each cell's width of a drag, so that it passes over no cell unseen
SAME_PLACE = 1e-6


def wall_ends(grid: Grid, wall: Point) -> Places | None:
    """The two corners that a wall joins. None if the tile is a cell or a post."""
    if (found := grid.side_of(wall)) is None:
        return None
    row, col, side = found
    return grid.corners(row, col)[[side, (side + 1) % grid.sides]]


def nearest_wall(grid: Grid, place: Place) -> tuple[Point, float]:
    """Its tile, and how far away it is."""
    walls, firsts, lasts = _walls_round(grid, place)
    along, towards = lasts - firsts, np.array(place) - firsts
    share = ((towards * along).sum(axis=1) / (along * along).sum(axis=1)).clip(0, 1)
    distances = np.linalg.norm(towards - share[:, None] * along, axis=1)
    row, col = walls[distances.argmin()].tolist()
    return (row, col), float(distances.min())


def walls_along(grid: Grid, first: Place, last: Place) -> Iterator[Point]:
    """An unbroken line of walls, from the corner nearest to one place to that nearest the other."""
    corner, target = _nearest_corner(grid, first), _nearest_corner(grid, last)
    while (left := math.dist(corner, target)) > SAME_PLACE:
        walls, firsts, lasts = _walls_round(grid, corner)
        near, far = np.concatenate((firsts, lasts)), np.concatenate((lasts, firsts))
        starts_here = np.linalg.norm(near - corner, axis=1) < SAME_PLACE
        then_left = np.where(starts_here, np.linalg.norm(far - target, axis=1), np.inf)
        best = int(then_left.argmin())
        if then_left[best] >= left:  # a notch in the edge of the map
            return
        row, col = walls[best % len(walls)].tolist()
        yield row, col
        corner = tuple(far[best].tolist())


def cells_crossed(grid: Grid, first: Place, last: Place) -> list[Point]:
    """The cells that a straight line passes through, in order. Some may be off the map."""
    samples = np.linspace(first, last, 2 + int(SAMPLES * math.dist(first, last)))
    cells = [grid.cell_at(*first)]
    for target in zip(*grid.cell_at(*samples.T), strict=True):
        # More than one move, where the line passes by a corner between two samples.
        while cells[-1] != target:
            rows, cols = grid.beyond(*cells[-1], np.arange(grid.sides))
            side = grid.least_moves(rows, cols, target).argmin()
            cells.append((rows[side], cols[side]))
    return cells


def tiles_crossed(grid: Grid, first: Place, last: Place) -> list[Point]:
    """The cells that a straight line passes through, and the walls between them."""
    cells = cells_crossed(grid, first, last)
    tiles = [grid.tile_of(*cell) for cell in cells if grid.contains(*cell)]
    for move in pairwise(cells):
        here, there = move if grid.contains(*move[0]) else move[::-1]
        if grid.contains(*here):
            tiles.append(grid.wall(*here, grid.side_towards(*here, there)))
    return sorted({(int(row), int(col)) for row, col in tiles})


def _nearest_corner(grid: Grid, place: Place) -> Place:
    _, corners, _ = _walls_round(grid, place)
    y, x = corners[np.linalg.norm(corners - place, axis=1).argmin()].tolist()
    return y, x


def _walls_round(grid: Grid, place: Place) -> tuple[NDArray[np.int_], Places, Places]:
    """For each side of the cells near a place: the tile of its wall, and its two corners."""
    near = Area(*grid.clamped(*grid.cell_at(*place)), 1, 1).grown(1).clipped(grid.shape)
    rows, cols = near.indices()
    walls = grid.wall(rows[..., None], cols[..., None], np.arange(grid.sides))
    corners = grid.corners(rows, cols)
    return (
        np.stack(np.broadcast_arrays(*walls), axis=-1).reshape(-1, 2),
        corners.reshape(-1, 2),
        np.roll(corners, -1, axis=-2).reshape(-1, 2),
    )

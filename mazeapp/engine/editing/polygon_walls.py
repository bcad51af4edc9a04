"""The walls that a pointer means, on any grid, found from the polygons of its cells."""

import math
from collections.abc import Iterator
from itertools import pairwise

import numpy as np
from numpy.typing import NDArray

from mazeapp.engine.arrays.area import Point
from mazeapp.engine.grids.grid import Grid, Place
from mazeapp.engine.grids.lines import SAME_PLACE, Lines

SAMPLES = 8  # for each cell's width of a drag, so that it passes over no cell unseen
NEAR = 2.5  # in widths of a cell; two that share a corner are never so far apart
ARC_TOLERANCE = 0.005


def wall_line(grid: Grid, wall: Point) -> Lines | None:
    """None if the tile is a cell or a post."""
    if (found := grid.side_of(wall)) is None:
        return None
    row, col, side = found
    return grid.polygons(row, col).sides().only(slice(side, side + 1))


def nearest_wall(grid: Grid, place: Place) -> tuple[Point, float]:
    """Its tile, and how far away it is."""
    walls, lines = _walls_round(grid, place)
    pieces, whose = lines.straightened(ARC_TOLERANCE)
    firsts, lasts = pieces.swapaxes(0, 1)
    along, towards = lasts - firsts, np.array(place) - firsts
    share = ((towards * along).sum(axis=1) / (along * along).sum(axis=1)).clip(0, 1)
    distances = np.linalg.norm(towards - share[:, None] * along, axis=1)
    row, col = walls[whose[distances.argmin()]].tolist()
    return (row, col), float(distances.min())


def walls_along(grid: Grid, first: Place, last: Place) -> Iterator[Point]:
    """An unbroken line of walls, from the corner nearest to one place to that nearest the other."""
    corner, target = _nearest_corner(grid, first), _nearest_corner(grid, last)
    while (left := math.dist(corner, target)) > SAME_PLACE:
        walls, lines = _walls_round(grid, corner)
        near, far = np.concatenate((lines.ends, lines.ends[:, ::-1])).swapaxes(0, 1)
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
            rows, cols = grid.beyond(*cells[-1], np.array(grid.sides_of(*cells[-1])))
            (ys, xs), (y, x) = grid.centre(rows, cols), grid.centre(*target)
            side = np.lexsort((np.hypot(ys - y, xs - x), grid.least_moves(rows, cols, target)))[0]
            cells.append((rows[side], cols[side]))
    return cells


def cells_within(grid: Grid, first: Place, last: Place) -> list[Point]:
    """Those whose centres lie in the rectangle that has these two corners."""
    (top, bottom), (left, right) = map(sorted, zip(first, last, strict=True))
    area = grid.cells_under(top, left, bottom, right).clipped(grid.shape)
    y, x = grid.centre(*area.indices())
    inside = (top <= y) & (y <= bottom) & (left <= x) & (x <= right)
    cells = np.argwhere(inside & grid.contains(*area.indices())) + area[:2]
    return list(map(tuple, cells.tolist()))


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
    corners = _walls_round(grid, place)[1].ends[:, 0]
    y, x = corners[np.linalg.norm(corners - place, axis=1).argmin()].tolist()
    return y, x


def _walls_round(grid: Grid, place: Place) -> tuple[NDArray[np.int_], Lines]:
    """For each side of the cells near a place: the tile of its wall, and its line."""
    y, x = grid.centre(*grid.clamped(*grid.cell_at(*place)))
    near = grid.cells_under(y - NEAR, x - NEAR, y + NEAR, x + NEAR).clipped(grid.shape)
    rows, cols = (index.ravel() for index in np.broadcast_arrays(*near.indices()))
    ys, xs = grid.centre(rows, cols)
    close = (np.hypot(ys - y, xs - x) <= NEAR) & grid.outlined(None).contains(rows, cols)
    rows, cols = rows[close], cols[close]
    sides = rows[:, None], cols[:, None], np.arange(grid.sides)
    walls = np.stack(np.broadcast_arrays(*grid.wall(*sides)), axis=-1)
    present = np.broadcast_to(grid.has_side(*sides), walls.shape[:2])
    return walls[present], grid.polygons(rows, cols).sides(present)

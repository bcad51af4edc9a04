"""Where a maze that fills an outline is entered and left."""

from typing import NamedTuple

import numpy as np

from mazeapp.engine.arrays.area import Point
from mazeapp.engine.containers.splitmix import Random
from mazeapp.engine.grids.grid import Grid, Numbers
from mazeapp.engine.grids.lattice import lattice_of
from mazeapp.engine.grids.outside import rim_sides

LEEWAY = 0.06  # how far short of the very end a gate may be, as a share of the outline's length
# The lines along which an outline is measured, as (down, across). The first is a rectangle's.
AXES = np.array([(1, 1), (1, -1), (2, 1), (2, -1), (1, 2), (1, -2), (1, 0), (0, 1)])


class Gate(NamedTuple):
    """Tiles: a cell on the rim, and the part of the outer wall that would open it."""

    cell: Point
    gap: Point


def far_gates(grid: Grid, random: Random) -> tuple[Gate, Gate]:
    """At the two ends of the outline's longest line, the upper or the left one first."""
    lattice = lattice_of(grid)
    row, col, side = _exposed(lattice, *rim_sides(lattice))
    corners, each = lattice.corners(row, col), np.arange(len(row))
    y, x = ((corners[each, side] + corners[each, (side + 1) % lattice.sides]) / 2).T
    centre_y, centre_x = lattice.centre(row, col)
    lengths = [
        np.ptp(y * down + x * across) / np.sqrt(down**2 + across**2) for down, across in AXES
    ]
    down, across = AXES[np.argmax(np.round(lengths, 6))]
    along, facing = y * down + x * across, (y - centre_y) * down + (x - centre_x) * across
    gates: list[Gate] = []
    free = np.ones(len(row), bool)
    for way in (-1, 1):
        reach = np.where(free, way * along + way * facing, -np.inf)
        near = np.flatnonzero(reach >= reach.max() - LEEWAY * np.ptp(along))
        at = near[random.below(len(near))]
        tiles = lattice.tile_of(row[at], col[at]), lattice.wall(row[at], col[at], side[at])
        gates.append(Gate(*((int(r), int(c)) for r, c in tiles)))
        free = (row != row[at]) | (col != col[at])
    return gates[0], gates[1]


def _exposed(lattice: Grid, *sides: Numbers) -> tuple[Numbers, ...]:
    """Those that face no hole or cleft: the place beyond is not between two cells of its row."""
    assert lattice.outside is not None
    within = np.pad(lattice.outside == 0, ((1, 1), (0, 0)))
    first = np.where(within.any(axis=1), within.argmax(axis=1), np.inf)
    last = lattice.cols - 1 - within[:, ::-1].argmax(axis=1)
    row, col = lattice.beyond(*sides)
    exposed = (col < first[row + 1]) | (col > last[row + 1])
    return tuple(part[exposed] for part in sides)

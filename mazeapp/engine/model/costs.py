"""What it costs to enter a cell. A level keeps a byte for each cell, or none if all are plain.

A wall hides the cost under it, which shows again if the wall is erased. Until then it counts for
nothing: not in equality, and not as something that a format has to hold.
"""

import numpy as np
from numpy.typing import NDArray

from mazeapp.engine.arrays.area import Area
from mazeapp.engine.arrays.chunks import chunks
from mazeapp.engine.grids.tiles import FLOOR, Tiles

Costs = NDArray[np.uint8]

PLAIN, MOST_COST = 1, 9
COSTS = range(PLAIN, MOST_COST + 1)


def plain_costs(shape: tuple[int, ...]) -> Costs:
    return np.full(shape, PLAIN, np.uint8)


def shown_costs(costs: Costs, cells: Tiles) -> Costs:
    """Plain wherever the cell is solid."""
    return np.where(cells == FLOOR, costs, np.uint8(PLAIN))


def has_terrain(costs: Costs | None, cells: Tiles) -> bool:
    """Whether some open cell costs more than plain floor."""
    return costs is not None and any(
        ((costs[rows] > PLAIN) & (cells[rows] == FLOOR)).any() for rows in chunks(*costs.shape)
    )


def costs_with(
    costs: Costs | None, shape: tuple[int, int], area: Area, part: Costs | None
) -> Costs | None:
    """A copy with `part` laid over the area. None is plain floor, for either and as the result."""
    if costs is None and part is None:
        return None
    costs = plain_costs(shape) if costs is None else costs.copy()
    costs[area.slices] = PLAIN if part is None else part
    return costs

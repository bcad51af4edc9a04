"""A *lattice* is the cells that a generator joins, which have a wall between each two.

A grid of thin walls is its own. That of blocks lies on their odd rows and columns.
"""

import numpy as np

from mazeapp.engine.grids.grid import Grid
from mazeapp.engine.grids.outside import outside_tiles
from mazeapp.engine.grids.square import ThinGrid


def lattice_of(grid: Grid) -> Grid:
    if grid.thin:
        return grid
    lattice = ThinGrid((grid.rows - 1) // 2, (grid.cols - 1) // 2)
    if grid.outside is None:
        return lattice
    return lattice.outlined(grid.outside[1:-1:2, 1:-1:2].copy())


def round_lattice(grid: Grid, lattice: Grid) -> Grid:
    """The grid, with an outline that holds just the cells of its lattice and their walls."""
    if grid.thin:
        return lattice
    outside = np.ones(grid.shape, np.uint8)
    rows, cols = lattice.tile_shape
    outside[:rows, :cols] = outside_tiles(lattice)
    return grid.outlined(outside)

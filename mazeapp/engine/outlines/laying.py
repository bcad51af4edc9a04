"""Finds the cells of a lattice that a stencil covers, when it is as large as fits."""

import numpy as np

from mazeapp.engine.arrays.area import Area
from mazeapp.engine.grids.grid import Grid
from mazeapp.engine.grids.outside import Outside, rim_sides
from mazeapp.engine.outlines.stencil import Stencil
from mazeapp.engine.progress import Progress

SAMPLE = 0.3  # how far round its centre a cell looks for ink, in cells


def under_stencil(lattice: Grid, stencil: Stencil, progress: Progress) -> Grid:
    """Of the places where the stencil could lie, at the one that gives the smoothest edge."""
    laid = [lattice.outlined(_uncovered(lattice, stencil, x, progress)) for x in _middles(lattice)]
    return min(laid, key=_raggedness) if laid[1:] else laid[0]


def row_height(lattice: Grid) -> float:
    return float(lattice.centre(2, 0)[0] - lattice.centre(0, 0)[0]) / 2


def _middles(lattice: Grid) -> list[float]:
    """The upright lines near the middle about which the pattern of cells is symmetrical."""
    middle = lattice.extent[1] / 2
    if lattice.squares:
        return [middle]
    lines = np.unique(lattice.centre(*Area(0, lattice.cols // 2 - 2, 2, 5).indices())[1])
    return sorted(lines.tolist(), key=lambda x: round(abs(x - middle), 6))[:2]


def _raggedness(lattice: Grid) -> float:
    return float(rim_sides(lattice).shape[1] ** 2 / np.count_nonzero(lattice.outside == 0))


def _uncovered(lattice: Grid, stencil: Stencil, middle: float, progress: Progress) -> Outside:
    """With the stencil halfway down, and `middle` from the left."""
    height, width = lattice.extent
    across = stencil.scale_within(height, 2 * min(middle, width - middle))
    down = min(height / stencil.height, across * stencil.stretch)
    halfway = height / 2
    if not lattice.squares:  # its top goes on the top of a row, and so a point on a cell's point
        halfway -= (height - stencil.height * down + 1e-6) / 2 % row_height(lattice)
    outside = np.empty(lattice.shape, np.uint8)
    for part in lattice.area.in_chunks():
        row, col = part.indices()
        # A row is sampled at one height, or a level edge through triangles would be a saw.
        y = (lattice.centre(row, 0)[0] + lattice.centre(row, 1)[0]) / 2
        y, x = (y - halfway) / down, (lattice.centre(row, col)[1] - middle) / across
        outside[part.slices] = ~stencil.covers(y, x, SAMPLE / across)
        progress.advance(0)
    return outside

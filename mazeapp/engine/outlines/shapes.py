"""The built-in outlines. Each says which points it holds, with y downwards, both from -1 to 1.

They use only sums, products and square roots, which every machine rounds alike.
"""

import math
from collections.abc import Callable
from functools import cache
from itertools import pairwise

import numpy as np

from mazeapp.engine.grids.grid import Numbers
from mazeapp.engine.outlines.stencil import Stencil

PIXELS = 600  # across a shape's stencil
ROOT_3 = math.sqrt(3)
HOLE = 0.45  # of the ring's radius
# The star's right half: a tip, a notch, a tip, a notch, a tip and a notch, as (y, x).
STAR = ((-1, 0), (-0.405, 0.294), (-0.309, 0.951), (0.155, 0.476), (0.809, 0.588), (0.5, 0))


def _heart(y: Numbers, x: Numbers) -> Numbers:
    """Two discs, and the point that their tangents make."""
    lobes = (y + 0.42) * (y + 0.42) + (abs(x) - 0.47) * (abs(x) - 0.47) < 0.53 * 0.53
    return lobes | (y > -0.42) & (abs(x) < 0.865) & (y + 1.118 * abs(x) < 0.9)


def _star(y: Numbers, x: Numbers) -> Numbers:
    """A point is inside if a ray from it, away from the middle, crosses an odd number of edges."""
    inside = False
    for (y0, x0), (y1, x1) in pairwise(STAR):
        inside ^= ((y0 < y) != (y1 < y)) & (abs(x) < x0 + (y - y0) * (x1 - x0) / (y1 - y0))
    return inside


SHAPES: dict[str, Callable[[Numbers, Numbers], Numbers]] = {
    "heart": _heart,
    "star": _star,
    "circle": lambda y, x: y * y + x * x < 1,
    "ring": lambda y, x: (y * y + x * x < 1) & (y * y + x * x > HOLE * HOLE),
    "diamond": lambda y, x: abs(y) + abs(x) < 1,
    "hexagon": lambda y, x: (abs(y) < ROOT_3 / 2) & (abs(y) < ROOT_3 * (1 - abs(x))),
    "triangle": lambda y, x: (y < ROOT_3 - 1) & (y + 1 > ROOT_3 * abs(x)),
}


@cache
def shape_stencil(name: str) -> Stencil:
    along = np.arange(1 - PIXELS, PIXELS, 2) / PIXELS
    return Stencil(SHAPES[name](along[:, None], along))

"""What the tests of outlines share."""

import numpy as np

# The options of `generate` for each grid that takes an outline.
GRIDS = {
    "block": {},
    "thin": {"thin": True},
    "hex": {"grid": "hex"},
    "triangle": {"grid": "triangle"},
}


def outside_cells(dungeon):
    return {
        (index, row, col)
        for index, level in enumerate(dungeon.levels)
        if level.outside is not None
        for row, col in np.argwhere(level.outside).tolist()
    }

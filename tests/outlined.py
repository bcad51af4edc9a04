"""What the tests of outlines share."""

import numpy as np
from PIL import Image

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


def ell(ink="black", ground="white", mode="RGB"):
    """A picture of an L, off the centre. It is 160 pixels each way, with strokes of 80."""
    image = Image.new(mode, (260, 220), ground)
    for box in ((20, 40, 100, 200), (20, 120, 180, 200)):
        image.paste(ink, box)
    return image

"""Tells rock, which rooms are dug out of, from the walls of a maze."""

import numpy as np

from mazeapp.engine.grids.tiles import Mask

ROCK_SHARE = 0.25  # of the walls, that must be the corner of a 2×2 block


def is_rock(walls: Mask) -> bool:
    thick = walls[:-1, :-1] & walls[:-1, 1:] & walls[1:, :-1] & walls[1:, 1:]
    return bool(np.count_nonzero(thick) > ROCK_SHARE * np.count_nonzero(walls))

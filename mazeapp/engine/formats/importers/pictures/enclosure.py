"""What the outer wall says about a reading: a maze has one, with few gaps."""

import numpy as np

from mazeapp.engine.arrays.area import Area
from mazeapp.engine.grids.tiles import Mask

MOST_GAPS = 4


def rim(walls: Mask) -> Mask:
    return np.concatenate((walls[0], walls[-1], walls[1:-1, 0], walls[1:-1, -1]))


def gaps_in(walls: Mask) -> int:
    return int(np.count_nonzero(~rim(walls)))


def box_of(mask: Mask) -> Area | None:
    rows, cols = np.flatnonzero(mask.any(axis=1)), np.flatnonzero(mask.any(axis=0))
    if not len(rows):
        return None
    return Area.spanning((int(rows[0]), int(cols[0])), (int(rows[-1]), int(cols[-1])))


def walled_part(walls: Mask) -> Area | None:
    """The box round all the walls, if it is a maze's outer wall with open ground beside it."""
    box = box_of(walls)
    if box is None or (box.rows, box.cols) == walls.shape or min(box.rows, box.cols) < 5:
        return None
    return box if gaps_in(walls[box.slices]) <= MOST_GAPS else None


def is_framed(walls: Mask) -> bool:
    """Whether the outer wall is only a frame round a maze, or the ground round its negative."""
    inside = box_of(~walls[1:-1, 1:-1])
    if inside is None:
        return False
    within = walls[1:-1, 1:-1][inside.slices]
    return not rim(within).any() and walled_part(within) is not None


def stands_apart(walls: Mask) -> bool:
    """Whether hardly a side of the outer wall is met by another wall, as with a window's frame."""
    inside = box_of(~walls[1:-1, 1:-1])
    if inside is None or min(inside.rows, inside.cols) < 9:  # a small maze may be so by chance
        return False
    within = walls[1:-1, 1:-1][inside.slices]
    sides = within[0], within[-1], within[:, 0], within[:, -1]
    return len([side for side in sides if side.any()]) < 2

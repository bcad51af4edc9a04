"""What the outer wall says about a reading: a maze has one, with few gaps."""

import numpy as np

from mazeapp.engine.arrays.area import Area
from mazeapp.engine.formats.importers.pictures.filters import Pieces
from mazeapp.engine.grids.tiles import Mask
from mazeapp.engine.progress import Progress

MOST_GAPS = 4
SMALL = 9  # tiles a side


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


def is_negative(blocks: Mask) -> bool:
    """Whether the floor runs round the maze with two gaps, as its outer wall would."""
    if np.count_nonzero(rim(blocks)) == 2 < gaps_in(blocks):
        return True
    within = _within_outer_wall(blocks)
    if gaps_in(blocks) or min(within.shape) < 5:
        return False
    on_a_ground = within.shape != blocks[1:-1, 1:-1].shape
    # In a small maze, it may be chance that just two walls meet the outer one.
    return np.count_nonzero(rim(within)) == 2 and (on_a_ground or min(within.shape) > 2 * SMALL)


def is_only_a_frame(walls: Mask) -> bool:
    """Whether the outer wall stands apart from the others, as a window's frame does."""
    within = _within_outer_wall(walls)
    if not within.size:
        return False
    sides = within[0], within[-1], within[:, 0], within[:, -1]
    met = len([side for side in sides if side.any()])
    return met < 2 if min(within.shape) > SMALL else not met and walled_part(within) is not None


def holds_a_margin(walls: Mask) -> bool:
    """Whether a side is only some line beside the maze, with open ground between."""
    for side in range(4):
        turned = np.rot90(walls, side)
        if turned[1, 1:-1].any():
            continue
        if not turned[1].any() and gaps_in(walls) > 2:
            return True
        floors = Pieces.of(np.ascontiguousarray(~turned[1:-1, 1:-1]), Progress())
        if floors.sizes.argmax() != 0:  # the ground is walled off from the rest
            return True
    return False


def _within_outer_wall(walls: Mask) -> Mask:
    inner = walls[1:-1, 1:-1]
    return inner[(box_of(~inner) or Area(0, 0, 0, 0)).slices]

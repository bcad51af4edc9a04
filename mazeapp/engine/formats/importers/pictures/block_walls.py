"""Measures how dark each block of a lattice is."""

import numpy as np

from mazeapp.engine.formats.importers.pictures.filters import (
    greatest_near,
    least_near,
    without_dips,
    without_peaks,
)
from mazeapp.engine.formats.importers.pictures.sampling import (
    COLOURED,
    MOST_MARKS,
    SURELY_FLOOR,
    SURELY_WALL,
    Samples,
    Shares,
    middles_of,
    planes,
    stretches_of,
)
from mazeapp.engine.formats.importers.pictures.scan import FAINTEST, Scan
from mazeapp.engine.formats.importers.pictures.spacing import Proposal
from mazeapp.engine.grids.tiles import Mask


def sample_blocks(scan: Scan, proposal: Proposal) -> Samples:
    brightness, marks = planes(scan, proposal.lattice, 0)
    down, across = (stretches_of(samples, 0.2, 0.8, 3) for samples in brightness.shape[1::2])
    ninths = np.array(
        [brightness[:, y, :, x].mean(axis=(1, 3), dtype=np.float32) for y in down for x in across]
    )
    middle = np.median(ninths, axis=0)
    walls, floors = _shades_near(middle)
    contrast = np.maximum(floors - walls, FAINTEST)
    darkness = ((floors - middle) / contrast).clip(0, 1)
    littered = np.ptp(ninths, axis=0) > 0.6 * contrast
    doubtful = (darkness > SURELY_FLOOR) & (darkness < SURELY_WALL)
    doubtful |= littered & ((floors - ninths.mean(axis=0)) / contrast > SURELY_FLOOR)
    lightest = middles_of(brightness, (0.3, 0.3)).max(axis=(1, 3))
    lettered = (darkness > 0.5) & (lightest > floors - contrast / 4)
    if np.count_nonzero(lettered) <= MOST_MARKS:  # a dark badge on an end. More are a texture
        darkness[lettered], doubtful[lettered] = 0, True
    coloured = middles_of(marks, (0.2, 0.2)).mean(axis=(1, 3)) > 255 * COLOURED
    darkness[coloured] = 0
    doubtful = np.where(coloured, not _are_ends_or_a_route(coloured), doubtful)
    return Samples(proposal, darkness, doubtful, (littered & ~coloured).astype(np.float32))


def _are_ends_or_a_route(coloured: Mask) -> bool:
    """Other coloured blocks may be walls, or floor that a solver has been over."""
    padded = np.pad(coloured, 1).astype(np.uint8)
    beside = (padded[:-2, 1:-1] + padded[2:, 1:-1] + padded[1:-1, :-2] + padded[1:-1, 2:])[coloured]
    return bool((beside <= 2).all() and np.count_nonzero(beside < 2) <= MOST_MARKS)


def _shades_near(blocks: Shares) -> tuple[Shares, Shares]:
    """The brightness of wall and of floor at each block, since the light may change."""
    walls, floors = without_peaks(blocks, 2), without_dips(blocks, 2)
    contrast = (floors - walls) / floors.clip(1)
    floors = np.minimum(floors, 1.7 * np.median(floors) + FAINTEST)  # some may be of a third shade
    known, reach = contrast >= 0.6 * np.percentile(contrast, 95), 1
    while not known.all():  # a room has only one shade, and so has rock: they take those near by
        walls = np.where(known, walls, least_near(np.where(known, walls, 255), reach))
        floors = np.where(known, floors, greatest_near(np.where(known, floors, 0), reach))
        known, reach = greatest_near(known, reach), 2 * reach
    return walls, floors

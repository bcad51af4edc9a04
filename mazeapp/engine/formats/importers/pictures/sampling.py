"""What is measured of a lattice, whatever its kind of wall."""

import math
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from mazeapp.engine.formats.codes import Codes
from mazeapp.engine.formats.fit import Lattice
from mazeapp.engine.formats.importers.pictures.scan import Scan
from mazeapp.engine.formats.importers.pictures.spacing import Proposal
from mazeapp.engine.grids.tiles import Mask

Shares = NDArray[np.float32]

# As parts of the darkness of the walls near by.
SURELY_FLOOR, SURELY_WALL = 0.28, 0.62
COLOURED = 0.15  # the part of a cell's middle that a mark covers, at least
MOST_MARKS = 4  # of one colour. More are a trail, or an ornament


@dataclass(frozen=True, eq=False)
class Samples:
    proposal: Proposal
    darkness: Shares  # of each tile: 0 for floor, and 1 for a wall like its neighbours
    doubtful: Mask  # by tile
    litter: Shares  # by cell: how much it counts against the lattice that it holds other ink


def planes(scan: Scan, lattice: Lattice, rim: float) -> tuple[Codes, Codes]:
    """The brightness and the marks, each by row, sample down, column and sample across."""
    down, across = (2 * max(3, math.ceil(pitch / 2)) for pitch in scan.pitches(lattice))
    brightness = scan.straightened(scan.brightness, lattice, (down, across), 255, rim)
    marks = np.zeros_like(brightness)
    if scan.marked is not None and scan.marked.any():
        marks = scan.straightened(scan.marked * np.uint8(255), lattice, (down, across), 0, rim)
    shape = len(brightness) // down, down, -1, across
    return brightness.reshape(shape), marks.reshape(shape)


def span(samples: int, first: float, last: float) -> slice:
    """The samples in a part of a cell: one at least."""
    start = min(round(first * samples), samples - 1)
    return slice(start, max(start + 1, round(last * samples)))


def stretches_of(samples: int, first: float, last: float, count: int) -> list[slice]:
    ends = np.linspace(first, last, count + 1)
    return [span(samples, *ends[index : index + 2]) for index in range(count)]


def middles_of(plane: Codes, insets: tuple[float, float]) -> Codes:
    down, across = (
        span(samples, inset, 1 - inset)
        for samples, inset in zip(plane.shape[1::2], insets, strict=True)
    )
    return plane[:, down, :, across]

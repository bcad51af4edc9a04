"""Measures how dark each thin wall of a lattice is, and what lies in its cells."""

from typing import NamedTuple

import numpy as np

from mazeapp.engine.formats.codes import Codes
from mazeapp.engine.formats.fit import Lattice
from mazeapp.engine.formats.importers.pictures.enclosure import MOST_GAPS, gaps_in
from mazeapp.engine.formats.importers.pictures.filters import (
    Pieces,
    greatest_near,
    least_near,
)
from mazeapp.engine.formats.importers.pictures.sampling import (
    COLOURED,
    SURELY_FLOOR,
    SURELY_WALL,
    Samples,
    Shares,
    middles_of,
    planes,
    span,
    stretches_of,
)
from mazeapp.engine.formats.importers.pictures.scan import FAINTEST, Scan
from mazeapp.engine.formats.importers.pictures.spacing import Proposal
from mazeapp.engine.grids.tiles import Mask
from mazeapp.engine.progress import Progress

LEEWAY = 0.22  # how far a wall may stray from its line, as a part of a passage
STRETCHES = 5  # a wall is measured in this many, so that an arrow across a gap is no wall
NO_ACCIDENT = 8  # cells a side: a wrong lattice of this many does not give a perfect maze
LEAST_CONTRAST = FAINTEST / 255
CELLS = slice(1, None, 2), slice(1, None, 2)
LEVEL_WALLS = slice(0, None, 2), slice(1, None, 2)
UPRIGHT_WALLS = slice(1, None, 2), slice(0, None, 2)


class Measures(NamedTuple):
    darkness: Shares  # by tile, as are the next three
    doubtful: Mask
    covered: Mask  # by a mark
    odd: Mask  # unlike the other walls on its line
    depth: float  # how much darker than the paper a usual wall is


def sample_thin_walls(scan: Scan, proposal: Proposal) -> Samples:
    brightness, marks = planes(scan, proposal.lattice, 0.5)  # so each line is mid-way in a row
    darkness, doubtful, covered, odd, depth = _measured(brightness, marks, proposal.thickness)
    insets = _inset(proposal.thickness[0]), _inset(proposal.thickness[1])
    coloured = middles_of(_by_cell(marks), insets).mean(axis=(1, 3)) > 255 * COLOURED
    ink, crossed = _litter(_by_cell(brightness), insets, depth)
    ink[coloured], crossed[coloured] = 0, False
    # A mark may hide a wall, unless it is a route that runs through the gap, or the maze needs it.
    hidden = covered & ~_between(coloured, np.logical_and, True)
    perfect = is_perfect(darkness >= 0.5)
    if perfect:
        hidden[1:-1, 1:-1] = False
        if np.count_nonzero(crossed) > min(crossed.shape) >= NO_ACCIDENT:  # so many are a route
            crossed &= ink > 0.5
    doubtful |= (hidden | _between(crossed, np.logical_or, False)) & (darkness < SURELY_WALL)
    doubtful[1:-1, 1:-1] |= _between(ink > 0.5, np.logical_or, False)[1:-1, 1:-1]
    odd[1:-1, 1:-1] = False
    odd &= darkness >= 0.5
    # Where ways in are wanting, an arrow or a cartoon may stand in them.
    if not coloured.any() and gaps_in(darkness >= 0.5) < 2 and odd.sum() <= MOST_GAPS:
        darkness[odd], doubtful[odd] = 0, True
    _wall_cropped_sides(darkness, doubtful, scan, proposal.lattice)
    # A number in every cell does no harm, if the lattice is plainly right.
    litter = np.where(crossed, 1, (ink > 0.03) / (8 if perfect else 1)).astype(np.float32)
    return Samples(proposal, darkness, doubtful, litter)


def _measured(brightness: Codes, marks: Codes, thicknesses: tuple[float, float]) -> Measures:
    darkness = np.ones((2 * len(brightness) - 1, 2 * brightness.shape[2] - 1), np.float32)
    darkness[CELLS] = 0
    doubtful, covered, odd = np.zeros((3, *darkness.shape), np.bool_)
    depths = []
    for tiles, turn, (thickness, beside) in (
        (LEVEL_WALLS, (0, 1, 2, 3), thicknesses),
        (UPRIGHT_WALLS, (2, 3, 0, 1), thicknesses[::-1]),
    ):
        back = (0, 1) if tiles is LEVEL_WALLS else (1, 0)
        lines, paint = (_along(plane.transpose(turn), beside) for plane in (brightness, marks))
        middle, unsure, depth = _judged(lines)
        darkness[tiles], doubtful[tiles] = middle.transpose(back), unsure.transpose(back)
        wall = paint[:, :, span(paint.shape[2], 0.5 - thickness / 2, 0.5 + thickness / 2)]
        covered[tiles] = (np.median(wall.mean(axis=2), axis=0) > 255 * 0.7).transpose(back)
        odd[tiles] = _unlike_the_rest(lines, depth).transpose(back)
        depths.append(depth)
    return Measures(darkness, doubtful, covered, odd, min(depths))


def _along(plane: Codes, posts: float) -> Shares:
    """The mean by stretch, line, sample across the line, and wall along it.

    The first stretch and the last are the wall's two ends, beside posts so thick.
    """
    lines, down, cols, across = plane.shape
    walls = plane.reshape(lines, down, -1)[:, :, across // 2 : -across // 2]
    walls = walls.reshape(lines, down, cols - 1, across)
    end, inset = _inset(posts, LEEWAY / 3), _inset(posts)
    stretches = stretches_of(across, inset, 1 - inset, STRETCHES)
    stretches = [span(across, end, inset), *stretches, span(across, 1 - inset, 1 - end)]
    return np.array([walls[..., stretch].mean(axis=3, dtype=np.float32) for stretch in stretches])


def _judged(lines: Shares) -> tuple[Shares, Mask, float]:
    """Each wall's darkness, whether that is in doubt, and how dark a usual wall is on paper."""
    samples = lines.shape[2]
    before, after = lines[:, :, : samples // 2].max(axis=2), lines[:, :, samples // 2 :].max(axis=2)
    # A wall has floor on both sides, and the edge of a shadow has not. Outside, anything may lie.
    floor = np.minimum(before, after)
    floor[:, 0], floor[:, -1] = after[:, 0], before[:, -1]
    floor[[0, -1]] = floor[[1, -2]]  # beside a post, other walls are in the way
    band = lines[:, :, span(samples, 0.5 - LEEWAY, 0.5 + LEEWAY)]
    dips = (1 - band / floor.clip(32)[:, :, None]).clip(0)
    # Shrinking a picture leaves some lines paler but as heavy, and others thinner but as dark.
    deepest, depth = _against_walls(dips.max(axis=2), LEAST_CONTRAST)
    heaviest, _ = _against_walls(dips.mean(axis=2), LEAST_CONTRAST / band.shape[2])
    stretches = np.maximum(deepest, heaviest).clip(0, 1)
    ends, stretches = stretches[[0, -1]] > SURELY_FLOOR, stretches[1:-1]
    middle = np.median(stretches, axis=0)
    wall = (middle > SURELY_WALL) & (stretches.min(axis=0) > SURELY_FLOOR)
    gap = (middle < SURELY_FLOOR) & (stretches[[0, -1]].max(axis=0) < SURELY_WALL)
    reaching = ends[0] & ends[1]
    if wall.any() and reaching[wall].mean() > 0.5:  # then walls reach their posts
        wall &= reaching
        arrows = ~ends[0] & ~ends[1]
        arrows[1:-1] = False  # they stand in the gaps of the outer wall
        gap, middle = gap | arrows, np.where(arrows, 0, middle)
    return middle, ~wall & ~gap, depth


def _against_walls(stretches: Shares, least: float) -> tuple[Shares, float]:
    """Scaled so that a gap is 0 and the walls near by are 1; and what a usual wall measures."""
    measures = np.median(stretches, axis=0)
    inner, outer = measures[1:-1], np.median(measures[[0, -1]])  # the outer wall may be bolder
    if not inner.size:
        inner = measures
    strong = max(float(np.percentile(inner, 95)), 0.35 * float(outer), least)
    # What every gap has is noise, or the lines of squared paper.
    noise = min(float(np.percentile(inner, 15)), strong / 2)
    walls = inner[inner > noise + (strong - noise) / 3]
    usual = max(float(np.percentile(walls, 12)), (strong + noise) / 2) if walls.size else strong
    nearby = greatest_near(np.pad(inner, ((1, 1), (0, 0)))[: len(measures)], 2)
    level = nearby.clip((usual + noise) / 2, usual)
    return (stretches - noise) / np.maximum(level - noise, least), usual


def _unlike_the_rest(lines: Shares, depth: float) -> Mask:
    """The walls whose ink lies otherwise than is usual on their line."""
    sections = lines[1:-1, :, span(lines.shape[2], 0.1, 0.9)].mean(axis=0)
    sections /= sections.max(axis=1, keepdims=True).clip(1)
    usual = np.median(sections, axis=2, keepdims=True)
    return np.asarray(np.abs(sections - usual).mean(axis=1) > max(depth, 0.3) / 6)


def _litter(cells: Codes, insets: tuple[float, float], depth: float) -> tuple[Shares, Mask]:
    """How much of each cell's middle is inked, and whether that ink may bar the way."""
    middles = middles_of(cells, insets)
    means, lightest = middles.mean(axis=(1, 3), dtype=np.float32), middles.max(axis=(1, 3))
    ink = middles < (lightest * (1 - depth / 2) - FAINTEST / 2)[:, None, :, None]
    # A cell may be dark for being in a shadow, but then its walls are darker still.
    solid = means < np.percentile(means, 90) * (1 - depth / 2) - FAINTEST
    solid &= means * (1 - depth / 2) < least_near(cells.min(axis=(1, 3)), 1) + np.float32(5)
    crossed = ink.any(axis=1).all(axis=2) | ink.any(axis=3).all(axis=1)
    return np.where(solid, 1, ink.mean(axis=(1, 3), dtype=np.float32)), crossed | solid


def is_perfect(walls: Mask) -> bool:
    """Whether there is just one route between any two cells."""
    floor = ~walls[1:-1, 1:-1]
    cells = floor[::2, ::2].size
    return np.count_nonzero(floor) == 2 * cells - 1 and len(Pieces.of(floor, Progress()).sizes) == 1


def _wall_cropped_sides(darkness: Shares, doubtful: Mask, scan: Scan, lattice: Lattice) -> None:
    """A program that draws up to its window's edge often loses the outer wall there."""
    slack = LEEWAY * min(scan.pitches(lattice)) * scan.shrink
    at_the_edge = np.abs(np.subtract(lattice.corners, scan.corners)) < slack
    for side in range(4):  # clockwise from the top
        walls, unsure = (np.rot90(tiles, side)[0, 1::2] for tiles in (darkness, doubtful))
        cropped = at_the_edge[[side, (side + 1) % 4], 1 - side % 2].all()
        met = (np.rot90(darkness, side)[1, ::2] > SURELY_WALL).any()  # else it is only a margin
        if cropped and met and (walls < SURELY_FLOOR).all():
            walls[:], unsure[:] = 1, False


def _inset(thickness: float, leeway: float = LEEWAY) -> float:
    """How far from a line the ink of its wall may reach, as a part of a cell."""
    return thickness / 2 + (1 - thickness) * leeway


def _by_cell(plane: Codes) -> Codes:
    """Without the half cell on every side."""
    rows, down, cols, across = plane.shape
    flat = plane.reshape(rows * down, -1)[down // 2 : -down // 2, across // 2 : -across // 2]
    return flat.reshape(rows - 1, down, cols - 1, across)


def _between(cells: Mask, rule: np.ufunc, outside: bool) -> Mask:
    """By tile: what a rule makes of the two cells on either side of each wall."""
    padded = np.pad(cells, 1, constant_values=outside)
    tiles = np.zeros((2 * cells.shape[0] + 1, 2 * cells.shape[1] + 1), np.bool_)
    tiles[LEVEL_WALLS] = rule(padded[:-1, 1:-1], padded[1:, 1:-1])
    tiles[UPRIGHT_WALLS] = rule(padded[1:-1, :-1], padded[1:-1, 1:])
    return tiles

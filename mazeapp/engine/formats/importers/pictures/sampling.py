"""Measures how dark each wall of a lattice is."""

import math
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from mazeapp.engine.formats.codes import Codes
from mazeapp.engine.formats.fit import Lattice
from mazeapp.engine.formats.importers.pictures.filters import (
    greatest_near,
    least_near,
    without_dips,
    without_peaks,
)
from mazeapp.engine.formats.importers.pictures.scan import FAINTEST, Scan
from mazeapp.engine.formats.importers.pictures.spacing import Proposal, Walls
from mazeapp.engine.grids.tiles import Mask

Shares = NDArray[np.float32]

LEEWAY = 0.22  # how far a wall may stray from its line, as a part of a passage
STRETCHES = 5  # a thin wall is measured in this many, so that an arrow across a gap is no wall
# As parts of the darkness of the walls near by.
SURELY_FLOOR, SURELY_WALL = 0.28, 0.62
COLOURED = 0.15  # the part of a cell's middle that a mark covers, at least
MOST_MARKS = 4  # of one colour. More are a trail, or an ornament
LEAST_CONTRAST = FAINTEST / 255
CELLS = slice(1, None, 2), slice(1, None, 2)
LEVEL_WALLS = slice(0, None, 2), slice(1, None, 2)
UPRIGHT_WALLS = slice(1, None, 2), slice(0, None, 2)


@dataclass(frozen=True, eq=False)
class Samples:
    walls: Walls
    lattice: Lattice
    thickness: tuple[float, float]
    light_walls: bool
    darkness: Shares  # of each tile: 0 for floor, and 1 for a wall like its neighbours
    doubtful: Mask  # by tile
    littered: Mask  # by cell: it holds ink that the lattice does not account for


def sample(scan: Scan, proposal: Proposal) -> Samples:
    read = _thin if proposal.walls == "thin" else _blocks
    walls, lattice, thickness = proposal
    return Samples(walls, lattice, thickness, scan.light_walls, *read(scan, proposal))


def _planes(scan: Scan, lattice: Lattice, rim: float) -> tuple[Codes, Codes]:
    """The brightness and the marks, each by row, sample down, column and sample across."""
    down, across = (2 * max(3, math.ceil(pitch / 2)) for pitch in scan.pitches(lattice))
    brightness = scan.straightened(scan.brightness, lattice, (down, across), 255, rim)
    marks = np.zeros_like(brightness)
    if scan.marked is not None and scan.marked.any():
        marks = scan.straightened(scan.marked * np.uint8(255), lattice, (down, across), 0, rim)
    shape = len(brightness) // down, down, -1, across
    return brightness.reshape(shape), marks.reshape(shape)


def _span(samples: int, first: float, last: float) -> slice:
    """The samples in a part of a cell: one at least."""
    start = min(round(first * samples), samples - 1)
    return slice(start, max(start + 1, round(last * samples)))


def _stretches(samples: int, first: float, last: float, count: int) -> list[slice]:
    ends = np.linspace(first, last, count + 1)
    return [_span(samples, *ends[index : index + 2]) for index in range(count)]


def _blocks(scan: Scan, proposal: Proposal) -> tuple[Shares, Mask, Mask]:
    brightness, marks = _planes(scan, proposal.lattice, 0)
    down, across = (_stretches(samples, 0.2, 0.8, 3) for samples in brightness.shape[1::2])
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
    coloured = _middles(marks, (0.2, 0.2)).mean(axis=(1, 3)) > 255 * COLOURED
    darkness[coloured] = 0
    doubtful = np.where(coloured, not _are_ends_or_a_route(coloured), doubtful)
    return darkness, doubtful, littered & ~coloured


def _are_ends_or_a_route(coloured: Mask) -> bool:
    """Other coloured blocks may be walls, or floor that a solver has been over."""
    padded = np.pad(coloured, 1).astype(np.uint8)
    beside = (padded[:-2, 1:-1] + padded[2:, 1:-1] + padded[1:-1, :-2] + padded[1:-1, 2:])[coloured]
    return bool((beside <= 2).all() and np.count_nonzero(beside < 2) <= MOST_MARKS)


def _shades_near(blocks: Shares) -> tuple[Shares, Shares]:
    """The brightness of wall and of floor at each block, since the light may change."""
    walls, floors = without_peaks(blocks, 2), without_dips(blocks, 2)
    contrast = (floors - walls) / floors.clip(1)
    known, reach = contrast >= 0.6 * np.percentile(contrast, 95), 1
    while not known.all():  # a room has only one shade, and so has rock: they take those near by
        walls = np.where(known, walls, least_near(np.where(known, walls, 255), reach))
        floors = np.where(known, floors, greatest_near(np.where(known, floors, 0), reach))
        known, reach = greatest_near(known, reach), 2 * reach
    return walls, floors


def _middles(plane: Codes, insets: tuple[float, float]) -> Codes:
    down, across = (
        _span(samples, inset, 1 - inset)
        for samples, inset in zip(plane.shape[1::2], insets, strict=True)
    )
    return plane[:, down, :, across]


def _thin(scan: Scan, proposal: Proposal) -> tuple[Shares, Mask, Mask]:
    rows, cols = proposal.lattice.rows, proposal.lattice.cols
    brightness, marks = _planes(scan, proposal.lattice, 0.5)  # so each line is mid-way in a row
    down, across = map(_inset, proposal.thickness)
    darkness = np.ones((2 * rows + 1, 2 * cols + 1), np.float32)
    doubtful, covered = np.zeros((2, *darkness.shape), np.bool_)
    depths = []
    for tiles, turn, (thickness, beside) in (
        (LEVEL_WALLS, (0, 1, 2, 3), proposal.thickness),
        (UPRIGHT_WALLS, (2, 3, 0, 1), proposal.thickness[::-1]),
    ):
        back = (0, 1) if tiles is LEVEL_WALLS else (1, 0)
        lines, paint = (_along(plane.transpose(turn), beside) for plane in (brightness, marks))
        middle, unsure, depth = _judged(lines)
        darkness[tiles], doubtful[tiles] = middle.transpose(back), unsure.transpose(back)
        wall = paint[:, :, _span(paint.shape[2], 0.5 - thickness / 2, 0.5 + thickness / 2)]
        covered[tiles] = (np.median(wall.mean(axis=2), axis=0) > 255 * 0.7).transpose(back)
        depths.append(depth)
    insides, colour = (_middles(_by_cell(plane), (down, across)) for plane in (brightness, marks))
    coloured = colour.mean(axis=(1, 3)) > 255 * COLOURED
    littered, blocked = (cells & ~coloured for cells in _litter(insides, min(depths)))
    darkness[CELLS] = 0
    # A mark may hide a wall, unless it is a route that runs through the gap.
    hidden = covered & ~_between(coloured, np.logical_and, True)
    doubtful |= (hidden | _between(blocked, np.logical_or, False)) & (darkness < SURELY_WALL)
    _wall_cropped_sides(darkness, doubtful, scan, proposal.lattice)
    return darkness, doubtful, littered


def _wall_cropped_sides(darkness: Shares, doubtful: Mask, scan: Scan, lattice: Lattice) -> None:
    """A program that draws up to its window's edge often loses the outer wall there."""
    slack = LEEWAY * min(scan.pitches(lattice)) * scan.shrink
    at_the_edge = np.abs(np.subtract(lattice.corners, scan.corners)) < slack
    for side in range(4):  # clockwise from the top
        walls, unsure = (np.rot90(tiles, side)[0, 1::2] for tiles in (darkness, doubtful))
        cropped = at_the_edge[[side, (side + 1) % 4], 1 - side % 2].all()
        if cropped and (walls < SURELY_FLOOR).all():
            walls[:], unsure[:] = 1, False


def _inset(thickness: float, leeway: float = LEEWAY) -> float:
    """How far from a line the ink of its wall may reach, as a part of a cell."""
    return thickness / 2 + (1 - thickness) * leeway


def _by_cell(plane: Codes) -> Codes:
    """Without the half cell on every side."""
    rows, down, cols, across = plane.shape
    flat = plane.reshape(rows * down, -1)[down // 2 : -down // 2, across // 2 : -across // 2]
    return flat.reshape(rows - 1, down, cols - 1, across)


def _along(plane: Codes, posts: float) -> Shares:
    """The mean by stretch, line, sample across the line, and wall along it.

    The first stretch and the last are the wall's two ends, beside posts so thick.
    """
    lines, down, cols, across = plane.shape
    walls = plane.reshape(lines, down, -1)[:, :, across // 2 : -across // 2]
    walls = walls.reshape(lines, down, cols - 1, across)
    end, inset = _inset(posts, LEEWAY / 3), _inset(posts)
    stretches = _stretches(across, inset, 1 - inset, STRETCHES)
    stretches = [_span(across, end, inset), *stretches, _span(across, 1 - inset, 1 - end)]
    return np.array([walls[..., stretch].mean(axis=3, dtype=np.float32) for stretch in stretches])


def _judged(lines: Shares) -> tuple[Shares, Mask, float]:
    """Each wall's darkness, whether that is in doubt, and how dark a usual wall is on paper."""
    samples = lines.shape[2]
    before, after = lines[:, :, : samples // 2].max(axis=2), lines[:, :, samples // 2 :].max(axis=2)
    # A wall has floor on both sides, and the edge of a shadow has not. Outside, anything may lie.
    floor = np.minimum(before, after)
    floor[:, 0], floor[:, -1] = after[:, 0], before[:, -1]
    floor[[0, -1]] = floor[[1, -2]]  # beside a post, other walls are in the way
    band = lines[:, :, _span(samples, 0.5 - LEEWAY, 0.5 + LEEWAY)]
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


def _litter(insides: Codes, depth: float) -> tuple[Mask, Mask]:
    """The cells with ink in them, and those where that ink may bar the way."""
    means = insides.mean(axis=(1, 3), dtype=np.float32)
    lightest = insides.max(axis=(1, 3))
    ink = insides < (lightest * (1 - depth / 2) - FAINTEST / 2)[:, None, :, None]
    solid = means < without_dips(means, 1) * (1 - depth / 2) - FAINTEST
    solid |= means < np.percentile(means, 75) * (1 - max(depth, 0.75) * 0.85)
    crossed = ink.any(axis=1).all(axis=2) | ink.any(axis=3).all(axis=1)
    return (ink.mean(axis=(1, 3)) > 0.03) | solid, crossed | solid


def _between(cells: Mask, rule: np.ufunc, outside: bool) -> Mask:
    """By tile: what a rule makes of the two cells on either side of each wall."""
    padded = np.pad(cells, 1, constant_values=outside)
    tiles = np.zeros((2 * cells.shape[0] + 1, 2 * cells.shape[1] + 1), np.bool_)
    tiles[LEVEL_WALLS] = rule(padded[:-1, 1:-1], padded[1:, 1:-1])
    tiles[UPRIGHT_WALLS] = rule(padded[1:-1, :-1], padded[1:-1, 1:])
    return tiles

"""Counts the rows and columns in a frame, from how regularly the edges of walls come."""

from collections.abc import Iterator
from itertools import product
from typing import Literal, NamedTuple

import numpy as np

from mazeapp.engine.formats.codes import Codes
from mazeapp.engine.formats.fit import Corners, Lattice, corners_of
from mazeapp.engine.formats.importers.pictures.scan import Scan

Kind = Literal["thin", "block"]

LEAST_PERIOD, LEAST_PITCH = 2.4, 1.95  # pixels
REGULAR_ENOUGH = 0.3  # where 1 has every edge on the beat, and 0 has them anywhere
HALF = 0.07  # walls that are half the pitch, give or take this, are blocks
UNEVENNESS = 0.3  # how far level and upright walls may differ in thickness, as parts of a cell
MOST_BEATS = 4
MOST_STRETCH = 3.2  # a cell's width over its height, or the reverse


class Beat(NamedTuple):
    """Along one axis, a wall may begin once in each period. Lengths are parts of the frame."""

    period: float
    begins: float
    thickness: float  # as a part of the period


class Lines(NamedTuple):
    """A lattice along one axis."""

    first: float
    last: float
    cells: int
    thickness: float = 0  # of a thin wall, as a part of a cell


class Proposal(NamedTuple):
    kind: Kind
    lattice: Lattice
    thickness: tuple[float, float]  # of the level walls and of the upright ones


def proposals(
    scan: Scan, frame: Corners, kinds: tuple[Kind, ...], size: tuple[int, int] | None
) -> list[Proposal]:
    """The lattices that may fit in a frame, coarsest first, since a finer one fits as well."""
    whole = Lattice(frame, 1, 1)
    height, width = (max(8, round(length)) for length in scan.pitches(whole))
    picture = scan.straightened(scan.brightness, whole, (height, width), 255)
    beats = _beats(picture), _beats(picture.T)
    found: dict[tuple[Kind, int, int], tuple[float, Proposal]] = {}
    for kind, (down, across) in product(kinds, product(*beats)):
        if len(kinds) > 1 and kind == "thin" and _is_half(down) and _is_half(across):
            continue
        for rows, cols in product(_lines(down, kind), _lines(across, kind)):
            high, wide = height / rows.cells, width / cols.cells
            stretch = abs(np.log(high / wide))
            key = kind, rows.cells, cols.cells
            plausible = stretch < np.log(MOST_STRETCH) and min(high, wide) >= LEAST_PITCH
            alike = abs(rows.thickness - cols.thickness) < UNEVENNESS
            if plausible and alike and key not in found and size in (None, key[1:]):
                # Square cells come before others of about their size.
                fineness = 2 * stretch - np.log(down.period * across.period)
                found[key] = fineness, _proposal(whole, kind, rows, cols)
    return [proposal for _, proposal in sorted(found.values(), key=lambda pair: pair[0])]


def _proposal(whole: Lattice, kind: Kind, rows: Lines, cols: Lines) -> Proposal:
    x, y = (cols.first, cols.last, cols.last, cols.first), (*[rows.first] * 2, *[rows.last] * 2)
    corners = corners_of(np.stack(whole.in_picture(x, y), axis=1))
    lattice = Lattice(corners, rows.cells, cols.cells)
    return Proposal(kind, lattice, (rows.thickness, cols.thickness))


def _beats(picture: Codes) -> list[Beat]:
    """The periods at which the rows darken and lighten again, longest first."""
    length = len(picture)
    steps = np.diff(picture[1:-1].astype(np.float32), axis=0)
    # Squares make little of noise and of a faint grid.
    edges = np.array([np.square(np.maximum(sign * steps, 0)).sum(axis=1) for sign in (-1, 1)])
    padded = 32 * length
    begin, end = np.fft.rfft(np.pad(edges, ((0, 0), (2, 0))), padded)
    regularity = (np.abs(begin) + np.abs(end)) / max(edges.sum(), 1)
    peaks = 1 + np.flatnonzero(np.diff(np.sign(np.diff(regularity))) < 0)
    peaks = peaks[(peaks > 1.6 * 32) & (peaks < padded / LEAST_PERIOD)]
    strongest = regularity[peaks].max(initial=0)
    if strongest < REGULAR_ENOUGH:
        return []
    # What is drawn in the middle of cells, such as a route, weakens their beat and not its double.
    halves = np.abs(2 * peaks - peaks[regularity[peaks].argmax()]) < 8
    beats = []
    for peak in peaks[regularity[peaks] > np.where(halves, 0.3, 0.7) * strongest][:MOST_BEATS]:
        begins, ends = -np.angle([begin[peak], end[peak]]) / (2 * np.pi)
        beats.append(Beat(32 / peak, begins * 32 / peak, (ends - begins) % 1))
    return beats


def _is_half(beat: Beat) -> bool:
    return abs(beat.thickness - 0.5) < HALF


def _lines(beat: Beat, kind: Kind) -> Iterator[Lines]:
    period, begins, thickness = beat
    if kind == "thin":
        if thickness < 0.85:
            half = thickness * period / 2
            yield from _counted(begins + half, period, half, thickness)
    elif _is_half(beat):  # walls and passages take turns
        yield from _counted(begins + (thickness - 0.5) * period / 2, period / 2, 0, 0)
    elif abs(spill := (thickness + 0.5) % 1 - 0.5) < 0.35:  # a block may begin where one ends
        yield from _counted(begins + spill * period / 2, period, 0, 0)


def _counted(line: float, pitch: float, inset: float, thickness: float) -> Iterator[Lines]:
    """From the line nearest to one side of the frame to that nearest the other."""
    first, last = (round((side - line) / pitch) for side in (inset, 1 - inset))
    if last - first >= 2:
        yield Lines(line + first * pitch, line + last * pitch, last - first, thickness)

"""Finds where a maze may be, among margins, titles and frames: wherever ink has four sides."""

from collections.abc import Iterator
from itertools import combinations
from typing import NamedTuple

import numpy as np
from PIL import Image, ImageDraw

from mazeapp.engine.arrays.segments import segments
from mazeapp.engine.formats.fit import Corners, Floats, Lattice, corners_of
from mazeapp.engine.formats.importers.pictures.filters import Indices, Pieces, greatest_near
from mazeapp.engine.formats.importers.pictures.scan import BROAD, FAINTEST, NARROW, Scan, ink_from
from mazeapp.engine.grids.tiles import Mask
from mazeapp.engine.progress import Progress

MOST_PIECES, MOST_PAIRED = 16, 5
STRAIGHT_ENOUGH, WELL_DRAWN = 0.4, 0.72  # of a side. A circle follows a line for about 0.2
LONGEST = 12  # times its width
BUSY_ENOUGH = 0.05  # against the busiest ink, so that a logo is not taken for the maze
SAME_PLACE = 0.008  # of the diagonal
TRUING = 0.06  # of the diagonal: how far a corner that the user placed may be moved
PAIRS = np.array([pair for pair in combinations(range(16), 2) if pair[1] - pair[0] > 2]).T


class Frame(NamedTuple):
    corners: Floats
    drawn: float  # the part of its least drawn side that is


def frames(scan: Scan, progress: Progress, near: Corners | None = None) -> list[Corners]:
    """The outer corners of each likely place, likeliest first; or only of those `near` a guess."""
    within = None if near is None else inside(scan, near, TRUING)
    found = [
        frame
        for ink, reach in _inks(scan)
        for frame in _frames_in(ink if within is None else ink & within, reach, progress)
    ]
    distinct: list[Floats] = []
    for corners, _ in sorted(found, key=lambda f: (f.drawn < WELL_DRAWN, -area(f.corners))):
        if not any(apart(corners * scan.shrink, other) < SAME_PLACE for other in distinct):
            distinct.append(corners * scan.shrink)
    return [corners_of(c) for c in distinct if near is None or apart(c, np.array(near)) < TRUING]


def apart(corners: Floats, others: Floats) -> float:
    """How far two frames differ, as a part of the diagonal."""
    return float(np.hypot(*(corners - others).T).max() / np.hypot(*(corners[2] - corners[0])))


def area(corners: Floats) -> float:
    (a, b), (c, d) = corners[2] - corners[0], corners[3] - corners[1]
    return float(a * d - b * c) / 2


def is_convex(corners: Floats) -> bool:
    """Whether the corners go clockwise, with none bent in."""
    x, y = (np.roll(corners, -1, axis=0) - corners).T
    return bool((x * np.roll(y, -1) - y * np.roll(x, -1) > 0).all())


def inside(scan: Scan, corners: Corners, slack: float) -> Mask:
    """The scan's pixels in a frame that has grown on every side by a part of its size."""
    points = Lattice(corners, 1, 1).grown(slack) / scan.shrink
    mask = Image.new("1", scan.colours.size)
    ImageDraw.Draw(mask).polygon(points.ravel().tolist(), fill=1)
    return np.asarray(mask)


def _inks(scan: Scan) -> Iterator[tuple[Mask, int]]:
    """Each way to tell ink from paper, and how far that ink reaches to join other ink."""
    narrow, broad = scan.darkness(NARROW), scan.darkness(BROAD)
    yield narrow > ink_from(narrow), 1
    # For lines that fade into the distance, and fine ones inside a bold border.
    yield narrow > (greatest_near(narrow, 1 + max(narrow.shape) // 200) // 3).clip(FAINTEST), 1
    yield broad > ink_from(broad), 1
    yield broad > ink_from(broad), 1 + max(broad.shape) // 200  # for blocks set like paving


def _frames_in(ink: Mask, reach: int, progress: Progress) -> Iterator[Frame]:
    if not ink.any():
        return
    pieces = Pieces.of(greatest_near(ink, reach), progress)
    boxes, busyness = pieces.boxes, np.bincount(pieces.numbers)
    # Breadth counts for more than length, which the grain of a desk has too.
    spans = np.sort(boxes[:, 2:] - boxes[:, :2], axis=1) @ (1, 1 / 8)
    largest = np.argsort(-spans)[:MOST_PIECES]
    largest = largest[spans[largest] > spans.max() / 24]
    depths = _depths(ink, pieces, largest)
    for group in _groups(boxes[largest]):
        progress.advance(0)
        grouped = boxes[largest[group[group < len(largest)]]]
        held = (boxes[:, :2] >= grouped[:, :2].min(0)) & (boxes[:, 2:] <= grouped[:, 2:].max(0))
        if busyness[held.all(axis=1)].sum() < BUSY_ENOUGH * busyness.max():
            continue
        if frame := _frame([side[group].min(axis=0) for side in depths]):
            yield frame


def _groups(boxes: Indices) -> list[Indices]:
    """Which pieces may make one maze: two gaps cut its walls in two, and more gaps into more.

    The number after the last piece stands for all the small ones.
    """
    count = len(boxes)
    paired = range(min(count, MOST_PAIRED))
    groups = {*combinations(paired, 1), *combinations(paired, 2), tuple(range(count + 1))}
    for first in paired:
        smaller = np.arange(first, count)
        overlap = (boxes[first, :2] < boxes[first:, 2:]) & (boxes[first:, :2] < boxes[first, 2:])
        groups |= {tuple(smaller), tuple(smaller[overlap.all(axis=1)])}
    return [np.array(group) for group in sorted(groups)]


def _depths(ink: Mask, pieces: Pieces, chosen: Indices) -> list[Floats]:
    """From the left, the top, the right and the bottom: how far it is to each chosen piece."""
    ranks = np.full(pieces.numbers.max() + 1, len(chosen))
    ranks[chosen] = np.arange(len(chosen))
    near, far = [], []
    for view, order in (ink, 1), (ink.T, -1):
        lines, firsts, pasts = segments(view)
        rank = ranks[pieces.holding(*(lines, firsts)[::order])]
        depths = np.full((2, len(chosen) + 1, len(view)), np.inf)
        np.minimum.at(depths[0], (rank, lines), firsts.astype(np.float64))
        np.minimum.at(depths[1], (rank, lines), (view.shape[1] - pasts).astype(np.float64))
        near.append(depths[0])
        far.append(depths[1])
    return near + far


def _frame(depths: list[Floats]) -> Frame | None:
    """The corners where four straight sides meet, if the ink has such sides."""
    height, width = len(depths[0]), len(depths[1])
    edges = depths[0], depths[1], width - depths[2], height - depths[3]
    if min(np.isfinite(edge).sum() for edge in edges) < 8:
        return None
    lines = [_straightest(edge) for edge in edges]
    corners = np.empty((4, 2))
    for corner, (upright, level) in enumerate(((0, 1), (2, 1), (2, 3), (0, 3))):
        (lean, x_at_top, _), (slope, y_at_left, _) = lines[upright], lines[level]
        if lean * slope > 0.9:
            return None
        x = (lean * y_at_left + x_at_top) / (1 - lean * slope)
        corners[corner] = x, slope * x + y_at_left
    runs = np.abs(corners - np.roll(corners, 1, axis=0)).max(axis=1)
    if runs.min() < max(8, runs.max() / LONGEST) or not is_convex(corners):
        return None
    drawn = float((np.array([line[2] for line in lines]) / runs).min())
    return Frame(corners, drawn) if drawn > STRAIGHT_ENOUGH else None


def _straightest(edge: Floats) -> tuple[float, float, int]:
    """The slope and the offset of the line that most of an edge is on, and how much is on it.

    Gaps, arrows and titles are all off that line, and so do not bend it.
    """
    inked = np.flatnonzero(np.isfinite(edge))
    across, along = edge[inked], inked + 0.5
    tolerance = 1.1 + len(along) / 400
    first, second = np.linspace(0, len(along) - 1, 18).astype(int)[1:-1][PAIRS]
    slopes = (across[second] - across[first]) / np.maximum(along[second] - along[first], 1)
    slopes = slopes.clip(-1, 1)
    offsets = across[first] - slopes * along[first]
    step = 1 + len(along) // 200
    misses = np.abs(slopes[:, None] * along[::step] + offsets[:, None] - across[::step])
    best = np.minimum(misses, tolerance).sum(axis=1).argmin()
    slope, offset = slopes[best], offsets[best]
    for _ in range(2):
        on_line = np.abs(slope * along + offset - across) <= tolerance
        if on_line.sum() > 2:
            terms = np.stack((along[on_line], np.ones(on_line.sum())), axis=1)
            slope, offset = np.linalg.lstsq(terms, across[on_line])[0]
    return slope, offset, int((np.abs(slope * along + offset - across) <= 2 * tolerance).sum())

"""Looks for the known maze in an answer, by its walls and its ends."""

from collections.abc import Iterator, Sequence
from itertools import product

import numpy as np

from mazeapp.engine.classroom.grading.finding.lens import Corner, Lens
from mazeapp.engine.classroom.grading.finding.sighting import Sighting, sighting_at
from mazeapp.engine.classroom.grading.finding.template import Symbols, Template
from mazeapp.engine.classroom.grading.finding.views import views
from mazeapp.engine.formats.importers.text.lines import Lines
from mazeapp.engine.progress import Progress

STRIDES = range(1, 9)  # `['*', ' ']` has 5
PITCHES = 1, 2
MOST_LINES_BETWEEN_LEVELS = 100
MOST_SIGHTINGS = 40  # the last, of a program that prints the maze at every step
NEARLY = 4  # a maze is still this one if one in so many of its walls, or of its floor, differ


def find_sightings(
    lines: Lines, templates: Sequence[Template], lead: int, symbols: Symbols, progress: Progress
) -> list[Sighting]:
    """In the order of the text, and none overlapping. `lead` is the level to look for first."""
    inked = sum(template.inked for template in templates)
    floor = sum(template.kinds.size + len(template.ends) for template in templates) - inked
    allowed = max(1, min(inked, floor) // NEARLY)
    # With all its ink in one row, a level fits through any lens, and only its periods tell which.
    telling = len(templates[lead].anchors) > 1
    found: list[Sighting] = []
    for batch in _batches(lines, templates, lead, symbols, progress):
        found += [sighting for sighting in batch if sighting.differences <= allowed]
        if telling and any(sighting.exact and sighting.periods for sighting in batch):
            break
    kept: list[Sighting] = []
    for sighting in sorted(found, key=lambda sighting: sighting.rank):
        if not any(_overlap(sighting, other) for other in kept):
            kept.append(sighting)
    return sorted(kept, key=lambda sighting: sighting.offset)


def _batches(
    lines: Lines, templates: Sequence[Template], lead: int, symbols: Symbols, progress: Progress
) -> Iterator[list[Sighting]]:
    """What each anchor finds through each lens, the plainest first."""
    template = templates[lead]
    drawn = frozenset().union(*(level.walls for level in templates))
    guesses = symbols.wall_guesses(lines, drawn) if drawn else [frozenset("*")]
    for view in views(lines, template.kinds.size):
        for pitch, stride, walls in product(PITCHES, STRIDES, guesses):
            if pitch > 1 and not 1 < template.rows < len(view):
                continue
            lens, tried = Lens(view, symbols, walls, stride, pitch, progress), set[Corner]()
            for row, cols in template.anchors:
                corners = [c for c in _likeliest(lens, template, row, cols) if c not in tried]
                tried.update(corners)
                placings = (_every_level(lens, templates, lead, corner) for corner in corners)
                yield [*filter(None, (sighting_at(lens, templates, p) for p in placings))]


def _likeliest(lens: Lens, template: Template, row: int, cols: np.ndarray) -> list[Corner]:
    tops, lefts = lens.corners(template, row, cols)
    if not len(tops):
        return []
    differences = lens.sample_differences(template, tops, lefts)
    best = np.lexsort((-tops, differences))[:MOST_SIGHTINGS]
    best = best[differences[best] <= max(1, len(template.sample[0]) // NEARLY)]
    return [*map(Corner, tops[best].tolist(), lefts[best].tolist())]


def _every_level(lens: Lens, templates: Sequence[Template], lead: int, at: Corner) -> list[Corner]:
    """The other levels stand in order above and below the one that was found."""
    corners, gaps = [at], np.arange(MOST_LINES_BETWEEN_LEVELS)
    for template in reversed(templates[:lead]):
        tops = corners[0].top - template.rows * lens.pitch - gaps
        corners.insert(0, _best_of(lens, template, tops, at.left))
    for before, template in zip(templates[lead:], templates[lead + 1 :], strict=False):
        tops = corners[-1].top + (before.rows - 1) * lens.pitch + 1 + gaps
        corners.append(_best_of(lens, template, tops, at.left))
    return corners


def _best_of(lens: Lens, template: Template, tops: np.ndarray, left: int) -> Corner:
    lefts = np.full(len(tops), left)
    differences = lens.sample_differences(template, tops, lefts, first_row=True)
    best = tops[differences == differences.min()].tolist()
    # A level of bare floor fits any lines, so its name breaks a tie.
    lines = lens.lines
    named = (top for top in best if 0 < top <= len(lines) and template.name in lines.text(top - 1))
    return Corner(next(named, best[0]), left)


def _overlap(one: Sighting, other: Sighting) -> bool:
    """Two mazes may stand side by side, but neither inside the other."""
    if one.span.start == other.span.start:
        return bool(abs(one.offset - other.offset) < one.matrices[0].shape[1])
    return one.span.start < other.span.stop and other.span.start < one.span.stop

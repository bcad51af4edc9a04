"""Tells a frame or a separator, which is no fault, from more maze than there should be."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import count, islice, takewhile

import numpy as np

from mazeapp.engine.classroom.grading.finding.lens import Corner, Lens
from mazeapp.engine.classroom.grading.finding.template import OPEN, PERIOD, SOLID, Indices, Template
from mazeapp.engine.formats.codes import Codes
from mazeapp.engine.formats.importers.text.lines import BLANK
from mazeapp.engine.grids.tiles import Mask

MOST_SPARE_ROWS = 2  # any more are another maze


@dataclass(frozen=True)
class Misfit:
    message: str
    line: int
    wider: bool = False  # so it is another maze. A row too many may be only a separator


def _maze_ink(lens: Lens) -> Mask:
    """By code, whether it is a wall or a period."""
    ink: Mask = lens.fits == SOLID
    ink[PERIOD] = True
    return ink


def has_only_separators(lens: Lens, text: Codes) -> bool:
    """Between two tiles there is nothing that means anything, unless it is one of them again."""
    meaningful = _maze_ink(lens)
    meaningful[: len(lens.lines.alphabet)] |= [symbol.isalnum() for symbol in lens.lines.alphabet]
    tiles = text[:, :: lens.stride]
    for offset in range(1, lens.stride):
        between = text[:, offset :: lens.stride]
        if (meaningful[between] & (between != tiles[:, :-1]) & (between != tiles[:, 1:])).any():
            return False
    return True


def has_only_rules(lens: Lens, line: Indices) -> bool:
    """The lines between the rows are all alike, and no part of a route."""
    between = line[:-1][(line[:-1] >= 0) & (line[:-1] + 1 < len(lens.lines))] + 1
    rules = {lens.lines.text(index) for index in between.tolist()} if lens.pitch > 1 else set()
    return len(rules) <= 1 and not any(mark.isalnum() or mark == "." for mark in "".join(rules))


def spill(lens: Lens, template: Template, line: Indices, lefts: Indices) -> Misfit | None:
    """Beside the maze there may be a frame, which is alike all the way down, and no other ink."""
    outside = np.array([-1, template.cols]) * lens.stride
    sides = lens.codes_at(line[:, None], lefts[:, None] + outside)
    if lefts[0] != lefts[-1]:
        sides[0, 0] = sides[-1, 0]  # the end of the prompt
    inked, even = _maze_ink(lens)[sides], (sides == sides[0]).all(axis=0)
    walled = even & (lens.fits[sides[0]] == SOLID)
    numbered = even & (sides[0] == PERIOD) & [True, False]  # as in "1.***"
    inked[:, numbered | walled.all()] = False
    if not inked.any():
        return None
    number = int(lens.lines.numbers.take(line[inked.any(axis=1).argmax()], mode="clip"))
    return Misfit(f"line {number} does not fit the maze’s {template.cols:,} columns", number, True)


def spare_row(
    lens: Lens, templates: Sequence[Template], template: Template, corner: Corner
) -> Misfit | None:
    """A row just like the maze's own, on one side of it. On both sides, they are a frame."""
    lines, cols = lens.lines, np.arange(-1, template.cols + 1) * lens.stride + corner.left
    names = {part.strip() for level in templates for part in level.name.splitlines()}

    own = corner.top + np.arange(template.rows) * lens.pitch
    frame, longest = lens.codes_at(own[-1], cols[[0, -1]]), lines.trimmed.take(own[1:], mode="clip")

    def is_row(index: int) -> bool:
        codes = lens.codes_at(np.array(index), cols)
        inner = codes[1:-1]
        ink = _maze_ink(lens)[inner]
        if not ink.any() or not (ink | (inner == BLANK) | (lens.fits[inner] != OPEN)).all():
            return False
        # A line of stars is a separator, unless it is the maze's outer wall over again.
        edge = template.kinds[0 if index < corner.top else -1]
        if (lens.fits[inner] == SOLID).all():
            is_like_a_row = (edge == SOLID).all()
        else:
            is_like_a_row = lines.trimmed[index] in longest
        framed_alike = (codes[[0, -1]] == frame).all()
        return bool(is_like_a_row and framed_alike) and lines.text(index).strip() not in names

    def rows_from(line: int, way: int) -> list[int]:
        return [*takewhile(is_row, islice(count(line, way * lens.pitch), MOST_SPARE_ROWS + 1))]

    above = rows_from(corner.top - lens.pitch, -1)
    below = rows_from(corner.top + template.rows * lens.pitch, 1)
    spare = above or below
    if (
        not spare
        or (above and below)
        or _maze_ink(lens)[frame].all()
        or len(spare) > min(MOST_SPARE_ROWS, template.rows - 1)
    ):
        return None
    number = lines.number(spare[0])
    return Misfit(f"line {number} is a row too many", number)

"""A place in an answer where the maze is shown, or very nearly."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import count, islice, takewhile

import numpy as np

from mazeapp.engine.classroom.grading.finding.lens import Corner, Lens
from mazeapp.engine.classroom.grading.finding.template import (
    GOAL,
    OPEN,
    SOLID,
    START,
    Indices,
    Template,
)
from mazeapp.engine.formats.codes import Codes, census, translate
from mazeapp.engine.formats.importers.text.lines import BLANK
from mazeapp.engine.grids.tiles import Mask
from mazeapp.engine.progress import Progress

PERIOD = ord(".")
LOWER_CASE = bytes(bytes([code]).islower() for code in range(256))
LONGEST_WORD, MOST_PROSE_ROWS = 20, 200
MOST_SPARE_ROWS = 2  # any more are another maze


@dataclass(frozen=True)
class Misfit:
    message: str
    line: int
    wider: bool = False  # so it is another maze. A row too many may be only a separator


@dataclass(frozen=True)
class Sighting:
    matrices: list[Codes]  # for each level, a symbol for each character of its template
    numbers: list[Indices]  # and the line of each row, from 1
    offset: int  # of its first tile in the text
    alphabet: tuple[str, ...]
    walls: frozenset[str]
    differences: int  # in the walls and the ends
    misfit: Misfit | None  # where the maze that is shown goes on past this one's edge
    short_rows: int  # whose last blanks had to be assumed

    @property
    def exact(self) -> bool:
        return not self.differences and not self.misfit

    @property
    def span(self) -> range:
        """The numbers of its lines."""
        return range(self.numbers[0][0], self.numbers[-1][-1] + 1)

    @property
    def rank(self) -> tuple[int, ...]:
        """Of two ways to read the same lines, the lower is the likelier."""
        symbols = sum(len(census(matrix, Progress())) for matrix in self.matrices)
        return self.differences, not self.exact, -self.periods, symbols, self.short_rows

    @cached_property
    def periods(self) -> int:
        return sum(int(np.count_nonzero(matrix == PERIOD)) for matrix in self.matrices)


def sighting_at(
    lens: Lens, templates: Sequence[Template], corners: Sequence[Corner]
) -> Sighting | None:
    """None if what lies between the tiles, or between the rows, is more than a separator."""
    matrices, numbers, misfits = [], [], []
    differences = short_rows = 0
    for template, corner in zip(templates, corners, strict=True):
        line, lefts = lens.rows_at(template, corner)
        text = lens.text_at(line, lefts, (template.cols - 1) * lens.stride + 1)
        text[_prose_rows(lens, text, line, lefts)] = BLANK
        if not (_has_only_separators(lens, text) and _has_only_rules(lens, line)):
            return None
        matrix = text[:, :: lens.stride]
        shown = translate(matrix, lens.fits.tobytes(), lens.progress)
        differences += matrix.size - int(np.count_nonzero(shown & template.kinds))
        lengths = lens.lines.lengths.take(line, mode="clip")
        short_rows += int(np.count_nonzero(lengths < lefts + text.shape[1]))
        matrices.append(matrix)
        numbers.append(lens.lines.numbers.take(line, mode="clip").astype(np.intp))
        misfits += [
            _spill(lens, template, line, lefts),
            _spare_row(lens, templates, template, corner),
        ]
    differences = differences or int(not _ends_are_a_pair(lens, templates, matrices))
    line, lefts = lens.rows_at(templates[0], corners[0])
    offset = int(lens.lines.starts.take(line[0], mode="clip") + lefts[0])
    misfit = next(filter(None, misfits), None)
    return Sighting(
        matrices,
        numbers,
        offset,
        lens.lines.alphabet,
        lens.walls,
        differences,
        misfit,
        short_rows,
    )


def _prose_rows(lens: Lens, text: Codes, line: Indices, lefts: Indices) -> list[int]:
    """Words would fit bare floor as marks, and their letters its ends. But they are no rows."""
    prose = []
    lower_case = translate(text, LOWER_CASE, lens.progress).any(axis=1)
    for row in np.flatnonzero(lower_case)[:MOST_PROSE_ROWS].tolist():
        left, right = lefts[row], lefts[row] + text.shape[1]
        words = lens.symbols.words_in(lens.lines.text(line[row], right + LONGEST_WORD))
        if any(word.start() < right and word.end() > left for word in words):
            prose.append(row)
    return prose


def _ends_are_a_pair(lens: Lens, templates: Sequence[Template], matrices: list[Codes]) -> bool:
    """E fits either end, but an E and a G are letters of some word."""
    shown: dict[int, int] = {}
    for template, matrix in zip(templates, matrices, strict=True):
        at = tuple(template.ends.T)
        shown |= dict(zip(template.kinds[at].tolist(), matrix[at].tolist(), strict=True))
    pair = tuple(lens.lines.alphabet[shown[end]].upper() for end in (START, GOAL) if end in shown)
    return len(pair) < 2 or pair in lens.symbols.pairs


def _maze_ink(lens: Lens) -> Mask:
    """By code, whether it is a wall or a period."""
    ink: Mask = lens.fits == SOLID
    ink[PERIOD] = True
    return ink


def _has_only_separators(lens: Lens, text: Codes) -> bool:
    """Between two tiles there is nothing that means anything, unless it is one of them again."""
    meaningful = _maze_ink(lens)
    meaningful[: len(lens.lines.alphabet)] |= [symbol.isalnum() for symbol in lens.lines.alphabet]
    tiles = text[:, :: lens.stride]
    for offset in range(1, lens.stride):
        between = text[:, offset :: lens.stride]
        if (meaningful[between] & (between != tiles[:, :-1]) & (between != tiles[:, 1:])).any():
            return False
    return True


def _has_only_rules(lens: Lens, line: Indices) -> bool:
    """The lines between the rows are all alike, and no part of a route."""
    between = line[:-1][(line[:-1] >= 0) & (line[:-1] + 1 < len(lens.lines))] + 1
    rules = {lens.lines.text(index) for index in between.tolist()} if lens.pitch > 1 else set()
    return (
        len(rules) <= 1 and not any(map(str.isalnum, "".join(rules))) and "." not in "".join(rules)
    )


def _spill(lens: Lens, template: Template, line: Indices, lefts: Indices) -> Misfit | None:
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


def _spare_row(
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

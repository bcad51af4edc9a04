"""A place in an answer where the maze is shown, or very nearly."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property

import numpy as np

from mazeapp.engine.classroom.grading.finding.lens import Corner, Lens
from mazeapp.engine.classroom.grading.finding.surroundings import (
    Misfit,
    has_only_rules,
    has_only_separators,
    spare_row,
    spill,
)
from mazeapp.engine.classroom.grading.finding.template import (
    GOAL,
    PERIOD,
    START,
    Indices,
    Template,
)
from mazeapp.engine.formats.codes import Codes, census, translate
from mazeapp.engine.formats.importers.text.lines import BLANK
from mazeapp.engine.progress import Progress

LOWER_CASE = bytes(bytes([code]).islower() for code in range(256))
LONGEST_WORD, MOST_PROSE_ROWS = 20, 200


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
        if not (has_only_separators(lens, text) and has_only_rules(lens, line)):
            return None
        matrix = text[:, :: lens.stride]
        shown = translate(matrix, lens.fits.tobytes(), lens.progress)
        differences += matrix.size - int(np.count_nonzero(shown & template.kinds))
        lengths = lens.lines.lengths.take(line, mode="clip")
        short_rows += int(np.count_nonzero(lengths < lefts + text.shape[1]))
        matrices.append(matrix)
        numbers.append(lens.lines.numbers.take(line, mode="clip").astype(np.intp))
        misfits += [
            spill(lens, template, line, lefts),
            spare_row(lens, templates, template, corner),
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

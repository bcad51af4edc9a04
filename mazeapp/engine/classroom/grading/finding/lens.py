"""Reads the characters of a text as the tiles of a level."""

import re
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Any, NamedTuple

import numpy as np

from mazeapp.engine.arrays.chunks import chunks, chunks_with_progress
from mazeapp.engine.classroom.grading.finding.template import Indices, Symbols, Template
from mazeapp.engine.formats.codes import Codes
from mazeapp.engine.formats.importers.text.lines import BLANK, Lines
from mazeapp.engine.progress import Progress

LONGEST_PROMPT = 400
PROMPT = re.compile(r".*(?:[^\W\d_]{2}.*[:?>]|^[?>$]+) ?")
PROMPT_PART = re.compile(r"[^\W\d_]{3,}|[:?>$\[{]")


class Corner(NamedTuple):
    """Where a level begins: the index of a line, and a column."""

    top: int
    left: int


@dataclass(frozen=True)
class Lens:
    """One guess at how a maze is printed. Whatever is past the end of a line, or of the text,
    reads as blank, since blanks there are often trimmed."""

    lines: Lines
    symbols: Symbols
    walls: frozenset[str]
    stride: int  # characters from one tile to the next
    pitch: int  # lines from one row to the next
    progress: Progress

    @cached_property
    def fits(self) -> Codes:
        return self.symbols.fits(self.lines.alphabet, self.walls)

    def codes_at(self, line: Any, column: Any) -> Codes:
        lines = self.lines
        inside = (line >= 0) & (line < len(lines)) & (column >= 0)
        inside &= column < lines.trimmed.take(line, mode="clip")
        codes = lines.codes.take(lines.starts.take(line, mode="clip") + column, mode="clip")
        return np.where(inside, codes, np.uint8(BLANK))

    def corners(self, template: Template, row: int, cols: Indices) -> tuple[Indices, Indices]:
        """The top and the left of every place where these tiles of a row are shown."""
        lines, offsets = self.lines, cols * self.stride
        if offsets.max() >= lines.trimmed.max():
            return cols[:0], cols[:0]
        hits = []
        for chunk in chunks_with_progress(len(lines.codes), 1, self.progress):
            first_fits = self.fits.take(lines.codes[chunk]) & template.kinds[row, cols[0]]
            at = np.flatnonzero(first_fits) + (chunk.start - offsets[0])
            for offset, kind in zip(offsets[1:], template.kinds[row, cols[1:]], strict=True):
                if len(at):
                    at = at[self.fits[lines.codes.take(at + offset, mode="clip")] & kind != 0]
            hits.append(at)
        at = np.concatenate(hits)
        line = np.searchsorted(lines.starts, at + offsets[0], side="right") - 1
        left = at - lines.starts[line]
        whole = (left >= 0) & (left + offsets.max() < lines.trimmed[line])
        line, left = line[whole], left[whole]
        if row == 0 and template.rows > 1:
            left -= np.array([*map(self._prompt_width, line.tolist(), left.tolist())], np.intp)
        return line - row * self.pitch, left

    def sample_differences(
        self, template: Template, tops: Indices, lefts: Indices, first_row: bool = False
    ) -> Indices:
        """For each corner, how much of the template's sample is not shown there.

        The first row is left out unless asked for, since a prompt may have shifted it.
        """
        rows, cols = template.sample
        if template.rows > 1 and not first_row:
            rows, cols = rows[rows > 0], cols[rows > 0]
        counts = np.zeros(len(tops), np.intp)
        for part in chunks(len(tops), len(rows)):
            self.progress.advance(0)
            line, column = (
                tops[part, None] + rows * self.pitch,
                lefts[part, None] + cols * self.stride,
            )
            unlike = self.fits[self.codes_at(line, column)] & template.kinds[rows, cols] == 0
            counts[part] = unlike.sum(axis=1)
        return counts

    def rows_at(self, template: Template, corner: Corner) -> tuple[Indices, Indices]:
        """The line of each row, and the column at which it begins."""
        lefts = np.full(template.rows, corner.left)
        if template.rows > 1 and 0 <= corner.top < len(self.lines):
            lefts[0] += self._first_row_shift(template, corner)
        return corner.top + np.arange(template.rows) * self.pitch, lefts

    def text_at(self, line: Indices, lefts: Indices, width: int) -> Codes:
        """So many characters of each of these lines, from its left."""
        lines = self.lines
        lefts = np.minimum(lefts, lines.trimmed.take(line, mode="clip"))
        there = (line >= 0) & (line < len(lines))
        starts = lines.starts.take(line, mode="clip") + lefts
        lengths = np.where(there, lines.trimmed.take(line, mode="clip") - lefts, 0)
        rows = replace(
            lines, starts=np.maximum.accumulate(starts), lengths=lengths, trimmed=lengths
        )
        return rows.matrix(width, self.progress)

    def _first_row_shift(self, template: Template, corner: Corner) -> int:
        """How far a prompt that has no line end has pushed the first row."""
        lines, (top, left) = self.lines, corner
        below = min(top + self.pitch, len(lines) - 1)
        parts = [part.end() for part in PROMPT_PART.finditer(self._before(top, LONGEST_PROMPT))]
        usual = len(PROMPT_PART.findall(self._before(below, left)))
        if len(parts) <= usual:
            return 0
        # A row with no walls fits anywhere, so the order matters: the first of the best is taken.
        last = min(top + (template.rows - 1) * self.pitch, len(lines) - 1)
        even = lines.lengths[below] == lines.lengths[last] >= left + template.cols
        likely = [lines.lengths[top] - lines.lengths[below]] if even else []
        likely.append(self._prompt_width(top, LONGEST_PROMPT, left))
        least = max(1, parts[usual] - left)
        shifts = np.array([*(s for s in likely if s >= least), 0, *range(least, LONGEST_PROMPT)])
        cols = np.arange(min(template.cols, LONGEST_PROMPT))
        shown = self.fits[self.codes_at(np.array(top), left + shifts[:, None] + cols * self.stride)]
        return int(shifts[(shown & template.kinds[0, cols] == 0).sum(axis=1).argmin()])

    def _prompt_width(self, line: int, within: int, within_next: int | None = None) -> int:
        """How much longer the prompt on a line is than any label on the next row."""
        below = min(line + self.pitch, len(self.lines) - 1)
        prompt = PROMPT.match(self._before(line, within))
        label = PROMPT.match(self._before(below, within if within_next is None else within_next))
        usual = label.end() if label and below != line else 0
        return max(0, prompt.end() - usual) if prompt else 0

    def _before(self, line: int, column: int) -> str:
        """With its blanks, which `Lines.text` would trim."""
        column = min(column, LONGEST_PROMPT, self.lines.lengths[line])
        return self.lines.text(line, column).ljust(column)

"""A maze as a matrix with one symbol for each tile, brought to the size that its header gives."""

import math
from collections import Counter
from collections.abc import Callable, Container
from dataclasses import dataclass, field, replace
from typing import Self

import numpy as np

from mazeapp.engine.arrays.area import Point
from mazeapp.engine.arrays.chunks import chunks_with_progress
from mazeapp.engine.arrays.masks import extent_of
from mazeapp.engine.errors import MazeError
from mazeapp.engine.formats.border import border
from mazeapp.engine.formats.codes import Codes, census, find
from mazeapp.engine.formats.importers.text.header import Header, Size
from mazeapp.engine.formats.importers.text.legend import own_markers
from mazeapp.engine.formats.importers.text.lines import BLANK
from mazeapp.engine.formats.options import TextLayout
from mazeapp.engine.grids.tiles import Mask
from mazeapp.engine.limits import check_size
from mazeapp.engine.progress import Progress

DRAWN_WALL = 1  # a code that no text has


@dataclass(frozen=True)
class Cells:
    matrix: Codes
    alphabet: tuple[str, ...]
    counts: dict[int, int]  # by code, commonest first
    header: Header
    layout: TextLayout = "packed"
    manner: str = ""  # the layout in words, where that is worth saying
    size: Size = field(default_factory=Size)  # the reading of the header that fits
    origin: Point = (0, 0)  # the body's row and column at which the matrix begins
    pitch: tuple[float, float | None] = (1, 1)  # lines and characters to a tile
    own: bool = False  # laid out as one of our own formats

    @property
    def symbols(self) -> dict[str, int]:
        return {self.alphabet[code]: n for code, n in self.counts.items() if code != DRAWN_WALL}

    @property
    def rim(self) -> dict[str, int]:
        """How often each symbol occurs on the border."""
        counts = census(border(self.matrix)[None], Progress())
        return {self.alphabet[code]: count for code, count in counts.items()}

    def codes_of(self, symbols: Container[str]) -> list[int]:
        return [code for code in self.counts if self.alphabet[code] in symbols]

    def first(self, symbol: str, progress: Progress) -> Point:
        return next(find(self.matrix, [self.alphabet.index(symbol)], progress))

    def line_of(self, tile: Point) -> int:
        body, row = self.header.body, self.origin[0] + math.ceil(tile[0] * self.pitch[0])
        return body.number(max(0, min(len(body) - 1, row)))

    def at(self, tile: Point, error: MazeError) -> MazeError:
        """The error, given the tile's line and column in the file."""
        error.line, wide = self.line_of(tile), self.pitch[1]
        error.column = None if wide is None else self.origin[1] + int(tile[1] * wide) + 1
        return error

    def holding(self, matrix: Codes, progress: Progress, shift: Point = (0, 0)) -> Self:
        """With another matrix, which begins `shift` rows and columns into this one."""
        origin = self.origin[0] + shift[0], self.origin[1] + shift[1]
        return replace(self, matrix=matrix, counts=census(matrix, progress), origin=origin)


def counts_up(codes: Codes, alphabet: tuple[str, ...]) -> bool:
    """Whether the symbols are 0, 1, 2 and so on, or 1, 2, 3."""
    symbols = [alphabet[code] for code in codes[: len(alphabet)]]
    numbers = [str(n) for n in range(len(symbols) + 1)]
    last_digits = [number[-1] for number in numbers]
    return symbols in (numbers[1:], numbers[:-1], last_digits[1:], last_digits[:-1])


def profiles(matrix: Codes, test: Callable[[Codes], Mask], progress: Progress) -> tuple[Mask, Mask]:
    """Which rows, and which columns, hold a code that passes the test."""
    rows, cols = np.zeros(len(matrix), np.bool_), np.zeros(matrix.shape[1], np.bool_)
    for chunk in chunks_with_progress(len(rows), len(cols), progress):
        found = test(matrix[chunk])
        rows[chunk] = found.any(axis=1)
        cols |= found.any(axis=0)
    return rows, cols


def cropped(cells: Cells, progress: Progress) -> Cells:
    """Without the white space around the ink."""
    matrix = cells.matrix
    if not matrix.size or all(
        edge.max() > BLANK for edge in (*matrix[[0, -1]], *matrix.T[[0, -1]])
    ):
        return cells
    rows, cols = map(extent_of, profiles(matrix, lambda codes: codes > BLANK, progress))
    return cells.holding(matrix[rows, cols], progress, (rows.start, cols.start))


def fitted(whole: Cells, inner: Cells) -> Cells:
    """The maze at the size that the header gives, or else at the size of its rows.

    `whole` has its margin of blanks and `inner` has not.
    """
    header, (rows, longest), pitch = whole.header, whole.matrix.shape, int(whole.pitch[1] or 1)
    own = own_markers(whole.symbols, sized=True) is not None
    if own and not header.absent:
        if size := header.padded(rows, longest):
            is_dat = header.section.header in ([[size.rows]], [[size.rows, size.cols]])
            return padded(replace(whole, own=is_dat), size)
        header = replace(header, sizes=[s for s in header.sizes if s.cols or not s.rows])
    # Where a symbol other than the blank is floor, blanks around the maze are only a margin.
    floored = sum(count > 1 for count in inner.symbols.values()) > 1
    if floored and BLANK not in inner.counts and (size := header.exact(*inner.matrix.shape)):
        return replace(inner, size=size)
    # How many cells each row has, with and without its trailing blanks.
    lengths, trimmed = (
        (n - whole.origin[1] + pitch - 1) // pitch
        for n in (header.body.lengths, header.body.trimmed)
    )
    distinct, occurrences = np.unique(lengths, return_counts=True)
    width = max(longest, int(distinct[occurrences.argmax()])) if rows else 0
    for cells, cols in (whole, width), (whole, longest), (inner, inner.matrix.shape[1]):
        size = header.exact(rows, cols)
        if size and rows and (size.cols or not size.rows or (lengths == cols).all()):
            return padded(cells, size, cols)
    # Rows that end in a straight wall were not trimmed: the header is wrong.
    size = header.padded(rows, longest) if BLANK in whole.counts else None
    if size and (size.cols in (longest, width) or 2 * (trimmed == longest).sum() <= rows):
        return padded(whole, size)
    raise header.misfit(rows, longest, pitch, own)


def padded(cells: Cells, size: Size, width: int = 0) -> Cells:
    """With the blank rows and columns that bring the matrix up to `size`."""
    rows, cols = cells.matrix.shape
    more_rows, more_cols = (size.rows or rows) - rows, (size.cols or width or cols) - cols
    if not more_rows and not more_cols:
        return replace(cells, size=size)
    check_size((rows + more_rows) * (cols + more_cols))
    above = min(more_rows, cells.header.section.blank_above)
    margins = (above, more_rows - above), (0, more_cols)
    matrix = np.pad(cells.matrix, margins, constant_values=BLANK)
    counts = Counter(cells.counts) + Counter({BLANK: matrix.size - rows * cols})
    origin = cells.origin[0] - above, cells.origin[1]
    return replace(
        cells, matrix=matrix, counts=dict(counts.most_common()), size=size, origin=origin
    )

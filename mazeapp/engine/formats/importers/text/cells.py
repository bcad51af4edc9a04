"""A maze as a matrix with one symbol for each tile, brought to the size that its header gives."""

from dataclasses import dataclass, replace
from typing import Self

import numpy as np

from mazeapp.engine.arrays.area import Point
from mazeapp.engine.arrays.chunks import chunks_with_progress
from mazeapp.engine.formats.codes import Codes, census, find
from mazeapp.engine.formats.importers.text.drawings import DRAWN_WALL
from mazeapp.engine.formats.importers.text.header import Header, Size
from mazeapp.engine.formats.importers.text.legend import own_markers
from mazeapp.engine.formats.importers.text.lines import BLANK, Lines, Offsets
from mazeapp.engine.formats.options import TextLayout
from mazeapp.engine.limits import check_size
from mazeapp.engine.progress import Progress


@dataclass(frozen=True)
class Cells:
    matrix: Codes
    alphabet: tuple[str, ...]
    counts: dict[int, int]  # by code, commonest first
    body: Lines
    layout: TextLayout = "packed"
    manner: str = ""  # the layout in words, where that is worth saying
    size: Size | None = None  # the reading of the header that fits
    origin: Point = (0, 0)  # the body's row and column at which the matrix begins
    pitch: tuple[float, float | None] = (1, 1)  # lines and characters to a tile
    own: bool = False  # laid out as one of our own formats

    @property
    def symbols(self) -> dict[str, int]:
        return {self.alphabet[code]: n for code, n in self.counts.items() if code != DRAWN_WALL}

    def place(self, tile: Point) -> tuple[int, int | None]:
        """A tile's line and column in the file."""
        (top, left), (tall, wide) = self.origin, self.pitch
        row = max(0, min(len(self.body) - 1, top + int(np.ceil(tile[0] * tall))))
        return self.body.number(row), None if wide is None else left + int(tile[1] * wide) + 1

    def first(self, symbol: str, progress: Progress) -> Point:
        return next(find(self.matrix, [self.alphabet.index(symbol)], progress))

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


def cropped(cells: Cells, progress: Progress) -> Cells:
    """Without the white space around the ink."""
    matrix = cells.matrix
    if not matrix.size or all(
        edge.max() > BLANK for edge in (matrix[0], matrix[-1], *matrix.T[[0, -1]])
    ):
        return cells
    rows, cols = np.zeros(len(matrix), np.bool_), np.zeros(matrix.shape[1], np.bool_)
    for chunk in chunks_with_progress(len(matrix), matrix.shape[1], progress):
        rows[chunk] = matrix[chunk].max(axis=1) > BLANK
        cols |= matrix[chunk].max(axis=0) > BLANK
    top, left = int(rows.argmax()), int(cols.argmax())
    matrix = matrix[top : len(rows) - rows[::-1].argmax(), left : len(cols) - cols[::-1].argmax()]
    return cells.holding(matrix, progress, (top, left))


def fitted(whole: Cells, inner: Cells, header: Header, lengths: Offsets, trimmed: Offsets) -> Cells:
    """The maze at the size that the header gives, or else at the size of its rows.

    `whole` has its margin of blanks and `inner` has not. `lengths` and `trimmed` are how many cells
    each row has, with and without its trailing blanks.
    """
    rows, longest = whole.matrix.shape
    own = own_markers(whole.symbols, sized=True) is not None
    if own and not header.absent:
        size = header.padded(rows, longest)
        if size:
            return padded(replace(whole, own=_is_size_line(header, size)), size, header)
        sizes = tuple(size for size in header.sizes if size.cols or not size.rows)
        header = replace(header, sizes=sizes)
    # Where a symbol other than the blank is floor, blanks around the maze are only a margin.
    floored = len([count for count in inner.symbols.values() if count > 1]) > 1
    if floored and BLANK not in inner.counts and (size := header.exact(*inner.matrix.shape)):
        return replace(inner, size=size)
    distinct, occurrences = np.unique(lengths, return_counts=True)
    width = max(longest, int(distinct[occurrences.argmax()])) if rows else 0
    for cells, cols in (whole, width), (whole, longest), (inner, inner.matrix.shape[1]):
        size = header.exact(rows, cols)
        if size and rows and (size.cols or not size.rows or (lengths == cols).all()):
            return padded(cells, size, header, cols)
    # Rows that end in a straight wall were not trimmed: the header is wrong.
    size = header.padded(rows, longest) if BLANK in whole.counts else None
    if size and (size.cols in (longest, width) or 2 * (trimmed == longest).sum() <= rows):
        return padded(whole, size, header)
    raise header.misfit(rows, longest, int(whole.pitch[1] or 1), own)


def _is_size_line(header: Header, size: Size) -> bool:
    """Whether the header is that of a .dat."""
    return header.section.header in ([[size.rows]], [[size.rows, size.cols]]) and bool(size.cols)


def padded(cells: Cells, size: Size, header: Header, width: int = 0) -> Cells:
    """With the blank rows and columns that bring the matrix up to `size`."""
    rows, cols = cells.matrix.shape
    more_rows, more_cols = (size.rows or rows) - rows, (size.cols or width or cols) - cols
    if not more_rows and not more_cols:
        return replace(cells, size=size)
    check_size((rows + more_rows) * (cols + more_cols))
    above = min(more_rows, header.section.blank_above)
    margins = (above, more_rows - above), (0, more_cols)
    matrix = np.pad(cells.matrix, margins, constant_values=BLANK)
    counts = cells.counts | {BLANK: cells.counts.get(BLANK, 0) + matrix.size - rows * cols}
    counts = dict(sorted(counts.items(), key=lambda entry: -entry[1]))
    origin = cells.origin[0] - above, cells.origin[1]
    return replace(cells, matrix=matrix, counts=counts, size=size, origin=origin)

"""Decides how the rows of a maze divide into cells: drawn, separated, stretched or packed."""

from dataclasses import replace

import numpy as np

from mazeapp.engine.arrays.area import Point
from mazeapp.engine.arrays.chunks import chunks_with_progress
from mazeapp.engine.errors import MazeError
from mazeapp.engine.formats.codes import MOST_GAPS, Codes, border, census, find
from mazeapp.engine.formats.importers.text.cells import Cells, counts_up, cropped, fitted, padded
from mazeapp.engine.formats.importers.text.drawings import Drawing, read_drawing, without_labels
from mazeapp.engine.formats.importers.text.header import Header
from mazeapp.engine.formats.importers.text.legend import own_markers
from mazeapp.engine.formats.importers.text.lines import BLANK
from mazeapp.engine.formats.importers.text.separated import Table, read_separated
from mazeapp.engine.formats.options import Doubt, ReadOptions, TextLayout
from mazeapp.engine.progress import Progress


def find_cells(header: Header, options: ReadOptions, progress: Progress) -> Cells:
    body, layout = header.body, options.layout
    separable = layout in (None, "spaced") and len(body) and not header.section.terrain
    if separable and (table := read_separated(body, False, progress)):
        return _separated(table, header, options, progress)
    matrix = body.matrix(int(body.trimmed.max(initial=0)), progress)
    whole = Cells(matrix, body.alphabet, census(matrix, progress), body)
    for tile in find(matrix, [c for c in whole.counts if c < BLANK and c != ord("\t")], progress):
        line, column = whole.place(tile)
        raise MazeError("There is a control character here. Delete it.", line=line, column=column)
    inner = cropped(whole, progress)
    # An indent of tabs is never floor. Before a lone column, they may be a table's empty cells.
    if "\t" in whole.symbols.keys() - inner.symbols.keys() and inner.matrix.shape[1] > 1:
        whole = inner
    if layout in (None, "lines") and (drawn := _drawn(inner, header, layout, progress)):
        return drawn
    if layout == "lines":
        raise MazeError(
            "These walls do not fit the lattice of a line drawing. Mend them, or leave out "
            "--layout."
        )
    if separable and (stretched := _stretched(whole, inner, header, layout, progress)):
        return stretched
    if layout == "spaced" and len(body) and (table := read_separated(body, True, progress)):
        return _separated(table, header, options, progress)
    indent = whole.origin[1]
    return fitted(whole, inner, header, body.lengths - indent, body.trimmed - indent)


def _drawn(
    cells: Cells, header: Header, layout: TextLayout | None, progress: Progress
) -> Cells | None:
    def drawing_in(cells: Cells) -> Drawing | None:
        return read_drawing(cells.matrix, cells.alphabet, list(cells.counts), progress)

    drawing, manner = None, "a line drawing"
    bare = without_labels(cells.matrix, cells.alphabet, list(cells.counts), progress)
    if bare is not None:
        unlabelled = cropped(cells.holding(bare, progress), progress)
        if drawing := drawing_in(unlabelled):
            if layout is None:
                raise Doubt(
                    "There are labels beside this line drawing, which may mark its ends.",
                    "layout",
                    "Pass --layout lines to ignore them, with --start and --goal if need be.",
                )
            cells, manner = unlabelled, "a line drawing, without its labels"
    plain = bare is None and cells.counts.keys() <= set(b" _|") and cells.origin == (0, 0)
    drawing = drawing or drawing_in(cells)
    if drawing is None:
        return None
    if drawing.hides_walls and layout is None:
        raise Doubt(
            "A symbol in this drawing stands where the wall under its cell would be.",
            "layout",
            "Pass --layout lines to take it that there is no wall there.",
        )
    tiles, (tall, wide) = drawing.tiles, drawing.pitch
    rows, cols = len(tiles) // 2, tiles.shape[1] // 2
    size = header.exact(rows, cols) or header.exact(*cells.matrix.shape)
    if size is None:
        raise header.misfit(rows, cols, wide)
    if size.coordinates and size != header.exact(rows, cols):
        return None  # the header counts characters, so its author takes them for blocks
    return replace(
        cells.holding(tiles, progress),
        layout="lines",
        manner=manner,
        size=size,
        pitch=(tall / 2, wide / 2),
        own=drawing.own and plain and header.absent,
    )


def _stretched(
    whole: Cells, inner: Cells, header: Header, layout: TextLayout | None, progress: Progress
) -> Cells | None:
    """The cells, if each is followed by a blank."""
    rows, cols = inner.matrix.shape
    odd_columns = (
        inner.matrix[chunk, 1::2] for chunk in chunks_with_progress(rows, cols, progress)
    )
    if whole.matrix.shape[1] < 3 or any(part.max(initial=0) > BLANK for part in odd_columns):
        return None
    shift = (inner.origin[1] - whole.origin[1]) % 2

    def halved(cells: Cells, left: int) -> Cells:
        cells = cells.holding(cells.matrix[:, left::2], progress, (0, left))
        return replace(cells, layout="spaced", manner="a blank after each cell", pitch=(1, 2))

    wide, narrow = halved(whole, shift), halved(inner, 0)
    if layout is None:
        sizes = [header.exact(*cells.matrix.shape) for cells in (wide, narrow)]
        fits = any(size and size.cols for size in sizes)
        if header.padded(*whole.matrix.shape) and (own_markers(whole.symbols, True) or not fits):
            return None
        if header.absent and cols < 5 and not any(map(str.isdigit, narrow.symbols)):
            return None
    lengths, trimmed = (
        (n - wide.origin[1] + 1) // 2 for n in (whole.body.lengths, whole.body.trimmed)
    )
    return fitted(wide, narrow, header, lengths, trimmed)


def _numbering(matrix: Codes, alphabet: tuple[str, ...]) -> Point:
    """How many rows and columns only number the others, as pandas and spreadsheets write."""
    if len(matrix) < 3 or matrix.shape[1] < 5:  # 0,1,2,3 may be floor, wall, start and goal
        return 0, 0
    if counts_up(matrix[0, 1:], alphabet) and counts_up(matrix[1:, 0], alphabet):
        return 1, 1
    return int(counts_up(matrix[0], alphabet)), 0


def _separated(table: Table, header: Header, options: ReadOptions, progress: Progress) -> Cells:
    matrix, alphabet, manner = table.matrix, table.alphabet, f"cells parted by {table.separator}"
    top, left = _numbering(matrix, alphabet)
    if options.costs and not left:  # 1,2,3,4,5 is as likely a row of costs
        top = 0
    if top:
        matrix, manner = matrix[top:, left:], f"{manner}, without their numbering"
    counts = census(matrix, progress)
    whole = Cells(matrix, alphabet, counts, header.body, "spaced", manner, origin=(top, left))
    inner = cropped(whole, progress)
    # Empty cells round a whole outer wall are a margin, even where they are floor within it.
    walled = (
        min(inner.matrix.shape) > 3 and np.count_nonzero(border(inner.matrix) == BLANK) <= MOST_GAPS
    )
    is_margin = BLANK not in inner.counts or (walled and header.exact(*inner.matrix.shape))
    cells = replace(inner if is_margin else whole, pitch=(1, None))
    size = header.exact(*cells.matrix.shape)
    if size is None and BLANK in cells.counts:
        size = header.padded(*cells.matrix.shape)
    if size is None:
        raise header.misfit(len(cells.matrix), cells.matrix.shape[1], pitch=None)
    return padded(cells, size, header)

"""Decides how the rows of a maze divide into cells: drawn, separated, stretched or packed."""

from dataclasses import replace

from mazeapp.engine.arrays.area import Point
from mazeapp.engine.arrays.chunks import chunks_with_progress
from mazeapp.engine.errors import MazeError
from mazeapp.engine.formats.border import MOST_GAPS
from mazeapp.engine.formats.codes import Codes, census, find
from mazeapp.engine.formats.importers.text.cells import Cells, counts_up, cropped, fitted, padded
from mazeapp.engine.formats.importers.text.drawings import read_drawing
from mazeapp.engine.formats.importers.text.header import Header
from mazeapp.engine.formats.importers.text.legend import own_markers
from mazeapp.engine.formats.importers.text.lines import BLANK
from mazeapp.engine.formats.importers.text.separated import Table, read_separated
from mazeapp.engine.formats.options import ReadOptions
from mazeapp.engine.progress import Progress


def find_cells(header: Header, options: ReadOptions, progress: Progress) -> Cells:
    body, layout = header.body, options.layout
    separable = layout in (None, "spaced") and len(body) and not header.section.moving_ai
    if separable and (table := read_separated(body, False, progress)):
        return _separated(table, header, options, progress)
    matrix = body.matrix(int(body.trimmed.max(initial=0)), progress)
    whole = Cells(matrix, body.alphabet, census(matrix, progress), header)
    for tile in find(matrix, [c for c in whole.counts if c < BLANK and c != ord("\t")], progress):
        raise whole.at(tile, MazeError("There is a control character here. Delete it."))
    inner = cropped(whole, progress)
    # An indent of tabs is never floor. Before a lone column, they may be a table's empty cells.
    if "\t" in whole.symbols.keys() - inner.symbols.keys() and inner.matrix.shape[1] > 1:
        whole = inner
    if layout in (None, "lines") and (drawn := read_drawing(inner, bool(layout), progress)):
        return drawn
    if layout == "lines":
        cause = "These walls do not fit the lattice of a line drawing."
        raise MazeError(f"{cause} Mend them, or leave out --layout.")
    if separable and (stretched := _stretched(whole, inner, bool(layout), progress)):
        return stretched
    if layout == "spaced" and len(body) and (table := read_separated(body, True, progress)):
        return _separated(table, header, options, progress)
    return fitted(whole, inner)


def _stretched(whole: Cells, inner: Cells, insist: bool, progress: Progress) -> Cells | None:
    """The cells, if each is followed by a blank."""
    header, (rows, cols) = whole.header, inner.matrix.shape
    odd_columns = (inner.matrix[part, 1::2] for part in chunks_with_progress(rows, cols, progress))
    if whole.matrix.shape[1] < 3 or any(part.max(initial=0) > BLANK for part in odd_columns):
        return None

    def halved(cells: Cells, left: int) -> Cells:
        cells = cells.holding(cells.matrix[:, left::2], progress, (0, left))
        return replace(cells, layout="spaced", manner="a blank after each cell", pitch=(1, 2))

    wide, narrow = halved(whole, (inner.origin[1] - whole.origin[1]) % 2), halved(inner, 0)
    if not insist:
        sizes = [header.exact(*cells.matrix.shape) for cells in (wide, narrow)]
        fits = any(size and size.cols for size in sizes)
        if header.padded(*whole.matrix.shape) and (own_markers(whole.symbols, True) or not fits):
            return None
        if header.absent and cols < 5 and not any(map(str.isdigit, narrow.symbols)):
            return None
    return fitted(wide, narrow)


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
    whole = Cells(matrix, alphabet, census(matrix, progress), header, "spaced", manner)
    whole = replace(whole, origin=(top, left), pitch=(1, None))
    inner = cropped(whole, progress)
    # Empty cells round a whole outer wall are a margin, even where they are floor within it.
    walled = min(inner.matrix.shape) > 3 and inner.rim.get(" ", 0) <= MOST_GAPS
    is_margin = BLANK not in inner.counts or (walled and header.exact(*inner.matrix.shape))
    cells = inner if is_margin else whole
    rows, cols = cells.matrix.shape
    if size := header.exact(rows, cols) or (BLANK in cells.counts and header.padded(rows, cols)):
        return padded(cells, size)
    raise header.misfit(rows, cols, pitch=None)

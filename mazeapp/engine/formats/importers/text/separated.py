"""Cells parted by commas, semicolons, tabs or runs of blanks."""

import re
from itertools import compress, zip_longest
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from mazeapp.engine.arrays.chunks import chunks_with_progress
from mazeapp.engine.errors import MazeError
from mazeapp.engine.formats.codes import Codes, among
from mazeapp.engine.formats.importers.text.decoding import UNNAMED
from mazeapp.engine.formats.importers.text.lines import BLANK, SAMPLE_WIDTH, Lines
from mazeapp.engine.limits import check_size
from mazeapp.engine.progress import Progress

DELIMITERS = {",": "commas", ";": "semicolons", "\t": "tabs"}
QUOTES = b"\"'"
SAMPLE_ROWS = 40
LONGEST_CELL = 32  # characters
HASH_FACTOR = np.uint64(0x9E3779B97F4A7C15)
NUMBER = r"-?[0-9]{1,3}(?:\.[0-9]*)?(?:[eE][-+][0-9]{1,2})?"
# One symbol, a number, or a word. A run such as ### is a row of a packed maze instead.
CELL = re.compile(rf"\S|{NUMBER}|(?!(.)\1)[A-Za-z]{{2,8}}")


class Table(NamedTuple):
    matrix: Codes
    alphabet: tuple[str, ...]
    separator: str  # in words


def read_separated(body: Lines, insist: bool, progress: Progress) -> Table | None:
    """The cells, if the rows are evidently separated, or if the user says that they are."""
    rows = [row for row in body.texts(0, SAMPLE_ROWS) if row]
    for delimiter, name in DELIMITERS.items():
        if _is_common(delimiter, rows):
            cells = [cell.strip(" \t\"'") for row in rows for cell in _whole(row, delimiter)]
            odd = sum(not CELL.fullmatch(cell) for cell in cells if cell)
            even = len({row.count(delimiter) for row in rows}) == 1  # then an odd cell is a typo
            if insist or not odd or (even and 5 * odd < len(cells)):
                return Table(*_tokenise(body, ord(delimiter), progress), name)
    if insist or _parted_by_blanks(rows):
        return Table(*_tokenise(body, None, progress), "blanks")
    return None


def delimiter_of(rows: list[str], least: int = 1) -> str | None:
    """What most of the rows have between their cells, at `least` so many times."""
    return next((mark for mark in DELIMITERS if _is_common(mark, rows, least)), None)


def _is_common(delimiter: str, rows: list[str], least: int = 1) -> bool:
    return 2 * sum(row.strip().count(delimiter) >= least for row in rows) > len(rows)


def cells_of(rows: list[str]) -> list[list[str]]:
    """A first look at a few rows, before their layout is settled. A blank cell is empty."""
    if delimiter := delimiter_of(rows):
        cells = [[cell.strip(" \t\"'") for cell in row.split(delimiter)] for row in rows]
    else:
        cells = [[symbol.strip() for symbol in row] for row in rows]
    inked = [any(column) for column in zip_longest(*cells)]
    return [[*compress(row, inked)] for row in cells]


def _whole(row: str, delimiter: str | None) -> list[str]:
    """A sample row's cells, but for one that the sample may have cut short."""
    return row.split(delimiter)[: -1 if len(row) == SAMPLE_WIDTH else None]


def _parted_by_blanks(rows: list[str]) -> bool:
    """Only for cells that do not line up. Those that do are read as stretched."""
    cells = [_whole(row, None) for row in rows]
    counts = {len(row.split()) for row in rows if len(row) < SAMPLE_WIDTH}
    kinds = {cell for row in cells for cell in row}
    if len(rows) < 2 or len(counts) > 1 or min(map(len, cells)) < 3:
        return False
    # In a packed maze with blanks for floor, all that is between the blanks is wall, or an end.
    symbols = {cell[0] for cell in kinds if not cell.isalpha()}
    indent = min(len(row) - len(row.lstrip()) for row in rows)
    return (
        len(symbols) > 1
        and all(CELL.fullmatch(cell) for cell in kinds)
        and any(row[indent + 1 :: 2].strip() for row in rows)
    )


def _tokenise(
    body: Lines, delimiter: int | None, progress: Progress
) -> tuple[Codes, tuple[str, ...]]:
    alphabet = [symbol for symbol in body.alphabet if symbol != UNNAMED]
    parts, width = [], 1
    for chunk in chunks_with_progress(len(body), int(body.trimmed.max()), progress):
        lines = body[chunk]
        text = np.pad(lines.matrix(int(lines.trimmed.max()), Progress()), [(0, 0), (1, 1)])
        gaps = (text <= BLANK) | among(text, [*QUOTES, delimiter or BLANK])
        opens = np.diff(gaps.ravel())
        starts, stops = np.flatnonzero(opens).reshape(-1, 2).T + 1
        rows = starts // text.shape[1]
        if delimiter is None:
            cols = np.arange(len(rows)) - np.searchsorted(rows, rows)
        else:
            cols = np.cumsum(text == delimiter, axis=1, dtype=np.int32).ravel()[starts]
        crowded = np.append((np.diff(rows) == 0) & (np.diff(cols) == 0), False)[: len(rows)]
        if (faults := crowded | (stops - starts > LONGEST_CELL)).any():
            row, col = divmod(int(starts[faults.argmax()]), text.shape[1])
            message = "This is not one cell of a maze. Mend it."
            raise MazeError(message, line=lines.number(row), column=col)
        width = max(width, int(cols.max(initial=0)) + 1)
        check_size(len(body) * width)
        part = np.full((len(lines), width), BLANK, np.uint8)
        part[rows, cols] = _cell_codes(text.ravel(), starts, stops - starts, alphabet)
        parts.append((chunk, part))
    matrix = np.full((len(body), width), BLANK, np.uint8)
    for chunk, part in parts:
        matrix[chunk, : part.shape[1]] = part
    return matrix, tuple(alphabet + [UNNAMED] * (256 - len(alphabet)))


def _cell_codes(
    text: Codes, starts: NDArray[np.intp], lengths: NDArray[np.intp], alphabet: list[str]
) -> Codes:
    """A code for each cell. One of several characters joins the alphabet as a new symbol."""
    codes = text[starts]
    long = np.flatnonzero(lengths > 1)
    starts, lengths = starts[long], lengths[long]
    hashes = np.zeros(len(long), np.uint64)
    for offset in range(int(lengths.max(initial=0))):
        reaching = lengths > offset
        hashes[reaching] = hashes[reaching] * HASH_FACTOR + text[starts[reaching] + offset]
    _, examples, which = np.unique(hashes, return_index=True, return_inverse=True)
    table = []
    for start, length in zip(starts[examples], lengths[examples], strict=True):
        spelling = text[start : start + length]
        symbol = "".join(alphabet[code] if code < len(alphabet) else "?" for code in spelling)
        if re.fullmatch(NUMBER, symbol) and float(symbol).is_integer():
            symbol = str(int(float(symbol)))  # spreadsheets and NumPy write 1.0 for 1
        if symbol not in alphabet:
            if len(alphabet) == 255:
                cause = "This table has too many different values to be a grid of walls."
                raise MazeError(f"{cause} Choose a maze file.")
            alphabet.append(symbol)
        table.append(alphabet.index(symbol))
    codes[long] = np.array(table, np.uint8)[which]
    return codes

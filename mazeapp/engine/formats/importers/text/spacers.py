"""Empty lines, and a spreadsheet's empty rows, that are no part of the maze they lie in."""

from collections import Counter

import numpy as np
from numpy.typing import NDArray

from mazeapp.engine.formats.border import MOST_GAPS
from mazeapp.engine.formats.codes import among
from mazeapp.engine.formats.importers.text.lines import Lines
from mazeapp.engine.formats.importers.text.separated import cells_of

MOST_ROWS, MOST_WIDTH = 2000, 4000  # that are looked at one by one
NO_WALLS = {"", "."}
EMPTY_CELLS = ',;" '


def with_empty_rows_blank(lines: Lines) -> Lines:
    """`,,,,` is as good as a blank line, unless empty cells are the floor."""
    short = (lines.trimmed > 1) & (lines.trimmed < 0.8 * lines.trimmed.max())
    suspects = np.flatnonzero(short)[:MOST_ROWS]
    suspects = suspects[among(lines.codes[lines.starts[suspects]], b',;"')]
    empty = [index for index in suspects.tolist() if not lines.text(index).strip(EMPTY_CELLS)]
    if not empty:
        return lines
    texts = [text.strip(EMPTY_CELLS) for text in lines.texts(0, MOST_ROWS)]
    rows = [text for text in texts if text.count(",") > 1 or text.count(";") > 1]
    return lines.shortened(dict.fromkeys(empty, 0)) if _are_full(cells_of(rows)) else lines


def blanks_are_floor(lines: Lines, rows: NDArray[np.intp]) -> bool:
    return not _are_full(_cells(lines, rows[:MOST_ROWS]))


def is_walled_round(lines: Lines, rows: NDArray[np.intp]) -> bool:
    """Whether one wall runs round all these rows."""
    if len(rows) > MOST_ROWS or lines.trimmed[rows].max() > MOST_WIDTH:
        return False
    cells = _cells(lines, rows)
    width = max(1, *map(len, cells))
    cells = [row + [""] * (width - len(row)) for row in cells]
    rim = Counter(cells[0] + cells[-1] + [row[side] for row in cells[1:-1] for side in (0, -1)])
    wall, length = rim.most_common(1)[0]
    gaps = rim.total() - length
    # Where blanks are floor, a blank line may be a passage from side to side, with both the gaps.
    enclosed = gaps == MOST_GAPS or (gaps < MOST_GAPS and _are_full(cells))
    return enclosed and length > 3 * MOST_GAPS and wall not in NO_WALLS


def are_walled_off(lines: Lines, rows: NDArray[np.intp]) -> bool:
    """Whether some blank line lies between the outer walls of two mazes."""
    rows = rows[:MOST_ROWS]
    cells = _cells(lines, rows)
    seams = (seam for seam in np.flatnonzero(np.diff(rows) > 1) if 1 < seam < len(rows) - 3)
    walls = ({wall_of(cells[row]) for row in (0, seam, seam + 1)} for seam in seams)
    return any(len(wall) == 1 and wall.isdisjoint(NO_WALLS) for wall in walls)


def wall_of(row: list[str]) -> str:
    """The symbol that fills a row but for the gaps of an outer wall, if any does."""
    symbol, count = Counter(row or [""]).most_common(1)[0]
    return symbol if len(row) - count <= min(MOST_GAPS, len(row) // 3) else ""


def _cells(lines: Lines, rows: NDArray[np.intp]) -> list[list[str]]:
    return cells_of([lines.text(index, MOST_WIDTH) for index in rows.tolist()])


def _are_full(cells: list[list[str]]) -> bool:
    """Whether the floor has a symbol, as the wall does."""
    counts = Counter(cell for row in cells for cell in row)
    return "" not in counts and sum(count > 1 for count in counts.values()) > 1

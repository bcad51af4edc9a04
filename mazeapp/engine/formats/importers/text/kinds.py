"""Tells the rows of a maze from the titles, comments and rules around them."""

import re
from enum import IntEnum
from itertools import takewhile

import numpy as np

from mazeapp.engine.arrays.chunks import chunks_with_progress
from mazeapp.engine.errors import MazeError
from mazeapp.engine.formats.codes import Codes, among
from mazeapp.engine.formats.importers.text.legend import PAIRS, WALLS
from mazeapp.engine.formats.importers.text.lines import Lines
from mazeapp.engine.formats.importers.text.separated import DELIMITERS, cells_of
from mazeapp.engine.formats.importers.text.spacers import EMPTY_CELLS, wall_of
from mazeapp.engine.progress import Progress


class Kind(IntEnum):
    ROW = 0  # or blank
    NUMBERS = 1  # a header, or a short row of digits: only the lines near it can tell
    PROSE = 2
    RULE = 3  # ----- between mazes
    OUTSIDE = 4  # numbers outside the outer wall, which cannot be a row


# Traits of characters. A line has the traits of all of its own.
DIGIT, NOT_NUMERIC, STROKE, NOT_STROKE, LETTER, BAR, WORD = (1 << bit for bit in range(7))

LONGEST_HEADER = 60
MOST_PROSE_LINES = 50_000
LETTER_RUN = re.compile(r"[^\W\d_]{3,}")
COMMENT = re.compile(r"// .*\w|```\w*$")  # the fence is Markdown's
COMMENT_MARKS = "#", "//", "%", ";"
EDGE = 500  # lines at either end of a text that are compared with the maze
INTEGERS = re.compile(r"[\s(]*-?[0-9]{1,9}(?:[\s,;()]+-?[0-9]{1,9})*[\s,;)]*")
NAME = re.compile(r"[^\W\d_]\w|\w[^\W\d_]|\bA\WB\WC\WD\b")  # or a spreadsheet's columns


def classify(lines: Lines, progress: Progress) -> Codes:
    """The Kind of each line."""
    traits = _traits(lines, progress)
    kinds = np.zeros(len(lines), np.uint8)
    numeric = (traits & (DIGIT | NOT_NUMERIC) == DIGIT) & (lines.trimmed <= LONGEST_HEADER)
    kinds[numeric] = Kind.NUMBERS

    worded = []
    marked = among(lines.codes[lines.starts], b"/`")
    for index in map(int, np.flatnonzero((traits & WORD > 0) | marked)):
        progress.advance(0)
        text = lines.text(index)
        if COMMENT.match(text) or has_word(text):
            worded.append(index)
        if len(worded) > MOST_PROSE_LINES:
            raise no_maze("This is prose, not a maze.", lines)
    kinds[worded] = Kind.PROSE
    kinds[[index for index in worded if _passes_for_a_row(lines, kinds, index)]] = Kind.ROW
    kinds[[bare for index in worded for bare in _bare_marks(lines, kinds, index)]] = Kind.PROSE

    # Strokes are walls or floor, not rules, if the rows use them too or draw with bars.
    strokes = traits & (STROKE | NOT_STROKE) == STROKE
    if strokes.any() and not (traits[(kinds == Kind.ROW) & ~strokes] & (STROKE | BAR)).any():
        widths = np.pad(np.where(strokes | (kinds == Kind.PROSE), 0, lines.trimmed), 1)
        in_line = (widths[:-2] == lines.trimmed) | (widths[2:] == lines.trimmed)
        kinds[strokes & ~(in_line & (lines.trimmed > 1))] = Kind.RULE
    if np.count_nonzero(kinds == Kind.RULE) > MOST_PROSE_LINES:
        raise no_maze("This is mostly ruled lines, not a maze.", lines)
    rows = np.flatnonzero((kinds <= Kind.NUMBERS) & (lines.trimmed > 0))
    for inwards in rows[:EDGE].tolist(), rows[::-1][:EDGE].tolist():
        _mark_outsiders(lines, kinds, inwards)
    for index in worded[:EDGE]:
        _check_is_no_row(lines, kinds, index)
    return kinds


def no_maze(cause: str, lines: Lines, line: int | None = None) -> MazeError:
    widths = lines.trimmed[lines.trimmed > 0]
    is_grid = len(widths) > 2 and np.ptp(widths) == 0 and len({*lines.codes[:4096]}) <= 10
    insist = ", or pass --all-rows if every line is a row of one" * bool(is_grid)
    return MazeError(f"{cause} Choose a maze file{insist}.", line=line)


def _mark_outsiders(lines: Lines, kinds: Codes, inwards: list[int]) -> None:
    """Mark the outermost lines that look like rows by themselves, but not beside the maze."""
    while inwards[2:]:
        if _is_short_title(lines, inwards):
            kinds[inwards[0]] = Kind.PROSE
        elif lines.text(inwards[0]).strip(EMPTY_CELLS):
            break
        del inwards[0]
    numbers = [*takewhile(lambda index: INTEGERS.fullmatch(lines.text(index)), inwards)]
    if numbers and (rows := inwards[len(numbers) :][:20]):
        cells = cells_of([*map(lines.text, rows)])
        digits = [any(map(str.isdigit, row)) for row in cells]
        out_of_line = lines.trimmed[numbers] != lines.trimmed[rows[0]]
        no_rows = (out_of_line[-1] and not digits[0]) or (out_of_line.any() and not any(digits))
        if no_rows and wall_of(cells[0]) in WALLS:
            kinds[numbers] = Kind.OUTSIDE


def _is_short_title(lines: Lines, inwards: list[int]) -> bool:
    """Whether the first line is such as `Week 3` or `Q1,,,,`: it has little of the next ones."""
    text = lines.text(inwards[0])
    if not NAME.search(text):
        return False
    rows = [*map(lines.text, inwards[1:40])]
    ink, rest = re.sub(r'[\s,;"]', "", text), "".join(rows)
    foreign = [symbol for symbol in ink if symbol not in rest]
    widths = {len(row) for row in rows[:2] if 2 * len(row) > len(rows[len(rows) // 2])}  # no sizes
    in_line = len(text) in widths and not DELIMITERS.keys() & {*text}
    return (
        any(symbol.isalpha() and symbol.upper() not in "".join(PAIRS) for symbol in foreign)
        and len(rest) >= 2 * len(ink) >= 3 * max(map(ink.count, ink))
        and 2 * len(foreign) >= len(ink)
        and not (in_line or _has_cells_of(text, rows[0]) or {*"#*%@"} & {*ink} & {*rest})
    )


def _check_is_no_row(lines: Lines, kinds: Codes, index: int) -> None:
    """A row with words on either side of it must not be dropped as a title."""
    text = lines.text(index)
    for beside in lines.beside(index):
        if kinds[index] == Kind.PROSE and kinds[beside] == Kind.ROW:
            row = lines.text(beside).strip()
            if _begins_with_a_row(text, row) or _begins_with_a_row(text[::-1], row):
                message = "There are words beside this row. Move them above or below the maze."
                raise MazeError(message, line=lines.number(index))


def _begins_with_a_row(text: str, model: str) -> bool:
    part, rest = text[: len(model)], text[len(model) :]
    ink = part.replace(" ", "")
    strange = sum(symbol not in model + "SGEX" for symbol in ink)
    alike = 2 * len(ink) > len(model) > 4 and 5 * strange <= len(ink)
    return alike and part == part.strip() and rest[:1].isspace() and not has_word(part)


def _traits_of(character: str) -> int:
    if character <= " ":
        return 0
    return (
        (DIGIT if character in "0123456789" else 0 if character in ",;()" else NOT_NUMERIC)
        | (STROKE if character in "-=~" else NOT_STROKE)
        | (LETTER if character.isalpha() else 0)
        | (BAR if character == "|" else 0)
    )


def _traits(lines: Lines, progress: Progress) -> Codes:
    table = bytes(map(_traits_of, lines.alphabet)).ljust(256, b"\0")
    traits = np.zeros(len(lines), np.uint8)
    text, starts = lines.codes[lines.starts[0] :], lines.starts - lines.starts[0]
    for chunk in chunks_with_progress(len(text), 1, progress):
        codes = text[chunk.start : chunk.stop + 2]
        found = np.frombuffer(bytearray(codes.tobytes().translate(table)), np.uint8)
        if (found & LETTER).any():  # three different letters running may be a word
            a, b, c = codes[:-2], codes[1:-1], codes[2:]
            letters = found[:-2] & found[1:-1] & found[2:] & LETTER > 0
            found[:-2][letters & (a != b) & (b != c) & (a != c)] |= WORD
        limits = np.array([chunk.start, chunk.stop - 1], np.int32)
        first, last = np.searchsorted(starts, limits, "right")
        offsets = np.maximum(starts[first - 1 : last] - chunk.start, 0)
        traits[first - 1 : last] |= np.bitwise_or.reduceat(found[: len(text[chunk])], offsets)
    return traits


def has_word(text: str) -> bool:
    return first_word(text) is not None


def first_word(text: str) -> int | None:
    """Words vary their letters. Rows repeat a few, mostly X, O and W."""
    for run in LETTER_RUN.finditer(text):
        letters = run[0].lower()
        varied = len(set(letters)) >= max(3, min(6, 0.55 * len(letters)))
        if varied and 2 * sum(map(letters.count, "xow")) <= len(letters):
            return run.start()
    return None


def _bare_marks(lines: Lines, kinds: Codes, index: int) -> list[int]:
    """The lines beside a comment that hold its mark, such as #, and nothing else."""
    mark = lines.text(index, 3).partition(" ")[0]
    if kinds[index] != Kind.PROSE or mark not in COMMENT_MARKS:
        return []
    return [beside for beside in lines.beside(index) if lines.text(beside) == mark]


def _passes_for_a_row(lines: Lines, kinds: Codes, index: int) -> bool:
    """Whether a line with a word in it is so like the row beside it that it must not be dropped."""
    text = lines.text(index)
    ink = text.replace(" ", "")
    for beside in lines.beside(index):
        if kinds[beside] != Kind.PROSE and lines.trimmed[beside]:
            row = lines.text(beside)
            if any(row.count(mark) > 2 and mark not in text for mark in DELIMITERS):
                continue
            ratio = lines.trimmed[index] / lines.trimmed[beside]
            framed = ratio == 1 and (text[0], text[-1]) == (row[0], row[-1])
            beyond = 2 * beside - index
            goes_on = 0 <= beyond < len(lines) and kinds[beyond] == Kind.ROW
            symbols = row + lines.text(beyond) if goes_on else row
            alike = 2 * sum(symbol in symbols for symbol in ink) >= len(ink)
            if framed or (alike and 0.8 <= ratio <= 1.25) or _has_cells_of(text, row):
                return True
    return False


def _has_cells_of(text: str, row: str) -> bool:
    """Whether a line is a row of the same table but for one cell, such as `#DIV/0!`."""
    for delimiter in DELIMITERS:
        cells, others = text.split(delimiter), row.split(delimiter)
        plain = sum(0 < len(cell.strip(" \"'")) <= 2 for cell in cells)
        if 2 < len(cells) == len(others) == plain + 1 and any(map(str.strip, {*cells} & {*others})):
            return True
    return False

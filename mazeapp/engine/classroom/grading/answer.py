"""Finds the maze in an answer, among whatever else a student's program printed round it."""

import json
from contextlib import suppress
from dataclasses import dataclass, replace
from itertools import product
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from mazeapp.engine.classroom.grading.denial import denies_a_route
from mazeapp.engine.errors import MazeError
from mazeapp.engine.formats.codes import Codes, census
from mazeapp.engine.formats.importers.reader import OUR_JSON
from mazeapp.engine.formats.importers.text.decoding import SAMPLE, decode, text_of
from mazeapp.engine.formats.importers.text.lines import BLANK, Lines
from mazeapp.engine.formats.own.dungeon_reader import read_dungeon
from mazeapp.engine.model.dungeon import Dungeon
from mazeapp.engine.progress import Progress

PERIOD, STAR = ord("."), ord("*")
PROMPT = b"Maze file: "
MOST_OTHER_LINES = 100  # before a level, or after the last
SAMPLE_ROWS, SAMPLE_COLS = 12, 400  # from each end of a level, to tell where it lies


@dataclass(frozen=True)
class Answer:
    matrices: list[Codes]  # a symbol for each tile of each level; none if it only denies a route
    alphabet: tuple[str, ...]
    wall: int = STAR
    misfit: str | None = None  # how its size differs from the maze's
    denial: str | None = None  # the line that says that there is no route


class Placing(NamedTuple):
    """A way to lay the text over the maze."""

    differences: int
    wall: int
    stride: int  # 2 if it is stretched
    first_lines: list[int]  # of each level


def read_answer(data: bytes, dungeon: Dungeon, progress: Progress) -> Answer:
    plain = _rows_of_dungeon_file(data)
    lines = _without_prompts(Lines.split(*decode(plain or data, progress), progress))
    if not lines.trimmed.any():
        raise MazeError("This is empty. Give the maze with its route in periods.")
    _, wall, stride, first_lines = _best_placing(lines, dungeon, progress)
    others: list[int] = []  # the lines that are not rows
    bodies, cursor = [], 0
    for first, level in zip(first_lines, dungeon.levels, strict=True):
        others += range(cursor, first)
        cursor = first + len(level.tiles)
        bodies.append(lines[first:cursor])
    others += range(cursor, len(lines))[:MOST_OTHER_LINES]

    names = {part.strip() for level in dungeon.levels for part in level.name.splitlines()}

    def remarks(indexes: list[int] | range) -> dict[int, str]:
        texts = {index: lines.text(index).strip() for index in indexes if index < len(lines)}
        return {lines.number(index): text for index, text in texts.items() if text not in names}

    # An answer that is only words has its lines where the rows were expected, so read those too.
    said = remarks(range(MOST_OTHER_LINES)) | remarks(others)
    denial = next(filter(denies_a_route, said.values()), None)
    symbols = set(f"{lines.alphabet[wall]} .SGEX")
    if not _shows_a_maze(bodies, symbols):
        if denial:
            return Answer([], lines.alphabet, denial=denial)
        if not plain and OUR_JSON.search(text_of(data[:SAMPLE])):
            read_dungeon(data, progress)  # raises, saying where the file is damaged
        raise MazeError(
            "No maze can be found in this. Give the maze with its route in periods, "
            "or say that there is no route."
        )
    extra = [number for number, text in remarks(others).items() if text and {*text} <= symbols]
    misfits = [f"line {number} is a row too many" for number in extra]
    matrices = []
    for body, level in zip(bodies, dungeon.levels, strict=True):
        matrix, misfit = _matrix(body, stride, level.tiles, progress)
        matrices.append(matrix)
        misfits += filter(None, [misfit])
    if misfits and plain:  # the numbers of these lines are not those of the file
        misfits = ["its levels do not have the maze’s rows and columns"]
    return Answer(matrices, lines.alphabet, wall, next(iter(misfits), None), denial)


def _may_be_wall(code: int) -> bool:
    return code > 127 or not chr(code).isalnum() or chr(code) in "XxW"


def _rows_of_dungeon_file(data: bytes) -> bytes | None:
    """The rows of a .dungeon as plain text, with a line between levels. None for anything else."""
    if text_of(data[:SAMPLE]).lstrip().startswith("{"):
        with suppress(ValueError, LookupError, TypeError, RecursionError):
            levels = json.loads(data)["levels"]
            return "".join("\n".join(["level", *level["rows"], ""]) for level in levels).encode()
    return None


def _without_prompts(lines: Lines) -> Lines:
    """Cut off the prompt of `mazeapp prompt`, which may share a line with the maze's first row."""
    cut = np.zeros(len(lines), np.int32)
    for index, start in enumerate(lines.starts[:MOST_OTHER_LINES].tolist()):
        cut[index] = len(PROMPT) * (lines.codes[start : start + len(PROMPT)].tobytes() == PROMPT)
    trimmed = np.maximum(lines.trimmed - cut, 0)
    return replace(lines, starts=lines.starts + cut, lengths=lines.lengths - cut, trimmed=trimmed)


def _best_placing(lines: Lines, dungeon: Dungeon, progress: Progress) -> Placing:
    """Where the maze lies in the text, judged by its walls and ends and never by its periods."""
    counts = census(lines.codes.reshape(1, -1), progress)
    inks = [code for code in counts if code > BLANK and code != PERIOD and _may_be_wall(code)]
    placings = []
    for wall, stride in product(dict.fromkeys([STAR, *inks[:2]]), (1, 2)):
        total, cursor, first_lines = 0, 0, []
        for index, level in enumerate(dungeon.levels):
            differences = _differences(lines, cursor, dungeon, index, wall, stride)
            total += int(differences.min())
            # A level of bare floor fits blank lines too, so its name breaks a tie.
            best = (cursor + np.flatnonzero(differences == differences.min())).tolist()
            named = (
                at
                for at in best
                if 0 < at <= len(lines) and lines.text(at - 1).strip() == level.name
            )
            first_lines.append(next(named, best[0]))
            cursor = first_lines[-1] + len(level.tiles)
            progress.advance(0)
        placings.append(Placing(total, wall, stride, first_lines))
        if not total:
            break
    return min(placings, key=lambda placing: placing.differences)


def _differences(
    lines: Lines, cursor: int, dungeon: Dungeon, level: int, wall: int, stride: int
) -> NDArray[np.intp]:
    """How unlike a sample of the level the text is, were it to begin at each line from `cursor`."""
    tiles = dungeon.levels[level].tiles
    ends = [dungeon.tile_of(end) for end in dungeon.ends if end.level == level][:SAMPLE_ROWS]
    every = range(len(tiles))
    rows = np.unique([*every[:SAMPLE_ROWS], *every[-SAMPLE_ROWS:], *(row for row, _ in ends)])
    cols = min(tiles.shape[1], SAMPLE_COLS)
    wall_here = tiles[rows, :cols] != 0
    end_here = np.zeros_like(wall_here)
    for row, col in ends:
        end_here[rows == row, col : col + 1] = True

    firsts = np.arange(cursor, max(cursor, min(len(lines), cursor + MOST_OTHER_LINES)) + 1)
    wanted, where = np.unique(firsts[:, None] + rows, return_inverse=True)
    text = np.full((len(wanted), 2 * cols), BLANK, np.uint8)
    for codes, line in zip(text, wanted[wanted < len(lines)].tolist(), strict=False):
        start, length = lines.starts[line], min(len(codes), lines.trimmed[line])
        codes[:length] = lines.codes[start : start + length]
    shown = text[where.reshape(len(firsts), len(rows))]
    # Only a blank row can have been trimmed away, so any other that is missing is wholly wrong.
    missing = (firsts[:, None] + rows >= len(lines)) & (wall_here | end_here).any(axis=1)

    symbols = shown[..., : cols * stride : stride]
    is_wall = symbols == wall
    is_other = ~is_wall & (symbols != BLANK) & (symbols != PERIOD)
    wrong = (is_wall != wall_here) | (is_other != end_here) | missing[..., None]
    if stride == 2:
        wrong |= shown[..., 1::2] != BLANK
    elif cols == tiles.shape[1]:
        wrong |= shown[..., cols:] != BLANK
    return np.asarray(wrong.sum(axis=(1, 2)))


def _shows_a_maze(bodies: list[Lines], symbols: set[str]) -> bool:
    """Whether a row is made of a maze's symbols, bar a few, as no sentence is."""
    for body in bodies:
        for index in np.flatnonzero(body.trimmed)[:MOST_OTHER_LINES].tolist():
            ink = body.text(index).replace(" ", "")
            if 3 * sum(symbol in symbols for symbol in ink) >= 2 * len(ink):
                return True
    return False


def _matrix(body: Lines, stride: int, tiles: Codes, progress: Progress) -> tuple[Codes, str | None]:
    """Blanks at the end of a row, and blank rows at the end, may have been trimmed away."""
    rows, cols = tiles.shape
    text = np.full((rows, cols * stride), BLANK, np.uint8)
    text[: len(body)] = body.matrix(cols * stride, progress)
    spilt = body.trimmed > cols * stride
    if stride == 2:
        spilt |= (text[: len(body), 1::2] != BLANK).any(axis=1)
    misfit = None
    if spilt.any():
        misfit = f"line {body.number(int(spilt.argmax()))} does not fit the maze’s {cols:,} columns"
    elif tiles[len(body) :].any():
        misfit = f"it has {len(body):,} of the maze’s {rows:,} rows"
    return text[:, ::stride], misfit

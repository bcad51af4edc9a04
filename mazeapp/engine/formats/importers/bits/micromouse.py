"""Micromouse mazes: `.maz`, with a byte for each cell, and `.num`, with a line."""

import math
from collections.abc import Iterable, Sequence
from dataclasses import replace

import numpy as np

from mazeapp.engine.errors import MazeError
from mazeapp.engine.formats.border import MOST_GAPS
from mazeapp.engine.formats.importers.assembly import note_of
from mazeapp.engine.formats.importers.bits.rows import Row, decimal
from mazeapp.engine.formats.importers.bits.walls import ALL_SIDES, COLUMNS_UP, ROWS, WallBits
from mazeapp.engine.formats.options import Doubt, Reading, ReadOptions
from mazeapp.engine.model.landmarks import Position
from mazeapp.engine.model.wording import counted

MAZ_BYTES = 16 * 16, 32 * 32  # the classic contest, and the half-size one
ENOUGH_CELLS = 9  # fewer, unless they fill a rectangle, may be the rows of a maze six wide


def read_maz(data: bytes, options: ReadOptions) -> Reading | None:
    """None if it is some other file."""
    if len(data) in MAZ_BYTES:
        # Some programs keep marks of their own in the upper bits.
        matrix = np.frombuffer(data, np.uint8).reshape(math.isqrt(len(data)), -1) & np.uint8(
            ALL_SIDES
        )
        bits = WallBits(matrix, COLUMNS_UP)
        if bits.are_evident() and not (bits.disagreements and bits.gaps):
            return _reading(bits, options)
    if len(data) <= 2 * max(MAZ_BYTES) and len({*data}) > 7 and max(data) <= ALL_SIDES:
        raise MazeError(
            "This seems to be a damaged micromouse maze, which should be 256 bytes in which "
            "neighbours agree about their walls. Get another copy."
        )
    return None


def is_num(head: Sequence[Row]) -> bool:
    """Whether most of the first rows are `x y N E S W`, each for another cell."""
    cells = [cell for row in head if (cell := _cell(row))]
    places = {cell[:2] for cell in cells}
    wide, tall = (max(numbers) + 1 for numbers in zip((0, 0), *places, strict=True))
    enough = len(places) >= ENOUGH_CELLS or len(places) == wide * tall > 4
    return enough and len(places) >= 0.8 * len(head) and max(wide, tall) > 2


def read_num(rows: Iterable[Row], options: ReadOptions) -> Reading:
    walls: dict[tuple[int, int], int] = {}
    for row in rows:
        if cell := _cell(row):
            x, y, *sides = cell
            if (x, y) in walls:
                raise _damaged(f"the cell at x {x}, y {y} is given twice", row.line)
            walls[x, y] = sum(bit for bit, walled in zip(ROWS, sides, strict=True) if walled)
        elif row.words[0].isdigit() and len(row.words) > 2:
            raise _damaged("this line is not x, y, and a 0 or 1 for each wall", row.line)
    matrix = np.zeros(np.max([*walls], axis=0) + 1, np.uint8)
    for x, y in np.ndindex(matrix.shape):
        if (x, y) not in walls:
            raise _damaged(f"it has no line for the cell at x {x}, y {y}")
        matrix[x, y] = walls[x, y]
    bits = WallBits(matrix, COLUMNS_UP)
    if np.count_nonzero(~bits.border) > MOST_GAPS:
        raise _damaged("its outer wall is not whole, so lines may be missing")
    return _reading(bits, options)


def _cell(row: Row) -> bytes | None:
    values = decimal(row.words) if len(row.words) == 6 else None
    return values if values and max(values[2:]) <= 1 else None


def _damaged(cause: str, line: int | None = None) -> MazeError:
    return MazeError(f"This seems to be a micromouse maze, but {cause}. Mend it.", line=line)


def _reading(bits: WallBits, options: ReadOptions) -> Reading:
    remark = None
    if disputed := bits.disagreements:
        remark = f"{counted(disputed, 'wall')} seen from one side only"
        if options.layout != "lines":
            (x, y), _ = bits.first_disagreement()
            raise Doubt(
                f"This micromouse maze has {remark}, the first at x {x}, y {y}. "
                "As a line drawing, it would have a wall wherever either side does.",
                "layout",
                "Mend it, or pass --layout lines to read it so.",
            )
    upright = bits.upright()
    rows, cols = upright.matrix.shape
    middle_rows, middle_cols = (range((side - 1) // 2, side // 2 + 1) for side in (rows, cols))
    dungeon = replace(
        upright.dungeon(),
        start=Position(0, rows - 1, 0),
        goals=tuple(Position(0, row, col) for row in middle_rows for col in middle_cols),
    )
    ends = "from the bottom left to the centre" * (options.start is None and options.goal is None)
    return Reading(dungeon, note_of("a micromouse maze", ends, remark))

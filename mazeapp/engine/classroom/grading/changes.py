"""Whether an answer has kept the maze's walls and ends."""

from typing import NamedTuple

import numpy as np

from mazeapp.engine.classroom.grading.answer import PERIOD, Answer
from mazeapp.engine.formats.importers.text.lines import BLANK
from mazeapp.engine.model.dungeon import Dungeon, Position

LETTER_PAIRS = ("SG", "EX", "SE", "SF", "AB")  # of the start and a goal


class Fault(NamedTuple):
    message: str
    cell: Position | None = None
    certain: bool = True


def place(dungeon: Dungeon, tile: Position) -> tuple[str, Position]:
    """Where a tile is, in words, and the cell that it is or is beside."""
    level, row, col = tile
    cell = Position(level, *dungeon.grid_of(level).cell_of((row, col)))
    cell_row, cell_col = dungeon.tile_of(cell)
    sides = {
        (0, 0): "at", (-1, 0): "above", (1, 0): "below", (0, -1): "left of", (0, 1): "right of",
    }  # fmt: skip
    side = sides.get((row - cell_row, col - cell_col), "at a corner of")
    return f"{side} {dungeon.name_of(cell)}", cell


def first_change(answer: Answer, dungeon: Dungeon) -> Fault | None:
    if answer.misfit:
        return Fault(f"Changed size: {answer.misfit}.")
    letters = _letters(answer, dungeon)
    for index, (matrix, level) in enumerate(zip(answer.matrices, dungeon.levels, strict=True)):
        differs = np.where(
            level.tiles, matrix != answer.wall, (matrix != BLANK) & (matrix != PERIOD)
        )
        for end, letter in letters.items():
            if end.level == index:
                tile = dungeon.tile_of(end)
                differs[tile] = answer.alphabet[matrix[tile]].upper() != letter
        if differs.any():
            row, col = divmod(int(differs.argmax()), matrix.shape[1])
            return _describe(answer, dungeon, Position(index, row, col))
    return None


def _letters(answer: Answer, dungeon: Dungeon) -> dict[Position, str]:
    """What each end should show, in whichever pair of letters the answer uses."""
    shown = "".join(
        answer.alphabet[answer.matrices[end.level][dungeon.tile_of(end)]]
        for end in dungeon.ends[:2]
    ).upper()
    start, goal = tuple(shown if shown in LETTER_PAIRS else dungeon.markers)
    return {end: start if end == dungeon.start else goal for end in dungeon.ends}


def _describe(answer: Answer, dungeon: Dungeon, tile: Position) -> Fault:
    where, cell = place(dungeon, tile)
    code = answer.matrices[tile.level][tile[1:]]
    symbol = answer.alphabet[code]
    names = {BLANK: "a blank", PERIOD: "a period", answer.wall: "a wall"}
    shown = names.get(code, f"“{symbol}”" if symbol.isprintable() else repr(symbol))
    if dungeon.levels[tile.level].tiles[tile[1:]]:
        return Fault(f"Changed wall {where}: there is {shown} in place of the wall.", cell)
    if cell in dungeon.ends and dungeon.tile_of(cell) == tile[1:]:
        end = "start" if cell == dungeon.start else "goal"
        return Fault(f"Changed end {where}: there is {shown} in place of the {end}.", cell)
    if code == answer.wall:
        return Fault(f"Changed wall {where}: a wall has been added.", cell)
    if symbol.upper() in dungeon.markers:
        return Fault(f"Changed end {where}: {shown} does not belong there.", cell)
    return Fault(f"Unknown symbol {where}: {shown}. Mark the route with periods.", cell)

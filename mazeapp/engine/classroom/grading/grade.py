"""The verdict on one answer."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass
from typing import NamedTuple

from mazeapp.engine.model.dungeon import Dungeon
from mazeapp.engine.model.landmarks import Position
from mazeapp.engine.model.wording import counted

VERDICTS = {True: "correct", False: "wrong", None: "undecided"}
UNREADABLE = "unreadable"


@dataclass(frozen=True)
class Grade:
    correct: bool | None  # None if it has to be checked by eye
    problem: str | None = None
    cell: Position | None = None  # of the problem
    moves: int | None = None  # of a correct route
    fewest_moves: int | None = None
    readable: bool = True
    line: int | None = None  # of the problem, from 1

    @property
    def shortest(self) -> bool | None:
        return None if self.moves is None else self.moves == self.fewest_moves

    @property
    def verdict(self) -> str:
        return VERDICTS[self.correct] if self.readable else UNREADABLE

    @property
    def remark(self) -> str:
        if self.problem:
            return self.problem
        if self.moves is None:
            return "There is no route."
        best = "a shortest route" if self.shortest else f"the shortest has {self.fewest_moves:,}"
        return f"{counted(self.moves, 'move')}; {best}."


class Fault(NamedTuple):
    """A problem with a maze that an answer shows."""

    message: str
    tile: Position
    certain: bool = True


def whereabouts(dungeon: Dungeon, tile: Position) -> tuple[str, Position]:
    """Where a tile is, in words, and the cell that it is or is beside."""
    level, row, col = tile
    cell = Position(level, *dungeon.grid_of(level).cell_of((row, col)))
    cell_row, cell_col = dungeon.tile_of(cell)
    sides = {
        (0, 0): "at", (-1, 0): "above", (1, 0): "below", (0, -1): "left of", (0, 1): "right of",
    }  # fmt: skip
    side = sides.get((row - cell_row, col - cell_col), "at a corner of")
    return f"{side} {dungeon.name_of(cell)}", cell


def tally(grades: Iterable[Grade]) -> str:
    """`3 correct, 1 wrong`."""
    counts = Counter(grade.verdict for grade in grades)
    return ", ".join(
        f"{counts[word]:,} {word}" for word in (*VERDICTS.values(), UNREADABLE) if counts[word]
    )

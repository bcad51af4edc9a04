"""Judges one answer after another against a maze."""

import os
from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass
from typing import BinaryIO

from mazeapp.engine.classroom.grading.answer import PERIOD, Answer, read_answer
from mazeapp.engine.classroom.grading.changes import first_change
from mazeapp.engine.classroom.grading.denial import BLUNT
from mazeapp.engine.classroom.grading.trail import STEP_BUDGET, Trail
from mazeapp.engine.errors import MazeError, about_file
from mazeapp.engine.formats.files import FilePath, read_limited
from mazeapp.engine.grids.grid import require_squares
from mazeapp.engine.grids.tiles import Mask
from mazeapp.engine.model.dungeon import Dungeon, Position
from mazeapp.engine.model.wording import counted
from mazeapp.engine.progress import Progress
from mazeapp.engine.solvers import shortest_route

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


class Grader:
    def __init__(self, dungeon: Dungeon, progress: Progress, budget: int = STEP_BUDGET) -> None:
        require_squares("Checking answers", dungeon.grid)
        self.dungeon = dungeon
        self.progress = progress
        self.budget = budget
        self.fewest_moves = shortest_route(dungeon, progress=progress).moves

    def grade_file(self, source: FilePath | BinaryIO) -> Grade:
        """A file that cannot be read is given a grade that says so."""
        try:
            return self.grade(read_limited(source, "answer", self.progress))
        except MazeError as error:
            where = f"Line {error.line}: " if error.line else ""
            return Grade(False, where + error.message, readable=False)

    def grade(self, data: bytes) -> Grade:
        answer = read_answer(data, self.dungeon, self.progress)
        if not answer.denial:
            return self._grade_route(answer)
        if self.fewest_moves is None:
            return Grade(True)
        if (
            answer.matrices
            and not BLUNT.fullmatch(answer.denial)
            and (grade := self._grade_route(answer)).correct
        ):
            return grade
        moves = counted(self.fewest_moves, "move")
        return Grade(False, f"It says “{answer.denial}”, but there is a route of {moves}.")

    def _grade_route(self, answer: Answer) -> Grade:
        fault = first_change(answer, self.dungeon)
        trail = Trail(self.dungeon, [matrix == PERIOD for matrix in answer.matrices], self.progress)
        if fault := fault or trail.first_fault(self.budget):
            return Grade(False if fault.certain else None, fault.message, fault.cell)
        return Grade(True, moves=trail.moves, fewest_moves=self.fewest_moves)


def tally(grades: Iterable[Grade]) -> str:
    """`3 correct, 1 wrong`."""
    counts = Counter(grade.verdict for grade in grades)
    return ", ".join(
        f"{counts[word]:,} {word}" for word in (*VERDICTS.values(), UNREADABLE) if counts[word]
    )


def marked_cells(path: FilePath, dungeon: Dungeon, progress: Progress) -> list[Mask]:
    """For each level, the cells on which an answer has a period. No levels if it has no maze."""
    name = os.fspath(path)
    with about_file(name):
        matrices = read_answer(read_limited(path, name, progress), dungeon, progress).matrices
    return [dungeon.grid.cells_of(symbols) == PERIOD for symbols in matrices]

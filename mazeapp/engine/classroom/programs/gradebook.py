"""The marks of a class: a result for each student on each maze."""

import csv
import io
import re
from collections import Counter
from dataclasses import dataclass, field
from typing import Literal, get_args

from mazeapp.engine.classroom.grading import Grader
from mazeapp.engine.formats import Role
from mazeapp.engine.model.dungeon import Dungeon
from mazeapp.engine.model.landmarks import Position
from mazeapp.engine.model.wording import counted
from mazeapp.engine.progress import Progress

Verdict = Literal["correct", "wrong", "undecided", "crashed", "timeout", "build-failed"]
VERDICTS: tuple[Verdict, ...] = get_args(Verdict)
NOT_RUN = "not run"
PROMPTS_AGAIN = "It prompts again."
PLAIN_MARKS = str.maketrans({"“": '"', "”": '"', "’": "'", "…": "..."})  # to keep a CSV in ASCII
# Where a spreadsheet would begin a formula. Some split a line at semicolons or tabs, not commas.
FORMULA = re.compile(r"""(^|[;\t\r\n])(?=[\s"]*[=+\-@])""")


@dataclass(frozen=True)
class SetMaze:
    name: str
    data: bytes  # the file, which programs are given byte for byte
    dungeon: Dungeon
    tests: str
    legend: dict[str, Role] = field(default_factory=dict)

    def grader(self, progress: Progress, strict: bool = False) -> Grader:
        return Grader(self.dungeon, progress, strict=strict, legend=self.legend)


@dataclass
class Result:
    found: Verdict
    remark: str
    output: bytes = b""
    errors: bytes = b""
    cell: Position | None = None  # of the problem
    line: int | None = None  # of the problem, in the output
    seconds: float = 0.0
    overruled: Verdict | None = None  # the teacher's own verdict

    @property
    def verdict(self) -> Verdict:
        return self.overruled or self.found

    @property
    def problem(self) -> str | None:
        if self.overruled:
            return f"Overruled from {self.found}. {self.remark}"
        return None if self.found == "correct" else self.remark


@dataclass
class Student:
    name: str
    results: list[Result | None]  # for each maze; None until it has been run
    in_turn: Result | None = None  # of typing every maze in turn: correct if it prompts again
    note: str = ""

    @property
    def passed(self) -> int:
        return sum(bool(result and result.verdict == "correct") for result in self.results)

    @property
    def prompts_again(self) -> bool | None:
        return None if self.in_turn is None else self.in_turn.verdict == "correct"


@dataclass
class Gradebook:
    mazes: list[SetMaze]
    students: list[Student]
    prompted: bool  # the programs were typed each maze's name, not given it as an argument
    conditions: str  # the commands and the time limit, in words: a record that is never run
    notes: list[str] = field(default_factory=list)

    @property
    def all_correct(self) -> bool:
        return all(student.passed == len(self.mazes) for student in self.students)

    @property
    def summary(self) -> str:
        """`2 students, 5 mazes: 9 correct, 1 wrong`."""
        counts = Counter(
            verdict_of(result) for student in self.students for result in student.results
        )
        tally = ", ".join(
            f"{counts[word]:,} {word}" for word in (*VERDICTS, NOT_RUN) if counts[word]
        )
        students, mazes = counted(len(self.students), "student"), counted(len(self.mazes), "maze")
        return f"{students}, {mazes}: {tally}"

    def remarks_on(self, student: Student) -> list[str]:
        """A line for each thing that went wrong. A problem that all the mazes share comes once."""
        faults = [
            (maze, result)
            for maze, result in zip(self.mazes, student.results, strict=True)
            if result and result.problem
        ]
        lines = [f"{maze.name} ({maze.tests}): {r.verdict}. {r.problem}" for maze, r in faults]
        different = {f"Every maze: {result.verdict}. {result.problem}" for _, result in faults}
        if len(faults) == len(self.mazes) > 1 == len(different):
            lines = list(different)
        in_turn = student.in_turn
        if in_turn and in_turn.found != "build-failed" and in_turn.remark != PROMPTS_AGAIN:
            lines.append(in_turn.problem or in_turn.remark)
        return [*lines, student.note] if student.note else lines

    def as_csv(self) -> bytes:
        """A row for each student."""
        names = [maze.name for maze in self.mazes]
        rows: list[list[str | int]] = [
            ["student", "passed", "total", "prompts_again", *names, "problems"]
        ]
        for student in self.students:
            again = {True: "yes", False: "no", None: ""}[student.prompts_again]
            verdicts = map(verdict_of, student.results)
            problems = " | ".join(self.remarks_on(student)).translate(PLAIN_MARKS)
            rows.append([student.name, student.passed, len(names), again, *verdicts, problems])
        text = io.StringIO()
        csv.writer(text).writerows([FORMULA.sub(r"\1'", str(cell)) for cell in row] for row in rows)
        # Excel needs the byte order mark for any other letter, and scripts prefer to do without.
        return text.getvalue().encode("ascii" if text.getvalue().isascii() else "utf-8-sig")


def verdict_of(result: Result | None) -> str:
    return result.verdict if result else NOT_RUN


def printable(text: str) -> str:
    """One line that a terminal will only show, even of a file's name that is not valid text."""
    return "".join(c if c.isprintable() else " " if c.isspace() else "\ufffd" for c in text)

"""One student's program: built once, and then tried in a fresh copy of its folder each time."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from pathlib import Path

from mazeapp.engine.classroom.grading import Grader
from mazeapp.engine.classroom.programs.assignment import MAZE_WORD, some_of
from mazeapp.engine.classroom.programs.gradebook import Gradebook, Result, Student, printable
from mazeapp.engine.classroom.programs.judging import BAD_NAME, build_failure, judge, judge_in_turn
from mazeapp.engine.classroom.programs.running.command import Command
from mazeapp.engine.classroom.programs.running.execution import CannotStart, Execution, execute
from mazeapp.engine.classroom.programs.running.scratch import copy_folder, remove, scratch_folder
from mazeapp.engine.formats.own.table import suffix_of
from mazeapp.engine.progress import Progress

LEAST_BUILD_SECONDS, BUILD_FACTOR = 30, 12  # a build may take this many times a run's limit
LEAST_CAP, CAP_PER_TILE = 4 << 20, 32  # bytes of output
PLAIN_NAME = re.compile(r"\w[\w.-]{0,14}", re.ASCII)  # fits `char name[16]` and scanf("%s")


@dataclass(frozen=True)
class Bench:
    """What is the same for every student."""

    book: Gradebook
    run: Command
    build: Command | None
    seconds: float
    strict: bool
    progress: Progress  # only to hear of a cancel

    @cached_property
    def file_names(self) -> list[str]:
        """What each maze is called in the program's own folder."""
        names = [maze.name for maze in self.book.mazes]
        if all(map(PLAIN_NAME.fullmatch, names)) and BAD_NAME not in map(str.lower, names):
            return names
        return [f"maze{number}{suffix_of(name)}" for number, name in enumerate(names, 1)]

    def grader(self, index: int) -> Grader:
        """A new one each time, since several threads grade at once."""
        return self.book.mazes[index].grader(self.progress, self.strict)


class Submission:
    def __init__(self, bench: Bench, student: Student, source: Path, folder: Path) -> None:
        self._bench, self._source = bench, source
        self.student, self.folder = student, folder
        self.late: dict[int, Result] = {}  # by maze: timeouts that a busy machine may have caused
        self.failure: Result | None = None  # of the build

    def prepare(self) -> None:
        """Copy the folder, and build there."""
        bench = self._bench
        try:
            if left_out := copy_folder(self._source, self.folder, bench.progress):
                whole = left_out == ["."]
                self.student.note = (
                    f"Could not be read: {'the folder' if whole else some_of(left_out)}."
                )
            if bench.build:
                seconds = max(LEAST_BUILD_SECONDS, BUILD_FACTOR * bench.seconds)
                built = execute(bench.build, self.folder, "", seconds, LEAST_CAP, bench.progress)
                self.failure = build_failure(built)
                if self.failure:
                    self.failure.remark += bench.build.advice
        except CannotStart as error:
            self.failure = Result("build-failed", printable(str(error)))
        if self.failure:
            self.student.results = [replace(self.failure) for _ in self.student.results]
            self.student.in_turn = replace(self.failure) if bench.book.prompted else None

    def try_maze(self, index: int, alone: bool) -> None:
        """Unless it runs `alone`, a timeout goes in `late`, and is not yet a result."""
        bench = self._bench
        on_bad_name = (lambda: self._execute([], bench.seconds)) if bench.book.prompted else None
        try:
            execution = self._execute([index], bench.seconds)
            result = judge(execution, bench.grader(index), on_bad_name)
        except CannotStart as error:
            self.student.results[index] = Result("crashed", printable(str(error)))
            return
        if result.found == "crashed":
            result.remark += bench.run.advice
        if execution.stopped_for == "time" and not alone:
            self.late[index] = result
        else:
            self.student.results[index] = result

    def retry_late(self) -> None:
        """With nothing else running, and largest first. One that is late again stands for all."""
        mazes, confirmed = self._bench.book.mazes, False
        for index in sorted(self.late, key=lambda index: -mazes[index].dungeon.tile_count):
            if confirmed:
                self.student.results[index] = self.late[index]
            else:
                self.try_maze(index, alone=True)
                result = self.student.results[index]
                confirmed = result is not None and result.found == "timeout"

    def try_in_turn(self) -> None:
        """Type every maze. Any that it cannot get past go last, so as not to hide the others."""
        bench = self._bench
        alone = {index: result for index, result in enumerate(self.student.results) if result}
        order = sorted(alone, key=lambda index: alone[index].found in ("crashed", "timeout"))
        order *= 2 if len(order) == 1 else 1
        needed = sum(alone[index].seconds for index in order if alone[index].found != "timeout")
        try:
            execution = self._execute(order, bench.seconds + 2 * needed)
        except CannotStart as error:
            self.student.in_turn = Result("crashed", printable(str(error)))
            return
        typed = [(bench.book.mazes[index], bench.grader(index), alone[index]) for index in order]
        self.student.in_turn = judge_in_turn(execution, typed)

    def _execute(self, indices: Sequence[int], seconds: float) -> Execution:
        bench = self._bench
        mazes = [bench.book.mazes[index] for index in indices]
        names = [bench.file_names[index] for index in indices]
        command, typed = bench.run, "".join(f"{name}\n" for name in (*names, BAD_NAME))
        if not bench.book.prompted:
            arguments = (word.replace(MAZE_WORD, names[0]) for word in command.arguments)
            command, typed = replace(command, arguments=tuple(arguments)), ""
        cap = LEAST_CAP + CAP_PER_TILE * sum(maze.dungeon.tile_count for maze in mazes)
        with scratch_folder(self.folder.parent) as holder:
            folder = holder / "work"
            copy_folder(self.folder, folder, bench.progress)
            try:
                for name in (*names, BAD_NAME):
                    remove(folder / name)
                for name, maze in zip(names, mazes, strict=True):
                    (folder / name).write_bytes(maze.data)
            except OSError as error:
                raise CannotStart(f"The maze cannot be copied in ({error.strerror}).") from error
            return execute(command, folder, typed, seconds, cap, bench.progress)

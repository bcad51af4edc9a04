"""Grades a class's programs, and looks after the results. The open maze has no part in it."""

import signal
from collections.abc import Callable
from contextlib import ExitStack
from functools import partial
from pathlib import Path

import numpy as np
from PySide6.QtCore import QObject, QTimer, Signal

from mazeapp.controller.context import PATIENCE
from mazeapp.controller.jobs import Jobs
from mazeapp.controller.prompts import FileTypes
from mazeapp.controller.studio import Studio
from mazeapp.drawing.layers import Picture, array_tint, overview
from mazeapp.engine.classroom.programs.assignment import Assignment
from mazeapp.engine.classroom.programs.examining import examine
from mazeapp.engine.classroom.programs.gradebook import Gradebook, Result, SetMaze, Verdict
from mazeapp.engine.classroom.programs.results_file import (
    SUFFIX,
    load_results,
    save_csv,
    save_results,
)
from mazeapp.engine.classroom.programs.running.interrupts import on_interrupt
from mazeapp.engine.errors import MazeError
from mazeapp.engine.progress import Progress

RESULT_TYPES: FileTypes = {"Grading results": [SUFFIX]}
LOOK_EVERY = 100  # milliseconds


class ClassGrading(QObject):
    replaced = Signal()  # `book` is another one
    changed = Signal()  # its marks, or the state of the work
    refused = Signal(str)  # the set-up cannot be used
    pictured = Signal(object)  # a Picture for each level
    _begun = Signal(object)

    def __init__(self, studio: Studio) -> None:
        super().__init__()
        self._files, self._prompts = studio.files, studio.prompts
        self.book: Gradebook | None = None
        self.path: Path | None = None
        self.modified = False  # by overruling: the rest can be had again by running again
        self.news = ""  # of the last thing that was written
        self.jobs = Jobs(lambda error: self.refused.emit(str(error)), PATIENCE)
        self.picturing = Jobs(lambda error: self.pictured.emit([]), PATIENCE)
        self._listening = ExitStack()
        self._watch = QTimer(self, interval=LOOK_EVERY)
        self._watch.timeout.connect(self.changed)
        self._begun.connect(self._take)
        self.jobs.busy_changed.connect(self._follow_jobs)

    @property
    def is_grading(self) -> bool:
        return self.jobs.current is not None and self.jobs.current.owner is self

    def start(self, assignment: Assignment) -> None:
        def work(progress: Progress) -> Gradebook:
            return examine(assignment, progress, self._begun.emit)

        self.leave(lambda: self.jobs.run("Grading", work, lambda _: None, owner=self))

    def overrule(self, result: Result, verdict: Verdict) -> None:
        if verdict != result.verdict:
            result.overruled = None if verdict == result.found else verdict
            self.modified, self.news = True, ""
            self.changed.emit()

    def picture(self, maze: SetMaze, result: Result | None) -> None:
        def work(progress: Progress) -> list[Picture]:
            dungeon, cell = maze.dungeon, result.cell if result else None
            masks = maze.grader(progress).periods(result.output) if result else []
            periods = [mask.view(np.uint8) for mask in masks]
            tint = array_tint(periods, lambda theme: [theme.held]) if periods else None
            return [
                Picture(dungeon, index, overview(level.tiles, progress), tint, focus=cell)
                for index, level in enumerate(dungeon.levels)
            ]

        self.picturing.run("Drawing", work, self.pictured.emit)

    def leave(self, then: Callable[[], object]) -> None:
        """Call `then` once no overruling would be lost, or the teacher has let them go."""
        answer: str | None = "Discard"
        if self.modified:
            answer = self._prompts.ask(
                "Save the grading results?",
                "The verdicts that you overruled will be lost if you do not.",
                ["Save", "Discard"],
            )
        if answer == "Save":
            self.save(then)
        elif answer == "Discard":
            then()

    def may_stop(self) -> bool:
        """Ask before grading is cut short, and wait for its programs to be ended."""
        question = "Stop grading?", "It has not finished.", ["Stop"]
        if self.is_grading and not self._prompts.ask(*question):
            return False
        self.jobs.finish_or_cancel()
        return True

    def open(self) -> None:
        def read() -> None:
            for path in self._files.choose_to_open("Open Results", types=RESULT_TYPES):
                self.jobs.run(
                    "Opening",
                    partial(load_results, path),
                    partial(self._take, path=path),
                    self._teller("The results were not opened."),
                )

        self.leave(read)

    def save(self, then: Callable[[], object] = lambda: None) -> None:
        book, name = self.book, self.path.name if self.path else f"results{SUFFIX}"
        path = self._files.choose_to_save("Save Results", name, RESULT_TYPES)

        if not (book and path):
            return

        def saved(_: None) -> None:
            self.path, self.modified = path, False
            self._say_saved(path)
            then()

        work = partial(save_results, book, path)
        self.jobs.run("Saving", work, saved, self._teller("The results were not saved."))

    def export(self) -> None:
        book, name = self.book, f"{self.path.stem if self.path else 'marks'}.csv"
        path = self._files.choose_to_save("Export Marks", name, {"CSV for a gradebook": [".csv"]})
        if book and path:
            self.jobs.run(
                "Saving",
                lambda progress: save_csv(book, path),
                lambda _: self._say_saved(path),
                self._teller("The marks were not exported."),
            )

    def shut_down(self) -> None:
        self._watch.stop()
        self.jobs.shut_down()
        self.picturing.shut_down()
        self._listening.close()

    def _take(self, book: Gradebook, path: Path | None = None) -> None:
        self.book, self.path, self.modified, self.news = book, path, False, ""
        self.replaced.emit()
        self.changed.emit()

    def _say_saved(self, path: Path) -> None:
        self.news = f"Saved {path.name}"
        self.changed.emit()

    def _teller(self, headline: str) -> Callable[[MazeError], None]:
        return lambda error: self._prompts.tell(headline, str(error))

    def _follow_jobs(self) -> None:
        self._listening.close()
        self._watch.stop()
        if self.jobs.busy:
            self._listening.enter_context(on_interrupt(self._end_with))
            self._watch.start()
        self.changed.emit()

    def _end_with(self, number: int) -> None:
        """End the programs, and then let the signal do what it would have done."""
        self.shut_down()
        signal.raise_signal(number)

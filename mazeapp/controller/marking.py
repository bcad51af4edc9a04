"""Grades answers against the open maze, and lays one over it."""

from pathlib import Path

import numpy as np
from PySide6.QtCore import QObject, Signal
from PySide6.QtGui import QGuiApplication

from mazeapp.controller.notices import Tone
from mazeapp.controller.studio import Studio
from mazeapp.drawing.layers import Tint, array_tint
from mazeapp.engine.classroom.grading import Grade, Grader, answer_text, tally
from mazeapp.engine.errors import MazeError
from mazeapp.engine.formats import read_limited
from mazeapp.engine.progress import Progress

TONES: dict[bool | None, Tone] = {True: "good", False: "bad", None: "info"}


class Marking(QObject):
    graded = Signal()  # or the grades were dropped, since the maze changed
    shown = Signal(str, object)  # the text of an answer, and its Grade

    def __init__(self, studio: Studio) -> None:
        super().__init__()
        self._studio = studio
        self.grades: list[tuple[Path, Grade]] = []
        studio.document.changed.connect(self._forget)

    @property
    def summary(self) -> str:
        return tally(grade for _, grade in self.grades)

    @property
    def can_show(self) -> bool:
        """Showing an answer may cut short the showing of another, but no other work."""
        job = self._studio.jobs.current
        return job is None or job.owner is self

    def choose(self) -> None:
        studio = self._studio
        if not studio.solving.has_ends():
            return
        # What a program printed may have any suffix, or none.
        paths = studio.files.choose_to_open("Check Answers", several=True, types={})

        def work(progress: Progress) -> list[tuple[Path, Grade]]:
            grader = self._grader(progress)
            return [(path, grader.grade_file(path)) for path in paths]

        def done(grades: list[tuple[Path, Grade]]) -> None:
            self.grades = grades
            self.graded.emit()

        if paths:
            studio.jobs.run("Checking answers", work, done)

    def show(self, index: int) -> None:
        studio, (path, grade) = self._studio, self.grades[index]

        def work(progress: Progress) -> tuple[str, Tint | None]:
            try:
                data = read_limited(path, path.name, progress)
            except MazeError:
                return "", None  # its grade says why
            levels = [mask.view(np.uint8) for mask in self._grader(progress).periods(data)]
            tint = array_tint(levels, lambda theme: [theme.held]) if levels else None
            return answer_text(data), tint

        def done(result: tuple[str, Tint | None]) -> None:
            printed, tint = result
            self.shown.emit(printed, grade)
            studio.playback.pause()
            studio.display.show_overlay(tint)
            studio.display.point_at(None)
            if grade.cell:
                studio.display.reveal(grade.cell)
            text = f"{path.name}: {grade.verdict}. {grade.remark}"
            studio.notices.say(text, TONES[grade.correct])

        studio.jobs.run("Reading the answer", work, done, owner=self)

    def hide(self) -> None:
        self._studio.display.hide_overlay()
        self._studio.display.point_at(None)

    def copy(self) -> None:
        lines = (f"{path.name}: {grade.verdict}. {grade.remark}\n" for path, grade in self.grades)
        QGuiApplication.clipboard().setText("".join(lines))
        self._studio.notices.say("Copied the results", "good")

    def _grader(self, progress: Progress) -> Grader:
        document = self._studio.document
        return Grader(document.dungeon, progress, legend=document.origin.legend)

    def _forget(self) -> None:
        if self.grades:
            self.grades = []
            self.graded.emit()

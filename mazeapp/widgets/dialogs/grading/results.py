"""The table of marks, beside the result that is picked in it."""

from PySide6.QtCore import QEvent
from PySide6.QtWidgets import QSplitter, QVBoxLayout, QWidget

from mazeapp.controller.class_grading import ClassGrading
from mazeapp.engine.classroom.programs.gradebook import Result, Verdict
from mazeapp.engine.model.wording import counted
from mazeapp.widgets.controls import plain_label
from mazeapp.widgets.dialogs.grading.marks_table import FIRST_MAZE, IN_TURN, PASSED, MarksTable
from mazeapp.widgets.dialogs.grading.result_pane import ResultPane
from mazeapp.widgets.dialogs.grading.signs import TonedLine


class Results(QWidget):
    def __init__(self, grading: ClassGrading) -> None:
        self._shown: Result | None = None  # before super().__init__, which may call changeEvent
        super().__init__()
        self._grading = grading
        self.summary = plain_label(bold=True, wrap=True)
        self.notes = TonedLine("information-outline", "info")
        self.table, self.pane = MarksTable(), ResultPane()
        self._halves = QSplitter(childrenCollapsible=False)
        self._halves.addWidget(self.table)
        self._halves.addWidget(self.pane)
        self._halves.setStretchFactor(1, 1)
        column = QVBoxLayout(self)
        column.setContentsMargins(0, 0, 0, 0)
        column.addWidget(self.summary)
        column.addWidget(self.notes)
        column.addWidget(self._halves, 1)
        grading.changed.connect(self._refresh)
        grading.pictured.connect(self.pane.show_pictures)
        self.pane.overruled.connect(self._overrule)

    def show_book(self) -> None:
        book = self._grading.book
        assert book
        first, *others = book.notes or [""]
        more = f" ({counted(len(others), 'more note')}: see any Passed cell.)" if others else ""
        self.notes.say(first + more)
        self.table.show_book(book)
        self.table.selectionModel().currentChanged.connect(self._show_picked)
        self.table.setCurrentIndex(self.table.model().index(0, FIRST_MAZE))
        whole = self.window().width()
        left = min(self.table.wanted_width, whole * 3 // 5)
        self._halves.setSizes([left, whole - left])
        self.table.setFocus()

    def changeEvent(self, event: QEvent) -> None:
        if event.type() == QEvent.Type.PaletteChange and self._shown:
            self.pane.show_verdict(self._shown)

    def _refresh(self) -> None:
        marks, picked = self.table.marks, self.table.currentIndex()
        if marks is None:
            return
        self.summary.setText(marks.book.summary)
        self.table.viewport().update()
        if marks.result_at(picked) is not self._shown or picked.column() == PASSED:
            self._show_picked()

    def _show_picked(self) -> None:
        marks, picked = self.table.marks, self.table.currentIndex()
        assert marks
        student, maze = marks.book.students[picked.row()], marks.maze_in(picked.column())
        self._shown = marks.result_at(picked)
        if maze:
            self.pane.show_result(student.name, f"{maze.name} tests {maze.tests}.", self._shown)
            self._grading.picture(maze, self._shown)
            return
        self._grading.picturing.drop()
        self.pane.show_pictures([])
        if picked.column() == PASSED:
            self.pane.show_report(student.name, self._report(picked.row()))
        else:
            self.pane.show_result(student.name, IN_TURN, self._shown)

    def _report(self, row: int) -> str:
        assert self.table.marks
        book = self.table.marks.book
        student = book.students[row]
        passed = f"Passed {student.passed} of {len(book.mazes)}."
        return "\n\n".join([passed, *book.remarks_on(student), book.conditions, *book.notes])

    def _overrule(self, verdict: Verdict) -> None:
        if self._shown:
            self._grading.overrule(self._shown, verdict)
            self.pane.show_verdict(self._shown)

"""One result: the answer over its maze, what the program printed, and the verdict."""

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import (
    QHBoxLayout,
    QPlainTextEdit,
    QSizePolicy,
    QSplitter,
    QTabWidget,
    QVBoxLayout,
    QWidget,
)

from mazeapp.drawing.layers import Picture
from mazeapp.engine.classroom.grading import answer_text
from mazeapp.engine.classroom.programs.gradebook import VERDICTS, Result
from mazeapp.widgets.answer_text import AnswerText
from mazeapp.widgets.controls import Choice, PicturePane, number_box, plain_label
from mazeapp.widgets.dialogs.grading.signs import verdict_icon

OUTPUT, ERRORS = range(2)


class ResultPane(QWidget):
    overruled = Signal(str)  # the verdict

    def __init__(self) -> None:
        super().__init__()
        self._pictures: list[Picture] = []
        self._heading = ""
        self.heading, self.tests = plain_label(bold=True), plain_label(quiet=True, wrap=True)
        self.heading.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Preferred)
        self.remark = plain_label(wrap=True)
        self.remark.setTextInteractionFlags(Qt.TextInteractionFlag.TextSelectableByMouse)
        self.remark.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Preferred)
        self.verdict = Choice({word: word.replace("-", " ").capitalize() for word in VERDICTS})
        self.verdict.setToolTip("Choose another to overrule it")
        self.verdict.on_pick(self.overruled.emit)
        self._verdict_label = plain_label("&Verdict")
        self._verdict_label.setBuddy(self.verdict)
        self.level = number_box(0, 0, 0, "Level")
        self.level.setPrefix("Level ")
        self.level.valueChanged.connect(self._show_level)
        self.picture, self.output, self.errors = PicturePane(), AnswerText(), AnswerText()
        self.picture.setMinimumSize(140, 140)
        self.picture.setAccessibleName("The answer over its maze")
        self.texts = QTabWidget(documentMode=True)
        self.texts.setTabPosition(QTabWidget.TabPosition.South)
        self.texts.addTab(self.output, "Output")
        self.texts.addTab(self.errors, "Errors")
        self.report = QPlainTextEdit(readOnly=True, tabChangesFocus=True)
        self.report.setAccessibleName("Report")
        self._halves = QSplitter(childrenCollapsible=False)
        self._halves.addWidget(self.picture)
        self._halves.addWidget(self.texts)
        self._halves.setSizes([1000, 1000])

        top, column = QHBoxLayout(), QVBoxLayout(self)
        top.addWidget(self.heading, 1)
        for widget in (self.level, self._verdict_label, self.verdict):
            top.addWidget(widget)
        column.setContentsMargins(6, 0, 0, 0)
        column.setSpacing(4)
        column.addLayout(top)
        column.addWidget(self.tests)
        column.addWidget(self.remark)
        column.addWidget(self._halves, 1)
        column.addWidget(self.report, 1)

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._fit_heading()
        wide = self.width() > self.height() * 0.9
        self._halves.setOrientation(Qt.Orientation.Horizontal if wide else Qt.Orientation.Vertical)

    def show_result(self, heading: str, tests: str, result: Result | None) -> None:
        self._show_heading(heading, tests)
        output, errors = (result.output, result.errors) if result else (b"", b"")
        self.output.show_text(answer_text(output), result.line if result else None)
        self.errors.show_text(answer_text(errors), None)
        self.texts.setTabVisible(ERRORS, bool(errors))
        self.texts.tabBar().setVisible(bool(errors))
        broke = result and errors and result.found in ("crashed", "build-failed")
        self.texts.setCurrentIndex(ERRORS if broke else OUTPUT)
        self.show_verdict(result)
        if result is None:
            self.remark.setText("This has not been run.")

    def show_report(self, heading: str, report: str) -> None:
        """In place of one result, all of a student's."""
        self._show_heading(heading, None)
        if report != self.report.toPlainText():  # or it would scroll back as marks come in
            self.report.setPlainText(report)
        self.show_verdict(None)

    def show_verdict(self, result: Result | None) -> None:
        for widget in (self._verdict_label, self.verdict):
            widget.setVisible(result is not None)
        self.remark.setText((result.problem or result.remark) if result else "")
        self.verdict.setCurrentIndex(VERDICTS.index(result.verdict) if result else -1)
        for index, verdict in enumerate(VERDICTS):
            self.verdict.setItemIcon(index, verdict_icon(verdict))

    def show_pictures(self, pictures: list[Picture]) -> None:
        """One for each level, or none. The level of the problem comes first."""
        self._pictures = pictures
        self.picture.setVisible(bool(pictures))
        self.level.setVisible(len(pictures) > 1)
        if pictures:
            self.level.setMaximum(len(pictures) - 1)
            self.level.setValue(pictures[0].focus.level if pictures[0].focus else 0)
            self._show_level()

    def _show_heading(self, heading: str, tests: str | None) -> None:
        """A report tests nothing."""
        self._heading = heading
        self._fit_heading()
        self.tests.setText(tests or "")
        self.report.setVisible(tests is None)
        for widget in (self.tests, self.remark, self._halves):
            widget.setVisible(tests is not None)
        self.picture.show_picture(None)

    def _fit_heading(self) -> None:
        metrics, room = self.heading.fontMetrics(), self.heading.width()
        self.heading.setText(metrics.elidedText(self._heading, Qt.TextElideMode.ElideRight, room))

    def _show_level(self) -> None:
        self.picture.show_picture(self._pictures[self.level.value()])

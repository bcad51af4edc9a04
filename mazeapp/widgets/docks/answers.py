"""The grades of a class's answers. The one that is picked is shown, and laid over the maze."""

from PySide6.QtCore import QEvent, Qt
from PySide6.QtGui import QCloseEvent
from PySide6.QtWidgets import QHBoxLayout, QListWidget, QMainWindow, QPushButton, QSplitter

from mazeapp.controller.marking import TONES, Marking
from mazeapp.controller.studio import Studio
from mazeapp.drawing.layers import LegendEntry
from mazeapp.widgets.answer_text import AnswerText
from mazeapp.widgets.controls import plain_label
from mazeapp.widgets.docks.dock import Dock
from mazeapp.widgets.docks.legend import Legend
from mazeapp.widgets.icons import icon
from mazeapp.widgets.notice_bar import tone_colour

ICONS = {
    "correct": "check-circle",
    "wrong": "close-circle",
    "undecided": "help-circle",
    "unreadable": "file-alert",
}


class AnswersDock(Dock):
    def __init__(self, window: QMainWindow, studio: Studio, neighbour: Dock) -> None:
        self.answers = QListWidget()  # before super().__init__, which may call changeEvent
        self.marking = Marking(studio)
        super().__init__("Answers")
        self._jobs = studio.jobs
        self.summary = plain_label(bold=True, wrap=True)
        self.answers.setWordWrap(True)
        self.answers.setSpacing(3)
        self.answers.setAccessibleName("Answers")
        self.answers.setTextElideMode(Qt.TextElideMode.ElideNone)
        self.answers.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.others, self.copy = QPushButton("Check Others…"), QPushButton("Copy Results")
        buttons = QHBoxLayout()
        buttons.addWidget(self.others)
        buttons.addWidget(self.copy)
        self.column.addWidget(self.summary)
        self.column.addWidget(
            Legend([LegendEntry("Their route", "held"), LegendEntry("Problem", "link", ring=True)])
        )
        self.text = AnswerText()
        halves = QSplitter(Qt.Orientation.Vertical, childrenCollapsible=False)
        for part, share in (self.answers, 2), (self.text, 3):
            part.setMinimumHeight(2 * self.fontMetrics().lineSpacing())
            halves.addWidget(part)
            halves.setStretchFactor(halves.count() - 1, share)
        self.column.addWidget(halves, 1)
        self.column.addLayout(buttons)
        window.addDockWidget(Qt.DockWidgetArea.RightDockWidgetArea, self)
        window.tabifyDockWidget(neighbour, self)
        self.hide()

        self.answers.currentRowChanged.connect(self._lay_over)
        self.answers.activated.connect(lambda index: self._lay_over(index.row()))
        self.answers.clicked.connect(lambda index: self._lay_over(index.row()))
        self.others.clicked.connect(self.marking.choose)
        self.copy.clicked.connect(self.marking.copy)
        self.marking.graded.connect(self._show)
        self.marking.shown.connect(lambda text, grade: self.text.show_text(text, grade.line))
        studio.jobs.busy_changed.connect(self._follow_jobs)

    def changeEvent(self, event: QEvent) -> None:
        super().changeEvent(event)
        if event.type() == QEvent.Type.PaletteChange:
            self._show_icons()

    def closeEvent(self, event: QCloseEvent) -> None:
        self.marking.hide()
        super().closeEvent(event)

    def _show(self) -> None:
        grades = self.marking.grades
        self.summary.setText(self.marking.summary or "The maze has changed. Check them again.")
        self.copy.setEnabled(bool(grades))
        self.answers.clear()
        self.text.show_text("", None)
        self.answers.addItems(
            [f"{path.name}: {grade.verdict}\n{grade.remark}" for path, grade in grades]
        )
        self._show_icons()
        if grades:
            self.reveal()
            self.answers.setFocus()
            self.answers.setCurrentRow(0)

    def _show_icons(self) -> None:
        for row, (_, grade) in enumerate(self.marking.grades):
            colour = tone_colour(TONES[grade.correct])
            self.answers.item(row).setIcon(icon(ICONS[grade.verdict], colour))

    def _follow_jobs(self) -> None:
        self.answers.setEnabled(self.marking.can_show)
        self.others.setEnabled(not self._jobs.busy)

    def _lay_over(self, row: int) -> None:
        if 0 <= row < len(self.marking.grades):
            self.marking.show(row)

"""The checks, and the list of problems."""

from PySide6.QtCore import Qt
from PySide6.QtWidgets import (
    QFormLayout,
    QHBoxLayout,
    QLabel,
    QListWidget,
    QPushButton,
    QVBoxLayout,
    QWidget,
)

from mazeapp.controller.studio import Studio
from mazeapp.drawing.layers import LegendEntry
from mazeapp.engine.analysis.validation import ENCLOSED, NEEDS_SECRET, Problem
from mazeapp.widgets.action_table import FILL, REPAIR
from mazeapp.widgets.commands import Actions
from mazeapp.widgets.controls import plain_label
from mazeapp.widgets.docks.dock import Dock
from mazeapp.widgets.docks.legend import Legend


class ValidationDock(Dock):
    def __init__(self, studio: Studio, actions: Actions) -> None:
        super().__init__("Validation")
        self._studio = studio
        self._problems: tuple[Problem, ...] = ()
        self.verdict = plain_label(bold=True, wrap=True)
        self.secret = plain_label(NEEDS_SECRET, quiet=True, wrap=True)
        self.checks: dict[str, QLabel] = {}
        self._form = QFormLayout()
        self.problems = QListWidget()
        self.problems.setWordWrap(True)
        self.problems.setSpacing(3)
        self.problems.setAccessibleName("Problems")
        self.problems.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.problems.currentRowChanged.connect(self._go_to)
        self.problems.clicked.connect(lambda index: self._go_to(index.row()))
        buttons = QHBoxLayout()
        for command in REPAIR, FILL:
            button = QPushButton(actions[command].iconText())
            button.clicked.connect(actions[command].trigger)
            buttons.addWidget(button)
        self._mending = QWidget(visible=False)
        mending = QVBoxLayout(self._mending)
        mending.setContentsMargins(0, 0, 0, 0)
        mending.addWidget(
            Legend([LegendEntry("Unreachable", "unreachable"), LegendEntry("Trapped", "trapped")])
        )
        mending.addWidget(self.problems, 1)
        mending.addLayout(buttons)
        self.column.addWidget(self.verdict)
        self.column.addWidget(self.secret)
        self.column.addLayout(self._form)
        self.column.addWidget(self._mending, 1)
        self.column.addStretch()
        studio.checking.updated.connect(self._show)
        self._show()

    def _show(self) -> None:
        checkup = self._studio.checking.checkup
        report = checkup.report if checkup else None
        self.verdict.setText(report.summary if report else "Checking…")
        self.secret.setVisible(bool(report and report.needs_secret))
        for label in () if report else self.checks.values():
            label.clear()  # what they say is about the previous maze
        for check, holds in report.every_check.items() if report else ():
            if check not in self.checks:
                self.checks[check] = plain_label()
                self._form.addRow(plain_label(check, quiet=True), self.checks[check])
            optional = check == ENCLOSED and not holds
            self.checks[check].setText(
                "true" if holds else "false" + ", which is allowed" * optional
            )
        problems = report.problems if report else ()
        if problems != self._problems:
            self._problems = problems
            self.problems.clear()
            self.problems.addItems([problem.message for problem in problems])
        self._mending.setEnabled(bool(problems))
        if report:  # or it would blink at every stroke
            self._mending.setVisible(bool(problems))

    def _go_to(self, row: int) -> None:
        if row >= 0:
            self._studio.repairing.show_problem(row)

"""Numbers about the maze, worked out only while they are in view."""

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QFormLayout

from mazeapp.controller.studio import Studio
from mazeapp.widgets.controls import plain_label
from mazeapp.widgets.docks.dock import Dock

ROWS = {  # by field of Statistics
    "cells": "Open cells",
    "dead_ends": "Dead ends",
    "junctions": "Junctions",
    "loops": "Loops",
    "shortest": "Shortest route, in moves",
    "effort": "Difficulty, in cells explored",
}
EFFORT_TIP = "How many cells someone who takes turnings at random enters, on average"


class StatisticsDock(Dock):
    def __init__(self, studio: Studio) -> None:
        super().__init__("Statistics")
        self._checking = studio.checking
        self.labels = {field: plain_label(bold=True) for field in ROWS}
        form = QFormLayout()
        form.setVerticalSpacing(10)
        for field, title in ROWS.items():
            self.labels[field].setAlignment(Qt.AlignmentFlag.AlignRight)
            form.addRow(plain_label(title), self.labels[field])
        for part in (self.labels["effort"], form.labelForField(self.labels["effort"])):
            part.setToolTip(EFFORT_TIP)
        self.column.addLayout(form)
        self.column.addStretch()
        self.visibilityChanged.connect(self._ask)
        self._checking.updated.connect(self._show)

    def _ask(self, visible: bool) -> None:
        self._checking.want("statistics", visible)

    def _show(self) -> None:
        checkup = self._checking.checkup
        statistics = checkup.statistics if checkup and not self._checking.lagging else None
        for field, label in self.labels.items():
            value = getattr(statistics, field, None)
            label.setText("…" if statistics is None else "none" if value is None else f"{value:,}")
        if statistics and statistics.effort is None and statistics.shortest is not None:
            self.labels["effort"].setText("too large")

"""The cell under the pointer, the size, the verdict, and the progress of long work."""

from PySide6.QtCore import Qt, QTimer
from PySide6.QtGui import QAction
from PySide6.QtWidgets import QProgressBar, QPushButton, QStatusBar, QToolButton

from mazeapp.controller.notices import Tone
from mazeapp.controller.pointing import described
from mazeapp.controller.studio import Studio
from mazeapp.engine.model.dungeon import Dungeon
from mazeapp.engine.model.landmarks import Position
from mazeapp.widgets.commands import menu_text
from mazeapp.widgets.controls import plain_label, shortened
from mazeapp.widgets.icons import icon
from mazeapp.widgets.notice_bar import ICONS, tone_colour


class StatusBar(QStatusBar):
    def __init__(self, studio: Studio, validate: QAction) -> None:
        super().__init__()
        self._studio = studio
        self.cell, self.size_label, self._task = (
            plain_label(),
            plain_label(quiet=True),
            plain_label(),
        )
        self.cell.setMinimumWidth(self.fontMetrics().horizontalAdvance("L00R0000C0000"))
        self.cell.setIndent(12)
        self.size_label.setIndent(8)
        # Long texts are cut short, the size first, rather than push the window off the screen.
        self.size_label.setMinimumWidth(1)
        self.setMinimumWidth(1)
        self.progress = QProgressBar(textVisible=False)
        self.progress.setFixedSize(140, 8)
        self.progress.setAccessibleName("Progress")
        self.cancel = QPushButton("Cancel")
        self.cancel.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.cancel.clicked.connect(studio.jobs.cancel)
        self.verdict = QToolButton(toolButtonStyle=Qt.ToolButtonStyle.ToolButtonTextBesideIcon)
        self.verdict.setToolTip("Show the problems")
        self.verdict.clicked.connect(validate.trigger)
        self.cancel.setFixedHeight(self.fontMetrics().height() + 8)
        for widget in (self.size_label, self.cell):
            self.addWidget(widget)
        for part in (self._task, self.progress, self.cancel, self.verdict):
            self.addPermanentWidget(part)
        self.setSizeGripEnabled(False)
        self._poll = QTimer(self, interval=50)
        self._poll.timeout.connect(self._show_progress)
        studio.tools.moved.connect(self._show_cell)
        studio.display.changed.connect(self._show_cell)
        studio.selection.changed.connect(self._show_cell)
        studio.checking.updated.connect(self.show_verdict)
        studio.jobs.busy_changed.connect(self._show_progress)
        self._show_cell()
        self.show_verdict()
        self._show_progress()

    def show_verdict(self) -> None:
        tone: Tone = "info"
        text = "Checking…"
        if report := self._studio.checking.verdict:
            tone, text = "good" if report.valid else "bad", report.summary
        self.verdict.setText(menu_text(text))  # it may name a key
        self.verdict.setIcon(icon(ICONS[tone], tone_colour(tone)))

    def _show_cell(self) -> None:
        document, spot = self._studio.document, self._studio.tools.spot
        dungeon = document.dungeon
        self.cell.setText(_about(dungeon, spot.cell) if spot and spot.cell else "")
        grid = dungeon.grid_of(document.level)
        facts = [grid.size_text if grid.rings else f"{grid.rows:,} × {grid.cols:,}", grid.title]
        if len(dungeon.levels) > 1:
            facts.append(shortened(dungeon.levels[document.level].name))
        if area := self._studio.selection.area:
            facts.append(f"{area.rows:,} × {area.cols:,} selected")
        self.size_label.setText("  ·  ".join(facts))

    def _show_progress(self) -> None:
        job = self._studio.jobs.current
        for widget in (self._task, self.progress, self.cancel):
            widget.setVisible(job is not None)
        if job is None:
            self._poll.stop()
            return
        self._poll.start()
        fraction = job.progress.fraction
        known = fraction is not None and fraction < 1  # a job can outrun its estimate
        self._task.setText(f"{job.label}…")
        self.progress.setRange(0, 100 if known else 0)
        self.progress.setValue(int(100 * (fraction or 0)))


def _about(dungeon: Dungeon, cell: Position) -> str:
    priced = dungeon.levels[cell.level].costs is not None and dungeon.is_open(cell)
    cost = [f"cost {dungeon.cost_of(cell)}"] if priced else []
    things = [shortened(text.splitlines()[0]) for text in described(dungeon, cell)[:1]]
    return "  ·  ".join([dungeon.name_of(cell), *cost, *things])

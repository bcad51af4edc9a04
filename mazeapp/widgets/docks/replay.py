"""The Replay dock: the solver, the controls, the container and the pseudocode."""

import math

from PySide6.QtCore import Qt
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QBoxLayout, QHBoxLayout, QVBoxLayout, QWidget

from mazeapp.controller.studio import Studio
from mazeapp.engine.solvers import SOLVERS
from mazeapp.widgets.commands import Actions
from mazeapp.widgets.controls import Choice, shortened
from mazeapp.widgets.docks.container import ContainerPane
from mazeapp.widgets.docks.dock import Dock
from mazeapp.widgets.docks.legend import UNLIMITED, Legend
from mazeapp.widgets.docks.pseudocode import LEAST_LINES, Pseudocode
from mazeapp.widgets.docks.review import CommentList, OutputPane
from mazeapp.widgets.docks.sentence import Sentence
from mazeapp.widgets.docks.transport import Transport

LYING_HEIGHT = 270  # along the top or the bottom, where the maze needs the rest
# Heights in lines of text, when it stands beside the maze.
COMPACT_BELOW = 34  # any lower, the chart would crowd out the pseudocode
CODE_GROWS_FROM = 21  # not counting the sentence
LEAST_HEIGHT = 17  # what the compact form needs for two solvers
SENTENCE_LINES = 6, 4  # at most, for one solver and for each of two
COMPACT_SPACING = 3
EMPTY = "Press Solve to record a search, then drag the slider through its steps."
SHELVED = "The maze has changed. Undo, or Redo, brings the replay back."


class ReplayDock(Dock):
    def __init__(self, studio: Studio, actions: Actions) -> None:
        super().__init__("Replay")
        self._studio, self._playback = studio, studio.playback
        self.code_wanted: bool = studio.settings.flag("pseudocode", True)
        self._lying = self._compact = False
        titles = {name: row.title for name, row in SOLVERS.items()}
        self.solver, self.rival = Choice(titles, "Solver"), Choice(titles, "Second solver")
        self.solver.on_pick(studio.solving.choose)
        self.rival.on_pick(studio.solving.choose_rival)
        self.transport = Transport(studio.playback, actions)
        self.sentences = Sentence(), Sentence()
        self.legend = Legend()
        self.panes = ContainerPane(studio, 0), ContainerPane(studio, 1)
        self.code = Pseudocode()
        self.output, self.comments = OutputPane(studio), CommentList(studio)

        self._solvers = QWidget()
        solvers, panes, controls = QHBoxLayout(self._solvers), QHBoxLayout(), QVBoxLayout()
        self._panes, self._controls = panes, controls
        solvers.setContentsMargins(0, 0, 0, 0)
        for choice, pane in zip((self.solver, self.rival), self.panes, strict=True):
            choice.setMinimumWidth(100)
            solvers.addWidget(choice, 1)
            panes.addWidget(pane, 1)
        panes.addWidget(self.output, 1)
        for widget in (self._solvers, self.transport, *self.sentences, self.legend):
            controls.addWidget(widget)
        self.column.addLayout(controls)
        self.column.addLayout(panes, 1)
        self.column.addWidget(self.code)
        self.column.addWidget(self.comments)
        self.column.addStretch()  # takes the room of the panes while they are hidden

        self.dockLocationChanged.connect(self._turn_to_fit)
        studio.solving.settings_changed.connect(self._show_solvers)
        studio.jobs.busy_changed.connect(self._show_solvers)
        self._playback.loaded.connect(self._show_runs)
        self._playback.script_changed.connect(self._show_runs)
        self._playback.stepped.connect(self._show_step)
        self._playback.shelf_cleared.connect(self._show_step)
        studio.display.changed.connect(self._show_legend)
        studio.display.zoomed.connect(self._show_legend)
        self._turn_to_fit(Qt.DockWidgetArea.RightDockWidgetArea)
        self._show_solvers()

    def toggle_code(self) -> None:
        self.code_wanted = not self.code_wanted
        self._studio.settings.put("pseudocode", self.code_wanted)
        self._show_runs()

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        self._fit_height()

    def _fit_height(self) -> None:
        low = self.height() < COMPACT_BELOW * self.fontMetrics().lineSpacing()
        if (compact := low and not self._lying) != self._compact:
            self._compact = compact
            self.transport.set_compact(compact)
            self.column.setSpacing(COMPACT_SPACING if compact else -1)
            self._place_solvers()
            self._show_runs()
        self._fit_code()

    def _fit_code(self) -> None:
        """Where it is low, the container has the room, and the code shows round its lit line."""
        left = self.height() - self.sentences[0].minimumHeight()
        spare = left // self.fontMetrics().lineSpacing() - CODE_GROWS_FROM
        height = self.code.height_of(LEAST_LINES + max(0, spare))
        self.code.setMaximumHeight(height if self._compact and self._playback.runs else UNLIMITED)

    def _place_solvers(self) -> None:
        """Where it is low, they share the line of the title."""
        bar = self.titleBarWidget().layout()
        assert isinstance(bar, QHBoxLayout)
        if self._compact:
            bar.insertWidget(1, self._solvers, 100)
        else:
            self._controls.insertWidget(0, self._solvers)

    def _turn_to_fit(self, side: Qt.DockWidgetArea) -> None:
        self._lying = lying = side in (
            Qt.DockWidgetArea.TopDockWidgetArea,
            Qt.DockWidgetArea.BottomDockWidgetArea,
        )
        self.column.setDirection(
            QBoxLayout.Direction.LeftToRight if lying else QBoxLayout.Direction.TopToBottom
        )
        self.column.setStretch(0, 3 if lying else 0)
        self.setMaximumHeight(LYING_HEIGHT if lying else UNLIMITED)
        # Left to the layout, the full form's minimum would keep the window from getting any lower.
        self.body.setMinimumHeight(0 if lying else LEAST_HEIGHT * self.fontMetrics().lineSpacing())
        self._fit_height()
        self._show_runs()

    def _show_solvers(self) -> None:
        solving = self._studio.solving
        for choice, name in ((self.solver, solving.solver), (self.rival, solving.rival)):
            choice.set_value(name)
            choice.setDisabled(self._studio.jobs.busy)
        if not self._playback.runs:
            self._show_runs()

    def _show_runs(self) -> None:
        runs, comparing = self._playback.runs, self._studio.solving.comparing
        script = runs[0].script if runs else self._studio.solving.script
        digging = bool(runs and runs[0].recording)
        review = self._playback.review
        of_solver = not (digging or review)
        named = not of_solver or self._playback.walk  # beside a walk, a solver can be chosen
        self.setWindowTitle(f"Replay: {shortened(runs[0].title)}" if named else "Replay")
        self._solvers.setVisible(of_solver)
        self.rival.setVisible(self._studio.solving.comparing_solvers)
        for part in (self.title_label, self.close_button):  # two names need all of that line
            part.setHidden(self._compact and self._studio.solving.comparing_solvers)
        self.comments.setVisible(bool(review) and not comparing)
        self.output.setVisible(bool(review and review.remarks) and not comparing)
        for widget in (self.sentences[1], self.panes[1]):
            widget.setVisible(comparing)
        self.panes[0].setVisible(bool(runs))
        self.column.setStretch(1, bool(runs))
        self.panes[0].describe(script)
        if comparing:
            self.panes[1].describe(runs[1].script)
        self.code.set_lines(script.pseudocode.split("\n"))
        self.code.setVisible(self.code_wanted and not (comparing or review))
        self._place_legend(beside=self._compact and bool(runs) and not comparing)
        self._show_step()
        for sentence in self.sentences:
            sentence.limit(SENTENCE_LINES[comparing] if self._compact or self._lying else math.inf)
        self._fit_code()

    def _place_legend(self, beside: bool) -> None:
        (self._panes if beside else self._controls).addWidget(self.legend)
        self.legend.set_upright(beside)
        self._show_legend()

    def _show_legend(self) -> None:
        entries = self._studio.display.legend()
        if entries != self.legend.entries:
            self.legend.set_entries(entries)
        crowded = self._compact and (self._studio.solving.comparing or self._playback.review)
        self.legend.setVisible(bool(entries) and not crowded)

    def _show_step(self) -> None:
        runs = self._playback.runs
        if not runs:
            self.sentences[0].setText(SHELVED if self._playback.shelf else EMPTY)
        for sentence, run in zip(self.sentences, runs, strict=False):
            sentence.setText(run.sentence(self._playback.step))
        for pane in self.panes:
            pane.show_step()
        if not self.output.isHidden():
            self.output.show_step()
        self.code.light(runs[0].line if runs else None)
        self._fit_code()

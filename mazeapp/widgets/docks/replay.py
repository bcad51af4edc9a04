"""The Replay dock: the solver, the controls, the container and the pseudocode."""

from PySide6.QtCore import Qt
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QBoxLayout, QHBoxLayout, QVBoxLayout

from mazeapp.controller.studio import Studio
from mazeapp.engine.solvers import SOLVERS
from mazeapp.widgets.commands import Actions
from mazeapp.widgets.controls import Choice, plain_label, shortened
from mazeapp.widgets.docks.container import ContainerPane
from mazeapp.widgets.docks.dock import Dock
from mazeapp.widgets.docks.legend import TERRAIN, Legend, replay_keys
from mazeapp.widgets.docks.pseudocode import Pseudocode
from mazeapp.widgets.docks.review import CommentList, OutputPane
from mazeapp.widgets.docks.transport import Transport

LYING_HEIGHT = 270  # along the top or the bottom, where the maze needs the rest
# Heights in lines of text, when it stands beside the maze.
COMPACT_BELOW = 34  # any lower, the chart and the legend would crowd out the pseudocode
LEAST_HEIGHT = 17  # what the compact form needs for two solvers
EMPTY = "Press Solve to record a search, then drag the slider through its steps."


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
        self.sentences = plain_label(wrap=True), plain_label(wrap=True)
        self.legend = Legend()
        self.panes = ContainerPane(studio, 0), ContainerPane(studio, 1)
        self.code = Pseudocode()
        self.output, self.comments = OutputPane(studio), CommentList(studio)

        solvers, panes, controls = QHBoxLayout(), QHBoxLayout(), QVBoxLayout()
        for choice, pane in zip((self.solver, self.rival), self.panes, strict=True):
            choice.setMinimumWidth(100)
            solvers.addWidget(choice, 1)
            panes.addWidget(pane, 1)
        panes.addWidget(self.output, 1)
        controls.addLayout(solvers)
        controls.addWidget(self.transport)
        for sentence in self.sentences:
            sentence.setFixedHeight(2 * self.fontMetrics().lineSpacing())
            sentence.setAlignment(Qt.AlignmentFlag.AlignVCenter)
            controls.addWidget(sentence)
        controls.addWidget(self.legend)
        self.column.addLayout(controls)
        self.column.addLayout(panes, 1)
        self.column.addWidget(self.code)
        self.column.addWidget(self.comments)
        self.column.addStretch()  # takes the room of the panes while they are hidden

        self.dockLocationChanged.connect(self._turn_to_fit)
        studio.solving.settings_changed.connect(self._show_solvers)
        studio.jobs.busy_changed.connect(self._show_solvers)
        self._playback.loaded.connect(self._show_runs)
        self._playback.stepped.connect(self._show_step)
        self._turn_to_fit(Qt.DockWidgetArea.RightDockWidgetArea)
        self._show_solvers()
        self._show_runs()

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
            self._show_runs()

    def _turn_to_fit(self, side: Qt.DockWidgetArea) -> None:
        self._lying = lying = side in (
            Qt.DockWidgetArea.TopDockWidgetArea,
            Qt.DockWidgetArea.BottomDockWidgetArea,
        )
        self.column.setDirection(
            QBoxLayout.Direction.LeftToRight if lying else QBoxLayout.Direction.TopToBottom
        )
        self.column.setStretch(0, 3 if lying else 0)
        self.setMaximumHeight(LYING_HEIGHT if lying else 2**24 - 1)
        # Left to the layout, the full form's minimum would keep the window from getting any lower.
        self.body.setMinimumHeight(0 if lying else LEAST_HEIGHT * self.fontMetrics().lineSpacing())
        self._fit_height()

    def _show_solvers(self) -> None:
        solving = self._studio.solving
        for choice, name in ((self.solver, solving.solver), (self.rival, solving.rival)):
            choice.set_value(name)
            choice.setDisabled(self._studio.jobs.busy)
        if not self._playback.runs:
            self._show_runs()

    def _show_runs(self) -> None:
        runs, comparing = self._playback.runs, self._studio.solving.comparing
        script = (
            runs[0].replay.trace.script if runs else SOLVERS[self._studio.solving.solver].script
        )
        digging = bool(runs and runs[0].recording)
        review = self._playback.review
        of_solver = not (digging or review)
        self.setWindowTitle("Replay" if of_solver else f"Replay: {shortened(runs[0].title)}")
        self.solver.setVisible(of_solver)
        self.rival.setVisible(of_solver and comparing)
        self.comments.setVisible(bool(review) and not comparing)
        self.output.setVisible(bool(review and review.remarks) and not comparing)
        for widget in (self.sentences[1], self.panes[1]):
            widget.setVisible(comparing)
        self.panes[0].setVisible(bool(runs))
        self.legend.setVisible(bool(runs) and not self._compact)
        self.column.setStretch(1, bool(runs))
        terrain = bool(runs) and bool(self._studio.document.dungeon.levels_with_terrain())
        keys = replay_keys(None if comparing else script, digging)
        self.legend.set_keys(keys + [TERRAIN] * terrain)
        self.panes[0].describe(script)
        if comparing:
            self.panes[1].describe(runs[1].replay.trace.script)
        self.code.set_lines(script.pseudocode.split("\n"))
        self.code.setVisible(self.code_wanted and not (comparing or review))
        self._show_step()

    def _show_step(self) -> None:
        runs = self._playback.runs
        self.sentences[0].setText(EMPTY)
        for sentence, run in zip(self.sentences, runs, strict=False):
            sentence.setText(run.sentence(self._playback.step))
        for pane in self.panes:
            pane.show_step()
        if not self.output.isHidden():
            self.output.show_step()
        event = runs[0].replay.event if runs else None
        self.code.light(event.line if event else None)

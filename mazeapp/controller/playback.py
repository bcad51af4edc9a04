"""The replay's step, and the clock that moves it."""

from bisect import bisect_left
from collections.abc import Sequence
from typing import TYPE_CHECKING, NamedTuple

from PySide6.QtCore import QElapsedTimer, QObject, Qt, QTimer, Signal

from mazeapp.controller.document import Document
from mazeapp.controller.run import Run
from mazeapp.engine.model.landmarks import Position
from mazeapp.engine.solvers import Solution
from mazeapp.engine.solvers.explaining import ExplainedReplay

if TYPE_CHECKING:
    from mazeapp.engine.classroom.traces import Review

SPEEDS = (1, 2, 5, 10, 20, 50, 100, 500, 2_000, 10_000, 100_000, 1_000_000, 10_000_000)
PLAY_SECONDS = 30  # until a speed is chosen, a replay takes at most about this long
FRAME_MS, LEVEL_MS = 16, 700
# A replay of more steps and cells than this waits only so long for an Undo, since it fills memory.
HEAVY, HEAVY_KEPT_MS = 2_000_000, 120_000


class Shelf(NamedTuple):
    """The runs that an edit put an end to, until the document is back at their version."""

    runs: Sequence[Run]
    step: int
    version: object


class Playback(QObject):
    """One step serves one run, or two side by side; the shorter waits at its end."""

    loaded = Signal()  # the runs were replaced or cleared
    stepped = Signal()
    playing_changed = Signal()
    script_changed = Signal()  # to or from recursion
    shelved = Signal()  # before `loaded`
    returning = Signal()  # from the shelf; before `loaded`
    shelf_cleared = Signal()

    def __init__(self, document: Document) -> None:
        super().__init__()
        self._document = document
        self.runs: Sequence[Run] = ()
        self.step = 0
        self.speed = SPEEDS[0]  # steps a second
        self._speed_chosen = False
        self._owed = 0.0
        self._clock, self._on_level = QElapsedTimer(), QElapsedTimer()
        self._on_level.start()
        self._timer = QTimer(self, interval=FRAME_MS, timerType=Qt.TimerType.PreciseTimer)
        self._timer.timeout.connect(self._tick)
        self.recursive = False
        self.shelf: Shelf | None = None
        self.shelf_timer = QTimer(self, interval=HEAVY_KEPT_MS, singleShot=True)
        self.shelf_timer.timeout.connect(self.clear_shelf)
        document.changing.connect(self._shelve)
        document.settled.connect(self._take_back)
        document.opened.connect(self.clear_shelf)

    @property
    def length(self) -> int:
        return max((run.length for run in self.runs), default=0)

    @property
    def playing(self) -> bool:
        return self._timer.isActive()

    @property
    def solution(self) -> Solution | None:
        return self.runs[0].solution if self.runs else None

    @property
    def review(self) -> "Review | None":
        return self.runs[0].review if self.runs else None

    @property
    def walk(self) -> Run | None:
        """The first run, if it is a player's."""
        return self.runs[0] if self.runs and self.runs[0].walk else None

    def load(self, runs: Sequence[Run]) -> None:
        """At their last step."""
        self.clear_shelf()
        self._hold(runs)

    def clear(self) -> None:
        self.clear_shelf()
        if self.runs:
            self._hold(())

    def clear_shelf(self) -> None:
        self.shelf_timer.stop()
        if self.shelf:
            self.shelf = None
            self.shelf_cleared.emit()

    def show_recursion(self, recursive: bool) -> None:
        self.recursive = recursive
        self._choose_scripts()
        self.script_changed.emit()

    def seek(self, step: int) -> None:
        step = max(0, min(self.length, step))
        if step == self.step:
            return
        self.step = step
        for run in self.runs:
            run.replay.seek(run.step_at(step))
        self._follow_level()
        self.stepped.emit()

    def go_to(self, step: int) -> None:
        """As `seek`, and pause there."""
        self.pause()
        self.seek(step)

    def go_to_backtrack(self, forward: bool) -> None:
        if (step := self.runs[0].replay.backtrack(forward)) is not None:
            self.go_to(step)

    def go_to_cell(self, cell: Position, run: int = 0) -> bool:
        """Stop at the step that first reached the cell. False if none did."""
        step = self.runs[run].replay.step_reaching(cell)
        if step is not None:
            self.go_to(bisect_left(range(self.length), step, key=self.runs[run].step_at))
        return step is not None

    def choose_speed(self, speed: int) -> None:
        self.speed, self._speed_chosen = speed, True

    def toggle(self) -> None:
        if self.playing:
            self.pause()
        elif self.runs:
            if self.step == self.length:
                self.seek(0)
            self._owed = 0
            self._clock.start()
            self._timer.start()
            self.playing_changed.emit()

    def pause(self) -> None:
        if self.playing:
            self._timer.stop()
            self.playing_changed.emit()

    def _hold(self, runs: Sequence[Run], step: int | None = None) -> None:
        self.pause()
        self.runs = runs
        self.step = self.length if step is None else step
        for run in runs:
            run.replay.seek(run.step_at(self.step))
        self._choose_scripts()
        if not self._speed_chosen:
            fast_enough = (s for s in SPEEDS if s >= 5 and s * PLAY_SECONDS >= self.length)
            self.speed = next(fast_enough, SPEEDS[-1])
        self.loaded.emit()

    def _choose_scripts(self) -> None:
        for run in self.runs:
            if isinstance(run.replay, ExplainedReplay):
                run.replay.recursive = self.recursive

    def _shelve(self) -> None:
        if not self.runs:
            return
        self.shelf = Shelf(self.runs, self.step, self._document.version)
        if sum(run.length + run.replay.trace.layout.size for run in self.runs) > HEAVY:
            self.shelf_timer.start()
        self.shelved.emit()
        self._hold(())

    def _take_back(self) -> None:
        if (shelf := self.shelf) and shelf.version is self._document.version:
            self.returning.emit()
            self.clear_shelf()
            self._hold(shelf.runs, shelf.step)

    def _follow_level(self) -> None:
        """Show the search's level. In play, stay on each a moment: a queue hops between them."""
        focus = self.runs[0].replay.focus
        hopping = self.playing and self.step < self.length and self._on_level.elapsed() < LEVEL_MS
        if focus and focus.level != self._document.level and not hopping:
            self._on_level.start()
            self._document.show_level(focus.level)

    def _tick(self) -> None:
        # By the clock, so that a slow frame skips steps rather than slows the replay.
        steps, self._owed = divmod(self._owed + self.speed * self._clock.restart() / 1000, 1)
        self.seek(self.step + int(steps))
        if self.step == self.length:
            self.pause()

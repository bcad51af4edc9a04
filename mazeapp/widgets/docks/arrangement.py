"""Where the docks begin, and when they come forward by themselves."""

from functools import cached_property
from typing import TYPE_CHECKING, TypeVar

from PySide6.QtCore import QObject, Qt, Signal
from PySide6.QtWidgets import QMainWindow

from mazeapp.controller.studio import Studio
from mazeapp.widgets.commands import Actions
from mazeapp.widgets.docks.dock import Dock
from mazeapp.widgets.docks.replay import ReplayDock
from mazeapp.widgets.window import DockName

if TYPE_CHECKING:
    from mazeapp.widgets.docks.answers import AnswersDock
    from mazeapp.widgets.docks.levels import LevelsDock
    from mazeapp.widgets.docks.notes import NotesDock
    from mazeapp.widgets.docks.scores import ScoresDock
    from mazeapp.widgets.docks.statistics import StatisticsDock
    from mazeapp.widgets.docks.validation import ValidationDock

Side = Qt.DockWidgetArea
SomeDock = TypeVar("SomeDock", bound=Dock)
REMEMBERED: tuple[DockName, ...] = ("validation", "statistics", "levels")

# In lines of text. In a smaller window, a dock that would take room from the maze becomes a tab.
WIDE_ENOUGH, TALL_ENOUGH = 75, 40


class Docks(QObject):
    """All but the replay are made when first wanted, to keep the launch quick."""

    shown_changed = Signal()
    replay: ReplayDock

    def __init__(self, window: QMainWindow, studio: Studio, actions: Actions) -> None:
        super().__init__(window)
        self._window, self._studio, self._actions = window, studio, actions
        self._level_count, self._had_notes = 1, False
        self._levels_came = False  # the dock, by itself
        window.setCorner(Qt.Corner.BottomRightCorner, Side.RightDockWidgetArea)
        window.setDocumentMode(True)
        self.replay = ReplayDock(studio, actions)
        self.replay.visibilityChanged.connect(self.shown_changed)
        window.addDockWidget(Side.RightDockWidgetArea, self.replay)
        window.resizeDocks([self.replay], [340], Qt.Orientation.Horizontal)
        studio.playback.loaded.connect(self._show_replay)
        studio.document.changed.connect(self._show_levels)
        studio.document.changed.connect(self._show_notes)
        studio.document.replaced.connect(self._hide_lone_level)
        studio.tools.furnisher.note_wanted.connect(lambda index: self.notes.write_in(index))

    @cached_property
    def validation(self) -> "ValidationDock":
        from mazeapp.widgets.docks.validation import ValidationDock

        return self._place(ValidationDock(self._studio, self._actions))

    @cached_property
    def statistics(self) -> "StatisticsDock":
        from mazeapp.widgets.docks.statistics import StatisticsDock

        return self._place(StatisticsDock(self._studio))

    @cached_property
    def levels(self) -> "LevelsDock":
        from mazeapp.widgets.docks.levels import LevelsDock

        wide = self._window.width() >= WIDE_ENOUGH * self._window.fontMetrics().lineSpacing()
        side = Side.LeftDockWidgetArea if wide else None
        return self._place(LevelsDock(self._studio, self._actions), side)

    @cached_property
    def notes(self) -> "NotesDock":
        from mazeapp.widgets.docks.notes import NotesDock

        return self._place(NotesDock(self._studio))

    @cached_property
    def scores(self) -> "ScoresDock":
        from mazeapp.widgets.docks.scores import ScoresDock

        return self._place(ScoresDock(self._studio), Side.BottomDockWidgetArea)

    @cached_property
    def answers(self) -> "AnswersDock":
        from mazeapp.widgets.docks.answers import AnswersDock

        return AnswersDock(self._window, self._studio, self.replay)

    @property
    def shows_pseudocode(self) -> bool:
        return self.replay.code_wanted

    def toggle_pseudocode(self) -> None:
        self.replay.toggle_code()

    def is_shown(self, name: DockName) -> bool:
        return name in vars(self) and not getattr(self, name).isHidden()

    def reveal(self, name: DockName) -> None:
        getattr(self, name).reveal()

    def toggle(self, name: DockName) -> None:
        getattr(self, name).toggle()

    def rename_level(self) -> None:
        self.levels.rename()

    def check_answers(self) -> None:
        self.answers.marking.choose()

    def save(self) -> None:
        self._studio.settings.put("docks", self._window.saveState())
        shown = [name for name in REMEMBERED if self.is_shown(name)]
        self._studio.settings.put("shown", " ".join(shown))

    def restore(self) -> None:
        settings = self._studio.settings
        for name in REMEMBERED:
            if name in settings.text("shown").split():
                getattr(self, name).show()
        self._window.restoreState(settings.data("docks"))

    def _place(self, dock: SomeDock, side: Qt.DockWidgetArea | None = None) -> SomeDock:
        """Where it was last time; or else on `side`, or behind the replay."""
        if not self._window.restoreDockWidget(dock):
            self._window.addDockWidget(side or Side.RightDockWidgetArea, dock)
            if side is None:
                self._window.tabifyDockWidget(self.replay, dock)
            elif side == Side.LeftDockWidgetArea:
                self._window.resizeDocks([dock], [200], Qt.Orientation.Horizontal)
        dock.hide()
        dock.visibilityChanged.connect(self.shown_changed)
        dock.visibilityChanged.connect(self._take_keyboard_back)
        return dock

    def _take_keyboard_back(self) -> None:
        """Qt only moves a dock out of sight behind another's tab, where it would go on typing."""
        window, focus, stage = (
            self._window,
            self._window.focusWidget(),
            self._window.centralWidget(),
        )
        assert stage
        for dock in window.findChildren(Dock):
            if focus and dock.isAncestorOf(focus) and not window.rect().intersects(dock.geometry()):
                stage.setFocus()

    def _show_replay(self) -> None:
        comparing = self._studio.solving.comparing_solvers
        if comparing and not self.is_shown("scores"):
            self._show_scores()
        elif self.is_shown("scores") and not comparing:
            self.scores.hide()
        if self._studio.playback.runs:
            self.replay.reveal()

    def _show_scores(self) -> None:
        """Under the two mazes if the window is tall enough, and otherwise behind the replay."""
        window, scores = self._window, self.scores
        tall = window.height() >= TALL_ENOUGH * window.fontMetrics().lineSpacing()
        scores.set_narrow(not tall)
        window.removeDockWidget(scores)
        window.addDockWidget(Side.BottomDockWidgetArea, scores)
        if not tall:
            window.tabifyDockWidget(self.replay, scores)
        scores.show()
        if tall:
            window.resizeDocks([scores], [scores.full_height], Qt.Orientation.Vertical)

    def _show_levels(self) -> None:
        count = len(self._studio.document.dungeon.levels)
        if count > self._level_count:
            self._levels_came |= not self.is_shown("levels")
            self.levels.reveal()
        self._level_count = count

    def _hide_lone_level(self) -> None:
        """A dock that came with a dungeon goes when a plain maze takes its place."""
        if self._levels_came and self._level_count == 1:
            self.levels.hide()
            self._levels_came = False

    def _show_notes(self) -> None:
        """It comes with the first note, and goes with the last."""
        has_notes = bool(self._studio.document.dungeon.notes)
        if has_notes and not self._had_notes:
            self.notes.reveal()
        elif self._had_notes and not has_notes:
            self.notes.hide()
        self._had_notes = has_notes

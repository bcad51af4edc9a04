"""The full-screen window, and its keys. It covers the editor, so nothing can be changed."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QPoint, Qt
from PySide6.QtGui import QKeySequence, QResizeEvent, QShortcut
from PySide6.QtWidgets import QDialog, QHBoxLayout, QMenu, QWidget

from mazeapp.controller.studio import Studio
from mazeapp.widgets import action_table as table
from mazeapp.widgets.commands import Actions, Menu
from mazeapp.widgets.controls import plain_label
from mazeapp.widgets.maze_view import WHEEL_STEP
from mazeapp.widgets.presentation.board import Board
from mazeapp.widgets.solver_menus import EXPLAIN_MENU, RIVAL_MENU, SOLVER_MENU
from mazeapp.widgets.stage import Together

MENU = Menu("", (SOLVER_MENU, table.COMPARE, RIVAL_MENU, EXPLAIN_MENU, None, *table.TRANSPORT))
# The type follows the screen, so that it is as large on the wall whatever the projector's pixels.
LINES_HIGH, LETTERS_WIDE = 24, 42
LEAST_UNITS_HIGH = 768  # for the maze, or a desktop's scaling would take the numbers from its cells


class Presentation(QDialog):
    def __init__(self, parent: QWidget, studio: Studio, actions: Actions) -> None:
        super().__init__(parent, Qt.WindowType.Window)
        self._studio, self._playback = studio, studio.playback
        self.setWindowTitle("Present")
        self.setWindowModality(Qt.WindowModality.ApplicationModal)
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self.boards = Board(studio, 0), Board(studio, 1)
        self.waiting = plain_label(quiet=True, wrap=True)
        self.waiting.setAlignment(Qt.AlignmentFlag.AlignCenter)
        self._together = Together(*(board.view for board in self.boards))
        self._row = QHBoxLayout(self)
        self._row.setSizeConstraint(QHBoxLayout.SizeConstraint.SetNoConstraint)
        for part in *self.boards, self.waiting:
            self._row.addWidget(part, 1)
        for child in self.findChildren(QWidget):
            child.setFocusPolicy(Qt.FocusPolicy.NoFocus)

        self.menu = QMenu(self)
        actions.fill_menu(self.menu, MENU)
        self.menu.addSeparator()
        self.menu.addAction("&Leave\tEsc", self.reject)
        self.addActions([actions[command] for command in (table.COMPARE, *table.TRANSPORT)])
        self.setContextMenuPolicy(Qt.ContextMenuPolicy.CustomContextMenu)
        self.customContextMenuRequested.connect(self._open_menu)
        for keys, act in self._keys().items():
            shortcut = QShortcut(self)
            shortcut.setKeys([QKeySequence(key) for key in keys])
            shortcut.activated.connect(act)

        self._playback.loaded.connect(self._restart)
        self._playback.script_changed.connect(self._arrange)
        self._playback.stepped.connect(self._show_step)
        studio.jobs.busy_changed.connect(self._show_waiting)
        studio.notices.changed.connect(self._show_waiting)

    def begin(self) -> None:
        self.setGeometry(self.screen().geometry())
        if self._playback.runs:
            self._restart()
        else:
            self._arrange()
            self._studio.solving.solve()
        self.showFullScreen()

    def done(self, result: int) -> None:
        self._playback.pause()
        super().done(result)

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        self._arrange()

    def _keys(self) -> dict[tuple[str, ...], Callable[[], object]]:
        """A clicker sends Page Down and Page Up, or arrows."""
        playback, view = self._playback, self.boards[0].view
        return {
            ("Space", "Right", "Down", "PgDown"): lambda: playback.go_to(playback.step + 1),
            ("Backspace", "Left", "Up", "PgUp"): lambda: playback.go_to(playback.step - 1),
            ("Home",): partial(playback.go_to, 0),
            ("End",): lambda: playback.go_to(playback.length),
            ("+", "=", "Ctrl++", "Ctrl+="): partial(self._zoom, WHEEL_STEP),
            ("-", "Ctrl+-"): partial(self._zoom, 1 / WHEEL_STEP),
            ("0", "Ctrl+0"): view.fit,
            ("M",): lambda: self._open_menu(self.rect().center() / 4),
            ("F11",): self.reject,
        }

    def _zoom(self, factor: float) -> None:
        self.boards[0].view.zoom_by(factor)
        self._follow()

    def _follow(self) -> None:
        """A clicker cannot pan, so the view goes to the step's cell, or at first to the start."""
        if runs := self._playback.runs:
            view, start = self.boards[0].view, self._studio.document.dungeon.start
            if cell := runs[0].replay.focus if self._playback.step else start:
                view.keep_in_view(view.point_of(cell))

    def _open_menu(self, at: QPoint) -> None:
        self.menu.popup(self.mapToGlobal(at))

    def _restart(self) -> None:
        """At step 0, so that the class does not see how it ends."""
        self._arrange()
        if self._playback.runs:
            self._playback.go_to(0)
            self._studio.display.point_at(None)
            self._studio.display.bring_forward("replay")

    def _arrange(self) -> None:
        font, runs = self.font(), len(self._playback.runs)
        font.setPixelSize(max(1, min(self.height() // LINES_HIGH, self.width() // LETTERS_WIDE)))
        gap = font.pixelSize() // 2
        self._row.setContentsMargins(gap, gap // 2, gap, gap // 2)
        self._row.setSpacing(2 * gap)
        for pane, board in enumerate(self.boards):
            board.view.layers[0].most_parts = LEAST_UNITS_HIGH / max(1, self.height())
            board.setVisible(pane < runs)
            if pane < runs:
                board.arrange(font, self.width() - 2 * gap)
        self._together.match(*(board.view for board in self.boards))
        self.waiting.setFont(font)
        self.waiting.setVisible(not runs)
        self._show_waiting()

    def _show_waiting(self) -> None:
        job, notice = self._studio.jobs.current, self._studio.notices.current
        self.waiting.setText(f"{job.label}…" if job else notice.text if notice else "")

    def _show_step(self) -> None:
        for board in self.boards[: len(self._playback.runs)]:
            board.show_step()
        if not self._playback.playing:  # a queue's head jumps about, which would shake the view
            self._follow()

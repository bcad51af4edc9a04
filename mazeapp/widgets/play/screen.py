"""The window of a game. It covers the editor, so nothing can be changed."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import Qt, QTimer
from PySide6.QtGui import QAction, QKeySequence, QShortcut
from PySide6.QtWidgets import (
    QDialog,
    QGridLayout,
    QHBoxLayout,
    QSizePolicy,
    QVBoxLayout,
    QWidget,
)

from mazeapp.controller.studio import Studio
from mazeapp.engine.play.walk import Tally, clock_text
from mazeapp.widgets.controls import plain_label, tool_button
from mazeapp.widgets.icons import set_icon
from mazeapp.widgets.maze_view import WHEEL_STEP
from mazeapp.widgets.play.finish import Confetti, FinishCard
from mazeapp.widgets.play.key_ring import KeyRing
from mazeapp.widgets.play.view import PlayView

TICK_MS = 200
LARGE_TYPE = 1.2


class PlayScreen(QDialog):
    def __init__(self, parent: QWidget, studio: Studio) -> None:
        super().__init__(parent, Qt.WindowType.Window)
        self._studio, self._playing = studio, studio.playing
        self.setWindowTitle(f"Play {studio.document.origin.name.replace('[*]', '[*][*]')}")
        self.setWindowModality(Qt.WindowModality.ApplicationModal)
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self.view, self.card, self.confetti = PlayView(studio), FinishCard(), Confetti(self)
        self.message, self.score = plain_label(wrap=True), plain_label(bold=True)
        self.held = KeyRing()
        self._bar = QHBoxLayout()
        self._lay_out()
        playing = self._playing
        self.hint = self._add_button("Hint", "H", "lightbulb-on-outline", playing.ask_for_hint)
        self.fog = self._add_button(
            "Fog", "F", "weather-fog", lambda: playing.set_foggy(not playing.foggy)
        )
        self.fog.setCheckable(True)
        self.restart = self._add_button("Start Again", "Ctrl+R", "restart", playing.restart)
        self.leave = self._add_button("Leave", "Esc", "close", self.reject)
        for keys, act in self._other_keys().items():
            shortcut = QShortcut(self)
            shortcut.setKeys([QKeySequence(key) for key in keys])
            shortcut.activated.connect(act)

        self.card.again.clicked.connect(playing.restart)
        self.card.watch.clicked.connect(self._watch)
        self.card.compare.clicked.connect(self._compare)
        self._ticks = QTimer(self, interval=TICK_MS)
        self._ticks.timeout.connect(self._show_score)
        self._ticks.start()
        playing.changed.connect(self._show)
        playing.dropped.connect(self.reject)
        self._show()

    def begin(self, over: QWidget) -> None:
        self.setGeometry(over.geometry())
        self.show()
        self.view.find_player()
        self._focus()

    def done(self, result: int) -> None:
        self._playing.leave()
        super().done(result)

    def _lay_out(self) -> None:
        top, stage, column = QWidget(), QGridLayout(), QVBoxLayout(self)
        top.setObjectName("notice")
        top.setAttribute(Qt.WidgetAttribute.WA_StyledBackground)
        top.setLayout(self._bar)
        for label in self.message, self.score:
            font = label.font()
            font.setPointSizeF(font.pointSizeF() * LARGE_TYPE)
            label.setFont(font)
        top.setFixedHeight(2 * self.message.fontMetrics().lineSpacing() + 8)
        self.message.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Preferred)
        self.score.setContentsMargins(8, 0, 12, 0)
        self._bar.setContentsMargins(14, 0, 8, 0)
        self._bar.addWidget(self.message, 1)
        self._bar.addWidget(self.held)
        self._bar.addWidget(self.score)
        stage.addWidget(self.view, 0, 0)
        stage.addWidget(self.confetti, 0, 0)
        stage.addWidget(self.card, 0, 0, Qt.AlignmentFlag.AlignCenter)
        column.setContentsMargins(0, 0, 0, 0)
        column.setSpacing(0)
        column.addWidget(top)
        column.addLayout(stage, 1)
        for part in self.confetti, self.card:
            part.raise_()

    def _add_button(self, text: str, key: str, glyph: str, act: Callable[[], object]) -> QAction:
        action = QAction(text, self, shortcut=QKeySequence(key), toolTip=f"{text} ({key})")
        action.setAutoRepeat(False)
        action.triggered.connect(lambda: act())
        action.triggered.connect(self._focus)
        set_icon(action, glyph)
        button = tool_button(action)
        button.setToolButtonStyle(Qt.ToolButtonStyle.ToolButtonTextBesideIcon)
        button.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self._bar.addWidget(button)
        return action

    def _other_keys(self) -> dict[tuple[str, ...], Callable[[], object]]:
        return {
            ("+", "=", "Ctrl++", "Ctrl+="): partial(self._zoom, WHEEL_STEP),
            ("-", "Ctrl+-"): partial(self._zoom, 1 / WHEEL_STEP),
            ("0", "Ctrl+0"): self._see_all,
            ("F11",): lambda: self.setWindowState(
                self.windowState() ^ Qt.WindowState.WindowFullScreen
            ),
        }

    def _zoom(self, factor: float) -> None:
        self.view.zoom_by(factor, self.view.viewportTransform().map(self.view.pawn.at))

    def _see_all(self) -> None:
        """And again, back to the player."""
        if self.view.fitted:
            self.view.find_player()
        else:
            self.view.fit()

    def _focus(self) -> None:
        (self.card.again if self._playing.walk else self.view).setFocus()

    def _show(self) -> None:
        playing = self._playing
        self.message.setText(playing.message)
        self.fog.setChecked(playing.foggy)
        self.hint.setEnabled(not playing.game.finished)
        self.held.show_keys(playing.game.rules.named(playing.game.held), playing.game.rules.names)
        self._show_score()
        if playing.walk and self.card.isHidden():
            self.card.tell(playing.walk)
            self.confetti.throw()
        elif not (playing.walk or self.card.isHidden()):
            self.card.hide()
            self.confetti.hide()
            self._focus()

    def _show_score(self) -> None:
        game = self._playing.game
        self.score.setText(f"{Tally(game.moves, game.cost)}   {clock_text(self._playing.seconds)}")

    def _watch(self) -> None:
        self.accept()
        self._studio.playback.toggle()

    def _compare(self) -> None:
        self.accept()
        self._studio.solving.compare()

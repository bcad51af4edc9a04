"""The icons of verdicts and messages. They differ in shape as well as in colour."""

from PySide6.QtCore import QEvent, Qt
from PySide6.QtGui import QIcon
from PySide6.QtWidgets import QHBoxLayout, QLabel, QWidget

from mazeapp.controller.notices import Tone
from mazeapp.engine.classroom.programs.gradebook import Verdict
from mazeapp.widgets.controls import plain_label
from mazeapp.widgets.icons import SIZE, icon
from mazeapp.widgets.notice_bar import tone_colour

LOOKS: dict[Verdict, tuple[str, Tone]] = {
    "correct": ("check", "good"),
    "wrong": ("close-circle", "bad"),
    "undecided": ("help-circle", "info"),
    "crashed": ("lightning-bolt", "bad"),
    "timeout": ("timer-sand", "bad"),
    "build-failed": ("wrench", "bad"),
}


def verdict_icon(verdict: Verdict) -> QIcon:
    glyph, tone = LOOKS[verdict]
    return icon(glyph, tone_colour(tone))


class TonedLine(QWidget):
    """A message behind an icon whose colour follows the theme."""

    def __init__(self, glyph: str, tone: Tone, text: str = "") -> None:
        self._look = glyph, tone
        self._icon = QLabel()  # before super().__init__, which may call changeEvent
        super().__init__()
        self.label = plain_label(text, wrap=True)
        row = QHBoxLayout(self)
        row.setContentsMargins(0, 2, 0, 2)
        row.addWidget(self._icon, alignment=Qt.AlignmentFlag.AlignTop)
        row.addWidget(self.label, 1)
        self._show_icon()

    def say(self, text: str) -> None:
        """With nothing to say, it takes no room."""
        self.label.setText(text)
        self.setVisible(bool(text))

    def changeEvent(self, event: QEvent) -> None:
        if event.type() == QEvent.Type.PaletteChange:
            self._show_icon()

    def _show_icon(self) -> None:
        glyph, tone = self._look
        self._icon.setPixmap(icon(glyph, tone_colour(tone)).pixmap(SIZE))

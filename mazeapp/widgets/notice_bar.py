"""Shows the notice, or else how the tool works.

Its size never depends on what it holds, so the canvas never jumps and the window never grows.
"""

from PySide6.QtCore import QEvent, Qt
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QBoxLayout, QFrame, QHBoxLayout, QLabel, QPushButton, QSizePolicy

from mazeapp.controller.notices import Notice, Tone
from mazeapp.controller.studio import Studio
from mazeapp.widgets.appearance import current_theme
from mazeapp.widgets.controls import plain_label
from mazeapp.widgets.furnishing_row import FurnishingRow
from mazeapp.widgets.icons import icon
from mazeapp.widgets.ink_row import InkRow

ICONS: dict[Tone, str] = {
    "hint": "lightbulb-on-outline",
    "info": "information-outline",
    "good": "check-circle",
    "bad": "alert-circle",
    "question": "help-circle-outline",
}
STACKED_BELOW = 40  # a width in lines of text; any narrower, the controls would crowd out the words


def tone_colour(tone: Tone) -> str:
    theme = current_theme()
    return {"good": theme.start, "bad": theme.goal, "hint": theme.graph}.get(tone, theme.accent)


class NoticeBar(QFrame):
    def __init__(self, studio: Studio) -> None:
        super().__init__()
        self._studio = studio
        self._icon = QLabel()
        self.label = plain_label(wrap=True)
        self.label.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Preferred)
        self.inks = InkRow(studio.tools)
        self.furnishings = FurnishingRow(studio)
        self.buttons: list[QPushButton] = []
        self.alarm = QPushButton(autoDefault=True)
        self.alarm.setObjectName("alarm")
        self.alarm.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.alarm.clicked.connect(self._explain_alarm)
        words, self._controls, self._both = QHBoxLayout(), QHBoxLayout(), QHBoxLayout(self)
        words.addWidget(self._icon)
        words.addWidget(self.label, 1)
        self._controls.setAlignment(Qt.AlignmentFlag.AlignRight)
        for control in self.inks, self.furnishings, self.alarm:
            self._controls.addWidget(control)
        self._both.setContentsMargins(12, 0, 8, 0)
        self._both.addLayout(words, 1)
        self._both.addLayout(self._controls)
        self.setObjectName("notice")
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
        self._stack(False)
        studio.notices.changed.connect(self._show)
        studio.notices.alarm_changed.connect(self._show_alarm)
        studio.tools.chosen.connect(self._show)
        studio.document.replaced.connect(self._show)  # a hint may depend on the grid
        studio.jobs.busy_changed.connect(lambda: self.setDisabled(studio.jobs.busy))
        self._show()
        self._show_alarm()

    def changeEvent(self, event: QEvent) -> None:
        if event.type() == QEvent.Type.PaletteChange:
            self._show_icon()

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._stack(self.width() < STACKED_BELOW * self.fontMetrics().lineSpacing())
        self._show_inks()

    def _stack(self, stacked: bool) -> None:
        """Puts the controls under the words, or beside them."""
        ways = QBoxLayout.Direction
        self._both.setDirection(ways.TopToBottom if stacked else ways.LeftToRight)
        self._controls.setContentsMargins(0, 0, 0, 4 * stacked)
        self.setFixedHeight((2 * self.fontMetrics().lineSpacing() + 4) * (1 + stacked))

    def _notice(self) -> Notice:
        return self._studio.notices.current or Notice(self._studio.tools.hint, "hint")

    def _show_icon(self) -> None:
        tone = self._notice().tone
        self._icon.setPixmap(icon(ICONS[tone], tone_colour(tone)).pixmap(20))

    def _show_alarm(self) -> None:
        alarm = self._studio.notices.alarm
        self.alarm.setVisible(alarm is not None)
        if alarm:
            self.alarm.setText(f"{alarm.headline}…")
            self.alarm.setIcon(icon(ICONS["bad"], "#ffffff"))

    def _explain_alarm(self) -> None:
        if alarm := self._studio.notices.alarm:
            self._studio.prompts.tell(f"{alarm.headline}.", alarm.detail)

    def _show_inks(self) -> None:
        """They give way to a notice's buttons, and to a notice that needs their room."""
        notice, label = self._studio.notices.current, self.label
        self.inks.setVisible(self._studio.tools.takes_ink and not (notice and notice.offers))
        if notice and not self.inks.isHidden():
            self._both.activate()
            self.inks.setVisible(label.heightForWidth(label.width()) <= label.height())

    def _show(self) -> None:
        notice = self._notice()
        self.label.setText(notice.text)
        self.furnishings.setVisible(not notice.offers)
        self._show_icon()
        for button in self.buttons:
            button.hide()
            button.deleteLater()
        self.buttons = [QPushButton(text, autoDefault=True) for text in notice.offers]
        for button, act in zip(self.buttons, notice.offers.values(), strict=True):
            button.clicked.connect(lambda _=False, act=act: act())
            button.setFocusPolicy(Qt.FocusPolicy.TabFocus)  # a click leaves it on the canvas
            self._controls.insertWidget(self._controls.indexOf(self.alarm), button)
        self._show_inks()
        if notice.tone == "question":
            self.buttons[0].setFocus()

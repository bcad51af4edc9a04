"""What the Replay dock shows only for a program's own steps."""

from PySide6.QtCore import QEvent, QSize, Qt
from PySide6.QtGui import QFontDatabase
from PySide6.QtWidgets import QListWidget, QListWidgetItem, QPlainTextEdit, QVBoxLayout, QWidget

from mazeapp.controller.notices import Tone
from mazeapp.controller.studio import Studio
from mazeapp.widgets.controls import plain_label
from mazeapp.widgets.icons import icon
from mazeapp.widgets.notice_bar import ICONS, tone_colour

LEAST_LINES, MOST_LINES = 2, 9  # of comments in view


class OutputPane(QWidget):
    """The other lines that the program printed, from this step to the next."""

    def __init__(self, studio: Studio) -> None:
        super().__init__()
        self._playback = studio.playback
        self.text = QPlainTextEdit(readOnly=True, tabChangesFocus=True)
        self.text.setFont(QFontDatabase.systemFont(QFontDatabase.SystemFont.FixedFont))
        self.text.setLineWrapMode(QPlainTextEdit.LineWrapMode.NoWrap)  # it may be a maze
        self.text.setAccessibleName("Output")
        self.text.setMinimumHeight(1)
        column = QVBoxLayout(self)
        column.setContentsMargins(0, 0, 0, 0)
        column.setSpacing(3)
        column.addWidget(plain_label("Output", bold=True))
        column.addWidget(self.text)

    def show_step(self) -> None:
        review = self._playback.review
        self.text.setPlainText(review.remarks.after(self._playback.step) if review else "")


class CommentList(QListWidget):
    """The verdict, the warnings, and where it parts from a solver. Each leads to its step."""

    def __init__(self, studio: Studio) -> None:
        self._studio = studio  # before super().__init__, which may call changeEvent
        super().__init__()
        self.setWordWrap(True)
        self.setAccessibleName("Comments on the trace")
        self.setTextElideMode(Qt.TextElideMode.ElideNone)
        self.setVerticalScrollMode(QListWidget.ScrollMode.ScrollPerPixel)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setResizeMode(QListWidget.ResizeMode.Adjust)
        self.activated.connect(lambda index: self._go_to(index.row()))
        self.clicked.connect(lambda index: self._go_to(index.row()))
        studio.playback.loaded.connect(self._fill)

    def minimumSizeHint(self) -> QSize:
        return QSize(0, LEAST_LINES * self.fontMetrics().lineSpacing())

    def sizeHint(self) -> QSize:
        lines = min(MOST_LINES, 1 + 3 * self.count())
        return QSize(super().sizeHint().width(), lines * self.fontMetrics().lineSpacing())

    def changeEvent(self, event: QEvent) -> None:
        super().changeEvent(event)
        if event.type() == QEvent.Type.PaletteChange:
            self._fill()

    def _fill(self) -> None:
        self.clear()
        if review := self._studio.playback.review:
            for comment in review.comments:
                tone: Tone = "info" if comment is review.parting else "bad"
                glyph = "alert-outline" if comment in review.warnings else ICONS[tone]
                self._add(f"{comment.place}. {comment.message}", glyph, tone)
            if review.matches:
                self._add(review.verdict, ICONS["good"], "good")
        self.updateGeometry()

    def _add(self, text: str, glyph: str, tone: Tone) -> None:
        self.addItem(QListWidgetItem(icon(glyph, tone_colour(tone)), text))

    def _go_to(self, row: int) -> None:
        review = self._studio.playback.review
        if review and row < len(review.comments):
            self._studio.reviewing.go_to(review.comments[row])

"""What a student's program printed, with the line at fault marked."""

from PySide6.QtCore import QEvent, Qt
from PySide6.QtGui import QColor, QFontDatabase, QTextCursor, QTextFormat
from PySide6.QtWidgets import QPlainTextEdit, QTextEdit

from mazeapp.widgets.appearance import current_theme

# Qt lays out all that it is given, so a long text is cut to the part round the marked line.
MOST_LINES, MOST_COLUMNS = 2_000, 500
MARK_OPACITY = 0.35


class AnswerText(QPlainTextEdit):
    def __init__(self) -> None:
        self._marked: int | None = None  # a block; set first, as Qt may call changeEvent
        super().__init__(readOnly=True, tabChangesFocus=True)
        self.setFont(QFontDatabase.systemFont(QFontDatabase.SystemFont.FixedFont))
        self.setLineWrapMode(QPlainTextEdit.LineWrapMode.NoWrap)
        self.setTextInteractionFlags(
            self.textInteractionFlags() | Qt.TextInteractionFlag.TextSelectableByKeyboard
        )
        self.setAccessibleName("What was printed")

    def show_text(self, text: str, line: int | None) -> None:
        """`line` counts from 1."""
        lines = text.split("\n")
        first = max(0, min((line or 0) - MOST_LINES // 2, len(lines) - MOST_LINES))
        shown = [
            row if len(row) <= MOST_COLUMNS else row[:MOST_COLUMNS] + "…"
            for row in lines[first : first + MOST_LINES]
        ]
        above = [f"… from line {first + 1:,}"] if first else []
        below = [f"… and on to line {len(lines):,}"] if first + MOST_LINES < len(lines) else []
        self.setPlainText("\n".join(above + shown + below))
        self._marked = line - 1 - first + len(above) if line and line <= len(lines) else None
        self._mark()
        for mark in self.extraSelections():
            self.setTextCursor(mark.cursor)
            self.centerCursor()

    def changeEvent(self, event: QEvent) -> None:
        super().changeEvent(event)
        if event.type() == QEvent.Type.PaletteChange:
            self._mark()

    def _mark(self) -> None:
        marks = []
        if self._marked is not None:
            colour = QColor(current_theme().focus)
            colour.setAlphaF(MARK_OPACITY)
            mark = QTextEdit.ExtraSelection()
            mark.cursor = QTextCursor(self.document().findBlockByNumber(self._marked))
            mark.format.setBackground(colour)
            mark.format.setProperty(QTextFormat.Property.FullWidthSelection, True)
            marks.append(mark)
        self.setExtraSelections(marks)

"""What a step did and why, always whole."""

import math
import re

from PySide6.QtCore import QEvent, QPointF, QSize, Qt
from PySide6.QtGui import QFont, QFontMetrics, QPainter, QPaintEvent, QResizeEvent, QTextLayout
from PySide6.QtWidgets import QLabel

LEAST_LINES = 2
SIZES = 1, 0.9, 0.8, 0.7  # of the font, tried in turn where the room is limited
NO_BREAK, LINE_BREAK, JOINER = "\u00a0", "\u2028", "\u2060"
# The blanks in `g = 2`, `9 moves` and `cost 12`, where a line should not break.
WITHIN_A_FIGURE = re.compile(
    r"(?<=\b[fgh]) (?==)|(?<=\b[fgh] =) |(?<=\d) (?=move)|(?<=cost) (?=\d)"
)


class Sentence(QLabel):
    """It grows to fit, and stays grown until `shrink`, so that what is below it holds still."""

    def __init__(self) -> None:
        super().__init__(textFormat=Qt.TextFormat.PlainText)
        self._most_lines = math.inf
        self.shrink()

    def setText(self, text: str) -> None:
        super().setText(text)
        self._fit(self.minimumHeight())

    def shrink(self) -> None:
        self._fit(LEAST_LINES * self.fontMetrics().lineSpacing())

    def limit(self, lines: float) -> None:
        """A text that would need more is set smaller."""
        self._most_lines = lines
        self.shrink()

    def height_needed(self) -> int:
        return math.ceil(self._layout.boundingRect().height())

    def minimumSizeHint(self) -> QSize:
        return QSize(0, self.minimumHeight())

    def sizeHint(self) -> QSize:
        return self.minimumSizeHint()

    def changeEvent(self, event: QEvent) -> None:
        super().changeEvent(event)
        if event.type() == QEvent.Type.FontChange:
            self.shrink()

    def resizeEvent(self, event: QResizeEvent) -> None:
        if event.size().width() != event.oldSize().width():
            self.shrink()

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            self._layout.draw(painter, QPointF())

    def _fit(self, least_height: int) -> None:
        for size in SIZES:
            font = self.font()
            font.setPixelSize(round(size * self.fontInfo().pixelSize()))
            self._layout = self._laid_out(font)
            if self.height_needed() <= self._most_lines * self.fontMetrics().lineSpacing() + 1:
                break
        self.setFixedHeight(max(least_height, self.height_needed()))

    def _laid_out(self, font: QFont) -> QTextLayout:
        """The deed is in bold, and each neighbour is kept on one line if it fits."""
        headline, newline, reasons = WITHIN_A_FIGURE.sub(NO_BREAK, self.text()).partition("\n")
        metrics = QFontMetrics(font)
        parts = (
            part.replace(" ", NO_BREAK) if metrics.horizontalAdvance(part) < self.width() else part
            for part in reasons.split(", ")
        )
        unbroken = ", ".join(parts).replace("-", f"-{JOINER}")
        layout = QTextLayout(headline + LINE_BREAK * bool(newline) + unbroken, font)
        deed = QTextLayout.FormatRange()
        deed.start, deed.length = 0, headline.find(":") + 1
        deed.format.setFontWeight(QFont.Weight.Bold)
        layout.setFormats([deed])
        layout.beginLayout()
        while (line := layout.createLine()).isValid():
            line.setLineWidth(self.width())
            line.setPosition(QPointF(0, line.lineNumber() * metrics.lineSpacing()))
        layout.endLayout()
        return layout

"""What a step did and why, always whole."""

from PySide6.QtCore import QEvent, QPointF, QSize, Qt
from PySide6.QtGui import QFont, QPainter, QPaintEvent, QResizeEvent, QTextLayout
from PySide6.QtWidgets import QLabel

LEAST_LINES = 2
NO_BREAK, LINE_BREAK, JOINER = "\u00a0", "\u2028", "\u2060"


class Sentence(QLabel):
    """It grows to fit, and stays grown until `shrink`, so that what is below it holds still."""

    def __init__(self) -> None:
        super().__init__(textFormat=Qt.TextFormat.PlainText)
        self._lines = LEAST_LINES
        self._fit()

    def setText(self, text: str) -> None:
        super().setText(text)
        self._fit()

    def shrink(self) -> None:
        self._lines = LEAST_LINES
        self._fit()

    def lines_needed(self) -> int:
        return self._laid_out().lineCount()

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
            self._laid_out().draw(painter, QPointF())

    def _fit(self) -> None:
        self._lines = max(self._lines, self.lines_needed())
        self.setFixedHeight(self._lines * self.fontMetrics().lineSpacing())

    def _laid_out(self) -> QTextLayout:
        """The deed is in bold, and a line breaks only between one neighbour and the next."""
        headline, newline, reasons = self.text().partition("\n")
        parts = (part.replace(" ", NO_BREAK) for part in reasons.split(", "))
        unbroken = ", ".join(parts).replace("-", f"-{JOINER}")
        layout = QTextLayout(headline + LINE_BREAK * bool(newline) + unbroken, self.font(), self)
        deed = QTextLayout.FormatRange()
        deed.start, deed.length = 0, headline.find(":") + 1
        deed.format.setFontWeight(QFont.Weight.Bold)
        layout.setFormats([deed])
        layout.beginLayout()
        while (line := layout.createLine()).isValid():
            line.setLineWidth(self.width())
            line.setPosition(QPointF(0, line.lineNumber() * self.fontMetrics().lineSpacing()))
        layout.endLayout()
        return layout

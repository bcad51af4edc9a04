"""A few lines of pseudocode, with the one being run lit."""

from collections.abc import Sequence

from PySide6.QtCore import QRectF, QSize, Qt
from PySide6.QtGui import QFontDatabase, QPainter, QPaintEvent
from PySide6.QtWidgets import QWidget

PADDING = 6
WIDEST = 42  # characters


class Pseudocode(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self.lines: Sequence[str] = ()
        self.lit: int | None = None
        font = QFontDatabase.systemFont(QFontDatabase.SystemFont.FixedFont)
        font.setPointSizeF(self.font().pointSizeF() * 0.95)
        self.setFont(font)
        self.setAccessibleName("Pseudocode")

    def set_lines(self, lines: Sequence[str]) -> None:
        self.lines = lines
        self.updateGeometry()
        self.update()

    def light(self, line: int | None) -> None:
        self.lit = line
        self.setAccessibleDescription("" if line is None else self.lines[line])
        self.update()

    def minimumSizeHint(self) -> QSize:
        return QSize(self.sizeHint().width(), 0)  # on a small screen, this gives way first

    def sizeHint(self) -> QSize:
        width = self.fontMetrics().horizontalAdvance("m" * WIDEST)
        return QSize(width + 2 * PADDING, len(self.lines) * self._pitch() + 2 * PADDING)

    def paintEvent(self, event: QPaintEvent) -> None:
        palette = self.palette()
        with QPainter(self) as painter:
            painter.fillRect(self.rect(), palette.alternateBase())
            for number, line in enumerate(self.lines):
                row = QRectF(0, PADDING + number * self._pitch(), self.width(), self._pitch())
                lit = number == self.lit
                if lit:
                    painter.fillRect(row, palette.highlight())
                painter.setPen((palette.highlightedText() if lit else palette.text()).color())
                painter.drawText(
                    row.adjusted(PADDING, 0, 0, 0), Qt.AlignmentFlag.AlignVCenter, line
                )

    def _pitch(self) -> int:
        return self.fontMetrics().lineSpacing() + 3

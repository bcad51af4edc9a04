"""A few lines of pseudocode, with the one being run lit."""

from collections.abc import Sequence

from PySide6.QtCore import QRectF, QSize, Qt
from PySide6.QtGui import QFontDatabase, QPainter, QPaintEvent
from PySide6.QtWidgets import QWidget

PADDING = 4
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

    def lines_in_view(self) -> range:
        """All of them; or where there is too little room, those round the lit one."""
        count = min(len(self.lines), max(1, (self.height() - PADDING) // self._pitch()))
        first = max(0, min((self.lit or 0) - count // 2, len(self.lines) - count))
        return range(first, first + count)

    def minimumSizeHint(self) -> QSize:
        return QSize(self.sizeHint().width(), 0)  # on a small screen, this gives way first

    def sizeHint(self) -> QSize:
        width = self.fontMetrics().horizontalAdvance("m" * WIDEST)
        return QSize(width + 2 * PADDING, len(self.lines) * self._pitch() + 2 * PADDING)

    def paintEvent(self, event: QPaintEvent) -> None:
        palette = self.palette()
        with QPainter(self) as painter:
            painter.fillRect(self.rect(), palette.alternateBase())
            for place, number in enumerate(self.lines_in_view()):
                row = QRectF(0, PADDING + place * self._pitch(), self.width(), self._pitch())
                lit = number == self.lit
                if lit:
                    painter.fillRect(row, palette.highlight())
                painter.setPen((palette.highlightedText() if lit else palette.text()).color())
                row.adjust(PADDING, 0, 0, 0)
                painter.drawText(row, Qt.AlignmentFlag.AlignVCenter, self.lines[number])

    def _pitch(self) -> int:
        return self.fontMetrics().lineSpacing() + 2

"""A few lines of pseudocode, with the one being run lit."""

from collections.abc import Sequence

from PySide6.QtCore import QEvent, QRectF, QSize, Qt
from PySide6.QtGui import QFontDatabase, QFontInfo, QFontMetrics, QPainter, QPaintEvent
from PySide6.QtWidgets import QWidget

PADDING = 3
LEAST_LINES = 3  # the lit one and its neighbours
WIDEST = 42  # characters


class Pseudocode(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self.lines: Sequence[str] = ()
        self.lit: int | None = None
        self._fixed = QFontDatabase.systemFont(QFontDatabase.SystemFont.FixedFont)
        self._fixed.setPointSizeF(self.font().pointSizeF() * 0.95)
        self.setFont(self._fixed)
        self.setAccessibleName("Pseudocode")

    def set_lines(self, lines: Sequence[str]) -> None:
        self.light(None)
        self.lines = lines
        self.updateGeometry()
        self.update()

    def light(self, line: int | None) -> None:
        if line == self.lit:
            return
        self.lit = line
        self.setAccessibleDescription("" if line is None else self.lines[line])
        self.update()

    def lines_in_view(self) -> range:
        """All of them; or where there is too little room, those round the lit one."""
        count = min(len(self.lines), max(1, (self.height() - PADDING) // self._pitch()))
        first = max(0, min((self.lit or 0) - count // 2, len(self.lines) - count))
        return range(first, first + count)

    def minimumSizeHint(self) -> QSize:
        return QSize(self.sizeHint().width(), self.height_of(min(len(self.lines), LEAST_LINES)))

    def sizeHint(self) -> QSize:
        width = QFontMetrics(self._fixed).horizontalAdvance("0" * WIDEST)  # fair if it is not fixed
        return QSize(width + 2 * PADDING, self.height_of(len(self.lines)))

    def height_of(self, lines: int) -> int:
        return lines * self._pitch() + 2 * PADDING

    def changeEvent(self, event: QEvent) -> None:
        super().changeEvent(event)
        if event.type() == QEvent.Type.FontChange:
            # Only the size is taken from a new font: the letters keep their fixed width.
            self._fixed.setPixelSize(QFontInfo(self.font()).pixelSize())
            self.updateGeometry()

    def paintEvent(self, event: QPaintEvent) -> None:
        palette = self.palette()
        with QPainter(self) as painter:
            painter.setFont(self._fixed)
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
        return QFontMetrics(self._fixed).lineSpacing() + 2

"""Says what the canvas's colours mean."""

from collections.abc import Sequence

from PySide6.QtCore import QEvent, QPoint, QRect, QRectF, QSize, Qt
from PySide6.QtGui import QColor, QLinearGradient, QPainter, QPaintEvent, QPen, QResizeEvent
from PySide6.QtWidgets import QWidget

from mazeapp.drawing.layers import LegendEntry
from mazeapp.drawing.markers import set_text_size
from mazeapp.drawing.theme import Theme
from mazeapp.widgets.appearance import current_theme

SWATCH, GAP, BETWEEN = 0.8, 0.3, 0.75  # as shares of a line's height
UNLIMITED = 2**24 - 1


class Legend(QWidget):
    """Its keys run on into as many lines as they need."""

    def __init__(self, entries: Sequence[LegendEntry] = ()) -> None:
        super().__init__()
        self._upright = False
        self.set_entries(entries)

    def set_entries(self, entries: Sequence[LegendEntry]) -> None:
        self.entries = entries
        self.setAccessibleName(f"Colours: {', '.join(entry.text for entry in entries)}")
        self._fit()

    def set_upright(self, upright: bool) -> None:
        """One key to a line, for standing beside something."""
        self._upright = upright
        self.setMinimumSize(0, 0)
        self.setMaximumSize(UNLIMITED, UNLIMITED)
        self._fit()

    def changeEvent(self, event: QEvent) -> None:
        if event.type() == QEvent.Type.FontChange:
            self._fit()

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._fit()

    def paintEvent(self, event: QPaintEvent) -> None:
        theme, line = current_theme(), self.fontMetrics().height()
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            for entry, box in zip(self.entries, self.boxes(), strict=True):
                swatch = QRectF(box.left() + 1, 0, SWATCH * line, SWATCH * line)
                swatch.moveTop(box.top() + (box.height() - swatch.height()) / 2)
                _paint_swatch(painter, swatch, entry, theme)
                painter.setPen(self.palette().placeholderText().color())
                words = box.adjusted(round((SWATCH + GAP) * line), 0, 0, 0)
                painter.drawText(words, Qt.AlignmentFlag.AlignVCenter, entry.text)

    def boxes(self) -> list[QRect]:
        """Where each key goes."""
        metrics, boxes, corner = self.fontMetrics(), [], QPoint()
        line = metrics.height()
        for entry in self.entries:
            width = round((SWATCH + GAP) * line) + metrics.horizontalAdvance(entry.text) + 1
            if corner.x() and (self._upright or corner.x() + width > self.width()):
                corner = QPoint(0, corner.y() + line)
            boxes.append(QRect(corner, QSize(width, line)))
            corner += QPoint(width + round(BETWEEN * line), 0)
        return boxes

    def _fit(self) -> None:
        boxes = self.boxes()
        if self._upright:
            self.setFixedWidth(max((box.width() for box in boxes), default=0))
        else:
            self.setFixedHeight((boxes[-1].top() if boxes else 0) + self.fontMetrics().height() + 2)
        self.update()


def _paint_swatch(painter: QPainter, box: QRectF, entry: LegendEntry, theme: Theme) -> None:
    colour, second = (
        QColor(getattr(theme, f)) for f in (entry.colour, entry.second or entry.colour)
    )
    fill = QLinearGradient(box.topLeft(), box.topRight())
    fill.setStops([(0.2, colour), (0.8, second)])
    painter.setPen(QPen(colour, box.width() / 6) if entry.ring else QPen(QColor(theme.edge), 1))
    painter.setBrush(
        Qt.BrushStyle.NoBrush if entry.ring else QColor(theme.floor) if entry.sign else fill
    )
    painter.drawRoundedRect(box, 2, 2)
    if entry.sign:
        painter.save()
        painter.setPen(colour)
        set_text_size(painter, box.height() * 0.8, bold=True)
        flags = Qt.AlignmentFlag.AlignCenter.value | Qt.TextFlag.TextDontClip.value
        painter.drawText(box, flags, entry.sign)
        painter.restore()

"""Paints a line that says what a slide's colours and signs mean."""

from collections.abc import Sequence

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPainterStateGuard, QPen

from mazeapp.drawing.layers import LegendEntry
from mazeapp.drawing.theme import Theme
from mazeapp.exports.painting.lettering import CENTRE, faint_ink_of, text_width, write

TEXT, SWATCH, SPACE, GAP = 15, 14, 6, 18


def paint_legend(
    painter: QPainter, line: QRectF, entries: Sequence[LegendEntry], theme: Theme
) -> None:
    widths = [
        SWATCH * (1 + bool(entry.second)) + SPACE + text_width(entry.text, TEXT)
        for entry in entries
    ]
    zoom = min(1, line.width() / max(1, sum(widths) + GAP * len(entries)))
    with QPainterStateGuard(painter):
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.translate(line.left(), line.center().y())
        painter.scale(zoom, zoom)
        for entry, width in zip(entries, widths, strict=True):
            swatch = QRectF(0, -SWATCH / 2, SWATCH, SWATCH)
            for field in filter(None, (entry.colour, entry.second)):
                _paint_swatch(painter, swatch, entry, getattr(theme, field))
                swatch.translate(SWATCH, 0)
            words = QRectF(swatch.left() + SPACE, 0, width, 0)
            write(painter, words, entry.text, TEXT, faint_ink_of(theme))
            painter.translate(width + GAP, 0)


def _paint_swatch(painter: QPainter, box: QRectF, entry: LegendEntry, colour: str) -> None:
    if entry.sign:
        write(painter, box, entry.sign, TEXT, colour, CENTRE, bold=True)
        return
    painter.setPen(QPen(QColor(colour), 2) if entry.ring else Qt.PenStyle.NoPen)
    painter.setBrush(Qt.BrushStyle.NoBrush if entry.ring else QColor(colour))
    painter.drawRoundedRect(box, 3, 3)

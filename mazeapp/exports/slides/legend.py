"""Paints a line that says what a slide's colours and signs mean."""

from collections.abc import Sequence

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPen

from mazeapp.drawing.layers import Key
from mazeapp.drawing.theme import Theme
from mazeapp.exports.painting.lettering import CENTRE, faint_ink_of, text_width, write
from mazeapp.exports.painting.scene import state_kept

TEXT, SWATCH, SPACE, GAP = 15, 14, 6, 18


def paint_legend(painter: QPainter, line: QRectF, keys: Sequence[Key], theme: Theme) -> None:
    widths = [SWATCH * (1 + bool(key.second)) + SPACE + text_width(key.text, TEXT) for key in keys]
    zoom = min(1, line.width() / max(1, sum(widths) + GAP * len(keys)))
    with state_kept(painter):
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.translate(line.left(), line.center().y())
        painter.scale(zoom, zoom)
        for key, width in zip(keys, widths, strict=True):
            swatch = QRectF(0, -SWATCH / 2, SWATCH, SWATCH)
            for field in filter(None, (key.colour, key.second)):
                _paint_swatch(painter, swatch, key, getattr(theme, field))
                swatch.translate(SWATCH, 0)
            words = QRectF(swatch.left() + SPACE, 0, width, 0)
            write(painter, words, key.text, TEXT, faint_ink_of(theme))
            painter.translate(width + GAP, 0)


def _paint_swatch(painter: QPainter, box: QRectF, key: Key, colour: str) -> None:
    if key.sign:
        write(painter, box, key.sign, TEXT, colour, CENTRE, bold=True)
        return
    painter.setPen(QPen(QColor(colour), 2) if key.ring else Qt.PenStyle.NoPen)
    painter.setBrush(Qt.BrushStyle.NoBrush if key.ring else QColor(colour))
    painter.drawRoundedRect(box, 3, 3)

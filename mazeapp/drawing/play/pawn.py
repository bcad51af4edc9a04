"""The player, and the signs that show the way."""

import math
from collections.abc import Sequence

from PySide6.QtCore import QLineF, QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPen, QPolygonF

from mazeapp.drawing.markers import set_text_size

GOLD, INK = "#ffc933", "#3b2a00"


def paint_pawn(
    painter: QPainter, centre: QPointF, radius: float, gaze: QPointF, cheering: bool
) -> None:
    """A face. `gaze` is where it looks, and at most 1 long."""
    painter.save()
    painter.setRenderHint(QPainter.RenderHint.Antialiasing)
    painter.translate(centre)
    painter.scale(radius, radius)
    pen = QPen(QColor(INK), 0.11, c=Qt.PenCapStyle.RoundCap, j=Qt.PenJoinStyle.RoundJoin)
    painter.setPen(pen)
    painter.setBrush(QColor(GOLD))
    painter.drawEllipse(QPointF(), 1, 1)
    painter.translate(gaze * 0.17)
    painter.setBrush(QColor(INK))
    for across in -0.32, 0.32:
        painter.drawEllipse(QPointF(across, -0.22), 0.07, 0.13)
    if cheering:
        painter.drawChord(QRectF(-0.45, -0.25, 0.9, 0.85), 180 * 16, 180 * 16)
    else:
        painter.drawArc(QRectF(-0.45, -0.3, 0.9, 0.8), 205 * 16, 130 * 16)
    painter.restore()


def paint_hint(painter: QPainter, centres: Sequence[QPointF], radius: float) -> None:
    """Crumbs, which shrink with distance to show which way they lead."""
    painter.setRenderHint(QPainter.RenderHint.Antialiasing)
    painter.setPen(QPen(QColor(INK), max(1, radius * 0.06)))
    painter.setBrush(QColor(GOLD))
    for index, centre in enumerate(centres):
        size = radius * (0.5 - 0.25 * index / len(centres))
        painter.drawEllipse(centre, size, size)


def paint_key_cap(painter: QPainter, centre: QPointF, size: float, text: str, hinted: bool) -> None:
    """A key of the keyboard, on the cell that it leads to."""
    box = QRectF(0, 0, size, size)
    box.moveCenter(centre)
    painter.setRenderHint(QPainter.RenderHint.Antialiasing)
    painter.setPen(QPen(QColor(INK), 1))
    painter.setBrush(QColor(GOLD if hinted else "#ffffff"))
    painter.drawRoundedRect(box, size / 4, size / 4)
    set_text_size(painter, size * 0.75, bold=True)
    painter.drawText(box, Qt.AlignmentFlag.AlignCenter, text)


def paint_pointer(painter: QPainter, towards: QLineF, radius: float, colour: str) -> None:
    """A tip on the marker at the line's start, turned to its end."""
    angle = math.atan2(towards.dy(), towards.dx())
    corners = [
        towards.p1() + QPointF(math.cos(angle + turn), math.sin(angle + turn)) * radius * length
        for turn, length in ((-0.7, 1), (0, 1.9), (0.7, 1))
    ]
    painter.setRenderHint(QPainter.RenderHint.Antialiasing)
    painter.setPen(Qt.PenStyle.NoPen)
    painter.setBrush(QColor(colour))
    painter.drawPolygon(QPolygonF(corners))

"""A door is a bar across its passage. A locked one has its key's badge, and a secret one an S."""

from typing import NamedTuple

from PySide6.QtCore import QLineF, QPointF, QRectF
from PySide6.QtGui import QColor, QPainter

from mazeapp.drawing.signs.keys import Badge, badge_colour, paint_badge
from mazeapp.drawing.signs.pens import INK, PAPER, letter_shapes, pen, placed
from mazeapp.drawing.theme import Theme

# As shares of a cell.
THICKNESS, JAMB, LOCK, SECRET_LETTER = 0.32, 0.1, 0.6, 0.52
DASH = 0.15


class DoorSign(NamedTuple):
    ends: tuple[float, float, float, float]  # x and y of each, from the centre of the cell
    badge: Badge | None
    secret: bool


def paint_door(painter: QPainter, door: DoorSign, theme: Theme) -> None:
    line = QLineF(*door.ends)
    half = line.length() / 2
    size = min(1, line.length())  # a narrow cell has a smaller door
    painter.save()
    painter.translate(line.center())
    painter.rotate(-line.angle())
    if door.secret:
        _paint_broken_wall(painter, half, size)
    else:
        _paint_leaf(painter, half, size, badge_colour(door.badge, theme) if door.badge else PAPER)
    painter.restore()
    if door.badge:
        with placed(painter, line.center(), LOCK * size):
            paint_badge(painter, door.badge, theme)
    if door.secret:
        aside = QPointF(0.3, -0.28) * size if door.badge else QPointF()
        with placed(painter, line.center() + aside, size * (0.6 if door.badge else 1)):
            paint_secret_letter(painter)


def paint_secret_letter(painter: QPainter) -> None:
    letter = letter_shapes("S", SECRET_LETTER)
    painter.strokePath(letter, pen(PAPER, 0.12))
    painter.fillPath(letter, QColor(INK))


def _paint_leaf(painter: QPainter, half: float, size: float, colour: str) -> None:
    painter.fillRect(QRectF(-half, -0.06 * size, 2 * half, 0.12 * size), QColor(INK))
    painter.setPen(pen(INK, 0.07 * size))
    painter.setBrush(QColor(colour))
    reach, thickness = half - JAMB * size, THICKNESS * size
    painter.drawRect(QRectF(-reach, -thickness / 2, 2 * reach, thickness))


def _paint_broken_wall(painter: QPainter, half: float, size: float) -> None:
    painter.fillRect(QRectF(-half, -0.11 * size, 2 * half, 0.22 * size), QColor(PAPER))
    dashes = round(half / (DASH * size)) + 1
    length = 2 * half / (1.5 * dashes - 0.5)
    for dash in range(dashes):
        box = QRectF(1.5 * dash * length - half, -0.07 * size, length, 0.14 * size)
        painter.fillRect(box, QColor(INK))

"""A note is its number in a ring, as a room's is on a printed map."""

from PySide6.QtGui import QPainter

from mazeapp.drawing.signs.pens import INK, PAPER, circle, paint_shape, pen, text_width, write

TALLEST, WIDEST = 0.5, 0.82  # of the number


def paint_note(painter: QPainter, number: int) -> None:
    paint_shape(painter, circle(0.5), PAPER, pen(INK, 0.05))
    write(painter, str(number), min(TALLEST, WIDEST / text_width(str(number), 1)))

"""The markers of the start and the goals, and the ring that calls a cell out."""

from typing import Literal

import numpy as np
from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPen

from mazeapp.drawing.surfaces import path_along
from mazeapp.drawing.theme import Theme
from mazeapp.drawing.view import View
from mazeapp.engine.grids.grid import Grid
from mazeapp.engine.model.landmarks import Position

LEAST_SIZE = 13  # in the painter's units
DIGIT, BOLD_DIGIT = 0.64, 0.7  # their widths at most, as shares of the text's size


def link_label(index: int) -> str:
    return str(index + 1)


def paint_marker(
    painter: QPainter,
    width: float,
    centre: QPointF,
    shape: Literal["disc", "square"],
    letter: str,
    colour: str,
    theme: Theme,
) -> None:
    radius = width / 2
    box = QRectF(centre - QPointF(radius, radius), centre + QPointF(radius, radius))
    painter.setRenderHint(QPainter.RenderHint.Antialiasing)
    painter.setPen(QPen(QColor(theme.floor), max(1, radius * 0.12)))
    painter.setBrush(QColor(colour))
    if shape == "disc":
        painter.drawEllipse(box)
    else:
        painter.drawRoundedRect(box, radius * 0.35, radius * 0.35)
    painter.setPen(QColor(theme.on_marker))
    set_text_size(painter, radius * 1.3, bold=True)
    painter.drawText(
        box.adjusted(-radius, -radius, radius, radius), Qt.AlignmentFlag.AlignCenter, letter
    )


def paint_ring(
    painter: QPainter, view: View, grid: Grid, cell: Position, colour: str, wide: bool = False
) -> None:
    """A `wide` one lies on the cell's edge, clear of what is written in it."""
    width = max(2, max(LEAST_SIZE, view.scale) * (0.1 if wide else 0.13))
    size = max(LEAST_SIZE, view.scale) + wide * width
    painter.setRenderHint(QPainter.RenderHint.Antialiasing)
    painter.setPen(QPen(QColor(colour), width, j=Qt.PenJoinStyle.RoundJoin))
    painter.setBrush(Qt.BrushStyle.NoBrush)
    if grid.squares:
        box = QRectF(0, 0, size - width, size - width)
        box.moveCenter(view.centre(grid, cell.row, cell.col))
        painter.drawRoundedRect(box, size * 0.16, size * 0.16)
    else:
        centre = np.array(grid.centre(cell.row, cell.col))
        sides = grid.polygons(cell.row, cell.col).sides()
        ends = centre + (sides.ends - centre) * (size - width) / view.scale
        painter.drawPath(path_along(view, sides._replace(ends=ends)))


def set_text_size(painter: QPainter, pixels: float, bold: bool) -> None:
    font = painter.font()
    font.setPixelSize(max(1, round(pixels)))
    font.setBold(bold)
    painter.setFont(font)

"""The start, the goals, the links and the replay's ring. They stay legible however far out."""

from collections import defaultdict
from typing import Literal

import numpy as np
from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPen, QPolygonF

from mazeapp.drawing.layers import Picture
from mazeapp.drawing.theme import Theme
from mazeapp.drawing.view import View
from mazeapp.engine.arrays.area import Area
from mazeapp.engine.grids.grid import Grid
from mazeapp.engine.model.landmarks import Position

LEAST_SIZE = 13  # in the painter's units
DIGIT, BOLD_DIGIT = 0.64, 0.7  # their widths at most, as shares of the text's size
# As shares of a cell: where a marker goes to make way for text, and its width there.
SQUARES_CORNER, OTHERS_CORNER, IN_CORNER = QPointF(-0.33, 0.33), QPointF(0, 0.42), 0.32
MOST_DRAWN = 400  # a frame; more than that would only cover each other

# Stairs are diamonds. A pit points down where one falls, and is hollow where one lands.
Badge = Literal["disc", "square", "diamond", "pit", "landing"]
OUTLINES: dict[Badge, tuple[tuple[float, float], ...]] = {
    "diamond": ((0, -1.2), (1.2, 0), (0, 1.2), (-1.2, 0)),
    "pit": ((-1, -0.95), (1, -0.95), (1, 0.3), (0, 1.2), (-1, 0.3)),
    "landing": ((-1, -0.95), (1, -0.95), (1, 0.3), (0, 1.2), (-1, 0.3)),
}


def link_label(index: int) -> str:
    return str(index + 1)


def paint_landmarks(
    painter: QPainter,
    view: View,
    picture: Picture,
    theme: Theme,
    most: int | None = MOST_DRAWN,
    cornered: bool = False,
) -> None:
    """`cornered` leaves the middle of each cell to its name or its number."""
    dungeon, grid = picture.dungeon, picture.grid
    shown = view.cells(grid, margin=1 + int(LEAST_SIZE / view.scale))

    def is_shown(cell: Position) -> bool:
        return cell.level == picture.level and shown.holds(cell.row, cell.col)

    def place(cell: Position) -> tuple[float, QPointF]:
        """The marker's width and its centre."""
        centre, labels = view.centre(grid, cell.row, cell.col), picture.labels
        one = Area(cell.row, cell.col, 1, 1)
        if cornered and (picture.graph or (labels and len(labels.read(cell.level, one)))):
            corner = SQUARES_CORNER if grid.squares else OTHERS_CORNER
            return max(LEAST_SIZE, view.scale * IN_CORNER), centre + corner * view.scale
        return max(LEAST_SIZE, view.scale * (0.8 if grid.squares else 0.66)), centre

    link_ends: dict[Position, list[tuple[int, Badge]]] = defaultdict(list)
    for index, link in enumerate(dungeon.links):
        link_ends[link.source].append((index, "pit" if link.one_way else "diamond"))
        link_ends[link.target].append((index, "landing" if link.one_way else "diamond"))
    start_letter, goal_letter = dungeon.markers[0], dungeon.markers[1]
    for goal in [goal for goal in dungeon.goals if is_shown(goal)][:most]:
        paint_marker(painter, *place(goal), "square", goal_letter, theme.goal, theme)
    if dungeon.start and is_shown(dungeon.start):
        paint_marker(painter, *place(dungeon.start), "disc", start_letter, theme.start, theme)
    ends = set(dungeon.ends)
    for cell in [cell for cell in link_ends if is_shown(cell)][:most]:
        label = ",".join(link_label(index) for index, _ in link_ends[cell][:2])
        label += "…" * (len(link_ends[cell]) > 2)
        shape = link_ends[cell][0][1]
        paint_marker(painter, *place(cell), shape, label, theme.link, theme, aside=cell in ends)


def paint_marker(
    painter: QPainter,
    width: float,
    centre: QPointF,
    shape: Badge,
    label: str,
    colour: str,
    theme: Theme,
    aside: bool = False,
) -> None:
    """`aside` tucks it into a corner of a cell that has another marker."""
    radius = width / 2
    if aside:
        centre, radius = centre + QPointF(radius, -radius) * 0.8, max(LEAST_SIZE / 2, radius * 0.6)
    box = QRectF(centre - QPointF(radius, radius), centre + QPointF(radius, radius))
    hollow = shape == "landing"
    painter.setRenderHint(QPainter.RenderHint.Antialiasing)
    painter.setPen(QPen(QColor(colour if hollow else theme.floor), max(1, radius * 0.12)))
    painter.setBrush(QColor(theme.floor if hollow else colour))
    if shape == "disc":
        painter.drawEllipse(box)
    elif shape == "square":
        painter.drawRoundedRect(box, radius * 0.35, radius * 0.35)
    else:
        painter.drawPolygon(QPolygonF([centre + QPointF(*at) * radius for at in OUTLINES[shape]]))
    painter.setPen(QColor(colour if hollow else theme.on_marker))
    set_text_size(painter, radius * min(1.3, 2.3 / len(label)), bold=True)
    painter.drawText(
        box.adjusted(-radius, -radius, radius, radius), Qt.AlignmentFlag.AlignCenter, label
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
        outwards = grid.corners(cell.row, cell.col) - centre
        painter.drawPolygon(view.polygon(centre + outwards * (size - width) / view.scale))


def set_text_size(painter: QPainter, pixels: float, bold: bool) -> None:
    font = painter.font()
    font.setPixelSize(max(1, round(pixels)))
    font.setBold(bold)
    painter.setFont(font)

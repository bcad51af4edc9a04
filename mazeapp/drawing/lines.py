"""The lines over a level: between its cells, along the route, and of its graph."""

import numpy as np
from PySide6.QtCore import QLineF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPen

from mazeapp.drawing.layers import JOINS_DOWN, JOINS_RIGHT, Picture
from mazeapp.drawing.markers import set_text_size
from mazeapp.drawing.theme import Theme
from mazeapp.drawing.view import View
from mazeapp.engine.arrays.area import Area
from mazeapp.engine.arrays.runs import stretches
from mazeapp.engine.graph.graph import Graph
from mazeapp.engine.grids.directions import DOWN, OPEN, RIGHT
from mazeapp.engine.model.dungeon import Dungeon, Level, Mask, Position
from mazeapp.engine.progress import Progress

# The least side of a cell, in the painter's units, at which each thing is drawn.
GRID_FROM = 9
SMOOTH_FROM = 16
GRAPH_FROM = 6
VERTICES_FROM = 16
NAMES_FROM = 52


def paint_grid(painter: QPainter, view: View, picture: Picture, theme: Theme) -> None:
    if view.scale < GRID_FROM or theme.grid is None:
        return
    cells = view.cells(picture.dungeon.shape(picture.level))
    box, hair = view.rect(cells), max(1, int(view.pixel_ratio)) / view.pixel_ratio
    colour = QColor(theme.grid)
    for row in range(cells.top + 1, cells.bottom):
        painter.fillRect(QRectF(box.left(), view.point(row, 0).y(), box.width(), hair), colour)
    for col in range(cells.left + 1, cells.right):
        painter.fillRect(QRectF(view.point(0, col).x(), box.top(), hair, box.height()), colour)


def paint_route(painter: QPainter, view: View, picture: Picture, theme: Theme) -> None:
    if picture.route is None:
        return
    cells = view.cells(picture.dungeon.shape(picture.level))
    marks = picture.route.levels[picture.level].window(1, cells)
    width = view.scale * (0.26 if picture.dungeon.thin else 0.34)
    _join_cells(
        painter, view, cells, marks & JOINS_RIGHT > 0, marks & JOINS_DOWN > 0, theme.route, width
    )


def paint_graph(painter: QPainter, view: View, picture: Picture, theme: Theme) -> None:
    dungeon = picture.dungeon
    cells = view.cells(dungeon.shape(picture.level))
    if not picture.graph or view.scale < GRAPH_FROM or cells.is_empty:
        return
    tiles = picture.walls.window(1, cells.tiles(dungeon.thin))
    shown = Graph(Dungeon((Level(tiles),), walls=dungeon.walls), Progress())
    exits = shown.exit_bytes().reshape(cells.rows, cells.cols)
    across, down = (exits & 1 << direction > 0 for direction in (RIGHT, DOWN))
    _join_cells(painter, view, cells, across, down, theme.graph, max(1, view.scale * 0.04))
    if view.scale < VERTICES_FROM:
        return
    painter.setRenderHint(QPainter.RenderHint.Antialiasing)
    painter.setBrush(QColor(theme.graph))
    painter.setPen(QColor(theme.graph))
    set_text_size(painter, min(14, view.scale * 0.17), bold=False)
    for row, col in (np.argwhere(exits & OPEN) + (cells.top, cells.left)).tolist():  # noqa: RUF005
        painter.drawEllipse(view.centre(row, col), view.scale * 0.1, view.scale * 0.1)
        if view.scale >= NAMES_FROM:
            label = QRectF(view.point(row + 0.08, col), view.point(row + 0.36, col + 1))
            name = Position(0, row, col).name()
            backing = painter.boundingRect(label, Qt.AlignmentFlag.AlignCenter, name)
            painter.fillRect(backing, QColor(theme.floor))
            painter.drawText(label, Qt.AlignmentFlag.AlignCenter, name)


def _join_cells(
    painter: QPainter, view: View, cells: Area, across: Mask, down: Mask, colour: str, width: float
) -> None:
    """Draw from each marked cell's centre to the next cell's, a straight run at a time."""
    rows, lefts, rights = stretches(across)
    cols, tops, bottoms = stretches(down.T)
    ends = np.concatenate(
        (np.column_stack((lefts, rows, rights, rows)), np.column_stack((cols, tops, cols, bottoms)))
    )
    corner = view.centre(cells.top, cells.left)
    ends = ends * view.scale + [corner.x(), corner.y()] * 2
    smooth = view.scale >= SMOOTH_FROM
    painter.setRenderHint(QPainter.RenderHint.Antialiasing, smooth)
    if smooth:
        painter.setPen(QPen(QColor(colour), width, c=Qt.PenCapStyle.RoundCap))
        painter.drawLines([QLineF(*line) for line in ends.tolist()])
    else:  # there may be thousands, and rectangles are far quicker than strokes
        width = round(width)
        boxes = np.column_stack((ends[:, :2] - width / 2, ends[:, 2:] - ends[:, :2] + width))
        painter.setPen(Qt.PenStyle.NoPen)
        painter.setBrush(QColor(colour))
        painter.drawRects([QRectF(*box) for box in boxes.tolist()])

"""The lines over a level of squares: between its cells, along the route, and of its graph."""

import numpy as np
from PySide6.QtCore import QLineF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPen

from mazeapp.drawing.layers import DOWN_LEFT, DOWN_RIGHT, Bytes, Picture
from mazeapp.drawing.signs.census import census_of
from mazeapp.drawing.theme import Theme
from mazeapp.drawing.view import View
from mazeapp.engine.arrays.area import Area
from mazeapp.engine.arrays.segments import segments
from mazeapp.engine.grids.directions import DOWN, LEFT, RIGHT, UP
from mazeapp.engine.grids.grid import Grid
from mazeapp.engine.grids.tiles import Mask

# The least side of a cell, in the painter's units, at which each thing is drawn.
CELL_LINES_FROM = 9
SMOOTH_FROM = 16

ROUTE_WIDTH, EDGE_WIDTH = 0.3, 0.04  # as shares of a cell


def paint_cell_lines(painter: QPainter, view: View, picture: Picture, theme: Theme) -> None:
    if view.scale < CELL_LINES_FROM or theme.cell_lines is None:
        return
    cells = view.cells(picture.grid)
    hair, colour = max(1, int(view.pixel_ratio)) / view.pixel_ratio, QColor(theme.cell_lines)
    x, y, size = view.origin.x(), view.origin.y(), view.scale
    across, down = _parting_lines(picture.grid, cells)
    for row, first, end in across:
        painter.fillRect(
            QRectF(x + first * size, y + row * size, (end - first) * size, hair), colour
        )
    for col, first, end in down:
        painter.fillRect(
            QRectF(x + col * size, y + first * size, hair, (end - first) * size), colour
        )


def _parting_lines(grid: Grid, cells: Area) -> tuple[list[list[int]], list[list[int]]]:
    """Those above rows and those left of columns: which it is, and where it begins and ends."""
    if grid.outside is None:
        across = [[row, cells.left, cells.right] for row in range(cells.top + 1, cells.bottom)]
        down = [[col, cells.top, cells.bottom] for col in range(cells.left + 1, cells.right)]
        return across, down
    within, (top, left) = grid.outside[cells.slices] == 0, cells[:2]
    rows = np.column_stack(segments(within[1:] & within[:-1]))
    cols = np.column_stack(segments(within.T[1:] & within.T[:-1]))
    return np.add(rows, (top + 1, left, left)).tolist(), np.add(cols, (left + 1, top, top)).tolist()


def paint_route(painter: QPainter, view: View, picture: Picture, theme: Theme) -> None:
    if picture.route is None or paint_lanes(painter, view, picture, theme):
        return
    cells = view.cells(picture.grid)
    marks = picture.route.levels[picture.level].window(1, cells)
    across, down = marks & 1 << RIGHT > 0, marks & 1 << DOWN > 0
    across[:, :-1] |= marks[:, 1:] & 1 << LEFT > 0
    down[:-1] |= marks[1:] & 1 << UP > 0
    width, square = view.scale * ROUTE_WIDTH, theme.line_ends == "square"
    _join_cells(painter, view, cells, across, down, theme.route, width, square)
    if not picture.grid.thin:
        _join_corners(painter, view, cells, marks, theme.route, width)


def paint_lanes(painter: QPainter, view: View, picture: Picture, theme: Theme) -> bool:
    """On any grid. Return whether the route has them."""
    if lanes := picture.route and picture.route.lanes_at(view.scale):
        lanes.paint(painter, view, picture.level, QColor(theme.route))
    return bool(lanes)


def paint_passages(painter: QPainter, view: View, picture: Picture, theme: Theme) -> None:
    """The edges of the graph."""
    cells = view.cells(picture.grid)
    across, down = (picture.grid.passable(picture.walls.base, cells, s) for s in (RIGHT, DOWN))
    width = max(1, view.scale * EDGE_WIDTH)
    _join_cells(painter, view, cells, across, down, theme.graph, width)
    if picture.diagonal:
        open_square, marks = across[:-1, :-1] & across[1:, :-1], np.zeros(across.shape, np.uint8)
        doors, doorless = census_of(picture.dungeon).doors, np.ones(across.shape, bool)
        shown = doors.within(picture.level, cells)
        doorless[doors.rows[shown] - cells.top, doors.cols[shown] - cells.left] = False
        # A diagonal move may not brush past a door.
        marks[:-1, :-1][open_square & doorless[:-1, 1:] & doorless[1:, :-1]] |= DOWN_RIGHT
        marks[:-1, 1:][open_square & doorless[:-1, :-1] & doorless[1:, 1:]] |= DOWN_LEFT
        _join_corners(painter, view, cells, marks, theme.graph, width)


def _join_corners(
    painter: QPainter, view: View, cells: Area, marks: Bytes, colour: str, width: float
) -> None:
    """Draw the diagonal moves that are marked."""
    lines = [
        QLineF(view.point(row, col), view.point(row + 1, col + across))
        for bit, across in ((DOWN_RIGHT, 1), (DOWN_LEFT, -1))
        for row, col in np.add(
            np.argwhere(marks & bit), (cells.top + 0.5, cells.left + 0.5)
        ).tolist()
    ]
    if lines:
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.setPen(QPen(QColor(colour), width, c=Qt.PenCapStyle.RoundCap))
        painter.drawLines(lines)


def _join_cells(
    painter: QPainter,
    view: View,
    cells: Area,
    across: Mask,
    down: Mask,
    colour: str,
    width: float,
    square: bool = False,
) -> None:
    """Draw from each marked cell's centre to the next cell's, a straight run at a time."""
    rows, lefts, rights = segments(across)
    cols, tops, bottoms = segments(down.T)
    ends = np.concatenate(
        (np.column_stack((lefts, rows, rights, rows)), np.column_stack((cols, tops, cols, bottoms)))
    )
    corner = view.point(cells.top + 0.5, cells.left + 0.5)
    ends = ends * view.scale + [corner.x(), corner.y()] * 2
    smooth = view.scale >= SMOOTH_FROM
    painter.setRenderHint(QPainter.RenderHint.Antialiasing, smooth)
    if smooth:
        cap = Qt.PenCapStyle.SquareCap if square else Qt.PenCapStyle.RoundCap
        painter.setPen(QPen(QColor(colour), width, c=cap))
        painter.drawLines([QLineF(*line) for line in ends.tolist()])
    else:  # there may be thousands, and rectangles are far quicker than strokes
        width = round(width)
        boxes = np.column_stack((ends[:, :2] - width / 2, ends[:, 2:] - ends[:, :2] + width))
        painter.setPen(Qt.PenStyle.NoPen)
        painter.setBrush(QColor(colour))
        painter.drawRects([QRectF(*box) for box in boxes.tolist()])

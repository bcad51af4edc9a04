"""An arrow from each cell of a search to its parent. Followed from the goal, they are the route."""

import numpy as np
from PySide6.QtCore import QLineF, QPointF, Qt
from PySide6.QtGui import QColor, QPainter, QPen, QPolygonF

from mazeapp.drawing.layers import Picture
from mazeapp.drawing.theme import Theme
from mazeapp.drawing.view import View
from mazeapp.engine.grids.directions import NONE

ARROWS_FROM = 24  # the width of a cell, in the painter's units
DIAGONAL_REACH = 1.5  # in cells, with a little to spare
# Points as (along, across) in cells, from midway between a cell and its parent.
HEAD = np.array([(0.085, 0), (-0.065, 0.1), (-0.065, -0.1)])  # alone, it fits between two numbers
WHOLE = np.array(
    [
        (0.1, 0),
        (-0.1, 0.12),
        (-0.1, 0.03),
        (-0.5, 0.03),
        (-0.5, -0.03),
        (-0.1, -0.03),
        (-0.1, -0.12),
    ]
)


def paint_arrows(painter: QPainter, view: View, picture: Picture, theme: Theme) -> None:
    """A parent on another level has none: the link's marker says where it is."""
    grid, replay = picture.grid, picture.arrows
    if replay is None or view.scale < ARROWS_FROM or (area := view.cells(grid)).is_empty:
        return
    cells = replay.reached(picture.level, area)
    has_parent = cells.parents != NONE
    if picture.route:  # its line says the same
        has_parent &= picture.route.levels[picture.level].base[cells.rows, cells.cols] == 0
    levels, *parents = replay.trace.layout.positions(cells.parents[has_parent]).T
    here, corner = levels == picture.level, (view.origin.x(), view.origin.y())
    tails, tips = (
        np.column_stack(grid.centre(rows[here], cols[here])[::-1]) * view.scale + corner
        for rows, cols in ((cells.rows[has_parent], cells.cols[has_parent]), parents)
    )
    lengths = np.hypot(*(tips - tails).T)[:, None]
    along = (tips - tails) / lengths * view.scale
    # A parent further off than a move can go was left by a link.
    farthest = max(DIAGONAL_REACH, np.hypot(*grid.longest_moves()).max() + 0.01)
    linked = lengths > farthest * view.scale
    middles = np.where(lengths > DIAGONAL_REACH * view.scale, tails + along / 2, (tails + tips) / 2)

    painter.setRenderHint(QPainter.RenderHint.Antialiasing)
    painter.setPen(QPen(QColor(theme.link), view.scale * 0.04, Qt.PenStyle.DashLine))
    for line in np.hstack((middles, tips - along / 2))[linked[:, 0]].tolist():
        painter.drawLine(QLineF(*line))
    painter.setPen(Qt.PenStyle.NoPen)
    painter.setBrush(QColor(theme.arrow))
    shape = HEAD if picture.labels or picture.graph else WHOLE
    # There are only a few directions, so each has one polygon, which the painter is moved to.
    directions, which = np.unique(along.round(1), axis=0, return_inverse=True)
    polygons = [
        QPolygonF([QPointF(*point) for point in (shape @ [(x, y), (-y, x)]).tolist()])
        for x, y in directions.tolist()
    ]
    for (x, y), direction in zip(middles.tolist(), which.ravel().tolist(), strict=True):
        painter.drawPolygon(polygons[direction].translated(x, y))

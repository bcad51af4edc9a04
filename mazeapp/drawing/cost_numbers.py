"""Writes each cell's cost in it, where there is room."""

import numpy as np
from PySide6.QtCore import QPointF, Qt
from PySide6.QtGui import QColor, QFontMetricsF, QPainter

from mazeapp.drawing.labels import LEAST_TEXT, label_size
from mazeapp.drawing.layers import Picture
from mazeapp.drawing.markers import set_text_size
from mazeapp.drawing.theme import Theme
from mazeapp.drawing.view import View
from mazeapp.engine.model.costs import PLAIN, shown_costs
from mazeapp.engine.progress import Progress

NUMBERS_FROM = 15  # the width of a cell, in the painter's units
# As shares of a cell.
TEXT, BEAD = 0.52, 0.33
SMALL_TEXT, ASIDE = 0.3, 0.25  # in the graph view, whose vertices have the middle
TINY_TEXT, FAR_ASIDE, BELOW = 0.22, 0.36, 0.4  # and beside a replay's numbers


def paint_cost_numbers(
    painter: QPainter, view: View, picture: Picture, theme: Theme, progress: Progress | None = None
) -> None:
    """The route would run through a number, so there it stands on a bead of the route's colour."""
    layer, grid = picture.dungeon.levels[picture.level].costs, picture.grid
    cells = view.cells(grid)
    if layer is None or view.scale < NUMBERS_FROM or cells.is_empty:
        return
    size, aside = (SMALL_TEXT, (ASIDE, ASIDE)) if picture.graph else (TEXT, (0, 0))
    costs = shown_costs(layer[cells.slices], grid.cells_of(picture.walls.base)[cells.slices])
    if picture.labels and label_size(picture, view.scale):
        if TINY_TEXT * view.scale >= LEAST_TEXT:
            far = FAR_ASIDE - grid.overhang(view.thickness) / 3
            size, aside = TINY_TEXT, (far, far) if grid.squares else (BELOW, 0)
        else:  # there is no room for two numbers
            taken = picture.labels.read(picture.level, cells)[:, :2].astype(int) - cells[:2]
            costs[tuple(taken.T)] = PLAIN
    rows, cols = np.nonzero(costs > PLAIN)
    on_route = np.zeros(len(rows), bool)
    if picture.route and size == TEXT:
        on_route = picture.route.levels[picture.level].window(1, cells)[rows, cols] != 0
    centres = np.column_stack(grid.centre(rows + cells.top, cols + cells.left))
    centres = (centres + aside) * view.scale + (view.origin.y(), view.origin.x())

    painter.setRenderHint(QPainter.RenderHint.Antialiasing)
    painter.setPen(Qt.PenStyle.NoPen)
    painter.setBrush(QColor(theme.route))
    for y, x in centres[on_route].tolist():
        painter.drawEllipse(QPointF(x, y), BEAD * view.scale, BEAD * view.scale)
    set_text_size(painter, view.scale * size, bold=False)
    metrics = QFontMetricsF(painter.font(), painter.device())
    baselines = centres + np.array((metrics.capHeight(), -metrics.horizontalAdvance("0"))) / 2
    digits = costs[rows, cols]
    for chosen, colour in (~on_route, theme.on_terrain), (on_route, theme.floor):
        painter.setPen(QColor(colour))
        for (y, x), cost in zip(baselines[chosen].tolist(), digits[chosen].tolist(), strict=True):
            painter.drawText(QPointF(x, y), str(cost))
            if progress:
                progress.advance(0)

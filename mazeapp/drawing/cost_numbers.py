"""Writes each cell's cost in it, where there is room."""

from functools import partial

import numpy as np
from numpy.typing import NDArray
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
TEXT, BEAD, MIDDLE = 0.52, 0.33, (0, 0)
SMALL_TEXT, ASIDE = 0.3, 0.25  # in the graph view, whose vertices have the middle
AMONG_LABELS = 0.36  # where other cells have a replay's numbers, which matter more
TINY_TEXT, FAR_ASIDE = 0.21, 0.36  # beside such a number


def paint_cost_numbers(
    painter: QPainter, view: View, picture: Picture, theme: Theme, progress: Progress | None = None
) -> None:
    layer, grid = picture.dungeon.levels[picture.level].costs, picture.grid
    if layer is None or view.scale < NUMBERS_FROM or (cells := view.cells(grid)).is_empty:
        return
    costs = shown_costs(layer[cells.slices], grid.cells_of(picture.walls.base)[cells.slices])
    size, aside = (SMALL_TEXT, (ASIDE, ASIDE)) if picture.graph else (TEXT, MIDDLE)
    write = partial(_write_costs, painter, view, picture, theme, progress)
    if picture.labels and label_size(picture, view.scale):
        taken = np.zeros(costs.shape, bool)
        places = picture.labels.read(picture.level, cells)[:, :2].astype(int) - cells[:2]
        taken[tuple(places.T)] = True
        if TINY_TEXT * view.scale >= LEAST_TEXT:
            far = FAR_ASIDE - grid.overhang(view.thickness) / 3
            write(costs * taken, TINY_TEXT, (far, far) if grid.squares else (FAR_ASIDE, 0))
        costs, size = costs * ~taken, min(size, max(AMONG_LABELS, LEAST_TEXT / view.scale))
    write(costs, size, aside)


def _write_costs(
    painter: QPainter,
    view: View,
    picture: Picture,
    theme: Theme,
    progress: Progress | None,
    costs: NDArray[np.integer],
    size: float,
    aside: tuple[float, float],
) -> None:
    """The route would run through a number, so there it stands on a bead of the route's colour."""
    grid, cells = picture.grid, view.cells(picture.grid)
    rows, cols = np.nonzero(costs > PLAIN)
    on_route = np.zeros(len(rows), bool)
    if picture.route and aside == MIDDLE:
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

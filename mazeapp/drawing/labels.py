"""Writes a number in each cell that has one, as large as fits, with `g+h` above it if that does."""

from collections.abc import Sequence
from typing import Any

import numpy as np
from numpy.typing import NDArray
from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QFontMetricsF, QPainter, QPen

from mazeapp.drawing.layers import Labels, Picture
from mazeapp.drawing.markers import BOLD_DIGIT, DIGIT, set_text_size
from mazeapp.drawing.theme import Theme
from mazeapp.drawing.view import View
from mazeapp.engine.arrays.area import Area

LABELS_FROM = 14  # the width of a cell, in the painter's units
LEAST_TEXT = 8
ROOM, ROOM_IN_GRAPH, UNDER_NAME = 0.88, 0.56, 0.07  # as shares of a cell
# As shares of that room.
ALONE, TOTAL, TERMS = 0.6, 0.46, 0.32  # the greatest size of each kind of text
TOTAL_DOWN, TERMS_UP = 0.17, 0.25


def label_size(picture: Picture, scale: float) -> int:
    """Of a number alone in a cell `scale` wide; 0 if there are none, or they could not be read."""
    if picture.labels is None or scale < LABELS_FROM:
        return 0
    return _fitting(_room(picture, scale), picture.labels.longest(), ALONE)


def paint_labels(painter: QPainter, view: View, picture: Picture, theme: Theme) -> None:
    """Where a line would run through a number, it stands on a plate."""
    grid, size = picture.grid, label_size(picture, view.scale)
    if picture.labels is None or not size or (cells := view.cells(grid)).is_empty:
        return
    table, room = picture.labels.read(picture.level, cells), _room(picture, view.scale)
    totals = [_short(value) for value in table[:, 2].tolist()]
    rows, cols = table[:, :2].T.astype(np.int32)
    centres = np.column_stack(grid.centre(rows, cols)) * view.scale
    centres += view.origin.y() + picture.graph * UNDER_NAME * view.scale, view.origin.x()
    on_route = np.zeros(len(rows), bool)
    if picture.route:
        on_route = picture.route.levels[picture.level].base[rows, cols] != 0

    lines = [(totals, size, 0.0, True)]
    longest = picture.labels.longest()
    if table.shape[1] > 3 and (small := _fitting(room, f"{longest}+{longest}", TERMS, DIGIT)):
        sums = [f"{_short(spent)}+{_short(rest)}" for spent, rest in table[:, 3:].tolist()]
        size = min(size, int(room * TOTAL))
        lines = [(totals, size, room * TOTAL_DOWN, True), (sums, small, -room * TERMS_UP, False)]
    plate = QRectF(0, 0, room, room if lines[1:] else min(room, 1.35 * size))
    painter.setRenderHint(QPainter.RenderHint.Antialiasing)
    painter.setPen(QPen(QColor(theme.graph), 1) if picture.graph else Qt.PenStyle.NoPen)
    _paint_plates(painter, centres[on_route], plate, theme.route)
    if picture.graph:
        _paint_plates(painter, centres[~on_route], plate, theme.floor)
    inks = np.where(on_route, theme.on_marker, theme.label)
    for texts, text_size, down, bold in lines:
        set_text_size(painter, text_size, bold)
        _write(painter, texts, centres + np.array((down, 0)), inks)


def distance_labels(levels: Sequence[NDArray[Any]], meaning: str, fractions: bool) -> Labels:
    """A cell with a negative distance cannot be reached."""
    longest = longest_number(max(float(values.max()) for values in levels), fractions)

    def read(level: int, area: Area) -> NDArray[np.float64]:
        values = levels[level][area.slices]
        cells = np.argwhere(values >= 0) + area[:2]
        return np.column_stack((cells, values[values >= 0])).astype(np.float64)

    return Labels(read, lambda: longest, meaning)


def longest_number(most: float, fractions: bool) -> str:
    return f"{most:.1f}" if fractions else f"{most:.0f}"


def _short(value: float) -> str:
    """Shorter than `amount`, to fit a cell: `31`, `1024.5`."""
    return f"{value:.1f}".removesuffix(".0")


def _room(picture: Picture, scale: float) -> float:
    walled = ROOM - picture.grid.overhang(View.thickness) * 0.8
    return scale * (ROOM_IN_GRAPH if picture.graph else walled)


def _fitting(room: float, text: str, share: float, digit: float = BOLD_DIGIT) -> int:
    """The size at which the text fits, or 0 if that is too small to read."""
    digits = len(text) - text.count(".") / 2
    size = int(room * min(share, 1 / (digit * digits)))
    return size if size >= LEAST_TEXT else 0


def _paint_plates(
    painter: QPainter, centres: NDArray[np.float64], plate: QRectF, colour: str
) -> None:
    painter.setBrush(QColor(colour))
    radius = plate.width() / 4
    for y, x in centres.tolist():
        plate.moveCenter(QPointF(x, y))
        painter.drawRoundedRect(plate, radius, radius)


def _write(
    painter: QPainter, texts: Sequence[str], centres: NDArray[np.float64], inks: NDArray[np.str_]
) -> None:
    metrics = QFontMetricsF(painter.font(), painter.device())
    halves = {text: metrics.horizontalAdvance(text) / 2 for text in set(texts)}
    baselines = (centres + np.array((metrics.capHeight() / 2, 0))).tolist()
    for ink in np.unique(inks).tolist():
        painter.setPen(QColor(ink))
        for index in np.flatnonzero(inks == ink).tolist():
            (y, x), text = baselines[index], texts[index]
            painter.drawText(QPointF(x - halves[text], y), text)

"""Row and column numbers along a level's top and left, so that R04C07 is found without counting."""

from itertools import count

import numpy as np
from PySide6.QtCore import QMarginsF, QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter

from mazeapp.drawing.layers import Picture
from mazeapp.drawing.markers import DIGIT, set_text_size
from mazeapp.drawing.theme import LIGHT, Theme
from mazeapp.drawing.view import View
from mazeapp.engine.grids.grid import Grid

TEXT_SIZE = 11  # in the painter's units
PADDING, LINE = 0.4, 1.1  # as shares of the text's size: round a number, and its height
CENTRED = Qt.AlignmentFlag.AlignCenter.value | Qt.TextFlag.TextDontClip.value
LEAST_SHRUNK = 0.8
SPARSE_FROM, SPARSE = 100, 3  # long numbers that must be thinned out are given this much more room


def ruler_margins(grid: Grid, text_size: float = TEXT_SIZE) -> QMarginsF:
    """The room that the rulers take beyond the level's outer wall."""
    width = _width(grid.rows, text_size) + PADDING * text_size
    return QMarginsF(width, (LINE + PADDING) * text_size, 0, 0)


def paint_rulers(
    painter: QPainter,
    view: View,
    picture: Picture,
    theme: Theme,
    text_size: float = TEXT_SIZE,
    frame: QRectF | None = None,
) -> None:
    """If the picture has them. Where the level runs out of `frame`, they stay at its edge."""
    if not picture.rulers:
        return
    grid, margins = picture.grid, ruler_margins(picture.grid, text_size)
    wall = grid.overhang(view.thickness) * view.scale / 2
    level = view.bounds(grid).adjusted(-wall, -wall, wall, wall)
    if frame and (level := level & frame.marginsRemoved(margins)).isEmpty():
        return
    whole = level.marginsAdded(margins)
    top = QRectF(whole.topLeft(), QPointF(whole.right(), level.top()))
    left = QRectF(whole.topLeft(), QPointF(level.left(), whole.bottom()))
    cells = view.cells(grid, margin=2 + int(margins.left() / view.scale))
    focus = picture.focus if picture.focus and picture.focus.level == picture.level else None
    painter.save()
    set_text_size(painter, text_size, bold=False)
    if frame:
        for band in top.adjusted(0, 0, 0, -1), left.adjusted(0, 0, -1, 0):  # short of its edging
            painter.fillRect(band, QColor(theme.backdrop))

    row_box = QRectF(left.left(), 0, left.width(), LINE * text_size)
    pitch = view.scale * min(1, abs(grid.centre(1, 0)[0] - grid.centre(0, 0)[0]))
    rows = _numbered(cells.top, cells.bottom, row_box.height() / pitch, focus and focus.row)
    ys = view.origin.y() + view.scale * grid.centre(np.array(rows, int), 0)[0]
    boxes = {
        row: row_box.translated(0, y - LINE * text_size / 2)
        for row, y in zip(rows, ys.tolist(), strict=True)
        if level.top() <= y <= level.bottom()
    }
    _write(painter, boxes, focus and focus.row, theme)
    if grid.rings:  # each is numbered level with its first cell, and no two have the same columns
        painter.restore()
        return

    # Where rows are staggered, the numbers stand over the first row that shows.
    first_row = grid.clamped(*grid.cell_at(*_just_inside(view, level)))[0] if frame else 0
    width = _width(grid.cols, text_size) + PADDING * text_size
    pitch = view.scale * (grid.centre(0, 1)[1] - grid.centre(0, 0)[1])
    if LEAST_SHRUNK * width <= pitch < width:  # better smaller than every other one
        set_text_size(painter, int(text_size * pitch / width), bold=False)
        width = pitch
    cols = _numbered(cells.left, cells.right, width / pitch, focus and focus.col)
    xs = view.origin.x() + view.scale * grid.centre(first_row, np.array(cols, int))[1]
    col_box = QRectF(-width / 2, top.top(), width, top.height())
    boxes = {
        col: col_box.translated(x, 0)
        for col, x in zip(cols, xs.tolist(), strict=True)
        if level.left() <= x <= level.right()
    }
    _write(painter, boxes, focus and focus.col, theme)
    painter.restore()


def _width(numbers: int, text_size: float) -> float:
    return len(f"{numbers - 1:02}") * DIGIT * text_size


def _just_inside(view: View, level: QRectF) -> tuple[float, float]:
    corner = (level.topLeft() - view.origin) / view.scale
    return corner.y() + 0.5, corner.x() + 0.5


def _numbered(first: int, end: int, room: float, focus: int | None) -> list[int]:
    """Every 1st, 2nd, 5th, 10th… as numbers that each take `room` cells allow, and the focus."""
    strides = (digit * 10**power for power in count() for digit in (1, 2, 5))
    least = room * SPARSE if room > 1 and end > SPARSE_FROM else room
    stride = next(stride for stride in strides if stride >= least)
    regular = range(first + -first % stride, end, stride)
    if focus is None:
        return list(regular)
    return [*(number for number in regular if abs(number - focus) >= room), focus]


def _write(painter: QPainter, boxes: dict[int, QRectF], lit: int | None, theme: Theme) -> None:
    painter.setPen(QColor(theme.ruler))
    for number, box in boxes.items():
        if number != lit:
            painter.drawText(box, CENTRED, f"{number:02}")
    if lit in boxes:
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.setPen(Qt.PenStyle.NoPen)
        painter.setBrush(QColor(theme.focus))
        painter.drawRoundedRect(boxes[lit], 3, 3)
        painter.setPen(QColor(LIGHT.label))
        painter.drawText(boxes[lit], CENTRED, f"{lit:02}")

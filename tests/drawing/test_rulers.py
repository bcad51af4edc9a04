from dataclasses import replace
from itertools import pairwise

import pytest
from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QImage, QPainter

from mazeapp.drawing.layers import Picture, overview
from mazeapp.drawing.rulers import paint_rulers, ruler_margins
from mazeapp.drawing.theme import LIGHT
from mazeapp.drawing.view import View
from mazeapp.engine import generate
from mazeapp.engine.model.landmarks import Position

KINDS = {"block": {}, "thin": {"thin": True}, "hex": {"grid": "hex"}}


class Noting(QPainter):
    """Notes each text, and the rectangle that its letters cover."""

    def __init__(self, device):
        super().__init__(device)
        self.written = []

    def drawText(self, box, flags, text):
        self.written.append((int(text), self.boundingRect(box, flags, text)))


@pytest.mark.parametrize("scale", [0.7, 6, 30])
@pytest.mark.parametrize("kind", KINDS)
def test_numbers_stand_by_their_rows_and_columns_in_the_margin_and_never_touch(qapp, kind, scale):
    dungeon = generate(111, 131, seed=1, **KINDS[kind])
    picture = Picture(dungeon, 0, overview(dungeon.levels[0].tiles), focus=Position(0, 33, 47))
    grid, image = picture.grid, QImage(9, 9, QImage.Format.Format_RGB32)
    view = View(QPointF(50, 50), scale, QRectF(0, 0, 5000, 5000))
    with Noting(image) as painter:
        paint_rulers(painter, view, picture, LIGHT)
        assert painter.written == []
        paint_rulers(painter, view, replace(picture, rulers=True), LIGHT)
    level = view.bounds(grid)
    rows = sorted((n, box) for n, box in painter.written if box.right() <= level.left())
    cols = sorted((n, box) for n, box in painter.written if box.bottom() <= level.top())
    assert len(rows) + len(cols) == len(painter.written)
    assert (33 in dict(rows), 47 in dict(cols)) == (True, True)
    assert ((len(rows), len(cols)) == grid.shape) == (scale == 30)
    wall = grid.overhang(view.thickness) * scale / 2
    for row, box in rows:
        assert box.center().y() == pytest.approx(view.centre(grid, row, 0).y(), abs=1)
        assert box.left() >= level.left() - wall - ruler_margins(grid).left()
    for col, box in cols:
        assert box.center().x() == pytest.approx(view.centre(grid, 0, col).x(), abs=1)
        assert box.top() >= level.top() - wall - ruler_margins(grid).top()
    assert all(a.right() <= b.left() for (_, a), (_, b) in pairwise(cols))
    assert all(b.center().y() - a.center().y() >= 11 for (_, a), (_, b) in pairwise(rows))

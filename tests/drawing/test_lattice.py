"""The lattice over a picture, held against the engine's own projection."""

import numpy as np
import pytest
from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QImage, QPainter, QTransform

from mazeapp.drawing.lattice import Overlay, paint_lattice, wall_at
from mazeapp.engine.formats.fit import Fit, Lattice

SIDE = 500
CORNERS = (60, 30), (440, 90), (410, 380), (30, 470)
PLACINGS = {"whole": QTransform(), "close": QTransform(3, 0, 0, 3, -700, -100)}


def random_fit(kind, rows=7, cols=9):
    shape = (2 * rows + 1, 2 * cols + 1) if kind == "thin" else (rows, cols)
    tiles = np.random.default_rng(1).integers(0, 2, shape, np.uint8)
    return Fit(Lattice(CORNERS, rows, cols), kind, tiles)


def middles(fit):
    """Each tile, and where its middle is in the picture."""
    for row, col in np.ndindex(fit.tiles.shape):
        x, y = (col / 2, row / 2) if fit.kind == "thin" else (col + 0.5, row + 0.5)
        yield (row, col), QPointF(*fit.lattice.in_picture(x, y))


def painted(fit, placing):
    image = QImage(SIDE, SIDE, QImage.Format.Format_ARGB32_Premultiplied)
    image.fill(0)
    with QPainter(image) as painter:
        paint_lattice(painter, Overlay(fit.lattice, placing, QRectF(image.rect())), fit)
    return image


@pytest.mark.parametrize("placing", PLACINGS.values(), ids=PLACINGS)
@pytest.mark.parametrize("kind", ["thin", "block", "pixels"])
def test_every_wall_in_view_is_tinted_and_no_floor(kind, placing):
    fit = random_fit(kind)
    image = painted(fit, placing)
    pixels = {tile: placing.map(point).toPoint() for tile, point in middles(fit)}
    seen = {tile: pixel for tile, pixel in pixels.items() if image.rect().contains(pixel)}
    assert len(seen) > 6
    for tile, pixel in seen.items():
        assert (image.pixelColor(pixel).alpha() > 120) == fit.tiles[tile], tile


@pytest.mark.parametrize("kind", ["thin", "block"])
def test_a_click_finds_the_wall_under_it_and_nothing_outside(kind):
    fit = random_fit(kind)
    for tile, point in middles(fit):
        if kind == "block" or sum(tile) % 2:
            assert wall_at(fit, point + QPointF(3, -3)) == tile
        elif tile[0] % 2:
            assert wall_at(fit, point) is None
    assert [wall_at(fit, QPointF(*spot)) for spot in ((5, 5), (490, 250), (300, 480))] == [None] * 3


def test_a_lattice_that_is_panned_out_of_sight_paints_nothing():
    image = painted(random_fit("thin"), QTransform.fromTranslate(-2000, 0))
    assert not any(image.constBits())

"""Paints one sign in many places. On a screen it is drawn once, and its pixels are copied."""

import math
from collections.abc import Callable, Hashable
from functools import lru_cache

import numpy as np
from numpy.typing import NDArray
from PySide6.QtCore import QPointF
from PySide6.QtGui import QImage, QPaintEngine, QPainter

from mazeapp.drawing.signs.pens import placed
from mazeapp.drawing.view import View

Centres = NDArray[np.float64]  # a row of (x, y) for each, in the painter's units

REACH = 0.8  # from a sign's centre, as a share of its width
WIDEST_STAMP = 48  # device pixels; few larger signs fit a window


def is_on_pixels(painter: QPainter) -> bool:
    """Whether what is smaller than a unit would be lost, as it is not on paper."""
    is_raster = painter.paintEngine().type() == QPaintEngine.Type.Raster
    return is_raster and not painter.transform().isScaling()


def stamp(
    painter: QPainter,
    view: View,
    centres: Centres,
    width: float,
    paint: Callable[..., None],
    *details: Hashable,
    reach: float = REACH,
) -> None:
    """`paint(painter, *details)` draws the sign round the origin, 1 wide."""
    ratio = view.pixel_ratio
    if width * ratio > WIDEST_STAMP or not is_on_pixels(painter):
        for x, y in centres.tolist():
            with placed(painter, QPointF(x, y), width):
                paint(painter, *details)
        return
    image = _drawn(width, reach, ratio, paint, *details)
    for x, y in (np.floor(centres * ratio - image.width() / 2 + 0.5) / ratio).tolist():
        painter.drawImage(QPointF(x, y), image)


@lru_cache(maxsize=1024)
def _drawn(
    width: float, reach: float, ratio: float, paint: Callable[..., None], *details: Hashable
) -> QImage:
    pixels = round(width * ratio)
    pixels += 2 * math.ceil(pixels * (reach - 0.5))  # as odd or even as the sign, to stay centred
    image = QImage(pixels, pixels, QImage.Format.Format_ARGB32_Premultiplied)
    image.fill(0)
    with QPainter(image) as painter, placed(painter, QPointF(pixels, pixels) / 2, width * ratio):
        paint(painter, *details)
    image.setDevicePixelRatio(ratio)
    return image

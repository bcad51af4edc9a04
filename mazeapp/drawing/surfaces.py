"""Two ways to put polygons and lines on a painter: as pixels, quickly, or as paths, for paper.

Both take arrays of (y, x), in cells from the level's corner.
"""

import math
from collections.abc import Sequence
from typing import Protocol

import numpy as np
from numpy.typing import NDArray
from PySide6.QtCore import Qt
from PySide6.QtGui import QColor, QImage, QPainter, QPainterPath, QPen

from mazeapp.drawing.layers import Shades
from mazeapp.drawing.rasterise import fill_polygons, stroke_lines
from mazeapp.drawing.tiles import draw_pixels
from mazeapp.drawing.view import View
from mazeapp.engine.arrays.area import Area
from mazeapp.engine.grids.grid import Grid
from mazeapp.engine.progress import Progress

Points = NDArray[np.float64]
WITH_ALPHA = QImage.Format.Format_ARGB32_Premultiplied
LINES_A_PATH = 5_000  # between looks at Cancel


class Surface(Protocol):
    def fill(self, polygons: Points, shades: Shades, colours: Sequence[str]) -> None:
        """`shades` indexes `colours` for each polygon. The first colour is the floor's."""

    def stroke(self, lines: Points, width: float, colour: QColor) -> None:
        """`width` is in the painter's units."""


def exposed_pixels(view: View, grid: Grid) -> Area:
    """The device pixels that need painting, and that the level or its outer wall may cover."""
    room = view.scale * view.thickness + 1
    box = view.bounds(grid).adjusted(-room, -room, room, room) & view.exposed
    top, left = math.floor(box.top() * view.pixel_ratio), math.floor(box.left() * view.pixel_ratio)
    bottom, right = (math.ceil(edge * view.pixel_ratio) for edge in (box.bottom(), box.right()))
    return Area(top, left, bottom - top, right - left)


class PixelSurface:
    def __init__(self, view: View, area: Area) -> None:
        self._view, self._area = view, area
        self._pixels = np.zeros((area.rows, area.cols), np.uint32)

    def fill(self, polygons: Points, shades: Shades, colours: Sequence[str]) -> None:
        values = np.array([QColor(colour).rgb() for colour in colours], np.uint32).take(shades)
        corners = self._in_pixels(polygons)
        fill_polygons(self._pixels.data, corners, values.data, *self._area[2:], polygons.shape[1])

    def stroke(self, lines: Points, width: float, colour: QColor) -> None:
        ends, thickness = self._in_pixels(lines), width * self._view.pixel_ratio
        pen = colour.rgb(), colour.alphaF(), thickness
        stroke_lines(self._pixels.data, ends, *pen, *self._area[2:])

    def show(self, painter: QPainter) -> None:
        draw_pixels(painter, self._view, self._pixels, *self._area[:2], WITH_ALPHA)

    def _in_pixels(self, points: Points) -> memoryview:
        view, ratio = self._view, self._view.pixel_ratio
        scaled = np.multiply(points, view.scale * ratio, order="C")
        scaled[..., 0] += view.origin.y() * ratio - self._area.top
        scaled[..., 1] += view.origin.x() * ratio - self._area.left
        return scaled.data


class PathSurface:
    """It leaves out plain floor, so the painter must have that colour under the level already."""

    def __init__(self, painter: QPainter, view: View, progress: Progress) -> None:
        self._painter, self._view, self._progress = painter, view, progress
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)

    def fill(self, polygons: Points, shades: Shades, colours: Sequence[str]) -> None:
        for shade in np.unique(shades[shades > 0]).tolist():
            path = QPainterPath()
            for corners in polygons[shades == shade]:
                path.addPolygon(self._view.polygon(corners))
                path.closeSubpath()
                self._progress.advance(0)
            self._painter.fillPath(path, QColor(colours[shade]))

    def stroke(self, lines: Points, width: float, colour: QColor) -> None:
        pen = QPen(colour, width, c=Qt.PenCapStyle.RoundCap)
        view = self._view
        ends = np.add(lines * view.scale, (view.origin.y(), view.origin.x())).reshape(-1, 4)
        for first in range(0, len(ends), LINES_A_PATH):
            path = QPainterPath()
            for y0, x0, y1, x1 in ends[first : first + LINES_A_PATH].tolist():
                path.moveTo(x0, y0)
                path.lineTo(x1, y1)
            self._painter.strokePath(path, pen)
            self._progress.advance(0)

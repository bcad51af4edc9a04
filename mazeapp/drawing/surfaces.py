"""Two ways to put polygons and lines on a painter: as pixels, quickly, or as paths, for paper.

Both take points as (y, x), in cells from the level's corner.
"""

import math
from collections.abc import Sequence
from typing import Protocol

import numpy as np
from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QColor, QImage, QPainter, QPainterPath, QPen

from mazeapp.drawing.layers import Shades
from mazeapp.drawing.rasterise import fill_polygons, stroke_lines
from mazeapp.drawing.theme import CLEAR
from mazeapp.drawing.tiles import draw_pixels
from mazeapp.drawing.view import View
from mazeapp.engine.arrays.area import Area
from mazeapp.engine.grids.grid import Grid
from mazeapp.engine.grids.lines import SAME_PLACE, Lines, Points, Polygons
from mazeapp.engine.progress import Progress

WITH_ALPHA = QImage.Format.Format_ARGB32_Premultiplied
LINES_A_PATH = 5_000  # between looks at Cancel
STUB = 0.05  # of a line
ARC_TOLERANCE = 0.1  # of a pixel


class Surface(Protocol):
    def fill(self, polygons: Polygons, shades: Shades, colours: Sequence[str]) -> None:
        """`shades` indexes `colours` for each polygon. The first colour is the floor's."""

    def stroke(self, lines: Lines, width: float, colour: QColor) -> None:
        """`width` is in the painter's units."""

    def fill_boxes(self, boxes: Points, colour: str) -> None:
        """Each is its top left and its bottom right. They may overlap."""

    def crisp_points(self, points: Points) -> Points:
        """On the corners of pixels, if there are pixels."""

    def crisp_length(self, length: float) -> float:
        """Likewise a whole number of them, and at least one."""


def exposed_pixels(view: View, grid: Grid) -> Area:
    """The device pixels that need painting, and that the level or its outer wall may cover."""
    room = view.scale * grid.overhang(view.thickness) + 1
    box = view.bounds(grid).adjusted(-room, -room, room, room) & view.exposed
    top, left = math.floor(box.top() * view.pixel_ratio), math.floor(box.left() * view.pixel_ratio)
    bottom, right = (math.ceil(edge * view.pixel_ratio) for edge in (box.bottom(), box.right()))
    return Area(top, left, bottom - top, right - left)


class PixelSurface:
    def __init__(self, view: View, area: Area) -> None:
        self._view, self._area = view, area
        self._pixels = np.zeros((area.rows, area.cols), np.uint32)
        self._pixels_a_cell = view.scale * view.pixel_ratio
        self._tolerance = ARC_TOLERANCE / self._pixels_a_cell

    def fill(self, polygons: Polygons, shades: Shades, colours: Sequence[str]) -> None:
        codes = [0 if colour == CLEAR else QColor(colour).rgb() for colour in colours]
        values = np.array(codes, np.uint32).take(shades)
        for group, corners in polygons.straightened(self._tolerance):
            shapes = self._in_pixels(corners), values[group].data
            fill_polygons(self._pixels.data, *shapes, *self._area[2:], corners.shape[1])

    def stroke(self, lines: Lines, width: float, colour: QColor) -> None:
        ends = self._in_pixels(lines.straightened(self._tolerance)[0])
        pen = colour.rgb(), colour.alphaF(), width * self._view.pixel_ratio
        stroke_lines(self._pixels.data, ends, *pen, *self._area[2:])

    def fill_boxes(self, boxes: Points, colour: str) -> None:
        corners = boxes[:, [[0, 0], [0, 1], [1, 1], [1, 0]], [0, 1]]
        polygons = Polygons(corners, np.zeros(corners.shape[:2]))
        self.fill(polygons, np.zeros(len(boxes), np.uint8), [colour])

    def crisp_points(self, points: Points) -> Points:
        pixels = np.asarray(self._in_pixels(points))
        return np.asarray(points + (np.floor(pixels + 0.5) - pixels) / self._pixels_a_cell)

    def crisp_length(self, length: float) -> float:
        return max(1, round(length * self._pixels_a_cell)) / self._pixels_a_cell

    def show(self, painter: QPainter) -> None:
        draw_pixels(painter, self._view, self._pixels, *self._area[:2], WITH_ALPHA)

    def _in_pixels(self, points: Points) -> memoryview:
        view, ratio = self._view, self._view.pixel_ratio
        scaled = np.multiply(points, view.scale * ratio, order="C")
        scaled[..., 0] += view.origin.y() * ratio - self._area.top
        scaled[..., 1] += view.origin.x() * ratio - self._area.left
        return scaled.data


class PathSurface:
    def __init__(
        self, painter: QPainter, view: View, progress: Progress, square_ends: bool = False
    ) -> None:
        self._square_ends = square_ends
        self._painter, self._view, self._progress = painter, view, progress
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)

    def fill(self, polygons: Polygons, shades: Shades, colours: Sequence[str]) -> None:
        """The floor goes under them all as one shape, so that no crack shows between two."""
        for shade in np.union1d(shades, 0).astype(int).tolist():
            if colours[shade] == CLEAR:
                continue
            chosen = polygons.only(shades == shade) if shade else polygons
            path = path_along(self._view, chosen.border())
            self._painter.fillPath(path, QColor(colours[shade]))
            self._progress.advance(0)

    def fill_boxes(self, boxes: Points, colour: str) -> None:
        path = QPainterPath()
        path.setFillRule(Qt.FillRule.WindingFill)
        for first, last in boxes.tolist():
            path.addRect(QRectF(self._view.point(*first), self._view.point(*last)))
            self._progress.advance(0)
        if not path.isEmpty():  # SVG forbids an empty path
            self._painter.fillPath(path, QColor(colour))

    def crisp_points(self, points: Points) -> Points:
        return points

    def crisp_length(self, length: float) -> float:
        return length

    def stroke(self, lines: Lines, width: float, colour: QColor) -> None:
        pen = QPen(colour, width, c=Qt.PenCapStyle.RoundCap, j=Qt.PenJoinStyle.RoundJoin)
        for first in range(0, len(lines.ends), LINES_A_PATH):
            part = lines.only(slice(first, first + LINES_A_PATH))
            self._painter.strokePath(path_along(self._view, part), pen)
            self._progress.advance(0)
        if self._square_ends:  # on every line, they would stick out of the joints
            pen.setCapStyle(Qt.PenCapStyle.SquareCap)
            self._painter.strokePath(path_along(self._view, _loose_ends(lines)), pen)


def _loose_ends(lines: Lines) -> Lines:
    """A short piece at each end that no other line meets."""
    points = np.floor(lines.ends * 100 + 1 / np.pi) @ (1, 1j)  # the odd offset avoids a tie
    _, where, uses = np.unique(points, return_inverse=True, return_counts=True)
    inward = np.stack((lines.at(STUB), lines.at(1 - STUB)), axis=1)
    stubs = np.stack((lines.ends, inward), axis=2)
    return Lines.straight(stubs[uses[where].reshape(-1, 2) == 1])


def path_along(view: View, lines: Lines) -> QPainterPath:
    """A line that begins where the last one ended carries on from it."""
    curves = lines.as_curves()[..., ::-1] * view.scale + (view.origin.x(), view.origin.y())
    lifts = np.ones(len(curves), bool)
    lifts[1:] = abs(lines.ends[1:, 0] - lines.ends[:-1, 1]).max(axis=1) > SAME_PLACE
    path = QPainterPath()
    rows = curves.reshape(-1, 8).tolist(), lifts.tolist(), lines.turns.tolist()
    for curve, lift, turn in zip(*rows, strict=True):
        if lift:
            path.moveTo(*curve[:2])
        if turn:
            path.cubicTo(*curve[2:])
        else:
            path.lineTo(*curve[6:])
    return path

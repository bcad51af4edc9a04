"""Darkness, a lantern round the player, and a dimmer light wherever the player has been."""

import math

import numpy as np
from numpy.typing import NDArray
from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QColor, QImage, QPainter, QRadialGradient

from mazeapp.drawing.surfaces import WITH_ALPHA
from mazeapp.drawing.view import View
from mazeapp.engine.arrays.area import Area
from mazeapp.engine.model.dungeon import Dungeon
from mazeapp.engine.model.landmarks import Position

NIGHT = "#131826"
THIN_REACH, BLOCK_REACH = 3.6, 5.5  # of the lantern, in cells
BRIGHT = 0.55  # the share of its reach within which it does not fade
REMEMBERED = 0.5  # of its light stays behind
MARGIN = math.ceil(BLOCK_REACH) + 1  # round a level, for the light that spills over its edge


class Fog:
    """For each level, the light that is left at each whole (y, x), whatever its cells' shape."""

    def __init__(self, dungeon: Dungeon) -> None:
        self._dungeon = dungeon
        self._reach = THIN_REACH if dungeon.grid.thin else BLOCK_REACH
        self._levels: dict[int, NDArray[np.uint8]] = {}

    def light(self, cell: Position) -> None:
        y, x = np.add(self._dungeon.grid_of(cell.level).centre(cell.row, cell.col), MARGIN)
        lit = self._light_on(cell.level)
        near = Area(int(y), int(x), 1, 1).grown(MARGIN).clipped(lit.shape)
        rows, cols = near.indices()
        strength = np.interp(np.hypot(rows - y, cols - x) / self._reach, (BRIGHT, 1), (1, 0))
        lit[near.slices] = np.maximum(lit[near.slices], 255 * REMEMBERED * strength)

    def paint(self, painter: QPainter, view: View, level: int, lantern: QPointF) -> None:
        """`lantern` is in the painter's units."""
        box = view.exposed.toAlignedRect()
        veil = QImage(box.size(), WITH_ALPHA)
        veil.fill(QColor(NIGHT))
        glow = QRadialGradient(lantern, self._reach * view.scale)
        glow.setStops([(BRIGHT, QColor(0, 0, 0)), (1, QColor(0, 0, 0, 0))])
        with QPainter(veil) as eraser:
            eraser.translate(-box.topLeft())
            eraser.setCompositionMode(QPainter.CompositionMode.CompositionMode_DestinationOut)
            eraser.setRenderHint(QPainter.RenderHint.SmoothPixmapTransform)
            self._paint_remembered(eraser, view, level)
            eraser.setPen(QColor(0, 0, 0, 0))
            eraser.setBrush(glow)
            eraser.drawEllipse(lantern, glow.radius(), glow.radius())
        painter.drawImage(box.topLeft(), veil)

    def _paint_remembered(self, painter: QPainter, view: View, level: int) -> None:
        lit, stride = self._light_on(level), math.ceil(1 / view.scale)
        first, last = (
            (corner - view.origin) / view.scale + QPointF(MARGIN, MARGIN)
            for corner in (view.exposed.topLeft(), view.exposed.bottomRight())
        )
        shown = Area.spanning((int(first.y()), int(first.x())), (int(last.y()), int(last.x())))
        shown = shown.grown(2).clipped(lit.shape)
        if not shown.is_empty:
            samples = lit[shown.slices][::stride, ::stride].copy()
            height, width = samples.shape
            image = QImage(samples.data, width, height, width, QImage.Format.Format_Alpha8)
            offset = view.scale * (MARGIN + 0.5)
            painter.drawImage(QRectF(view.rect(shown)).translated(-offset, -offset), image)

    def _light_on(self, level: int) -> NDArray[np.uint8]:
        if level not in self._levels:  # zeros take no time, and no memory until they are written
            shape = [math.ceil(side) + 2 * MARGIN for side in self._dungeon.grid_of(level).extent]
            self._levels[level] = np.zeros(shape, np.uint8)
        return self._levels[level]

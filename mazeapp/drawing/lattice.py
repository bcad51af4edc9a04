"""Lays a lattice, and the walls that were read on it, over the picture of a maze.

The picture looks the same in every theme, so these colours do too. They let it show through.
"""

import math
from dataclasses import dataclass
from functools import cached_property

import numpy as np
from numpy.typing import ArrayLike, NDArray
from PySide6.QtCore import QLineF, QPointF, QRectF
from PySide6.QtGui import QImage, QPainter, QPolygonF, QTransform

from mazeapp.engine.arrays.area import Area, Point
from mazeapp.engine.formats.fit import Fit, Floats, Lattice

NOTHING, LINE, WALL = range(3)  # what a pixel of the overlay shows
TINTS = [0x00000000, 0x601478FF, 0x961478FF]  # by those, as ARGB
WALL_WIDTH = 0.2  # of a cell
THINNEST_WALL, WIDEST_WALL = 1.5, 9  # in the painter's units
WALL_REACH = 0.4  # of a cell: how near a click must be to a thin wall
LEAST_LINED = 6  # the side of the smallest cell that lines are drawn round


@dataclass(frozen=True)
class Overlay:
    """A lattice as it lies on the paint device."""

    lattice: Lattice
    placing: QTransform  # from the picture's pixels to the painter's units
    exposed: QRectF

    @cached_property
    def transform(self) -> QTransform:
        """From cells to the painter's units."""
        return QTransform(*self.lattice.perspective.T.flatten().tolist()) * self.placing

    @cached_property
    def outline(self) -> QPolygonF:
        return QPolygonF([self.placing.map(QPointF(*corner)) for corner in self.lattice.corners])

    @cached_property
    def cell_size(self) -> float:
        """On average, in the painter's units."""
        top_left, top_right, bottom_right, bottom_left = self.outline.toList()
        across = QLineF(top_left + bottom_left, top_right + bottom_right).length()
        down = QLineF(top_left + top_right, bottom_left + bottom_right).length()
        return (across / self.lattice.cols + down / self.lattice.rows) / 4

    @cached_property
    def cells(self) -> Area:
        """Those that are exposed."""
        seen = self.outline.intersected(QPolygonF(self.exposed))
        if seen.isEmpty():
            return Area(0, 0, 0, 0)
        box = self.transform.inverted()[0].map(seen).boundingRect().toAlignedRect()
        area = Area(box.top(), box.left(), box.height(), box.width())
        return area.clipped((self.lattice.rows, self.lattice.cols))

    def centre(self, cell: Point) -> QPointF:
        return self.transform.map(QPointF(cell[1] + 0.5, cell[0] + 0.5))


def tile_middle(fit: Fit, index: ArrayLike) -> Floats:
    """From a row or a column of tiles, to how many cells into the lattice its middle is."""
    tiles = np.asarray(index, np.float64)
    return tiles / 2 if fit.kind == "thin" else tiles + 0.5


def nearest_tile(fit: Fit, point: QPointF) -> Point:
    """To a point of the picture. It may be off the lattice."""
    x, y = map(float, fit.lattice.in_maze(point.x(), point.y()))
    return (round(2 * y), round(2 * x)) if fit.kind == "thin" else (math.floor(y), math.floor(x))


def wall_at(fit: Fit, point: QPointF) -> Point | None:
    """The tile that a click on this point of the picture would turn to wall or floor."""
    row, col = nearest_tile(fit, point)
    if fit.kind == "thin":
        x, y = map(float, fit.lattice.in_maze(point.x(), point.y()))
        down, across = abs(y - round(y)), abs(x - round(x))
        if min(down, across) > WALL_REACH:
            return None
        level = 2 * round(y), 2 * math.floor(x) + 1
        row, col = level if down < across else (2 * math.floor(y) + 1, 2 * round(x))
    return (row, col) if Area(0, 0, *fit.tiles.shape).holds(row, col) else None


def paint_lattice(painter: QPainter, overlay: Overlay, fit: Fit | None) -> None:
    """As one image, as fine as the screen, so that it takes no longer for a larger maze."""
    cells, size = overlay.cells, overlay.cell_size
    if cells.is_empty:
        return
    thin = fit is not None and fit.kind == "thin"
    wall = min(WIDEST_WALL, size / 2, max(THINNEST_WALL, size * WALL_WIDTH))
    half_wall = wall / size / 2 if thin else 0
    box = QRectF(cells.left, cells.top, cells.cols, cells.rows)
    box.adjust(-half_wall, -half_wall, half_wall, half_wall)
    longest = 2 * max(overlay.exposed.width(), overlay.exposed.height())
    down, across = (
        np.linspace(first, last, 2 * math.ceil(min(longest, (last - first) * size)) + 1)[1::2]
        for first, last in ((box.top(), box.bottom()), (box.left(), box.right()))
    )
    shown = np.zeros((len(down), len(across)), np.uint8)
    if size >= LEAST_LINED and not (fit and fit.kind == "pixels"):
        shown[_lines(down)] = shown[:, _lines(across)] = LINE
    if fit:
        rows, cols = (_tiles_at(places, half_wall) for places in (down, across))
        walls = fit.tiles.take(rows, 0, mode="clip").take(cols, 1, mode="clip")
        np.maximum(shown, walls * np.uint8(WALL), out=shown)
    image = QImage(shown.data, len(across), len(down), len(across), QImage.Format.Format_Indexed8)
    image.setColorTable(TINTS)
    painter.save()
    painter.setRenderHint(QPainter.RenderHint.SmoothPixmapTransform)
    painter.setTransform(overlay.transform, combine=True)
    painter.drawImage(box, image.convertToFormat(QImage.Format.Format_ARGB32_Premultiplied))
    painter.restore()


def _lines(places: Floats) -> NDArray[np.intp]:
    """Which of these places come first in a cell."""
    return np.flatnonzero(np.diff(np.floor(places))) + 1


def _tiles_at(places: Floats, half_wall: float) -> NDArray[np.intp]:
    """With no `half_wall`, the tiles are blocks."""
    if not half_wall:
        return np.floor(places).astype(np.intp)
    before, after = np.floor(places - half_wall), np.floor(places + half_wall)
    return np.asarray(before + after + 1, np.intp)

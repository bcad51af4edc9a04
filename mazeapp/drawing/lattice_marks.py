"""What is marked on a picture's lattice: doubtful walls, the ends, and handles on its corners."""

from collections.abc import Iterator
from contextlib import contextmanager

import numpy as np
from PySide6.QtCore import QLineF, QPointF
from PySide6.QtGui import QColor, QPainter, QPainterPath, QPen, QTransform

from mazeapp.drawing.lattice import Overlay, tile_middle
from mazeapp.drawing.markers import paint_marker
from mazeapp.drawing.signs.pens import circle
from mazeapp.drawing.theme import LIGHT
from mazeapp.engine.arrays.area import Point
from mazeapp.engine.formats.fit import Fit

BLUE, ORANGE, WHITE = "#1478ff", "#ff8a00", "#ffffff"
MOST_RINGS = 400  # more would be slow, and hide the picture
LEAST_RING, HANDLE, CROSS, LENS = 5, 8, 9, 56  # radii, in the painter's units
LEAST_END, LARGEST_END = 18, 34
MAGNIFICATION = 4


def paint_doubts(painter: QPainter, overlay: Overlay, fit: Fit) -> None:
    tiles = np.array(fit.doubtful, np.intp).reshape(-1, 2)
    (y, x), cells = tile_middle(fit, tiles).T, overlay.cells
    seen = (cells.top <= y) & (y <= cells.bottom) & (cells.left <= x) & (x <= cells.right)
    for row, col in tiles[seen][:MOST_RINGS].tolist():
        paint_tile_ring(painter, overlay, fit, (row, col), ORANGE)


def paint_tile_ring(
    painter: QPainter, overlay: Overlay, fit: Fit, tile: Point, colour: str
) -> None:
    """The pointer's blue one is the wider, so that an orange one shows inside it."""
    y, x = tile_middle(fit, tile)
    radius = max(LEAST_RING, overlay.cell_size * (0.33 if fit.kind == "thin" else 0.45))
    centre = overlay.transform.map(QPointF(x, y))
    _stroke(painter, _circle(centre, radius + 4 * (colour == BLUE)), colour)


def paint_end(painter: QPainter, overlay: Overlay, centre: QPointF, end: str) -> None:
    width = min(LARGEST_END, max(LEAST_END, overlay.cell_size * 0.7))
    if end == "start":
        paint_marker(painter, width, centre, "disc", "S", LIGHT.start, LIGHT)
    else:
        paint_marker(painter, width, centre, "square", "G", LIGHT.goal, LIGHT)


def paint_cross(painter: QPainter, centre: QPointF) -> None:
    path = QPainterPath()
    for arm in QPointF(CROSS, 0), QPointF(0, CROSS):
        path.moveTo(centre - arm)
        path.lineTo(centre + arm)
    _stroke(painter, path, BLUE)


def paint_outline(painter: QPainter, overlay: Overlay) -> None:
    path = QPainterPath()
    path.addPolygon(overlay.outline)
    path.closeSubpath()
    _stroke(painter, path, BLUE)


def paint_handles(painter: QPainter, overlay: Overlay, held: int | None) -> None:
    for corner, centre in enumerate(overlay.outline.toList()):
        handle = _circle(centre, HANDLE)
        if corner != held:
            painter.fillPath(handle, QColor(BLUE))
        _stroke(painter, handle, BLUE)


@contextmanager
def magnifier(painter: QPainter, overlay: Overlay, corner: int) -> Iterator[QTransform]:
    """A lens beside a corner. The caller paints the picture in it, by the transform it is given."""
    corners = overlay.outline.toList()
    point, room = corners[corner], overlay.exposed
    apart = LENS + 14
    centre = point + QPointF(
        apart if point.x() - apart - LENS < room.left() else -apart,
        apart if point.y() - apart - LENS < room.top() else -apart,
    )
    shift = centre - point * MAGNIFICATION
    enlarging = QTransform(MAGNIFICATION, 0, 0, MAGNIFICATION, shift.x(), shift.y())
    painter.save()
    painter.setClipPath(_circle(centre, LENS))
    yield overlay.placing * enlarging
    painter.setPen(QPen(QColor(BLUE), 2))
    for neighbour in corners[corner - 1], corners[corner - 3]:
        painter.drawLine(QLineF(centre, enlarging.map(neighbour)))
    painter.restore()
    _stroke(painter, _circle(centre, LENS), BLUE)


def _circle(centre: QPointF, radius: float) -> QPainterPath:
    return circle(radius, centre.x(), centre.y())


def _stroke(painter: QPainter, path: QPainterPath, colour: str) -> None:
    """Edged with white, so that it shows on any picture."""
    painter.setRenderHint(QPainter.RenderHint.Antialiasing)
    for ink, width in (WHITE, 4.5), (colour, 2.5):
        painter.strokePath(path, QPen(QColor(ink), width))

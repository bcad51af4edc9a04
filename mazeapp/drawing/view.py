"""Where cells fall on the paint device."""

import math
from dataclasses import dataclass

from PySide6.QtCore import QPointF, QRectF

from mazeapp.engine.arrays.area import Area


@dataclass(frozen=True)
class View:
    """All in the painter's own units, so that text and hairlines are not scaled with the maze."""

    origin: QPointF  # the top left corner of cell (0, 0)
    scale: float  # the side of a cell
    exposed: QRectF  # what needs painting
    pixel_ratio: float = 1.0  # device pixels in a unit
    thickness: float = 0.14  # of a thin wall, as a share of a cell

    def point(self, row: float, col: float) -> QPointF:
        return self.origin + QPointF(col, row) * self.scale

    def centre(self, row: int, col: int) -> QPointF:
        return self.point(row + 0.5, col + 0.5)

    def rect(self, area: Area) -> QRectF:
        return QRectF(self.point(area.top, area.left), self.point(area.bottom, area.right))

    def cells(self, shape: tuple[int, int], margin: int = 1) -> Area:
        """The exposed cells of a level of this shape."""
        first = (self.exposed.topLeft() - self.origin) / self.scale
        last = (self.exposed.bottomRight() - self.origin) / self.scale
        corners = ((math.floor(point.y()), math.floor(point.x())) for point in (first, last))
        return Area.spanning(*corners).grown(margin).clipped(shape)

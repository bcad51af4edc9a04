"""Where cells fall on the paint device."""

from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray
from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPolygonF

from mazeapp.engine.arrays.area import Area
from mazeapp.engine.grids.grid import Grid


@dataclass(frozen=True)
class View:
    """All in the painter's own units, so that text and hairlines are not scaled with the maze."""

    origin: QPointF  # the top left corner of the level
    scale: float  # the width of a cell
    exposed: QRectF  # what needs painting
    pixel_ratio: float = 1.0  # device pixels in a unit
    thickness: float = 0.14  # of a thin wall, as a share of a cell

    def split(self, parts: float) -> "View":
        """The same, for a painter whose units are `parts` times smaller."""
        exposed = QRectF(self.exposed.topLeft() * parts, self.exposed.size() * parts)
        ratio = self.pixel_ratio / parts
        return View(self.origin * parts, self.scale * parts, exposed, ratio, self.thickness)

    def point(self, row: float, col: float) -> QPointF:
        return self.origin + QPointF(col, row) * self.scale

    def centre(self, grid: Grid, row: int, col: int) -> QPointF:
        return self.point(*grid.centre(row, col))

    def polygon(self, corners: NDArray[np.float64]) -> QPolygonF:
        return QPolygonF([self.point(y, x) for y, x in corners.tolist()])

    def rect(self, squares: Area) -> QRectF:
        return QRectF(
            self.point(squares.top, squares.left), self.point(squares.bottom, squares.right)
        )

    def bounds(self, grid: Grid) -> QRectF:
        """The least rectangle that holds the whole level."""
        return QRectF(self.origin, self.point(*grid.extent))

    def cells(self, grid: Grid, margin: int = 1) -> Area:
        """The level's exposed cells."""
        return grid.cells_under(*self.edges(margin)).clipped(grid.shape)

    def edges(self, margin: float) -> tuple[float, float, float, float]:
        """The top, left, bottom and right of what is exposed, as points of the level's drawing."""
        first = (self.exposed.topLeft() - self.origin) / self.scale
        last = (self.exposed.bottomRight() - self.origin) / self.scale
        return first.y() - margin, first.x() - margin, last.y() + margin, last.x() + margin

"""A route that doubles back, drawn so that it can be followed.

Each pass along a passage has its own lane, and keeps to the right. Arrowheads show the direction.
"""

import numpy as np
from numpy.typing import NDArray
from PySide6.QtCore import QPointF, Qt
from PySide6.QtGui import QColor, QPainter, QPainterPath, QPen, QPolygonF

from mazeapp.drawing.view import View
from mazeapp.engine.graph.route import Route
from mazeapp.engine.model.dungeon import Dungeon

LANES_FROM = 8  # the least width of a cell, in the painter's units
MOST_MOVES = 200_000  # of a route that is given lanes
WIDEST_LANE, ALL_LANES, LINE_SHARE = 0.34, 0.8, 0.55  # of a cell, of a cell, and of a lane
MOVES_AN_ARROW, MOVES_A_STROKE = 3, 24  # Qt is slow to stroke a long path
ARROWHEAD = np.array([0.8, -0.55 + 0.7j, -0.55 - 0.7j])  # in lanes


class Lanes:
    """A curve through each cell of the route. Points are complex: x + yi, in cells."""

    def __init__(self, dungeon: Dungeon, route: Route) -> None:
        self._levels, rows, cols = route.positions().T
        self._centres = centres = np.empty(len(route), complex)
        for level in np.unique(self._levels).tolist():
            here = self._levels == level
            y, x = dungeon.grid_of(level).centre(rows[here], cols[here])
            centres[here] = x + 1j * y
        walked = route.walked(dungeon)
        places, passes = _places(route)
        self._lane = min(WIDEST_LANE, ALL_LANES / passes.max())
        moves = np.where(walked, np.diff(centres), 0)
        headings = moves / np.where(walked, abs(moves), 1)
        aside = 1j * headings * places * self._lane

        # Before and after each cell. By a link or at an end there is no heading: the line stops.
        came, goes = np.append(0, headings), np.append(headings, 0)
        first, second = np.append(0, aside), np.append(aside, 0)
        self._starts = centres - np.append(0, moves) / 2 + first
        self._ends = centres + np.append(moves, 0) / 2 + second
        self._headings = goes
        # A cubic with its handles along the two lanes rounds a corner, and loops at a U-turn.
        reach = np.where((came * goes.conjugate()).real < -0.9, 0.7, 0.4)
        reach *= np.minimum(1, abs(self._ends - self._starts) + (reach > 0.5))
        self._handles = self._starts + came * reach, self._ends - goes * reach

    def paint(self, painter: QPainter, view: View, level: int, colour: QColor) -> None:
        top, left, bottom, right = view.edges(margin=2)
        x, y = self._centres.real, self._centres.imag
        seen = (self._levels == level) & (left < x) & (x < right) & (top < y) & (y < bottom)
        shown = np.flatnonzero(seen)
        parts = (self._starts, *self._handles, self._ends)
        curves = zip(*(_placed(view, points[shown]) for points in parts), strict=True)
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        pen = QPen(colour, view.scale * self._lane * LINE_SHARE, c=Qt.PenCapStyle.RoundCap)
        path = QPainterPath()
        for count, (start, *rest) in enumerate(curves, 1):
            if path.isEmpty() or (path.currentPosition() - start).manhattanLength() > 1e-6:
                path.moveTo(start)
            path.cubicTo(*rest)
            if count % MOVES_A_STROKE == 0 or count == len(shown):
                painter.strokePath(path, pen)
                path = QPainterPath()
        painter.setPen(Qt.PenStyle.NoPen)
        painter.setBrush(colour)
        for cell in shown[(shown % MOVES_AN_ARROW == 1) & (self._headings[shown] != 0)].tolist():
            corners = self._ends[cell] + ARROWHEAD * self._headings[cell] * self._lane
            painter.drawPolygon(QPolygonF(_placed(view, corners)))


def lanes_of(dungeon: Dungeon, route: Route) -> Lanes | None:
    """None if it comes to no cell twice."""
    repeats = len(route) <= MOST_MOVES and len(np.unique(route.vertices)) < len(route)
    return Lanes(dungeon, route) if repeats else None


def _places(route: Route) -> tuple[NDArray[np.float64], NDArray[np.int64]]:
    """For each move: how many lanes right of the middle it is, and the passes of its passage."""
    here, there = route.vertices[:-1].astype(np.int64), route.vertices[1:]
    passages = np.minimum(here, there) * route.layout.size + np.maximum(here, there)
    _, passage, passes = np.unique(passages, return_inverse=True, return_counts=True)
    ways = 2 * passage + (here < there)
    order = np.argsort(ways, kind="stable")
    earlier = np.empty(len(ways), np.int64)  # passes in the same direction
    earlier[order] = np.arange(len(ways)) - np.searchsorted(ways[order], ways[order])
    return (passes[passage] - 1) / 2 - earlier, passes[passage]


def _placed(view: View, points: NDArray[np.complex128]) -> list[QPointF]:
    return [view.point(point.imag, point.real) for point in points.tolist()]

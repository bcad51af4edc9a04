"""Paints a level of an export, in pixels as the canvas does, or as outlines."""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import replace
from functools import cached_property

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QImage, QPainter, QPainterPath, QPen

from mazeapp.drawing.layers import Overviews, Picture, RouteLayer
from mazeapp.drawing.level import paint_level
from mazeapp.drawing.lines import SMOOTH_FROM, paint_cell_lines, paint_route
from mazeapp.drawing.markers import paint_landmarks
from mazeapp.drawing.polygons import paint_paths
from mazeapp.drawing.theme import Theme
from mazeapp.drawing.tiles import tile_edges
from mazeapp.drawing.view import View
from mazeapp.engine.arrays.area import Area
from mazeapp.engine.graph.route import Route
from mazeapp.engine.model.dungeon import Dungeon
from mazeapp.engine.progress import Progress
from mazeapp.exports.painting.outlines import outlines, standing_walls

MOST_PREVIEWED = 15_000  # cells; a preview of more is painted with pixels


@contextmanager
def state_kept(painter: QPainter) -> Iterator[None]:
    """Restores the painter even if the work is cancelled."""
    painter.save()
    try:
        yield
    finally:
        painter.restore()


class Scene:
    """Paints a dungeon's levels for an export, with pixels unless a subclass says otherwise."""

    def __init__(
        self,
        dungeon: Dungeon,
        route: Route | None,
        theme: Theme,
        thickness: float,
        progress: Progress,
        markers: bool = True,
    ) -> None:
        self.dungeon = dungeon
        self.route = route
        self.theme = theme
        self.thickness = thickness
        self.progress = progress
        self.markers = markers
        self._overviews = Overviews()

    @cached_property
    def _route_layer(self) -> RouteLayer | None:
        return RouteLayer(self.dungeon, self.route, self.progress) if self.route else None

    def picture(self, level: int) -> Picture:
        walls = self._overviews.of(self.dungeon.levels[level], self.progress)
        return Picture(self.dungeon, level, walls, route=self._route_layer, landmarks=False)

    def paint(
        self, painter: QPainter, level: int, origin: QPointF, scale: float, exposed: QRectF
    ) -> None:
        view, picture = View(origin, scale, exposed, thickness=self.thickness), self.picture(level)
        with state_kept(painter):
            self.paint_maze(painter, view, picture)
            if self.markers:
                paint_landmarks(painter, view, picture, self.theme, most=None)

    def paint_maze(self, painter: QPainter, view: View, picture: Picture) -> None:
        paint_level(painter, view, picture, self.theme)


class VectorScene(Scene):
    """The walls of a level are one path. `rim` is a colour to draw round them."""

    rim: str | None = None

    def paint_maze(self, painter: QPainter, view: View, picture: Picture) -> None:
        cells = view.cells(picture.grid)
        if cells.is_empty:
            return
        if isinstance(painter.device(), QImage) and cells.rows * cells.cols > MOST_PREVIEWED:
            # Filling so long an outline would take seconds that Cancel could not cut short.
            zoom = painter.transform().m11()
            super().paint_maze(painter, replace(view, pixel_ratio=zoom), picture)
            return
        if not picture.grid.squares:
            paint_paths(painter, view, picture, self.theme, self.progress)
            return
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.fillRect(view.rect(cells), QColor(self.theme.floor))
        paint_cell_lines(painter, view, picture, self.theme)

        with state_kept(painter):
            painter.translate(view.origin)
            painter.scale(view.scale, view.scale)
            painter.setPen(Qt.PenStyle.NoPen)
            if self.rim:
                painter.setPen(QPen(QColor(self.rim), 0.035, j=Qt.PenJoinStyle.MiterJoin))
            painter.setBrush(QColor(self.theme.wall))
            if not (
                walls := self._walls(picture.level, cells)
            ).isEmpty():  # SVG forbids an empty path
                painter.drawPath(walls)
            # On screen a small route is drawn roughly, for speed. Here it is always drawn large.
            zoom = SMOOTH_FROM / view.scale
            painter.scale(1 / SMOOTH_FROM, 1 / SMOOTH_FROM)
            exposed = QRectF(
                (view.exposed.topLeft() - view.origin) * zoom, view.exposed.size() * zoom
            )
            large = replace(view, origin=QPointF(), scale=SMOOTH_FROM, exposed=exposed)
            paint_route(painter, large, picture, self.theme)

    def _walls(self, level: int, cells: Area) -> QPainterPath:
        """The outline of the walls, in units of a cell."""
        grid = self.dungeon.grid_of(level)
        tiles = self.dungeon.levels[level].tiles[grid.tiles_of(cells).slices]
        across, down, loops = outlines(standing_walls(tiles, self.dungeon.grid), self.progress)
        xs = (cells.left + tile_edges(across, grid, self.thickness)).tolist()
        ys = (cells.top + tile_edges(down, grid, self.thickness)).tolist()
        path = QPainterPath()
        for loop in loops:
            path.moveTo(xs[loop[0]], ys[loop[0]])
            for corner in loop[1:]:
                path.lineTo(xs[corner], ys[corner])
            path.closeSubpath()
        return path

"""Paints a level of an export, in pixels as the canvas does, or as paths."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import replace
from functools import cached_property

import numpy as np
from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QImage, QPainter, QPainterPath, QPainterStateGuard, QPen

from mazeapp.drawing.cost_numbers import paint_cost_numbers
from mazeapp.drawing.landmarks import paint_landmarks
from mazeapp.drawing.layers import Overviews, Picture, RouteLayer
from mazeapp.drawing.level import (
    GRAPH_FROM,
    VERTICES_FROM,
    is_written_in,
    paint_keys_held,
    paint_level,
    paint_replay_marks,
    paint_vertices,
)
from mazeapp.drawing.lines import SMOOTH_FROM, paint_cell_lines, paint_passages, paint_route
from mazeapp.drawing.map_style import FINER_ON_PAPER, ground_theme, paint_map_paths
from mazeapp.drawing.polygons import is_stroked, paint_paths
from mazeapp.drawing.rulers import paint_rulers
from mazeapp.drawing.terrain import floor_tint, terrain_colour
from mazeapp.drawing.theme import CLEAR, Theme
from mazeapp.drawing.tiles import tile_edges, tint_colours
from mazeapp.drawing.view import View
from mazeapp.engine.arrays.area import Area
from mazeapp.engine.graph.route import Route
from mazeapp.engine.grids.grid import Numbers
from mazeapp.engine.grids.outside import outside_tiles
from mazeapp.engine.grids.tiles import Mask
from mazeapp.engine.model.costs import COSTS, shown_costs
from mazeapp.engine.model.dungeon import Dungeon
from mazeapp.engine.progress import Progress
from mazeapp.exports.painting.contours import contours, standing_walls
from mazeapp.exports.painting.end_marks import EndMarks

MOST_PREVIEWED = 15_000  # cells; a preview of more is painted with pixels
PRINTED_NUMBERS_FROM = 7  # units a cell; on paper they can be read smaller than on a screen
NUMBERED_SCALE = 50  # a font's size is a whole number of units

Placing = Callable[[Numbers], Numbers]  # from the edges between rows or columns, to the painter


@contextmanager
def _enlarged(painter: QPainter, view: View, scale: float) -> Iterator[View]:
    """The same view in finer units. What is small on screen is drawn roughly, or not at all."""
    zoom = scale / view.scale
    exposed = QRectF((view.exposed.topLeft() - view.origin) * zoom, view.exposed.size() * zoom)
    with QPainterStateGuard(painter):
        painter.translate(view.origin)
        painter.scale(1 / zoom, 1 / zoom)
        yield replace(view, origin=QPointF(), scale=scale, exposed=exposed)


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
        end_marks: EndMarks | None = None,
    ) -> None:
        self.dungeon = dungeon
        self.route = route
        self.theme = theme
        self.thickness = thickness
        self.progress = progress
        self.markers = markers
        self.end_marks = end_marks
        self.pixel_ratio = 1.0  # pixels to one of the painter's units
        self.overlay: Callable[[Picture], Picture] = lambda picture: picture
        self._overviews = Overviews()

    @cached_property
    def _route_layer(self) -> RouteLayer | None:
        return RouteLayer(self.dungeon, self.route, self.progress) if self.route else None

    def picture(self, level: int) -> Picture:
        walls = self._overviews.of(self.dungeon.levels[level], self.progress)
        bare = Picture(self.dungeon, level, walls, route=self._route_layer, landmarks=self.markers)
        return self.overlay(bare)

    def paint(
        self,
        painter: QPainter,
        level: int,
        origin: QPointF,
        scale: float,
        exposed: QRectF,
        ruler_text: float = 0,
    ) -> None:
        """There are rulers if their text has a size."""
        view = View(origin, scale, exposed, self.pixel_ratio, self.thickness)
        picture, marks = self.picture(level), self.end_marks
        with QPainterStateGuard(painter):
            self.paint_maze(painter, view, replace(picture, landmarks=False))
            if picture.landmarks:
                cornered = is_written_in(picture, scale)
                lettered = replace(picture, dungeon=marks.lettered) if marks else picture
                paint_landmarks(painter, view, lettered, self.theme, None, cornered)
                paint_keys_held(painter, view, picture, self.theme)
            ruled = replace(picture, rulers=bool(ruler_text))
            paint_rulers(painter, view, ruled, self.theme, ruler_text)
            if marks:
                marks.paint(painter, view, level, self.theme)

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
            # Filling so long a path would take seconds that Cancel could not cut short.
            zoom = painter.transform().m11()
            super().paint_maze(painter, replace(view, pixel_ratio=zoom), picture)
            return
        picture = replace(picture, graph=picture.graph and view.scale >= GRAPH_FROM)
        if is_stroked(picture.grid, self.theme):
            paint_paths(painter, view, picture, self.theme, self.progress)
        else:
            self._paint_squares(painter, view, picture, cells)
        if picture.graph and view.scale >= VERTICES_FROM:
            paint_vertices(painter, view, picture, self.theme)
        if picture.labels:  # costs make way for them only at a scale where they can be read
            paint_cost_numbers(painter, view, picture, self.theme, self.progress)
        elif view.scale >= PRINTED_NUMBERS_FROM:
            with _enlarged(painter, view, NUMBERED_SCALE) as large:
                paint_cost_numbers(painter, large, picture, self.theme, self.progress)
        paint_replay_marks(painter, view, picture, self.theme)

    def _paint_squares(self, painter: QPainter, view: View, picture: Picture, cells: Area) -> None:
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        if self.theme.floor != CLEAR:
            self._paint_floor(painter, view, picture, cells)
        self._paint_terrain(painter, view, picture.level, cells)
        self._paint_tint(painter, view, picture, cells)
        ground = ground_theme(self.theme, view.scale * FINER_ON_PAPER)
        paint_cell_lines(painter, view, picture, ground)

        with QPainterStateGuard(painter):
            painter.translate(view.origin)
            painter.scale(view.scale, view.scale)
            painter.setPen(Qt.PenStyle.NoPen)
            if self.rim:
                painter.setPen(QPen(QColor(self.rim), 0.035, j=Qt.PenJoinStyle.MiterJoin))
            painter.setBrush(QColor(ground.wall))
            if not (walls := self._walls(picture, cells)).isEmpty():  # SVG forbids an empty path
                painter.drawPath(walls)
        paint_map_paths(painter, view, picture, self.theme, self.progress)
        with _enlarged(painter, view, SMOOTH_FROM) as large:
            paint_route(painter, large, picture, self.theme)
        if picture.graph:
            paint_passages(painter, view, picture, self.theme)

    def _paint_floor(self, painter: QPainter, view: View, picture: Picture, cells: Area) -> None:
        if (outside := picture.grid.outside) is None:
            painter.fillRect(view.rect(cells), QColor(self.theme.floor))
        elif (within := outside[cells.slices] == 0).any():
            self._fill(painter, view, cells, within, self.theme.floor)

    def _paint_terrain(self, painter: QPainter, view: View, level: int, cells: Area) -> None:
        """Each cost lies over all the lesser ones, so that no crack shows between two."""
        if (layer := self.dungeon.levels[level].costs) is None:
            return
        costs = shown_costs(layer[cells.slices], self.dungeon.cells(level)[cells.slices])
        for cost in COSTS[1:]:
            if (costs == cost).any():
                self._fill(painter, view, cells, costs >= cost, terrain_colour(self.theme, cost))

    def _paint_tint(self, painter: QPainter, view: View, picture: Picture, cells: Area) -> None:
        if not (picture.tint and (tint := floor_tint(picture))):
            return
        shades = tint.read(picture.level, 1, cells)
        shades = shades * (picture.tint.read(picture.level, 1, cells) != 0)
        colours = tint_colours(tint, self.theme)
        for shade in np.unique(shades[shades != 0]).tolist():
            self._fill(painter, view, cells, shades == shade, colours[shade])

    def _fill(self, painter: QPainter, view: View, cells: Area, marked: Mask, colour: str) -> None:
        corner = view.point(cells.top, cells.left)
        path = self._path_round(
            marked,
            lambda across: corner.x() + across * view.scale,
            lambda down: corner.y() + down * view.scale,
        )
        painter.fillPath(path, QColor(colour))

    def _walls(self, picture: Picture, cells: Area) -> QPainterPath:
        """A path round the walls, in units of a cell."""
        grid = picture.grid
        area = grid.tiles_of(cells)
        walls = standing_walls(picture.walls.base[area.slices], self.dungeon.grid)
        return self._path_round(
            walls & ~outside_tiles(grid, area),
            lambda across: cells.left + tile_edges(across, grid, self.thickness),
            lambda down: cells.top + tile_edges(down, grid, self.thickness),
        )

    def _path_round(self, marked: Mask, x_of: Placing, y_of: Placing) -> QPainterPath:
        across, down, loops = contours(marked, self.progress)
        xs, ys = x_of(across).tolist(), y_of(down).tolist()
        path = QPainterPath()
        for loop in loops:
            path.moveTo(xs[loop[0]], ys[loop[0]])
            for corner in loop[1:]:
                path.lineTo(xs[corner], ys[corner])
            path.closeSubpath()
        return path

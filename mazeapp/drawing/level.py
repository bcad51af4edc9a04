"""Paints a whole picture of a level."""

from dataclasses import replace

import numpy as np
from PySide6.QtCore import QPointF, QRectF, QSize, Qt
from PySide6.QtGui import QColor, QImage, QPainter

from mazeapp.drawing.arrows import paint_arrows
from mazeapp.drawing.cost_numbers import paint_cost_numbers
from mazeapp.drawing.labels import label_size, paint_labels
from mazeapp.drawing.landmarks import paint_landmarks, sign_margin
from mazeapp.drawing.layers import Picture, mix
from mazeapp.drawing.lines import paint_cell_lines, paint_passages, paint_route
from mazeapp.drawing.map_style import ground_theme, paint_map_pixels
from mazeapp.drawing.markers import paint_ring, set_text_size
from mazeapp.drawing.polygons import is_stroked, paint_polygons
from mazeapp.drawing.signs.keys import paint_key_badge
from mazeapp.drawing.theme import Theme
from mazeapp.drawing.tiles import ROUTE_LINE_FROM, paint_tiles
from mazeapp.drawing.underlay import PALE_WALLS, paint_underlay
from mazeapp.drawing.view import View
from mazeapp.engine.grids.tiles import FLOOR
from mazeapp.engine.model.landmarks import Position

# The least width of a cell, in the painter's units, at which each part of the graph is drawn.
GRAPH_FROM, VERTICES_FROM, NAMES_FROM = 6, 16, 52
CORNERS_FROM = 27  # and at which a marker can stand beside a number
LEAST_BADGE = 15


def paint_level(painter: QPainter, view: View, picture: Picture, theme: Theme) -> None:
    if view.cells(picture.grid, margin=sign_margin(view)).is_empty:
        return
    painter.save()
    painter.setRenderHint(QPainter.RenderHint.Antialiasing, False)
    picture = replace(picture, graph=picture.graph and view.scale >= GRAPH_FROM)
    if is_stroked(picture.grid, theme):
        paint_polygons(painter, view, picture, theme)
    else:
        _paint_squares(painter, view, picture, theme)
    if picture.graph and view.scale >= VERTICES_FROM:
        paint_vertices(painter, view, picture, theme)
    paint_cost_numbers(painter, view, picture, theme)
    paint_replay_marks(painter, view, picture, theme)
    if picture.landmarks:
        paint_landmarks(painter, view, picture, theme, cornered=is_written_in(picture, view.scale))
        paint_keys_held(painter, view, picture, theme)
    painter.restore()


def paint_replay_marks(painter: QPainter, view: View, picture: Picture, theme: Theme) -> None:
    """What a replay draws over the maze: the ring, the numbers and the arrows."""
    if picture.focus and picture.focus.level == picture.level:
        wide = is_written_in(picture, view.scale)
        paint_ring(painter, view, picture.grid, picture.focus, theme.focus, wide)
    paint_labels(painter, view, picture, theme)
    paint_arrows(painter, view, picture, theme)


def paint_keys_held(painter: QPainter, view: View, picture: Picture, theme: Theme) -> None:
    """A row of badges, over the replay's ring. It goes on top of the landmarks."""
    if not (picture.keys_held and picture.focus and picture.focus.level == picture.level):
        return
    side = min(max(view.scale * 0.55, LEAST_BADGE), 2 * LEAST_BADGE)
    row = QRectF(0, 0, side * len(picture.keys_held), side)
    centre = view.centre(picture.grid, picture.focus.row, picture.focus.col)
    rise, level = max(view.scale, side) / 2 + side * 0.6, view.bounds(picture.grid)
    row.moveCenter(centre - QPointF(0, rise))
    # Beyond the level's top or left, the rulers would cover it.
    if row.top() < level.top():
        row.translate(0, 2 * rise)
    row.moveLeft(max(level.left(), min(row.left(), level.right() - row.width())))
    painter.setRenderHint(QPainter.RenderHint.Antialiasing)
    painter.setPen(QColor(theme.focus))
    painter.setBrush(QColor(theme.floor))
    painter.drawRoundedRect(row.adjusted(-2, -2, 2, 2), side / 2 + 2, side / 2 + 2)
    for index, name in enumerate(picture.keys_held):
        box = QRectF(row.left() + index * side, row.top(), side, side)
        paint_key_badge(painter, box, name, picture.dungeon.key_names, theme)


def is_written_in(picture: Picture, scale: float) -> bool:
    """Whether cells have a name or a number, and room for a marker beside it."""
    named = picture.graph and scale >= NAMES_FROM
    return named or (scale >= CORNERS_FROM and label_size(picture, scale) > 0)


def fitted_image(
    picture: Picture, theme: Theme, size: QSize, pixel_ratio: float = 1, border: int = 0
) -> QImage:
    """The whole level, as large as fits, on a clear ground: for thumbnails and previews.

    Only signs reach into the `border`, since they are larger than small cells.
    """
    height, width = picture.grid.extent
    margin = picture.grid.overhang(0.3)
    room = size - QSize(border, border) * 2
    scale = min(room.height() / (height + margin), room.width() / (width + margin))
    origin = QPointF(size.width() - width * scale, size.height() - height * scale) / 2
    image = QImage(size * pixel_ratio, QImage.Format.Format_ARGB32_Premultiplied)
    image.setDevicePixelRatio(pixel_ratio)
    image.fill(QColor(0, 0, 0, 0))
    with QPainter(image) as painter:
        view = View(origin, scale, QRectF(QPointF(), size), pixel_ratio)
        paint_level(painter, view, picture, theme)
    return image


def _paint_squares(painter: QPainter, view: View, picture: Picture, theme: Theme) -> None:
    if picture.underlay:
        theme = replace(theme, wall=mix(theme.wall, theme.floor, PALE_WALLS))
    ground = ground_theme(theme, view.scale)
    paint_tiles(painter, view, picture, ground)
    paint_cell_lines(painter, view, picture, ground)
    paint_map_pixels(painter, view, picture, theme)
    if picture.underlay:
        paint_underlay(painter, view, picture.grid, picture.underlay, theme)
    if view.scale >= ROUTE_LINE_FROM:
        paint_route(painter, view, picture, theme)
    if picture.graph:
        paint_passages(painter, view, picture, theme)


def paint_vertices(painter: QPainter, view: View, picture: Picture, theme: Theme) -> None:
    grid, cells = picture.grid, view.cells(picture.grid)
    painter.setRenderHint(QPainter.RenderHint.Antialiasing)
    painter.setBrush(QColor(theme.graph))
    painter.setPen(QColor(theme.graph))
    set_text_size(painter, min(14, view.scale * (0.17 if grid.squares else 0.15)), bold=False)
    numbered = label_size(picture, view.scale) > 0
    rise = view.scale * (0.32 if numbered else 0.26)
    for down, across in np.argwhere(
        grid.cells_of(picture.walls.base)[cells.slices] == FLOOR
    ).tolist():
        cell = Position(picture.level, cells.top + down, cells.left + across)
        centre, named = view.centre(grid, cell.row, cell.col), view.scale >= NAMES_FROM
        # Above the dot, a name would cut the slanting edges.
        if named and not (grid.squares or numbered):
            _paint_named_vertex(painter, centre, cell.name(), theme)
            continue
        painter.drawEllipse(centre, view.scale * 0.1, view.scale * 0.1)
        if named:
            label = _round_text(painter, centre - QPointF(0, rise), cell.name())
            painter.fillRect(label, QColor(theme.floor))
            painter.drawText(label, Qt.AlignmentFlag.AlignCenter, cell.name())


def _paint_named_vertex(painter: QPainter, centre: QPointF, name: str, theme: Theme) -> None:
    label = _round_text(painter, centre, name).adjusted(-2, -1, 2, 1)
    painter.setBrush(QColor(theme.floor))
    painter.drawRoundedRect(label, 4, 4)
    painter.drawText(label, Qt.AlignmentFlag.AlignCenter, name)


def _round_text(painter: QPainter, centre: QPointF, text: str) -> QRectF:
    return painter.boundingRect(QRectF(centre, centre), Qt.AlignmentFlag.AlignCenter, text)

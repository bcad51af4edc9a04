"""Paints a whole picture of a level."""

from PySide6.QtCore import QPointF, QRectF, QSize
from PySide6.QtGui import QColor, QImage, QPainter

from mazeapp.drawing.layers import Picture
from mazeapp.drawing.lines import paint_graph, paint_grid, paint_route
from mazeapp.drawing.markers import paint_landmarks, paint_ring
from mazeapp.drawing.theme import Theme
from mazeapp.drawing.tiles import ROUTE_LINE_FROM, paint_tiles
from mazeapp.drawing.view import View


def paint_level(painter: QPainter, view: View, picture: Picture, theme: Theme) -> None:
    painter.save()
    painter.setRenderHint(QPainter.RenderHint.Antialiasing, False)
    paint_tiles(painter, view, picture, theme)
    paint_grid(painter, view, picture, theme)
    if view.scale >= ROUTE_LINE_FROM:
        paint_route(painter, view, picture, theme)
    paint_graph(painter, view, picture, theme)
    if picture.focus and picture.focus.level == picture.level:
        paint_ring(painter, view, picture.focus, theme.focus)
    if picture.landmarks:
        paint_landmarks(painter, view, picture, theme)
    painter.restore()


def fitted_image(picture: Picture, theme: Theme, size: QSize, pixel_ratio: float = 1) -> QImage:
    """The whole level, as large as fits, on a clear ground: for thumbnails and previews."""
    rows, cols = picture.dungeon.shape(picture.level)
    margin = 0.3 if picture.dungeon.thin else 0  # the outer wall straddles the level's edge
    scale = min(size.height() / (rows + margin), size.width() / (cols + margin))
    origin = QPointF(size.width() - cols * scale, size.height() - rows * scale) / 2
    image = QImage(size * pixel_ratio, QImage.Format.Format_ARGB32_Premultiplied)
    image.setDevicePixelRatio(pixel_ratio)
    image.fill(QColor(0, 0, 0, 0))
    with QPainter(image) as painter:
        view = View(origin, scale, QRectF(QPointF(), size), pixel_ratio)
        paint_level(painter, view, picture, theme)
    return image

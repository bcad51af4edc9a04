"""The graphics items: one for the level, and one for what the tools show over it."""

from dataclasses import replace

import numpy as np
from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPainterPath, QPainterPathStroker, QPen
from PySide6.QtWidgets import QGraphicsItem, QStyleOptionGraphicsItem, QWidget

from mazeapp.controller.studio import Studio
from mazeapp.drawing.level import paint_level
from mazeapp.drawing.markers import paint_ring
from mazeapp.drawing.rulers import paint_rulers
from mazeapp.drawing.theme import Theme
from mazeapp.drawing.tiles import tile_edges
from mazeapp.drawing.view import View
from mazeapp.engine.arrays.area import Area, Point
from mazeapp.engine.arrays.segments import segments
from mazeapp.engine.editing.polygon_walls import wall_ends
from mazeapp.engine.editing.shapes import Patch
from mazeapp.engine.grids.grid import Grid
from mazeapp.engine.grids.tiles import WALL
from mazeapp.engine.model.costs import PLAIN
from mazeapp.widgets.appearance import current_theme

THIN_PREVIEW = 0.22  # of a cell: wider than a wall, so that it shows round one
STAGGERED_FROM = 6  # pixels a cell, at which it shows that rows are shifted


class Layer(QGraphicsItem):
    """A scene unit is a cell. Painting is done in the viewport's own pixels."""

    def __init__(self, studio: Studio, pane: int) -> None:
        super().__init__()
        self.studio, self.pane = studio, pane
        self._bounds = QRectF()
        self.setFlag(QGraphicsItem.GraphicsItemFlag.ItemUsesExtendedStyleOption)

    def set_bounds(self, bounds: QRectF) -> None:
        self.prepareGeometryChange()
        self._bounds = bounds

    def boundingRect(self) -> QRectF:
        return self._bounds

    def paint(
        self, painter: QPainter, option: QStyleOptionGraphicsItem, widget: QWidget | None = None
    ) -> None:
        to_pixels = painter.worldTransform()
        exposed = to_pixels.mapRect(option.exposedRect)
        ratio = painter.device().devicePixelRatioF()
        painter.save()
        painter.resetTransform()
        self.draw(
            painter,
            View(to_pixels.map(QPointF()), to_pixels.m11(), exposed, ratio),
            current_theme(),
        )
        painter.restore()

    def draw(self, painter: QPainter, view: View, theme: Theme) -> None:
        raise NotImplementedError


class LevelLayer(Layer):
    def draw(self, painter: QPainter, view: View, theme: Theme) -> None:
        picture = self.studio.display.picture(self.pane)
        if picture.grid.squares:
            frame = view.bounds(picture.grid).adjusted(-1, -1, 1, 1)
            painter.fillRect(frame & view.exposed, QColor(theme.edge))
        paint_level(painter, view, picture, theme)
        cell = self.studio.display.pointed_at
        if cell and cell.level == picture.level:
            paint_ring(painter, view, picture.grid, cell, theme.link)
        paint_rulers(
            painter, view, picture, theme, frame=QRectF(self.scene().views()[0].viewport().rect())
        )


class ToolLayer(Layer):
    def draw(self, painter: QPainter, view: View, theme: Theme) -> None:
        tools, document = self.studio.tools, self.studio.document
        sketch, grid = tools.sketch, document.dungeon.grid_of(document.level)
        painter.setRenderHint(QPainter.RenderHint.Antialiasing, not grid.squares)
        if sketch.ghost:
            picture, corner = sketch.ghost
            moved = replace(view, origin=view.point(*corner))
            painter.setOpacity(0.8)
            paint_level(painter, moved, picture, theme)
            painter.setOpacity(1)
            _outline(painter, moved.rect(Area(0, 0, *picture.dungeon.shape(0))), view, theme)
        elif area := self.studio.selection.area:
            _outline(painter, view.rect(area), view, theme)
        for patch in sketch.patches:
            (_paint_terrain if patch.terrain else _paint_patch)(painter, view, patch, grid, theme)
        for cell in sketch.ringed:
            if cell.level == document.level:
                paint_ring(painter, view, grid, cell, theme.accent)
        if tools.cursor and self.scene().hasFocus() and (spot := tools.spot):
            painter.setPen(QPen(QColor(theme.accent), 3, Qt.PenStyle.DotLine))
            painter.setBrush(Qt.BrushStyle.NoBrush)
            painter.drawPath(_round_tile(view, grid, spot.tile, clearance=4))


def _outline(painter: QPainter, box: QRectF, view: View, theme: Theme) -> None:
    box = box & view.exposed.adjusted(-4, -4, 4, 4)
    wash = QColor(theme.accent)
    wash.setAlpha(36)
    painter.setBrush(wash)
    painter.setPen(QPen(QColor(theme.accent), 2))
    painter.drawRect(box)


def _paint_patch(painter: QPainter, view: View, patch: Patch, grid: Grid, theme: Theme) -> None:
    ink = QColor(theme.accent if patch.value == WALL else theme.change)
    ink.setAlpha(120)
    whole = _tile_rect(view, patch.area, grid)
    if patch.area[2:] == (1, 1):  # hollow, so that what a click did can be seen
        painter.setPen(QPen(QColor(theme.accent), 2, j=Qt.PenJoinStyle.MiterJoin))
        painter.setBrush(Qt.BrushStyle.NoBrush)
        painter.drawPath(_round_tile(view, grid, patch.area[:2]))
    elif patch.mask is None or max(whole.width(), whole.height()) < 8:
        painter.fillRect(whole & view.exposed, ink)
    elif whole.intersects(view.exposed):
        for row, first, end in np.column_stack(segments(patch.mask)).tolist():
            run = Area(patch.area.top + row, patch.area.left + first, 1, end - first)
            painter.fillRect(_tile_rect(view, run, grid), ink)


def _paint_terrain(painter: QPainter, view: View, patch: Patch, grid: Grid, theme: Theme) -> None:
    """As bands through the middles of its cells, which fit squares exactly and others nearly."""
    ink, area = QColor(theme.accent if patch.value > PLAIN else theme.change), patch.area
    ink.setAlpha(120)
    half = QPointF(1, grid.centre(1, 0)[0] - grid.centre(0, 0)[0]) * view.scale / 2
    bands = [area]
    if patch.mask is not None:
        found = np.column_stack(segments(patch.mask)).tolist()
        bands = [Area(row, first, 1, end - first).moved(*area[:2]) for row, first, end in found]
    elif not grid.squares and view.scale >= STAGGERED_FROM:
        bands = [area._replace(top=row, rows=1) for row in range(area.top, area.bottom)]
    for band in bands:
        first, last = (band.top, band.left), (band.bottom - 1, band.right - 1)
        box = QRectF(view.centre(grid, *first) - half, view.centre(grid, *last) + half)
        painter.fillRect(box & view.exposed, ink)


def _round_tile(view: View, grid: Grid, tile: Point, clearance: float = 0) -> QPainterPath:
    """The outline of a cell or a wall, `clearance` pixels clear of it."""
    path = QPainterPath()
    if grid.squares:
        box = _tile_rect(view, Area(*tile, 1, 1), grid)
        path.addRect(box.adjusted(-clearance, -clearance, clearance, clearance))
    elif (ends := wall_ends(grid, tile)) is not None:
        path.addPolygon(view.polygon(ends))
        pen = QPen(QColor(), THIN_PREVIEW * view.scale + 2 * clearance, c=Qt.PenCapStyle.RoundCap)
        path = QPainterPathStroker(pen).createStroke(path)
    else:
        path.addPolygon(view.polygon(grid.corners(*grid.cell_of(tile))))
        path.closeSubpath()
    return path


def _tile_rect(view: View, area: Area, grid: Grid) -> QRectF:
    edges = (area.top, area.left, area.bottom, area.right)
    top, left, bottom, right = (tile_edges(edge, grid, THIN_PREVIEW) for edge in edges)
    box = QRectF(view.point(top, left), view.point(bottom, right))
    return QRectF(box.x(), box.y(), max(1, box.width()), max(1, box.height()))

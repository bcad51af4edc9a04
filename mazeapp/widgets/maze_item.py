"""The graphics items: one for the level, and one for what the tools show over it."""

from dataclasses import replace

import numpy as np
from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPainterPath, QPainterPathStroker, QPen
from PySide6.QtWidgets import QGraphicsItem, QStyleOptionGraphicsItem, QWidget

from mazeapp.controller.studio import Studio
from mazeapp.drawing.landmarks import paint_halos
from mazeapp.drawing.level import paint_level
from mazeapp.drawing.markers import paint_ring
from mazeapp.drawing.rulers import paint_rulers
from mazeapp.drawing.surfaces import path_along
from mazeapp.drawing.theme import AS_MAP, Theme
from mazeapp.drawing.tiles import tile_edges
from mazeapp.drawing.view import View
from mazeapp.engine.arrays.area import Area, Point
from mazeapp.engine.arrays.segments import segments
from mazeapp.engine.editing.polygon_walls import wall_line
from mazeapp.engine.editing.shapes import Patch
from mazeapp.engine.grids.grid import Grid
from mazeapp.engine.grids.tiles import WALL
from mazeapp.engine.model.costs import PLAIN
from mazeapp.widgets.appearance import current_theme
from mazeapp.widgets.handlers import survives_faults

THIN_PREVIEW = 0.22  # of a cell: wider than a wall, so that it shows round one
MOST_FILLED = 20_000  # cells


@survives_faults
class Layer(QGraphicsItem):
    """A scene unit is a cell. Painting is done in the viewport's own pixels."""

    def __init__(self, studio: Studio, pane: int) -> None:
        super().__init__()
        self.studio, self.pane = studio, pane
        self.most_parts = 1.0
        self._bounds = QRectF()
        self.setFlag(QGraphicsItem.GraphicsItemFlag.ItemUsesExtendedStyleOption)

    def parts(self, pixel_ratio: float) -> float:
        """To split a unit into, so that smaller cells have numbers. None is less than a pixel."""
        return max(1, min(self.most_parts, pixel_ratio))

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
            AS_MAP[current_theme()] if self.studio.display.map_style else current_theme(),
        )
        painter.restore()

    def draw(self, painter: QPainter, view: View, theme: Theme) -> None:
        raise NotImplementedError


class LevelLayer(Layer):
    def draw(self, painter: QPainter, view: View, theme: Theme) -> None:
        picture = self.studio.display.picture(self.pane)
        picture = replace(picture, underlay=self.studio.underlaying.under(picture.level))
        if picture.grid.squares and picture.grid.outside is None:
            frame = view.bounds(picture.grid).adjusted(-1, -1, 1, 1)
            painter.fillRect(frame & view.exposed, QColor(theme.edge))
        parts = self.parts(view.pixel_ratio)
        painter.save()
        painter.scale(1 / parts, 1 / parts)
        paint_level(painter, view.split(parts), picture, theme)
        painter.restore()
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
            _paint_selection(
                painter, moved.rect(Area(0, 0, *picture.dungeon.shape(0))), view, theme
            )
        elif area := self.studio.selection.area:
            _paint_selection(painter, view.rect(area), view, theme)
        if sketch.framed and grid.outside is not None:
            painter.setPen(QPen(QColor(theme.ruler), 1, Qt.PenStyle.DashLine))
            painter.setBrush(Qt.BrushStyle.NoBrush)
            painter.drawRect(view.bounds(grid) & view.exposed.adjusted(-4, -4, 4, 4))
        if sketch.loop:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            _take_selection_ink(painter, theme)
            painter.drawPolygon(view.polygon(np.array(sketch.loop)))
        for patch in sketch.patches:
            (_paint_terrain if patch.terrain else _paint_patch)(painter, view, patch, grid, theme)
        lit = [cell for cell in sketch.lit if cell.level == document.level]
        paint_halos(painter, view, grid, lit, theme)
        for cell in sketch.ringed:
            if cell.level == document.level and cell not in lit:
                paint_ring(painter, view, grid, cell, theme.accent)
        if tools.cursor and self.scene().hasFocus() and (spot := tools.spot):
            painter.setPen(QPen(QColor(theme.accent), 3, Qt.PenStyle.DotLine))
            painter.setBrush(Qt.BrushStyle.NoBrush)
            painter.drawPath(_round_tile(view, grid, spot.tile, clearance=4))


def _paint_selection(painter: QPainter, box: QRectF, view: View, theme: Theme) -> None:
    _take_selection_ink(painter, theme)
    painter.drawRect(box & view.exposed.adjusted(-4, -4, 4, 4))


def _take_selection_ink(painter: QPainter, theme: Theme) -> None:
    wash = QColor(theme.accent)
    wash.setAlpha(36)
    painter.setBrush(wash)
    painter.setPen(QPen(QColor(theme.accent), 2))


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
    ink, area = QColor(theme.accent if patch.value > PLAIN else theme.change), patch.area
    ink.setAlpha(120)
    if not grid.squares:
        _fill_cells(painter, view, patch, grid, ink)
    elif patch.mask is None:
        painter.fillRect(view.rect(area) & view.exposed, ink)
    else:
        for row, first, end in np.column_stack(segments(patch.mask)).tolist():
            painter.fillRect(view.rect(Area(row, first, 1, end - first).moved(*area[:2])), ink)


def _fill_cells(painter: QPainter, view: View, patch: Patch, grid: Grid, ink: QColor) -> None:
    """Of a large rectangle, only its edge, so that a drag stays quick."""
    marked = np.ones(patch.area[2:], bool) if patch.mask is None else patch.mask
    if patch.mask is None and marked.size > MOST_FILLED:
        marked[1:-1, 1:-1] = False
    rows, cols = np.add(np.nonzero(marked), [[patch.area.top], [patch.area.left]])
    inside = grid.contains(rows, cols)
    painter.fillPath(path_along(view, grid.polygons(rows[inside], cols[inside]).border()), ink)


def _round_tile(view: View, grid: Grid, tile: Point, clearance: float = 0) -> QPainterPath:
    """The outline of a cell or a wall, `clearance` pixels clear of it."""
    path = QPainterPath()
    if grid.squares:
        box = _tile_rect(view, Area(*tile, 1, 1), grid)
        path.addRect(box.adjusted(-clearance, -clearance, clearance, clearance))
    elif (wall := wall_line(grid, tile)) is not None:
        pen = QPen(QColor(), THIN_PREVIEW * view.scale + 2 * clearance, c=Qt.PenCapStyle.RoundCap)
        path = QPainterPathStroker(pen).createStroke(path_along(view, wall))
    else:
        path = path_along(view, grid.polygons(*grid.cell_of(tile)).sides())
        path.closeSubpath()
    return path


def _tile_rect(view: View, area: Area, grid: Grid) -> QRectF:
    edges = (area.top, area.left, area.bottom, area.right)
    top, left, bottom, right = (tile_edges(edge, grid, THIN_PREVIEW) for edge in edges)
    box = QRectF(view.point(top, left), view.point(bottom, right))
    return QRectF(box.x(), box.y(), max(1, box.width()), max(1, box.height()))

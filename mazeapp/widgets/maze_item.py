"""The graphics items: one for the level, and one for what the tools show over it."""

from dataclasses import replace

import numpy as np
from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPen
from PySide6.QtWidgets import QGraphicsItem, QStyleOptionGraphicsItem, QWidget

from mazeapp.controller.studio import Studio
from mazeapp.drawing.level import paint_level
from mazeapp.drawing.markers import paint_ring
from mazeapp.drawing.theme import Theme
from mazeapp.drawing.view import View
from mazeapp.engine.arrays.area import Area
from mazeapp.engine.arrays.runs import stretches
from mazeapp.engine.editing.shapes import Patch
from mazeapp.engine.model.dungeon import WALL
from mazeapp.widgets.appearance import current_theme

THIN_PREVIEW = 0.22  # of a cell: wider than a wall, so that it shows round one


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
        frame = view.rect(Area(0, 0, *picture.dungeon.shape(picture.level))).adjusted(-1, -1, 1, 1)
        painter.fillRect(frame & view.exposed, QColor(theme.edge))
        paint_level(painter, view, picture, theme)
        cell = self.studio.display.pointed_at
        if cell and cell.level == picture.level:
            paint_ring(painter, view, cell, theme.link)


class ToolLayer(Layer):
    def draw(self, painter: QPainter, view: View, theme: Theme) -> None:
        tools, document = self.studio.tools, self.studio.document
        preview, thin = tools.preview, document.dungeon.thin
        if preview.ghost:
            picture, corner = preview.ghost
            moved = replace(view, origin=view.point(*corner))
            painter.setOpacity(0.8)
            paint_level(painter, moved, picture, theme)
            painter.setOpacity(1)
            _outline(painter, moved.rect(Area(0, 0, *picture.dungeon.shape(0))), view, theme)
        elif area := self.studio.selection.area:
            _outline(painter, view.rect(area), view, theme)
        for patch in preview.patches:
            _paint_patch(painter, view, patch, thin, theme)
        for cell in preview.ringed:
            if cell.level == document.level:
                paint_ring(painter, view, cell, theme.accent)
        if tools.cursor and self.scene().hasFocus() and (spot := tools.spot):
            painter.setPen(QPen(QColor(theme.accent), 3, Qt.PenStyle.DotLine))
            painter.setBrush(Qt.BrushStyle.NoBrush)
            painter.drawRect(_tile_rect(view, Area(*spot.tile, 1, 1), thin).adjusted(-4, -4, 4, 4))


def _outline(painter: QPainter, box: QRectF, view: View, theme: Theme) -> None:
    box = box & view.exposed.adjusted(-4, -4, 4, 4)
    wash = QColor(theme.accent)
    wash.setAlpha(36)
    painter.setBrush(wash)
    painter.setPen(QPen(QColor(theme.accent), 2))
    painter.drawRect(box)


def _paint_patch(painter: QPainter, view: View, patch: Patch, thin: bool, theme: Theme) -> None:
    ink = QColor(theme.accent if patch.value == WALL else theme.change)
    ink.setAlpha(120)
    whole = _tile_rect(view, patch.area, thin)
    if patch.area[2:] == (1, 1):  # hollow, so that what a click did can be seen
        painter.setPen(QPen(QColor(theme.accent), 2, j=Qt.PenJoinStyle.MiterJoin))
        painter.setBrush(Qt.BrushStyle.NoBrush)
        painter.drawRect(whole)
    elif patch.mask is None or max(whole.width(), whole.height()) < 8:
        painter.fillRect(whole & view.exposed, ink)
    elif whole.intersects(view.exposed):
        for row, first, end in np.column_stack(stretches(patch.mask)).tolist():
            run = Area(patch.area.top + row, patch.area.left + first, 1, end - first)
            painter.fillRect(_tile_rect(view, run, thin), ink)


def _tile_rect(view: View, area: Area, thin: bool) -> QRectF:
    def begins(tile: int) -> float:
        return tile // 2 + (tile % 2 - 0.5) * THIN_PREVIEW if thin else tile

    box = QRectF(
        view.point(begins(area.top), begins(area.left)),
        view.point(begins(area.bottom), begins(area.right)),
    )
    return QRectF(box.x(), box.y(), max(1, box.width()), max(1, box.height()))

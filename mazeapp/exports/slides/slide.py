"""Lays out a slide: for each run, its title, the maze, the container and the step's sentence.

Nothing in the layout depends on the step, so the maze stays put from one slide to the next.
"""

import math

from PySide6.QtCore import QPointF, QRectF, QSize
from PySide6.QtGui import QPainter, QPainterStateGuard

from mazeapp.drawing.legend import legend_of
from mazeapp.engine.tracing.trace import Trace
from mazeapp.exports.painting.lettering import (
    RIGHT,
    faint_ink_of,
    ink_of,
    paragraph_height,
    text_width,
    write,
    write_paragraph,
)
from mazeapp.exports.painting.scene import Scene
from mazeapp.exports.painting.sheet import Sheet
from mazeapp.exports.slides.container import paint_container
from mazeapp.exports.slides.legend import paint_legend
from mazeapp.exports.slides.narrator import Moment

# In units of the lettering, which grows with the maze.
MARGIN, GAP, TITLE, LEGEND, HEADLINE, REASONS = 24, 24, 48, 38, 36, 48
TITLE_TEXT, STEP_TEXT, HEADLINE_TEXT, REASONS_TEXT, LEAST_TEXT = 26, 19, 22, 19, 10
LEAST_WIDTH, LEAST_HEIGHT = 640, 280  # of a pane, and of its container
LISTING, PRICED_LISTING, LEVEL_NAME = 240, 310, 36
USUAL_MAZE = 720  # the side of a square as large as the mazes, at which a unit is a pixel
LEAST_ZOOM = 0.7


class Slide:
    def __init__(self, sheet: Sheet, traces: list[Trace]) -> None:
        self.sheet = sheet
        area = sheet.width * sheet.height * len(traces)
        self.zoom = zoom = max(LEAST_ZOOM, math.sqrt(area) / USUAL_MAZE)
        priced = any(trace.costs is not None for trace in traces)
        self._listing = PRICED_LISTING if priced else LISTING
        self._listing += LEVEL_NAME * (len(sheet.dungeon.levels) > 1)
        self._body = max(LEAST_HEIGHT, sheet.height / zoom)
        self._width = max(LEAST_WIDTH, sheet.width / zoom + GAP + self._listing)
        self.pane = QSize(
            math.ceil((self._width + 2 * MARGIN) * zoom),
            math.ceil((MARGIN + TITLE + 4 + self._body + LEGEND + HEADLINE + REASONS) * zoom),
        )
        self.size = QSize(self.pane.width() * len(traces), self.pane.height())

    def maze_corner(self, pane: int) -> QPointF:
        """In whole pixels, which keep every wall as thick as the next."""
        spare = self._width - GAP - self._listing - self.sheet.width / self.zoom
        corner = QPointF(MARGIN + spare / 2, MARGIN + TITLE) * self.zoom
        return QPointF(corner.toPoint()) + QPointF(pane * self.pane.width(), 0)

    def paint_pane(
        self, painter: QPainter, pane: int, scene: Scene, moment: Moment, title: str, count: str
    ) -> None:
        scene.overlay, theme = moment.overlay, scene.theme
        with QPainterStateGuard(painter):
            painter.translate(self.maze_corner(pane))
            self.sheet.paint(painter, scene, level=moment.level)
        with QPainterStateGuard(painter):
            painter.translate(pane * self.pane.width(), 0)
            painter.scale(self.zoom, self.zoom)
            ink, faint = ink_of(theme), faint_ink_of(theme)
            line = QRectF(MARGIN, MARGIN, self._width, TITLE_TEXT + 4)
            beside = line.adjusted(0, 0, -text_width(count, STEP_TEXT) - GAP, 0)
            write(painter, beside, title, TITLE_TEXT, ink, bold=True)
            write(painter, line, count, STEP_TEXT, faint, RIGHT)
            box = QRectF(line.right() - self._listing, MARGIN + TITLE, self._listing, self._body)
            picture = scene.picture(moment.level)
            paint_container(painter, box, moment.replay, picture.tint, theme)
            line = QRectF(MARGIN, box.bottom(), self._width, LEGEND)
            paint_legend(painter, line, legend_of(picture, self.sheet.scale), theme)
            line = QRectF(MARGIN, line.bottom(), self._width, HEADLINE)
            write(painter, line, moment.headline, HEADLINE_TEXT, ink, bold=True)
            line = QRectF(MARGIN, line.bottom(), self._width, REASONS)
            write_paragraph(painter, line, moment.reasons, _fitting(moment.reasons, line), faint)


def _fitting(text: str, box: QRectF) -> int:
    sizes = range(REASONS_TEXT, LEAST_TEXT, -1)
    fit = (size for size in sizes if paragraph_height(text, size, box.width()) <= box.height())
    return next(fit, LEAST_TEXT)

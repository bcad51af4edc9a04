"""Paints the picture that a level was read from faintly under it.

The picture only ever darkens, so its paper leaves every colour as it is. Walls are made paler to
make up for that: a wall is dark where maze and picture agree, and pale where only one has it.
"""

from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray
from PySide6.QtCore import QPointF, QRectF, QSize, Qt
from PySide6.QtGui import QImage, QPainter, QTransform

from mazeapp.drawing.original import decode_original
from mazeapp.drawing.theme import Theme, is_dark
from mazeapp.drawing.view import View
from mazeapp.engine.formats.underlay import Underlay
from mazeapp.engine.grids.grid import Grid
from mazeapp.engine.progress import Progress

Greys = NDArray[np.uint8]

LONGEST, LEAST = 3000, 64  # pixels along the longer side of the largest and the smallest copy
MOST_TILES_ACROSS = LONGEST  # with less than a pixel for each, the picture would be a grey blur
STRENGTHS = 0.46, 0.66  # how much of a light floor's light the darkest ink takes, and of a dark's
PALE_WALLS = 0.33  # of the way to the floor's colour
PAPER, INK = 90, 1  # the percentiles of lightness that are taken for white and for black
PATCHES = 12  # along each side, in each of which the paper has its own lightness
DEEPEST_SHADOW = 0.3  # of the way from ink to paper. A darker patch is all wall
LEAST_RANGE = 64  # from ink to paper, so that a blank patch's grain does not become ink
SHARP_FROM = 0.25  # of a cell: a pixel so large is part of the maze, and is not blurred


@dataclass(frozen=True)
class Faded:
    """The picture as it is painted, with its halves, so that a frame reads only what it shows."""

    copies: tuple[QImage, ...]
    size: QSize  # of the picture itself
    underlay: Underlay


def faded(underlay: Underlay, progress: Progress) -> Faded:
    original = decode_original(underlay.data, progress, LONGEST)
    image = original.image
    if underlay.light_walls:
        image.invertPixels()
    copies = [_image_of(_evenly_lit(_greys_of(image))).convertToFormat(QImage.Format.Format_RGB32)]
    while max((size := copies[-1].size()).width(), size.height()) >= 2 * LEAST:
        half = (size / 2).expandedTo(QSize(1, 1))
        copies.append(copies[-1].scaled(half, mode=Qt.TransformationMode.SmoothTransformation))
    return Faded(tuple(copies), original.size, underlay)


def _evenly_lit(greys: Greys) -> Greys:
    """Black ink on white paper. A photo's shadows would make the floor as dim as the walls."""
    step = 1 + max(greys.shape) // 500
    sample = greys[::step, ::step]
    ink, paper = np.percentile(sample, (INK, PAPER))
    down, across = (min(PATCHES, side) for side in sample.shape)
    papers = [
        [np.percentile(patch, PAPER) for patch in np.array_split(band, across, axis=1)]
        for band in np.array_split(sample, down)
    ]
    patches = np.clip(papers, ink + DEEPEST_SHADOW * (paper - ink), paper).astype(np.uint8)
    smooth = Qt.TransformationMode.SmoothTransformation
    light = _greys_of(_image_of(patches).scaled(QSize(*greys.shape[::-1]), mode=smooth))
    white, grey = np.ogrid[:256, :256]
    darkness = ((white - grey) / np.maximum(white - ink, LEAST_RANGE)).clip(0, 1)
    shades: Greys = np.rint(255 * (1 - darkness)).astype(np.uint8)
    return shades[light, greys]


def _greys_of(image: QImage) -> Greys:
    grey = image.convertToFormat(QImage.Format.Format_Grayscale8)
    rows = np.frombuffer(grey.constBits(), np.uint8).reshape(grey.height(), -1)
    return rows[:, : grey.width()].copy()


def _image_of(greys: Greys) -> QImage:
    height, width = greys.shape
    return QImage(greys.data, width, height, width, QImage.Format.Format_Grayscale8).copy()


def paint_underlay(painter: QPainter, view: View, grid: Grid, picture: Faded, theme: Theme) -> None:
    rim = view.scale * view.thickness / 2 * grid.thin
    shown = view.bounds(grid).adjusted(-rim, -rim, rim, rim) & view.exposed
    cell = picture.underlay.cell_size(grid)
    wanted = picture.size.width() * view.scale * view.pixel_ratio / cell
    wide_enough = [copy for copy in picture.copies if copy.width() >= 0.7 * wanted]
    image = wide_enough[-1] if wide_enough else picture.copies[0]
    to_view = QTransform(view.scale, 0, 0, view.scale, view.origin.x(), view.origin.y())
    to_cells = QTransform(*np.linalg.inv(picture.underlay.perspective).T.ravel().tolist())
    painter.save()
    painter.setClipRect(shown, Qt.ClipOperation.IntersectClip)
    painter.setTransform(to_cells * to_view, combine=True)
    painter.setCompositionMode(QPainter.CompositionMode.CompositionMode_Multiply)
    painter.setOpacity(STRENGTHS[is_dark(theme.floor)])
    painter.setRenderHint(QPainter.RenderHint.Antialiasing, False)
    painter.setRenderHint(QPainter.RenderHint.SmoothPixmapTransform, 1 / cell < SHARP_FROM)
    painter.drawImage(QRectF(QPointF(), picture.size), image)
    painter.restore()

"""The lines of the map style, on squares: a grid on the floor, hatched rock, and bold walls."""

from dataclasses import replace

import numpy as np
from PySide6.QtGui import QColor, QPainter

from mazeapp.drawing.hatching import Strokes, hatching
from mazeapp.drawing.layers import Picture, mix
from mazeapp.drawing.surfaces import PathSurface, PixelSurface, Surface, exposed_pixels
from mazeapp.drawing.theme import Theme
from mazeapp.drawing.view import View
from mazeapp.engine.grids.lines import Lines
from mazeapp.engine.grids.square_edges import (
    Edges,
    floor_and_rock,
    floor_edges,
    marked_edges,
    wall_edges,
)
from mazeapp.engine.progress import COMPILED, Progress

# The least side of a cell, in the painter's units, at which each thing is drawn.
WALL_LINES_FROM, GRID_FROM, HATCHING_FROM, FINE_HATCHING_FROM = 6, 8, 11, 22
FINER_ON_PAPER = 2.2
WALL_LINE, HATCH, GRID_LINE = 0.13, 0.028, 0.02  # widths, as shares of a cell
LEAST_WALL_LINE = 1.6  # in the painter's units, to be bolder than the grid
# Of the way from the rock's colour to the wall's. The fewer lines it has, the darker it must be.
UNHATCHED, UNLINED, HATCH_INK = 0.12, 0.6, 0.85
LIGHT_HATCH_INK = 0.5  # light lines on dark rock look the bolder
LEVEL_BELOW = 0.25  # the opacity of its walls


def ground_theme(theme: Theme, detail: float) -> Theme:
    """For what lies under the lines, where walls are rock. `detail` is the side of a cell."""
    if theme.rock is None:
        return theme
    share = 0 if detail >= HATCHING_FROM else UNHATCHED if detail >= WALL_LINES_FROM else UNLINED
    return replace(theme, wall=mix(theme.rock, theme.wall, share), cell_lines=None)


def paint_map_pixels(painter: QPainter, view: View, picture: Picture, theme: Theme) -> None:
    area = exposed_pixels(view, picture.grid)
    if theme.rock is None or view.scale < WALL_LINES_FROM or area.is_empty:
        return
    if COMPILED:
        surface = PixelSurface(view, area)
        _paint_lines(surface, view, picture, theme, view.scale)
        surface.show(painter)
    else:  # interpreted, a loop over the pixels would take seconds
        _paint_lines(PathSurface(painter, view, Progress()), view, picture, theme, view.scale)


def paint_map_paths(
    painter: QPainter, view: View, picture: Picture, theme: Theme, progress: Progress
) -> None:
    detail = view.scale * FINER_ON_PAPER
    if theme.rock and detail >= WALL_LINES_FROM:
        _paint_lines(PathSurface(painter, view, progress), view, picture, theme, detail)


def _paint_lines(
    surface: Surface, view: View, picture: Picture, theme: Theme, detail: float
) -> None:
    grid, cells = picture.grid, view.cells(picture.grid, margin=2)
    if cells.is_empty:
        return
    tiles, hair = picture.walls.base, view.scale / detail / view.pixel_ratio

    def stroke_edges(edges: Edges, share: float, colour: QColor) -> None:
        lines, width = edges.astype(np.float64), max(hair, view.scale * share)
        if isinstance(surface, PixelSurface):
            lines, width = _on_whole_pixels(view, lines, width)
        surface.stroke(Lines.straight(lines), width, colour)

    if theme.cell_lines and detail >= GRID_FROM:
        stroke_edges(floor_edges(grid, tiles, cells), GRID_LINE, QColor(theme.cell_lines))
    if picture.below:
        below, faint = grid.of_tiles(picture.below.base), QColor(theme.wall_line)
        faint.setAlphaF(LEVEL_BELOW)
        if not (shared := cells.clipped(below.shape)).is_empty:
            stroke_edges(wall_edges(below, picture.below.base, shared), WALL_LINE, faint)
    if theme.rock and detail >= HATCHING_FROM:
        tufts = 2 if detail >= FINE_HATCHING_FROM else 1
        strokes = hatching(*floor_and_rock(grid, tiles, cells), cells, tufts)
        share = LIGHT_HATCH_INK if theme.map_ink else HATCH_INK
        ink = QColor(mix(theme.rock, theme.wall_line, share))
        surface.stroke(Lines.straight(strokes), max(0.7 * hair, view.scale * HATCH), ink)
    wall_width = view.thickness if grid.thin else max(WALL_LINE, LEAST_WALL_LINE / detail)
    stroke_edges(wall_edges(grid, tiles, cells), wall_width, QColor(theme.wall_line))
    if picture.changes and grid.thin:  # those lines have covered the tiles that showed them
        changing = picture.changes[picture.level].base
        stroke_edges(marked_edges(grid, changing, cells), wall_width, QColor(theme.change))


def _on_whole_pixels(view: View, lines: Strokes, width: float) -> tuple[Strokes, float]:
    """So that every line is as crisp as the next."""
    ratio = view.pixel_ratio
    pixels, corner = round(width * ratio), np.array([view.origin.y(), view.origin.x()]) * ratio
    first = np.floor(lines * (view.scale * ratio) + (corner - pixels / 2 + 0.5))
    return (first + (pixels / 2 - corner)) / (view.scale * ratio), pixels / ratio

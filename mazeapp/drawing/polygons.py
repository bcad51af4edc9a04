"""Paints a level whose cells are not squares, from the polygons that its grid gives."""

from functools import lru_cache

import numpy as np
from numpy.typing import NDArray
from PySide6.QtGui import QColor, QPainter

from mazeapp.drawing.bridges import floors_beside_bridges, paint_walls_and_bridges
from mazeapp.drawing.layers import SOLID, Picture, Shades
from mazeapp.drawing.lines import CELL_LINES_FROM, EDGE_WIDTH, ROUTE_WIDTH, paint_lanes
from mazeapp.drawing.map_style import WALL_LINES_FROM, ground_theme
from mazeapp.drawing.shown_cells import ShownCells
from mazeapp.drawing.surfaces import WITH_ALPHA, PathSurface, PixelSurface, Surface, exposed_pixels
from mazeapp.drawing.terrain import floor_tint
from mazeapp.drawing.theme import Theme
from mazeapp.drawing.tiles import (
    LEVEL_BELOW,
    draw_pixels,
    shrink_to_show,
    tile_colours,
    tint_colours,
)
from mazeapp.drawing.view import View
from mazeapp.engine.arrays.area import Area
from mazeapp.engine.arrays.chunks import chunks
from mazeapp.engine.grids.grid import Grid
from mazeapp.engine.progress import COMPILED, Progress

WALL_WIDTH = 0.85  # of a thin square's, since more and shorter walls look heavier


def is_stroked(grid: Grid, theme: Theme) -> bool:
    """Whether it is painted here. Squares are, to give their thin walls round ends."""
    return not grid.squares or (grid.thin and theme.line_ends == "round" and not theme.rock)


def paint_polygons(painter: QPainter, view: View, picture: Picture, theme: Theme) -> None:
    area = exposed_pixels(view, picture.grid)
    if area.is_empty or view.cells(picture.grid).is_empty:
        return
    if view.scale * view.pixel_ratio < picture.grid.least_pixels:
        _paint_from_afar(painter, view, picture, theme, area)
    elif COMPILED and theme.line_ends != "square":
        surface = PixelSurface(view, area)
        _paint_cells(surface, view, picture, theme)
        surface.show(painter)
        paint_lanes(painter, view, picture, theme)
    else:  # the loop over pixels makes only round ends, and interpreted would take seconds
        paint_paths(painter, view, picture, theme, Progress())


def paint_paths(
    painter: QPainter, view: View, picture: Picture, theme: Theme, progress: Progress
) -> None:
    """As vector shapes."""
    surface = PathSurface(painter, view, progress, theme.line_ends == "square")
    _paint_cells(surface, view, picture, theme)
    paint_lanes(painter, view, picture, theme)


def _paint_cells(surface: Surface, view: View, picture: Picture, theme: Theme) -> None:
    tiles = picture.walls.base  # in the replay of a digging, they lack the bridges still to come
    grid = picture.grid.of_tiles(tiles, picture.grid.outside)
    cells = ShownCells(grid, view)
    floors = floors_beside_bridges(cells) if grid.bridges else cells.polygons
    surface.fill(floors, *_floor_shades(picture, theme, cells))

    width = max(
        1 / view.pixel_ratio, view.scale * view.thickness * (1 if grid.squares else WALL_WIDTH)
    )
    standing = cells.marked(tiles)
    seen = cells.beside_floor(tiles) if theme.rock else True  # a map has no lines within its rock
    if theme.cell_lines and view.scale >= CELL_LINES_FROM:
        surface.stroke(
            cells.lines(~standing & seen), 1 / view.pixel_ratio, QColor(theme.cell_lines)
        )
    if picture.below:
        below, faint = ShownCells(grid.of_tiles(picture.below.base), view), QColor(theme.wall_line)
        faint.setAlphaF(LEVEL_BELOW / SOLID)
        surface.stroke(below.lines(below.marked(picture.below.base)), width, faint)
    if picture.route and not picture.route.lanes_at(view.scale):
        marks = cells.pick(picture.route.levels[picture.level].window(1, cells.area))
        walked = cells.moves(marks[:, None] >> np.arange(grid.sides, dtype=np.uint8) & 1 > 0)
        surface.stroke(grid.route_lines(*walked), view.scale * ROUTE_WIDTH, QColor(theme.route))
    if picture.graph:
        by_side = [cells.pick(grid.passable(tiles, cells.area, side)) for side in range(grid.sides)]
        edges = grid.move_lines(*cells.moves(np.column_stack(by_side)))
        surface.stroke(edges, max(1, view.scale * EDGE_WIDTH), QColor(theme.graph))
    if grid.bridges:
        paint_walls_and_bridges(surface, view, cells, standing & seen, width, theme)
    else:
        surface.stroke(cells.lines(standing & seen), width, QColor(theme.wall_line))
    if picture.changes:
        changing = cells.marked(picture.changes[picture.level].base)
        surface.stroke(cells.lines(changing), 1.6 * width, QColor(theme.change))


def _floor_shades(picture: Picture, theme: Theme, cells: ShownCells) -> tuple[Shades, list[str]]:
    """For each cell, an index into the colours."""
    tint, area = floor_tint(picture), cells.area
    colours = [*tint_colours(tint, theme), ground_theme(theme, WALL_LINES_FROM).wall, theme.change]
    shades = np.zeros((area.rows, area.cols), np.uint16)
    if tint:
        shades[:] = tint.read(picture.level, 1, area)
    shades[picture.grid.cells_of(picture.walls.base)[area.slices] != 0] = len(colours) - 2
    if picture.changes:
        changing = picture.grid.cells_of(picture.changes[picture.level].base)
        shades[changing[area.slices] != 0] = len(colours) - 1
    return cells.pick(shades), colours


def _paint_from_afar(
    painter: QPainter, view: View, picture: Picture, theme: Theme, pixels: Area
) -> None:
    """Too small for walls to be seen, each pixel takes the average look of the cell under it."""
    grid = picture.grid
    shrink = max(grid.pitch, shrink_to_show(view, picture))
    shown = grid.tiles_of(view.cells(grid)).shrunk(shrink)
    colours = np.append(tile_colours(view, picture, theme, shrink, shown), np.uint32(0))
    corner = view.origin * view.pixel_ratio
    frame = pixels.top - corner.y(), pixels.left - corner.x(), view.scale * view.pixel_ratio
    entries = _entries_under(type(grid), grid.shape, pixels[2:], frame, shown, shrink // grid.pitch)
    draw_pixels(painter, view, colours.take(entries), pixels.top, pixels.left, WITH_ALPHA)


@lru_cache(maxsize=2)  # a replay shows the same pixels again and again, on up to two canvases
def _entries_under(
    kind: type[Grid],
    shape: tuple[int, int],
    size: tuple[int, int],
    frame: tuple[float, float, float],
    shown: Area,
    cells_an_entry: int,
) -> NDArray[np.int32]:
    """For each pixel, its entry of `shown` in reading order, or one past the last if it has none.

    `frame` is the first pixel's distance down and across the level, and the pixels to a cell.
    """
    grid, (top, left, scale) = kind(*shape), frame
    y = (np.arange(size[0], dtype=np.float32) + top + 0.5) / scale
    x = (np.arange(size[1], dtype=np.float32) + left + 0.5) / scale
    entries = np.empty(size, np.int32)
    for rows in chunks(*size):
        row, col = grid.cell_at(y[rows, None], x)
        entry = (
            (row // cells_an_entry - shown.top) * shown.cols + col // cells_an_entry - shown.left
        )
        entries[rows] = np.where(grid.contains(row, col), entry, shown.rows * shown.cols)
    return entries.clip(0, shown.rows * shown.cols, out=entries)

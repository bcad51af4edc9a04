"""Paints a level whose cells are not squares, from the polygons that its grid gives."""

from functools import lru_cache

import numpy as np
from numpy.typing import NDArray
from PySide6.QtGui import QColor, QPainter

from mazeapp.drawing.layers import SOLID, Picture, Shades
from mazeapp.drawing.lines import CELL_LINES_FROM, EDGE_WIDTH, ROUTE_WIDTH
from mazeapp.drawing.surfaces import (
    WITH_ALPHA,
    PathSurface,
    PixelSurface,
    Points,
    Surface,
    exposed_pixels,
)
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
from mazeapp.engine.grids.tiles import Mask, Tiles
from mazeapp.engine.progress import COMPILED, Progress

WALL_WIDTH = 0.85  # of a thin square's, since more and shorter walls look heavier


def paint_polygons(painter: QPainter, view: View, picture: Picture, theme: Theme) -> None:
    area = exposed_pixels(view, picture.grid)
    if area.is_empty or view.cells(picture.grid).is_empty:
        return
    if view.scale * view.pixel_ratio < picture.grid.least_pixels:
        _paint_from_afar(painter, view, picture, theme, area)
    elif COMPILED:
        surface = PixelSurface(view, area)
        _paint_cells(surface, view, picture, theme)
        surface.show(painter)
    else:  # interpreted, a loop over the pixels would take seconds
        paint_paths(painter, view, picture, theme, Progress())


def paint_paths(
    painter: QPainter, view: View, picture: Picture, theme: Theme, progress: Progress
) -> None:
    """As vector shapes, on a rectangle of floor."""
    painter.fillRect(view.bounds(picture.grid) & view.exposed, QColor(theme.floor))
    _paint_cells(PathSurface(painter, view, progress), view, picture, theme)


def _paint_cells(surface: Surface, view: View, picture: Picture, theme: Theme) -> None:
    grid, tiles = picture.grid, picture.walls.base
    cells = view.cells(grid)
    sides = _Sides(grid, cells)
    surface.fill(sides.corners, *_floor_shades(picture, theme, cells))

    width = max(1 / view.pixel_ratio, view.scale * view.thickness * WALL_WIDTH)
    standing = sides.marked(tiles)
    if theme.cell_lines and view.scale >= CELL_LINES_FROM:
        surface.stroke(sides.lines(~standing), 1 / view.pixel_ratio, QColor(theme.cell_lines))
    if picture.below:
        _paint_level_below(surface, view, grid.of_tiles(picture.below.base), picture, theme, width)
    surface.stroke(sides.lines(standing), width, QColor(theme.wall))
    if picture.changes:
        changing = sides.marked(picture.changes[picture.level].base)
        surface.stroke(sides.lines(changing), 1.6 * width, QColor(theme.change))
    if picture.route:
        marks = picture.route.levels[picture.level].window(1, cells)
        walked = [marks & 1 << side > 0 for side in range(grid.sides)]
        surface.stroke(_moves(grid, cells, walked), view.scale * ROUTE_WIDTH, QColor(theme.route))
    if picture.graph:
        passages = [grid.passable(tiles, cells, side) for side in range(grid.sides)]
        edge = max(1, view.scale * EDGE_WIDTH)
        surface.stroke(_moves(grid, cells, passages), edge, QColor(theme.graph))


class _Sides:
    """The sides of some cells. A side that two of them share is drawn only by the earlier."""

    def __init__(self, grid: Grid, cells: Area) -> None:
        self._grid, self._cells = grid, cells.indices()
        self.corners = grid.corners(*self._cells).reshape(-1, grid.sides, 2)
        self._own = np.ones((cells.rows, cells.cols, grid.sides), bool)
        for side in range(grid.sides // 2):
            self._own[..., side] = ~grid.contains(*grid.beyond(*self._cells, side))

    def marked(self, by_tile: Tiles) -> Mask:
        """For each cell and side, whether the tile of its wall is set."""
        walls = (self._grid.wall(*self._cells, side) for side in range(self._grid.sides))
        return np.stack([by_tile[wall] != 0 for wall in walls], axis=-1)

    def lines(self, chosen: Mask) -> Points:
        first, count = np.flatnonzero(chosen & self._own), self._grid.sides
        second = np.where(first % count == count - 1, first + 1 - count, first + 1)
        return self.corners.reshape(-1, 2).take(np.column_stack((first, second)), axis=0)


def _floor_shades(picture: Picture, theme: Theme, cells: Area) -> tuple[Shades, list[str]]:
    """For each cell, an index into the colours."""
    tint = floor_tint(picture)
    colours = [*tint_colours(tint, theme), theme.wall, theme.change]
    shades = np.zeros((cells.rows, cells.cols), np.uint16)
    if tint:
        shades[:] = tint.read(picture.level, 1, cells)
    shades[picture.grid.cells_of(picture.walls.base)[cells.slices] != 0] = len(colours) - 2
    if picture.changes:
        changing = picture.grid.cells_of(picture.changes[picture.level].base)
        shades[changing[cells.slices] != 0] = len(colours) - 1
    return shades.ravel(), colours


def _paint_level_below(
    surface: Surface, view: View, grid: Grid, picture: Picture, theme: Theme, width: float
) -> None:
    shared = view.cells(picture.grid).clipped(grid.shape)
    if picture.below and not shared.is_empty:
        sides, faint = _Sides(grid, shared), QColor(theme.wall)
        faint.setAlphaF(LEVEL_BELOW / SOLID)
        surface.stroke(sides.lines(sides.marked(picture.below.base)), width, faint)


def _moves(grid: Grid, cells: Area, by_side: list[Mask]) -> Points:
    """A line from the centre of each marked cell to the centre of the cell across that side."""
    lines = []
    for side, marked in enumerate(by_side):
        row, col = np.add(np.nonzero(marked), [[cells.top], [cells.left]])
        ends = (*grid.centre(row, col), *grid.centre(*grid.beyond(row, col, side)))
        lines.append(np.column_stack(ends))
    return np.concatenate(lines).reshape(-1, 2, 2)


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

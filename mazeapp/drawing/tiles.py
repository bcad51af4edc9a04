"""Paints squares as one image of their tiles, at a cost that depends only on the pixels shown."""

import math
from functools import lru_cache

import numpy as np
from numpy.typing import NDArray
from PySide6.QtCore import QPointF
from PySide6.QtGui import QColor, QImage, QPainter

from mazeapp.drawing.layers import SOLID, Bytes, Picture, Shades, Tint
from mazeapp.drawing.terrain import floor_tint
from mazeapp.drawing.theme import CLEAR, Theme
from mazeapp.drawing.view import View
from mazeapp.engine.arrays.area import Area
from mazeapp.engine.arrays.pyramid import Pyramid
from mazeapp.engine.grids.grid import Grid, Numbers
from mazeapp.engine.grids.outside import outside_tiles
from mazeapp.engine.grids.tiles import Mask
from mazeapp.engine.model.costs import COSTS

ROUTE_LINE_FROM = 8  # units a cell; below that, the route fills its cells
BARE_POST = 4  # out of SOLID
LEVEL_BELOW = 3
FAR_WALLS = 0.8  # averaged walls are drawn lighter, so that tints show through them


def paint_tiles(painter: QPainter, view: View, picture: Picture, theme: Theme) -> None:
    grid = picture.grid
    shrink = shrink_to_show(view, picture)
    cells = view.cells(grid)
    if cells.is_empty:
        return
    area = grid.tiles_of(cells).shrunk(shrink)
    height, width = picture.walls.shape(1)
    ys = _edges(view, view.origin.y(), area.top, area.rows, height, shrink, grid)
    xs = _edges(view, view.origin.x(), area.left, area.cols, width, shrink, grid)
    pixels = tile_colours(view, picture, theme, shrink, area)
    _blit(painter, view, pixels, ys, xs, opaque=grid.outside is None and theme.floor != CLEAR)


def shrink_to_show(view: View, picture: Picture) -> int:
    """How many tiles across must be averaged into one, for that to cover a pixel."""
    tile_pixels = view.scale * view.pixel_ratio / picture.grid.pitch
    return min(picture.walls.most_shrink, 1 << max(0, math.ceil(-math.log2(tile_pixels))))


def tile_colours(
    view: View, picture: Picture, theme: Theme, shrink: int, area: Area
) -> NDArray[np.uint32]:
    """The colour of each entry of `area`, where an entry is `shrink` tiles across.

    What lies outside an outline is clear.
    """
    index = _coverage(picture, shrink, area, theme)
    tint = floor_tint(picture)
    if tint:
        tints = _by_tile(picture, tint, shrink, area)
        index = np.multiply(tints, SOLID + 1, dtype=np.uint16) + index
    untinted = 1 if tint is picture.tint else len(COSTS)
    pixels = _colour_table(tint_colours(tint, theme), untinted, theme.wall, shrink > 1).take(index)
    if (route := picture.route) and view.scale < ROUTE_LINE_FROM:
        marks = Tint(lambda level, *window: route.levels[level].window(*window), lambda _: ())
        on_route = _by_tile(picture, marks, shrink, area) != 0
        if shrink == 1:
            on_route &= picture.walls.window(1, area) == 0
        np.copyto(pixels, QColor(theme.route).rgb(), where=on_route)
    if picture.changes:
        changing = picture.changes[picture.level].window(shrink, area) != 0
        np.copyto(pixels, QColor(theme.change).rgb(), where=changing)
    if picture.grid.outside is not None:
        pixels[_is_outside(picture, shrink, area)] = 0
    return pixels


def _is_outside(picture: Picture, shrink: int, area: Area) -> Mask:
    """From afar, an entry is outside if it is all wall and the cell in its middle is outside."""
    grid = picture.grid
    if shrink == 1:
        return outside_tiles(grid, area)
    row, col = ((along * shrink + shrink // 2) // grid.pitch for along in area.indices())
    beyond = ~grid.contains(row.clip(max=grid.rows - 1), col.clip(max=grid.cols - 1))
    return np.asarray(beyond & (picture.walls.window(shrink, area) == SOLID))


def tile_edges(tiles: Numbers, grid: Grid, thickness: float) -> Numbers:
    """Where each of these rows, or columns, of tiles begins, in cells from the level's corner."""
    return tiles // 2 + (tiles % 2 - 0.5) * thickness if grid.thin else tiles


def wall_width(view: View) -> int:
    """A thin wall's width in device pixels: whole, so that every wall is as crisp as the next."""
    return max(1, round(view.scale * view.pixel_ratio * view.thickness))


def _coverage(picture: Picture, shrink: int, area: Area, theme: Theme) -> NDArray[np.integer]:
    coverage = _read_walls(picture.walls, shrink, area)
    if picture.grid.thin and shrink == 1:
        edges = np.pad(coverage, 1)
        touched = edges[:-2:2, 1::2] | edges[2::2, 1::2] | edges[1::2, :-2:2] | edges[1::2, 2::2]
        coverage[::2, ::2] = np.maximum(touched, BARE_POST if theme.cell_lines else 0)
    if picture.below:
        under = _read_walls(picture.below, shrink, area.clipped(picture.below.shape(shrink)))
        shared = coverage[: under.shape[0], : under.shape[1]]
        np.maximum(shared, under * LEVEL_BELOW // SOLID, out=shared)
    return coverage


def _read_walls(walls: Pyramid[np.uint8], shrink: int, area: Area) -> Bytes:
    return walls.window(shrink, area) * np.uint8(SOLID if shrink == 1 else 1)


def _by_tile(picture: Picture, tint: Tint, shrink: int, area: Area) -> Shades:
    """Read a layer of cells for an area of tiles. A thin wall goes with the cell after it."""
    if not picture.grid.thin:
        return tint.read(picture.level, shrink, area)
    cell_shrink = max(1, shrink // 2)
    level = Area(0, 0, *picture.dungeon.shape(picture.level)).shrunk(cell_shrink)
    tiles_a_cell = 2 if shrink == 1 else 1
    rows = np.minimum(np.arange(area.top, area.bottom) // tiles_a_cell, level.rows - 1)
    cols = np.minimum(np.arange(area.left, area.right) // tiles_a_cell, level.cols - 1)
    cells = Area.spanning((int(rows[0]), int(cols[0])), (int(rows[-1]), int(cols[-1])))
    read = tint.read(picture.level, cell_shrink, cells)
    return read.take(cols - cells.left, axis=1).take(rows - cells.top, axis=0)


def tint_colours(tint: Tint | None, theme: Theme) -> tuple[str, ...]:
    return (theme.floor, *(tint.colours(theme) if tint else ()))


@lru_cache(maxsize=16)
def _colour_table(
    floors: tuple[str, ...], untinted: int, wall: str, far: bool
) -> NDArray[np.uint32]:
    """For each floor colour in turn, its blend with the wall at each coverage.

    The first few, `untinted`, are bare floor of each cost.
    """
    *grounds, ink = np.array([QColor(colour).getRgb() for colour in (*floors, wall)])
    strengths = np.where(np.arange(len(floors)) < untinted, FAR_WALLS, FAR_WALLS / 2)
    shares = np.outer(strengths if far else np.ones(len(floors)), np.arange(SOLID + 1)) / SOLID
    shares[:, SOLID] = 1
    starts = np.array([ground * bool(ground[3]) for ground in grounds])[:, None]  # premultiplied
    blends = np.rint(starts + (ink - starts) * shares[..., None]).astype(np.int64)
    return np.asarray(blends @ (1 << 16, 1 << 8, 1, 1 << 24), np.uint32).ravel()


def _edges(
    view: View, origin: float, first: int, count: int, tiles: int, shrink: int, grid: Grid
) -> NDArray[np.int64]:
    """Along one axis, the device pixel at which each entry begins, and where the last one ends."""
    starts = np.minimum(np.arange(first, first + count + 1) * shrink, tiles)
    size, origin = view.scale * view.pixel_ratio, origin * view.pixel_ratio
    if grid.thin and shrink > 1:
        edges = origin + (starts - 0.5) * size / 2
    else:
        edges = origin + tile_edges(starts, grid, wall_width(view) / size) * size
    return np.asarray(np.floor(edges + 0.5), np.int64)


def _blit(
    painter: QPainter,
    view: View,
    pixels: NDArray[np.uint32],
    ys: NDArray[np.int64],
    xs: NDArray[np.int64],
    opaque: bool,
) -> None:
    ratio, exposed = view.pixel_ratio, view.exposed
    ys = ys.clip(math.floor(exposed.top() * ratio), math.ceil(exposed.bottom() * ratio))
    xs = xs.clip(math.floor(exposed.left() * ratio), math.ceil(exposed.right() * ratio))
    rows, cols = (np.repeat(np.arange(len(edges) - 1), np.diff(edges)) for edges in (ys, xs))
    if not len(rows) or not len(cols):
        return
    kind = QImage.Format.Format_RGB32 if opaque else QImage.Format.Format_ARGB32_Premultiplied
    draw_pixels(painter, view, pixels.take(cols, axis=1).take(rows, axis=0), ys[0], xs[0], kind)


def draw_pixels(
    painter: QPainter,
    view: View,
    pixels: NDArray[np.uint32],
    top: int,
    left: int,
    kind: QImage.Format = QImage.Format.Format_RGB32,
) -> None:
    """`top` and `left` are in device pixels."""
    height, width = pixels.shape
    image = QImage(pixels.data, width, height, 4 * width, kind)
    image.setDevicePixelRatio(view.pixel_ratio)
    painter.drawImage(QPointF(left, top) / view.pixel_ratio, image)

"""Changing a level's outline by hand. Its patches are of cells, with the value CUT or KEPT."""

from collections.abc import Sequence

import numpy as np

from mazeapp.engine.arrays.area import Area
from mazeapp.engine.grids.grid import Grid, Place
from mazeapp.engine.grids.outside import fill_outside, outer_walls, outside_tiles
from mazeapp.engine.grids.tiles import FLOOR, WALL, Mask, Tiles

KEPT, CUT = 0, 1


def tiles_after(grid: Grid, tiles: Tiles, cells: Area, changed: Mask) -> Tiles:
    """The tiles of `cells`, once the `changed` ones among them have crossed the grid's outline.

    Those that have come in are open ground, walled only at the rim.
    """
    area = grid.tiles_of(cells)
    after = tiles[area.slices].copy()
    row, col = np.add(np.nonzero(changed), [[cells.top], [cells.left]])
    within = grid.contains(row, col)
    settings = [(grid.tile_of(row, col), within)]
    for side in range(grid.sides * grid.thin):
        is_open = within & grid.contains(*grid.beyond(row, col, side))
        settings.append((grid.wall(row, col, side), is_open))
    for (tile_row, tile_col), is_open in settings:
        after[tile_row - area.top, tile_col - area.left] = np.where(is_open, FLOOR, WALL)
    after[outside_tiles(grid, area)] = WALL  # the mark of a weave's bridge, for one
    return after


def lassoed(grid: Grid, loop: Sequence[Place]) -> Mask:
    """The cells that a loop passes through or goes round. A straight line closes it."""
    from PIL import Image, ImageDraw

    rows, cols = grid.cell_at(*np.transpose(loop))
    image = Image.new("1", (grid.cols, grid.rows))
    ImageDraw.Draw(image).polygon(list(zip(cols.tolist(), rows.tolist(), strict=True)), 1)
    return np.array(image, bool)


def keep_outline(grid: Grid, tiles: Tiles, before: Tiles) -> None:
    """Wall up the outside again, and whatever stood of the outer wall."""
    if grid.outside is not None:
        fill_outside(grid, tiles)
        tiles[outer_walls(grid)] |= before[outer_walls(grid)]

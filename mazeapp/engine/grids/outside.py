"""Where a level's outline runs: its outer wall, and the tiles beyond that."""

from typing import TYPE_CHECKING

import numpy as np
from numpy.typing import NDArray

from mazeapp.engine.arrays.area import Area
from mazeapp.engine.arrays.chunks import chunks
from mazeapp.engine.grids.tiles import WALL, Mask, Tiles

if TYPE_CHECKING:
    from mazeapp.engine.grids.grid import Grid, Pair

Outside = NDArray[np.uint8]  # for each cell, 1 if it lies beyond the outline and 0 if within


def outline_refusal(grid: "type[Grid]") -> str | None:
    return None if grid.takes_outlines else f"A maze with {grid.title} cannot have an outline."


def rim_sides(grid: "Grid") -> NDArray[np.intp]:
    """The rows, the columns and the sides at which an outlined grid has no cell beyond."""
    assert grid.outside is not None
    near = np.pad(grid.outside, 1, constant_values=1)
    near = near[:-2] | near[1:-1] | near[2:]
    row, col = np.nonzero((near[:, :-2] | near[:, 1:-1] | near[:, 2:]) > grid.outside)
    facing_out = [
        ~grid.contains(*grid.beyond(row, col, side)) & grid.has_side(row, col, side)
        for side in range(grid.sides)
    ]
    cell, side = np.nonzero(np.column_stack(facing_out))
    return np.array((row[cell], col[cell], side))


def outer_walls(grid: "Grid") -> "Pair":
    """The tiles of an outlined grid's outer wall, each once."""
    numbers = np.ravel_multi_index(grid.outer_wall(*rim_sides(grid)), grid.tile_shape)
    return np.divmod(np.unique(numbers), grid.tile_shape[1])


def outside_tiles(grid: "Grid", tiles: Area | None = None) -> Mask:
    """Which of these tiles, or of all, belong to no cell. The outer wall is not among them."""
    tiles = tiles or Area(0, 0, *grid.tile_shape)
    if grid.outside is None:
        return np.zeros((tiles.rows, tiles.cols), bool)
    if not grid.thin:
        return grid.outside[tiles.slices].astype(bool)
    cells = tiles.shrunk(grid.pitch).grown(1).clipped(grid.shape)
    whole = grid.tiles_of(cells)
    beyond = np.ones((whole.rows, whole.cols), bool)
    if grid.squares or grid.bridges:  # the 3×3 tiles round each cell, which take in its posts
        for down, across in np.ndindex(3, 3):
            near = beyond[down::2, across::2][: cells.rows, : cells.cols]
            near &= grid.outside[cells.slices] != 0
    else:
        for rows in chunks(cells.rows, cells.cols):
            row, col = np.nonzero(grid.outside[cells.slices][rows] == 0)
            row, col = row + cells.top + rows.start, col + cells.left
            walls = (grid.wall(row, col, side) for side in range(grid.sides))
            for tile_row, tile_col in (grid.tile_of(row, col), *walls):
                beyond[tile_row - whole.top, tile_col - whole.left] = False
    return beyond[tiles.moved(-whole.top, -whole.left).slices]


def fill_outside(grid: "Grid", tiles: Tiles) -> None:
    """Make wall of all that lies beyond the outline, as it always must be."""
    if grid.outside is not None:
        tiles[outside_tiles(grid)] = WALL

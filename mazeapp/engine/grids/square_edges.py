"""The straight lines between square cells. Each is two rows of (y, x), in cells."""

import numpy as np
from numpy.typing import NDArray

from mazeapp.engine.arrays.area import Area
from mazeapp.engine.arrays.segments import segments
from mazeapp.engine.grids.grid import Grid
from mazeapp.engine.grids.tiles import FLOOR, Mask, Tiles

Edges = NDArray[np.intp]


def floor_and_rock(grid: Grid, tiles: Tiles, cells: Area) -> tuple[Mask, Mask]:
    """Masks of these cells. What lies outside an outline is neither."""
    floor = grid.cells_of(tiles)[cells.slices] == FLOOR
    return floor, ~floor if grid.outside is None else ~floor & (grid.outside[cells.slices] == 0)


def wall_edges(grid: Grid, tiles: Tiles, cells: Area) -> Edges:
    """Each longest line among these cells where floor meets wall. The map's edge is no wall."""
    floor, rock = floor_and_rock(grid, tiles, cells)
    across, down = _on_either_side(rock), _on_either_side(rock.T)
    if grid.thin:
        walls = tiles[grid.tiles_of(cells).slices] != FLOOR
        across, down = across | walls[::2, 1::2], down | walls.T[::2, 1::2]
    return _longest(across & _on_either_side(floor), down & _on_either_side(floor.T), cells)


def marked_edges(grid: Grid, marks: Tiles, cells: Area) -> Edges:
    """Each longest line among these cells of thin walls whose tiles are not 0 in `marks`."""
    marked = marks[grid.tiles_of(cells).slices] != 0
    return _longest(marked[::2, 1::2], marked.T[::2, 1::2], cells)


def floor_edges(grid: Grid, tiles: Tiles, cells: Area) -> Edges:
    """Each longest line among these cells that has floor on both sides."""
    floor, _ = floor_and_rock(grid, tiles, cells)
    across, down = (np.pad(rows[:-1] & rows[1:], ((1, 0), (0, 0))) for rows in (floor, floor.T))
    return _longest(across, down, cells)


def _on_either_side(marked: Mask) -> Mask:
    """For the line above each row of cells, and below the last."""
    padded = np.pad(marked, ((1, 1), (0, 0)))
    return np.asarray(padded[:-1] | padded[1:])


def _longest(across: Mask, down: Mask, cells: Area) -> Edges:
    (ys, lefts, rights), (xs, tops, bottoms) = segments(across), segments(down)
    ends = np.column_stack((ys, lefts, ys, rights)), np.column_stack((tops, xs, bottoms, xs))
    return np.concatenate(ends).reshape(-1, 2, 2) + cells[:2]

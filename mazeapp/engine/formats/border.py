"""The outermost entries of a matrix, and the gaps there that stand for a maze's ends."""

import numpy as np

from mazeapp.engine.arrays.area import Point
from mazeapp.engine.formats.codes import Codes
from mazeapp.engine.grids.tiles import FLOOR
from mazeapp.engine.model.dungeon import Dungeon
from mazeapp.engine.model.landmarks import Position

MOST_GAPS = 2  # in an outer wall: the way in and the way out


def border(matrix: Codes) -> Codes:
    """The outermost entries, each once, in reading order."""
    if min(matrix.shape) <= 2:
        return matrix.ravel()
    return np.concatenate((matrix[0], matrix[1:-1, [0, -1]].ravel(), matrix[-1]))


def on_border(point: Point, matrix: Codes) -> bool:
    return any(index in (0, side - 1) for index, side in zip(point, matrix.shape, strict=True))


def gap_cells(dungeon: Dungeon) -> tuple[Position, Position] | None:
    """The cells at the gaps in the outer wall, in reading order, if there are exactly two."""
    tiles, grid = dungeon.levels[0].tiles, dungeon.grid_of(0)
    rim = border(tiles) == FLOOR
    if np.count_nonzero(rim) != 2:
        return None
    first, second = (_border_point(int(index), *tiles.shape) for index in np.flatnonzero(rim))
    return Position(0, *grid.cell_of(first)), Position(0, *grid.cell_of(second))


def _border_point(index: int, rows: int, cols: int) -> Point:
    if min(rows, cols) <= 2 or index < cols:
        return divmod(index, cols)
    row, side = divmod(index - cols, 2)
    if row < rows - 2:
        return row + 1, side * (cols - 1)
    return rows - 1, index - cols - 2 * (rows - 2)

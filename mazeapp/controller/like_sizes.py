"""Sizes that give mazes of about the same shape, and as many cells, on different grids."""

import math

from mazeapp.engine.grids.grid import Grid

SAMPLE = 100  # rows and columns, enough that a grid's ragged edge counts for nothing
NEARLY_SQUARE = 0.2


def size_like(grid: type[Grid], rows: float, cols: float) -> tuple[int, int]:
    """On that grid, for so many rows and columns of squares."""
    if grid.rings:
        return _whole(math.sqrt(rows * cols / math.pi)), _whole(cols)
    return _whole(rows / _stretch(grid)), _whole(cols * _stretch(grid))


def size_in_squares(grid: type[Grid], rows: int, cols: int) -> tuple[float, float]:
    if grid.rings:
        side = rows * math.sqrt(math.pi)
        return side, side
    return rows * _stretch(grid), cols / _stretch(grid)


def _stretch(grid: type[Grid]) -> float:
    """How much taller a row is than one of squares with the same area as the grid's cells."""
    height, width = grid(SAMPLE, SAMPLE).extent
    return 1 if abs(height / width - 1) < NEARLY_SQUARE else math.sqrt(height / width)


def _whole(count: float) -> int:
    return max(1, round(count))

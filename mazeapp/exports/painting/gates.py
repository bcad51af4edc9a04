"""Where a mark can stand at a *gate*, the gap in the outer wall beside an end. All is in cells."""

import math
from collections.abc import Sequence
from typing import NamedTuple

import numpy as np
from PySide6.QtCore import QPointF, QRectF, QSizeF

from mazeapp.engine.grids.grid import Grid
from mazeapp.engine.grids.tiles import FLOOR
from mazeapp.engine.model.dungeon import Dungeon
from mazeapp.engine.model.landmarks import Position

SHIFTS = np.linspace(-1, 1, 33)  # that are tried along each axis, as shares of the furthest
NEAREST_FIRST = 8, 128, len(SHIFTS) ** 2  # how many of those places are tried at a time
SAMPLES = np.linspace(-0.5, 0.5, 11)  # across a box, to see whether it lies on the maze


class Side(NamedTuple):
    middle: QPointF
    outwards: QPointF  # 1 long


def side_of(grid: Grid, cell: Position, side: int) -> Side:
    line = grid.polygons(np.array([cell.row]), np.array([cell.col])).sides().only(np.array([side]))
    ((y, x),), ((down, across),) = line.at(0.5), line.ends[:, 1] - line.ends[:, 0]
    return Side(QPointF(x, y), QPointF(down, -across) / math.hypot(down, across))


def gate_of(dungeon: Dungeon, cell: Position) -> Side | None:
    level, row, col = cell
    grid, tiles = dungeon.grid_of(level), dungeon.levels[level].tiles
    for side in grid.sides_of(row, col):
        on_rim = not grid.contains(*grid.beyond(row, col, side))
        if on_rim and tiles[grid.outer_wall(row, col, side)] == FLOOR:
            return side_of(grid, cell, side)
    return None


def clear_box(
    grid: Grid, gate: Side, length: float, sizes: Sequence[QSizeF], clearance: float
) -> QRectF:
    """A box beyond an arrow that long, which covers neither the arrow nor a cell.

    It has the first of the sizes that fits, and lies within `clearance` of the level.
    """
    tried = []
    for size in sizes:
        covered, box = _best_box(grid, gate, length, size, clearance)
        if not covered:
            return box
        tried.append((covered, box))
    return min(tried, key=lambda attempt: attempt[0])[1]


def _best_box(
    grid: Grid, gate: Side, length: float, size: QSizeF, clearance: float
) -> tuple[int, QRectF]:
    """And how many of its samples lie on something."""
    middle, outwards = (np.array([point.y(), point.x()]) for point in gate)
    sides = np.array([size.height(), size.width()])
    straight_on = middle + outwards * (length + sides / 2)
    shifts = np.stack(np.meshgrid(SHIFTS, SHIFTS), axis=-1).reshape(-1, 2) * sides
    lowest, highest = sides / 2 - clearance, np.add(grid.extent, clearance) - sides / 2
    centres = (straight_on + shifts).clip(lowest, highest)
    centres = centres[np.argsort(np.hypot(*(centres - straight_on).T), kind="stable")]
    arrow = middle + outwards * 0.65 * length
    for count in NEAREST_FIRST:
        near = centres[:count]
        y, x = np.broadcast_arrays(
            near[:, 0, None, None] + SAMPLES[:, None] * sides[0],
            near[:, 1, None, None] + SAMPLES * sides[1],
        )
        covered = grid.contains(*grid.cell_at(y, x)).sum(axis=(1, 2))
        covered += (abs(near - arrow) < sides / 2 + 0.3 * length).all(axis=1)
        if not covered[best := covered.argmin()]:
            break
    box = QRectF(QPointF(), size)
    box.moveCenter(QPointF(centres[best, 1], centres[best, 0]))
    return int(covered[best]), box

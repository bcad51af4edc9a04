"""The picture that a level was read from, and where that level lies on it as it is edited."""

from dataclasses import dataclass, replace
from typing import Self

import numpy as np

from mazeapp.engine.arrays.area import Point
from mazeapp.engine.formats.fit import Floats, projected
from mazeapp.engine.formats.options import Reading
from mazeapp.engine.grids.grid import Grid
from mazeapp.engine.grids.tiles import Tiles
from mazeapp.engine.model.dungeon import Dungeon

NO_ORIGINAL = "This maze was not read from the pixels of a picture."


@dataclass(frozen=True)
class Shift:
    """How an edit has moved all the cells of a level."""

    level: int | None  # None for every level
    back: Floats  # takes (x, y, 1) in cells after the edit to the same place before it

    @classmethod
    def slid(cls, level: int, by: Point = (0, 0)) -> Self:
        down, across = by
        return cls(level, np.array([[1.0, 0, -across], [0, 1, -down], [0, 0, 1]]))

    @classmethod
    def turned(cls, level: int, shape: Point, swap: bool, row_way: int, col_way: int) -> Self:
        """Rows and columns swap, and then those whose way is -1 reverse. `shape` is the old one."""
        rows, cols = shape[::-1] if swap else shape
        x, y = [col_way, 0, cols * (col_way < 0)], [0, row_way, rows * (row_way < 0)]
        return cls(level, np.array([y, x, [0, 0, 1]] if swap else [x, y, [0, 0, 1]], np.float64))

    @classmethod
    def converted(cls, from_thin: bool) -> Self:
        """Between thin walls and blocks, where the middle of a block is that of its wall."""
        size, edge = (0.5, -0.25) if from_thin else (2, 0.5)
        return cls(None, np.array([[size, 0, edge], [0, size, edge], [0, 0, 1]], np.float64))


@dataclass(frozen=True, eq=False)
class Underlay:
    data: bytes  # the picture's file
    tiles: Tiles  # of its level. Drawing changes them in place, so they tell which that is
    perspective: Floats  # takes (x, y, 1) in cells to a multiple of the same in pixels
    light_walls: bool = False
    traced: bool = False

    @classmethod
    def of(cls, reading: Reading, data: bytes) -> Self | None:
        if (fit := reading.fit) is None:
            return None
        tiles = reading.dungeon.levels[0].tiles
        return cls(data, tiles, fit.lattice.perspective, fit.light_walls, fit.kind == "pixels")

    def level_in(self, dungeon: Dungeon) -> int | None:
        own = (index for index, level in enumerate(dungeon.levels) if level.tiles is self.tiles)
        return next(own, None)

    def cell_size(self, grid: Grid) -> float:
        """In pixels, in the middle of the level."""
        y, x = np.divide(grid.extent, 2)
        across, down = projected(self.perspective, (x, x + 1, x), (y, y, y + 1))
        return float(np.hypot(across[1:] - across[0], down[1:] - down[0]).min())

    def carried(self, before: Dungeon, after: Dungeon, shift: Shift | None) -> Self | None:
        """Through an edit. None if that did away with its level."""
        level = self.level_in(before)
        if shift and level is not None and shift.level in (None, level):
            perspective = self.perspective @ shift.back
            return replace(self, tiles=after.levels[level].tiles, perspective=perspective)
        return None if self.level_in(after) is None else self

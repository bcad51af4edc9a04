"""What lies under the pointer."""

import math
from dataclasses import dataclass

from mazeapp.engine.arrays.area import Point
from mazeapp.engine.model.dungeon import Dungeon, Position

NEAR_LINE = 0.22  # of a cell: closer to a thin wall than this is on it


@dataclass(frozen=True)
class Spot:
    """A point of a level, in cells from its top left corner. It may lie outside."""

    dungeon: Dungeon
    level: int
    y: float
    x: float

    @classmethod
    def on_tile(cls, dungeon: Dungeon, level: int, tile: Point) -> "Spot":
        y, x = (at / 2 if dungeon.thin else at + 0.5 for at in tile)
        return cls(dungeon, level, y, x)

    @property
    def cell(self) -> Position | None:
        cell = Position(self.level, math.floor(self.y), math.floor(self.x))
        return cell if self.dungeon.contains(cell) else None

    @property
    def nearest_cell(self) -> Point:
        rows, cols = self.dungeon.shape(self.level)
        return max(0, min(rows - 1, math.floor(self.y))), max(0, min(cols - 1, math.floor(self.x)))

    @property
    def tile(self) -> Point:
        if not self.dungeon.thin:
            return math.floor(self.y), math.floor(self.x)
        return _thin_tile(self.y), _thin_tile(self.x)

    @property
    def wall_tile(self) -> Point:
        """What a click turns over: with thin walls the nearest edge, unless the cell is solid."""
        cell = self.cell
        if not self.dungeon.thin or (cell and not self.dungeon.is_open(cell)):
            return self.dungeon.tile_of(cell) if cell else self.tile
        if abs(self.y - round(self.y)) <= abs(self.x - round(self.x)):
            return 2 * round(self.y), 2 * math.floor(self.x) + 1
        return 2 * math.floor(self.y) + 1, 2 * round(self.x)

    @property
    def corner(self) -> Point:
        """Where a line or a rectangle would begin or end: with thin walls, the nearest post."""
        if not self.dungeon.thin:
            return self.nearest_cell
        rows, cols = self.dungeon.shape(self.level)
        return 2 * max(0, min(rows, round(self.y))), 2 * max(0, min(cols, round(self.x)))

    @property
    def landmark(self) -> Position | None:
        """The cell, if an end or a link is drawn right here."""
        cell = self.cell
        if cell and self.tile == self.dungeon.tile_of(cell) and cell in self.dungeon.landmarks:
            return cell
        return None

    def value_of(self, tile: Point) -> int | None:
        tiles = self.dungeon.levels[self.level].tiles
        inside = all(0 <= at < side for at, side in zip(tile, tiles.shape, strict=True))
        return int(tiles[tile]) if inside else None


def _thin_tile(at: float) -> int:
    return 2 * round(at) if abs(at - round(at)) < NEAR_LINE else 2 * math.floor(at) + 1

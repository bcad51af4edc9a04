"""What lies under the pointer. Blocks, thin squares and polygons are each aimed at differently."""

import math
from abc import ABC, abstractmethod
from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import cached_property

from mazeapp.engine.arrays.area import Point
from mazeapp.engine.editing import polygon_walls
from mazeapp.engine.editing.shapes import Patch, as_terrain, bridge, covering, line
from mazeapp.engine.grids.circle import CircleGrid
from mazeapp.engine.grids.grid import Grid, Place
from mazeapp.engine.grids.square import BlockGrid, SquareGrid, ThinGrid
from mazeapp.engine.grids.tiles import FLOOR
from mazeapp.engine.grids.weave import WeaveGrid
from mazeapp.engine.model.dungeon import Dungeon
from mazeapp.engine.model.landmarks import Position

# In widths of a cell.
NEAR_LINE = 0.22  # closer to a thin wall than this is on it
DRAG_FROM = 0.45  # a shaky click on a thin wall is still a click
NEAR_RIM = 0.5  # a click no further outside than this is meant for the outer wall

NO_TILE = (-1, -1)


@dataclass(frozen=True)
class Spot(ABC):
    """A point of a level's drawing. It may lie outside."""

    dungeon: Dungeon
    level: int
    y: float
    x: float

    @staticmethod
    def at(dungeon: Dungeon, level: int, y: float, x: float) -> "Spot":
        return _kind_for(dungeon)(dungeon, level, y, x)

    @staticmethod
    def on_tile(dungeon: Dungeon, level: int, tile: Point) -> "Spot":
        return Spot.at(dungeon, level, *_kind_for(dungeon).middle_of(dungeon.grid_of(level), tile))

    @staticmethod
    @abstractmethod
    def middle_of(grid: Grid, tile: Point) -> Place: ...

    @property
    @abstractmethod
    def tile(self) -> Point:
        """The cell or the wall that is drawn right here."""

    @property
    @abstractmethod
    def nearest_wall(self) -> Point: ...

    @abstractmethod
    def drawn_from(self, earlier: "Spot", value: int) -> Iterator[Patch]:
        """An unbroken line of walls that follows a drag."""

    def erased_from(self, earlier: "Spot") -> Iterator[Patch]:
        """All that a drag passes over."""
        return line(earlier.tile, self.tile, FLOOR)

    def terrain_from(self, earlier: "Spot", cost: int) -> list[Patch]:
        """Every cell that a drag passes over."""
        first, last = (self.grid.cell_at(*spot.place) for spot in (earlier, self))
        if isinstance(self.grid, SquareGrid):
            return as_terrain(line(first, last, cost))
        ends = self.grid.centre(*first), self.grid.centre(*last)
        return as_terrain(covering(polygon_walls.cells_crossed(self.grid, *ends), cost))

    def tile_beside(self, down: int, across: int) -> Point:
        """Where an arrow key leads."""
        return self.tile[0] + down, self.tile[1] + across

    def is_drag_from(self, pressed: "Spot") -> bool:
        return abs(self.y - pressed.y) + abs(self.x - pressed.x) > DRAG_FROM

    @cached_property
    def grid(self) -> Grid:
        return self.dungeon.grid_of(self.level)

    @property
    def place(self) -> Place:
        return self.y, self.x

    @cached_property
    def cell(self) -> Position | None:
        row, col = map(int, self.grid.cell_at(self.y, self.x))
        return Position(self.level, row, col) if self.grid.contains(row, col) else None

    @property
    def unoutlined_cell(self) -> Position | None:
        """The cell that would be here if the level had no outline."""
        row, col = map(int, self.grid.cell_at(self.y, self.x))
        is_there = self.grid.outlined(None).contains(row, col)
        return Position(self.level, row, col) if is_there else None

    @property
    def nearest_cell(self) -> Point:
        return self.grid.clamped(*self.grid.cell_at(self.y, self.x))

    @property
    def centred(self) -> "Spot":
        """In the middle of the nearest cell."""
        y, x = self.grid.centre(*self.nearest_cell)
        return replace(self, y=float(y), x=float(x))

    @property
    def wall_tile(self) -> Point:
        """What a click turns over: the nearest wall, unless the cell is solid."""
        cell = self.cell
        solid = cell and not self.dungeon.is_open(cell)
        return self.dungeon.tile_of(cell) if cell and solid else self.nearest_wall

    @property
    def corner(self) -> Point:
        """The tile on which a line or a rectangle would begin or end."""
        return self.grid.tile_of(*self.nearest_cell)

    @property
    def landmark(self) -> Position | None:
        """The cell, if a landmark is drawn right here."""
        cell = self.cell
        if cell and cell in self.dungeon.landmarks and self.tile == self.dungeon.tile_of(cell):
            return cell
        return None

    @property
    def bridge(self) -> Patch | None:
        """In the middle of a cell of a weave, what would build a bridge there or take it away."""
        cell = self.cell
        if isinstance(self.grid, WeaveGrid) and cell and self.tile == self.dungeon.tile_of(cell):
            return bridge(self.grid, cell.row, cell.col) if self.dungeon.is_open(cell) else None
        return None

    def value_of(self, tile: Point) -> int | None:
        tiles = self.dungeon.levels[self.level].tiles
        inside = all(0 <= at < side for at, side in zip(tile, tiles.shape, strict=True))
        return int(tiles[tile]) if inside else None


class BlockSpot(Spot):
    @staticmethod
    def middle_of(grid: Grid, tile: Point) -> Place:
        return grid.centre(*tile)

    @property
    def tile(self) -> Point:
        return math.floor(self.y), math.floor(self.x)

    @property
    def nearest_wall(self) -> Point:
        return self.tile

    def drawn_from(self, earlier: Spot, value: int) -> Iterator[Patch]:
        return line(earlier.tile, self.tile, value)

    def is_drag_from(self, pressed: Spot) -> bool:
        return True


class ThinSpot(Spot):
    @staticmethod
    def middle_of(grid: Grid, tile: Point) -> Place:
        return tile[0] / 2, tile[1] / 2

    @property
    def tile(self) -> Point:
        row, col = (
            2 * round(at) if abs(at - round(at)) < NEAR_LINE else 2 * math.floor(at) + 1
            for at in self.place
        )
        return row, col

    @property
    def nearest_wall(self) -> Point:
        if abs(self.y - round(self.y)) <= abs(self.x - round(self.x)):
            return 2 * round(self.y), 2 * math.floor(self.x) + 1
        return 2 * math.floor(self.y) + 1, 2 * round(self.x)

    @property
    def corner(self) -> Point:
        """The nearest post."""
        rows, cols = self.grid.shape
        return 2 * max(0, min(rows, round(self.y))), 2 * max(0, min(cols, round(self.x)))

    def drawn_from(self, earlier: Spot, value: int) -> Iterator[Patch]:
        return line(earlier.corner, self.corner, value, step=2)


class PolygonSpot(Spot):
    @staticmethod
    def middle_of(grid: Grid, tile: Point) -> Place:
        wall = polygon_walls.wall_line(grid, tile)
        y, x = grid.centre(*grid.cell_of(tile)) if wall is None else wall.at(0.5)[0]
        return float(y), float(x)

    @property
    def tile(self) -> Point:
        wall, distance = polygon_walls.nearest_wall(self.grid, self.place)
        if distance < NEAR_LINE:
            return wall
        return self.dungeon.tile_of(cell) if (cell := self.cell) else NO_TILE

    @property
    def nearest_wall(self) -> Point:
        wall, distance = polygon_walls.nearest_wall(self.grid, self.place)
        return wall if self.cell or distance < NEAR_RIM else NO_TILE

    def drawn_from(self, earlier: Spot, value: int) -> Iterator[Patch]:
        return covering(
            list(polygon_walls.walls_along(self.grid, earlier.place, self.place)), value
        )

    def tile_beside(self, down: int, across: int) -> Point:
        """It steps over a post, such as lies at the point of a triangle."""
        row, col = super().tile_beside(down, across)
        if self.value_of((row, col)) and self._is_post(row, col):
            return row + down, col + across
        return row, col

    def _is_post(self, row: int, col: int) -> bool:
        return not (row & col & 1 or self.grid.side_of((row, col)))

    def erased_from(self, earlier: Spot) -> Iterator[Patch]:
        return covering(polygon_walls.tiles_crossed(self.grid, earlier.place, self.place), FLOOR)


class RingSpot(PolygonSpot):
    def tile_beside(self, down: int, across: int) -> Point:
        """Right is clockwise and up is outward, as they are at the top."""
        grid, (row, col) = self.grid, self.tile
        assert isinstance(grid, CircleGrid)
        onto = min(max(1, row - down), 2 * grid.rows)
        count, next_count = int(grid.count(row // 2)), int(grid.count(onto // 2))
        if down or row == 1:
            return onto, col // 2 * next_count // count * 2 + 1
        return row, (col + across * (2 - row % 2)) % (2 * count)


def _kind_for(dungeon: Dungeon) -> type[Spot]:
    if issubclass(dungeon.grid, ThinGrid):
        return ThinSpot
    if dungeon.grid.rings:
        return RingSpot
    return BlockSpot if dungeon.grid is BlockGrid else PolygonSpot

"""The model. A plain maze is a dungeon of one level.

A *tile* is one entry of a level's grid; a *cell* is a place to stand. With block walls they are
the same. With thin walls, cell (r, c) is tile (2r+1, 2c+1), the tiles between cells are *edges*,
and the tiles where edges meet are *posts*, which are always wall.
"""

from dataclasses import dataclass, replace
from typing import Literal, NamedTuple, Self

import numpy as np
from numpy.typing import NDArray

from mazeapp.engine.errors import MazeError
from mazeapp.engine.limits import check_size

FLOOR, WALL = 0, 1

Tiles = NDArray[np.uint8]
Mask = NDArray[np.bool_]
Walls = Literal["block", "thin"]
Markers = Literal["SG", "EX"]  # the letters of the start and of a goal


class Position(NamedTuple):
    """A cell, counted from 0."""

    level: int
    row: int
    col: int

    def name(self, with_level: bool = False) -> str:
        cell = f"R{self.row:02}C{self.col:02}"
        return f"L{self.level:02}{cell}" if with_level else cell


class Link(NamedTuple):
    """Stairs between two open cells, or a pit if it is one-way."""

    source: Position
    target: Position
    one_way: bool = False


@dataclass(frozen=True, eq=False)
class Level:
    """A C-contiguous grid of FLOOR and WALL. Compared by identity, since tiles change in place."""

    tiles: Tiles
    name: str = "Level 0"


@dataclass(frozen=True, eq=False)
class Dungeon:
    """Levels, ends and links. Only tiles change in place; for the rest, use `replace`."""

    levels: tuple[Level, ...]
    start: Position | None = None
    goals: tuple[Position, ...] = ()
    links: tuple[Link, ...] = ()
    walls: Walls = "block"
    markers: Markers = "SG"

    def __post_init__(self) -> None:
        check_size(self.tile_count, len(self.levels))
        # Reading order, which is all that a file can keep.
        object.__setattr__(self, "goals", tuple(sorted(set(self.goals))))

    def __eq__(self, other: object) -> bool:
        if not isinstance(other, Dungeon):
            return NotImplemented
        return self.outline == other.outline and all(
            np.array_equal(ours.tiles, theirs.tiles)
            for ours, theirs in zip(self.levels, other.levels, strict=True)
        )

    @property
    def outline(self) -> tuple[object, ...]:
        """All but the tiles."""
        names = [level.name for level in self.levels]
        return names, self.start, self.goals, self.links, self.walls, self.markers

    @property
    def thin(self) -> bool:
        return self.walls == "thin"

    @property
    def tile_count(self) -> int:
        return sum(level.tiles.size for level in self.levels)

    @property
    def rows(self) -> int:
        """The first level's height in cells."""
        return self.shape(0)[0]

    @property
    def cols(self) -> int:
        """The first level's width in cells."""
        return self.shape(0)[1]

    @property
    def ends(self) -> tuple[Position, ...]:
        return self.goals if self.start is None else (self.start, *self.goals)

    @property
    def landmarks(self) -> tuple[Position, ...]:
        """Every cell that has to be open: the ends, and both ends of each link."""
        return self.ends + tuple(end for link in self.links for end in (link.source, link.target))

    def cells(self, level: int) -> Tiles:
        """A view of the level's cell tiles alone."""
        tiles = self.levels[level].tiles
        return tiles[1::2, 1::2] if self.thin else tiles

    def shape(self, level: int) -> tuple[int, int]:
        """The level's rows and columns, in cells."""
        rows, cols = self.cells(level).shape
        return rows, cols

    def tile_of(self, cell: Position) -> tuple[int, int]:
        return (2 * cell.row + 1, 2 * cell.col + 1) if self.thin else (cell.row, cell.col)

    def contains(self, cell: Position) -> bool:
        if not 0 <= cell.level < len(self.levels):
            return False
        rows, cols = self.shape(cell.level)
        return 0 <= cell.row < rows and 0 <= cell.col < cols

    def is_open(self, cell: Position) -> bool:
        return self.contains(cell) and bool(self.cells(cell.level)[cell.row, cell.col] == FLOOR)

    def name_of(self, cell: Position) -> str:
        return cell.name(with_level=len(self.levels) > 1)

    def copy(self) -> Self:
        """A snapshot that later edits cannot reach."""
        levels = tuple(Level(level.tiles.copy(), level.name) for level in self.levels)
        return replace(self, levels=levels)

    def check_landmarks(self) -> None:
        """Refuse an end, or an end of a link, that is in a wall or off the map."""
        for cell in self.landmarks:
            if not self.is_open(cell):
                what = (
                    "The start" if cell == self.start else "A goal" if cell in self.goals
                    else "An end of a link"
                )  # fmt: skip
                where = "inside a wall" if self.contains(cell) else "outside the maze"
                raise MazeError(
                    f"{what}, {self.name_of(cell)}, is {where}. Move it to an open cell."
                )


def level_name(index: int) -> str:
    """The name of a level that nobody has named. It counts from 0, as cell names do."""
    return f"Level {index}"


def tile_shape(rows: int, cols: int, thin: bool) -> tuple[int, int]:
    """The grid that holds `rows` × `cols` cells."""
    return (2 * rows + 1, 2 * cols + 1) if thin else (rows, cols)

"""The model. A plain maze is a dungeon of one level."""

from collections import Counter
from collections.abc import Callable
from dataclasses import dataclass, fields, replace
from typing import Any, Literal, Self

import numpy as np
from numpy.typing import NDArray

from mazeapp.engine.arrays.area import Point
from mazeapp.engine.errors import MazeError
from mazeapp.engine.grids.grid import Grid
from mazeapp.engine.grids.outside import Outside
from mazeapp.engine.grids.square import BlockGrid
from mazeapp.engine.grids.tiles import FLOOR, Tiles
from mazeapp.engine.limits import check_lock_count, check_size
from mazeapp.engine.model.costs import (
    MOST_COST,
    PLAIN,
    Costs,
    has_terrain,
    plain_costs,
    shown_costs,
)
from mazeapp.engine.model.landmarks import Door, Key, Link, Note, Position

Markers = Literal["SG", "EX"]  # the letters of the start and of a goal


@dataclass(frozen=True, eq=False)
class Level:
    """Each field that is an array is a *layer*, of bytes, in C order.

    Layers change in place, so `==` compares identity. `matches` compares contents.
    """

    tiles: Tiles
    name: str = "Level 0"
    costs: Costs | None = None  # by cell, not by tile
    outside: Outside | None = None  # by cell too. Those that it marks are solid

    @property
    def has_outline(self) -> bool:
        return self.outside is not None and bool(self.outside.any())

    @property
    def layers(self) -> dict[str, NDArray[np.uint8]]:
        values = field_values(self).items()
        return {name: value for name, value in values if isinstance(value, np.ndarray)}

    @property
    def details(self) -> dict[str, Any]:
        """All but what the layers hold: their shapes, and the other fields."""
        return field_values(self) | {name: layer.shape for name, layer in self.layers.items()}

    def matches(self, other: "Level") -> bool:
        return self.details == other.details and all(
            np.array_equal(layer, other.layers[name]) for name, layer in self.layers.items()
        )

    def copy(self) -> Self:
        copies: dict[str, Any] = {name: layer.copy() for name, layer in self.layers.items()}
        return replace(self, **copies)


@dataclass(frozen=True, eq=False)
class Dungeon:
    """Levels and landmarks. Only layers change in place; for the rest, use `replace`."""

    levels: tuple[Level, ...]
    start: Position | None = None
    goals: tuple[Position, ...] = ()
    links: tuple[Link, ...] = ()
    grid: type[Grid] = BlockGrid
    markers: Markers = "SG"
    doors: tuple[Door, ...] = ()
    keys: tuple[Key, ...] = ()
    notes: tuple[Note, ...] = ()
    secret_links: frozenset[Link] = frozenset()

    def __post_init__(self) -> None:
        check_size(self.tile_count, len(self.levels))
        # Reading order, which is all that a file can keep.
        object.__setattr__(self, "goals", tuple(sorted(set(self.goals))))
        if self.secret_links:  # a link that goes takes its secret with it
            object.__setattr__(self, "secret_links", self.secret_links & set(self.links))

    def __eq__(self, other: object) -> bool:
        if not isinstance(other, Dungeon):
            return NotImplemented
        one, two = self._as_shown(), other._as_shown()
        return one.details == two.details and all(map(Level.matches, one.levels, two.levels))

    def _as_shown(self) -> Self:
        """Without the costs that walls hide, or an outline that leaves nothing out."""
        levels = [
            level if level.has_outline else replace(level, outside=None)
            for level in self.without_costs().levels
        ]
        for index in self.levels_with_terrain():
            shown = shown_costs(self.costs(index), self.cells(index))
            levels[index] = replace(levels[index], costs=shown)
        return replace(self, levels=tuple(levels))

    @property
    def details(self) -> dict[str, Any]:
        """All but what the levels' layers hold."""
        return field_values(self) | {"levels": [level.details for level in self.levels]}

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
    def entrances(self) -> tuple[Position, ...]:
        """Where a level is entered or left: the ends, and both ends of each link."""
        return self.ends + tuple(end for link in self.links for end in (link.source, link.target))

    @property
    def furnishings(self) -> tuple[Door | Key | Note, ...]:
        return self.doors + self.keys + self.notes

    @property
    def landmarks(self) -> tuple[Position, ...]:
        """Every cell that has to be open."""
        return self.entrances + tuple(thing.at for thing in self.furnishings)

    @property
    def plain_links(self) -> tuple[Link, ...]:
        """Those that are not secret."""
        return tuple(link for link in self.links if link not in self.secret_links)

    @property
    def locked_doors(self) -> tuple[Door, ...]:
        return tuple(door for door in self.doors if door.key is not None)

    @property
    def guarded_cells(self) -> set[Position]:
        """Those whose door is locked or secret."""
        return {door.at for door in self.doors if door.key is not None or door.secret}

    @property
    def key_names(self) -> tuple[str, ...]:
        """Those that a key or a door has, in alphabetical order."""
        locks = {door.key for door in self.doors if door.key is not None}
        return tuple(sorted(locks | {key.name for key in self.keys}))

    @property
    def has_one_plain_goal(self) -> bool:
        """One goal on one level with no links, so that the grid alone says how far off it is."""
        return len(self.goals) == len(self.levels) == 1 and not self.links

    def grid_of(self, level: int) -> Grid:
        return self.grid.of_tiles(self.levels[level].tiles, self.levels[level].outside)

    def cells(self, level: int) -> Tiles:
        """A view of the level's cell tiles alone."""
        return self.grid.cells_of(self.levels[level].tiles)

    def costs(self, level: int) -> Costs:
        """The level's layer of costs, or a plain one if it has none."""
        costs = self.levels[level].costs
        return plain_costs(self.shape(level)) if costs is None else costs

    def cost_of(self, cell: Position) -> int:
        costs = self.levels[cell.level].costs
        return PLAIN if costs is None else int(costs[cell.row, cell.col])

    def levels_with_terrain(self) -> list[int]:
        """Those on which some open cell costs more than plain floor."""
        levels = enumerate(self.levels)
        return [index for index, level in levels if has_terrain(level.costs, self.cells(index))]

    def without_costs(self) -> Self:
        """The same walls, on which the cheapest route is the one of fewest moves."""
        return replace(self, levels=tuple(replace(level, costs=None) for level in self.levels))

    def without_locks(self) -> Self:
        """The same doors, all unlocked, and no keys."""
        return replace(self, doors=tuple(door._replace(key=None) for door in self.doors), keys=())

    def shape(self, level: int) -> tuple[int, int]:
        """The level's rows and columns, in cells."""
        rows, cols = self.cells(level).shape
        return rows, cols

    def tile_of(self, cell: Position) -> Point:
        return self.grid.tile_of(cell.row, cell.col)

    def rim_tiles(self, cell: Position) -> list[Point]:
        """The tiles of the outer wall that belong to a cell."""
        return self.grid_of(cell.level).rim_tiles(cell.row, cell.col)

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
        return replace(self, levels=tuple(level.copy() for level in self.levels))

    def check_costs(self) -> None:
        """Refuse a layer that a program has made wrongly. The fastest search trusts it."""
        for index, level in enumerate(self.levels):
            if (costs := level.costs) is not None and not (
                costs.shape == self.shape(index)
                and costs.dtype == np.uint8
                and PLAIN <= costs.min() <= costs.max() <= MOST_COST
            ):
                raise MazeError(f"The costs of level {index} must be a byte from 1 to 9 a cell.")

    def check_outlines(self) -> None:
        """Refuse a layer that a program has made wrongly. Routes keep within it by the walls."""
        for index, level in enumerate(self.levels):
            if (outside := level.outside) is not None and not (
                outside.shape == self.shape(index)
                and outside.dtype == np.uint8
                and (outside <= self.cells(index)).all()
            ):
                raise MazeError(
                    f"The outside of level {index} must be a byte a cell, and 1 only on solid ones."
                )

    def check_landmarks(self) -> None:
        """Refuse one that is in a wall or off the map, and doors that the rules do not cover."""
        cells = [self.cells(level) for level in range(len(self.levels))]
        for cell in self.landmarks:
            level, row, col = cell
            inside = 0 <= level < len(cells) and (
                0 <= row < cells[level].shape[0] and 0 <= col < cells[level].shape[1]
            )
            if not inside or cells[level][row, col] != FLOOR:
                what = self.landmark_at(cell).capitalize()
                inside = inside and self.grid_of(level).contains(row, col)
                where = "inside a wall" if inside else "outside the maze"
                raise MazeError(
                    f"{what}, {self.name_of(cell)}, is {where}. Move it to an open cell."
                )
        for cell, doors in Counter(door.at for door in self.doors).most_common(1):
            if doors > 1:
                raise MazeError(f"There are {doors} doors at {self.name_of(cell)}. Keep one.")
        check_lock_count(len(self.key_names), len(self.locked_doors) + len(self.keys))

    def landmark_at(self, cell: Position) -> str:
        """What a landmark is, in words: `the start`, `a door`."""
        if cell == self.start:
            return "the start"
        if cell in self.entrances:
            return "a goal" if cell in self.goals else "an end of a link"
        thing = next(thing for thing in self.furnishings if thing.at == cell)
        return f"a {type(thing).__name__.lower()}"


def level_name(index: int) -> str:
    """The name of a level that nobody has named. It counts from 0, as cell names do."""
    return f"Level {index}"


def field_values(record: Level | Dungeon) -> dict[str, Any]:
    """Equality, copies and the list of features all come from this, so none can miss a field."""
    return {field.name: getattr(record, field.name) for field in fields(record)}


def move_landmarks(dungeon: Dungeon, to: Callable[[Position], Position | None]) -> Dungeon:
    """Send each landmark where `to` says. None removes it, or its link."""
    links = [(link, to(link.source), to(link.target)) for link in dungeon.links]
    moved = [(old, Link(a, b, old.one_way)) for old, a, b in links if a and b and a != b]
    return replace(
        dungeon,
        start=dungeon.start and to(dungeon.start),
        goals=tuple(filter(None, map(to, dungeon.goals))),
        links=tuple(new for _, new in moved),
        secret_links=frozenset(new for old, new in moved if old in dungeon.secret_links),
        doors=tuple(door._replace(at=at) for door in dungeon.doors if (at := to(door.at))),
        keys=tuple(key._replace(at=at) for key in dungeon.keys if (at := to(key.at))),
        notes=tuple(note._replace(at=at) for note in dungeon.notes if (at := to(note.at))),
    )


def on_open_cells(dungeon: Dungeon) -> Dungeon:
    """Without the landmarks that walls have buried."""
    return move_landmarks(dungeon, lambda cell: cell if dungeon.is_open(cell) else None)

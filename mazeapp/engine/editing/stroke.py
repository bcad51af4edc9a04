"""Changes layers in place, gathering one undoable edit, and keeps the dungeon sound as it goes."""

from collections.abc import Iterable
from dataclasses import replace

import numpy as np
from numpy.typing import NDArray

from mazeapp.engine.arrays.area import Area, Point
from mazeapp.engine.editing.edit import Edit, Flip
from mazeapp.engine.editing.furnishings import (
    Furnishing,
    furnished,
    furnishings_at,
    relinked,
    swapped,
)
from mazeapp.engine.editing.levels import with_level
from mazeapp.engine.editing.outlining import KEPT, tiles_after
from mazeapp.engine.editing.shapes import Patch
from mazeapp.engine.grids.outside import outside_tiles
from mazeapp.engine.grids.tiles import FLOOR, WALL
from mazeapp.engine.model.costs import PLAIN
from mazeapp.engine.model.dungeon import Dungeon, move_landmarks, on_open_cells
from mazeapp.engine.model.landmarks import Link, Position


class Stroke:
    """Paint spares the start, the goals, posts and the outside. It removes other landmarks."""

    def __init__(self, dungeon: Dungeon) -> None:
        self.before = self.dungeon = dungeon
        self.flips: list[Flip] = []

    def edit(self) -> Edit:
        return Edit(self.before, self.dungeon, tuple(self.flips))

    def paint(self, level: int, patches: Iterable[Patch]) -> None:
        dungeon = self.dungeon
        spared = [dungeon.tile_of(end) for end in dungeon.ends if end.level == level]
        for patch in patches:
            if patch.terrain:
                self._paint_terrain(level, patch)
            else:
                self._paint(level, patch, spared if patch.value == WALL else [])
        cells = self.dungeon.cells(level)
        buried = {at for at in dungeon.landmarks if at.level == level and cells[at.row, at.col]}
        if buried := buried.difference(dungeon.ends):
            self.dungeon = move_landmarks(self.dungeon, lambda at: None if at in buried else at)

    def paint_outline(self, index: int, patches: Iterable[Patch]) -> None:
        """Cut cells away, with all that stands on them, or bring them back."""
        for patch in patches:
            area, level = patch.area.clipped(self.dungeon.shape(index)), self.dungeon.levels[index]
            if area.is_empty or (level.outside is None and patch.value == KEPT):
                continue
            if (outside := level.outside) is None:
                outside = np.zeros(self.dungeon.shape(index), np.uint8)
                self.dungeon = with_level(self.dungeon, index, outside=outside)
            level, grid = self.dungeon.levels[index], self.dungeon.grid_of(index)
            changed = _differences(outside, patch, area)
            self._flip(Flip.of(level, "outside", area.top, area.left, changed))
            tiles = grid.tiles_of(area)
            after = tiles_after(grid, level.tiles, area, changed != 0)
            self._flip(Flip.of(level, "tiles", *tiles[:2], level.tiles[tiles.slices] ^ after))
        if not all(map(self.dungeon.is_open, self.dungeon.landmarks)):
            self.dungeon = on_open_cells(self.dungeon)

    def move_end(self, old: Position | None, new: Position, is_start: bool) -> None:
        """Put an end on `new`, opening it, and take it from `old`. It never lands on another."""
        dungeon = self.dungeon
        if new in dungeon.ends:
            return
        if is_start:
            self.dungeon = replace(dungeon, start=new)
        else:
            self.dungeon = replace(dungeon, goals=(*(g for g in dungeon.goals if g != old), new))
        self._set(new.level, dungeon.tile_of(new), FLOOR)
        # An end's gap in the outer wall goes along with it.
        if old and old not in self.dungeon.ends:
            for wall in self._outer_walls(old):
                self._set(old.level, wall, WALL)
        walls = self._outer_walls(new)
        if walls and all(dungeon.levels[new.level].tiles[wall] == WALL for wall in walls):
            self._set(new.level, walls[0], FLOOR)

    def move_landmark(self, old: Position, new: Position) -> None:
        """Carry the start or the goal that is on `old`, or else all that stands there.

        Nothing lands on another of its kind, and a link does not land on an end.
        """
        dungeon = self.dungeon
        if old in dungeon.ends:
            self.move_end(old, new, is_start=old == dungeon.start)
        elif not _kinds_at(dungeon, old) & _kinds_at(dungeon, new):
            self.dungeon = move_landmarks(dungeon, lambda cell: new if cell == old else cell)
            self._set(new.level, dungeon.tile_of(new), FLOOR)

    def add_link(self, link: Link, secret: bool = False) -> None:
        """Open both ends. It replaces any link between the same two cells."""
        ends = {link.source, link.target}
        others = (old for old in self.dungeon.links if {old.source, old.target} != ends)
        linked = replace(self.dungeon, links=(*others, link))
        self.dungeon = relinked(linked, link, link, secret)
        for end in ends:
            self._set(end.level, self.dungeon.tile_of(end), FLOOR)

    def furnish(self, thing: Furnishing) -> None:
        """Open its cell, so that a door can be put in a wall."""
        self.dungeon = furnished(self.dungeon, thing)
        self._set(thing.at.level, self.dungeon.tile_of(thing.at), FLOOR)

    def remove_landmarks(self, cell: Position) -> None:
        """The key, note or door that is on top; or if there is none, the ends and links."""
        if things := furnishings_at(self.dungeon, cell):
            self.dungeon = swapped(self.dungeon, things[-1], None)
        else:
            self.dungeon = move_landmarks(self.dungeon, lambda at: None if at == cell else at)

    def _outer_walls(self, cell: Position) -> list[Point]:
        """The cell's tiles of the outer wall. A block has none, being part of that wall itself."""
        return [tile for tile in self.dungeon.rim_tiles(cell) if tile != self.dungeon.tile_of(cell)]

    def _set(self, level: int, tile: Point, value: int) -> None:
        self._paint(level, Patch(Area(*tile, 1, 1), value), [])

    def _paint(self, index: int, patch: Patch, spared: list[Point]) -> None:
        level = self.dungeon.levels[index]
        area = patch.area.clipped(level.tiles.shape)
        if area.is_empty:
            return
        changed = _differences(level.tiles, patch, area)
        grid = self.dungeon.grid_of(index)
        if not patch.posts:
            changed[grid.posts(area)] = 0
        if grid.outside is not None:
            changed[outside_tiles(grid, area)] = 0
        for row, col in spared:
            if area.holds(row, col):
                changed[row - area.top, col - area.left] = 0
        self._flip(Flip.of(level, "tiles", area.top, area.left, changed))

    def _paint_terrain(self, index: int, patch: Patch) -> None:
        area = patch.area.clipped(self.dungeon.shape(index))
        is_plain = self.dungeon.levels[index].costs is None
        if area.is_empty or (is_plain and patch.value == PLAIN):
            return
        costs = self.dungeon.costs(index)
        if is_plain:
            self.dungeon = with_level(self.dungeon, index, costs=costs)
        changed = _differences(costs, patch, area)
        self._flip(Flip.of(self.dungeon.levels[index], "costs", area.top, area.left, changed))

    def _flip(self, flip: Flip | None) -> None:
        if flip:
            flip.apply()
            self.flips.append(flip)


def _kinds_at(dungeon: Dungeon, cell: Position) -> set[type]:
    """Ends and links count as one kind."""
    kinds: set[type] = {type(thing) for thing in furnishings_at(dungeon, cell)}
    return kinds | {Link} if cell in dungeon.entrances else kinds


def _differences(layer: NDArray[np.uint8], patch: Patch, area: Area) -> NDArray[np.uint8]:
    """The bits that a patch changes in `area`, which is its part that lies on the layer."""
    changed = layer[area.slices] ^ np.uint8(patch.value)
    if patch.mask is not None:
        changed *= patch.mask[area.moved(-patch.area.top, -patch.area.left).slices]
    return changed

"""What the players may see of a dungeon."""

from collections.abc import Iterable
from dataclasses import replace

import numpy as np

from mazeapp.engine.analysis.reach import onward_from
from mazeapp.engine.analysis.regions import Regions
from mazeapp.engine.errors import MazeError
from mazeapp.engine.grids.grid import Grid
from mazeapp.engine.grids.tiles import FLOOR, Mask, Tiles
from mazeapp.engine.model.costs import PLAIN, has_terrain
from mazeapp.engine.model.dungeon import Dungeon, Level, level_name, move_landmarks
from mazeapp.engine.model.landmarks import Position
from mazeapp.engine.progress import Progress

Arc = tuple[int, int]  # from one region to another


class Secrets:
    """`hidden` has a mask of cells for each level, and `levels` lists those that may be shown.

    A locked door hides nothing: the players can see it.
    """

    def __init__(self, dungeon: Dungeon, progress: Progress) -> None:
        dungeon.check_landmarks()
        if refusal := players_refusal(dungeon):
            raise MazeError(refusal)
        self._dungeon = dungeon
        count = len(dungeon.levels)
        self.hidden: list[Mask] = [np.zeros(dungeon.shape(level), bool) for level in range(count)]
        self.levels = list(range(count))
        # Players who begin in a secret doorway have found it.
        self._doors = [d.at for d in dungeon.doors if d.secret and d.at != dungeon.start]
        if self._doors or dungeon.secret_links:
            self._find_hidden(progress)

    def players_map(self) -> Dungeon:
        """The dungeon as it would be had no secret, key, lock or note ever been drawn."""
        dungeon, now_at = self._dungeon, {old: new for new, old in enumerate(self.levels)}

        def shown(cell: Position) -> Position | None:
            seen = cell.level in now_at and not self.hidden[cell.level][cell.row, cell.col]
            return cell._replace(level=now_at[cell.level]) if seen else None

        plain = replace(
            dungeon,
            links=dungeon.plain_links,
            doors=tuple(door for door in dungeon.doors if not door.secret),
            notes=(),
        )
        levels = tuple(self._filled_in(old, new) for old, new in now_at.items())
        # A lock's name and colour would tell which keys there are to find.
        return replace(move_landmarks(plain.without_locks(), shown), levels=levels)

    def _find_hidden(self, progress: Progress) -> None:
        dungeon = self._dungeon
        assert dungeon.start
        regions = Regions(dungeon, progress, list(self._doors))
        vertices = regions.layout.vertices
        secret: list[Arc] = list(map(tuple, regions.holding(regions.thresholds).tolist()))
        plain: list[Arc] = []
        doors = set(self._doors)
        for link in dungeon.links:
            source, target = regions.holding(vertices(link[:2])).tolist()
            is_secret = link in dungeon.secret_links or not doors.isdisjoint(link[:2])
            arcs = [(source, target), (target, source)]
            (secret if is_secret else plain).extend(arcs[: 2 - link.one_way])
        known = _reached(regions.holding(vertices([dungeon.start])).tolist(), plain)
        # What no walk reaches is hidden only if it is joined to a secret, in either direction.
        unknown = [arc for arc in plain if not known.intersection(arc)]
        behind = {end for arc in secret for end in arc} - known
        hidden = _reached(behind, unknown + [arc[::-1] for arc in unknown])

        def cells_of(chosen: set[int]) -> list[Mask]:
            by_region = np.isin(np.arange(regions.count), list(chosen))
            return regions.layout.split(regions.spread(by_region))

        self.hidden, seen = cells_of(hidden), cells_of(known)
        for door in self._doors:
            self.hidden[door.level][door.row, door.col] = True
        self.levels = [n for n in self.levels if seen[n].any() or not self.hidden[n].any()]

    def _filled_in(self, index: int, new_index: int) -> Level:
        level, grid = self._dungeon.levels[index].copy(), self._dungeon.grid_of(index)
        hidden, cells = self.hidden[index], grid.cells_of(level.tiles)
        walled_in = hidden.any() and _has_undug_cells(grid, level.tiles, hidden)
        grid.fill(level.tiles, hidden)  # all rock alike, so that what was filled cannot be told
        if level.costs is not None:
            level.costs[cells != FLOOR] = PLAIN
        if walled_in:
            cells[hidden] = FLOOR
        return replace(
            level,
            # A gap in the numbers would give a level away.
            name=level_name(new_index) if level.name == level_name(index) else level.name,
            costs=level.costs if has_terrain(level.costs, cells) else None,
        )


def players_refusal(dungeon: Dungeon) -> str | None:
    if dungeon.start or not (dungeon.secret_links or any(door.secret for door in dungeon.doors)):
        return None
    return "The players’ map needs a start, to tell which side of a secret they are on. Place one."


def _reached(sources: Iterable[int], arcs: list[Arc]) -> set[int]:
    onward, found, waiting = onward_from(np.array(arcs, np.int32)), set(), list(sources)
    while waiting:
        found.add(region := waiting.pop())
        waiting += onward.pop(region, [])
    return found


def _has_undug_cells(grid: Grid, tiles: Tiles, hidden: Mask) -> bool:
    """Whether ground that nobody has drawn on is cells with every wall up, and not solid rock."""
    if not grid.thin or grid.solid_cells(tiles).any():
        return False
    undug = ~hidden & (grid.cells_of(tiles) == FLOOR)
    for side in range(grid.sides):
        undug &= ~grid.passable(tiles, grid.area, side)
    return bool(undug.any())

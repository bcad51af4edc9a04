"""Makes a dungeon valid by opening walls, or by filling in what cannot be reached."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from typing import Literal

import numpy as np

from mazeapp.engine.analysis.reach import Reach
from mazeapp.engine.analysis.tunnels import find_tunnels
from mazeapp.engine.analysis.validation import Problem, report_on
from mazeapp.engine.analysis.zones import Zones
from mazeapp.engine.containers.disjoint_sets import DisjointSets
from mazeapp.engine.graph.graph import Graph
from mazeapp.engine.grids.directions import NONE
from mazeapp.engine.grids.grid import Pair
from mazeapp.engine.grids.outside import fill_outside, outer_walls
from mazeapp.engine.grids.tiles import FLOOR, Mask, Tiles
from mazeapp.engine.model.dungeon import Dungeon, Level, on_open_cells
from mazeapp.engine.model.walls import as_tiles
from mazeapp.engine.model.wording import counted
from mazeapp.engine.progress import Progress

Means = Literal["walls", "filling", "locks"]


@dataclass(frozen=True)
class Repair:
    dungeon: Dungeon
    changed: int  # walls opened, cells filled, keys moved, or pits made stairs
    summary: str
    remaining: tuple[str, ...]  # what is still wrong, and what would mend it
    harm: str = ""  # the end of the summary, if it does any, to be told beforehand too


def open_walls(dungeon: Dungeon, progress: Progress | None = None) -> Repair:
    """Open as few walls as it can, and the outer wall only where nothing else will do.

    It digs as if every door were unlocked: a lock is no reason to dig.
    """
    progress = progress or Progress()
    mended = dungeon.copy().without_locks()
    # A thin wall parts just two cells, but a tunnel through blocks opens into all that it passes.
    zones = Zones(dungeon, progress) if dungeon.guarded_cells and not dungeon.grid.thin else None
    if dungeon.grid.squares:
        inner = [within_outer_wall(mended, level) for level in range(len(mended.levels))]
        if zones:
            zones.spare_partitions(inner)
        changed = join_regions(mended, inner, progress)
    else:
        changed = join_cells(mended, progress)
    reach = Reach(mended, progress)
    if dungeon.grid.squares and not (reach.reached & reach.leads_to_goal).all():
        anywhere = [np.ones(level.tiles.shape, bool) for level in mended.levels]
        changed += join_regions(mended, anywhere, progress)
        reach = Reach(mended, progress)
    mended = replace(dungeon, levels=mended.levels)
    bypasses = zones and changed and zones.are_joined_in(mended)
    harm = ", which makes a way round a locked or secret door" if bypasses else ""
    summary = f"{counted(changed, 'wall')} opened{harm}"
    return Repair(mended, changed, summary, remaining(mended, progress, "walls", reach), harm)


def fill_unreachable(dungeon: Dungeon, progress: Progress | None = None) -> Repair:
    """Wall up each unreachable region, but for those that lead to an unreachable goal.

    What lies behind a locked door stays.
    """
    progress = progress or Progress()
    reach = Reach(dungeon.without_locks(), progress)
    stray = reach.unreachable.copy()
    stray[reach.goal_regions] = False
    if not reach.solvable:
        stray &= ~reach.leads_to_goal
    filled, changed = dungeon.copy(), 0
    for level, cells in enumerate(reach.layout.split(reach.regions.spread(stray))):
        filled.grid_of(level).fill(filled.levels[level].tiles, cells)
        changed += int(np.count_nonzero(filled.cells(level)[cells]))
    mended = on_open_cells(filled)
    summary = f"{counted(changed, 'cell')} filled"
    for kind in ("link", "door", "key", "note"):
        if lost := len(getattr(dungeon, f"{kind}s")) - len(getattr(mended, f"{kind}s")):
            summary += f", {counted(lost, kind)} removed"
    return Repair(mended, changed, summary, remaining(mended, progress, "filling"))


def inner_tiles(tiles: Tiles) -> Mask:
    inner = np.zeros(tiles.shape, bool)
    inner[1:-1, 1:-1] = True
    return inner


def within_outer_wall(dungeon: Dungeon, level: int) -> Mask:
    inner, grid = inner_tiles(dungeon.levels[level].tiles), dungeon.grid_of(level)
    if grid.outside is not None:
        inner[outer_walls(grid)] = False
    return inner


def join_regions(dungeon: Dungeon, diggable: Sequence[Mask], progress: Progress) -> int:
    """Join regions of squares in place, through each level's `diggable` tiles.

    Return how many tiles were opened.
    """
    reach = Reach(as_tiles(dungeon), progress)
    return dig_between(dungeon, reach, _needing_no_tunnel(reach), diggable, progress)


def dig_between(
    dungeon: Dungeon, reach: Reach, sets: DisjointSets, diggable: Sequence[Mask], progress: Progress
) -> int:
    """As `join_regions`, given the reach of `as_tiles(dungeon)` and the regions joined so far."""
    rock = []
    for index, level in enumerate(reach.dungeon.levels):
        rock.append(Level(level.tiles & ~diggable[index]))
        dungeon.grid_of(index).raise_posts(rock[-1].tiles)
        fill_outside(dungeon.grid_of(index), rock[-1].tiles)
    opened = 0
    for index, near, far in _tunnels(Dungeon(tuple(rock)), reach, sets, progress):
        opened += _open(dungeon.levels[index].tiles, near, far)
    return opened


def join_cells(dungeon: Dungeon, progress: Progress) -> int:
    """`join_regions` for any grid. It tunnels from cell to cell, opening the walls between."""
    reach = Reach(dungeon, progress)
    bare = []
    for index, level in enumerate(dungeon.levels):
        grid = dungeon.grid_of(index)
        bare.append(Level(grid.all_walls_down(), outside=level.outside))
        fill_outside(grid, bare[-1].tiles)
        grid.raise_posts(level.tiles)  # or an opened wall might bring back a bridge
    rock = replace(dungeon, levels=tuple(bare))
    opened = 0
    for index, near, far in _tunnels(rock, reach, _needing_no_tunnel(reach), progress):
        grid = dungeon.grid_of(index)
        walls = grid.wall(*near, grid.side_towards(*near, far))
        opened += _open(dungeon.levels[index].tiles, grid.tile_of(*near), walls, grid.tile_of(*far))
    return opened


def _needing_no_tunnel(reach: Reach) -> DisjointSets:
    """The regions, with those joined that are both valid already, or that lead to each other."""
    sets = DisjointSets(reach.regions.count)
    valid = np.flatnonzero(reach.reached & reach.leads_to_goal).tolist()
    arcs = set(map(tuple, reach.arcs.tolist()))
    for region in valid:
        sets.join(valid[0], region)
    for source, target in arcs:
        if (target, source) in arcs:
            sets.join(source, target)
    return sets


def _tunnels(
    rock: Dungeon, reach: Reach, sets: DisjointSets, progress: Progress
) -> Iterator[tuple[int, Pair, Pair]]:
    """For each level with moves to open: its index, and their two ends in the cells of `rock`."""
    owners = reach.regions.spread(np.arange(reach.regions.count, dtype=np.int32), NONE)
    graph = Graph(rock, progress)
    progress.begin(2 * graph.size)
    near, far = map(graph.layout.positions, find_tunnels(graph, owners.data, sets, progress).T)
    for index in np.flatnonzero(np.bincount(near[:, 0])).tolist():
        here = near[:, 0] == index
        yield index, (near[here, 1], near[here, 2]), (far[here, 1], far[here, 2])


def _open(tiles: Tiles, *places: Pair) -> int:
    """Return how many of these tiles were wall."""
    walls = np.count_nonzero(tiles)
    for place in places:
        tiles[place] = FLOOR
    return int(walls - np.count_nonzero(tiles))


def remaining(
    dungeon: Dungeon, progress: Progress, tried: Means, unlocked: Reach | None = None
) -> tuple[str, ...]:
    """What is still wrong, and what would mend it. `unlocked` is the reach without the locks."""
    unlocked = unlocked or Reach(dungeon.without_locks(), progress)
    notes = [found.message + _mend(dungeon, found, tried) for found in report_on(unlocked).problems]
    if dungeon.locked_doors:
        report = report_on(Reach(dungeon, progress))
        for fault in report.lock_faults:
            notes.append(f"{fault.message} Move the key{', or make it stairs' * bool(fault.pit)}.")
        notes = notes or [problem.message for problem in report.problems]
    return tuple(notes)


def _mend(dungeon: Dungeon, problem: Problem, tried: Means) -> str:
    if problem.cell is None:
        return "" if problem.kind in ("unreachable", "trapped") else " Place one."
    if tried != "walls":
        return " Filling cannot mend this." if tried == "filling" else " Try opening walls."
    way = "out of" if problem.kind == "trapped" else "into"
    return f" Only a new link {way} “{dungeon.levels[problem.cell.level].name}” can mend this."

"""Makes a dungeon valid by opening walls, or by filling in what cannot be reached."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from mazeapp.engine.analysis.reach import Reach
from mazeapp.engine.analysis.tunnels import find_tunnels
from mazeapp.engine.analysis.validation import report_on
from mazeapp.engine.containers.disjoint_sets import DisjointSets
from mazeapp.engine.graph.graph import Graph
from mazeapp.engine.grids.directions import NONE
from mazeapp.engine.model.dungeon import FLOOR, WALL, Dungeon, Level, Mask, Tiles
from mazeapp.engine.model.walls import as_tiles, move_landmarks
from mazeapp.engine.progress import Progress
from mazeapp.engine.wording import counted


@dataclass(frozen=True)
class Repair:
    dungeon: Dungeon
    changed: int  # walls opened, or cells filled
    summary: str
    remaining: tuple[str, ...]  # what is still wrong, and what would mend it


def open_walls(dungeon: Dungeon, progress: Progress | None = None) -> Repair:
    """Open as few walls as it can, and the outer wall only where nothing else will do."""
    progress = progress or Progress()
    mended = dungeon.copy()
    changed = join_regions(mended, [inner_tiles(level.tiles) for level in mended.levels], progress)
    reach = Reach(mended, progress)
    if not dungeon.thin and not (reach.reached & reach.leads_to_goal).all():
        changed += join_regions(
            mended, [np.ones(level.tiles.shape, bool) for level in mended.levels], progress
        )
        reach = Reach(mended, progress)
    return Repair(mended, changed, f"{counted(changed, 'wall')} opened", _remaining(reach, True))


def fill_unreachable(dungeon: Dungeon, progress: Progress | None = None) -> Repair:
    """Wall up each region that cannot be reached, unless it leads to a goal that cannot either."""
    progress = progress or Progress()
    reach = Reach(dungeon, progress)
    stray = reach.unreachable.copy()
    stray[reach.goal_regions] = False
    if not reach.solvable:
        stray &= ~reach.leads_to_goal
    filled = dungeon.copy()
    for level, cells in enumerate(reach.graph.layout.split(reach.regions.spread(stray))):
        filled.cells(level)[cells] = WALL
    if dungeon.thin:
        for ours, sealed in zip(filled.levels, as_tiles(filled).levels, strict=True):
            ours.tiles[:] = sealed.tiles
    mended = move_landmarks(filled, lambda cell: cell if filled.is_open(cell) else None)
    changed = int(reach.regions.sizes[stray].sum())
    summary = f"{counted(changed, 'cell')} filled"
    if lost := len(dungeon.links) - len(mended.links):
        summary += f", {counted(lost, 'link')} removed"
    return Repair(mended, changed, summary, _remaining(Reach(mended, progress), False))


def inner_tiles(tiles: Tiles) -> Mask:
    inner = np.zeros(tiles.shape, bool)
    inner[1:-1, 1:-1] = True
    return inner


def join_regions(dungeon: Dungeon, diggable: Sequence[Mask], progress: Progress) -> int:
    """Join regions in place, through each level's `diggable` tiles. Return the walls opened."""
    reach = Reach(as_tiles(dungeon), progress)
    sets = DisjointSets(reach.regions.count)
    # Joining a region to any sound one mends it, so the sound ones count as one.
    sound = np.flatnonzero(reach.reached & reach.leads_to_goal).tolist()
    arcs = set(map(tuple, reach.arcs.tolist()))
    for region in sound:
        sets.join(sound[0], region)
    for source, target in arcs:
        if (target, source) in arcs:
            sets.join(source, target)
    return dig_between(dungeon, reach, sets, diggable, progress)


def dig_between(
    dungeon: Dungeon, reach: Reach, sets: DisjointSets, diggable: Sequence[Mask], progress: Progress
) -> int:
    """As `join_regions`, given the reach of `as_tiles(dungeon)` and the regions joined so far."""
    rock = []
    for level, allowed in zip(reach.graph.dungeon.levels, diggable, strict=True):
        bedrock = level.tiles & ~allowed
        if dungeon.thin:
            bedrock[::2, ::2] = WALL
        rock.append(Level(bedrock))
    owners = reach.regions.spread(np.arange(reach.regions.count, dtype=np.int32), NONE)
    graph = Graph(Dungeon(tuple(rock)), progress)
    progress.begin(2 * graph.size)
    tunnels = graph.layout.positions(find_tunnels(graph, owners.data, sets, progress))
    opened = 0
    for index in np.unique(tunnels[:, 0]).tolist():
        _, rows, cols = tunnels[tunnels[:, 0] == index].T
        tiles = dungeon.levels[index].tiles
        opened += int(np.count_nonzero(tiles[rows, cols]))
        tiles[rows, cols] = FLOOR
    return opened


def _remaining(reach: Reach, walls_tried: bool) -> tuple[str, ...]:
    dungeon = reach.graph.dungeon
    notes = []
    for problem in report_on(reach).problems:
        if problem.cell is None:
            mend = "" if problem.kind in ("unreachable", "trapped") else " Place one."
        elif not walls_tried:
            mend = " Filling cannot mend this."
        else:
            way = "out of" if problem.kind == "trapped" else "into"
            mend = (
                f" Only a new link {way} “{dungeon.levels[problem.cell.level].name}” can mend this."
            )
        notes.append(problem.message + mend)
    return tuple(notes)

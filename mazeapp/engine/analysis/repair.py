"""Makes a dungeon valid by opening walls, or by filling in what cannot be reached."""

from dataclasses import dataclass, replace
from typing import Literal

import numpy as np

from mazeapp.engine.analysis.joining import join_cells, join_regions, within_outer_wall
from mazeapp.engine.analysis.reach import Reach
from mazeapp.engine.analysis.validation import Problem, report_on
from mazeapp.engine.analysis.zones import Zones
from mazeapp.engine.model.dungeon import Dungeon, on_open_cells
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

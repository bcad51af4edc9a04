"""Mends doors that cannot be opened, and pits that can be taken too soon, without digging."""

from collections.abc import Iterator
from dataclasses import replace
from itertools import islice

import numpy as np

from mazeapp.engine.analysis.lock_faults import LockFault, lock_faults
from mazeapp.engine.analysis.reach import Reach
from mazeapp.engine.analysis.repair import Repair, remaining
from mazeapp.engine.graph.waypoints import Waypoints
from mazeapp.engine.model.dungeon import Dungeon
from mazeapp.engine.model.landmarks import Key, Link, Position
from mazeapp.engine.model.wording import in_a_list
from mazeapp.engine.progress import Progress

MOST_TRIES = 24  # places for one key, each of which takes a validation


def move_keys(dungeon: Dungeon, progress: Progress | None = None) -> Repair:
    """Each key at fault goes as far from the start as it safely can. A missing one is added."""
    progress, mended = progress or Progress(), dungeon.copy()
    moved: dict[str, Position] = {}
    while faults := lock_faults(reach := Reach(mended, progress)):
        assert dungeon.start, "no door can be walked up to without one"
        name = faults[0].wanted[0]
        places = () if name in moved else islice(_places(reach, faults[0], progress), MOST_TRIES)
        safe = (at for at in places if not _is_wanted(name, _with_key(mended, name, at), progress))
        moved[name] = next(safe, dungeon.start)  # where a key is never wanting
        mended = _with_key(mended, name, moved[name])
    moves = [f"the {name} key is now at {dungeon.name_of(at)}" for name, at in moved.items()]
    return _repair(mended, moves, "No key had to move", progress)


def pits_to_stairs(dungeon: Dungeon, progress: Progress | None = None) -> Repair:
    """Each pit that can be taken without a key that is needed."""
    progress, mended = progress or Progress(), dungeon.copy()
    while pits := {fault.pit for fault in lock_faults(Reach(mended, progress)) if fault.pit}:
        stairs = {pit: Link(pit.source, pit.target) for pit in pits}
        mended = replace(
            mended,
            links=tuple(stairs.get(link, link) for link in mended.links),
            secret_links=frozenset(stairs.get(link, link) for link in mended.secret_links),
        )
    pairs = enumerate(zip(dungeon.links, mended.links, strict=True), 1)
    changes = [f"pit {number} is now stairs" for number, (old, new) in pairs if old != new]
    return _repair(mended, changes, "No pit had to change", progress)


LOCK_REPAIRS = {"keys": move_keys, "stairs": pits_to_stairs}


def _repair(mended: Dungeon, changes: list[str], otherwise: str, progress: Progress) -> Repair:
    summary = in_a_list(changes) if changes else otherwise
    summary = summary[0].upper() + summary[1:]
    return Repair(mended, len(changes), summary, remaining(mended, progress, "locks"))


def _places(reach: Reach, fault: LockFault, progress: Progress) -> Iterator[Position]:
    """The furthest free cell of each region that can be reached, furthest first.

    After a soft-lock, only the regions where the party would be stuck.
    """
    graph = reach.graph
    far = Waypoints(graph, progress).least_costs()
    far[graph.layout.vertices(graph.dungeon.landmarks)] = -1
    if fault.pit:
        far[~reach.regions.spread(reach.trapped)] = -1
    cells = np.flatnonzero(far >= 0).astype(np.int32)
    cells = cells[np.argsort(-far[cells], kind="stable")]
    _, firsts = np.unique(reach.regions.holding(cells), return_index=True)
    return map(graph.layout.position, cells[np.sort(firsts)].tolist())


def _with_key(dungeon: Dungeon, name: str, at: Position) -> Dungeon:
    """Moves the first key of that name, or adds one."""
    keys = list(dungeon.keys)
    index = next((index for index, key in enumerate(keys) if key.name == name), len(keys))
    keys[index : index + 1] = [Key(at, name)]
    return replace(dungeon, keys=tuple(keys))


def _is_wanted(name: str, dungeon: Dungeon, progress: Progress) -> bool:
    return any(name in fault.wanted for fault in lock_faults(Reach(dungeon, progress)))

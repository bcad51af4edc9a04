"""What is wrong with the doors and keys, in the designer's words."""

from collections import deque
from collections.abc import Collection, Iterator
from dataclasses import replace
from typing import NamedTuple

import numpy as np

from mazeapp.engine.analysis.key_sets import each_key
from mazeapp.engine.analysis.reach import Network, onward_from
from mazeapp.engine.graph.graph import Graph
from mazeapp.engine.graph.route import Route
from mazeapp.engine.graph.rules import Rules
from mazeapp.engine.graph.waypoints import Waypoints
from mazeapp.engine.model.dungeon import Dungeon
from mazeapp.engine.model.landmarks import Door, Link, Position
from mazeapp.engine.model.wording import in_a_list
from mazeapp.engine.progress import Progress


class LockFault(NamedTuple):
    """A door that can be walked up to and never opened, or a pit that can be taken too soon."""

    message: str
    cell: Position  # of the door, or of the pit's mouth
    wanted: tuple[str, ...]  # the keys that would mend it
    pit: Link | None = None
    carried: tuple[str, ...] = ()  # into the pit


def lock_faults(reach: Network) -> list[LockFault]:
    if not reach.needs:
        return []
    return [*_locked_out(reach), *(_soft_locks(reach) if reach.solvable else ())]


def walk_to(fault: LockFault, dungeon: Dungeon, progress: Progress) -> Route:
    """From the start to the door; or down the pit, without the keys that would be needed."""
    doors = {door.at: door for door in dungeon.doors}
    landing = [fault.pit.target] if fault.pit else []
    if fault.pit:  # a key that is locked behind its own door is never picked up
        shunned = (key for key in dungeon.keys if key.name not in fault.carried)
        doors |= {key.at: Door(key.at, key.name) for key in shunned if [key.at] != landing}
    else:
        doors[fault.cell] = Door(fault.cell)
    errand = replace(dungeon, doors=tuple(doors.values()), goals=(fault.cell,))
    graph, needs = Graph(errand, progress), Rules(errand).needs
    bringing = sum(needs.get(cell, 0) for cell in landing)
    vertices = Waypoints(graph, progress).route(bringing)
    return Route(graph.layout, np.append(vertices, graph.layout.vertices(landing)))


def _locked_out(reach: Network) -> Iterator[LockFault]:
    """One for each name of key."""
    dungeon, approaches = reach.dungeon, onward_from(reach.arcs[:, ::-1])
    doors, stuck = dungeon.locked_doors, dict[str, Door]()
    for door, region in zip(doors, reach.regions_of(door.at for door in doors), strict=True):
        outside = [reach.held[near] for near in approaches.get(region, ()) if near in reach.held]
        if door.key and outside and not any(reach.enter(region, family) for family in outside):
            stuck.setdefault(door.key, door)
    for name, door in stuck.items():
        yield LockFault(_why_locked_out(reach, name, door), door.at, (name,))


def _why_locked_out(reach: Network, name: str, door: Door) -> str:
    dungeon, bit = reach.dungeon, 1 << reach.rules.names.index(name)
    this_door = f"the {name} door at {dungeon.name_of(door.at)}"
    keys = {region for region, gives in reach.gives.items() if gives & bit}
    if not keys:
        return f"There is no {name} key for {this_door}."
    if keys & reach.held.keys():
        return f"The {name} key cannot be brought to {this_door}: there is no way back."
    own_doors = {region for region, needs in reach.needs.items() if needs == bit}
    for shut in (own_doors, set()):
        if path := _path_with_doors_open(reach, keys, shut):
            first = next(region for region in path if region not in reach.held)
            return f"The {name} key is behind the {reach.rules.named(reach.needs[first])[0]} door."
    return f"The {name} key is walled off, so {this_door} stays locked."


def _path_with_doors_open(reach: Network, targets: Collection[int], shut: set[int]) -> list[int]:
    """The fewest regions that lead from one that can be reached to a target, if any do."""
    onward, parents = onward_from(reach.arcs), dict[int, int | None].fromkeys(reach.held)
    waiting = deque(parents)
    while waiting:
        region = waiting.popleft()
        if region in targets:
            path = [region]
            while (parent := parents[path[-1]]) is not None:
                path.append(parent)
            return path[::-1]
        for target in onward.get(region, ()):
            if target not in parents and target not in shut:
                parents[target] = region
                waiting.append(target)
    return []


def _soft_locks(reach: Network) -> Iterator[LockFault]:
    """A pit that no key would get one out of is a plain trap, and is not listed here."""
    dungeon, named = reach.dungeon, reach.rules.named
    to_be_had = 0
    for region in reach.gives.keys() & reach.held.keys():
        to_be_had |= reach.gives[region]
    for number, link in enumerate(dungeon.links, 1):
        if not link.one_way:
            continue
        mouth, landing = reach.regions_of((link.source, link.target))
        safe = reach.before_entering(landing, reach.enough.get(landing, 0))
        hopeful = reach.held.get(mouth, 0) & reach.enough.get(mouth, 0)
        doomed = reach.sets.with_all(hopeful, reach.needs.get(landing, 0)) & ~safe
        if doomed and safe >> to_be_had & 1:
            carried, enough = doomed.bit_length() - 1, to_be_had  # no doomed set has more
            for key in each_key(to_be_had & ~carried):
                if safe >> (enough ^ 1 << key) & 1:
                    enough ^= 1 << key
            wanted = named(enough & ~carried)
            keys = f"{in_a_list(wanted)} key{'s' * (len(wanted) > 1)}"
            message = f"Taking pit {number} without the {keys} leaves no way out."
            yield LockFault(message, link.source, tuple(wanted), link, tuple(named(carried)))

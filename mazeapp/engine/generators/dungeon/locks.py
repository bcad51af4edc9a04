"""Which nodes are shut off by a lock or a secret door, and where the keys lie."""

from collections.abc import Container, Iterable
from itertools import pairwise
from typing import NamedTuple

from mazeapp.engine.containers.splitmix import Random
from mazeapp.engine.generators.dungeon.blueprint import Blueprint, Node
from mazeapp.engine.generators.dungeon.chance import one_of
from mazeapp.engine.grids.directions import NONE


class Lock(NamedTuple):
    key: Node  # the room in which it lies
    door: Node  # the room whose way in it opens


def side_rooms(levels: list[Blueprint]) -> list[Node]:
    """Rooms that are dead ends, other than the goal's."""
    rooms = (node for level in levels for node in level.room_nodes)
    return [node for node in rooms if not node.children and node is not levels[-1].last]


def chain_of_locks(levels: list[Blueprint], count: int, random: Random) -> list[Lock]:
    """Each key opens the way to the next, and the last the way to the goal.

    A key's door is on the way to what it leads to, but not on the way to any key so far. So each
    can be had in its turn, and none can be done without.
    """
    if not count:
        return []
    goal = levels[-1].last
    fork = forks(levels)
    hides = _hiding_places(side_rooms(levels), fork, count)
    locks, walked = [], set[Node]()
    for key, prize in pairwise([*hides, goal]):
        walked.update(_way_back(key, walked))
        doors = [node for node in _way_back(prize, walked) if node.room and node.came_from != NONE]
        on_main_way = [node for node in doors if fork[node] is node]
        locks.append(Lock(key, one_of(on_main_way, random) if on_main_way else doors[-1]))
    return locks


def with_own_corridor(room: Node) -> Node:
    """Where to shut off a side room, so that a corridor that serves it alone is hidden with it."""
    first = room
    while first.parent and not first.parent.room and first.parent.children == 1:
        first = first.parent
    return first if first.parent and first.parent.room else room  # a fork has no place for a door


def zones(levels: list[Blueprint], shut: Container[Node]) -> dict[Node, Node]:
    """For each node, the last on the way to it that is shut off, or else the first of all."""
    zone: dict[Node, Node] = {}
    for level in levels:
        for node in level.nodes:
            zone[node] = zone[node.parent] if node.parent and node not in shut else node
    return zone


def forks(levels: list[Blueprint]) -> dict[Node, Node]:
    """For each node, where the way to it leaves the main way, from the start to the goal."""
    return zones(levels, set(_way_back(levels[-1].last, ())))


def _hiding_places(rooms: list[Node], fork: dict[Node, Node], count: int) -> list[Node]:
    """Side rooms, spread out along the main way: in each stretch, the one farthest from it."""
    rooms = sorted(rooms, key=lambda room: fork[room].depth)
    bounds = [len(rooms) * part // count for part in range(count + 1)]
    return [
        max(rooms[begin:end], key=lambda room: room.depth - fork[room].depth)
        for begin, end in pairwise(bounds)
    ]


def _way_back(node: Node | None, known: Container[Node]) -> Iterable[Node]:
    """From a node towards the start, as far as what is known."""
    while node and node not in known:
        yield node
        node = node.parent

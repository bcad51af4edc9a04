"""A plain search over (cell, keys held), made with NetworkX and none of the engine's graph."""

import random
from dataclasses import replace
from itertools import pairwise

import networkx as nx

from mazeapp.engine.model.landmarks import Door, Key, Position
from tests.oracle import drawn, network, random_dungeon, random_terrain, seeds, weighted_network

NAMES = {"b": "brass", "i": "iron", "j": "jade", "r": "ruby"}


def locked(*levels, links=(), walls="block"):
    """`drawn`, where `b`, `i`, `j` and `r` are keys, their capitals doors, `+` a plain door and
    `?` a secret one.
    """
    scale = 1 if walls == "block" else 2
    marks = [
        (Position(index, row // scale, col // scale), mark)
        for index, level in enumerate(levels)
        for row, line in enumerate(level.split("/"))
        for col, mark in enumerate(line)
    ]
    return replace(
        drawn(*levels, links=links, walls=walls),
        doors=tuple(
            Door(at, NAMES.get(mark.lower()), mark == "?") for at, mark in marks if mark in "BIJR+?"
        ),
        keys=tuple(Key(at, NAMES[mark]) for at, mark in marks if mark in NAMES),
    )


def random_locks(seed, terrain=False, **limits):
    """Doors and keys anywhere, even on an end, a link or each other. Some names have no key."""
    dungeon = (random_terrain if terrain else random_dungeon)(seed, **{"most_side": 6} | limits)
    chance, cells = random.Random(seed), sorted(network(dungeon))
    names = list(NAMES.values())[: chance.randint(1, len(NAMES))]
    doorways = chance.sample(cells, chance.randint(1, 1 + len(cells) // 3))
    return replace(
        dungeon,
        doors=tuple(
            Door(at, chance.choice([*names, None]), chance.random() < 0.3) for at in doorways
        ),
        keys=tuple(
            {Key(chance.choice(cells), chance.choice(names)): 0 for _ in range(len(names) + 1)}
        ),
        secret_links=frozenset(link for link in dungeon.links if chance.random() < 0.3),
    )


def locked_dungeons(**limits):
    return seeds.map(lambda seed: random_locks(seed, **limits))


def enter(dungeon, cell, held):
    """The state after a move into the cell, or None."""
    if any(door.at == cell and door.key and door.key not in held for door in dungeon.doors):
        return None
    return cell, held | {key.name for key in dungeon.keys if key.at == cell}


def first_state(dungeon):
    return dungeon.start, frozenset(key.name for key in dungeon.keys if key.at == dungeon.start)


def moves(dungeon, diagonal=False):
    """Between cells, with their costs. A diagonal may not pass beside a door."""
    graph, straight = weighted_network(dungeon, diagonal), network(dungeon)
    doors = {door.at for door in dungeon.doors}
    for a, b in list(graph.edges - straight.edges):
        if {a._replace(row=b.row), a._replace(col=b.col)} & doors:
            graph.remove_edge(a, b)
    return graph


def states(dungeon, diagonal=False, origin=None):
    """Those that can be reached, and the moves between them."""
    cells, waiting = moves(dungeon, diagonal), [origin or first_state(dungeon)]
    graph = nx.DiGraph()
    graph.add_nodes_from(waiting)
    while waiting:
        state = waiting.pop()
        for cell, data in cells[state[0]].items():
            if onward := enter(dungeon, cell, state[1]):
                waiting += [onward] * (onward not in graph)
                graph.add_edge(state, onward, **data)
    return graph


def least_costs(dungeon, diagonal=False, weight="weight", origin=None):
    """For each cell that can be reached."""
    origin, least = origin or first_state(dungeon), {}
    graph = states(dungeon, diagonal, origin)
    for (cell, _), cost in nx.single_source_dijkstra_path_length(
        graph, origin, None, weight
    ).items():
        least[cell] = min(cost, least.get(cell, cost))
    return least


def best(dungeon, diagonal=False, weight="weight", origin=None):
    least = least_costs(dungeon, diagonal, weight, origin)
    return min((least[goal] for goal in dungeon.goals if goal in least), default=None)


def doomed(dungeon):
    """The states that can be reached, from which no goal can."""
    graph = states(dungeon)
    finished = [state for state in graph if state[0] in dungeon.goals]
    return set(graph).difference(finished, *(nx.ancestors(graph, state) for state in finished))


def walked(dungeon, cells, diagonal=False):
    """The states of a walk from the start, which must be legal and repeat none."""
    graph, walk = moves(dungeon, diagonal), [first_state(dungeon)]
    assert cells[0] == dungeon.start
    for here, there in pairwise(cells):
        assert graph.has_edge(here, there)
        walk.append(enter(dungeon, there, walk[-1][1]))
        assert walk[-1], f"{there} is locked"
    assert len(set(walk)) == len(walk)
    return walk

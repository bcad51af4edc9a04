"""The generator `dungeon`, held against a plain search over (cell, keys)."""

import random
import re
from dataclasses import replace

import networkx as nx
import numpy as np
import pytest

from mazeapp.engine import MazeError, generate, validate
from mazeapp.engine.generators import Recipe, build
from tests.oracle import network


def reached(dungeon, graph, keys=None, shut=()):
    """Every (cell, keys held) that can be reached, and the fewest moves to it."""
    locks = {door.at: door.key for door in dungeon.locked_doors}
    lying = {key.at: key.name for key in (dungeon.keys if keys is None else keys)}
    order = [(dungeon.start, frozenset())]
    moves = {order[0]: 0}
    for cell, held in order:
        for beyond in graph[cell]:
            state = beyond, held | {lying[beyond]} if beyond in lying else held
            passable = beyond not in shut and (beyond not in locks or locks[beyond] in held)
            if passable and state not in moves:
                moves[state] = moves[cell, held] + 1
                order.append(state)
    return moves


def to_goal(dungeon, moves):
    return min((n for (cell, _), n in moves.items() if cell in dungeon.goals), default=None)


def random_recipe(seed):
    chance = random.Random(seed)
    rows, cols = chance.randint(5, 34), chance.randint(5, 34)
    most = ((rows - 1) // 4) * ((cols - 1) // 4)
    return Recipe(
        rows,
        cols,
        "dungeon",
        seed,
        levels=chance.randint(1, 3),
        longest=chance.random() < 0.3,
        rooms=chance.choice([None, None, most, chance.randint(1, most)]),
        room_size=chance.choice(["small", "medium", "large"]),
        **{name: chance.choice([0, 0.4, 1]) for name in ("loops", "corridors", "doors", "secrets")},
    )


def rooms_of(dungeon, graph):
    """With a door in every doorway, the pieces of floor that hold a note."""
    floor = nx.Graph(graph.subgraph(set(graph) - {door.at for door in dungeon.doors}))
    floor.remove_edges_from(link[:2] for link in dungeon.links)
    return [nx.node_connected_component(floor, note.at) for note in dungeon.notes]


def assert_sound(dungeon):
    graph = network(dungeon)
    dungeon.check_landmarks()
    assert len(set(dungeon.landmarks)) == len(dungeon.landmarks)
    moves = reached(dungeon, graph)
    assert {cell for cell, _ in moves} == set(graph)
    secrets = {door.at for door in dungeon.doors if door.secret}
    assert to_goal(dungeon, reached(dungeon, graph, shut=secrets))
    assert [door.key for door in sorted(dungeon.locked_doors, key=lambda door: door.key)] == sorted(
        key.name for key in dungeon.keys
    )
    away, left = (nx.shortest_path_length(graph, end) for end in dungeon.ends)
    for key in dungeon.keys:
        others = [other for other in dungeon.keys if other != key]
        assert to_goal(dungeon, reached(dungeon, graph, others)) is None
        assert away[key.at] + left[key.at] >= left[dungeon.start] + 4  # it is out of the way
    for door in dungeon.doors:
        (_, row, col), (_, other_row, other_col) = graph[door.at]
        assert row == other_row or col == other_col
    for link in dungeon.links:
        assert link.target == link.source._replace(level=link.source.level + 1)


@pytest.mark.parametrize("seed", range(60))
def test_all_can_be_reached_and_every_key_is_needed_and_out_of_the_way(seed):
    recipe = random_recipe(seed)
    dungeon = build(recipe)
    assert_sound(dungeon)
    assert len(dungeon.links) == recipe.levels - 1
    if recipe.rooms:
        levels = [note.at.level for note in dungeon.notes]
        assert levels == sorted([*range(recipe.levels)] * recipe.rooms)


@pytest.mark.parametrize("keys", [0, 1, 5, 16])
def test_it_has_the_keys_asked_for(keys):
    dungeon = generate(25, 31, "dungeon", keys, levels=2, rooms=30, keys=keys, corridors=0)
    assert len(dungeon.keys) == len(dungeon.key_names) == keys
    assert_sound(dungeon)
    assert validate(dungeon).valid


@pytest.mark.parametrize("seed", range(5))
def test_there_can_be_a_key_for_every_other_room(seed):
    dungeon = generate(26, 26, "dungeon", seed, rooms=16, keys=8, loops=1, secrets=1)
    assert len(dungeon.keys) == 8
    assert_sound(dungeon)


@pytest.mark.parametrize("seed", range(10))
def test_rooms_are_numbered_from_the_start_and_each_key_lies_in_a_dead_end_room(seed):
    dungeon = generate(30, 41, "dungeon", seed, keys=3, loops=1, corridors=0, levels=2)
    graph = network(dungeon)
    rooms = rooms_of(dungeon, graph)
    assert len(set(map(frozenset, rooms))) == len(rooms)
    assert dungeon.start in rooms[0]
    assert all(note.title for note in dungeon.notes)
    for room in rooms:  # no corridor is part of it
        assert all(len(graph[cell]) > 1 for cell in room - {dungeon.start})
    for key in dungeon.keys:
        (room,) = (room for room in rooms if key.at in room)
        assert len(nx.node_boundary(graph, room)) == 1


@pytest.mark.parametrize("seed", range(12))
def test_corridors_at_the_most_use_all_the_space(seed):
    rooms = [None, 1, 30, 60][seed % 4]
    floor = generate(31, 41, "dungeon", seed, corridors=1, rooms=rooms).levels[0].tiles == 0
    for row, col in np.argwhere(~floor[1::2, 1::2]) * 2 + 1:
        # Only the corner of a round room stays rock: to dig it would touch the room.
        assert floor[row - 1 : row + 2, col - 1 : col + 2].any()


def test_corridors_fill_their_share_and_move_nothing_else():
    none, half, full = (generate(61, 61, "dungeon", 1, corridors=share) for share in (0, 0.5, 1))
    least, between, most = (np.count_nonzero(d.levels[0].tiles == 0) for d in (none, half, full))
    assert abs(2 * between - least - most) <= 2
    assert (none.levels[0].tiles >= half.levels[0].tiles).all()
    assert (none.keys, none.notes, none.ends) == (full.keys, full.notes, full.ends)
    graph = network(none)
    assert [cell for cell in graph if len(graph[cell]) == 1] == [none.start]


def test_loops_are_none_some_or_all():
    def ways_round(share):
        dungeon = generate(61, 61, "dungeon", 1, loops=share)
        graph = nx.Graph(network(dungeon))
        rooms = rooms_of(dungeon, graph)
        inside = sum(graph.subgraph(room).number_of_edges() - len(room) + 1 for room in rooms)
        return graph.number_of_edges() - len(graph) + 1 - inside

    none, half, every = map(ways_round, (0, 0.5, 1))
    assert none == 0
    assert every > 20
    assert abs(2 * half - every) <= 1


def test_doors_and_secrets_come_in_their_shares():
    def doors(**options):
        return generate(61, 61, "dungeon", 1, **{"secrets": 0, "keys": 0} | options).doors

    assert doors(doors=0) == ()
    assert abs(2 * len(doors(doors=0.5)) - len(doors())) <= 1
    assert [door.key for door in doors(doors=0, keys=1)] == ["brass"]
    none, some, most = (sum(door.secret for door in doors(secrets=s)) for s in (0, 0.3, 1))
    assert none == 0 < some < most


def test_with_all_secrets_the_only_dead_end_rooms_on_show_hold_a_key_or_the_goal():
    dungeon = generate(61, 61, "dungeon", 2, secrets=1, loops=0, corridors=0, keys=2)
    graph = network(dungeon)
    secrets = {door.at for door in dungeon.doors if door.secret}
    shown = {cell for cell, _ in reached(dungeon, graph, shut=secrets)}
    prizes = {*dungeon.ends, *(key.at for key in dungeon.keys)}
    ends = [room for room in rooms_of(dungeon, graph) if len(nx.node_boundary(graph, room)) == 1]
    assert len(ends) > 6
    assert all((room <= shown) == bool(room & prizes) for room in ends)


def test_room_size_sets_the_size():
    def mean_floor(size):
        dungeon = generate(61, 61, "dungeon", 1, room_size=size)
        return np.mean([len(room) for room in rooms_of(dungeon, network(dungeon))])

    assert 1.4 * mean_floor("small") < mean_floor("medium") < mean_floor("large") / 1.4


@pytest.mark.parametrize(("size", "rooms"), [((21, 31), 36), ((5, 5), 2), ((8, 60), 101)])
def test_too_many_rooms_are_refused_with_what_would_do(size, rooms):
    with pytest.raises(MazeError, match="do not fit") as refusal:
        generate(*size, "dungeon", 1, rooms=rooms)
    most, side = map(int, re.search(r"most (\d+) room.* (\d+)×", str(refusal.value)).groups())
    assert len(generate(*size, "dungeon", 1, rooms=most).notes) == most
    assert len(generate(side, side, "dungeon", 1, rooms=rooms).notes) == rooms
    with pytest.raises(MazeError):
        generate(*size, "dungeon", 1, rooms=most + 1)
    with pytest.raises(MazeError):
        generate(side - 1, side - 1, "dungeon", 1, rooms=rooms)


@pytest.mark.parametrize("size", [(21, 31), (5, 101), (9, 9), (5, 5)])
def test_too_many_keys_are_refused_with_what_would_do(size):
    with pytest.raises(MazeError, match="too few for 9") as refusal:
        generate(*size, "dungeon", 1, keys=9)
    most = int(re.search(r"at most (\d+) key|no keys", str(refusal.value))[1] or 0)
    assert len(generate(*size, "dungeon", 1, keys=most).keys) == most
    with pytest.raises(MazeError):
        generate(*size, "dungeon", 1, keys=most + 1)


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ({"keys": 17}, "17 keys is past the limit of 16"),
        ({"keys": -1}, "at least 0"),
        ({"rooms": 0}, "at least 1"),
        ({"rooms": 2.5}, "whole number"),
        ({"rooms": 1000, "levels": 101}, "101,000 rooms in all"),
        ({"room_size": "huge"}, "small, medium or large"),
        ({"corridors": 2}, "from 0 to 1"),
        ({"thin": True}, "needs solid rock"),
        ({"outline": "heart"}, "cannot fill an outline"),
        ({"generator": "rooms", "keys": 1}, "for the generator 'dungeon'"),
    ],
)
def test_other_settings_that_cannot_be_met(options, message):
    with pytest.raises(MazeError, match=message):
        generate(201, 201, **{"generator": "dungeon"} | options)


def test_a_sample_of_any_recipe_can_be_built():
    recipe = Recipe(201, 201, "dungeon", rooms=2500, keys=16, levels=9)
    assert len(build(recipe.sample(21, 41, 1)).notes) == 50
    assert not build(replace(recipe, keys=0).sample(41, 41, 2)).keys
    assert recipe.sample(201, 201, 9) == recipe

import random
from dataclasses import replace

import networkx as nx
import pytest

from mazeapp.engine.analysis.secrets import Secrets
from mazeapp.engine.errors import MazeError
from mazeapp.engine.grids.table import GRIDS
from mazeapp.engine.model.landmarks import Door, Position
from mazeapp.engine.progress import Progress
from tests.exports.dungeons import keep, keep_as_known
from tests.oracle import drawn, network, picture, random_terrain

UNBRIDGED = [name for name, grid in GRIDS.items() if not grid.bridges]


def players_map(dungeon):
    return Secrets(dungeon, Progress()).players_map()


def with_secret_door(dungeon, row, col):
    return replace(dungeon, doors=(Door(Position(0, row, col), secret=True),))


def reached(graph, start):
    return graph.subgraph(nx.descendants(graph, start) | {start})


def test_the_map_is_as_if_no_secret_had_been_drawn_and_the_dungeon_is_untouched():
    dungeon = keep()
    assert players_map(dungeon) == keep_as_known()
    assert dungeon == keep()


@pytest.mark.parametrize("seed", range(100))
def test_players_keep_every_walk_that_needs_no_secret_and_see_no_cell_that_needs_one(seed):
    dungeon, chance = random_terrain(seed, walls=UNBRIDGED), random.Random(seed)
    cells = sorted(set(network(dungeon)) - {dungeon.start})
    doors = chance.sample(cells, min(len(cells), chance.randint(1, 4)))
    secret = frozenset(link for link in dungeon.links if chance.random() < 0.4)
    dungeon = replace(
        dungeon, doors=tuple(Door(at, secret=True) for at in doors), secret_links=secret
    )
    plain = network(replace(dungeon, links=tuple(set(dungeon.links) - secret)))
    plain.remove_nodes_from(doors)
    known = reached(plain, dungeon.start)

    secrets = Secrets(dungeon, Progress())
    shown = secrets.players_map()
    seen = nx.relabel_nodes(network(shown), lambda at: at._replace(level=secrets.levels[at.level]))
    assert set(reached(seen, dungeon.start).edges) == set(known.edges)
    beyond = set(reached(network(dungeon), dungeon.start)) - set(known)
    assert not any(seen.degree(cell) for cell in beyond & set(seen))
    assert not shown.doors
    assert not shown.secret_links
    assert players_map(shown) == shown


@pytest.mark.parametrize(
    ("before", "after"),
    [
        ("S   G/ *** /     ", "S * G/ *** /     "),  # a short cut hides only itself
        ("S   G/*****/  *  ", "S ***/*****/  *  "),  # what nothing leads to is no secret
    ],
)
def test_only_what_needs_the_secret_is_filled_in(before, after):
    assert picture(players_map(with_secret_door(drawn(before), 0, 2))) == after


def test_among_cells_that_nobody_dug_a_hidden_room_is_walled_in_like_them():
    dungeon = drawn("*********/*S     G*/*********/* * * * */*********", walls="thin")
    expected = "*********/*S  * * */*********/* * * * */*********"
    assert picture(players_map(with_secret_door(dungeon, 0, 2))) == expected


@pytest.mark.parametrize(
    ("door", "expected"),
    [
        ((0, 1), "*******/*S*****/* *****/*     */*******/*******/*******"),
        ((1, 0), "*******/*S  ***/*** ***/*** ***/*** ***/*** ***/*******"),
    ],
)
def test_a_secret_passage_over_or_under_a_known_one_leaves_no_trace_of_the_bridge(door, expected):
    crossing = drawn("*******/*S  ***/*   ***/*     */*** ***/*** ***/*******", walls="weave")
    assert crossing.grid_of(0).is_bridge(1, 1)
    assert picture(players_map(with_secret_door(crossing, *door))) == expected


def test_a_secret_with_no_start_is_refused():
    with pytest.raises(MazeError, match="needs a start"):
        players_map(with_secret_door(drawn("    G"), 0, 2))


@pytest.mark.parametrize("seed", range(60))
def test_in_a_weave_no_walk_is_gained_or_lost_but_onto_a_bridge(seed):
    dungeon = random_terrain(seed, walls=["weave"], most_levels=1, most_links=0)
    whole, grid = network(dungeon), dungeon.grid_of(0)
    doors = random.Random(seed).sample(sorted(set(whole) - {dungeon.start}), min(3, len(whole) - 1))
    shown = players_map(replace(dungeon, doors=tuple(Door(at, secret=True) for at in doors)))
    known = reached(whole.subgraph(set(whole) - set(doors)), dungeon.start)
    differing = set(known) ^ set(reached(network(shown), dungeon.start))
    assert all(grid.is_bridge(*cell[1:]) for cell in differing)

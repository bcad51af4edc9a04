import re
from itertools import combinations

import networkx as nx
import numpy as np
import pytest
from hypothesis import given, settings

from mazeapp.engine import MazeError, generate
from mazeapp.engine.analysis.repair import fill_unreachable, open_walls
from mazeapp.engine.model.dungeon import Dungeon, Level
from mazeapp.engine.model.landmarks import Position
from mazeapp.engine.model.walls import to_thin
from tests.oracle import drawn, dungeons, network, picture, seeds, unreachable_and_trapped


@settings(max_examples=300)
@given(dungeons())
def test_repair_mends_all_that_walls_can(dungeon):
    original = dungeon.copy()
    repair = open_walls(dungeon)
    assert dungeon == original
    pairs = list(zip(dungeon.levels, repair.dungeon.levels, strict=True))
    assert all((new.tiles <= old.tiles).all() for old, new in pairs)
    assert repair.changed == sum(np.count_nonzero(old.tiles != new.tiles) for old, new in pairs)

    bare = dungeon.copy()
    for level in bare.levels:
        level.tiles[:] = 0
    beyond_walls = set().union(*unreachable_and_trapped(bare))
    still_wrong = set().union(*unreachable_and_trapped(repair.dungeon))
    assert still_wrong <= beyond_walls
    assert bool(repair.remaining) == bool(still_wrong)
    if not set().union(*unreachable_and_trapped(dungeon)):
        assert repair.changed == 0


@given(seeds)
def test_repair_opens_no_more_than_a_minimum_spanning_tree_and_spares_the_outer_wall(seed):
    inner = (np.random.default_rng(seed).random((9, 11)) < 0.6).astype(np.uint8)
    inner[0, 0] = inner[-1, -1] = 0
    tiles = np.pad(inner, 1, constant_values=1)
    dungeon = Dungeon((Level(tiles),), Position(0, 1, 1), (Position(0, 9, 11),))
    rock = nx.grid_2d_graph(range(1, 10), range(1, 12)).to_directed()
    regions = [min(cells)[1:] for cells in nx.weakly_connected_components(network(dungeon))]
    between = nx.Graph()
    for a, b in combinations(regions, 2):
        walls = nx.dijkstra_path_length(rock, a, b, weight=lambda _, to, __: int(tiles[to]))
        between.add_edge(a, b, weight=walls)

    repair = open_walls(dungeon)
    assert repair.changed <= nx.minimum_spanning_tree(between).size("weight")
    mended = repair.dungeon.levels[0].tiles
    assert mended[[0, -1]].all()
    assert mended[:, [0, -1]].all()
    assert not repair.remaining


def test_the_outer_wall_opens_when_nothing_else_will_do():
    assert picture(open_walls(drawn("S*G")).dungeon) == "S G"


def test_repair_names_what_needs_a_link():
    repair = open_walls(drawn("S G", " ", " ", links=[((0, 0, 1), (1, 0, 0), True)]))
    assert [note.split(". ")[1] for note in repair.remaining] == [
        "Only a new link into “Level 2” can mend this.",
        "Only a new link out of “Level 1” can mend this.",
    ]


@given(dungeons())
def test_fill_removes_just_the_unreachable_cells(dungeon):
    unreachable, _ = unreachable_and_trapped(dungeon)
    filled = fill_unreachable(dungeon).dungeon
    gone = set(network(dungeon)) - set(network(filled))
    assert gone <= unreachable
    assert (filled.start, filled.goals) == (dungeon.start, dungeon.goals)
    filled.check_landmarks()
    if not unreachable & set(dungeon.goals):
        assert gone == unreachable


@pytest.mark.parametrize(
    ("maze", "why"),
    [
        ("****/*SG*/****", "3×4, and both numbers must be odd"),
        ("*****/*S  */*   */*  G*/*****", "a room or a wide passage at R01C01"),
        ("******/*S  G*/*    */******", "a room or a wide passage at R01C01"),
        ("*****/*S* */*   */* *G*/*****", "R02C02 is open, and it lies where walls meet"),
        ("**S**/*   */***G*", "the start, R00C02, lies where walls meet"),
        ("*S*G*/*** */*****", "the start, R00C01, lies beside a solid cell"),
        ("*****/*SG */*****", "R01C02 would lie between two cells"),
    ],
)
def test_conversion_to_thin_walls_says_why_not(maze, why):
    with pytest.raises(MazeError, match=why):
        to_thin(drawn(maze))


@pytest.mark.parametrize("name", ["rooms", "caves"])
@pytest.mark.parametrize("size", [(25, 35), (24, 30)])
def test_thin_walls_are_refused_for_the_rooms_and_not_for_the_entrance(name, size):
    for seed in range(10):
        dungeon = generate(*size, name, seed)
        with pytest.raises(MazeError, match="a room or a wide passage") as refusal:
            to_thin(dungeon)
        row, col = map(int, re.search(r"R(\d+)C(\d+)", str(refusal.value)).groups())
        assert not dungeon.levels[0].tiles[row : row + 2, col : col + 2].any()

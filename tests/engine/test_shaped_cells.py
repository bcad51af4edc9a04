"""Triangles, circles and weaves, through the whole engine and against NetworkX."""

from dataclasses import replace
from itertools import permutations

import networkx as nx
import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from mazeapp.engine import MazeError, generate, load, save, shortest_route, solve, validate
from mazeapp.engine.analysis.repair import fill_unreachable, open_walls
from mazeapp.engine.editing.levels import add_level, resize_level
from mazeapp.engine.formats.own.tile_rows import maze_text
from mazeapp.engine.generators import GENERATORS, Recipe, build, build_recorded
from mazeapp.engine.grids.table import GRIDS
from mazeapp.engine.model.doorways import door_ends
from mazeapp.engine.model.landmarks import Position
from mazeapp.engine.solvers import SOLVERS
from mazeapp.engine.solvers.choices import Choices
from mazeapp.engine.solvers.explaining.ways import Ways
from mazeapp.engine.solvers.heuristics import HEURISTICS, overestimates
from tests import keyed
from tests.engine.neighbours import ORDER, neighbours
from tests.engine.test_seeds import fingerprint
from tests.engine.test_solver_rules import RULES, steps_and_route, within_the_rule
from tests.engine.test_solvers import check
from tests.neighbourhoods import is_bridge, ring_size
from tests.oracle import (
    drawn,
    network,
    random_dungeon,
    seeds,
    shortest_moves,
    unreachable_and_trapped,
)

SHAPED = ["triangle", "circle", "weave"]
every_shape = pytest.mark.parametrize("grid", SHAPED)
CROSSING = "*******/* * * */**  ***/*S   G*/*** ***/* * * */*******"


def bridges(dungeon):
    tiles = dungeon.levels[0].tiles
    return [cell for cell in np.ndindex(dungeon.shape(0)) if is_bridge(tiles, *cell)]


def can_dig(grid):
    return [name for name, row in GENERATORS.items() if not row.refusal(GRIDS[grid])]


@pytest.mark.parametrize(("grid", "name"), [(g, name) for g in SHAPED for name in can_dig(g)])
@settings(max_examples=10)
@given(rows=st.integers(2, 9), cols=st.integers(2, 11), seed=seeds, levels=st.integers(1, 2))
def test_a_perfect_generator_gives_a_spanning_tree(grid, name, rows, cols, seed, levels):
    maze = generate(rows, cols, name, seed, grid=grid, levels=levels)
    graph = network(maze).to_undirected()
    cells = sum(map(ring_size, range(rows))) if grid == "circle" else rows * cols
    assert nx.is_tree(graph)
    assert len(graph) == cells * levels
    assert all(validate(maze).checks.values())


def test_which_generators_can():
    assert can_dig("triangle") == can_dig("circle") == can_dig("hex")
    assert {*can_dig("thin")} - {*can_dig("weave")} == {"labyrinth"}


@every_shape
@settings(max_examples=12)
@given(seed=seeds, order=st.sampled_from([*permutations(ORDER)]))
def test_every_solver_agrees_with_networkx_and_with_its_rule(grid, seed, order):
    dungeon = random_dungeon(seed, walls=[grid], most_side=7)
    for name in SOLVERS:
        maze = within_the_rule(name, dungeon)
        check(maze, name, order)
        if name not in ("astar", "greedy"):  # whose rules are written for squares and hexagons
            steps, _ = steps_and_route(RULES[name](maze, order))
            assert list(solve(maze, name, order=order).trace) == steps


@every_shape
@settings(max_examples=12)
@given(seed=seeds)
def test_costs_doors_and_keys_agree_with_a_plain_search_of_states(grid, seed):
    dungeon = keyed.random_locks(seed, terrain=True, walls=[grid])
    least = keyed.best(dungeon)
    assert [solve(dungeon, "astar").cost, shortest_route(dungeon).cost] == [least, least]
    assert validate(dungeon).solvable == (least is not None)


@every_shape
@settings(max_examples=6)
@given(seed=seeds)
def test_the_replay_tells_of_the_ways_that_there_are(grid, seed):
    dungeon = random_dungeon(seed, walls=[grid], most_side=6)
    ways, layout = Ways(dungeon, Choices()), solve(dungeon).route.layout
    for cell, expected in neighbours(dungeon).items():
        told = ways.out_of(layout.vertex(cell))
        assert [layout.position(way.neighbour) for way in told if not way.obstacle] == expected
        assert {way.obstacle for way in told} <= {"", "wall", "edge"}


@every_shape
@pytest.mark.parametrize("heuristic", HEURISTICS)
def test_an_estimate_that_is_trusted_drops_by_no_more_than_a_move(grid, heuristic):
    maze = generate(25, 9, seed=1, grid=grid, loops=1)
    ends = np.array([(*a[1:], *b[1:]) for a, b in network(maze).edges]).T
    apart = abs(np.subtract(maze.grid_of(0).centre(*ends[:2]), maze.grid_of(0).centre(*ends[2:])))
    drop = max(1e-3, HEURISTICS[heuristic](*apart).max())
    assert overestimates(heuristic, 1.001 / drop, maze.grid, False) or heuristic == "zero"
    assert not overestimates(heuristic, 0.8 / drop, maze.grid, False)


@every_shape
@settings(max_examples=25)
@given(seed=seeds)
def test_validation_and_both_repairs(grid, seed):
    dungeon = random_dungeon(seed, walls=[grid], most_levels=1, most_links=0)
    unreachable, _ = unreachable_and_trapped(dungeon)
    assert validate(dungeon).unreachable_cells == len(unreachable)

    opened = open_walls(dungeon).dungeon
    assert nx.is_strongly_connected(network(opened))
    assert set(network(dungeon).edges) <= set(network(opened).edges)

    if unreachable.isdisjoint(dungeon.goals):
        filled = fill_unreachable(dungeon).dungeon
        assert nx.is_strongly_connected(network(filled))
        assert set(network(filled)) >= set(network(dungeon)) - unreachable
        assert set(network(filled)) & unreachable <= {(0, *cell) for cell in bridges(dungeon)}


@every_shape
@settings(max_examples=10)
@given(seed=seeds)
def test_it_is_saved_and_opened_whole(grid, seed, tmp_path_factory):
    dungeon = random_dungeon(seed, walls=[grid])
    save(dungeon, path := tmp_path_factory.mktemp("saved") / "maze.dungeon")
    assert load(path) == dungeon


@every_shape
@pytest.mark.parametrize("name", ["kruskal", "wilson"])
def test_the_digging_is_replayed_up_to_the_maze(grid, name):
    recipe = Recipe(7, 8, name, 2, GRIDS[grid], loops=0.5, levels=2)
    dungeon, recording = build_recorded(recipe)
    assert dungeon == build(recipe)
    for index, level in enumerate(dungeon.levels):
        assert np.array_equal(recording.tiles_at(index, len(recording.trace)), level.tiles)
    assert all(dungeon.is_open(Position(*step[1:])) for step in recording.trace)


@every_shape
@pytest.mark.parametrize("growth", [-2, 1, 5])
def test_a_resized_level_keeps_its_passages_and_its_outer_wall(grid, growth):
    maze = generate(6, 6, seed=4, grid=grid, longest=True)
    resized = resize_level(maze, 0, 6 + growth, 6 + growth)
    kept = set(network(resized)) & set(network(maze))
    before, after = (set(network(each).subgraph(kept).edges) for each in (maze, resized))
    assert before == after or (grid == "weave" and growth < 0)  # a bridge on the rim is a junction
    assert len(kept) > 15
    assert validate(resized).enclosed


@every_shape
def test_a_new_level_is_one_open_floor(grid):
    dungeon = add_level(generate(6, 6, seed=4, grid=grid), 0)
    floor = network(replace(dungeon, levels=dungeon.levels[1:]))
    assert nx.is_strongly_connected(floor)
    assert not bridges(replace(dungeon, levels=dungeon.levels[1:]))
    assert validate(dungeon).enclosed


PINNED = {"triangle": "56d3e4e94570", "circle": "7459b6206a71", "weave": "4a00552d283c"}


@every_shape
def test_a_seed_gives_the_maze_that_it_always_has(grid):
    assert fingerprint(generate(9, 12, seed=1, grid=grid)) == PINNED[grid]


# Triangles.


def test_one_column_of_triangles_is_refused_since_it_falls_apart():
    with pytest.raises(MazeError, match="5×1 is too small"):
        generate(5, 1, grid="triangle")


# Circles.


def test_rings_double_so_that_every_cell_is_roughly_square():
    grid = GRIDS["circle"](2000)
    rings = np.arange(1, 2000)
    assert grid.count(rings[:11]).tolist() == [ring_size(ring) for ring in range(1, 12)]
    widths = 2 * np.pi * (rings + 0.5) / grid.count(rings)
    assert 0.78 < widths.min() < widths.max() < 1.58


@pytest.mark.parametrize("levels", [1, 2])
def test_a_circle_is_entered_at_the_rim_and_its_goal_is_the_centre(levels):
    maze = generate(7, 7, seed=5, grid="circle", levels=levels)
    assert (maze.start[:2], maze.goals) == ((0, 6), ((levels - 1, 0, 0),))
    assert [np.count_nonzero(level.tiles[-1, 1::2] == 0) for level in maze.levels] == [1, 0][
        :levels
    ]


def test_a_place_past_the_end_of_its_ring_is_outside():
    with pytest.raises(MazeError, match="R01C07, is outside the maze"):
        solve(replace(generate(4, 4, grid="circle"), start=Position(0, 1, 7)))


def test_kruskal_looks_at_each_wall_of_a_circle_once():
    _, recording = build_recorded(Recipe(2, 2, "kruskal", grid=GRIDS["circle"], longest=True))
    assert len(recording.trace) == 6 + 6


def test_one_ring_is_too_few_and_a_great_many_are_refused_at_once():
    with pytest.raises(MazeError, match="at least 2 rings"):
        generate(1, 9, grid="circle")
    with pytest.raises(MazeError, match="past the limit"):
        generate(10**25, 1, grid="circle")


def test_a_file_whose_rings_do_not_fit_says_what_would(tmp_path):
    save(generate(3, 5, grid="hex"), path := tmp_path / "maze.dungeon")
    path.write_text(path.read_text().replace('"hex"', '"circle"'))
    with pytest.raises(MazeError, match="3 rings take 7×25 tiles"):
        load(path)


# Weaves.


def test_one_cannot_turn_on_a_bridge_or_under_it():
    maze = drawn(CROSSING, walls="weave")
    assert solve(maze).moves == 2
    assert solve(replace(maze, goals=(Position(0, 0, 1),))).outcome == "no-route"
    under = replace(maze, start=Position(0, 0, 1), goals=(Position(0, 2, 1),))
    assert list(solve(under).route) == [under.start, *under.goals]
    assert maze_text(maze).splitlines()[2:5] == ["***-***", "*S   G*", "***-***"]


@pytest.mark.parametrize(("row", "col"), [(1, 1), (1, 2)])
def test_a_door_on_a_bridge_stands_across_the_passage_on_top(row, col):
    tiles = GRIDS["weave"](3, 4).all_walls_down()
    tiles[2 * row, 2 * col] = 0
    ((first, last),) = door_ends(
        GRIDS["weave"].of_tiles(tiles), tiles, np.array([row]), np.array([col])
    )
    assert abs(last - first) == pytest.approx((1, 0) if col == 1 else (0, 1), abs=1e-6)


def test_filling_keeps_the_passage_under_a_bridge_that_nobody_can_reach():
    ends = {"start": Position(0, 0, 1), "goals": (Position(0, 2, 1),)}
    repair = fill_unreachable(replace(drawn(CROSSING, walls="weave"), **ends))
    assert (shortest_moves(repair.dungeon), len(network(repair.dungeon))) == (2, 3)
    assert repair.changed == 6


@pytest.mark.parametrize("name", can_dig("weave"))
def test_more_weave_gives_more_bridges(name):
    none, some, most = (len(bridges(generate(20, 20, name, 1, weave=w))) for w in (0, 0.3, 1))
    assert 0 == none < some < most


@pytest.mark.parametrize("seed", range(5))
def test_no_bridge_is_a_short_cut(seed):
    plain, woven = (generate(15, 15, seed=seed, weave=share) for share in (0, 1))
    route = set(solve(woven).route)
    passed_under = set(solve(plain).route) - route
    assert route <= set(solve(plain).route)
    assert passed_under
    assert {cell[1:] for cell in passed_under} <= set(bridges(woven))


def test_weave_is_refused_on_other_cells():
    with pytest.raises(MazeError, match="square cells"):
        generate(9, 9, grid="hex", weave=0.5)


def test_an_outline_can_be_woven():
    maze = generate(25, 25, seed=1, weave=1, outline="heart")
    assert nx.is_tree(network(maze).to_undirected())
    assert len(bridges(maze)) > 10
    assert all(validate(maze).checks.values())

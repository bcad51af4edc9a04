"""Solvers and replays on dungeons with locked doors."""

from collections import Counter
from dataclasses import replace
from itertools import permutations

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from mazeapp.engine import MazeError, shortest_route, solve
from mazeapp.engine.analysis.comparison import score_all
from mazeapp.engine.arrays.area import Area
from mazeapp.engine.graph.graph import Graph
from mazeapp.engine.graph.states import unrolled
from mazeapp.engine.graph.waypoints import Waypoints
from mazeapp.engine.model.landmarks import Door, Key, Position
from mazeapp.engine.progress import Progress
from mazeapp.engine.solvers import SOLVERS, Choices
from mazeapp.engine.solvers.explaining.replay import ExplainedReplay
from mazeapp.engine.tracing.replay import DONE, HELD, UNTOUCHED
from tests import keyed
from tests.keyed import locked, locked_dungeons
from tests.oracle import STEPS, drawn

ABLE = [name for name, row in SOLVERS.items() if row.takes_links]
FETCH = locked("b SB G")
orders = st.sampled_from(list(permutations(STEPS)))


def columns(route):
    return [cell.col for cell in route]


@pytest.mark.parametrize("name", ABLE)
def test_a_solver_fetches_the_key_and_comes_back(name):
    assert columns(solve(FETCH, name).route) == [2, 1, 0, 1, 2, 3, 4, 5]


@pytest.mark.parametrize("name", ABLE)
@settings(max_examples=60)
@given(locked_dungeons(terrain=True), orders, st.booleans())
def test_a_solver_agrees_with_a_plain_search_of_states(name, dungeon, order, diagonal):
    diagonal &= dungeon.grid.name == "block"
    solution, row = solve(dungeon, name, order=order, diagonal=diagonal), SOLVERS[name]
    least = keyed.best(dungeon, diagonal)
    assert solution.outcome == ("no-route" if least is None else "solved")
    if least is not None:
        assert keyed.walked(dungeon, solution.route, diagonal)[-1][0] in dungeon.goals
        if row.cheapest:
            assert solution.cost == pytest.approx(least)
        elif row.shortest:
            assert solution.moves == keyed.best(dungeon, diagonal, weight=None)


@settings(max_examples=300)
@given(locked_dungeons(terrain=True), st.booleans())
def test_the_shortest_route_agrees_with_a_plain_search_of_states(dungeon, diagonal):
    diagonal &= dungeon.grid.name == "block"
    solution = shortest_route(dungeon, diagonal=diagonal)
    assert solution.cost == pytest.approx(keyed.best(dungeon, diagonal))
    if solution.route:
        assert keyed.walked(dungeon, solution.route, diagonal)[-1][0] in dungeon.goals


@settings(max_examples=200)
@given(locked_dungeons(terrain=True))
def test_waypoints_measure_every_cell_from_the_start(dungeon):
    graph = Graph(dungeon, Progress())
    costs = Waypoints(graph, Progress()).least_costs()
    found = {graph.layout.position(at): costs[at] for at in np.flatnonzero(costs >= 0)}
    assert found == keyed.least_costs(dungeon)


@given(locked_dungeons())
def test_every_state_that_can_be_reached_is_made_once(dungeon):
    layout = unrolled(Graph(dungeon, Progress()), Progress()).layout
    made = [(layout.position(at), frozenset(layout.keys_at(at))) for at in range(layout.size)]
    assert Counter(made) == Counter(list(keyed.states(dungeon)))


def sixteen_keys(side):
    """The keys lie along the top of one room, and their doors in a row before the goal."""
    rows = [" " * side] * side + ["*" * (side - 1) + " ", "G" + " " * (side - 1)]
    return replace(
        drawn("S" + "/".join(rows)[1:]),
        keys=tuple(Key(Position(0, 0, 1 + index), f"k{index}") for index in range(16)),
        doors=tuple(Door(Position(0, side + 1, 1 + index), f"k{index}") for index in range(16)),
    )


def test_too_many_states_are_refused_with_the_reason_but_the_shortest_route_is_found():
    dungeon = sixteen_keys(20)
    with pytest.raises(MazeError, match="With 16 keys, this search has more than 5,000 states"):
        unrolled(Graph(dungeon, Progress()), Progress(), most=5000)
    assert shortest_route(dungeon).moves == 19 + 21 + 19


def test_the_wall_follower_says_that_it_cannot_and_is_left_out_of_the_comparison():
    with pytest.raises(MazeError, match="cannot work through locked doors"):
        solve(FETCH, "wall-follower")
    scores = score_all(FETCH, Choices(), Progress())
    assert list(scores) == ABLE
    assert {score.visited for score in scores.values()} == {6}
    assert solve(locked("S+?G"), "wall-follower").moves == 3


def test_a_diagonal_does_not_pass_beside_a_door():
    assert solve(locked("S+/ G"), "bfs", diagonal=True).moves == 2
    assert solve(locked("S  / +*/*G*"), "bfs", diagonal=True).moves == 2
    replay = ExplainedReplay(dungeon := locked("S+/ G"), solve(dungeon, "bfs", diagonal=True))
    replay.seek(2)
    assert "down-right: doorpost" in replay.reasons


def test_the_replay_names_the_keys_held_and_the_door_that_is_locked():
    replay = ExplainedReplay(FETCH, solve(FETCH, "dfs", order="right,left,up,down"))
    replay.seek(2)
    assert (replay.keys_held, replay.reasons) == ([], "From R00C02, right: locked, left: unvisited")
    replay.seek(4)
    assert replay.keys_held == ["brass"]
    assert replay.headline == "Push R00C01 {brass}: first unvisited neighbour"
    names = [replay.entry_texts(rank)[0] for rank in range(replay.size)]
    assert names == ["R00C01 {brass}", "R00C00 {brass}", "R00C01", "R00C02"]
    assert replay.step_reaching(Position(0, 0, 1)) == 2


@pytest.mark.parametrize("name", ABLE)
@settings(max_examples=15)
@given(locked_dungeons(terrain=True, most_side=4), st.booleans())
def test_each_step_of_a_replay_shows_the_cells_whose_states_are_held(name, dungeon, diagonal):
    solution = solve(dungeon, name, diagonal=diagonal and dungeon.grid.name == "block")
    replay, held, seen = ExplainedReplay(dungeon, solution), Counter(), set()
    area = Area(0, 0, *dungeon.shape(0))
    for step, (action, *cell) in enumerate(solution.trace, 1):
        held[tuple(cell)] += {"push": 1, "pop": -1}[action]
        seen.add(tuple(cell))
        replay.seek(step)
        for (row, col), shown in np.ndenumerate(replay.statuses(0, 1, area)):
            due = HELD if held[0, row, col] else DONE if (0, row, col) in seen else UNTOUCHED
            assert shown in (due, due + DONE * replay.two_sided)
        reached = replay.reached(0, area)
        assert {(0, *at) for at in zip(reached.rows, reached.cols, strict=True)} <= seen
        assert not any(part.endswith(": ") for part in replay.reasons.split(", "))


def test_a_cell_is_labelled_by_its_newest_state():
    replay = ExplainedReplay(FETCH, solve(FETCH, "bfs"))
    assert replay.reached(0, Area(0, 0, 1, 6)).moves.tolist() == [2, 3, 4, 5, 6, 7]
    replay.seek(5)
    assert replay.reached(0, Area(0, 0, 1, 6)).moves.tolist() == [2, 1, 0]


def test_many_keys_are_counted_rather_than_listed():
    dungeon = locked("SbijrRG")
    trace = solve(dungeon, "dfs", order="right,left,up,down").trace
    assert trace.sentence(3).startswith("Push R00C03 {brass, iron, jade}:")
    assert trace.sentence(4).startswith("Push R00C04 {4 keys}:")

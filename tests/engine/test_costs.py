"""Searches by cost, held against NetworkX and against published lengths."""

import math
from dataclasses import replace
from itertools import combinations, pairwise

import networkx as nx
import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from mazeapp.bundled import resource
from mazeapp.engine import MazeError, generate, load, shortest_route, solve
from mazeapp.engine.analysis.comparison import score_all
from mazeapp.engine.analysis.statistics import statistics
from mazeapp.engine.errors import Cancelled
from mazeapp.engine.graph.distances import least_costs
from mazeapp.engine.graph.graph import Graph
from mazeapp.engine.grids.table import GRIDS
from mazeapp.engine.model.landmarks import Position
from mazeapp.engine.progress import Progress
from mazeapp.engine.solvers import SOLVERS, Choices, fastest_terrain
from mazeapp.engine.solvers.estimate import Estimate
from mazeapp.engine.solvers.heuristics import HEURISTICS
from mazeapp.engine.solvers.route_text import verdict
from mazeapp.engine.tracing.replay import Replay
from tests.engine.formats.helpers import SHARED, needs_shared
from tests.oracle import drawn, least_cost, terrains, weighted_network

# A dungeon, and whether to move diagonally in it.
searches = st.one_of(
    st.tuples(terrains(walls=["block"]), st.just(True)),
    *(st.tuples(terrains(walls=[grid]), st.just(False)) for grid in GRIDS),
)
heuristics = st.sampled_from([None, *HEURISTICS])


def check_route(dungeon, solution, diagonal):
    """It is a route if there is one, and it costs what it says. Return the least cost."""
    graph, cells = weighted_network(dungeon, diagonal), list(solution.route)
    best = least_cost(dungeon, diagonal)
    if cells:
        assert (cells[0], cells[-1] in dungeon.goals) == (dungeon.start, True)
        assert solution.cost == pytest.approx(nx.path_weight(graph, cells, "weight"))
        assert solution.cost == pytest.approx(best) or not solution.optimal
    else:
        assert solution.cost is None
        assert best is None or solution.outcome == "gave-up"
    return best


@pytest.mark.parametrize("name", SOLVERS)
@settings(max_examples=200)
@given(searches)
def test_a_solver_keeps_its_promise(name, search):
    dungeon, diagonal = search
    dungeon = dungeon if SOLVERS[name].takes_links else replace(dungeon, links=())
    solution = solve(dungeon, name, diagonal=diagonal)
    best = check_route(dungeon, solution, diagonal)
    if name in ("dijkstra", "astar"):
        assert solution.cost == pytest.approx(best)
    if name in ("bfs", "bidirectional"):
        assert solution.moves == least_cost(dungeon, diagonal, weight=None)


@settings(max_examples=500)
@given(searches | st.tuples(terrains(most_levels=1, most_side=20), st.just(False)))
def test_shortest_route_costs_the_least(search):
    dungeon, diagonal = search
    solution = shortest_route(dungeon, diagonal=diagonal)
    assert solution.cost == pytest.approx(check_route(dungeon, solution, diagonal))


@settings(max_examples=600)
@given(searches, heuristics, st.sampled_from([0, 0.5, 1, 1, 1, 1.5, 4]))
def test_a_star_finds_the_best_or_says_that_it_may_not(search, heuristic, weight):
    dungeon, diagonal = search
    solution = solve(dungeon, "astar", diagonal=diagonal, heuristic=heuristic, weight=weight)
    best = check_route(dungeon, solution, diagonal)
    if solution.route:
        assert solution.optimal == (solution.warning is None)
        assert heuristic is not None or solution.cost <= max(1, weight) * best + 1e-6


@settings(max_examples=300)
@given(searches, heuristics)
def test_a_sound_estimate_drops_by_no_more_than_a_move_costs(search, heuristic):
    dungeon, choices = search[0], Choices(diagonal=search[1], heuristic=heuristic)
    graph = choices.graph(dungeon, Progress())
    estimate, vertex = Estimate(graph, choices, Progress()), graph.layout.vertex
    assert {estimate.at(vertex(goal)) for goal in dungeon.goals} == {0}
    for here, there, cost in weighted_network(*search).edges(data="weight"):
        drop = estimate.at(vertex(here)) - estimate.at(vertex(there))
        assert drop <= cost + 1e-6 or choices.overestimate(dungeon)


@given(searches, heuristics, st.sampled_from([1, 1.2]))
def test_the_replay_lists_first_what_is_extracted_next(search, heuristic, weight):
    dungeon, diagonal = search
    solution = solve(dungeon, "astar", diagonal=diagonal, heuristic=heuristic, weight=weight)
    trace, replay = solution.trace, Replay(solution.trace)
    for index, (action, *cell) in enumerate(trace):
        if action == "pop":
            replay.seek(index)
            assert replay.entry(0) == (tuple(cell), trace.cost(index))
    if solution.route:
        assert trace.cost(len(trace) - 1) == pytest.approx(solution.cost)


@given(searches)
def test_the_graph_prices_each_move_and_each_cell(search):
    dungeon, expected = search[0], weighted_network(*search)
    graph = Graph(dungeon, Progress(), diagonal=search[1])
    for cell in expected:
        vertex, prices = graph.layout.vertex(cell), {}
        for way in range(graph.ways(vertex)):  # links come last, and are never dearer
            if (other := graph.neighbour(vertex, way)) >= 0:
                prices[graph.layout.position(other)] = graph.move_cost(way, other)
        assert prices == pytest.approx({to: e["weight"] for to, e in expected[cell].items()})
    costs = least_costs(graph, graph.layout.vertices([dungeon.start]), Progress())
    found = {graph.layout.position(v): costs[v] for v in np.flatnonzero(costs >= 0)}
    assert found == pytest.approx(nx.single_source_dijkstra_path_length(expected, dungeon.start))


@pytest.mark.parametrize(
    ("heuristic", "length"),
    [("manhattan", 7), ("octile", 1 + 3 * math.sqrt(2)), ("euclidean", 5), ("chebyshev", 4),
     ("zero", 0), (None, 7)],
)  # fmt: skip
@pytest.mark.parametrize("by_stairs", [False, True])
def test_each_heuristic_is_its_formula(heuristic, length, by_stairs):
    field = "S    /     /     /    "
    stairs = [((0, 3, 4), (1, 0, 0), False)]
    dungeon = drawn(field + " ", "G", links=stairs) if by_stairs else drawn(field + "G")
    choices = Choices(heuristic=heuristic, weight=2)
    estimate = Estimate(choices.graph(dungeon, Progress()), choices, Progress())
    assert estimate.at(0) == pytest.approx(2 * (length + (by_stairs and length > 0)))


@pytest.mark.parametrize(
    ("kind", "choices", "cause"),
    [
        ({}, {"heuristic": "manhattan"}, None),
        ({}, {"heuristic": "zero", "weight": 9}, None),
        ({}, {"heuristic": "euclidean", "diagonal": True}, None),
        ({}, {"heuristic": "manhattan", "diagonal": True}, "Manhattan distance can overestimate"),
        ({}, {"weight": 1.5}, "A weight of 1.5 can overestimate, so A* no longer promises"),
        ({"grid": "hex"}, {"heuristic": "euclidean"}, None),
        ({"grid": "hex"}, {"heuristic": "octile"}, "can overestimate with hexagons"),
    ],
)
def test_the_warning_names_its_cause(kind, choices, cause):
    warning = solve(generate(7, 7, seed=1, **kind), "astar", **choices).warning
    assert warning is None if cause is None else cause in warning


@pytest.mark.parametrize(
    ("kind", "solver", "choices", "message"),
    [
        ({"thin": True}, "bfs", {"diagonal": True}, "need block walls.*thin walls"),
        ({"grid": "hex"}, "bfs", {"diagonal": True}, "need block walls.*hexagons"),
        ({}, "dijkstra", {"weight": 2}, "takes no heuristic or weight"),
        ({}, "astar", {"heuristic": "crow"}, "no heuristic 'crow'"),
        *(({}, "astar", {"weight": bad}, "from 0 to 1,000") for bad in (-1, math.nan, math.inf)),
    ],
)
def test_choices_that_make_no_sense_are_refused(kind, solver, choices, message):
    with pytest.raises(MazeError, match=message):
        solve(generate(7, 7, seed=1, **kind), solver, **choices)


@pytest.mark.parametrize("costs", [np.zeros((1, 3), np.uint8), np.ones((3, 1), np.uint8)])
def test_a_layer_of_costs_that_is_unsound_is_refused(costs):
    dungeon = drawn("S G")
    with pytest.raises(MazeError, match="from 1 to 9"):
        shortest_route(replace(dungeon, levels=(replace(dungeon.levels[0], costs=costs),)))


def test_a_solution_carries_its_choices():
    solution = solve(drawn("S /2G"), "astar", order="up,down,left,right", diagonal=True, weight=2)
    assert solution.choices == Choices(("up", "down", "left", "right"), True, None, 2)


def test_the_tuned_search_can_be_cancelled():
    graph, progress = Graph(drawn(f"S{'2' * 200_000}G"), Progress()), Progress()
    progress.cancel()
    with pytest.raises(Cancelled):
        fastest_terrain.search(graph, progress)


def test_the_example_tells_the_four_searches_apart():
    marsh = load(resource("examples", "marsh.dat"))
    names = "bfs", "dijkstra", "greedy", "astar"
    solutions = [solve(marsh, name) for name in names]
    assert list(map(verdict, solutions)) == [
        "Route of fewest moves: 32 moves, cost 98",
        "Cheapest route: 36 moves, cost 36",
        "Route: 40 moves, cost 106",
        "Cheapest route: 36 moves, cost 36",
    ]
    assert all(one.route != other.route for one, other in combinations(solutions, 2))
    scores = score_all(marsh, Choices(), Progress())
    visited = [scores[name].visited for name in ("greedy", "astar", "dijkstra")]
    assert all(1.5 * fewer < more for fewer, more in pairwise(visited))
    assert (scores["bfs"].cost, statistics(marsh).shortest) == (98, 32)


@needs_shared
def test_the_published_lengths_of_a_moving_ai_map():
    level = load(SHARED / "wild" / "den312d.map")
    rows = (SHARED / "other-files" / "den312d.map.scen").read_text().splitlines()[1:]
    scenarios = [row.split()[4:] for row in rows if row.strip()]
    assert len(scenarios) == 320
    for *ends, length in scenarios:
        x, y, goal_x, goal_y = map(int, ends)
        maze = replace(level, start=Position(0, y, x), goals=(Position(0, goal_y, goal_x),))
        found = [solve(maze, name, diagonal=True) for name in ("dijkstra", "astar")]
        for solution in *found, shortest_route(maze, diagonal=True):
            assert solution.cost == pytest.approx(float(length), rel=5e-6)  # six figures are given

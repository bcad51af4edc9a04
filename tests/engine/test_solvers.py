from dataclasses import replace
from itertools import permutations

import networkx as nx
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from mazeapp.engine import MazeError, generate, save, shortest_route, solve
from mazeapp.engine.errors import Cancelled
from mazeapp.engine.graph.graph import Graph
from mazeapp.engine.progress import Progress
from mazeapp.engine.solvers import SOLVERS
from mazeapp.engine.tracing.recorder import Recorder
from tests.oracle import STEPS, assert_is_route, drawn, dungeons, network, seeds, shortest_moves

orders = st.sampled_from(list(permutations(STEPS)))
every_solver = pytest.mark.parametrize("name", SOLVERS)
ISLAND = "*******/*S    */* * * */*  G  */* * * */*     */*******"


def check(dungeon, name, order=tuple(STEPS)):
    solver, best = SOLVERS[name], shortest_moves(dungeon)
    solution = solve(dungeon, name, order=order)
    if solution.outcome == "solved":
        assert_is_route(dungeon, solution.route)
        assert solution.moves == best or not solver.shortest
    else:
        assert (solution.moves, list(solution.route)) == (None, [])
        assert solution.outcome == ("no-route" if solver.exhaustive else "gave-up")
        assert best is None or not solver.exhaustive


@every_solver
@settings(max_examples=250)
@given(dungeons(), orders)
def test_solver_agrees_with_networkx(name, dungeon, order):
    check(dungeon if SOLVERS[name].takes_links else replace(dungeon, links=()), name, order)


@every_solver
@pytest.mark.parametrize(
    "maze", ["SG", "G/S", "S    G", "S*G", "     / S   /     /   G /     ", ISLAND, "S */***/* G"]
)
def test_solver_ends_on_awkward_mazes(name, maze):
    check(drawn(maze), name)


@every_solver
def test_a_start_that_is_the_goal_takes_no_moves(name):
    dungeon = drawn("S ")
    assert solve(replace(dungeon, goals=(dungeon.start,)), name).moves == 0


@settings(max_examples=400)
@given(dungeons(most_side=16))
def test_shortest_route_agrees_with_networkx(dungeon):
    solution = shortest_route(dungeon)
    assert solution.moves == shortest_moves(dungeon)
    assert len(solution.trace) == 0
    if solution.route:
        assert_is_route(dungeon, solution.route)


@pytest.mark.parametrize("generator", ["backtracker", "kruskal", "caves"])
def test_tuned_search_equals_the_textbook_one_across_strips(generator):
    dungeon = generate(500, 701, generator, seed=3, loops=0.3)
    assert shortest_route(dungeon).moves == solve(dungeon, "bfs").moves


@given(dungeons(), orders)
def test_bfs_discovers_cells_in_the_order_that_networkx_does(dungeon, order):
    pushed = [step[1:] for step in solve(dungeon, "bfs", order=order).trace if step[0] == "push"]
    assert pushed == list(nx.bfs_tree(network(dungeon, order), dungeon.start))[: len(pushed)]


@given(seeds)
def test_wall_follower_solves_any_perfect_maze(seed):
    dungeon = generate(11, 14, "wilson", seed, longest=seed % 2)
    assert solve(dungeon, "wall-follower").moves == shortest_moves(dungeon)


def test_wall_follower_gives_up_on_an_island():
    assert solve(drawn(ISLAND), "wall-follower").outcome == "gave-up"


def test_wall_follower_says_that_it_cannot_take_links():
    with pytest.raises(MazeError, match="cannot work across links"):
        solve(generate(5, 5, levels=2), "wall-follower")


def test_astar_goes_straight_across_an_open_room():
    solution = solve(drawn("/".join(["S" + " " * 9, *[" " * 10] * 8, " " * 9 + "G"])), "astar")
    assert sum(step.action == "pop" for step in solution.trace) == 19


@pytest.mark.parametrize(
    ("maze", "message"), [("S ", "no goal"), (" G", "no start"), ("  ", "no start and no goal")]
)
def test_missing_ends_are_named(maze, message):
    for search in (solve, shortest_route):
        with pytest.raises(MazeError, match=message):
            search(drawn(maze))


def test_bad_names_are_refused_with_the_choices():
    with pytest.raises(MazeError, match="Choose from dfs,"):
        solve(drawn("SG"), "magic")
    with pytest.raises(MazeError, match="each direction once"):
        solve(drawn("SG"), order="left,left,up,down")


@every_solver
def test_solver_can_be_cancelled(name, monkeypatch):
    corridor, progress = drawn(f"S{' ' * 200_000}G"), Progress()
    solver, seen = SOLVERS[name], []

    def search(*arguments, **choices):
        seen.append("entered")
        progress.cancel()
        route = solver.search(*arguments, **choices)
        seen.append("finished")
        return route

    monkeypatch.setitem(SOLVERS, name, replace(solver, search=search))
    with pytest.raises(Cancelled):
        solve(corridor, name, progress=progress)
    assert seen == ["entered"]


def test_depth_first_search_tries_each_link_of_a_cell_once(monkeypatch):
    """A check for Cancel comes every 131,072 tries, so the checks count work without a clock."""
    count, checks, progress = 2000, [], Progress()
    links = [((0, 0, 0), (0, 0, 2 * n + 2), True) for n in range(count)]
    graph = Graph(drawn(f"S{'* ' * count}*G", links=links), progress)
    log = Recorder(progress)
    monkeypatch.setattr("mazeapp.engine.progress.stop_if", checks.append)
    SOLVERS["dfs"].search(graph, log, progress)
    assert len(checks) <= 1  # going back to the first link each time makes 15


def test_a_route_is_saved_only_on_its_own_maze(tmp_path):
    dungeon, file = drawn("S  G"), tmp_path / "a.dat"
    save(dungeon, file, route=[tuple(cell) for cell in solve(dungeon).route])
    assert file.read_text() == "1 4\nS..G\n"
    for other, why in ((drawn("S* G"), "crosses a wall"), (drawn("SG"), "leaves this maze")):
        with pytest.raises(MazeError, match=why):
            save(other, file, route=solve(dungeon).route)

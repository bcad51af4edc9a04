import random
from itertools import pairwise

import numpy as np
import pytest
from hypothesis import given

from mazeapp.engine import shortest_route, solve
from mazeapp.engine.classroom.grading import Grader
from mazeapp.engine.formats import maze_text
from mazeapp.engine.progress import Progress
from mazeapp.engine.solvers.route_text import cell_list
from tests.oracle import drawn, dungeons, network, seeds

MAZE = drawn("*****/S   */* * */*   G/*****")
ROUTE = [(1, 0), (1, 1), (1, 2), (1, 3), (2, 3), (3, 3), (3, 4)]


def grade(maze, text):
    return Grader(maze, Progress()).grade(text.encode())


def listing(form, between, cells=ROUTE):
    return between.join(form.format(*cell, n=n) for n, cell in enumerate(cells))


@pytest.mark.parametrize(
    "text",
    [
        listing("({}, {})", " -> "),
        listing("({},{})", ""),
        listing("{},{}", " "),
        listing("{}, {}", "\n"),
        listing("{} {}", "\n"),
        "5 5\n" + listing("{} {}", "\n"),
        listing("{} {}", " -> "),
        listing("{} {}", ", "),
        listing("({}, {})", " to "),
        listing("[{}][{}]", " "),
        listing("R{:02}C{:02}", " "),
        listing("r{}c{}", ","),
        listing("row {}, col {}", "\n"),
        listing("Cell(row={}, col={})", ", "),
        listing("Step {n}: ({}, {})", "\n"),
        listing("{n}. at ({}, {})", "\n"),
        listing("({}, {})", " down to "),
        listing("({}, {})", " ", ROUTE[::-1]),
        "\n".join(f"Move from {a} to {b}" for a, b in pairwise(ROUTE)),
        str(ROUTE),
        str([*map(list, ROUTE)]),
        "5 5\nRoute: " + listing("({}, {})", "\n") + " goal\nLength: 7",
        "Path from (1, 0) to (3, 4):\n" + listing("({}, {})", " "),
        "Start: (1, 0)\nGoal: (3, 4)\n" + listing("({}, {})", "\n"),
        f"Visited: (1, 0) (1, 1) (2, 1) (1, 2)\nRoute: {ROUTE}\n{maze_text(MAZE)}",
    ],
)
def test_the_forms_that_a_list_may_take(text):
    assert grade(MAZE, text).moves == 6
    (mask,) = Grader(MAZE, Progress()).periods(text.encode())
    assert {*map(tuple, np.argwhere(mask).tolist())} == set(ROUTE)


@pytest.mark.parametrize(
    ("cells", "problem", "line"),
    [
        (ROUTE[:-1], "Gap after R03C03", 6),
        (ROUTE[:2] + ROUTE[3:], "Gap before R01C03", 3),
        (ROUTE[1:], "Gap before R01C01", 1),
        ([*ROUTE[:3], (2, 2), (3, 2), *ROUTE[5:]], "Wall at R02C02", 4),
        ([*ROUTE[:3], *ROUTE[1:]], "Repeat at R01C01", 4),
        ([*ROUTE, (3, 5)], "Off the map at (3, 5)", 8),
        ([(1, 0), (1, -1)], "Off the map at (1, -1)", 2),
    ],
)
def test_names_the_first_problem_of_a_list_and_its_line(cells, problem, line):
    result = grade(MAZE, listing("({}, {})", "\n", cells))
    assert (result.correct, result.problem.split(":")[0], result.line) == (False, problem, line)


def test_naming_the_ends_is_no_route_even_where_they_touch():
    maze = drawn("SG/**")
    assert grade(maze, "From (0, 0) to (0, 1)\nNo route").correct is False
    assert Grader(maze, Progress()).periods(b"Start: (0, 0)\nGoal: (0, 1)") == []
    assert grade(maze, "(0, 0) (0, 1)").moves == 1


@pytest.mark.parametrize(
    ("cells", "doubt"),
    [
        ([(c, r) for r, c in ROUTE], "as column, row"),
        ([(r + 1, c + 1) for r, c in ROUTE], "from 1"),
    ],
)
def test_a_list_that_counts_another_way_is_undecided(cells, doubt):
    result = grade(MAZE, str(cells))
    assert result.correct is None
    assert doubt in result.problem


@given(dungeons())
def test_what_solve_prints_is_correct_on_every_grid(dungeon):
    for solution in solve(dungeon), shortest_route(dungeon):
        assert grade(dungeon, cell_list(solution)).correct is True
        if solution.route:
            assert grade(dungeon, cell_list(solution)).moves == solution.moves
            assert grade(dungeon, maze_text(dungeon, solution.route)).moves == solution.moves


@given(dungeons(), seeds)
def test_a_random_walk_is_correct_just_when_networkx_calls_it_a_route(dungeon, seed):
    chance, graph, walk = random.Random(seed), network(dungeon), [dungeon.start]
    for _ in range(chance.randint(1, 6)):
        walk.append(chance.choice([*graph[walk[-1]]] * 8 + [chance.choice([*graph])]))
    right = all(graph.has_edge(*move) for move in pairwise(walk)) and len({*walk}) == len(walk)
    right &= [cell in dungeon.goals for cell in walk] == [False] * (len(walk) - 1) + [True]
    text = " ".join(cell.name(with_level=True) for cell in walk)
    assert (grade(dungeon, text).correct is True) == right

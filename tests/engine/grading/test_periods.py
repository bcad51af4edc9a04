import random
from dataclasses import replace
from itertools import islice, permutations

import networkx as nx
import numpy as np
import pytest
from hypothesis import given, settings

from mazeapp.engine import generate, save, shortest_route, solve
from mazeapp.engine.classroom.grading import Grader
from mazeapp.engine.errors import Cancelled, MazeError
from mazeapp.engine.formats import maze_text
from mazeapp.engine.grids.directions import DEFAULT_ORDER
from mazeapp.engine.model.dungeon import Dungeon, Level
from mazeapp.engine.model.landmarks import Position
from mazeapp.engine.progress import Progress
from mazeapp.engine.solvers import SOLVERS
from tests.oracle import SQUARES, drawn, dungeons, network, random_dungeon, seeds, shortest_moves

RING = drawn("*******/S     */* *** */*     G/*******")
RING_ANSWER = "*******\nS.....*\n* ***.*\n*    .G\n*******\n"


def grade(dungeon, text, **settings):
    data = text if isinstance(text, bytes) else text.encode()
    return Grader(dungeon, Progress(), **settings).grade(data)


def with_periods(dungeon, cells):
    """The answer that has a period on just these cells, written without the engine."""
    parts = []
    for index, level in enumerate(dungeon.levels):
        grid = np.where(level.tiles, "*", " ")
        for symbol, group in (".", cells), ("G", dungeon.goals), ("S", [dungeon.start]):
            for cell in (cell for cell in group if cell.level == index):
                grid[dungeon.tile_of(cell)] = symbol
        parts += [level.name, *map("".join, grid)]
    return "\n".join(parts)


def every_route(dungeon):
    graph = network(dungeon)
    graph.remove_edges_from(list(graph.out_edges(dungeon.goals)))
    return nx.all_simple_paths(graph, dungeon.start, dungeon.goals)


def room(rows, cols, goal):
    tiles = np.zeros((rows, cols), np.uint8)
    return Dungeon((Level(tiles),), Position(0, 0, 0), (Position(0, *goal),))


def flooded(dungeon):
    return with_periods(dungeon, network(dungeon))


@settings(max_examples=400)
@given(seeds)
def test_agrees_with_trying_every_simple_path(seed):
    dungeon, chance = (
        random_dungeon(seed, most_levels=2, most_side=4, walls=SQUARES),
        random.Random(seed),
    )
    cells = sorted(set(network(dungeon)) - set(dungeon.ends))
    if len(cells) > 18:
        return
    right = {frozenset(path[1:-1]) for path in every_route(dungeon)}
    known = sorted(map(sorted, right), key=len)[-4:]
    tries = [cells, *known, *([c for c in cells if chance.random() < 0.85] for _ in range(4))]
    tries += [set(path) ^ {chance.choice(cells)} for path in known if cells]
    for marks in tries:
        result = grade(dungeon, with_periods(dungeon, marks))
        assert result.correct is (frozenset(marks) in right)
        if result.correct:
            assert result.moves == len(marks) + 1
            assert result.shortest is (result.moves == shortest_moves(dungeon))
        else:
            assert dungeon.name_of(result.cell) in result.problem


@given(dungeons(walls=SQUARES))
def test_any_route_as_solve_prints_it_is_correct_even_when_trimmed_or_stretched(dungeon):
    found = [solve(dungeon, name).route for name, row in SOLVERS.items() if row.takes_links]
    for route in filter(None, found):
        rows = maze_text(dungeon, route).split("\n")
        stretched = [row if row.startswith("Level") else " ".join(row) for row in rows]
        # With nothing but floor past the first column, the text cannot show that it is stretched.
        shows = any(row[1:].strip(" .") for row in rows if not row.startswith("Level"))
        for lines in (rows, stretched) if shows else (rows,):
            text = "\r\n".join(line.rstrip() for line in lines).rstrip()
            result = grade(dungeon, text)
            assert (result.correct, result.moves) == (True, len(route) - 1)


@pytest.mark.parametrize(
    "answer",
    [
        "5 7\n" + RING_ANSWER,
        RING_ANSWER.replace("\n", "\r\n"),
        RING_ANSWER.replace("\n", "\r"),
        RING_ANSWER.replace("\n", "   \n") + "\n\n",
        RING_ANSWER.encode("utf-16"),
        RING_ANSWER.encode("utf-8-sig"),
        RING_ANSWER.replace("*", "#"),
        RING_ANSWER.replace("*", "█"),
        RING_ANSWER.replace("S", "E").replace("G", "X"),
        RING_ANSWER.lower(),
        f"Homework 3\n\nThe path is:\n{RING_ANSWER}Found in 8 moves.\n",
        f"Maze file: \n{RING_ANSWER}\nMaze file: \n",
        f"Maze file: {RING_ANSWER}\nMaze file: ",
        f"Maze file: no-route.dat\n{RING_ANSWER}",
        f"```\n{RING_ANSWER}```\n",
    ],
)
def test_the_forms_that_an_answer_may_take(answer):
    result = grade(RING, answer)
    assert (result.correct, result.shortest, result.moves) == (True, True, 8)


@pytest.mark.parametrize(
    ("answer", "problem", "cell"),
    [
        ("*******/S.. ..*/* ***.*/*    .G/*******", "Gap at R01C03", (1, 3)),
        ("*******/S.....*/* ***.*/*     G/*******", "Gap at R03C05", (3, 5)),
        ("*******/S     */* *** */*     G/*******", "Gap at R01C01: no route is marked", (1, 1)),
        ("*******/S.....*/* ***.*/* .  .G/*******", "Stray period at R03C02", (3, 2)),
        ("*******/S.....*/*.***.*/*    .G/*******", "Stray period at R02C01", (2, 1)),
        ("*******/S.....*/*.***.*/*.....G/*******", "Stray period at", None),
        ("*******/S...  */* *.* */*  ...G/*******", "Changed wall at R02C03", (2, 3)),
        ("*******/S.....*/* * *.*/*    .G/*******", "Changed wall at R02C03", (2, 3)),
        ("*******/S.....*/* ***.*/**   .G/*******", "Changed wall at R03C01", (3, 1)),
        ("*******/......*/* ***.*/*    .G/*******", "Changed end at R01C00", (1, 0)),
        ("*******/G.....*/* ***.*/*    .S/*******", "Changed end at R01C00", (1, 0)),
        ("*******/S..G  */* *** */*     G/*******", "Changed end at R01C03", (1, 3)),
        ("*******/Sooooo*/* ***o*/*    oG/*******", "Unknown symbol at R01C01", (1, 1)),
        ("*******/S.....*/* ***.*/*    .G", "Changed size: it has 4 of the maze’s 5 rows", None),
        ("*******/S.....*/* ***.*/*    .G/*******/*******", "Changed size: line 6 is", None),
        ("*******/S.....*/* ***.*/*    .G./*******", "Changed size: line 4 does not fit", None),
    ],
)
def test_names_the_first_problem_and_its_cell(answer, problem, cell):
    result = grade(RING, answer.replace("/", "\n"))
    assert (result.correct, result.shortest, result.moves) == (False, None, None)
    assert result.problem.startswith(problem)
    assert cell is None or result.cell == (0, *cell)


@pytest.mark.parametrize("thin", [False, True])
def test_every_change_of_one_character_is_caught(thin):
    dungeon = generate(4, 5, seed=2, thin=True) if thin else generate(7, 9, seed=2)
    text = maze_text(dungeon, shortest_route(dungeon).route)
    for index, symbol in enumerate(text):
        for other in set("* .") - {symbol} if symbol != "\n" else ():
            assert grade(dungeon, text[:index] + other + text[index + 1 :]).correct is False


def test_between_thin_walls_a_marked_passage_must_be_used():
    maze = drawn("*****/*S  */* * */*G  */*****", walls="thin")
    around = "*****\n*S..*\n*{}*.*\n*G..*\n*****"
    assert grade(maze, around.format(" ")).moves == 3
    assert grade(maze, around.format(".")).problem.startswith("Stray period")


def test_the_answer_to_another_maze_is_wrong_rather_than_unreadable():
    maze = generate(15, 15, "caves", seed=0)
    for seed in range(1, 20):
        other = generate(15, 15, seed=seed)
        assert grade(maze, "15\n" + maze_text(other, solve(other).route)).problem.startswith(
            "Changed"
        )


def test_a_last_level_that_is_all_floor_may_be_trimmed_away():
    assert grade(drawn("S G", "  /  "), "Level 0\nS.G\n\nLevel 1").correct is True


def test_a_start_that_is_a_goal_needs_no_periods():
    maze = replace(RING, goals=(RING.start,))
    assert grade(maze, maze_text(maze)).moves == 0
    assert grade(maze, maze_text(maze).replace("S ", "S.")).cell == (0, 1, 1)


@pytest.mark.parametrize("name", ["No way out", "***", "", "7", "two\nlines", '<b>R&D "1"</b>'])
def test_a_levels_name_is_neither_a_row_nor_a_denial(name):
    dungeon = generate(7, 7, seed=1, levels=2)
    dungeon = replace(dungeon, levels=tuple(Level(level.tiles, name) for level in dungeon.levels))
    assert grade(dungeon, maze_text(dungeon, shortest_route(dungeon).route)).correct is True


def test_a_dungeon_file_with_periods_is_an_answer(tmp_path):
    dungeon = generate(4, 6, seed=1, levels=3, thin=True)
    route = shortest_route(dungeon).route
    save(dungeon, tmp_path / "a.dungeon", route=route)
    assert Grader(dungeon, Progress()).grade_file(tmp_path / "a.dungeon").shortest
    masks = Grader(dungeon, Progress()).periods((tmp_path / "a.dungeon").read_bytes())
    marked = {(level, *at) for level, mask in enumerate(masks) for at in np.argwhere(mask).tolist()}
    assert marked == set(route[1:-1])
    wide = (tmp_path / "a.dungeon").read_text(encoding="utf-8").encode("utf-16")
    (tmp_path / "wide.dungeon").write_bytes(wide)
    assert Grader(dungeon, Progress()).grade_file(tmp_path / "wide.dungeon").shortest


@pytest.mark.parametrize("data", [b"", b" \n", b"\x00\x01\x02", b"My dog ate it.\n", b"{]"])
def test_what_is_no_answer_is_unreadable(data, tmp_path):
    with pytest.raises(MazeError):
        grade(RING, data)
    (tmp_path / "a").write_bytes(data)
    assert Grader(RING, Progress()).grade_file(tmp_path / "a").verdict == "unreadable"


def test_a_depth_first_route_through_open_ground_needs_no_search():
    dungeon = generate(31, 31, "caves", seed=4)
    for order in islice(permutations(DEFAULT_ORDER), 0, None, 5):
        text = maze_text(dungeon, solve(dungeon, order=order).route)
        assert grade(dungeon, text, budget=0).correct is True


def test_a_blob_is_decided_within_the_budget_and_left_to_the_eye_past_it():
    blob = room(12, 12, (5, 6))
    assert grade(blob, flooded(blob)).moves == 143
    undecided = grade(blob, flooded(blob), budget=50)
    assert undecided.correct is None
    assert "by eye" in undecided.problem


def test_a_blob_with_the_wrong_count_of_chessboard_colours_needs_no_search():
    blob = room(40, 40, (39, 39))
    assert grade(blob, flooded(blob), budget=0).correct is False


def test_grading_can_be_cancelled():
    progress = Progress()
    grader = Grader(RING, progress)
    progress.cancel()
    with pytest.raises(Cancelled):
        grader.grade(RING_ANSWER.encode())


@pytest.mark.parametrize("kind", [{}, {"thin": True}, {"grid": "hex"}, {"levels": 2}])
@pytest.mark.parametrize("solver", ["bfs", "dijkstra"])
def test_an_answer_may_show_the_digits_of_terrain_and_is_measured_in_moves(kind, solver):
    dungeon = generate(11, 15, seed=5, loops=1, terrain=0.6, **kind)
    solution = solve(dungeon, solver)
    for shown in dungeon, dungeon.without_costs():
        result = grade(dungeon, maze_text(shown, solution.route))
        assert (result.correct, result.moves) == (True, solution.moves)
        assert result.fewest_moves == shortest_moves(dungeon)
    unsolved = grade(dungeon, maze_text(dungeon))
    assert (unsolved.correct, "Unknown symbol" in unsolved.problem) == (False, False)

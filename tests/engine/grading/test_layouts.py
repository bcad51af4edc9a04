"""The same answer, printed as one program after another would print it."""

import random
from pathlib import Path

import numpy as np
import pytest
from hypothesis import given, settings

from mazeapp.engine import generate, load, shortest_route, solve
from mazeapp.engine.classroom.grading import Grader
from mazeapp.engine.formats import maze_text
from mazeapp.engine.model.dungeon import Dungeon, Level
from mazeapp.engine.model.landmarks import Position
from mazeapp.engine.progress import Progress
from tests.oracle import drawn, seeds

SHARED = Path(__file__).parents[4] / "shared" / "answers"
ASK = "Enter maze file name: "
OTHER = maze_text(other := generate(7, 9, seed=5), solve(other).route).splitlines()


def each(form):
    return lambda rows: "\n".join(form(row, index) for index, row in enumerate(rows))


def boxed(rows, corner, across, down):
    rule = corner + across * len(rows[0]) + corner
    return "\n".join([rule, *(down + row + down for row in rows), rule])


def table(rows):
    rule = "+---" * len(rows[0]) + "+"
    return rule + "".join(f"\n| {' | '.join(row)} |\n{rule}" for row in rows)


def ruled(rows):
    heading = "   " + " ".join(str(col % 10) for col in range(len(rows[0])))
    return heading + "\n" + each(lambda row, n: f"{n:2} {' '.join(row)}")(rows)


def bare(rows):
    return [row.replace(".", " ") for row in rows]


LAYOUTS = {
    "plain": "\n".join,
    "trimmed": each(lambda row, n: row.rstrip()),
    "indented": each(lambda row, n: "    " + row),
    "tabbed": each(lambda row, n: "\t".join(row)),
    "spaced": each(lambda row, n: " ".join(row) + " "),
    "padded": each(lambda row, n: "".join(f"{symbol:>3}" for symbol in row)),
    "doubled": each(lambda row, n: "".join(s + (s if s == "*" else " ") for s in row)),
    "commas": each(lambda row, n: ",".join(row)),
    "brackets": each(lambda row, n: "".join(f"[{symbol}]" for symbol in row)),
    "python lists": each(lambda row, n: str(list(row))),
    "java lists": each(lambda row, n: f"[{', '.join(row)}]"),
    "numpy": lambda rows: np.array2string(np.array([*map(list, rows)]), 999),
    "one list of lists": lambda rows: str([*map(list, rows)]),
    "one list of strings": str,
    "numbered": each(lambda row, n: f"{n:2} {row}"),
    "numbered unevenly": each(lambda row, n: f"{n}: {row}"),
    "numbered on the left": each(lambda row, n: f"{n:<3}{row}"),
    "numbered with periods": each(lambda row, n: f"{n + 1}.{row}"),
    "labelled": each(lambda row, n: f"Row {n}: {row}"),
    "numbered after": each(lambda row, n: f"{row} <- {n}"),
    "logged": each(lambda row, n: f"12:00:{n:02} INFO solver - {row}"),
    "rulers": ruled,
    "bars": each(lambda row, n: f"|{row}|"),
    "boxed": lambda rows: boxed(rows, "+", "-", "|"),
    "box drawing": lambda rows: boxed(rows, "┼", "─", "│"),
    "walled in": lambda rows: boxed(rows, "*", "*", "*"),
    "hashed in": lambda rows: boxed(rows, "#", "#", "#"),
    "between rules": lambda rows: "\n".join(["*" * 40, *rows, "*" * 40]),
    "under a rule": lambda rows: "\n".join(["*" * 40, *rows]),
    "underlined": lambda rows: "\n".join([*rows, "*" * len(rows[0])]),
    "table": table,
    "double spaced": "\n\n".join,
    "coloured": each(lambda row, n: row.replace(".", "\x1b[1;32m.\x1b[0m")),
    "cleared screen": lambda rows: "\x1b[2J\x1b[H" + "\n".join(rows),
    "c strings": each(lambda row, n: row + "\0"),
    "blocks": each(lambda row, n: row.replace("*", "█")),
    "side by side": lambda rows: "\n".join(map("   ".join, zip(bare(rows), rows, strict=True))),
}
SETTINGS = {
    "alone": "{0}",
    "prompted": f"{ASK}\n{{0}}\n{ASK}Cannot open file. Goodbye.\n",
    "on the prompt’s line": f"{ASK}{{0}}\n{ASK}",
    "after a terse prompt": "> {0}\n> ",
    "after the original": "Original maze:\n{1}\nSolution:\n{0}\n",
    "before the original": "{0}\n\nIt was:\n{1}\n",
    "among other mazes": f"{ASK}\n{{2}}\n{ASK}\n{{0}}\n{ASK}No route.\n{ASK}\n{{2}}\n",
    "after a long log": "pushing (1, 2); the stack holds 3\n" * 150 + "{0}",
}


def field(rows, cols, start, goal):
    return Dungeon(
        (Level(np.zeros((rows, cols), np.uint8)),), Position(0, *start), (Position(0, *goal),)
    )


MAZES = [
    generate(13, 11, seed=3, loops=0.3),
    field(12, 5, (0, 1), (0, 3)),
    field(12, 4, (2, 0), (11, 3)),
]


def marked(grader, text):
    masks = grader.periods(text.encode())
    return {(level, *at) for level, mask in enumerate(masks) for at in np.argwhere(mask).tolist()}


def printed(layout, setting, rows):
    form = LAYOUTS[layout]
    return SETTINGS[setting].format(form(rows), form(bare(rows)), form(OTHER))


@pytest.mark.parametrize("layout", LAYOUTS)
def test_a_layout_changes_neither_the_grade_nor_the_route_that_is_drawn(layout):
    for maze in MAZES:
        route, grader = solve(maze).route, Grader(maze, Progress())
        rows = maze_text(maze, route).splitlines()
        for setting in SETTINGS:
            text = printed(layout, setting, rows)
            assert grader.grade(text.encode()).moves == len(route) - 1, text
            assert marked(grader, text) == set(route[1:-1]), text


@pytest.mark.parametrize("layout", LAYOUTS)
def test_a_fault_is_found_at_its_cell_and_its_line_in_any_layout(layout):
    maze = generate(13, 11, seed=3)
    route, grader = solve(maze).route, Grader(maze, Progress())
    for cell, symbol, kind in (route[9], " ", "Gap"), (Position(0, 6, 4), " ", "Changed wall"):
        rows = [list(row) for row in maze_text(maze, route).splitlines()]
        rows[cell.row][cell.col] = symbol
        rows = ["".join(row) for row in rows]
        for setting in "on the prompt’s line", "after the original":
            text = printed(layout, setting, rows)
            grade = grader.grade(text.encode())
            assert (grade.correct, grade.cell) == (False, cell), text
            assert grade.problem.startswith(kind)
            line = text.split("\n")[grade.line - 1]
            assert line.count(".") - ("periods" in layout) in (
                rows[cell.row].count("."),
                "".join(rows).count("."),
            )


@settings(max_examples=60)
@given(seeds)
def test_no_layout_hides_a_change_of_one_character(seed):
    chance, maze = random.Random(seed), generate(9, 9, seed=seed % 50)
    rows = maze_text(maze, solve(maze).route).splitlines()
    row, col = chance.randrange(9), chance.randrange(9)
    symbol = chance.choice(sorted(set("* .") - {rows[row][col]}))
    rows[row] = rows[row][:col] + symbol + rows[row][col + 1 :]
    text = printed(chance.choice([*LAYOUTS]), chance.choice([*SETTINGS]), rows)
    assert Grader(maze, Progress()).grade(text.encode()).correct is False, text


RING = drawn("*******/S     */* *** */*     G/*******")
ROUND_THE_TOP = "*******\nS.....*\n*{0}***.*\n*{0}{0}{0}{0}.G\n*******\n"


def grade(maze, text, **options):
    return Grader(maze, Progress(), **options).grade(text.encode())


@pytest.mark.parametrize("mark", "xXo-~#v1·")
def test_marks_on_cells_that_were_backed_out_of_are_no_fault(mark):
    answer = ROUND_THE_TOP.format(mark)
    assert grade(RING, answer).moves == 8
    assert grade(RING, answer.replace("S", "E").replace("G", "X")).moves == 8
    assert grade(RING, answer.replace("S..", f"S.{mark}")).problem.startswith("Gap at R01C02")


def test_of_several_routes_the_last_one_counts():
    right = ROUND_THE_TOP.format(" ")
    growing = [right.replace(".", "+", n).replace(".", " ").replace("+", ".") for n in range(8)]
    assert grade(RING, "\n".join(growing * 20)).correct is True
    doubt = grade(RING, "\n".join([right, growing[3]]))
    assert (doubt.correct, doubt.line) == (None, 8)
    assert "The route at line 1 is correct" in doubt.problem


OWN = {"X": "wall", "O": "floor", "B": "start", "E": "goal"}
DIGITS = {"1": "wall", "0": "floor", "2": "start", "3": "goal"}
DOTTED = {"#": "wall", ".": "floor", "S": "start", "G": "goal"}


@pytest.mark.parametrize(
    ("legend", "answer", "correct"),
    [
        (OWN, "XXXXXXX/B.....X/XOXXX.X/XOOOO.E/XXXXXXX", True),
        (OWN, "*******/S.....*/* ***.*/*    .G/*******", True),
        (OWN, "XXXXXXX/E.....X/XOXXX.X/XOOOO.B/XXXXXXX", False),
        (OWN, "XXXXXXX/B..O..X/XOXXX.X/XOOOO.E/XXXXXXX", False),
        ({}, "XXXXXXX/B.....X/XOXXX.X/XOOOO.E/XXXXXXX", False),
        (DIGITS, "1111111/2.....1/10111.1/10000.3/1111111", True),
        (DOTTED, "#######/Sooooo#/#.###o#/#....oG/#######", True),
        (DOTTED, "#######/S.....#/#.###.#/#.....G/#######", False),
        ({"#": "wall", " ": "floor"}, "#######/......#/# ###.#/#    ../#######", True),
    ],
)  # fmt: skip
def test_the_symbols_of_the_mazes_own_file_count_too(legend, answer, correct):
    assert grade(RING, answer.replace("/", "\n"), legend=legend).correct is correct


def test_no_route_is_drawn_for_an_answer_to_another_maze():
    maze, other = generate(15, 15, seed=1), generate(15, 15, seed=2)
    text = "Solved:\n" + maze_text(other, solve(other).route)
    assert Grader(maze, Progress()).periods(text.encode()) == []
    assert grade(maze, text).problem == "Changed maze: the one at line 2 is not this one."


@pytest.mark.parametrize("layout", ["indented", "bars", "spaced", "python lists"])
def test_each_level_of_a_dungeon_is_found(layout):
    maze = generate(7, 7, seed=1, levels=3)
    levels = maze_text(maze, shortest_route(maze).route).split("\n\n")
    text = "\n".join(f"Floor\n{LAYOUTS[layout](level.splitlines()[1:])}" for level in levels)
    assert grade(maze, text).shortest


@pytest.mark.skipif(not SHARED.is_dir(), reason="needs the shared answers")
def test_the_shared_answers_get_their_marks():
    for row in (SHARED / "manifest.tsv").read_text().splitlines()[1:]:
        name, maze, correct, _ = row.split("\t")
        result = Grader(load(SHARED / maze), Progress()).grade_file(SHARED / name)
        assert result.correct is (correct == "yes"), name

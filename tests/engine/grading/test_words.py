"""Only a plain claim, about this maze, earns the marks for "no route"."""

import pytest

from mazeapp.engine import generate, solve
from mazeapp.engine.classroom.grading import Grader
from mazeapp.engine.errors import MazeError
from mazeapp.engine.formats import maze_text
from mazeapp.engine.progress import Progress
from tests.engine.grading.test_layouts import ASK, LAYOUTS
from tests.oracle import drawn

SHUT = drawn("*******/S  *  */* *** */*  *  G/*******")
OPEN = drawn("*******/S     */* *** */*  *  G/*******")  # one wall fewer
ELSE = generate(7, 9, seed=5)
TEXTS = {
    "shut": maze_text(SHUT),
    "open": maze_text(OPEN),
    "solved": maze_text(OPEN, solve(OPEN).route),
    "other": maze_text(ELSE),
    "other_solved": maze_text(ELSE, solve(ELSE).route),
    "ask": ASK,
}


def correct(maze, text, **options):
    try:
        return Grader(maze, Progress(), **options).grade(text.format(**TEXTS).encode()).correct
    except MazeError:
        return False


@pytest.mark.parametrize(
    "words",
    [
        "There is no route from the start to the goal.",
        "no path",
        "NO SOLUTION!",
        "NO_PATH",
        "*** No route ***",
        "No valid path exists.",
        "This maze cannot be solved",
        "The maze is unsolvable.",
        "Maze is not solvable",
        "I couldn't find a way out",
        "Sorry, there isn’t a path from S to G",
        "A path does not exist",
        "Path not found",
        "Unable to reach the goal.",
        "The goal is unreachable",
        "Route: none",
        "=== No route ===",
        "Result: no route",
        "No path found. Time: 3 ms",
        "No solution. Try another maze?",
        "No route found in 0.01 seconds",
        "No route (the stack is empty), so here it is unchanged:",
        "Solvable: false",
        "maze-03.dat has no solution",
        "Poor little rodent! There is no way to the cheese.",
        "No path from (1, 0) to (3, 6).",
        "\x1b[31mNo route\x1b[0m",
        "Enter maze file name: No route exists.",
    ],
)
def test_saying_that_there_is_no_route_is_correct_only_if_there_is_none(words):
    for maze, shown, right in (SHUT, "{shut}", True), (OPEN, "{open}", False):
        for text in words, f"{words}\n{shown}", f"{shown}\n{words}\n":
            assert correct(maze, text) is right
    assert Grader(OPEN, Progress()).grade(f"\n{words}".encode()).line == 2


@pytest.mark.parametrize(
    "words",
    [
        "java.io.IOException: a.dat (The system cannot find the path specified)",
        "FileNotFoundError: [Errno 2] No such file or directory: 'no route.dat'",
        '  File "solve.py", line 9, in main\n    print("No route")\nNameError: name is not defined',
        "ValueError: no solution",
        "Error: file path not found",
        "Could not find the path to the input file",
        "connect: No route to host",
        "Out of memory: cannot solve",
        "Maze too large, cannot be solved",
        "Usage: solve FILE (prints 'no route' when there is none)",
        "This program says no path if the maze is unsolvable",
        "TODO: no solution",
        "Path not found: mazes/a.dat",
        "Cannot find path C:\\maze.dat because it does not exist",
        "Path does not exist: /home/a/maze-05.dat",
        "1) solve 2) no route",
        "* = wall, . = path, X = no path",
        "Possible results: solved / no route",
        "Expected: no route",
        "# no path",
        "No solution yet",
        "Solver not implemented, no route",
        "I could not solve this assignment",
        "Mazes with no route: 0",
        "Unsolvable: false",
        "Cells that were not reached: 0",
        "Is there no way out?",
        "This maze is not impossible",
        "Route found",
        "No errors",
        "There is a way out",
        "This is not the shortest path",
    ],
)
def test_other_words_earn_nothing_and_spoil_nothing(words):
    assert correct(SHUT, words) is False
    assert correct(SHUT, words + "\n{shut}") is False
    assert correct(OPEN, words + "\n{solved}") is True


@pytest.mark.parametrize(
    "text",
    [
        "Error: no route",
        "No such path",
        "Hypothesis: no route",
        "No route. Out of memory.",
        "I can’t solve this, sorry",
        "Error: path not found\n{shut}",
        "Cannot open a.dat\nNo route.",
        "No path here, backtracking\n{shut}",
        "There is no way that this compiles on Friday",
        "The mouse is trapped\n{shut}",
        "Route found!\n{shut}No route.",
        "{ask}\n{other_solved}{ask}No route.\n{ask}",
        "{other}No route.\n{shut}",
    ],
)
def test_where_words_leave_doubt_the_answer_is_undecided(text):
    assert correct(SHUT, text) is None


@pytest.mark.parametrize(
    ("text", "right"),
    [
        ("No route.\n{other}", False),
        ("No route.\n{open}", False),
        ("{open}\nNo route.", False),
        ("{ask}\n{shut}{ask}\nNo route.\n{other}{ask}", False),
        ("{shut}\nNo route.\n{other}", False),
        ("{ask}No route.\n{shut}{ask}\n{other_solved}{ask}", True),
        ("{ask}{other_solved}{ask}{shut}No route.\n{ask}{other}", True),
        ("{other_solved}No route.\n{shut}", True),
        ("Error: no route\n{shut}", True),
        ("****************\n* Maze solver *\n****************\nNo route.", True),
        ("{ask}No route.\n{ask}Error: cannot open the file\n", True),
        ("No route.\n{shut}{ask}Traceback (most recent call last):\nOSError: no such path", True),
        ("Prints 'no route' if there is none\nNo route.\n{shut}", True),
    ],
)
def test_a_denial_counts_only_for_the_maze_that_it_is_about(text, right):
    assert correct(SHUT, text) is right


@pytest.mark.parametrize(
    ("text", "right"),
    [
        ("{ask}\n{solved}{ask}No route.\n{ask}", True),
        ("{solved}\nNo route.\n{other}", True),
        ("{ask}\n{solved}No route.\n{ask}", False),
        ("No path found for this maze, sorry!\n{solved}", None),
        ("Maze 1: No route\nMaze 2:\n{solved}", True),
        ("dead end, no path\n{solved}", True),
    ],
)
def test_a_route_is_spoilt_only_by_a_denial_about_its_maze(text, right):
    assert correct(OPEN, text) is right


@pytest.mark.parametrize("layout", LAYOUTS)
def test_the_maze_beside_a_denial_is_known_in_any_layout(layout):
    def said_of(rows):
        shown = LAYOUTS[layout](rows.splitlines()).replace("{", "{{").replace("}", "}}")
        return f"{ASK}No route.\n{shown}\n{ASK}"

    searched = TEXTS["shut"].replace("S  *", "...*").replace("*  *  G", "*xx*  G")
    for rows in TEXTS["shut"], searched:
        assert correct(SHUT, said_of(rows), strict=True) is True
    for rows in TEXTS["open"], TEXTS["other"]:
        assert correct(SHUT, said_of(rows)) is False


def test_strict_grading_wants_the_maze_shown():
    assert correct(SHUT, "No route.", strict=True) is False
    assert correct(SHUT, "{shut}", strict=True) is False
    assert correct(OPEN, "{solved}", strict=True) is True

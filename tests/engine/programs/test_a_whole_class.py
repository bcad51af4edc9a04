"""Right and buggy programs on the edge cases. A letter a maze: . correct, x wrong, C crashed."""

import shutil

import pytest

from mazeapp.engine.classroom.class_set import ClassSet
from mazeapp.engine.generators import Recipe
from mazeapp.engine.progress import Progress
from tests.classroom import FIXTURES, verdicts

LETTERS = {"correct": ".", "wrong": "x", "crashed": "C", "build-failed": "B"}
# 1 no outer wall, 2 spiral, 3 open field, 4 side by side, 5 walled in,
# 6 largest, 7 island, 8 blank rows, 9 diagonal wall, 10 backwards
PYTHON_CLASS = {
    "stack": "..........",
    "queue": "..........",
    "crashes-on-bad-name": "..........",
    "asks-once": "..........",
    "no-bounds": "xCC....C.C",
    "tight-bounds": ".xx....x.x",
    "never-up": ".xxx..x..x",
    "never-right": ".xx..xxx..",
    "never-down": ".x...x.x..",
    "never-left": ".x...x.x.x",
    "diagonal": ".xx..xxxxx",
    "pops-empty-stack": "C...C...C.",
    "forgets-visits": "C.C...C.C.",
    "follows-wall": "......x...",
    "needs-a-period": "...x......",
    "strips-rows": ".xx....x..",
    "small-array": ".C...C....",
}
C_CLASS = {
    "RIGHT": "..........",
    "TRIES_EVERY_ROUTE": "..........",
    "CRASHES_ON_BAD_NAME": "..........",
    "NO_BOUNDS": "xxx......x",
    "SMALL_ARRAY": ".C...C....",
    "NEVER_SEARCHES": "xxx.xxxxxx",
    "SYNTAX_ERROR": "BBBBBBBBBB",
}


@pytest.fixture(autouse=True)
def _edge_cases(room):
    (room.mazes / "a.dat").unlink()
    ClassSet(Recipe(15, 15, seed=1), 10, edge_cases=True).write(room.mazes, Progress())


def letters(marks):
    return {name: "".join(LETTERS.get(v, v) for v in verdicts(row)) for name, row in marks.items()}


def test_a_class_in_python(room):
    for quirk in PYTHON_CLASS:
        room.enrol_solver(quirk)
    marks = room.marks()
    assert letters(marks) == PYTHON_CLASS
    assert [name for name, row in marks.items() if not row["prompts_again"]] == ["asks-once"]
    assert {name: row["passed"] for name, row in marks.items()} == {
        name: expected.count(".") for name, expected in PYTHON_CLASS.items()
    }
    walled_in = marks["pops-empty-stack"]["results"][4]
    assert (walled_in["maze"], walled_in["tests"]) == ("maze-05.dat", "a walled-in start")
    assert walled_in["problem"] == "It ended with exit status 1: IndexError: pop from empty list"


@pytest.mark.skipif(not shutil.which("gcc"), reason="needs gcc")
def test_a_class_in_c(room):
    for quirk in C_CLASS:
        (home := room.submissions / quirk).mkdir()
        shutil.copy(FIXTURES / "solver.c", home)
        (home / "quirk.h").write_text("oops" if quirk == "SYNTAX_ERROR" else f"#define {quirk}\n")
    marks = room.marks("--build", "gcc solver.c -o maze", run="./maze")
    assert letters(marks) == C_CLASS
    assert [name for name, row in marks.items() if not row["prompts_again"]] == ["SYNTAX_ERROR"]
    assert "error" in marks["SYNTAX_ERROR"]["results"][0]["problem"]
    assert not list(room.submissions.glob("*/maze*"))

import json
from dataclasses import replace
from pathlib import Path

import pytest
from click.testing import CliRunner

from mazeapp.bundled import resource
from mazeapp.cli.root import root
from mazeapp.engine import generate, load, save, validate
from mazeapp.engine.generators import GENERATORS
from mazeapp.engine.solvers import SOLVERS
from tests.oracle import drawn

SAMPLES = Path(__file__).parents[1] / "samples"
CLASSIC, SEALED = (str(resource("examples", name)) for name in ("MAZE1.DAT", "MAZE2.DAT"))
SOLVED = "*** * *\nS*  * *\n.* * .G\n..  *.*\n*.**..*\n ....**\n*** ***\n"


def run(*arguments, input=None):
    return CliRunner().invoke(root, list(map(str, arguments)), input, catch_exceptions=False)


def test_solve_prints_the_maze_with_its_route():
    result = run("solve", CLASSIC)
    assert (result.exit_code, result.stdout, result.stderr) == (0, SOLVED, "")


@pytest.mark.parametrize(
    ("sample", "options", "expected"),
    [
        ("classic.dat", [], "classic.solved"),
        ("classic-stretched.dat", [], "classic.solved"),
        ("thin.txt", ["--solver", "bfs", "--cells"], "thin.route"),
    ],
)
def test_the_worked_examples(sample, options, expected):
    assert run("solve", SAMPLES / sample, *options).stdout == (SAMPLES / expected).read_text()


def test_solve_as_json_with_a_trace():
    result = run("solve", "-", "--json", "--trace", input="1 3\n SG\n")
    assert json.loads(result.stdout) == {
        "outcome": "solved",
        "solver": "dfs",
        "moves": 1,
        "cost": 1,
        "route": [[0, 0, 1], [0, 0, 2]],
        "trace": [["push", 0, 0, 1], ["push", 0, 0, 0], ["pop", 0, 0, 0], ["push", 0, 0, 2]],
    }


def test_order_trace_and_cells_as_text():
    result = run(
        "solve", "-", "--order", "right,left,up,down", "--trace", "--cells", input="1 3\n SG\n"
    )
    assert result.stdout.splitlines() == [
        "Push R00C01: the start",
        "Push R00C02: the goal, so the stack is the route",
        "Path from R00C01 to R00C02:",
        "R00C01 R00C02",
    ]


@pytest.mark.parametrize(("solver", "outcome"), [("dfs", "no-route"), ("wall-follower", "gave-up")])
def test_no_route_exits_1(solver, outcome):
    result = run("solve", SEALED, "--json", "--solver", solver)
    expected = {"outcome": outcome, "solver": solver, "moves": None, "cost": None, "route": []}
    assert (result.exit_code, json.loads(result.stdout)) == (1, expected)


def test_levels_are_printed_under_their_names():
    lines = run("solve", resource("examples", "keep.dungeon")).stdout.splitlines()
    assert [line.strip(":") for line in lines if line and "*" not in line] == [
        "Gatehouse",
        "Cellars",
        "Crypt",
    ]


@pytest.mark.parametrize(
    ("text", "words"),
    [
        (b"", ["empty"]),
        (b"\x7fELF\0\0\0\1\2", ["bad.dat"]),
        (b"3\nS* \n*?*\n  G\n", ["line 3, column 2", "?"]),
        (b"3\nS G\n", ["3", "1"]),
        (b"2\nSS\n G\n", ["line 2, column 2", "start"]),
        (b"1 2\nS \n", ["no goal"]),
    ],
)
def test_bad_input_gets_one_message_and_exits_2(tmp_path, text, words):
    (file := tmp_path / "bad.dat").write_bytes(text)
    result = run("solve", file)
    assert (result.exit_code, result.stdout, result.stderr.count("\n")) == (2, "", 1)
    assert [word for word in ["bad.dat", *words] if word not in result.stderr] == []


def test_validate_prints_the_checks_and_each_problem():
    result = run("validate", "-", input="1 4\nSG* \n")
    assert (result.exit_code, result.stdout.splitlines()) == (
        1,
        [
            "All cells visited: false",
            "All boundaries correct: false",
            "All cells reachable: false",
            "Solvable: true",
            "- 1 unreachable cell at R00C03: no way there from the start.",
            "Not valid: 1 unreachable cell",
        ],
    )


def test_validate_as_json():
    result = run("validate", CLASSIC, "--json")
    assert (result.exit_code, json.loads(result.stdout)) == (
        0,
        {
            "rows": 7, "cols": 7, "levels": 1, "valid": True, "solvable": True,
            "unreachable_cells": 0, "unreachable_regions": 0, "trapped_cells": 0,
            "enclosed": False, "all_visited": True, "all_reachable": True, "problems": [],
            "needs_secret": False,
        },
    )  # fmt: skip


def test_a_maze_without_a_goal_is_not_valid():
    assert run("validate", "-", input="1 2\nS \n").exit_code == 1


@pytest.mark.parametrize(
    ("options", "keywords"),
    [
        ([], {}),
        (["--thin"], {"thin": True}),
        (["--levels", 3, "--loops", 0.5], {"levels": 3, "loops": 0.5}),
        (["--thin", "--longest", "--ends", "EX"], {"thin": True, "longest": True, "markers": "EX"}),
    ],
)
def test_what_generate_prints_is_a_file_of_that_maze(tmp_path, options, keywords):
    printed = run("generate", "--size", "8x11", "--generator", "prim", "--seed", 4, *options).stdout
    (file := tmp_path / "maze").write_text(printed)
    assert load(file) == generate(8, 11, "prim", 4, **keywords)


def test_generate_tells_the_seed_that_it_chose(tmp_path):
    result = run("generate", "--size", 9, "-o", file := tmp_path / "a.dat")
    assert load(file) == generate(9, 9, seed=int(result.stderr.removeprefix("Seed: ")))


@pytest.mark.parametrize("size", ["2", "1000000", "9y9", "-5", "9" * 5000])
def test_generate_refuses_a_bad_size(size):
    result = run("generate", "--size", size)
    assert (result.exit_code, result.stdout) == (2, "")


def test_link_chains_files(tmp_path):
    assert run("link", CLASSIC, CLASSIC, "-o", file := tmp_path / "two.dungeon").exit_code == 0
    assert json.loads(run("solve", file, "--json").stdout)["moves"] == 13 + 1 + 13


@pytest.mark.parametrize(
    ("options", "said"), [([], "3 walls opened.\n"), (["--fill"], "20 cells filled.\n")]
)
def test_repair(tmp_path, options, said):
    result = run(
        "repair",
        resource("examples", "invalid-dungeon.dat"),
        "-o",
        file := tmp_path / "a.dat",
        *options,
    )
    assert (result.exit_code, result.stdout) == (0, said)
    assert (validate(load(file)).valid, load(file).markers) == (True, "EX")


def test_repair_exits_1_where_only_a_link_would_do(tmp_path):
    save(replace(generate(5, 5, levels=2), links=()), file := tmp_path / "apart.dungeon")
    result = run("repair", file, "-o", file)
    assert (result.exit_code, "Only a new link into “Level 1”" in result.stdout) == (1, True)


def test_prompt_goes_on_past_a_bad_file_and_stops_at_a_missing_one(tmp_path):
    (bad := tmp_path / "bad.dat").write_text("3\n***\n")
    result = run("prompt", input=f"{CLASSIC}\n{bad}\n{SEALED}\nmissing.dat\n{CLASSIC}\n")
    first, second, third, fourth = result.stdout.split("Maze file: \n")[1:]
    assert (result.exit_code, first, second, fourth) == (0, SOLVED + "\n", "", "")
    assert third.startswith("There is no route from the start to the goal.\n***********\n")
    assert result.stderr.count("\n") == 2


def test_prompt_ends_with_its_input():
    assert run("prompt", input="").exit_code == 0


def test_list_and_version():
    listed = json.loads(run("list", "--json").stdout)
    assert (listed["generators"], listed["solvers"]) == (list(GENERATORS), list(SOLVERS))
    assert {".dat", ".txt", ".dungeon"} <= set(listed["formats"])
    assert run("--version").stdout.endswith(("(compiled)\n", "(interpreted)\n"))


@pytest.mark.parametrize(
    "arguments",
    [
        ["solve", CLASSIC, "--goal", "2,6", "--goal", "0,3"],
        ["prompt", "--order", "left"],
        ["generate", "--size", 5, "-o", ""],
    ],
)
def test_an_option_is_never_silently_dropped(arguments):
    result = run(*arguments, input="")
    assert (result.exit_code, result.stdout) == (2, "")


@pytest.mark.parametrize(
    ("remark", "correct"),
    [
        ("Cells that were not reached: 0", True),
        ("No way back was needed", True),
        ("No route.", False),
    ],
)
def test_a_remark_does_not_spoil_a_correct_route(remark, correct):
    result = run("check", CLASSIC, "-", "--json", input=SOLVED + remark)
    assert json.loads(result.stdout)[0]["correct"] == correct


def test_check_accepts_what_solve_prints_for_a_bare_level(tmp_path):
    links = [((0, 0, 1), (1, 1, 0), False), ((1, 1, 1), (2, 0, 0), False)]
    save(drawn("S ", "  /  ", " G", links=links), file := tmp_path / "bare.dungeon")
    assert run("check", file, "-", input=run("solve", file).stdout).exit_code == 0


def test_a_set_that_fails_partway_leaves_the_old_one(tmp_path):
    run("generate", "--size", 9, "--seed", 1, "--count", 4, "-o", tmp_path)
    (tmp_path / "maze-04.dat").unlink()
    (tmp_path / "maze-04.dat").mkdir()

    def contents():
        return {path: path.read_bytes() for path in tmp_path.rglob("*") if path.is_file()}

    before = contents()
    assert run("generate", "--size", 9, "--seed", 2, "--count", 4, "-o", tmp_path).exit_code == 2
    assert contents() == before


def test_generate_says_when_loops_can_do_nothing():
    rooms = ["generate", "--size", "15", "--seed", "1", "--generator", "rooms"]
    plain, looped = run(*rooms), run(*rooms, "--loops", "0.5")
    assert (looped.exit_code, looped.stdout, plain.stderr) == (0, plain.stdout, "")
    assert looped.stderr == "--loops adds none here. Rooms have no dead ends to open.\n"

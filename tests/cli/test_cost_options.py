"""Costs, diagonals and heuristics on the command line."""

import json
import math
from pathlib import Path

import pytest
from click.testing import CliRunner

from mazeapp.cli.root import root
from mazeapp.engine import load


@pytest.fixture
def run(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    Path("bog.dat").write_text("4 5\n*****\nS 9 G\n*   *\n*****\n")
    Path("hills.csv").write_text("1,9,1\n2,8,1\n1,1,3\n")
    return lambda line: CliRunner().invoke(root, line.split(), catch_exceptions=False)


@pytest.mark.parametrize(
    ("line", "moves", "cost", "warned"),
    [
        ("bog.dat --solver bfs", 4, 12, False),
        ("bog.dat --solver dijkstra", 6, 6, False),
        ("bog.dat --solver astar --diagonal", 4, 2 + 2 * math.sqrt(2), False),
        ("bog.dat --solver astar --weight 20", 4, 12, True),
        ("hills.csv --costs --start 0,0 --goal 2,2 --solver astar --heuristic zero", 4, 7, False),
    ],
)
def test_json_gives_the_cost(run, line, moves, cost, warned):
    found = json.loads(run(f"solve {line} --json").stdout)
    assert (found["moves"], found["cost"], "warning" in found) == (moves, cost, warned)
    assert type(found["cost"]) is type(cost)


def test_the_cost_and_the_warning_stay_out_of_the_printed_maze(run):
    result = run("solve bog.dat --solver astar --weight 1.1")
    assert result.stdout == "*****\nS.9.G\n*...*\n*****\n"
    assert result.stderr.splitlines() == [
        "Route: 6 moves, cost 6",
        "A weight of 1.1 can overestimate, so A* no longer promises the best route.",
    ]


def test_convert_takes_the_same_choices(run):
    assert run("convert bog.dat out.txt --solution --diagonal").exit_code == 0
    assert Path("out.txt").read_text() == "4 5\n*****\nS.9.G\n* . *\n*****\n"
    assert "no longer promises" in run("convert bog.dat out.txt --solution --weight 3").stderr


@pytest.mark.parametrize(
    ("line", "message"),
    [
        ("solve bog.dat --heuristic zero", "Choose the solver astar or greedy"),
        ("solve bog.dat --solver astar --weight -1", "from 0 to 1,000"),
        ("convert bog.dat out.png --diagonal", "Add --solution"),
        ("solve hills.csv", "Pass --costs"),
    ],
)
def test_what_cannot_be_used_exits_with_two(run, line, message):
    result = run(line)
    assert (result.exit_code, message in result.stderr) == (2, True), result.stderr


@pytest.mark.parametrize("form", ["text", "json", "csv"])
@pytest.mark.parametrize(
    ("solver", "flags"),
    [("dfs", "--diagonal"), ("dijkstra", "--diagonal"), ("dijkstra", ""),
     ("astar", "--heuristic euclidean --weight 1.5"), ("greedy", "--diagonal --heuristic zero")],
)  # fmt: skip
def test_trace_reads_back_our_own_steps(run, solver, flags, form):
    run("generate --size 13 --seed 2 --generator caves --terrain 0.5 -o cave.dungeon")
    choices = f"--solver {solver} {flags} --order down,right,up,left"
    if form == "csv":
        run(f"convert cave.dungeon steps.csv {choices}")
    else:
        printed = run(f"solve cave.dungeon --trace {choices} {'--json' * (form == 'json')}").stdout
        Path(f"steps.{form}").write_text(printed)
    found = json.loads(run(f"trace cave.dungeon steps.{form} --json {flags}").stdout)
    assert (found["legal"], found["matches"]["solver"], found["warnings"]) == (True, solver, [])


@pytest.mark.parametrize("walls", ["", "--thin"])
def test_a_set_with_terrain_passes_its_own_answers(run, walls):
    line = f"generate --size 11 --seed 1 --loops 1 --terrain 0.5 --count 4 --no-route 0.5 {walls}"
    assert run(f"{line} -o set").exit_code == 0
    mazes = sorted(Path("set").glob("maze-*"))
    assert [bool(load(maze).levels_with_terrain()) for maze in mazes] == [True] * 4
    assert sorted(run(f"solve {maze}").exit_code for maze in mazes) == [0, 0, 1, 1]
    for maze in mazes:
        assert run(f"check {maze} set/answers/{maze.stem}.txt").exit_code == 0

"""Triangles, circles and weaves on the command line."""

from pathlib import Path

import pytest
from click.testing import CliRunner

from mazeapp.cli.root import root
from mazeapp.engine import generate, load, solve

FLAGS = {"triangles": "--grid triangle", "a circle": "--grid circle", "a weave": "--weave 1"}


@pytest.fixture
def run(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    return lambda line: CliRunner().invoke(root, line, catch_exceptions=False)


@pytest.mark.parametrize("shape", FLAGS)
@pytest.mark.parametrize("seed", [1, 2, 3])
def test_what_solve_prints_is_a_right_answer_but_is_not_opened_as_squares(run, shape, seed):
    run(f"generate {FLAGS[shape]} --size 6 --seed {seed} -o a.dungeon")
    printed = run("solve a.dungeon").stdout
    Path("a.txt").write_text(printed)
    assert run("check a.dungeon a.txt").exit_code == 0
    for text in printed, printed.replace(".", " "):
        Path("a.txt").write_text(text)
        result = run("validate a.txt")
        assert result.exit_code == 2
        assert f"a drawing of {shape}" in result.stderr or "--maze N" in result.stderr


def test_a_route_that_leaves_out_a_bridge_that_it_crosses_has_a_gap(run):
    run("generate --weave 1 --size 15 --seed 1 -o a.dungeon")
    maze = load("a.dungeon")
    _, row, col = next(at for at in solve(maze).route if maze.grid_of(0).is_bridge(*at[1:]))
    text = [list(line) for line in run("solve a.dungeon").stdout.splitlines()]
    text[2 * row + 1][2 * col + 1] = " "
    Path("a.txt").write_text("\n".join(map("".join, text)))
    assert f"Gap at R{row:02}C{col:02}" in run("check a.dungeon a.txt").stdout


def test_a_circles_size_is_its_rings(run):
    assert run("generate --grid circle --size 5 --seed 1 -o a.dungeon").stderr == ""
    assert "so this has 5" in run("generate --grid circle --size 5x9 --seed 1 -o b.dungeon").stderr
    assert load("a.dungeon") == load("b.dungeon") == generate(5, 5, seed=1, grid="circle")
    assert load("a.dungeon").shape(0) == (5, 24)


@pytest.mark.parametrize(
    ("flags", "why"),
    [
        ("--weave 2", "from 0 to 1"),
        ("--weave 0.5 --generator labyrinth", "has no choices"),
        ("--weave 0.5 -o a.dat", "would lose its woven passages"),
        ("--grid circle --outline heart", "cannot have an outline"),
    ],
)
def test_what_cannot_be_made_says_why(run, flags, why):
    result = run(f"generate --size 9 --seed 1 {flags}")
    assert (result.exit_code, why in result.stderr) == (2, True)

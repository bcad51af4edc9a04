"""Long output is written in pieces, whose joins must not show."""

import json

import pytest
from click.testing import CliRunner

from mazeapp.cli.root import root
from mazeapp.engine import generate, save, solve


@pytest.fixture(params=[1, 2], ids=["one level", "two levels"])
def long_route(request, tmp_path):
    dungeon = generate(5, 50_001, seed=1, levels=request.param, longest=True)
    save(dungeon, tmp_path / "long.dungeon")
    return str(tmp_path / "long.dungeon"), solve(dungeon), request.param > 1


@pytest.mark.parametrize("flags", [[], ["--trace"]])
def test_json_is_what_the_library_writes(long_route, flags):
    file, solution, _ = long_route
    whole = {"outcome": "solved", "solver": "dfs", "moves": solution.moves, "cost": solution.moves}
    whole["route"] = solution.route.positions().tolist()
    if flags:
        whole["trace"] = list(solution.trace)
    printed = CliRunner().invoke(root, ["solve", file, "--json", *flags]).stdout
    assert printed.split(" ") == (json.dumps(whole) + "\n").split(" ")


def test_cells_are_listed_nine_to_a_line(long_route):
    file, solution, with_level = long_route
    names = [cell.name(with_level) for cell in solution.route]
    assert len(names) == solution.moves + 1
    lines = [" ".join(names[at : at + 9]) for at in range(0, len(names), 9)]
    printed = CliRunner().invoke(root, ["solve", file, "--cells"]).stdout
    assert printed.split("\n") == [f"Path from {names[0]} to {names[-1]}:", *lines, ""]

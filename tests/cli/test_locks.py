import csv
import json
from dataclasses import replace

import pytest

from mazeapp.engine import load, save, validate
from tests.cli.test_commands import run
from tests.keyed import locked

TOO_SOON = locked("S   i", " ?I G", links=[((0, 0, 2), (1, 0, 0), True)])


@pytest.fixture
def file(tmp_path):
    save(TOO_SOON, tmp_path / "crypt.dungeon")
    return tmp_path / "crypt.dungeon"


def test_validate_reports_a_soft_lock_and_a_secret(file):
    result = run("validate", file, "--json")
    report = json.loads(result.stdout)
    assert (result.exit_code, report["solvable"], report["needs_secret"]) == (1, True, True)
    assert report["problems"][0] == {
        "kind": "soft-lock",
        "message": "Taking pit 1 without the iron key leaves no way out.",
        "cell": [0, 0, 2],
    }
    assert "Note: Every route passes a secret door or link.\n" in run("validate", file).stdout


@pytest.mark.parametrize("means", ["keys", "stairs"])
def test_repair_mends_the_locks_only_when_asked(file, means):
    mended = file.with_stem("mended")
    result = run("repair", file, "-o", mended)
    assert (result.exit_code, load(mended)) == (1, TOO_SOON)
    assert "Move the key, or make it stairs." in result.stdout
    assert run("repair", file, "-o", mended, "--locks", means).exit_code == 0
    assert validate(load(mended)).valid


def test_solve_goes_back_from_the_key(file):
    route = json.loads(run("solve", file, "--json", "--solver", "bfs").stdout)["route"]
    assert [col for level, _, col in route if level == 0] == [0, 1, 2, 3, 4, 3, 2]


def test_a_trace_has_the_keys_held_as_text(tmp_path):
    dungeon = locked("bSBG")
    dungeon = replace(
        dungeon,
        doors=(dungeon.doors[0]._replace(key="=1+1"),),
        keys=(dungeon.keys[0]._replace(name="=1+1"),),
    )
    save(dungeon, tmp_path / "sum.dungeon")
    run("convert", tmp_path / "sum.dungeon", tmp_path / "steps.csv")
    rows = csv.DictReader((tmp_path / "steps.csv").read_text().splitlines())
    assert [row["keys"] for row in rows] == ["{}", *["{=1+1}"] * 4]


@pytest.mark.parametrize("command", ["check", "trace", "worksheet"])
def test_class_work_refuses_locks_rather_than_walk_through_them(file, command):
    (steps := file.with_name("steps.txt")).write_text("push 0 0 0\npush 0 0 1\n")
    rest = ["-o", file.with_suffix(".pdf")] if command == "worksheet" else [steps]
    result = run(command, file, *rest)
    assert (result.exit_code, "needs a maze with no locked doors" in result.stderr) == (2, True)

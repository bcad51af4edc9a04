"""Programs written against a release keep working, and the files that it saved still open."""

import json
from pathlib import Path

import pytest

from mazeapp.engine import load, save
from tests.release import observe, observe_2

PINS = json.loads(Path(__file__).with_name("pins.json").read_bytes())
PINS_2 = json.loads(Path(__file__).with_name("pins_2.json").read_bytes())


def pinned_part(now, pinned):
    """JSON may gain keys, so only those that were released are compared."""
    if isinstance(now, dict) and isinstance(pinned, dict):
        return {key: pinned_part(now[key], pinned[key]) for key in pinned.keys() & now.keys()}
    if isinstance(now, list) and isinstance(pinned, list) and len(now) == len(pinned):
        return list(map(pinned_part, now, pinned))
    return now


@pytest.mark.parametrize("solver", observe.SOLVERS)
def test_a_solver_takes_the_same_steps(solver):
    assert observe.search(solver) == PINS["solvers"][solver]


def test_the_shortest_route_is_the_same_one():
    assert observe.shortest_routes() == PINS["shortest_route"]


@pytest.mark.parametrize("generator", observe.GENERATORS)
def test_a_generator_digs_the_same_maze_by_the_same_steps(generator):
    assert observe.digging(generator) == PINS["generators"][generator]


@pytest.mark.parametrize("line", observe.COMMANDS)
def test_a_command_prints_and_writes_the_same(line):
    now, pinned = observe.command(line), PINS["commands"][line]
    assert now | {"printed": pinned_part(now["printed"], pinned["printed"])} == pinned


@pytest.mark.parametrize("name", PINS["files"])
def test_a_saved_file_opens_whole(name):
    assert observe.contents(name) == PINS["files"][name]


@pytest.mark.parametrize(
    "file",
    [release.FILES / name for release in (observe, observe_2) for name in release.MAZES],
    ids=lambda file: file.name,
)
def test_a_saved_file_saves_back_byte_for_byte(file, tmp_path):
    save(load(file), tmp_path / file.name)
    assert (tmp_path / file.name).read_bytes() == file.read_bytes()


@pytest.mark.parametrize("line", observe_2.COMMANDS)
def test_a_command_of_the_second_release_prints_and_writes_the_same(line):
    now, pinned = observe_2.outcome(line), PINS_2[line]
    assert now | {"printed": pinned_part(now["printed"], pinned["printed"])} == pinned


def test_saved_marks_open_whole():
    assert observe_2.marks() == PINS_2["marks"]

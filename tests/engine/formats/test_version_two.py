"""Version 2 of .dungeon, which is written only for what version 1 cannot hold."""

import json

import pytest

from mazeapp.engine import MazeError, generate, load, save, solve
from mazeapp.engine.formats.own.table import file_text
from tests.engine.formats.helpers import FIXTURES

HIVE = FIXTURES / "version-2-hex.dungeon"


def test_a_saved_file_keeps_its_meaning():
    hive = load(HIVE)
    assert [level.name for level in hive.levels] == ["Hive", "Comb"]
    # Down to the right and up to the right, which no square can do.
    assert list(solve(hive).route) == [(0, 0, 0), (0, 1, 0), (0, 0, 1), (1, 0, 0), (1, 0, 1)]
    assert file_text(hive) == HIVE.read_text(encoding="utf-8")


def test_a_saved_file_keeps_its_doors_keys_notes_and_secrets():
    file = FIXTURES / "version-2-locks.dungeon"
    gate = load(file)
    assert gate.doors == (
        ((0, 1, 4), None, True),
        ((0, 2, 3), "brass", False),
        ((1, 1, 2), None, False),
        ((1, 1, 4), "clé", True),
    )
    assert gate.keys == (((0, 1, 5), "brass"), ((0, 3, 4), "clé"))
    assert gate.notes == (((0, 3, 3), "<b>R&D</b>", "=1+1\nA second line."), ((0, 1, 2), "", ""))
    assert gate.secret_links == {((0, 3, 5), (1, 1, 3), True)}
    # Out to the brass key and back, past the other key, and down the secret pit.
    assert solve(gate, "bfs").moves == 14
    assert file_text(gate) == file.read_text(encoding="utf-8")


@pytest.mark.parametrize(("kind", "version"), [({}, 1), ({"thin": True}, 1), ({"grid": "hex"}, 2)])
def test_the_earliest_version_that_will_do_is_written(kind, version):
    assert json.loads(file_text(generate(7, 7, seed=1, levels=2, **kind)))["version"] == version


@pytest.mark.parametrize("place", [lambda d: d, lambda d: d["levels"][1], lambda d: d["links"][0]])
def test_a_key_from_a_later_release_is_refused(place, tmp_path):
    document = json.loads(HIVE.read_bytes())
    place(document)["dragons"] = 3
    (tmp_path / "later.dungeon").write_text(json.dumps(document))
    with pytest.raises(MazeError, match=r'"dragons".*newer Maze Studio'):
        load(tmp_path / "later.dungeon")


@pytest.mark.parametrize("suffix", [".dat", ".txt"])
def test_plain_text_does_not_turn_hexagons_into_squares(suffix, tmp_path):
    with pytest.raises(MazeError, match=r"would lose its hexagons\. Save it as \.dungeon"):
        save(generate(5, 5, seed=1, grid="hex"), tmp_path / f"maze{suffix}")

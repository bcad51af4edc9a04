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

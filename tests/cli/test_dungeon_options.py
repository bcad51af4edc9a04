"""`generate --generator dungeon`."""

import pytest
from click.testing import CliRunner

from mazeapp.cli.root import root
from mazeapp.engine import generate, load


def run(words, *more):
    return CliRunner().invoke(root, ["generate", "--seed", "5", *words.split(), *map(str, more)])


def test_each_flag_is_its_keyword(tmp_path):
    file = tmp_path / "a.dungeon"
    counts = "--generator dungeon --size 31x41 --rooms 20 --keys 5 --levels 2 --room-size small"
    assert run(f"{counts} --corridors 1 --loops 0 --doors .5 --secrets 1 -o", file).exit_code == 0
    shares = {"corridors": 1, "loops": 0, "doors": 0.5, "secrets": 1}
    assert load(file) == generate(
        31, 41, "dungeon", 5, rooms=20, keys=5, levels=2, room_size="small", **shares
    )


@pytest.mark.parametrize(
    ("words", "name", "message"),
    [
        ("--generator dungeon", "a.dat", "Save it as .dungeon"),
        ("--generator dungeon --rooms 26", "a.dungeon", "at most 25 rooms"),
        ("--generator dungeon --keys 12", "a.dungeon", "too few for 12"),
        ("--keys 1", "a.dungeon", "for the generator 'dungeon'"),
    ],
)
def test_what_cannot_be_made_or_saved_is_refused(words, name, message, tmp_path):
    result = run(f"--size 21 {words} -o", tmp_path / name)
    assert (result.exit_code, message in result.stderr) == (2, True)
    assert not list(tmp_path.iterdir())

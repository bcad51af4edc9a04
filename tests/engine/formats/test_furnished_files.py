"""Doors, keys, notes and secret links in files."""

import json
from dataclasses import replace

import pytest
from click.testing import CliRunner
from hypothesis import given

from mazeapp.cli.root import root
from mazeapp.engine import MazeError, save
from mazeapp.engine.formats import CannotHold, file_text
from mazeapp.engine.model.landmarks import Door, Key, Link, Note
from tests.engine.formats.helpers import maze, read, refusal
from tests.furnished import at, random_furnished
from tests.oracle import seeds

HALL = maze("*******", "S     G", "*******")
PIT = Link(at(1, 1), at(1, 5), True)
FURNISHED = replace(
    HALL,
    doors=(Door(at(1, 4), "brass"), Door(at(1, 5), secret=True)),
    keys=(Key(at(1, 1), "brass"),),
    notes=(Note(at(1, 3), "Guard room", "Two goblins."), Note(at(1, 2))),
    links=(PIT,),
    secret_links=frozenset({PIT}),
)
LISTS = {
    "links": [{"from": [0, 1, 1], "to": [0, 1, 5], "one_way": True, "secret": True}],
    "doors": [{"at": [0, 1, 4], "key": "brass"}, {"at": [0, 1, 5], "secret": True}],
    "keys": [{"at": [0, 1, 1], "name": "brass"}],
    "notes": [{"at": [0, 1, 3], "title": "Guard room", "text": "Two goblins."}, {"at": [0, 1, 2]}],
}


def hall_with(**keys):
    return json.dumps(json.loads(file_text(FURNISHED)) | {name: [] for name in LISTS} | keys)


def test_they_are_written_as_documented():
    document = json.loads(file_text(FURNISHED))
    assert {name: document[name] for name in LISTS} == LISTS
    assert read(hall_with(**LISTS)).dungeon == FURNISHED


@given(seeds)
def test_they_come_back_as_they_were_saved(seed):
    dungeon = random_furnished(seed)
    assert read(file_text(dungeon)).dungeon == dungeon


@pytest.mark.parametrize("field", ["doors", "keys", "notes", "secret_links"])
def test_each_makes_the_file_version_two(field):
    linked = replace(HALL, links=(PIT,))
    dungeons = linked, replace(linked, **{field: getattr(FURNISHED, field)})
    assert [json.loads(file_text(dungeon))["version"] for dungeon in dungeons] == [1, 2]


def test_a_door_may_spell_out_that_it_is_plain():
    doors = [{"at": [0, 1, 4], "key": None, "secret": False}]
    assert read(hall_with(doors=doors)).dungeon.doors == (Door(at(1, 4)),)


@pytest.mark.parametrize(
    ("keys", "cause"),
    [
        ({"doors": {}}, '"doors" is of the wrong type'),
        ({"doors": [[0, 1, 4]]}, "doors[0] is of the wrong type"),
        ({"doors": [{}]}, "doors[0].at is missing"),
        ({"doors": [{"at": [1, 4]}]}, "doors[0].at must be three whole numbers"),
        ({"doors": [{"at": [0, 0, 4]}]}, "doors[0].at, [0, 0, 4], is inside a wall"),
        ({"keys": [{"at": [0, 1, -1], "name": "a"}]}, "is outside its level"),
        ({"notes": [{"at": [1, 1, 1]}]}, "notes[0].at is on level 1"),
        ({"doors": [{"at": [0, 1, 4], "secret": "yes"}]}, "doors[0].secret is of the wrong type"),
        ({"doors": [{"at": [0, 1, 4], "key": " "}]}, "doors[0].key is blank"),
        ({"doors": [{"at": [0, 1, 4], "locked": True}]}, 'has "locked"'),
        ({"doors": [{"at": [0, 1, 4]}] * 2}, "There are 2 doors at R01C04"),
        ({"keys": [{"at": [0, 1, 1]}]}, "keys[0].name is missing"),
        ({"keys": [{"at": [0, 1, 1], "name": f"k{n}"} for n in range(17)]}, "17 names of key"),
        ({"keys": [{"at": [0, 1, 1], "name": "k"}] * 10_001}, "10,001 locked doors and keys"),
        ({"notes": [{"at": [0, 1, 1], "text": 7}]}, "notes[0].text is of the wrong type"),
        ({"links": [*LISTS["links"], LISTS["links"][0] | {"secret": False}]}, "only one is secret"),
    ],
)
def test_bad_input_is_refused_with_its_place(keys, cause):
    assert cause in str(refusal(hall_with(**keys)))


@pytest.mark.parametrize("remark", ["Made on Friday", ["a", "b"], {"by": "me"}])
def test_in_version_one_notes_may_be_a_remark_which_is_ignored(remark):
    reading = read(hall_with(version=1, notes=remark, doors=LISTS["doors"]))
    assert (reading.dungeon, reading.native) == (replace(HALL, doors=FURNISHED.doors), False)


@pytest.mark.parametrize("suffix", [".dat", ".txt"])
@pytest.mark.parametrize(
    ("fields", "loss"),
    [
        (["doors"], "its 2 doors"),
        (["notes"], "its 2 notes"),
        (["doors", "keys", "notes", "links"], "its 2 doors, 1 key and 2 notes"),
        (["links", "secret_links"], "its 1 link (1 secret)"),
    ],
)
def test_a_format_that_cannot_hold_them_says_so(fields, loss, suffix, tmp_path):
    dungeon = replace(HALL, **{field: getattr(FURNISHED, field) for field in fields})
    with pytest.raises(CannotHold) as caught:
        save(dungeon, tmp_path / f"hall{suffix}")
    assert f"would lose {loss}. Save it as .dungeon." in str(caught.value)
    assert list(tmp_path.iterdir()) == []


def test_the_command_line_says_so_too(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    save(FURNISHED, "hall.dungeon")
    converted = CliRunner().invoke(root, "convert hall.dungeon hall.dat")
    assert converted.exit_code == 2
    assert "would lose its 2 doors, 1 key and 2 notes" in converted.stderr
    solved = CliRunner().invoke(root, "solve hall.dungeon")
    assert "Text cannot show its 2 doors, 1 key and 2 notes." in solved.stderr
    assert "doors" not in solved.stdout


def test_what_could_not_be_opened_again_is_not_saved(tmp_path):
    with pytest.raises(MazeError, match="A door, R00C00, is inside a wall"):
        save(replace(HALL, doors=(Door(at(0, 0)),)), tmp_path / "hall.dungeon")

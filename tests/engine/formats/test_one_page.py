"""Watabou's One Page Dungeon."""

import json
from dataclasses import replace

import networkx as nx
import pytest

from mazeapp.engine.formats import file_text
from mazeapp.engine.model.dungeon import Level
from mazeapp.engine.model.landmarks import Door, Note, Position
from tests.engine.formats.helpers import FIXTURES, SHARED, maze, needs_shared, read, refusal
from tests.oracle import network

TEXT = (FIXTURES / "one-page.json").read_text(encoding="utf-8")
DOCUMENT = json.loads(TEXT)
TOLLGATE = maze(
    "***************",
    "***** ***   ***",
    "*  *   *     **",
    "*            G*",
    "****   *     **",
    "*****S***   ***",
    "***************",
    doors=(Door(Position(0, 3, 7)), Door(Position(0, 3, 3), secret=True)),
    notes=(
        Note(Position(0, 3, 10), "", "A heap of bent coins."),
        Note(Position(0, 2, 1), "", "<b>R&D</b>"),
        Note(Position(0, 4, 5), "Tollgate of Crows", DOCUMENT["story"]),
    ),
)
TOLLGATE = replace(TOLLGATE, levels=(Level(TOLLGATE.levels[0].tiles, "Tollgate of Crows"),))


def changed(path, value):
    document = holder = json.loads(TEXT)
    *outer, last = path
    for key in outer:
        holder = holder[key]
    holder[last] = value
    return json.dumps(document)


def test_it_opens_with_its_floor_doors_notes_and_title():
    reading = read(TEXT, "tollgate.json")
    assert reading.dungeon == TOLLGATE
    assert (reading.note, reading.native) == ("a One Page Dungeon; water left out", False)
    assert read(file_text(reading.dungeon)).dungeon == TOLLGATE


@pytest.mark.parametrize(
    "data",
    [
        json.dumps(DOCUMENT, separators=(",", ":")),
        json.dumps(DOCUMENT | {"columns": [{"x": 0, "y": 0}] * 500}, sort_keys=True, indent=4),
        json.dumps(json.loads(TEXT, parse_int=float)),
        TEXT.replace("\n", "\r\n").encode("utf-8-sig"),
        TEXT.encode("utf-16"),
    ],
    ids=["compact", "sorted", "floats", "notepad", "utf-16"],
)
def test_it_is_the_same_however_it_was_saved(data):
    assert read(data, "tollgate.dungeon").dungeon == TOLLGATE


@pytest.mark.parametrize(
    ("kind", "doors", "remarked"),
    [(0, 1, False), (2, 1, False), (9, 1, False), (5, 2, False), (4, 2, True), (7, 2, True)],
)
def test_each_type_of_door(kind, doors, remarked):
    reading = read(changed(("doors", 2, "type"), kind))
    assert len(reading.dungeon.doors) == doors
    assert ("plain doors" in reading.note) == remarked


def test_with_no_stairs_the_goal_is_the_other_way_in_and_with_neither_it_says_so():
    assert read(changed(("doors", 4, "type"), 0)).dungeon.goals == (Position(0, 1, 5),)
    reading = read(changed(("doors",), DOCUMENT["doors"][1:4]))
    assert (reading.dungeon.goals, reading.note.split("; ")[-1]) == ((), "no goal is marked")


def test_a_mark_that_is_not_the_notes_number_is_kept_as_its_title():
    notes = read(changed(("notes", 0, "ref"), "10")).dungeon.notes
    assert [note.title for note in notes[:2]] == ["", "10"]


@pytest.mark.parametrize(
    ("path", "value"),
    [(("rects", 4, "h"), 3), (("notes", 1, "pos"), {"x": 3.5, "y": -3.5})],
    ids=["a way out", "a note"],
)
def test_a_round_room_keeps_its_corners_if_one_is_in_use(path, value):
    assert read(changed(path, value)).dungeon.is_open(Position(0, 1, 8))


@pytest.mark.parametrize(
    ("path", "value", "message"),
    [
        (("rects",), [], "has no floor"),
        (("rects",), {}, '"rects" is of the wrong type'),
        (("rects", 1), 7, "rects[1] is of the wrong type"),
        (("rects", 1, "w"), 0, "rects[1] has no floor"),
        (("rects", 1, "x"), 1.5, "rects[1].x is of the wrong type"),
        (("rects", 1, "x"), 10**12, "past the limit"),
        (("rects",), [{"x": 0, "y": 0, "w": 9999, "h": 9999}] * 3, "add up to"),
        (("doors", 2, "y"), -3, 'doors[2], at x 2, y -3, is in none of the "rects"'),
        (("doors", 2, "x"), -99, "is in none"),
        (("doors", 2, "type"), None, "doors[2].type is missing"),
        (("notes", 0, "pos", "x"), float("nan"), "notes[0].pos.x must be a number"),
        (("notes", 0, "text"), 5, "notes[0].text is of the wrong type"),
        (("title",), 5, '"title" is of the wrong type'),
    ],
)
def test_what_is_wrong_is_named(path, value, message):
    assert message in str(refusal(changed(path, value)))


@pytest.mark.parametrize("text", [f"```json\n{TEXT}```", f"// my dungeon\n{TEXT}"])
def test_a_line_before_it_is_damage_and_not_part_of_a_maze(text):
    assert "line 1, column 1: The JSON is damaged" in str(refusal(text))


@needs_shared
@pytest.mark.parametrize("number", [1, 2, 3])
def test_real_exports_are_in_one_piece_and_keep_their_numbers(number):
    data = (SHARED / "other-files" / f"one-page-{number}.json").read_bytes()
    dungeon, document = read(data).dungeon, json.loads(data)
    assert nx.is_strongly_connected(network(dungeon))
    for note in document["notes"]:
        assert dungeon.notes[int(note["ref"]) - 1].text == note["text"]

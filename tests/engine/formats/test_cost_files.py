"""Costs in our own files and in other people's."""

import json
from dataclasses import replace

import pytest
from hypothesis import given, settings

from mazeapp.engine import MazeError, generate, load, save, solve
from mazeapp.engine.formats import CannotHold, Doubt, default_suffix, file_text
from mazeapp.engine.formats.own.dungeon_writer import dungeon_length, write_dungeon
from mazeapp.engine.progress import Progress
from tests.engine.formats.helpers import read, refusal
from tests.oracle import drawn, picture, terrains

GATE = {"name": "Gate", "rows": ["*****", "S   G", "*****"], "costs": ["11111", "11311", "11111"]}


def document(**changes):
    return json.dumps({"format": "mazeapp", "version": 2, "levels": [GATE | changes]})


@settings(max_examples=300)
@given(terrains() | terrains(walls=["block"], most_levels=1, most_links=0))
def test_the_simplest_format_that_claims_to_hold_them_does(dungeon):
    suffix = default_suffix(dungeon)
    text = b"".join(write_dungeon(dungeon, None, Progress()))
    assert read(text, "a.dungeon").dungeon == dungeon
    assert dungeon_length(dungeon) == len(text)
    reading = read(file_text(dungeon), f"a{suffix}")
    assert (reading.dungeon, reading.native) == (dungeon, True)


def test_a_dungeon_with_costs_is_of_version_two(tmp_path):
    dungeon = read(document(), "a.dungeon").dungeon
    assert picture(dungeon) == "*****/S 3 G/*****"
    saved = json.loads(file_text(dungeon))
    assert (saved["version"], saved["levels"]) == (2, [GATE])


def test_costs_that_walls_hide_need_no_newer_format():
    dungeon = read(document(costs=["99999", "11111", "11111"]), "a.dungeon").dungeon
    assert dungeon == dungeon.without_costs() != read(document(), "a.dungeon").dungeon
    assert json.loads(file_text(dungeon))["version"] == 1


@pytest.mark.parametrize(
    ("costs", "message"),
    [
        (["11111"], "has 1 row, but the level has 3"),
        (["11111", "1111", "11111"], "costs[1] is 4 wide"),
        (["11111", "11011", "11111"], "costs[1] has no cost at character 3"),
        (["11111", "11111", "1111é"], "costs[2] has no cost at character 5"),
        (["11111", [1] * 5, "11111"], "costs[1] is of the wrong type"),
        ("11111", "must be a list"),
    ],
)
def test_faulty_costs_are_refused_by_their_place(costs, message):
    assert message in refusal(document(costs=costs), "a.dungeon").message


@pytest.mark.parametrize("ends", ["SG", "EX"])
@pytest.mark.parametrize("heading", ["3 6\n", ""])
def test_digits_in_our_own_form_are_costs(ends, heading):
    text = f"{heading}******\n{ends[0]}23 9{ends[1]}\n******\n"
    assert picture(read(text).dungeon) == "******/S23 9G/******"


def test_the_size_of_a_narrow_maze_is_not_taken_for_a_row_of_costs():
    assert picture(read("2 3\n6*S\n58G\n").dungeon) == "6*S/58G"


def test_with_no_ends_marked_two_and_three_are_still_the_ends():
    assert picture(read("*****\n*2 3*\n*****\n").dungeon) == "*****/*S G*/*****"


@pytest.mark.parametrize(
    ("dungeon", "loss"),
    [
        (drawn("****/* 3*/****"), "only beside walls, a start and a goal"),
        (drawn("S3G"), "only beside walls, a start and a goal"),
        (drawn("33 /S*G"), "a row of only digits"),
        (replace(drawn("*S 3*"), goals=drawn("*  G*").goals), "under an end"),
        (generate(5, 5, seed=1, thin=True, terrain=0.5), "its costs"),
    ],
)
def test_text_that_would_lose_costs_is_not_written(dungeon, loss, tmp_path):
    with pytest.raises(CannotHold, match=rf"{loss}.*Save it as \.dungeon"):
        save(dungeon, tmp_path / "a.txt")


def test_periods_do_not_cover_costs_without_a_word(tmp_path):
    dungeon = drawn("*****/S 3 G/**2**")
    with pytest.raises(CannotHold, match="the costs under its route"):
        save(dungeon, tmp_path / "a.dat", route=solve(dungeon).route)
    for name in "a.dungeon", "a.txt":
        save(dungeon, tmp_path / name, route=solve(dungeon).route)
    assert load(tmp_path / "a.dungeon") == dungeon
    assert "each period costs 1" in read((tmp_path / "a.txt").read_text()).note


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("#####\n#S.5#\n#12G#\n#####\n", "*****/*S 5*/* 2G*/*****"),
        ("1163\n1381\n2136\n", "  63/ 38 /2 36"),
        ("1,2,3,4,5\n9,0,0,0,1\n1,1,7,1,1\n", " 2345/9*** /  7  "),
        ("S 4 1\n2 -1 G\n1 1 9\n", "S4 /2*G/  9"),
        ("+-+-+\n|S 4|\n+ +-+\n|7 G|\n+-+-+\n", "*****/*S 4*/* ***/*7 G*/*****"),
    ],
)
def test_other_peoples_digits_are_costs_when_told(text, expected):
    reading = read(text, costs=True, gap_ends=False, all_rows=True)
    assert (picture(reading.dungeon), "digits are costs" in reading.note) == (expected, True)


@pytest.mark.parametrize("text", ["#####\n#S.5#\n#..G#\n#####\n", "1163751\n1381373\n2136511\n"])
def test_they_are_a_question_otherwise(text):
    doubt = refusal(text)
    assert isinstance(doubt, Doubt)
    assert "--costs" in doubt.message


@pytest.mark.parametrize("number", ["12", "2.5"])
def test_a_number_that_is_no_cost_is_not_taken_for_a_wall(number, tmp_path):
    (tmp_path / "a.csv").write_text(f"1,1,4\n2,{number},1\n1,3,1\n")
    with pytest.raises(MazeError, match=f"line 2.*{number} cannot be a cost"):
        load(tmp_path / "a.csv", costs=True)

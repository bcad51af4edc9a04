"""A key to the symbols, or other words, beside the rows."""

from dataclasses import replace
from itertools import zip_longest

import pytest

from tests.engine.formats.helpers import maze, read, refusal
from tests.engine.formats.test_dialects import DRAWINGS, HASH, MAZE, THIN, UNMARKED, spelt

KEY = ["Key:", "S - Start", "G - Goal", "# - Wall"]


def beside(text, words, gutter="   "):
    width = max(map(len, text.splitlines()))
    pairs = zip_longest(text.splitlines(), words, fillvalue="")
    return "".join((row.ljust(width) + gutter + said).rstrip() + "\n" for row, said in pairs)


@pytest.mark.parametrize("gutter", ["  ", "\t", " " * 9])
@pytest.mark.parametrize("above", ["", "4 6\n", "The crypt of the lost king\n\n"])
@pytest.mark.parametrize("words", [KEY, ["", "", *KEY, "", "Good luck"], ["", "", "", KEY[3]]])
def test_a_key_is_no_part_of_the_maze(gutter, above, words):
    reading = read(above + beside(HASH, words, gutter))
    assert (reading.dungeon, "the key beside it" in reading.note) == (MAZE, True)


def test_in_a_spreadsheet():
    rows = spelt(["#", "", "S", "G"], ",").splitlines()
    key = [",,Key,", ",,#,wall", ",,S,start", ",,,"]
    assert read("\n".join(map(str.__add__, rows, key))).dungeon == MAZE


def test_beside_a_line_drawing():
    assert (
        read(beside(DRAWINGS["ends in the wall"], ["", "S = start", "F = finish"])).dungeon == THIN
    )


@pytest.mark.parametrize("form", ["{} - {}", "{}: {}", "'{}' = the {}", "{1} = {0}", "{}  {}"])
def test_the_key_outranks_custom(form):
    key = [form.format(*entry) for entry in (("E", "entrance"), ("S", "exit"), ("#", "path"))]
    assert read(beside(spelt("o#ES"), key)).dungeon == replace(MAZE, markers="EX")


def test_the_user_outranks_the_key():
    swapped = read(beside(HASH, KEY), roles={"S": "goal", "G": "start"}).dungeon
    assert swapped.ends == MAZE.ends[::-1]


def test_what_the_key_calls_something_else_is_no_end():
    assert "symbol F" in refusal(beside(spelt("# SF"), ["S - start", "F - fountain"])).message


def test_words_that_may_tell_of_the_ends():
    assert refusal(beside(UNMARKED, ["<- exit"])).setting == "start"
    reading = read(beside(UNMARKED, ["Start: 1, 2", "Exit: 2, 4"]))
    assert reading.dungeon == maze("* ****", "* S* *", "**  G*", "**** *")


def test_saving_over_it_would_lose_the_key():
    assert not read("4 6\n" + beside(spelt("* SG"), ["", "S - start"])).native


def test_its_cells_are_not_the_ends_of_another_maze():
    text = beside(UNMARKED, ["Start: 1, 2", "Exit: 2, 4"]) + "\n" + UNMARKED
    assert refusal(text, maze=2).setting == "start"

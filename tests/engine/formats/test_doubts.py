"""Text that is asked about or refused, and the answers that settle it."""

import json
import re

import pytest

from mazeapp.engine.formats import Doubt
from mazeapp.engine.model.landmarks import Position
from tests.engine.formats.helpers import maze, read, refusal
from tests.engine.formats.test_dialects import DIGITS, HASH, LISTED, MAZE, THIN, UNMARKED, spelt

OPEN_FIELD = "4 4\n1 2\n2 2\n####\n#  #\n#  #\n####\n"
LOOKALIKE = "_S____\n|  | |\n||   |\n|___G|\n"
SMALLER = "###\nS G\n###\n"
NARROW = "1,1,1,1\n1,0,0,1\n1,1,1,1\n"
ENDS = {"start": MAZE.start, "goal": MAZE.goals[0]}
DOUBTS = {
    "no whole border": ("0 0 1\n1 0 1\n1 0 0\n", {"wall": "1"}, maze("  *", "* *", "*  ")),
    "open border": ("S000\n0110\n000G\n", {"wall": "1"}, maze("S   ", " ** ", "   G")),
    "nothing inside the border": ("1111S1\n1G1101\n", {"wall": "0"}, maze("    S ", " G  * ")),
    "a few obstacles, one on the border": (
        "PPP\nPWP\nPPP\nWPP\nPPP\n",
        {"wall": "W"},
        maze("   ", " * ", "   ", "*  ", "   "),
    ),
    "a banner as wide as the rows": ("#Maze#\n" + HASH, {"skip": 1}, MAZE),
    "o round the border": (spelt("o#SG"), {"wall": "o"}, MAZE),
    "unknown ends": (spelt("# @$"), {"roles": {"@": "start", "$": "goal"}}, MAZE),
    "two X beside S": (
        spelt("# SX").replace("# #\n", "#X#\n"),
        {"roles": {"X": "goal"}},
        maze("*S****", "*  *G*", "**   *", "****G*"),
    ),
    "a trail": (HASH.replace("#  #", "#..#"), {"roles": {".": "floor"}}, MAZE),
    "a short row": (spelt("#.SG")[:-2], {"roles": {" ": "wall"}}, MAZE),
    "a row cut short": (DIGITS[:-3], {"roles": {" ": "wall"}}, MAZE),
    "lookalike": (LOOKALIKE, {"wall": "_|"}, MAZE),
    "two starts": (HASH.replace("# #", "#S#"), {"start": Position(0, 0, 1)}, MAZE),
    "either order": (OPEN_FIELD, {"coordinates": "x-y"}, maze("****", "*  *", "*SG*", "****")),
    "from 1": ("4 6\n1 2\n4 5\n" + UNMARKED, ENDS, MAZE),
    "stray numbers": (HASH + "7\n", ENDS, MAZE),
    "header misfit": ("5 7\n" + HASH, {"skip": 1}, MAZE),
    "four numbered columns": ("0,1,2,3\n" + NARROW, {"skip": 1}, maze("****", "*  *", "****")),
    "numbered with blanks": (
        "0 1 2 3\n" + NARROW.replace(",", " "),
        {"skip": 1},
        maze("****", "*  *", "****"),
    ),
    "a row that counts up": (
        "1,2,3\n1,0,1\n1,1,1\n",
        {"all_rows": True},
        maze("*SG", "* *", "***"),
    ),
    "one column": ("S\n.\n#\nG\n", {"layout": "packed"}, maze("S", " ", "*", "G")),
    "a hidden wall": (" _ _ _\n S _  |\n|_ _|G\n", {"layout": "lines"}, THIN),
    "labels outside": (
        "  +-+-+-+\n>       |\n  + +-+ +\n  |   |   <\n  +-+-+-+\n",
        {"layout": "lines"},
        THIN,
    ),
    "an end in a corner": (
        "3 4 0 0 2 3\n0000\n0110\n0000\n",
        {"wall": "1"},
        maze("S   ", " ** ", "   G"),
    ),
    "open ground in digits": (
        "000000\n000000\n023100\n000000\n000000\n",
        {"wall": "1"},
        maze("      ", "      ", " SG*  ", "      ", "      "),
    ),
    "a small field": (
        "00000\n0S100\n011G0\n00000\n",
        {"wall": "1"},
        maze("     ", " S*  ", " **G ", "     "),
    ),
    "an obstacle at the edge": (
        "0 0 1 0 0\n0 1 1 1 0\n0 0 0 0 0\n",
        {"wall": "1"},
        maze("  *  ", " *** ", "     "),
    ),
    "ends at the edge of a field": (
        "1S111\n11111\n11011\n11111\n111G1\n",
        {"wall": "0"},
        maze(" S   ", "     ", "  *  ", "     ", "   G "),
    ),
    "open ground in stars": (
        "******\n*S****\n******\n***GHH\n******\n",
        {"wall": "H"},
        maze("      ", " S    ", "      ", "   G**", "      "),
    ),
    "one cell, on the border": ("4 6\n3 4\n" + UNMARKED, ENDS, MAZE),
    "labels against the gaps": ("Exit\n" + UNMARKED + "Start\n", ENDS, MAZE),
    "labels not understood": ("startRow 1\nstartCol 1\n" + UNMARKED, ENDS, MAZE),
    "cells above a list": ("1 2\n2 4\n" + LISTED, {"skip": 2}, MAZE),
    "cells in brackets": ("[1, 2]\n[2, 4]\n" + LISTED, ENDS, MAZE),
    "cells under other names": ("src = (1, 2)\ndst = (2, 4)\n" + LISTED, ENDS, MAZE),
    "cells in another language": ("inicio 1 2\nfin 2 4\n" + UNMARKED, ENDS, MAZE),
    "a cell by its parts": (LISTED + "mouse = Cell(row=1, col=2)\n", ENDS, MAZE),
    "JSON ends by their parts": (
        '{"maze": ' + LISTED + ', "start": {\n"row": 1,\n"col": 2}}',
        ENDS,
        MAZE,
    ),
    "keys and doors": (
        "#S#####\n#k q z#\n#K Q Z#\n#####G#\n",
        {"wall": "#"},
        maze("*S*****", "*     *", "*     *", "*****G*"),
    ),
    "blank line between": (SMALLER + "\n" + HASH, {"maze": 2}, MAZE),
    "rule between": (SMALLER + "----------\n" + HASH, {"maze": 2}, MAZE),
    "titles": ("Maze one\n" + SMALLER + "Maze two\n" + HASH, {"maze": 2}, MAZE),
    "a count": ("2\n4 6\n" + HASH + "3 3\n" + SMALLER, {"maze": 1}, MAZE),
    "sized digits": ("3 3\n1 1 1\n2 0 3\n1 1 1\n4 6\n" + DIGITS, {"maze": 2}, MAZE),
    "a size as wide as the rows above it": (
        "2\nS#\n#G\n10\n" + "S........G\n" + "##########\n" * 9,
        {"maze": 1},
        maze("S*", "*G"),
    ),
    "two lists": ("[[1,1,1],[1,0,1]]\n[" + spelt("1023", ",", "[", "]") + "]", {"maze": 2}, MAZE),
    "an empty row": ("S #\n\n# G\n", {"all_rows": True}, maze("S *", "   ", "* G")),
}
FLAGS = {"roles": "--symbol", "all_rows": "--all-rows"}


@pytest.mark.parametrize(("text", "options", "expected"), DOUBTS.values(), ids=DOUBTS)
def test_a_doubt_names_the_option_that_settles_it(text, options, expected):
    doubt = refusal(text)
    assert isinstance(doubt, Doubt)
    for setting in options:
        assert FLAGS.get(setting, f"--{setting}") in re.findall(r"--[a-z-]+", doubt.message)
    assert "--" not in doubt.question
    assert read(text, **options).dungeon == expected


def test_naming_the_wall_does_not_make_a_row_of_a_title():
    assert refusal("#Maze#\n" + HASH, wall="#").setting == "skip"


def test_a_title_may_be_as_wide_as_the_size_below_it():
    rows = ["*" * 11, *["*" + " " * 9 + "*"] * 9, "*" * 11]
    assert read("Q1\n11\n11\n" + "\n".join(rows)).dungeon == maze(*rows)


def test_a_size_as_wide_as_the_rows_is_not_one_of_them():
    assert read("2 3\nS#0\n00G\n", wall="#").dungeon == maze("S* ", "  G")


def test_numbers_between_two_lists_are_not_dropped():
    assert refusal(LISTED + "1 2\n2 4\n" + LISTED, maze=2).line == 5


def test_naming_the_floor_settles_the_wall():
    assert read("000\n010\n000\n", roles={"1": "floor"}).dungeon == maze("***", "* *", "***")
    assert refusal("0000\n0110\n0150\n0000\n", roles={"5": "floor"}).setting == "wall"


def test_numbers_outrank_gaps():
    dungeon = read(
        "4 6 // size\n1 1 // start\n2 3 // end\n" + UNMARKED, coordinates="row-col"
    ).dungeon
    assert dungeon == maze("* ****", "*S * *", "** G *", "**** *")


def test_a_stray_value_in_a_table_is_located():
    doubt = refusal(spelt("1023", ",").replace("1,1,0", "1,#N/A,0"))
    assert (doubt.line, doubt.setting) == (3, "roles")
    assert "#N/A" in doubt.question


@pytest.mark.parametrize("symbols", ["1023", "#.SG"])
@pytest.mark.parametrize("line", [1, 4])
def test_an_outer_row_with_a_word_for_a_cell_is_not_dropped_as_a_title(symbols, line):
    rows = spelt(symbols, ",").splitlines()
    rows[line - 1] = "#VALUE!" + rows[line - 1][1:]
    doubt = refusal("\n".join(rows))
    assert (doubt.line, "#VALUE!" in doubt.question) == (line, True)


def test_a_first_row_that_stands_apart_is_not_taken_for_a_size():
    assert read(spelt("1023", ",").replace("\n", "\n\n", 1)).dungeon == MAZE


def test_indented_json_is_given_a_line_only_where_that_is_the_files():
    text = json.dumps({"maze": json.loads(LISTED)}, indent=2)
    assert refusal(text.replace("0,", "0", 1)).line == 6
    doubt = refusal(text.replace("0,", "null,", 1))
    assert ("null" in doubt.question, doubt.line) == (True, None)


def test_a_replacement_character_is_a_symbol_like_any_other():
    assert read("\ufffd title\n" + spelt("█░SG", ",")).dungeon == MAZE
    assert read(spelt("\ufffd░SG", ",")).dungeon == MAZE


def test_minus_one_as_wall_does_not_take_one_with_it():
    assert read("-1 1 0\n0 -1 1\n", wall="-1").dungeon == maze("*  ", " * ")


@pytest.mark.parametrize(
    ("text", "options", "words"),
    [
        ("4 6\n0 0\n3 0\n" + UNMARKED, {}, "inside a wall"),
        (HASH, {"maze": 2}, "no maze 2"),
        ('{"weights": ' + LISTED + "}", {}, "not a Maze Studio dungeon"),
        (HASH, {"skip": 9}, "Nothing is left"),
        (HASH, {"wall": "@"}, "not in the maze"),
        (LOOKALIKE, {"layout": "lines"}, "lattice"),
        ("_ _\n|  _  |\n|_ _|_|\n", {"layout": "lines"}, "lattice"),
        ("+-+-+\n| S |\n+-+-+\n", {}, "between two cells"),
        ("".join(f"{n} {n + 1}\n" for n in range(30)), {}, "list of numbers"),
        ("2 1 3 4\n5 6 7 8\n9 1 2 3\n", {}, "9 different symbols"),
    ],
)
def test_refusals(text, options, words):
    assert words in refusal(text, **options).message


def test_a_row_with_a_word_in_it_is_not_dropped_as_a_title():
    assert isinstance(refusal("##START###\n#        #\n#S      G#\n##########\n"), Doubt)

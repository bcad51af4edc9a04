"""One small case for each rule of reading other people's text."""

import json
from dataclasses import replace

import pytest

from tests.engine.formats.helpers import maze, read, refusal

ROWS = ["*S****", "*  * *", "**   *", "****G*"]
MAZE = maze(*ROWS)
THIN = maze("*******", " S    *", "* *** *", "*   *G ", "*******", walls="thin")


def spelt(symbols, between="", before="", after=""):
    """ROWS with other symbols for wall, floor, start and goal."""
    table = dict(zip("* SG", symbols, strict=True))
    return "".join(before + between.join(map(table.get, row)) + after + "\n" for row in ROWS)


HASH, DIGITS, UNMARKED = spelt("# SG"), spelt("1023", " "), spelt("#   ")
LISTED = "[" + spelt("1000", ", ", "[", "],")[:-2] + "]\n"

CLEAR = {
    **{symbols: spelt(symbols) for symbols in ("#.SE", "X SF", "xoAB", "W_sg", "% P.", "█ SG")},
    **{symbols: spelt(symbols) for symbols in ("1023", "01SG", "#0SG", "x*se", "0 SF", "1000")},
    "no header": spelt("* SG"),
    "gaps": UNMARKED,
    "commas": spelt("1023", ","),
    "trailing commas": spelt("1023", ", ", after=","),
    "semicolons and empty cells": spelt(["#", "", "S", "G"], ";"),
    "tabs": spelt("1023", "\t"),
    "quoted cells": spelt(['"#"', '" "', '"S"', '"G"'], ","),
    "decimals": spelt(["1.0", "0.0", "2.0", "3.0"], ","),
    "minus one": spelt(["-1", "0", "2", "3"], " "),
    "aligned": spelt([" -1", "  0", "  2", "  3"]),
    "widely spaced": spelt("#.SG", "  "),
    "spreadsheet margins": "4,6,,,,,,\n,,,,,,,\n" + spelt("1023", ",", ",", ","),
    "stretched": spelt("# SG", " "),
    "indented": spelt("#.SG", before="   ", after=" "),
    "indented, spaced and sized": "4 6\n" + spelt("#.SG", " ", " "),
    "double-spaced": spelt("#.SG", after="\n"),
    "double-spaced digits": spelt("1023", after="\n"),
    "double-spaced table": spelt("1023", ",", after="\n"),
    "a blank line under the size": "4 6 0 1 3 4\n\n" + spelt("1000", " "),
    "a spreadsheet's title": "Crypt,,,,,\n,,,,,\n" + spelt("1023", ","),
    "no-break spaces": spelt("#\u00a0SG"),
    "emoji": spelt(["⬛\ufe0f", "⬜\ufe0f", "S", "G"]),
    "rows cols": "4 6\n" + DIGITS,
    "cols rows": "6,4\n" + HASH,
    "two lines": "4\n6\n" + spelt("1023"),
    "4x6": "4x6\n" + HASH,
    "rows alone": "4\n" + HASH,
    "a count of one": "1\n4 6\n" + HASH,
    "row-col": "4 6\n0 1\n3 4\n" + UNMARKED,
    "x-y": "6 4 1 0 4 3\n" + spelt("1000", " "),
    "coordinates last": "4 6\n" + spelt("1000", " ") + "0 1\n3 4\n",
    "labelled": "Start: (0, 1)\nEnd position = 3 4\n" + UNMARKED,
    "contest input": "4 6\n" + HASH + "0 0\n",
    "commented header": "4 6 // size\n0 1 // start\n3 4 # end\n" + UNMARKED,
    "fenced": "```text\n// 4x6\n" + HASH + "```\n",
    "tab indent": spelt("# SG", before="\t"),
    "savetxt": spelt([f"{n:.18e}" for n in (1, 0, 2, 3)], " "),
    "title": "Maze 1\n=========\n\n" + HASH,
    "comments": "# A small maze\n// for tests\n4 6\n" + HASH + "\nGood luck!\n",
    "braces": "int maze[4][6] = {\n" + spelt("1023", ",", " {", "},") + "};\n",
    "one line of lists": "[" + spelt("1023", ", ", "[", "], ").replace("\n", "") + "]",
    "lists of letters": spelt(["'#'", "' '", "'S'", "'G'"], ", ", "[", "],"),
    "NumPy": "[" + spelt("1023", " ", " [", "]") + "]",
    "strings": "maze = [\n" + spelt("# SG", "", '    "', '",') + "]\n",
    "JSON strings": json.dumps({"name": "Crypt", "grid": HASH.splitlines(), "by": "Ann"}),
    "JSON letters": json.dumps({"maze": [[*row] for row in HASH.splitlines()]}),
    "JSON indented": json.dumps({"grid": json.loads(LISTED)}, indent=4),
    "JSON letters, indented": json.dumps({"maze": [[*row] for row in ROWS]}, indent="\t"),
    "labelled in brackets": "start: [0][1]\nend: [3][4]\n" + UNMARKED,
    "labels that agree with the gaps": "Start\n" + UNMARKED + "END\n",
    "a title that names no end": "Endless maze 2\nSource: 2019 exam\n" + UNMARKED,
    "a size and a date in words": "Maze(6, 4) of May 3, 2019\n" + UNMARKED,
    "bare comment marks": "#\n# A small maze\n#\n" + HASH,
    "numbered columns": "0,1,2,3,4,5\n" + spelt("1023", ","),
    "numbered rows and columns": ",1,2,3,4,5,6\n"
    + "".join(f"{n},{row}\n" for n, row in enumerate(spelt("1023", ",").split(), 1)),
    "a C string": HASH + "\0",
    "UTF-16": HASH.encode("utf-16"),
    "UTF-16, big end first": ("\ufeff" + HASH).encode("utf-16-be"),
    "UTF-32": HASH.encode("utf-32"),
    "CP437": spelt("█ SG").encode("cp437"),
}
DRAWINGS = {
    "one wide": "+-+-+-+\n      |\n+ +-+ +\n|   |\n+-+-+-+\n",
    "sized in cells": "3 2\n+-+-+-+\n      |\n+ +-+ +\n|   |\n+-+-+-+\n",
    "ends in the wall": "+--+--+--+\nS        |\n+  +--+  +\n|     |  F\n+--+--+--+\n",
    "micromouse": "o---o---o---o\n  S         |\no   o---o   o\n|       | G\no---o---o---o\n",
    "period posts": ".--.--.--.\n         |\n.  .--.  .\n|     |\n.--.--.--.\n",
    "no posts": " - - -\n S . .|\n   -\n|. .|G\n - - -\n",
    "tall": "+--+--+--+\n         |\n         |\n+  +--+  +\n|     |\n|     |\n+--+--+--+\n",
    "boxes": "╶────────┐\n         │\n╷  ╶──┐  ╵\n│     │\n└─────┴──╴\n",
    "indented": "Maze\n  +-+-+-+\n        |\n  + +-+ +\n  |   |\n  +-+-+-+\n",
    "unbroken floors": "_______\n   _  |\n|___|__\n",
    "first blank trimmed": "_ _ _\n   _  |\n|_ _|_\n",
    "wide floors": " __ __ __\n    __   |\n|__ __|__\n",
    "tall floors": "__________\n         |\n   ___   |\n|     |\n|_____|___\n",
}


@pytest.mark.parametrize("text", CLEAR.values(), ids=CLEAR)
def test_a_clear_file_opens_with_a_note(text):
    reading = read(text)
    assert reading.dungeon == MAZE
    assert "wall" in reading.note
    assert not reading.native


@pytest.mark.parametrize("text", DRAWINGS.values(), ids=DRAWINGS)
def test_line_drawings(text):
    assert read(text).dungeon == THIN


def test_the_note_says_how():
    assert read(spelt("#.SE")).note == "# is wall, . floor, S start, E goal"
    assert read("Title\n" + HASH).note.endswith("; 1 line ignored")


def test_what_e_means():
    assert read(spelt("#.EX")).dungeon == replace(MAZE, markers="EX")
    assert read(spelt("X  E")).dungeon == replace(MAZE, start=None)
    assert read("4 6\n" + spelt("X  E")).dungeon == replace(MAZE, start=None)


def test_a_moving_ai_map_has_terrain_and_no_ends():
    text = "type octile\nheight 2\nwidth 4\nmap\n.GST\n@OW.\n"
    assert read(text).dungeon == maze("   *", "*** ")
    assert "2 rows of 4" in refusal(text + "....\n").message
    loosely = "Type octile\nHeight\t2\nWidth  4\n Map\n.GST\n@OW.\n"
    assert read(loosely).dungeon == read(text).dungeon


def test_one_x_in_open_ground_is_the_exit():
    assert read("E...\n..X.\n").dungeon == maze("S   ", "  G ", markers="EX")
    assert read("S..G\n..X.\n").dungeon == maze("S  G", "  * ")


def test_pacman_may_have_any_amount_of_food():
    assert read("%%%%%\n%P .%\n%...%\n%%%%%\n%...%\n").dungeon == maze(
        "*****", "*S G*", "*GGG*", "*****", "*GGG*"
    )


def test_beside_a_blank_the_border_need_not_be_whole():
    assert read(" ++++\n    +\n+++ +\n+++ +\n").dungeon == maze(" ****", "    *", "*** *", "*** *")


@pytest.mark.parametrize(
    "text",
    [
        "grid = [" + spelt("1000", ",", "[", "],") + "]\nstart = (1, 2)\ngoal = (2, 4)\n",
        "start: [1][2]\nend: [2][4]\n" + UNMARKED,
        "4 6\n1 2\n2 4\n" + LISTED,
        json.dumps({"maze": json.loads(LISTED), "start": [1, 2], "end": [2, 4]}),
        json.dumps({"start": [1, 2], "maze": json.loads(LISTED), "end": [2, 4]}, indent=2),
        LISTED + "(1, 2)\n(2, 4)\n",
        "{'start': (1, 2), 'maze': " + LISTED.strip() + ", 'end': (2, 4)}",
    ],
)
def test_labels_outrank_gaps(text):
    assert read(text).dungeon == maze("* ****", "* S* *", "**  G*", "**** *")


def test_ends_after_as_many_rows_as_the_header_says_are_no_row():
    text = "3 5\n1 1 1 1 1\n1 0 0 0 1\n1 1 1 1 1\n1 1 1 3\n"
    assert read(text).dungeon == maze("*****", "*S G*", "*****")


def test_a_path_through_solid_rock_needs_no_question():
    text = "0000000\n1100000\n0100000\n0100000\n0100000\n"
    assert read(text).dungeon == maze("*******", "S *****", "* *****", "* *****", "*G*****")


def test_a_small_maze_of_zeros_opens_though_its_doors_are_blocked():
    expected = maze("**S**", "* * *", "*   *", "* * *", "**G**")
    assert read("00S00\n01010\n01110\n01010\n00G00\n").dungeon == expected


def test_a_closed_border_is_wall_unless_it_is_a_small_field_of_zeros():
    assert read("1111\n1001\n1111\n").dungeon == maze("****", "*  *", "****")
    rows = ["*" * 11, *["*         *", "* ******* *"] * 4, "*         *", "*" * 11]
    assert read("\n".join(rows).replace("*", "0").replace(" ", "1")).dungeon == maze(*rows)


def test_several_goals():
    assert read("#G###\n#S G#\n#   #\n#####\n").dungeon == maze("*G***", "*S G*", "*   *", "*****")


def test_more_than_two_gaps_are_not_ends():
    reading = read("# ##\n  # \n####\n")
    assert reading.dungeon.ends == ()
    assert "no start or goal" in reading.note


def test_a_start_at_one_gap_leaves_the_other_as_goal():
    dungeon = read(UNMARKED, start=MAZE.goals[0]).dungeon
    assert dungeon.ends == MAZE.ends[::-1]


def test_a_blank_row_at_full_width_is_floor():
    assert read("S  #\n    \n#  G\n").dungeon == maze("S  *", "    ", "*  G")

"""Advice never leads to a wrong maze.

A message may offer a choice that only the user can make, such as which symbol is wall. Then one way
must lead to the right maze, and none may take lines or columns that are no part of it.
"""

import re

import pytest

from mazeapp.engine import shortest_route
from mazeapp.engine.formats import Doubt
from tests.engine.formats.advice import endings
from tests.engine.formats.helpers import SHARED, manifest, maze, needs_shared, read, refusal
from tests.engine.formats.test_dialects import HASH, MAZE, spelt
from tests.engine.formats.test_doubts import DOUBTS

FIELD = "0,0,1,0\n1,0,0,0\n0,0,1,1\n0,1,0,0\n"
OPEN = maze("  * ", "*   ", "  **", " *  ")
LAYER = "0 1 1 0\n1 1 0 1\n0 1 1 1\n"
LOCKED = "###########\n#{}#\n#.#.#.#.#.#\n###########\n"
UNLOCKED = ["***********", "*         *", "* * * * * *", "***********"]
MISLEADING = {
    "bonus lines": ("2\n1 2 -18\n2 3 -5\n" + HASH, MAZE),
    "many bonus lines": ("20\n" + "".join(f"{n} 2 7\n" for n in range(20)) + HASH, MAZE),
    "pairs like rows": ("5\n1 1\n1 2\n2 2\n2 3\n1 4\n" + HASH, MAZE),
    "no bonus": ("0\n" + HASH, MAZE),
    "a ruler": ("012345\n" + HASH, MAZE),
    "a long ruler": (
        "012345678901\n" + "############\nS          G\n############\n",
        maze("*" * 12, "S          G", "*" * 12),
    ),
    "a frame": (
        spelt("* SG", before="|", after="|"),
        maze("**S*****", "**  * **", "***   **", "*****G**"),
    ),
    "zero is wall": ("0 2 0 0\n1 1 0 1\n0 1 1 1\n1 0 3 0\n", maze("*S**", "  * ", "*   ", " *G*")),
    "an empty cell": (spelt("1023", ",").replace("1,1,0,0", "1,1,,0"), MAZE),
    "no walls": ("S.G\n  G\n  G\n", maze("S G", "  G", "  G")),
    "rows that begin like a size": (
        "  0\n 000\n00S 0\n0 G00\n",
        maze("  *  ", " *** ", "**S *", "* G**"),
    ),
    "keys from a": (LOCKED.format("abc.def.."), maze(*UNLOCKED)),
    "keys and doors": (LOCKED.format("eE.f.F.gG"), maze(*UNLOCKED)),
    "two keys": (LOCKED.format("b.A.@.a.B"), maze(*UNLOCKED)),
    "one key": (LOCKED.format("S.d.D...."), maze(UNLOCKED[0], "*S        *", *UNLOCKED[2:])),
    "K and D": (LOCKED.format("S.K.D...."), maze(UNLOCKED[0], "*S        *", *UNLOCKED[2:])),
    "keys, doors and an exit": (
        LOCKED.format("S.aA.bB.E"),
        maze(UNLOCKED[0], "*S       G*", *UNLOCKED[2:]),
    ),
}
HOPELESS = {
    "levels": ("3 4 5\n" + f"\n{LAYER}" * 5, "one maze of 5 levels"),
    "as tall as a drawing": ("3 4 2\n" + f"\n{LAYER}" * 2, "one maze of 2 levels"),
    "levels with no space": ("2 3 4\n" + LAYER * 2, "one maze of 2 levels"),
    "a cell a line": ("\n".join("WWWWEPPXWWWW"), "a list of cells"),
    "a route": ("(1, 0) -> (2, 0) -> (3, 0) -> (3, 1) -> (4, 1)\n", "a list of cells"),
    "edges": ("".join(f"{n} {n + 1}\n" for n in range(30)), "list of numbers"),
    "prose": ("Write a program.\nHand it in by Friday.\n", "no maze"),
    "heights": ("10,25,31,47\n52,68,73,84\n95,11,22,33\n", "not a grid of walls"),
    "numbered rows": (
        "".join(f"{n} {row}\n" for n, row in enumerate(HASH.splitlines() * 2)),
        "numbered",
    ),
    "a prompt on the first row": ("File name: " + HASH.replace("S", "#"), "words beside this row"),
    "a key on the left": (
        "         ######\n# wall   #S  G#\n         ######\n",
        "words beside this row",
    ),
    "an empty column": ("1,0,,1,1\n1,0,,0,1\n1,1,,0,1\n1,1,,0,1\n", "Column 3 is empty"),
    "an empty line too many": ("4 5\n#####\n\n#S G#\n#   #\n#####\n", "this empty line"),
    "mostly empty cells": ("S\t\t#\n#\t\t\n\t#\t\n\t\tG\n", "tabs among the cells"),
    "a scenario": ("version 1\n0\tden.map\t5\t5\t1\t1\t3\t3\t4\n", "Open its map, den.map"),
    "hexagons": (" / \\ / \\\n|       |\n \\ / \\ /\n", "a drawing of hexagons"),
    "two words in a cell": ("1,1,1,1\n1,0,0,1\n1,0,0,1\n1,0,0 0,1\n1,1,1,1\n", "not one cell"),
}


def mazes_reached(text, ends=None):
    data = text.encode() if isinstance(text, str) else text
    return [reading.dungeon for reading in endings(data, ends).values()]


@pytest.mark.parametrize(("text", "expected"), MISLEADING.values(), ids=MISLEADING)
def test_every_way_has_the_right_size_and_one_is_the_maze(text, expected):
    assert isinstance(refusal(text), Doubt)
    reached = mazes_reached(text)
    assert expected in reached
    assert {(each.rows, each.cols) for each in reached} == {(expected.rows, expected.cols)}
    assert all({*each.goals} <= {*expected.goals} for each in reached)


@pytest.mark.parametrize(("text", "words"), HOPELESS.values(), ids=HOPELESS)
def test_where_no_option_would_help_none_is_named(text, words):
    message = refusal(text).message
    assert (words in message, "--" in message) == (True, False)


@pytest.mark.parametrize(("text", "options", "expected"), DOUBTS.values(), ids=DOUBTS)
def test_the_advice_on_each_doubt_can_be_typed_and_reaches_the_maze(text, options, expected):
    ends = [cell[1:] for cell in expected.ends[:2]] or None
    assert expected in mazes_reached(text, ends)


def test_skipping_a_later_mazes_header_does_not_choose_another():
    text = "4 6\n" + HASH + "9 9\n" + spelt("# GS") + "3 3\n###\nS G\n###\n"
    assert maze("*G****", "*  * *", "**   *", "****S*") in mazes_reached(text)
    assert len(mazes_reached(text)) == 3


def test_beside_a_start_and_a_way_out_a_lone_symbol_is_first_offered_as_floor():
    assert "as in --symbol=+=floor" in refusal("#####\n#S+  \n#####\n").message
    assert refusal("######\n#S++  \n######\n").message.endswith("as in --symbol=+=floor.")
    assert "as in --symbol=+=goal" in refusal("#####\n#S+ #\n#####\n").message


def test_an_open_field_with_an_empty_row_may_be_joined():
    assert OPEN in mazes_reached("Week 3\n" + FIELD.replace("\n0,0,1,1", "\n\n0,0,1,1"))


def test_above_a_footer_only_removing_the_empty_line_would_join_them():
    message = refusal(FIELD.replace("\n0,0,1,1", "\n\n0,0,1,1") + "Good luck\n").message
    assert message.endswith("If they are one, remove the empty lines.")


def test_empty_cells_before_a_lone_symbol_are_no_indent():
    assert mazes_reached("3 4\n\t\t\t\n\t#\t\t\n\t\t\t\n") == []


def test_walled_mazes_are_not_offered_as_one():
    assert "--all-rows" not in refusal(HASH + "\n" + HASH).message


def test_one_level_of_several_may_be_chosen():
    reading = read(HOPELESS["levels"][0], maze=1, wall="0")
    assert reading.dungeon == maze("*  *", "  * ", "*   ")
    assert reading.note.startswith("level 1 of 5;")


def test_the_note_says_that_keys_and_doors_are_floor():
    assert "keys and doors are floor" in read(LOCKED.format("S.aA.bB.G"), wall="#").note


def test_an_end_in_both_cases_is_no_key():
    assert len(read(LOCKED.format("S.g...G..")).dungeon.goals) == 2


# The ends that a file does not mark, or not so that they can be read.
ENDS = {
    "course-bonus.txt": ((1, 15), (12, 0)),
    "multi-02.txt": ((0, 3), (0, 0)),
    "underscore-01.txt": ((19, 0), (0, 9)),
}
NO_RIGHT_READING = {"course-levels.txt", "other-symbols-02.txt", "refuse-01.txt", "refuse-02.dat"}
# Its rows are ragged, and most of them end four blanks short of the longest.
TRIMMED = {"digits-09.txt": 28}


@needs_shared
@pytest.mark.parametrize("row", [*manifest("wild"), *manifest("other-files")])
def test_public_files(row):
    name, ends = row["file"], ENDS.get(row["file"])
    flags = tuple(re.sub(r"(--\w+) ", r"\1=", row["options"]).split())
    found = endings(row["path"].read_bytes(), ends, name, flags)
    if name in NO_RIGHT_READING or name.endswith(".scen"):
        assert not found
    elif row["expect"] != "by-eye":
        assert (flags in found) or row["expect"] != "open"
        first = {way: each for way, each in found.items() if not re.search("maze=[2-9]", str(way))}
        sizes = {(each.dungeon.rows, each.dungeon.cols) for each in first.values()}
        assert sizes == {(int(row["rows"]), TRIMMED.get(name) or int(row["cols"]))}
        if ends:
            given = "--start={},{} --goal={},{}".format(*ends[0], *ends[1]).split()
            data = row["path"].read_bytes()
            ways = ((*way, *given) for way in first if "--start" not in str(way))
            first |= {way: endings(data, ends, name, way)[way] for way in [*ways]}
        assert row["moves"] in {moves(each.dungeon) for each in first.values()}


def moves(dungeon):
    return str(shortest_route(dungeon).moves).lower() if dungeon.start and dungeon.goals else "-"


@needs_shared
@pytest.mark.parametrize("folder", ["answers", "samples"])
def test_what_programs_print_is_read_as_its_maze_or_not_at_all(folder):
    """The walls are those of the `*` in a run of whole lines of the file."""
    for path in (SHARED / folder).iterdir():
        lines = path.read_text(encoding="utf-8").splitlines()
        stars = [line.count("*") + line.count("|") for line in lines]
        for flags, reading in endings(path.read_bytes()).items():
            dungeon = reading.dungeon
            if dungeon.grid.name == "block" and not any(f.endswith("=wall") for f in flags):
                walls = dungeon.levels[0].tiles.sum(axis=1).tolist()
                whole = re.compile(rf"(^|, 0, ){', '.join(map(str, walls))}($|, 0)")
                assert whole.search(str([0, 0, *stars])[1:-1]), (path.name, flags)

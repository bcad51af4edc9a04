"""Walls as bits, and micromouse files. They are written here from the tiles of a known maze."""

import json
import random
from dataclasses import replace
from itertools import permutations

import numpy as np
import pytest

from mazeapp.engine import generate, shortest_route
from mazeapp.engine.errors import MazeError
from mazeapp.engine.formats import Doubt
from mazeapp.engine.formats.importers.inspecting import inspect_file
from mazeapp.engine.model.dungeon import Level
from mazeapp.engine.model.landmarks import Position
from tests.engine.formats.helpers import read, refusal

MOVES = {(-1, 0): "N", (0, 1): "E", (1, 0): "S", (0, -1): "W"}


def closed(rows, cols, seed=1):
    dungeon = generate(rows, cols, thin=True, seed=seed)
    tiles = dungeon.levels[0].tiles.copy()
    tiles[[0, -1]] = tiles[:, [0, -1]] = 1
    return replace(dungeon, levels=(Level(tiles),), start=None, goals=())


def numbers(dungeon, bits=(1, 2, 4, 8)):
    """`bits` are those of north, east, south and west."""
    tiles = dungeon.levels[0].tiles.tolist()
    return np.array(
        [
            [
                sum(bit * tiles[r + dr][c + dc] for bit, (dr, dc) in zip(bits, MOVES, strict=True))
                for c in range(1, len(tiles[0]), 2)
            ]
            for r in range(1, len(tiles), 2)
        ]
    )


def written(matrix, form="{:X}", between="", before="", after=""):
    return "".join(before + between.join(map(form.format, row)) + after + "\n" for row in matrix)


def maz(dungeon):
    return numbers(dungeon)[::-1].T.astype(np.uint8).tobytes()


def num(dungeon):
    return "".join(
        f"{x} {y} {' '.join(str(cell >> bit & 1) for bit in range(4))}\n"
        for (x, y), cell in np.ndenumerate(numbers(dungeon)[::-1].T)
    )


def at(row, col):
    return Position(0, row, col)


MAZE = closed(6, 8)
BITS = numbers(MAZE)
HEX = written(BITS)
ENDED = replace(MAZE, start=at(1, 2), goals=(at(4, 0),))
CONTEST = replace(closed(16, 16), start=at(15, 0), goals=(at(7, 7), at(7, 8), at(8, 7), at(8, 8)))
SPELLINGS = {
    "hex": HEX,
    "small letters": HEX.lower(),
    "hex with blanks": written(BITS, between=" "),
    "commas": written(BITS, "{}", ","),
    "aligned": written(BITS, "{:3}"),
    "tabs": written(BITS, "{}.0", "\t"),
    "savetxt": written(BITS, "{:.18e}", " "),
    "C": "int maze[6][8] = {\n" + written(BITS, "0x{:02X}", ", ", "  {", "},") + "};\n",
    "one line": str(BITS.tolist()),
    "indented JSON": json.dumps({"maze": BITS.tolist()}, indent=2),
    "strings": written(BITS, before='  "', after='",'),
    "sized": "8 6\n" + HEX,
    "a title and a size": "Week 3\n6\n8\n\n" + HEX,
    "a spreadsheet": "Week 3,,,,,,,\n,,,,,,,\n" + written(BITS, "{}", ","),
    "an empty row": HEX.replace("\n", "\n\n", 1),
    "double-spaced": HEX.replace("\n", "\n\n"),
    "openings": written(15 - BITS),
    "columns": written(BITS.T),
    "columns from the bottom": written(15 - BITS[::-1].T, "{}", ","),
    "Notepad": HEX.replace("\n", "\r\n").encode("utf-8-sig"),
    "UTF-16": HEX.encode("utf-16"),
    "CR": HEX.replace("\n", "\r"),
}


@pytest.mark.parametrize("text", SPELLINGS.values(), ids=SPELLINGS)
def test_however_it_is_written(text):
    reading = read(text)
    assert (reading.dungeon, reading.native) == (MAZE, False)


def test_the_note_says_how():
    assert read(HEX).note == "a bit for each wall; no start or goal is marked"
    assert read(written(15 - BITS.T)).note.startswith(
        "a bit for each opening; each line is a column"
    )


def test_the_bits_may_be_in_any_order():
    for bits in permutations((1, 2, 4, 8)):
        tiles = read(written(numbers(MAZE, bits))).dungeon.levels[0].tiles
        turned = {(8, 4, 2, 1): np.transpose, (8, 1, 2, 4): np.rot90}.get(bits, np.asarray)
        assert np.array_equal(tiles, turned(MAZE.levels[0].tiles)), bits


@pytest.mark.parametrize(("rows", "cols"), [(2, 3), (3, 3), (4, 5), (3, 40), (130, 120)])
def test_any_size(rows, cols):
    for seed in range(5):
        dungeon = closed(rows, cols, seed)
        assert read(written(numbers(dungeon))).dungeon == dungeon


def test_two_gaps_are_the_ends():
    dungeon = generate(6, 8, thin=True, seed=3)
    assert read(written(numbers(dungeon))).dungeon == dungeon


@pytest.mark.parametrize("ends", ["2,1\n0,4", "1,2\n4,0", "Entry: (2, 1)\nExit: (0, 4)"])
def test_a_route_shows_the_order_of_the_ends_numbers(ends):
    cells = np.array([cell[1:] for cell in shortest_route(ENDED).route])
    route = "".join(MOVES[tuple(step)] for step in np.diff(cells, axis=0))
    assert read(f"{HEX}\n{ends}\n{route}\n").dungeon == ENDED
    assert refusal(f"{HEX}\n{ends}\n").setting == "coordinates"


@pytest.mark.parametrize(
    "text",
    [
        "2 1\n0 4\n8 6\n" + HEX,
        "6 8 2 1 0 4\n" + HEX,
        json.dumps({"start": [2, 1], "maze": BITS.tolist(), "end": [0, 4]}),
    ],
)
def test_ends_beside_a_size_or_a_list(text):
    assert read(text, coordinates="x-y").dungeon == ENDED


@pytest.mark.parametrize(
    "text", ["7 8\n" + HEX, HEX + "src = 1, 2\n", written(BITS.T) + "0,0\n1,1\n"]
)
def test_numbers_that_are_not_understood_are_a_question(text):
    assert refusal(text).setting == "start"
    assert read(text, start=at(1, 2), goal=at(4, 0)).dungeon == ENDED


@pytest.mark.parametrize("options", [{"wall": "F"}, {"costs": True}, {"all_rows": True}])
def test_options_for_symbols_do_not_make_blocks_of_it(options):
    assert read(HEX, **options).dungeon == MAZE


def test_the_user_may_insist_on_blocks():
    tiles = read(HEX, layout="packed", wall="A").dungeon.levels[0].tiles
    assert np.array_equal(tiles, BITS == 10)


def test_several_mazes():
    other = closed(5, 8, seed=2)
    text = HEX + "\n" + written(numbers(other))
    assert refusal(text).setting == "maze"
    assert [read(text, maze=number).dungeon for number in (1, 2)] == [MAZE, other]


def test_an_outer_wall_that_is_left_out_is_not_taken_for_openings():
    inner = BITS.copy()
    for edge, bit in (inner[0], 1), (inner[:, -1], 2), (inner[-1], 4), (inner[:, 0], 8):
        edge -= bit
    found = inspect_file(written(inner).encode(), "maze.txt")
    assert (found.error.setting, [symbol.text for symbol in found.symbols]) == ("wall", ["1", "0"])
    assert read(written(inner), wall="1").dungeon == MAZE
    assert read(written(inner), roles={"1": "wall"}).dungeon == MAZE


@pytest.mark.parametrize("part", [BITS[:-1], BITS[2:], BITS[:, :-2]])
def test_missing_cells_are_noticed(part):
    assert refusal(written(part)).message.endswith("cells may be missing. Mend it.")


@pytest.mark.parametrize("line", range(1, 7))
@pytest.mark.parametrize("damage", ["", "G", "00"])
def test_a_damaged_row_is_located(line, damage):
    rows = HEX.split()
    rows[line - 1] = rows[line - 1][:3] + damage + rows[line - 1][4:]
    error = refusal("\n".join(rows))
    assert (error.line, isinstance(error, Doubt), "--" in error.message) == (line, False, False)
    assert "walls as bits" in error.message


def test_neighbours_that_disagree_are_located():
    bits = BITS.copy()
    bits[2, 3] ^= 2
    error = refusal("Title\r\n\r\n" + written(bits))
    assert (error.line, "cell 4 of this row and the next" in error.message) == (5, True)


def test_other_tables_are_not_taken_for_bits():
    chance = random.Random(1)
    for _ in range(300):
        values = chance.choice([range(16), [0] * 6 + [15] * 6 + [10, 11], [0, 1] * 5 + [2, 14]])
        rows, cols, patch = chance.randint(3, 9), chance.randint(4, 9), chance.choice([1, 1, 3])
        matrix = np.reshape(chance.choices(values, k=rows * cols), (rows, cols))
        text = written(matrix.repeat(patch, 0).repeat(patch, 1), "{}", ",")
        try:
            said = read(text, wall="0").note
        except MazeError as error:
            said = error.message
        assert " bit" not in said, text


def test_a_header_that_agrees_by_chance_is_a_header():
    header = written(numbers(closed(2, 3)), "{}", " ")
    assert refusal(header + "#####\n#S G#\n#   #\n#####\n").setting != "start"
    assert read(header + "#####\n#S G#\n#   #\n#####\n", skip=2).dungeon.cols == 5


@pytest.mark.parametrize(
    "data",
    [
        maz(CONTEST),
        bytes(byte | 0xF0 for byte in maz(CONTEST)),
        num(CONTEST),
        "x,y,N,E,S,W\r\n" + num(CONTEST).replace(" ", ",").replace("\n", "\r\n"),
        "".join(sorted(num(CONTEST).splitlines(keepends=True))),
    ],
    ids=["maz", "marked cells", "num", "CSV", "any order"],
)
def test_micromouse(data):
    reading = read(data, "any name")
    assert reading.dungeon == CONTEST
    assert reading.note == "a micromouse maze; from the bottom left to the centre"


def test_micromouse_of_other_sizes():
    half_size = closed(32, 32)
    assert replace(read(maz(half_size)).dungeon, start=None, goals=()) == half_size
    small = replace(closed(2, 3), start=at(1, 0), goals=(at(0, 1), at(1, 1)))
    assert read(num(small)).dungeon == small


def test_a_wall_seen_from_one_side_is_a_question():
    cells = bytearray(maz(CONTEST))
    index = next(index for index in range(16, 32) if cells[index] & 2)
    cells[index] ^= 2
    assert f"1 wall seen from one side only, the first at x 1, y {index - 16}" in str(
        refusal(bytes(cells))
    )
    assert read(bytes(cells), layout="lines").dungeon == CONTEST


LINES = num(CONTEST).splitlines(keepends=True)


@pytest.mark.parametrize(
    ("data", "words"),
    [
        (maz(CONTEST)[:-3], "should be 256 bytes"),
        (maz(CONTEST).replace(b"\r", b"\n"), "Get another copy"),
        ("".join(LINES[:20] + LINES[21:]), "no line for the cell at x 1, y 4"),
        ("".join(LINES + LINES[3:4]), "x 0, y 3 is given twice"),
        ("".join(LINES[:-16]), "lines may be missing"),
        ("".join([*LINES[:20], "1 4 0 2 0 1\n", *LINES[21:]]), "a 0 or 1 for each wall"),
    ],
    ids=["short", "saved as text", "missing", "twice", "cut off", "no bit"],
)
def test_a_damaged_micromouse_file_is_named(data, words):
    message = refusal(data).message
    assert ("micromouse" in message, words in message, "--" in message) == (True, True, False)

import json

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from mazeapp.engine.formats import FORMATS, file_text, load
from mazeapp.engine.grids.table import GRIDS
from mazeapp.engine.model.dungeon import Dungeon, Level, level_name
from mazeapp.engine.model.landmarks import Link, Position
from mazeapp.engine.progress import Progress
from tests.engine.formats.helpers import FIXTURES, read, refusal, tiles_of

GOOD = {
    "format": "mazeapp",
    "version": 1,
    "walls": "block",
    "levels": [{"name": "A", "rows": ["***", "S *"]}, {"name": "B", "rows": ["* G"]}],
    "links": [{"from": [0, 1, 1], "to": [1, 0, 1], "one_way": False}],
}


@st.composite
def dungeons(draw):
    kind, plain = draw(st.sampled_from(list(GRIDS.values()))), draw(st.booleans())
    rng = np.random.default_rng(draw(st.integers(0, 2**32)))
    levels, cells = [], []
    for index in range(1 if plain else draw(st.integers(1, 3))):
        grid = kind(draw(st.integers(1, 7)), draw(st.integers(1, 7)))
        shape = grid.tile_shape
        tiles = (rng.random(shape) < draw(st.sampled_from([0, 0.1, 0.5, 0.9]))).astype(np.uint8)
        if grid.thin:
            tiles[1::2, 1::2] &= not plain
        grid.raise_posts(tiles)
        levels.append(Level(tiles, level_name(index) if plain else draw(st.text(st.characters()))))
        floor = grid.cells_of(tiles) == 0
        cells += [Position(index, *spot) for spot in np.argwhere(floor).tolist()]
    ends = {}
    if cells:
        cell = st.sampled_from(cells)
        links = st.lists(st.builds(Link, cell, cell, st.booleans()), max_size=0 if plain else 3)
        ends = {
            "start": draw(st.none() | cell),
            "goals": tuple(draw(st.lists(cell, max_size=3))),
            "links": tuple(draw(links)),
        }
    markers = draw(st.sampled_from(["SG", "EX"]))
    return Dungeon(tuple(levels), grid=kind, markers=markers, **ends)


@settings(derandomize=True, max_examples=400, deadline=None)
@given(dungeons())
def test_a_format_that_claims_to_hold_a_dungeon_gives_it_back(dungeon):
    for suffix, row in FORMATS.items():
        if row.loses(dungeon) is None:
            data = b"".join(row.writer(dungeon, None, Progress()))
            reading = read(data, f"a{suffix}")
            back = reading.dungeon
            if suffix != ".dungeon" and not dungeon.ends:  # no letter to tell the pair by
                back = Dungeon(back.levels, *back.ends, grid=back.grid, markers=dungeon.markers)
            assert back == dungeon
            assert reading.note is None


def test_version_1_opens_for_ever():
    gate, crypt = tiles_of("*****", "    *", "*****"), tiles_of("****", "*   ", "* **", "* **")
    assert load(FIXTURES / "version-1-block.dungeon") == Dungeon(
        (Level(gate, "Gate"), Level(crypt, "Crypte à l’est")),
        Position(0, 1, 0),
        (Position(1, 1, 3), Position(1, 3, 1)),
        (Link((0, 1, 3), (1, 1, 1), False), Link((0, 1, 1), (1, 2, 1), True)),
        markers="EX",
    )
    upper = tiles_of("*****", "    *", "* ***", "* ***", "*****")
    assert load(FIXTURES / "version-1-thin.dungeon") == Dungeon(
        (Level(upper, "Level 0"), Level(tiles_of("*****", "*   *", "*****"), "Level 1")),
        Position(0, 0, 0),
        (Position(0, 0, 0), Position(1, 0, 1)),
        (Link((0, 1, 0), (1, 0, 0), False),),
        grid=GRIDS["thin"],
    )


@pytest.mark.parametrize("name", ["version-1-block.dungeon", "version-1-thin.dungeon"])
def test_it_is_written_one_row_a_line(name):
    assert file_text(load(FIXTURES / name)) == (FIXTURES / name).read_text(encoding="utf-8")


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
@pytest.mark.parametrize("indent", [None, 1])
def test_large_levels_agree_with_the_json_library(encoding, indent):
    rng = np.random.default_rng(1)
    grids = [rng.integers(0, 2, shape, np.uint8) for shape in [(90, 70), (1, 5000), (3000, 1)]]
    levels = [
        {"rows": ["".join(" *"[tile] for tile in row) for row in grid], "name": '"rows": ["*"]'}
        for grid in grids
    ]
    text = json.dumps(GOOD | {"levels": levels, "links": []}, indent=indent)
    uneven = text.replace('",', '" ,', 9)
    for data in text, uneven, text.replace("*", "\\u002a", 9):
        dungeon = read(data.encode(encoding)).dungeon
        assert dungeon == Dungeon(tuple(Level(grid, '"rows": ["*"]') for grid in grids))


def test_damage_after_a_large_level_is_placed_in_the_file():
    text = file_text(Dungeon((Level(np.ones((100, 100), np.uint8), "A"),)))
    assert refusal(text.replace('"links"', "links")).line == 109


@pytest.mark.parametrize(
    ("change", "words"),
    [
        ({"version": 3}, "version 3"),
        ({"walls": "hex"}, '"walls" must be'),
        ({"version": 2, "dragons": []}, "dragons"),
        ({"version": True}, '"version" is of the wrong type'),
        ({"format": "other"}, "not a Maze Studio dungeon"),
        ({"walls": ["thin"]}, '"walls" must be'),
        ({"walls": "thin"}, "levels[0].rows is 2×3"),
        ({"markers": "EX"}, "levels[0] has S at R01C00"),
        ({"levels": []}, '"levels" is empty'),
        ({"levels": [{"rows": ["*"]}] * 1001}, "1,001 levels"),
        ({"levels": [3]}, "levels[0] is of the wrong type"),
        ({"levels": [{"name": 3, "rows": ["*"]}]}, "levels[0].name"),
        ({"levels": [{"name": None, "rows": ["*"]}]}, "levels[0].name is missing or null"),
        ({"levels": [{"rows": ["*", 3]}]}, "levels[0].rows[1] is of the wrong type"),
        ({"levels": [{"rows": ["**", "*"]}]}, "levels[0].rows[1] is 1 wide"),
        ({"levels": [{"rows": [""]}]}, "levels[0].rows is empty"),
        ({"levels": [{"rows": ["**", "*é"]}]}, "rows[1] has an unknown symbol at character 2"),
        ({"levels": [{"rows": ["S"]}, {"rows": [" S"]}]}, "two starts"),
        ({"walls": "thin", "levels": [{"rows": ["***", "* *", "** "]}]}, "rows[2] is open"),
        ({"walls": "thin", "levels": [{"rows": ["***", "S *", "***"]}]}, "between cells"),
        ({"links": [{"from": [0, 0, 0], "to": [1, 0, 1]}]}, "links[0].from, [0, 0, 0], is inside"),
        ({"links": [{"from": [0, 1, 1], "to": [2, 0, 1]}]}, "links[0].to leads to level 2"),
        ({"links": [{"from": [0, 1, 1], "to": [1, 0, -1]}]}, "outside its level"),
        ({"links": [{"from": [0, 1, 1], "to": [1, 0, 1.0]}]}, "three whole numbers"),
        ({"links": [{"from": [0, 1, 1]}]}, "links[0].to is missing"),
    ],
)
def test_damage_is_named_by_its_place(change, words):
    assert words in refusal(json.dumps(GOOD | change)).message


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ('{"format": "mazeapp",\n "version" 1}', "line 2, column 12"),
        ('{"levels": ' + "[" * 100_000, "nested"),
        ("[" * 100_000, "nested"),
        ('{"version": ' + "9" * 5000 + "}", "too long"),
        (b'{"name": "\xe9"}', "UTF-8"),
    ],
    ids=["syntax", "deep", "deep list", "long number", "encoding"],
)
def test_bad_json(text, words):
    assert words in str(refusal(text, "a.dungeon"))


def test_keys_from_a_later_release_are_not_saved_over():
    assert read(json.dumps(GOOD), "a.dungeon").native
    later = read(json.dumps(GOOD | {"author": "x"}), "a.dungeon")
    assert later.dungeon == read(json.dumps(GOOD)).dungeon
    assert not later.native

import io
import struct
import subprocess
import sys
import zlib

import numpy as np
import pytest
from PIL import Image, PngImagePlugin

from mazeapp.engine.formats import load
from mazeapp.engine.formats.own import embedded
from mazeapp.engine.formats.own.embedded import embedded_text
from mazeapp.engine.model.dungeon import Dungeon, Level
from tests.engine.formats.helpers import FIXTURES, maze, read, refusal
from tests.engine.formats.spoiling import closed, maze_with_gaps

MAZE = maze("*S****", "*  * *", "**   *", "****G*")
WHITE, BLACK = (255, 255, 255), (0, 0, 0)


def pixels(dungeon=MAZE, scale=1, wall=BLACK, floor=WHITE):
    tiles = dungeon.levels[0].tiles.repeat(scale, 0).repeat(scale, 1)
    return np.array([floor, wall], np.uint8)[tiles]


def encoded(array, kind="PNG", mode=None, text=None, **settings):
    image, file = Image.fromarray(array), io.BytesIO()
    if text:
        settings["pnginfo"] = PngImagePlugin.PngInfo()
        for key, value in text.items():
            settings["pnginfo"].add_text(key, value, zip=True)
    (image.convert(mode) if mode else image).save(file, kind, **settings)
    return file.getvalue()


@pytest.mark.parametrize("kind", ["PNG", "BMP", "GIF"])
@pytest.mark.parametrize("mode", ["1", "L", "P", "RGB"])
@pytest.mark.parametrize("scale", [1, 7])
def test_any_kind_mode_and_scale(kind, mode, scale):
    reading = read(encoded(pixels(scale=scale), kind, mode))
    assert reading.dungeon == MAZE
    assert f"{scale} pixel" in reading.note


def test_transparency_is_floor():
    assert read(encoded(pixels(wall=(0, 0, 0, 255), floor=(0, 0, 0, 0)))).dungeon == MAZE
    image, file = Image.fromarray(MAZE.levels[0].tiles), io.BytesIO()
    image.putpalette([0, 0, 0, 9, 9, 9])
    image.save(file, "PNG", transparency=0)
    assert read(file.getvalue()).dungeon == MAZE


def test_the_darker_of_two_colours_is_wall():
    assert read(encoded(pixels(wall=(20, 40, 200), floor=(250, 240, 220)))).dungeon == MAZE
    deep = np.array([60000, 3000], np.uint16)[MAZE.levels[0].tiles]
    assert read(encoded(deep)).dungeon == MAZE


def test_a_margin_that_hides_the_scale_is_cut_off():
    framed = np.pad(pixels(scale=5), [(3, 3), (3, 3), (0, 0)], constant_values=255)
    assert read(encoded(framed)).dungeon == MAZE


@pytest.mark.parametrize("scale", [1, 4])
def test_a_margin_round_an_outer_wall_with_gaps_is_no_way_round(scale):
    dungeon = maze_with_gaps(4, 5, thin=False)
    framed = np.pad(pixels(dungeon, scale), [(scale, scale)] * 2 + [(0, 0)], constant_values=255)
    assert read(encoded(framed)).dungeon == dungeon


def test_any_flat_map_reads_tile_for_tile():
    for seed in range(40):
        rng = np.random.default_rng(seed)
        tiles = np.zeros(rng.integers(12, 90, 2), np.uint8)
        for top, left, rows, cols in rng.integers(1, (*tiles.shape, 20, 20), (6, 4)):
            tiles[top : top + rows, left : left + cols] = 1
        dungeon = Dungeon((Level(np.pad(tiles, 1, constant_values=seed % 2)),))
        data = encoded(pixels(dungeon, rng.choice([1, 2, 5])))
        assert np.array_equal(read(data).fit.tiles, dungeon.levels[0].tiles), seed


def test_light_walls_with_no_gap_are_a_question():
    dungeon = closed(maze_with_gaps(6, 6, thin=False))
    assert refusal(encoded(pixels(dungeon, 4, WHITE, BLACK))).setting == "wall"


def test_green_starts_and_red_ends_unless_the_user_says_otherwise():
    array = pixels()
    array[1, 1], array[2, 2] = (0, 200, 0), (255, 0, 0)
    assert read(encoded(array)).dungeon == maze("* ****", "*S * *", "**G  *", "**** *")
    dungeon = read(encoded(array), roles={"green": "goal", "red": "start"}).dungeon
    assert dungeon == maze("* ****", "*G * *", "**S  *", "**** *")


def test_another_colour_is_a_question():
    array = pixels()
    array[1, 1] = (0, 0, 255)
    assert "--symbol blue=" in refusal(encoded(array)).message
    dungeon = read(encoded(array), roles={"blue": "start"}).dungeon
    assert dungeon == maze("* ****", "*S * *", "**   *", "**** *")


@pytest.mark.parametrize("answer", [{"wall": "light"}, {"roles": {"light": "wall"}}])
def test_light_walls_on_a_dark_ground_are_a_question(answer):
    data = encoded(pixels(scale=3, wall=WHITE, floor=BLACK))
    assert "--wall=light" in refusal(data).message
    assert read(data, **answer).dungeon == MAZE


def test_thin_walls_are_read_as_such_unless_the_user_says_blocks():
    rows = "* *****", "*S    *", "*** * *", "*   * *", "* *** *", "*   *G*", "***** *"
    thin = maze(*rows, walls="thin")
    runs = [2, 9] * 3 + [2]
    data = encoded(pixels(thin).repeat(runs, 0).repeat(runs, 1))
    assert read(data).dungeon == thin
    assert read(data, layout="lines").dungeon == thin
    assert read(data, layout="packed").dungeon.shape(0) == (35, 35)


def test_our_own_picture_carries_the_maze_until_it_is_edited():
    dungeon = load(FIXTURES / "version-1-thin.dungeon")
    array = pixels(scale=3)
    text = embedded_text(dungeon, array)
    for mode in "RGB", "RGBA", "P":
        assert read(encoded(array, mode=mode, text=text)).dungeon == dungeon
    assert read(encoded(array, text=text | {"mazeapp-maze-1": "AAAA"})).dungeon == MAZE
    array[3:6, 9:12] = WHITE
    assert read(encoded(array, text=text)).dungeon == maze("*S****", "*    *", "**   *", "****G*")


def test_a_large_maze_is_carried_in_parts(monkeypatch):
    monkeypatch.setattr(embedded, "PART_LENGTH", 400)
    dungeon = Dungeon((Level(np.random.default_rng(1).integers(0, 2, (99, 99), np.uint8)),))
    text = embedded_text(dungeon, pixels())
    assert len(text) > 3
    assert read(encoded(pixels(), text=text)).dungeon == dungeon


@pytest.mark.parametrize("kind", ["PNG", "BMP", "GIF"])
def test_a_picture_cut_short(kind):
    data = encoded(np.random.default_rng(1).integers(0, 255, (60, 60), np.uint8), kind)
    for length in 20, len(data) // 2:
        assert "cut short" in refusal(data[:length]).message


def test_a_small_file_of_enormous_size():
    data = bytearray(encoded(pixels()))
    data[16:24] = struct.pack(">II", 100_000, 100_000)
    data[29:33] = struct.pack(">I", zlib.crc32(data[12:29]))
    assert "100,000×100,000, past the limit" in refusal(bytes(data)).message


def test_a_blank_picture():
    assert "one shade" in refusal(encoded(pixels(wall=WHITE))).message


def test_pillow_is_not_loaded_for_text():
    code = "import sys, mazeapp.engine.formats; sys.exit('PIL' in sys.modules)"
    assert subprocess.run([sys.executable, "-c", code], cwd=FIXTURES.parents[3]).returncode == 0

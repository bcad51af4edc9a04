from dataclasses import replace
from xml.etree import ElementTree

import numpy as np
import pytest
from PIL import Image, ImageColor
from PySide6.QtGui import QImage, QPainter
from PySide6.QtSvg import QSvgRenderer

from mazeapp.drawing.theme import LIGHT
from mazeapp.engine import generate, load, solve
from mazeapp.engine.errors import MazeError
from mazeapp.engine.grids.table import GRIDS
from mazeapp.engine.model.dungeon import Dungeon, Level
from mazeapp.engine.model.landmarks import Position
from mazeapp.exports.options import STYLES, Options, Subject
from mazeapp.exports.painting.raster import pixels_of
from mazeapp.exports.png import Png
from mazeapp.exports.slides.gif import MOST_FRAMES, Gif
from tests.exports.conftest import searched
from tests.oracle import SQUARES, drawn, random_dungeon


def pixels(path, frame=0):
    if path.suffix == ".svg":
        renderer = QSvgRenderer(str(path))
        image = QImage(renderer.viewBox().size(), QImage.Format.Format_RGB32)
        with QPainter(image) as painter:
            renderer.render(painter)
        return pixels_of(image)
    with Image.open(path) as image:
        image.seek(frame)
        return np.asarray(image.convert("RGB"))


def coloured(picture, colour):
    return np.abs(picture.astype(int) - ImageColor.getrgb(colour)).max(axis=2) < 12


def bare(dungeon):
    return replace(dungeon, start=None, goals=(), links=())


@pytest.mark.parametrize("seed", range(25))
def test_a_png_opens_again_as_the_same_maze(seed, export):
    dungeon, style = random_dungeon(seed), list(STYLES)[seed % 3]
    cell_size = [None, max(2, dungeon.grid.least_pixels), 5, 17][seed % 4]
    [path] = export(dungeon, ".png", style=style, cell_size=cell_size)
    assert load(path) == dungeon


@pytest.mark.parametrize("suffix", [".png", ".svg"])
@pytest.mark.parametrize("seed", range(16))
def test_every_wall_is_where_the_maze_has_it(suffix, seed, export):
    dungeon = bare(random_dungeon(seed, most_levels=1, walls=SQUARES))
    [path] = export(dungeon, suffix, cell_size=20, thickness=0.2, style="ink")
    walls, tiles = coloured(pixels(path), "#000000"), dungeon.levels[0].tiles == 1
    if dungeon.grid.thin:
        between = np.ones_like(tiles)
        between[::2, ::2] = False  # a post is drawn only if a wall touches it
        assert np.array_equal(walls[6::10, 6::10][between], tiles[between])
    else:
        assert np.array_equal(walls, tiles.repeat(20, axis=0).repeat(20, axis=1))


def test_a_picture_taller_than_one_strip_has_no_seams(export):
    maze = bare(generate(61, 61, seed=1))
    [path] = export(maze, ".png", cell_size=30, style="ink")
    assert np.array_equal(
        pixels(path)[..., 0] == 0, maze.levels[0].tiles.repeat(30, 0).repeat(30, 1)
    )


@pytest.mark.parametrize("suffix", [".png", ".svg"])
def test_the_route_is_drawn_only_if_asked_for(suffix, export):
    maze = generate(15, 15, seed=5, loops=0.5)
    for solved in False, True:
        [path] = export(maze, suffix, solved, cell_size=20)
        found = np.argwhere(coloured(pixels(path), LIGHT.route)[10::20, 10::20]).tolist()
        wanted = set(solve(maze).route[1:-1]) if solved else set()
        assert {Position(0, *cell) for cell in found} == wanted


@pytest.mark.parametrize("suffix", [".png", ".svg"])
@pytest.mark.parametrize(("thickness", "width"), [(0.05, 2), (0.5, 20)])
def test_thin_walls_are_as_thick_as_asked(suffix, thickness, width, export):
    cell = drawn("***/* */***", walls="thin")
    [path] = export(cell, suffix, cell_size=40, thickness=thickness, style="ink")
    assert coloured(pixels(path), "#000000")[32].sum() == 2 * width


def test_the_walls_of_a_perfect_maze_are_two_outlines_in_one_path(export):
    [path] = export(generate(21, 21, seed=1), ".svg", style="ink")
    drawing = ElementTree.parse(path)
    walls = max((shape.get("d") for shape in drawing.iterfind(".//{*}path")), key=len)
    assert walls.count("M") == 2
    assert len(drawing.findall(".//{*}rect")) < 5


def test_a_short_replay_has_a_frame_for_each_step(export):
    maze = drawn("*******/S     */* *****/*     G/*******")
    [path] = export(maze, ".gif", cell_size=60)
    trace, stack = solve(maze).trace, set()
    with Image.open(path) as image:
        assert image.n_frames == len(trace) + 1
    slide = Gif(searched(maze), Options(cell_size=60)).slide
    left, top = (slide.maze_corner(0) + slide.sheet.inset).toPoint().toTuple()
    for frame, (action, _, row, col) in enumerate(trace[:-1], 1):
        stack = stack | {(row, col)} if action == "push" else stack - {(row, col)}
        corners = coloured(pixels(path, frame), LIGHT.held)[top:, left:][11:300:60, 11:420:60]
        assert {tuple(cell) for cell in np.argwhere(corners).tolist()} | {(1, 0)} == stack
    assert coloured(pixels(path, len(trace)), LIGHT.route).any()


def test_a_long_replay_is_capped(export):
    [path] = export(generate(61, 61, seed=1), ".gif", solver="bfs", cell_size=2)
    with Image.open(path) as image:
        assert image.n_frames == MOST_FRAMES == 300


@pytest.mark.parametrize(
    ("side", "levels", "walls"), [(10_001, 1, "block"), (10_001, 1, "thin"), (61, 1_000, "block")]
)
def test_the_usual_cell_size_keeps_a_large_dungeon_within_the_limits(side, levels, walls):
    tiles = np.zeros((side, side), np.uint8)
    tiles[::2, ::2] = 1  # where thin walls meet
    dungeon = Dungeon(tuple(Level(tiles) for _ in range(levels)), grid=GRIDS[walls])
    assert Png(Subject(dungeon), Options()).check().endswith("pixels")


@pytest.mark.parametrize("shape", [(1, 10_000_000), (10_000_000, 1)])
def test_a_very_long_strip_fits_a_frame(qapp, shape):
    strip = Dungeon((Level(np.zeros(shape, np.uint8)),))
    size = Gif(replace(searched(drawn("SG")), dungeon=strip), Options()).slide.size
    assert 1100 < size.width() < 1300 if shape[0] == 1 else 600 < size.height() < 800


def test_a_frame_is_refused_for_too_many_levels_when_that_is_so(qapp):
    tower = Dungeon(tuple(Level(np.zeros((3, 3), np.uint8)) for _ in range(200)))
    with pytest.raises(MazeError, match="too many levels"):
        Gif(replace(searched(drawn("SG")), dungeon=tower), Options()).check()

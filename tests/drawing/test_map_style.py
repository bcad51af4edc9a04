from dataclasses import replace

import numpy as np
import pytest
from PySide6.QtCore import QPointF, QSize
from PySide6.QtGui import QColor

from mazeapp.drawing.hatching import hatching
from mazeapp.drawing.theme import DARK_MAP, LIGHT, LIGHT_MAP, PAPER_MAP
from mazeapp.engine.arrays.area import Area
from mazeapp.engine.model.dungeon import Level
from mazeapp.engine.progress import Progress
from mazeapp.exports.painting.raster import painted, pixels_of
from mazeapp.exports.painting.scene import Scene, VectorScene
from mazeapp.widgets.appearance import apply_scheme
from tests.exports.dungeons import keep
from tests.exports.test_other_tools import boundary
from tests.oracle import SQUARES, drawn, random_dungeon

CELL = 40


def greys(dungeon, kind):
    scene = kind(dungeon, None, PAPER_MAP, 0.14, Progress(), markers=False)
    size = QSize(*dungeon.shape(0)[::-1]) * CELL + QSize(CELL, CELL)
    corner = QPointF(CELL, CELL) / 2
    image = painted(size, "#ffffff", lambda on, shown: scene.paint(on, 0, corner, CELL, shown))
    return pixels_of(image)[..., 0]


@pytest.mark.parametrize("kind", [Scene, VectorScene])
@pytest.mark.parametrize("seed", range(8))
def test_floor_is_white_rock_beside_it_is_hatched_and_just_the_walls_are_bold(seed, kind):
    dungeon = random_dungeon(seed, most_levels=1, walls=SQUARES)
    shades, walls, solid = greys(dungeon, kind), boundary(dungeon, 0), dungeon.cells(0)
    for row, col in np.ndindex(solid.shape):
        y, x = (row + 1) * CELL, (col + 1) * CELL
        inside = shades[y - 15 : y + 15, x - 15 : x + 15]
        top, left = ((col, row), (col + 1, row)), ((col, row), (col, row + 1))
        above, beside = shades[y - 20, x - 15 : x + 15], shades[y - 15 : y + 15, x - 20]
        assert ((above == 0).all(), (beside == 0).all()) == (top in walls, left in walls)
        if not solid[row, col]:
            assert (inside == 255).all()
            assert col == 0 or (shades[y, x - 21 : x - 19] < 250).any()  # a wall, or the grid
        elif top in walls or left in walls:
            assert 0.03 < (inside < 160).mean() < 0.4


@pytest.mark.parametrize("tufts", [1, 2])
def test_hatching_keeps_to_rock_near_floor_and_stays_put_as_the_view_moves(tufts):
    floor = np.random.default_rng(1).random((30, 30)) < 0.08
    strokes = hatching(floor, ~floor, Area(0, 0, 30, 30), tufts)
    middles = strokes.mean(axis=1)
    cells = middles.astype(int)
    assert np.abs(strokes - cells[:, None] - 0.5).max() < 0.5 + 1e-9
    assert set(np.abs(cells[:, None] - np.argwhere(floor)).max(axis=2).min(axis=1)) == {1}

    part = Area(9, 9, 15, 15)
    scrolled = hatching(floor[part.slices], ~floor[part.slices], part, tufts)

    def within(lines):
        return lines[(np.abs(lines.mean(axis=1) - 16) < 6).all(axis=1)]

    assert len(within(scrolled)) > 50
    assert np.array_equal(within(scrolled), within(strokes))


def test_the_view_menu_shows_a_ruled_map_in_either_scheme_and_remembers_it(launch):
    ui = launch()
    ui.show(replace(keep(), doors=(), keys=(), notes=()))
    assert ui.colour_on(6, 9) == LIGHT.wall
    ui.do("Map Style")
    assert ui.colour_on(6, 9) == LIGHT_MAP.rock
    assert ui.studio.display.picture().rulers
    ui = launch()
    ui.show(keep())
    apply_scheme("dark")
    try:
        assert ui.colour_on(6, 9) == DARK_MAP.rock
    finally:
        apply_scheme("light")
    assert QColor(DARK_MAP.floor).lightness() > QColor(DARK_MAP.rock).lightness()


def test_a_gap_in_an_outline_stays_open_and_nothing_outside_it_is_hatched():
    dungeon = drawn("*****/*S  */*****", walls="thin")
    tiles, outside = dungeon.levels[0].tiles, np.array([[0, 1]], np.uint8)
    tiles[1, 3] = 1
    shades = greys(replace(dungeon, levels=(Level(tiles, outside=outside),)), Scene)
    assert shades[CELL, CELL // 2] == 0
    assert (shades[CELL - 15 : CELL + 15, CELL:] == 255).all()


def test_among_hexagons_rock_is_shaded_and_has_a_wall_only_where_it_meets_floor():
    shades = greys(drawn("*********/*S*******/*********", walls="hex"), VectorScene)[CELL + 3]
    assert (shades[CELL + 18 : CELL + 22] == 0).all()
    assert all(200 < shade < 240 for shade in shades[2 * CELL - 10 : 4 * CELL])


@pytest.mark.parametrize("walls", ["block", "thin", "hex"])
def test_the_walls_of_the_dark_map_stand_out_from_floor_and_rock(ui, walls):
    ui.show(
        drawn(
            "*********/*S*******/*********" if walls == "hex" else "*****/*S***/*****", walls=walls
        )
    )
    ui.do("Map Style")
    cells = ((1, 1), (1, 2)) if walls == "block" else ((0, 0), (0, 1))
    apply_scheme("dark")
    try:
        wall = QColor(ui.colour_on(*cells)).lightness()
    finally:
        apply_scheme("light")
    assert wall - QColor(DARK_MAP.floor).lightness() > 80

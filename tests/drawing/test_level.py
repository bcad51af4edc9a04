from dataclasses import replace
from itertools import combinations

import numpy as np
import pytest
from PySide6.QtCore import QPointF, QRectF, QSize
from PySide6.QtGui import QColor, QImage, QPainter

from mazeapp.drawing.layers import Picture, RouteLayer, overview, replay_tint
from mazeapp.drawing.level import fitted_image, paint_level
from mazeapp.drawing.theme import DARK, LIGHT
from mazeapp.drawing.view import View
from mazeapp.engine import generate, solve
from mazeapp.engine.model.dungeon import Dungeon, Level
from mazeapp.engine.model.landmarks import Door, Position
from mazeapp.engine.tracing.replay import Replay
from tests.oracle import random_dungeon

# How linear RGB looks without each kind of cone (Machado, Oliveira and Fernandes, 2009).
SIGHT = {
    "full": np.eye(3),
    "protanopia": [[0.152, 1.053, -0.205], [0.115, 0.786, 0.099], [-0.004, -0.048, 1.052]],
    "deuteranopia": [[0.367, 0.861, -0.228], [0.280, 0.673, 0.047], [-0.012, 0.043, 0.969]],
    "tritanopia": [[1.256, -0.077, -0.179], [-0.078, 0.931, 0.148], [0.005, 0.691, 0.304]],
}


def pixels(image):
    return np.frombuffer(image.constBits(), np.uint32).reshape(image.height(), -1).copy()


def solved(dungeon):
    solution = solve(dungeon)
    walls = overview(dungeon.levels[0].tiles)
    return Picture(
        dungeon, 0, walls, replay_tint(Replay(solution.trace)), RouteLayer(dungeon, solution.route)
    )


def painted(picture, scale, exposed, ratio=1):
    image = QImage(QSize(300, 200) * ratio, QImage.Format.Format_RGB32)
    image.setDevicePixelRatio(ratio)
    image.fill(0)
    with QPainter(image) as painter:
        paint_level(painter, View(QPointF(-7.5, 3), scale, exposed, ratio), picture, LIGHT)
    return pixels(image)


@pytest.mark.parametrize("ratio", [1, 2])
def test_each_tile_is_painted_where_it_lies(qapp, ratio):
    dungeon = generate(21, 30, seed=1)
    picture = Picture(dungeon, 0, overview(dungeon.levels[0].tiles), landmarks=False)
    centres = pixels(fitted_image(picture, LIGHT, QSize(120, 84), ratio))[
        2 :: 4 * ratio, 2 :: 4 * ratio
    ]
    assert np.array_equal(centres == QColor(LIGHT.wall).rgb(), dungeon.levels[0].tiles)


@pytest.mark.parametrize("thin", [False, True])
def test_zoomed_out_walls_are_grey_and_the_route_is_unbroken(qapp, thin):
    picture = replace(solved(generate(512, 512, "kruskal", 1, thin=thin)), tint=None)
    image = pixels(fitted_image(replace(picture, landmarks=False), LIGHT, QSize(100, 100)))
    assert (image == QColor(LIGHT.route).rgb()).any(axis=1)[1:-1].all()
    assert 100 < np.median(image & 0xFF) < 200


@pytest.mark.parametrize("scale", [0.01, 0.3, 1, 2.7, 6, 11, 60])
def test_painting_a_part_gives_the_same_pixels_as_painting_it_all(qapp, scale):
    for dungeon in [
        generate(301, 200, seed=1),
        generate(64, 129, thin=True, seed=1),
        *map(random_dungeon, range(12)),
    ]:
        picture = replace(solved(dungeon), graph=scale < 10)
        whole = painted(picture, scale, QRectF(0, 0, 300, 200))
        part = painted(picture, scale, QRectF(13, 20, 50, 41))
        assert np.array_equal(part[20:61, 13:63], whole[20:61, 13:63])


def lab(colour, sight):
    srgb = np.array(QColor(colour).getRgbF()[:3])
    linear = np.where(srgb < 0.04045, srgb / 12.92, ((srgb + 0.055) / 1.055) ** 2.4)
    to_xyz = np.array([[0.434, 0.376, 0.190], [0.213, 0.715, 0.072], [0.018, 0.109, 0.873]])
    x, y, z = np.cbrt(to_xyz @ np.clip(np.array(sight) @ linear, 0, 1))
    return np.array([116 * y - 16, 500 * (x - y), 200 * (y - z)])


@pytest.mark.parametrize("theme", [LIGHT, DARK], ids=["light", "dark"])
@pytest.mark.parametrize("sight", SIGHT)
def test_colours_seen_together_can_be_told_apart(theme, sight):
    replay = ("floor", "wall", "held", "done", "route", "focus")
    validation = ("floor", "wall", "unreachable", "trapped", "change")
    alike = [
        (a, b)
        for scene in (replay, validation)
        for a, b in combinations(scene, 2)
        if np.linalg.norm(
            lab(getattr(theme, a), SIGHT[sight]) - lab(getattr(theme, b), SIGHT[sight])
        )
        < 15
    ]
    assert alike == []


def test_the_graph_has_no_diagonal_that_brushes_past_a_door(qapp):
    hall = Dungeon((Level(np.zeros((2, 2), np.uint8)),), doors=(Door(Position(0, 0, 1)),))
    walls = overview(hall.levels[0].tiles)
    picture = Picture(hall, 0, walls, graph=True, diagonal=True, landmarks=False)
    image = pixels(fitted_image(picture, LIGHT, QSize(100, 100)))
    edge, floor = QColor(LIGHT.graph).rgb(), QColor(LIGHT.floor).rgb()
    assert (image[40, 40], image[40, 59]) == (floor, edge)

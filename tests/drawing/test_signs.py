from dataclasses import replace
from itertools import combinations

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QImage, QPainter

from mazeapp.drawing.landmarks import paint_landmarks
from mazeapp.drawing.layers import Picture, overview
from mazeapp.drawing.signs.keys import key_badges, paint_key_badge
from mazeapp.drawing.signs.links import level_tag, link_ends, number_tag
from mazeapp.drawing.theme import DARK, INK_SAVER, LIGHT
from mazeapp.drawing.view import View
from mazeapp.engine.model.key_names import KEY_NAMES
from mazeapp.engine.model.landmarks import Door, Key, Link, Note, Position
from tests.drawing.test_level import painted, pixels
from tests.furnished import at, random_furnished
from tests.oracle import drawn

TOWER = drawn(*["***/   /***"] * 3)
ABOVE, HERE, BELOW = (Position(level, 1, 1) for level in range(3))
ONE_OF_EACH = {
    "nothing": {},
    "door": {"doors": (Door(HERE),)},
    "locked door": {"doors": (Door(HERE, "brass"),)},
    "secret door": {"doors": (Door(HERE, None, True),)},
    "secret locked door": {"doors": (Door(HERE, "brass", True),)},
    "key": {"keys": (Key(HERE, "brass"),)},
    "note": {"notes": (Note(HERE),)},
    "start": {"start": HERE},
    "stairs up": {"links": (Link(ABOVE, HERE),)},
    "stairs down": {"links": (Link(HERE, BELOW),)},
    "secret stairs": {"links": (Link(HERE, BELOW),), "secret_links": {Link(HERE, BELOW)}},
    "pit": {"links": (Link(HERE, BELOW, True),)},
    "landing": {"links": (Link(ABOVE, HERE, True),)},
}


def greys(paint, side):
    image = QImage(side, side, QImage.Format.Format_RGB32)
    image.fill("#b0b0b0")
    with QPainter(image) as painter:
        paint(painter)
    return pixels(image).view(np.uint8).reshape(side, side, 4)[..., :3] @ (0.11, 0.59, 0.3)


def look_alikes(pictures, least):
    """The pairs that differ clearly in fewer than `least` pixels."""
    pairs = combinations(pictures, 2)
    return [(a, b) for a, b in pairs if (abs(pictures[a] - pictures[b]) > 48).sum() < least]


def picture_of(dungeon, level=0):
    return Picture(dungeon, level, overview(dungeon.levels[level].tiles))


@given(st.sets(st.text(max_size=5) | st.sampled_from(["red", "Red key", *KEY_NAMES]), max_size=16))
def test_up_to_sixteen_names_have_a_colour_and_a_symbol_each(names):
    badges = key_badges(tuple(sorted(names))).values()
    assert len({badge.colour for badge in badges}) == len(names)
    assert len({badge.symbol for badge in badges}) == len(names)


def test_a_name_that_says_a_colour_has_it_whatever_other_keys_there_are():
    usual = key_badges(KEY_NAMES)
    assert all(key_badges((name,))[name] == usual[name] for name in KEY_NAMES)
    badges = key_badges(("Red Key", *"abcdefghijklmn", "dark blue"))
    assert (badges["Red Key"], badges["dark blue"]) == (usual["ruby"], usual["sapphire"])


def test_keys_can_be_told_apart_with_no_colour_at_all():
    def badge(name):
        box = QRectF(0, 0, 24, 24)
        return greys(lambda p: paint_key_badge(p, box, name, KEY_NAMES, INK_SAVER), 24)

    assert look_alikes({name: badge(name) for name in KEY_NAMES}, least=20) == []


@pytest.mark.parametrize("theme", [LIGHT, DARK, INK_SAVER], ids=["light", "dark", "ink saver"])
@pytest.mark.parametrize("scale", [20, 60])
def test_no_two_signs_look_alike_even_in_grey(theme, scale):
    def sign(fields):
        picture, side = picture_of(replace(TOWER, **fields), 1), 3 * scale
        view = View(QPointF(), scale, QRectF(0, 0, side, side))
        whole = greys(lambda painter: paint_landmarks(painter, view, picture, theme), side)
        return whole[scale : 2 * scale, scale : 2 * scale]

    signs = {name: sign(fields) for name, fields in ONE_OF_EACH.items()}
    assert look_alikes(signs, least=scale**2 / 25) == []


def test_a_link_says_its_number_and_the_level_that_it_leads_to():
    links = Link(BELOW, ABOVE), Link(ABOVE, HERE, True), Link(at(1, 0), at(1, 2))
    ends = link_ends(replace(TOWER, links=links))
    assert [(end.kind, number_tag([end]), level_tag([end])) for end in ends[:5]] == [
        ("stairs up", "#1", "L0"),
        ("stairs down", "#1", "L2"),
        ("pit", "#2", "L1"),
        ("landing", "#2", ""),
        ("passage", "#3", ""),
    ]
    assert (number_tag(ends[1:3]), level_tag(ends[1:3])) == ("#1,2", "L1,L2")


@pytest.mark.parametrize("scale", [2, 7, 23, 60])
def test_signs_are_the_same_whichever_part_is_painted(scale):
    for seed in range(25):
        picture = picture_of(random_furnished(seed))
        whole = painted(picture, scale, QRectF(0, 0, 300, 200))
        part = painted(picture, scale, QRectF(13, 20, 50, 41))
        assert np.array_equal(part[20:61, 13:63], whole[20:61, 13:63]), seed


@pytest.mark.parametrize("scale", [1, 20])
def test_the_work_of_a_frame_does_not_grow_with_what_is_out_of_view(scale):
    class Counting(QPainter):
        calls = 0

        def __getattribute__(self, name):
            Counting.calls += name.startswith("draw")
            return super().__getattribute__(name)

    def calls(side):
        cells = [at(row, col) for row in range(side) for col in range(side)]
        doors, notes = tuple(Door(cell, "brass") for cell in cells), tuple(map(Note, cells))
        picture = picture_of(replace(drawn("/".join([" " * 90] * 90)), doors=doors, notes=notes))
        image, Counting.calls = QImage(40, 40, QImage.Format.Format_RGB32), 0
        with Counting(image) as painter:
            paint_landmarks(painter, View(QPointF(), scale, QRectF(image.rect())), picture, LIGHT)
        return Counting.calls

    assert 0 < calls(90) == calls(45) < 100


@pytest.mark.parametrize(("scale", "tags"), [(14, ["L2"]), (30, ["#1", "L2"])])
def test_small_stairs_say_only_where_they_lead(scale, tags, monkeypatch):
    written = []
    monkeypatch.setattr("mazeapp.drawing.landmarks.paint_tag", lambda _, tag: written.append(tag))
    painted(picture_of(replace(TOWER, links=(Link(HERE, BELOW),)), 1), scale, QRectF(0, 0, 90, 90))
    assert written == tags

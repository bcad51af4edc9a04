from itertools import combinations, product

import pytest
from PySide6.QtGui import QColor

from mazeapp.drawing.layers import mix
from mazeapp.drawing.terrain import terrain_colour
from mazeapp.drawing.theme import DARK, LIGHT
from mazeapp.engine.model.costs import COSTS

TINTS = ("held", "done", "unreachable", "trapped")
both_themes = pytest.mark.parametrize("theme", [LIGHT, DARK], ids=["light", "dark"])


def luminance(colour):
    """As WCAG defines it."""
    linear = [
        part / 12.92 if part <= 0.04045 else ((part + 0.055) / 1.055) ** 2.4
        for part in QColor(colour).getRgbF()[:3]
    ]
    return 0.2126 * linear[0] + 0.7152 * linear[1] + 0.0722 * linear[2]


def contrast(first, second):
    darker, lighter = sorted(map(luminance, (first, second)))
    return (lighter + 0.05) / (darker + 0.05)


def floors(theme):
    distances = [mix(theme.near, theme.far, share / 4) for share in range(5)]
    return [theme.floor, *(getattr(theme, tint) for tint in TINTS), *distances]


@both_themes
def test_floor_is_lighter_than_wall_whatever_tints_it(theme):
    for floor in floors(theme):
        assert luminance(floor) > luminance(theme.wall)
        assert contrast(floor, theme.wall) > 2.4, floor


@both_themes
def test_the_route_and_the_markers_stand_out(theme):
    for floor in (theme.floor, theme.held, theme.done):
        assert contrast(theme.route, floor) > 3, floor
    for marker in (theme.start, theme.goal, theme.link):
        assert contrast(marker, theme.floor) > 3, marker
        assert contrast(marker, theme.on_marker) > 4.5, marker


@both_themes
def test_tints_differ_from_each_other_and_from_bare_floor(theme):
    for pair in combinations(("floor", *TINTS), 2):
        first, second = (QColor(getattr(theme, name)).getRgb() for name in pair)
        assert max(abs(a - b) for a, b in zip(first, second, strict=True)) > 40, pair


@both_themes
def test_terrain_is_told_from_wall_and_from_a_replay_and_its_numbers_can_be_read(theme):
    bare = [terrain_colour(theme, cost) for cost in COSTS]
    tinted = [terrain_colour(theme, c, tint) for c in COSTS for tint in (theme.held, theme.done)]
    for floor in bare + tinted:
        assert contrast(floor, theme.wall) > 2.4, floor
        assert contrast(floor, theme.on_terrain) > 3.5, floor
    for pair in product(bare, tinted):
        first, second = (QColor(colour).getRgb() for colour in pair)
        assert max(abs(a - b) for a, b in zip(first, second, strict=True)) > 14, pair


@both_themes
def test_a_cell_s_number_reads_on_whatever_lies_under_it(theme):
    tints = [theme.held, theme.done, theme.start_done, theme.goal_held, theme.goal_done]
    grounds = [terrain_colour(theme, cost, tint) for tint in tints for cost in (1, 9)]
    for ground in (*grounds, theme.floor, theme.near, theme.far):
        assert contrast(theme.label, ground) > 4, ground
    assert contrast(theme.on_marker, theme.route) > 4.5
    assert contrast(theme.ruler, theme.backdrop) > 4.5

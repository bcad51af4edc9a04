"""Mazes with no square lattice, which are read pixel by pixel."""

import math

import pytest
from PIL import Image, ImageDraw, ImageOps

from mazeapp.engine import shortest_route
from mazeapp.engine.formats.importers.pictures import pixels
from mazeapp.engine.model.landmarks import Position
from tests.engine.formats.helpers import read, refusal
from tests.engine.formats.spoiling import BLACK, GREEN, RED, WHITE, on_a_page, saved, scaled

MIDDLE, RIM = 160, 120
TOP, BOTTOM = Position(0, MIDDLE - RIM + 8, MIDDLE), Position(0, MIDDLE + RIM - 8, MIDDLE)


def rings(barred=False):
    """In at the top and out at the bottom, with a spoke on either side of the outer passage."""
    image = Image.new("RGB", (2 * MIDDLE, 2 * MIDDLE), WHITE)
    pen = ImageDraw.Draw(image)
    for radius in range(RIM, 20, -20):
        box = [MIDDLE - radius] * 2 + [MIDDLE + radius] * 2
        gap = 0 if barred and radius < RIM else math.degrees(8 / radius)
        for side in 90, 270:
            pen.arc(box, side + gap, side + 180 - gap, BLACK, 3)
    for x in MIDDLE - RIM, MIDDLE + RIM - 20:
        pen.line([(x, MIDDLE), (x + 20, MIDDLE)], BLACK, 3)
    return image


def route_of(image, **options):
    return shortest_route(read(saved(image), pixels=True, **options).dungeon).route


@pytest.mark.parametrize("scale", [1, 1.3])
def test_a_round_maze_is_offered_for_tracing_even_in_two_colours(scale):
    error = refusal(saved(scaled(rings(), scale)))
    assert error.setting == "pixels"
    assert "--pixels" in error.message


@pytest.mark.parametrize("spoil", [lambda image: image, ImageOps.invert])
def test_the_route_goes_through_and_never_round_the_outside(spoil):
    route = route_of(spoil(rings()), start=TOP, goal=BOTTOM)
    assert max(math.dist(cell[1:], (MIDDLE, MIDDLE)) for cell in route) < RIM
    assert not route_of(spoil(rings(barred=True)), start=TOP, goal=BOTTOM)


def test_a_frame_and_a_title_leave_no_way_round():
    page = on_a_page(on_a_page(rings(barred=True), [20] * 4, title="Rings"), [3] * 4, BLACK)
    start, goal = (Position(0, end.row + 63, end.col + 23) for end in (TOP, BOTTOM))
    assert not route_of(page, start=start, goal=goal)


@pytest.mark.parametrize("barred", [False, True])
def test_an_end_may_stand_just_outside_its_entrance(barred):
    start, goal = TOP._replace(row=TOP.row - 22), BOTTOM._replace(row=BOTTOM.row + 22)
    assert bool(route_of(rings(barred), start=start, goal=goal)) != barred


def test_green_starts_and_red_ends():
    image = rings()
    for end, colour in (BOTTOM, GREEN), (TOP, RED):
        ImageDraw.Draw(image).circle((end.col, end.row), 4, colour)
    route = list(route_of(image))
    assert (route[0], route[-1]) == (BOTTOM, TOP)


def test_a_break_in_a_line_is_no_way_through():
    image = rings(barred=True)
    ImageDraw.Draw(image).line([(MIDDLE, MIDDLE - RIM + 9), (MIDDLE, MIDDLE + RIM - 9)], WHITE, 1)
    assert not route_of(image, start=TOP, goal=BOTTOM)


def test_too_many_pixels_to_trace(monkeypatch):
    monkeypatch.setattr(pixels, "MOST_PIXELS", 1000)
    assert "past the limit" in refusal(saved(rings()), pixels=True).message

"""Pictures that take fitting: screenshots, scans and photos."""

from dataclasses import replace

import numpy as np
import pytest
from PIL import Image, ImageChops, ImageDraw, ImageOps

from mazeapp.engine import shortest_route
from mazeapp.engine.formats import Doubt, ReadOptions
from mazeapp.engine.formats.importers.inspecting import inspect_file
from mazeapp.engine.formats.importers.pictures import fitting
from mazeapp.engine.model.landmarks import Position
from tests.engine.formats.helpers import read, refusal
from tests.engine.formats.spoiling import (
    BLACK,
    GREEN,
    RED,
    WHITE,
    closed,
    drawn,
    in_a_window,
    maze_with_gaps,
    on_a_page,
    outcome,
    photographed,
    saved,
    scaled,
    spoiled,
    tilted,
    unevenly_lit,
)

THIN, BLOCKS = maze_with_gaps(7, 9, seed=3), maze_with_gaps(6, 8, thin=False, seed=3)
MARGINS = 30, 25, 41, 37
both = pytest.mark.parametrize("dungeon", [THIN, BLOCKS], ids=["thin", "blocks"])


def smoothed(image):
    return saved(scaled(image, 1.17), "JPEG", quality=85)


def an_inner_wall(dungeon, standing):
    """An upright one of THIN's, and its box in `drawn(THIN)`."""
    tiles = dungeon.levels[0].tiles
    row, col = next((r, c) for r in (5, 7) for c in range(4, 16, 2) if tiles[r, c] == standing)
    x, y = col // 2 * 23, row // 2 * 23 + 3
    return (row, col), (x, y, x + 2, y + 19)


def test_nearly_all_spoiled_mazes_are_read_exactly_and_none_wrongly():
    outcomes = [outcome(seed) for seed in range(120)]
    assert "wrong" not in outcomes
    assert outcomes.count("exact") >= 0.95 * len(outcomes)


HARD_CASES = {
    "faint mark": 656,
    "frame on one side": 957,
    "frame on two sides": 2188,
    "small and blurred": 1365,
    "fringes of colour": 1368,
    "dark edge": 1616,
    "straight route": 2599,
}


@pytest.mark.parametrize("seed", HARD_CASES.values(), ids=HARD_CASES)
def test_hard_cases_get_the_right_lattice_and_walls(seed):
    dungeon, data = spoiled(seed)
    assert np.array_equal(inspect_file(data, "picture").fit.tiles, dungeon.levels[0].tiles)


@both
@pytest.mark.parametrize("scale", [1, 1.37])
@pytest.mark.parametrize(
    "colours",
    [((120, 72, 30), (175, 215, 250)), ((200, 200, 200), WHITE), (RED, WHITE), (GREEN, WHITE)],
    ids=["brown on blue", "grey on white", "red", "green"],
)
def test_the_wall_is_the_darker_colour_whatever_its_name(dungeon, scale, colours):
    assert read(saved(scaled(drawn(dungeon, colours=colours), scale))).dungeon == dungeon


@both
def test_a_photo_at_an_angle_on_a_dark_desk_with_a_shadow_across_it(dungeon):
    page = on_a_page(scaled(drawn(dungeon), 2), (70, 40, 70, 90), title="Find the cheese")
    photo = photographed(page, [(130, 60), (820, 140), (770, 690), (60, 760)], (900, 800))
    array = np.array(unevenly_lit(photo, np.random.default_rng(0), 0.7))
    array[:, 500:] = array[:, 500:] * 0.75
    reading = read(saved(Image.fromarray(array), "JPEG"))
    assert reading.dungeon == dungeon
    assert "{}×{}".format(*dungeon.shape(0)) in reading.note


@both
@pytest.mark.parametrize("margin", [20, 23, 40, 46])
def test_a_frame_that_falls_on_the_lattice_is_not_the_outer_wall(dungeon, margin):
    thickness = 3 if dungeon is THIN else 20
    framed = on_a_page(on_a_page(drawn(dungeon), [margin] * 4), [thickness] * 4, BLACK)
    assert read(smoothed(framed)).dungeon == dungeon


def test_the_fit_says_where_the_maze_is():
    fit = read(saved(scaled(on_a_page(drawn(THIN), MARGINS), 1.5))).fit
    middles = np.array([(0, 0), (9, 0), (9, 7), (0, 7)]) * 23 + 1.5 + MARGINS[:2]
    assert np.array(fit.lattice.corners) == pytest.approx(middles * 1.5, abs=1)
    assert (fit.start, *fit.goals) == tuple(end[1:] for end in THIN.ends)


def test_cells_need_not_be_square():
    assert read(saved(drawn(THIN).resize((400, 190)))).dungeon == THIN


@pytest.mark.parametrize("box", [(0, 0, 207, 161), (3, 3, 207, 161)])
def test_an_outer_wall_that_was_cropped_away(box):
    dungeon = closed(THIN)
    assert read(saved(drawn(dungeon, marks=(GREEN, RED)).crop(box))).dungeon == dungeon


def test_walls_may_be_thicker_than_passages():
    assert read(smoothed(on_a_page(drawn(THIN, 7, 16), MARGINS))).dungeon == THIN


def test_tiny_cells_in_a_large_picture_get_a_closer_look(monkeypatch):
    monkeypatch.setattr(fitting, "SEARCHED_PIXELS", 20_000)
    dungeon = maze_with_gaps(60, 60)
    assert read(smoothed(on_a_page(drawn(dungeon, 5, 2), MARGINS))).dungeon == dungeon


def test_light_lines_open_but_light_blocks_are_a_question():
    lines, blocks = (
        smoothed(ImageOps.invert(on_a_page(drawn(d), MARGINS))) for d in (THIN, BLOCKS)
    )
    assert read(lines).dungeon == THIN
    assert refusal(blocks).setting == "wall"
    assert read(blocks, wall="light").dungeon == BLOCKS


@pytest.mark.parametrize(
    ("wall", "lines"), [((110,) * 3, (215,) * 3), (BLACK, (90,) * 3), ((40, 60, 220), BLACK)]
)
def test_blocks_with_a_grid_drawn_over_them(wall, lines):
    array = np.array(drawn(BLOCKS, colours=(wall, WHITE)))
    array[::20] = array[:, ::20] = array[-1] = array[:, -1] = lines
    assert read(saved(on_a_page(Image.fromarray(array), MARGINS))).dungeon == BLOCKS


def test_thin_walls_on_squared_paper():
    array = np.array(drawn(THIN))
    for lines in array[1::23], array[:, 1::23]:
        np.minimum(lines, 200, out=lines)
    assert read(smoothed(on_a_page(Image.fromarray(array), MARGINS))).dungeon == THIN


@both
def test_a_route_drawn_in_red_is_neither_wall_nor_goal(dungeon):
    image, (pitch, first) = drawn(dungeon), (23, 13) if dungeon is THIN else (20, 10)
    points = [(c * pitch + first, r * pitch + first) for _, r, c in shortest_route(dungeon).route]
    ImageDraw.Draw(image).line(points, RED, 5)
    assert read(smoothed(image)).dungeon == dungeon


def arrows(top, bottom):
    page = on_a_page(drawn(THIN), [40] * 4)
    for end, y, colour in zip(THIN.ends, (8, page.height - 48), (top, bottom), strict=True):
        x, pen = 53 + end.col * 23, ImageDraw.Draw(page)
        pen.line([(x, y), (x, y + 38)], colour, 2)
        pen.polygon([(x - 5, y + 10), (x + 5, y + 10), (x, y + 20)], colour)
    return smoothed(page)


@pytest.mark.parametrize("colours", [(BLACK, BLACK), (RED, RED), (GREEN, RED), (GREEN, BLACK)])
def test_arrows_through_the_gaps(colours):
    assert read(arrows(*colours)).dungeon == THIN


def test_green_starts_even_at_the_lower_gap():
    assert read(arrows(RED, GREEN)).dungeon.ends == THIN.ends[::-1]


@both
def test_the_other_mark_starts_if_one_is_red(dungeon):
    dungeon = closed(dungeon)
    assert read(smoothed(drawn(dungeon, marks=((0, 0, 255), RED)))).dungeon == dungeon


def test_two_green_marks_are_a_question_until_the_ends_are_given():
    dungeon = closed(THIN)
    data = smoothed(drawn(dungeon, marks=(GREEN, GREEN)))
    assert refusal(data).setting == "start"
    assert read(data, start=dungeon.start, goal=dungeon.goals[0]).dungeon == dungeon


@pytest.mark.parametrize("spoil", ["half drawn", "under a blot"])
def test_an_unclear_wall_is_a_question_that_a_correction_settles(spoil):
    image, (tile, (left, top, right, bottom)) = drawn(THIN), an_inner_wall(THIN, 1)
    if spoil == "half drawn":
        ImageDraw.Draw(image).rectangle((left, top + 9, right, bottom), WHITE)
    else:
        ImageDraw.Draw(image).rectangle((left - 3, top, right + 3, bottom), (0, 90, 255))
    found = inspect_file(smoothed(image), "maze.jpg")
    assert (found.error.setting, found.fit.doubtful) == ("threshold", (tile,))
    assert f"{tile[0] // 2},{tile[1] // 2 - 1},right" in found.error.message
    assert read(smoothed(image), corrections={tile: True}).dungeon == THIN


def test_the_threshold_decides_a_faint_wall_and_the_note_owns_up_to_it():
    image, (tile, box) = drawn(THIN), an_inner_wall(THIN, 0)
    ImageDraw.Draw(image).rectangle(box, (150,) * 3)
    assert refusal(smoothed(image)).setting == "threshold"
    strict, lenient = (read(smoothed(image), threshold=percent) for percent in (70, 25))
    assert strict.dungeon == THIN
    assert np.argwhere(lenient.fit.tiles != THIN.levels[0].tiles).tolist() == [list(tile)]
    assert "1 wall in doubt" in strict.note


def test_a_wall_off_the_lattice_is_not_overlooked():
    image, (_, (left, top, right, bottom)) = drawn(THIN), an_inner_wall(THIN, 0)
    ImageDraw.Draw(image).rectangle((left + 11, top, right + 11, bottom), BLACK)
    assert refusal(smoothed(image)).setting == "threshold"


def test_a_patch_of_coloured_blocks_is_a_question():
    image = drawn(BLOCKS)
    ImageDraw.Draw(image).rectangle((60, 60, 119, 119), (40, 60, 220))
    assert len(inspect_file(smoothed(image), "maze.jpg").fit.doubtful) == 9


def test_two_mazes_are_a_question_that_rough_corners_settle():
    other, page = maze_with_gaps(7, 9, seed=4), Image.new("RGB", (520, 230), WHITE)
    page.paste(drawn(THIN), (20, 30))
    page.paste(drawn(other), (281, 30))
    data = saved(tilted(page, 0.2))
    assert "more than one maze" in refusal(data).message
    assert read(data, corners=((286, 26), (488, 35), (495, 190), (278, 199))).dungeon == other


def test_a_cartoon_in_the_way_in_does_not_close_it():
    page, x = on_a_page(drawn(THIN), [40] * 4), 53 + THIN.start.col * 23
    ImageDraw.Draw(page).circle((x, 27), 16, (120,) * 3, BLACK, 2)
    assert refusal(smoothed(page)).setting == "threshold"
    assert read(smoothed(page), threshold=50).dungeon == THIN


def test_a_filled_cell_hides_no_wall_of_a_perfect_maze():
    dungeon = closed(THIN)
    image = Image.new("RGB", drawn(dungeon).size, WHITE)
    for (_, row, col), colour in zip(dungeon.ends, (GREEN, RED), strict=True):
        image.paste(colour, (col * 23, row * 23, col * 23 + 26, row * 23 + 26))
    assert read(saved(ImageChops.darker(image, drawn(dungeon)))).dungeon == dungeon


def test_a_route_in_pencil_does_not_double_the_lattice():
    dungeon = maze_with_gaps(12, 12, seed=1)
    image = drawn(dungeon)
    points = [(c * 23 + 13, r * 23 + 13) for _, r, c in shortest_route(dungeon).route]
    ImageDraw.Draw(image).line(points, (90,) * 3, 2)
    assert inspect_file(smoothed(image), "maze.jpg").fit.tiles.shape == (25, 25)


@pytest.mark.parametrize("wall", [WHITE, (253, 231, 37)])
def test_dark_passages_on_a_white_page_are_a_question_with_the_right_answer(wall):
    data = smoothed(on_a_page(drawn(BLOCKS, colours=(wall, (68, 1, 84))), MARGINS))
    assert refusal(data).setting == "wall"
    assert read(data, wall="light").dungeon == BLOCKS


def test_white_walls_on_a_clear_ground():
    image = Image.new("RGBA", drawn(THIN).size, WHITE)
    image.putalpha(ImageOps.invert(drawn(THIN).convert("L")))
    assert read(saved(image)).dungeon == THIN


def test_grain_on_a_shaded_page_is_no_maze_of_pixels():
    page = on_a_page(drawn(THIN, colours=((175,) * 3, WHITE)), MARGINS)
    assert read(saved(unevenly_lit(page, np.random.default_rng(0)))).dungeon == THIN


def test_a_broken_outer_wall_is_a_question_that_the_lattice_settles():
    tiles = THIN.levels[0].tiles.copy()
    tiles[[1, 5, 9], 0] = tiles[[3, 7], -1] = 0
    broken = replace(THIN, levels=(replace(THIN.levels[0], tiles=tiles),))
    data = smoothed(in_a_window(on_a_page(drawn(broken), MARGINS)))
    assert "outer wall" in refusal(data).message
    assert refusal(data, lattice=(7, 9)).setting == "corners"
    assert np.array_equal(read(data, lattice=(7, 9), threshold=50).fit.tiles, tiles)


def pictures_of_other_things():
    rng = np.random.default_rng(0)
    table = np.full((271, 271), 255, np.uint8)
    table[::30] = table[:, ::30] = 0
    yield "table", table
    yield "chessboard", (np.indices((8, 8)).sum(0) % 2 * 255).repeat(30, 0).repeat(30, 1)
    yield "clouds", np.asarray(scaled(Image.fromarray(rng.integers(0, 255, (9, 9), np.uint8)), 30))
    yield (
        "code",
        np.pad((rng.integers(0, 2, (25, 25)) * 255).repeat(9, 0).repeat(9, 1), 30, "maximum"),
    )
    page = Image.new("L", (300, 200), 255)
    ImageDraw.Draw(page).text((10, 10), "Neither walls nor passages are here.\n" * 12, 0)
    yield "text", np.asarray(page)


@pytest.mark.parametrize("array", [pytest.param(a, id=n) for n, a in pictures_of_other_things()])
def test_what_is_no_maze_does_not_open_and_no_shade_is_called_floor(array):
    error = refusal(smoothed(Image.fromarray(array.astype(np.uint8))))
    assert isinstance(error, Doubt)
    assert "--symbol" not in error.message


@pytest.mark.parametrize(
    ("options", "words"),
    [
        ({"corners": ((0, 0), (0, 99), (99, 99), (99, 0))}, "clockwise"),
        ({"corners": ((0, 0), (9e9, 0), (99, 99), (0, 99))}, "far outside"),
        ({"corners": ((0, 0), (np.nan, 0), (99, 99), (0, 99))}, "far outside"),
        ({"lattice": (10**9, 3)}, "do not fit"),
        ({"lattice": (0, 3)}, "do not fit"),
        ({"corrections": {(1, 1): True}}, "no wall"),
        ({"corrections": {(99, 2): True}}, "no wall"),
    ],
)
def test_options_that_cannot_be_meant(options, words):
    assert words in refusal(smoothed(drawn(THIN)), **options).message


def test_what_is_shown_beside_a_question_is_what_opens_when_it_is_sent_back():
    data = smoothed(drawn(closed(THIN), marks=(GREEN, GREEN)))
    fit = inspect_file(data, "maze.jpg").fit
    options = ReadOptions(
        corners=fit.lattice.corners,
        lattice=(7, 9),
        threshold=50,
        start=Position(0, 1, 1),
        goal=Position(0, 2, 2),
    )
    assert np.array_equal(inspect_file(data, "maze.jpg", options).reading.fit.tiles, fit.tiles)

"""A picture's own colours, line ends, size and marks of the ends, through the commands."""

import re
import shlex
from pathlib import Path

import numpy as np
import pytest
from click.testing import CliRunner
from PIL import Image
from pypdf import PdfReader
from PySide6.QtCore import QSize

from mazeapp.cli.root import root
from mazeapp.engine import generate, load, save
from mazeapp.engine.grids.table import GRIDS
from mazeapp.engine.progress import Progress
from mazeapp.exports.decor import Decor, colour_code
from mazeapp.exports.options import Options, Subject
from mazeapp.exports.pdf import Pdf
from tests.oracle import drawn
from tests.playing import maze_on

RED, GREEN, BLUE, YELLOW = (255, 0, 0), (0, 128, 0), (0, 0, 255), (255, 255, 0)
BLACK, WHITE = (0, 0, 0), (255, 255, 255)


@pytest.fixture
def run(qapp, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    save(generate(6, 8, seed=1, thin=True), "thin.dungeon")
    Image.new("RGB", (40, 40), RED).save("red.png")
    Image.new("RGB", (40, 20), BLUE).save("blue.bmp")

    def invoke(line, status=0):
        result = CliRunner().invoke(root, shlex.split(line), catch_exceptions=False)
        assert result.exit_code == status, result.output
        return result.output

    return invoke


def pixels(path):
    with Image.open(path) as image:
        return np.asarray(image.convert("RGBA"))


def where(path, colour):
    """The row and column of each pixel of that colour."""
    return np.argwhere((pixels(path) == (*colour, 255)).all(axis=2))


@pytest.mark.parametrize("grid", GRIDS)
def test_colours_and_a_transparent_background(run, grid):
    save(maze_on(grid), "m.dungeon")
    looks = "--style ink --solution --wall-colour red --route-colour 0000ff --end-marks none"
    run(f"convert m.dungeon solid.png {looks} --background yellow")
    run(f"convert m.dungeon clear.png {looks} --background transparent")
    solid, clear = pixels("solid.png"), pixels("clear.png")
    assert all(len(where("solid.png", colour)) > 200 for colour in (RED, BLUE, YELLOW))
    on_yellow = Image.new("RGBA", clear.shape[1::-1], YELLOW)
    on_yellow.alpha_composite(Image.fromarray(clear))
    # The body of a weave's wall is a solid shade of the background, so only the rest is alike.
    assert abs(np.asarray(on_yellow) - solid.astype(int))[clear[..., 3] < 255].max() <= 4
    assert not clear[*where("solid.png", YELLOW).T, 3].any()
    assert load("clear.png") == load("m.dungeon")


def test_a_transparent_svg_has_no_ground_to_cut(run):
    run("convert thin.dungeon a.svg --style ink --background transparent --end-marks none")
    assert not re.search('<rect|fill-opacity="0"|#ffffff', Path("a.svg").read_text())


@pytest.mark.parametrize(
    "grid", [name for name, grid in GRIDS.items() if grid.thin and not grid.bridges]
)
def test_square_ends_add_only_corners_to_round_ones(run, grid):
    save(maze_on(grid), "m.dungeon")
    inked = []
    for ends in "round", "square":
        looks = f"--style ink --cell-size 60 --thickness 0.25 --line-ends {ends}"
        run(f"convert m.dungeon a.png {looks}")
        inked.append(1 - pixels("a.png")[..., 0] / 255)
    gained, lost = (inked[1] - inked[0] > 0.9).sum(), (inked[0] - inked[1] > 0.9).sum()
    assert lost * 3 < gained < inked[0].sum() / 20


@pytest.mark.parametrize(
    ("size", "expected", "dpi"),
    [
        ("--width 2in --height 3in", (600, 900), 300),
        ("--width 50.8mm --height 2.54cm --dpi 150", (300, 150), 150),
    ],
)
def test_a_png_has_its_size_and_the_maze_fills_it(run, size, expected, dpi):
    run(f"convert thin.dungeon a.png --style ink {size}")
    with Image.open("a.png") as image:
        assert (image.size, round(image.info["dpi"][0])) == (expected, dpi)
    walls = where("a.png", BLACK)[:, ::-1]
    assert max(np.ptp(walls, axis=0) / expected) > 0.88
    assert abs(walls.min(axis=0) + walls.max(axis=0) - expected).max() < 6


def test_one_side_is_enough_and_an_svg_is_exact(run):
    run("convert thin.dungeon a.svg --width 100mm")
    ((width, height),) = re.findall(
        r'<svg width="(.*?)mm" height="(.*?)mm"', Path("a.svg").read_text()
    )
    assert (width, float(height)) == ("100", pytest.approx(77, abs=2))


def test_a_pdf_has_its_size_on_the_page(run):
    options = Options(paper="letter", decor=Decor(width="4in", wall_colour="red"))
    page = Pdf(Subject(generate(9, 9, seed=1)), options).preview(QSize(850, 1100), 0, Progress())
    page.save("page.png")
    assert np.ptp(where("page.png", RED), axis=0) == pytest.approx((400, 400), abs=3)


@pytest.mark.parametrize("grid", GRIDS)
def test_pictures_stand_by_their_ends_and_hide_no_wall(run, grid):
    save(dungeon := maze_on(grid), "m.dungeon")
    looks = "--style ink --cell-size 40 --wall-colour green"
    run(f"convert m.dungeon bare.png {looks} --end-marks none")
    run(f"convert m.dungeon a.png {looks} --start-picture red.png --goal-picture blue.bmp")
    walls, bare = where("a.png", GREEN), where("bare.png", GREEN)
    assert len(walls) == pytest.approx(len(bare), rel=0.01)
    centres = [dungeon.grid_of(0).centre(*cell[1:]) for cell in dungeon.ends]
    for colour, centre in zip((RED, BLUE), centres, strict=True):
        middle = (where("a.png", colour).mean(axis=0) - walls.min(axis=0)) / 40
        assert np.hypot(*(middle - centre)) < 2.6


@pytest.mark.parametrize(("maze", "start_row"), [("*S*/* */*G*", 0), ("*G*/* */*S*", 1)])
def test_arrows_lead_in_at_the_start_and_out_at_the_goal(run, maze, start_row):
    save(drawn(maze), "m.dat")
    run("convert m.dat a.png --style ink --cell-size 100 --end-marks arrows")
    widths = (pixels("a.png")[..., 0] < 128).sum(axis=1)
    for arrow in widths[:110], widths[-110:]:
        rows = arrow[arrow > 0]
        assert (rows[-1] < rows[0]) == (start_row == 0)  # the tip is the narrow end


@pytest.mark.parametrize("outline", ["heart", "star", "ring"])
def test_a_word_keeps_clear_of_an_outline(run, outline):
    dungeon = generate(24, 24, seed=1, thin=True, outline=outline)
    save(dungeon, "m.dungeon")
    looks = "--style ink --cell-size 20 --thickness 0.05"
    run(f"convert m.dungeon words.png {looks} --end-marks words")
    run(f"convert m.dungeon bare.png {looks} --end-marks none")
    words, bare = pixels("words.png"), pixels("bare.png")
    extra = (len(words) - len(bare)) // 2
    marks = np.argwhere((words != np.pad(bare, [(extra,), (extra,), (0,)], "edge")).any(axis=2))
    grid, corner = dungeon.grid_of(0), (len(words) - 20 * dungeon.rows) / 2
    assert len(marks) > 500
    assert not grid.contains(*grid.cell_at(*((marks + 0.5 - corner) / 20).T)).any()


def test_words_are_text_and_follow_the_ends(run):
    run("convert thin.dungeon a.pdf --end-marks words --goal-word '<b>Home & dry'")
    text = PdfReader("a.pdf").pages[0].extract_text().replace("\t", " ")
    assert ("Start" in text, "<b>Home & dry" in text) == (True, True)
    run("generate --size 9 --ends EX --seed 1 -o b.svg --end-marks words")
    assert re.findall(r">(\w+)</text>", Path("b.svg").read_text()) == ["Entrance", "Exit"]


def test_an_end_inside_the_maze_is_marked_in_its_cell(run):
    save(drawn("*****/*S G*/*****"), "m.dat")
    run("convert m.dat a.png --style ink --cell-size 50 --goal-picture red.png")
    assert pixels("a.png").shape[:2] == (150, 250)
    assert where("a.png", RED).mean(axis=0) == pytest.approx((74.5, 174.5), abs=1)


def test_a_word_too_small_for_its_cell_gives_way_to_a_sign(run):
    save(drawn("*****/*S G*/*****"), "m.dat")
    for size, words in (60, ["Start", "Finish"]), (12, []):
        run(f"convert m.dat a.svg --cell-size {size} --end-marks words")
        assert re.findall(r">(\w+)</text>", Path("a.svg").read_text()) == words


def test_a_dark_background_lightens_the_walls_and_a_clash_is_told(run):
    assert run("convert thin.dungeon a.png --style ink --background black") == ""
    assert len(where("a.png", WHITE)) > 1000
    assert "walls will be hard to see" in run("convert thin.dungeon a.pdf --wall-colour ivory")


@pytest.mark.parametrize("typed", ["#FF8800", "ff8800", " #f80 ", "rgb(255, 136, 0)"])
def test_a_colour_as_it_is_typed(typed):
    assert colour_code(typed) == "#ff8800"


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("a.png --wall-colour blurple", "not a solid colour"),
        ("a.png --wall-colour transparent", "not a solid colour"),
        ("a.png --wall-colour '#ff000080'", "not a solid colour"),
        ("a.png --background 'rgb(300,0,0)'", "not a solid colour"),
        ("a.png --width 6", "with its unit"),
        ("a.png --width 6,5in", "with its unit"),
        ("a.png --width 0mm", "not from 0.5 to 200"),
        ("a.png --width 200in", "past the limit"),
        ("a.png --width 0.5in --dpi 36 --end-marks words", "run together"),
        ("a.png --width 2in --cell-size 9", "Leave one out"),
        ("a.png --dpi 600", "Add --width"),
        ("a.png --route-colour red", "Add --solution"),
        ("a.svg --width 2in --dpi 600", "only for .png"),
        ("a.dat --background red", "only for .png, .svg, .pdf"),
        ("a.pdf --width 20in", "has room for about"),
        ("a.png --start-picture nothing.png", "nothing.png: There is no such picture"),
        ("a.png --goal-picture thin.dungeon", "thin.dungeon: This is not a PNG"),
    ],
)
def test_what_cannot_be_done_is_refused_and_nothing_is_written(run, line, cause):
    assert cause in run(f"convert thin.dungeon {line}", 2)
    assert not list(Path().glob("a.*"))


def test_a_set_of_pictures_has_the_mazes_of_the_set_of_files(run):
    recipe = "generate --size 9 --count 3 --seed 4 --no-route 0.3"
    run(f"{recipe} -o files")
    run(f"{recipe} -o set --pictures png --route-colour red")
    names = [f"maze-0{number}" for number in (1, 2, 3)]
    assert [load(f"set/{name}.png") for name in names] == [
        load(f"files/{name}.dat") for name in names
    ]
    assert not any(len(where(f"set/{name}.png", RED)) for name in names)
    assert sum(len(where(f"set/answers/{name}.png", RED)) > 0 for name in names) == 2


def test_a_set_of_pictures_takes_any_grid(run):
    run("generate --size 5 --grid hex --count 2 --seed 1 -o set --pictures pdf --end-marks arrows")
    assert "Answer" in PdfReader("set/answers/maze-02.pdf").pages[0].extract_text()


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("--count 2 -o set --width 3in", "Add --pictures png"),
        ("--count 2 -o set --pictures svg --paper a5", "only for pdf"),
        ("--count 2 -o set --pictures png --goal-picture nothing.png", "no such picture"),
        ("--pictures png -o set", "Add --count"),
        ("--style ink", "-o NAME.png"),
    ],
)
def test_generate_refuses_looks_that_it_would_ignore(run, line, cause):
    assert cause in run(f"generate --size 9 --seed 1 {line}", 2)
    assert not Path("set").exists()

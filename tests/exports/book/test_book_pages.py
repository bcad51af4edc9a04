import re
from pathlib import Path

import numpy as np
import pytest
from PIL import Image
from pypdf import PdfReader
from PySide6.QtCore import QPointF, QRectF, QSize, QSizeF
from PySide6.QtGui import QFontDatabase

from mazeapp.engine.generators import Recipe, build
from mazeapp.engine.grids.square import ThinGrid
from mazeapp.engine.grids.table import GRIDS
from mazeapp.engine.progress import Progress
from mazeapp.exports.book.figures import Figure
from mazeapp.exports.book.pages import BookPages
from mazeapp.exports.book.plan import Generated, Plan
from mazeapp.exports.book.puzzles import puzzles_of
from mazeapp.exports.decor import Decor
from mazeapp.exports.options import Options
from mazeapp.exports.pages.paper import page_image, page_size
from mazeapp.exports.painting.raster import painted, pixels_of

BOOK = "book --size 7x5 --thin --seed 4 -o b.pdf"
DOTS = 80  # to an inch


def texts():
    return [" ".join(page.extract_text().split()) for page in PdfReader("b.pdf").pages]


def pages_of(*sections, **fields):
    plan = Plan(sections, paper="6x9in", **fields)
    return BookPages(plan, puzzles_of(plan, Progress()))


def ink(book, number):
    room = QSize(6 * DOTS, 9 * DOTS)
    image = page_image(book.pages[number - 1], page_size(book.layout), room, Progress())
    return pixels_of(image)[..., 0] < 200


def margins(marks):
    """Left, right, top and bottom, in inches."""
    across, down = np.flatnonzero(marks.any(axis=0)), np.flatnonzero(marks.any(axis=1))
    gaps = across[0], marks.shape[1] - 1 - across[-1], down[0], marks.shape[0] - 1 - down[-1]
    return [gap / DOTS for gap in gaps]


@pytest.mark.parametrize(("per_page", "half"), [(1, 5), (2, 3), (4, 2)])
def test_the_answers_are_at_the_back_and_the_title_stays_text(run, per_page, half):
    title = '<b>R&D "fine"</b>'
    run(f"{BOOK} --count 5 --per-page {per_page} --title '{title}'")
    pages = texts()
    assert len(pages) == 2 * half
    assert all(page.startswith(title) for page in pages)
    assert PdfReader("b.pdf").metadata.title == title
    front, back = " ".join(pages[:half]), " ".join(pages[half:])
    assert re.findall(r"Maze (\d)", front) == re.findall(r"Answer (\d)", back) == list("12345")
    assert not re.search(r"Answer \d", front)


@pytest.mark.parametrize("answers", [1, 2, 4, 6, 9])
def test_each_maze_says_on_which_page_its_answer_is(run, answers):
    run(f"{BOOK} --count 10 --answers-per-page {answers} --title-page")
    pages = texts()
    assert len(pages) == 2 + 10 + -(-10 // answers)
    for number, text in enumerate(pages[2:12], 1):
        page = int(re.search(r"Answer on page (\d+)", text)[1])
        assert f"Answer {number} " in pages[page - 1]


def test_a_title_page_contents_and_blank_backs(run):
    sections = [("<i>One</i>", 3), ("", 1), ("Two", 1)]
    plan = "".join(f'[[section]]\ntitle = "{t}"\ncount = {n}\nsize = 9\n' for t, n in sections)
    Path("plan.toml").write_text(f'subtitle = "<u>Sub</u>"\nauthor = "A & B"\nper_page = 2\n{plan}')
    run("book --plan plan.toml --title-page --blank-backs -o b.pdf")
    pages = texts()
    assert pages[0] == "Mazes <u>Sub</u> A & B"
    assert pages[1].endswith("Contents <i>One</i> Mazes 1–4 3 Two Maze 5 9 Answers 11")
    assert [re.findall(r"Maze (\d)", page) for page in pages[2:10:2]] == [
        *map(list, ("12", "3", "4", "5"))
    ]
    assert pages[3:10:2] == [""] * 4
    assert ["<i>One</i>" in page for page in pages[2:10:2]] == [True, True, True, False]


def test_page_numbers_and_the_seed_can_each_be_left_off(run):
    def numbers(options):
        run(f"{BOOK} --count 1 {options}")
        return [re.findall(r"\d", re.sub(r"(Maze|Answer) 1|\d+ moves", "", t)) for t in texts()]

    assert numbers("") == [["2", "1"], ["4", "2"]]
    assert numbers("--no-page-numbers") == [[], ["4"]]
    assert numbers("--no-seed-line") == [["2", "1"], ["2"]]


def test_more_stars_are_filled_for_a_harder_maze_and_none_are_drawn_if_left_off(qapp):
    sections = [Generated(Recipe(side, side, grid=ThinGrid), 1) for side in (4, 30)]
    book, bare = pages_of(*sections), pages_of(*sections, stars=False)
    easy, hard = ((ink(book, page) ^ ink(bare, page)).sum() for page in (1, 2))
    assert hard > easy > 0


@pytest.mark.parametrize(
    ("paper", "points"),
    [
        ("6x9in", (432, 648)),
        ("8.5x11in", (612, 792)),
        ("'11 X 8.5 in'", (792, 612)),
        ("170x240mm", (482, 680)),
        ("A5", (420, 595)),
    ],
)
def test_any_paper(run, paper, points):
    run(f"{BOOK} --count 1 --title-page --paper {paper}")
    assert {tuple(page.mediabox[2:]) for page in PdfReader("b.pdf").pages} == {points}


@pytest.mark.parametrize(("count", "gutter"), [(75, 0.375), (76, 0.5), (151, 0.625), (251, 0.75)])
def test_margins_are_mirrored_with_a_gutter_that_suits_the_page_count(qapp, count, gutter):
    book = pages_of(Generated(Recipe(7, 7, grid=ThinGrid), count), title="Long " * 50)
    for odd in (1, 2 * count - 1):
        left, right, *ends = margins(ink(book, odd))
        assert [left, right] == pytest.approx([gutter + 0.25, 0.5], abs=0.03)
        assert min(ends) >= 0.48
        assert margins(ink(book, odd + 1))[:2] == pytest.approx([right, left], abs=0.03)


@pytest.mark.parametrize(
    "recipe",
    [Recipe(5, 5, grid=grid) for grid in GRIDS.values()]
    + [Recipe(14, 50, grid=ThinGrid, outline="heart")],
)
def test_a_small_maze_fills_the_page(qapp, recipe):
    marks = ink(pages_of(Generated(recipe, 1)), 1)
    left, right, top, bottom = margins(marks[round(1.25 * DOTS) : -round(0.75 * DOTS)])
    assert min(left + right - 1.125, top + bottom) < 0.8
    assert left >= 0.6
    assert right >= 0.48


def test_the_chosen_font_is_the_only_one_and_is_embedded(run):
    def fonts(options):
        run(f"{BOOK} --count 1 --title-page {options}")
        found = {}
        for page in PdfReader("b.pdf").pages:
            for font in page["/Resources"]["/Font"].values():
                details = font.get_object()["/DescendantFonts"][0].get_object()["/FontDescriptor"]
                found[details["/FontName"]] = "/FontFile2" in details
        assert set(found.values()) == {True}
        return set(found)

    fixed = next(name for name in QFontDatabase.families() if QFontDatabase.isFixedPitch(name))
    assert not fonts("") & fonts(f"--font '{fixed.upper()}'")


def test_the_ends_may_be_the_users_words_and_the_hint_follows(run):
    run(f"{BOOK} --count 1 --end-marks words --goal-word '<b>Home'")
    assert "from Start to <b>Home." in texts()[0]
    assert [page.count("<b>Home") for page in texts()] == [2, 1]
    run(f"{BOOK} --count 1 --end-marks arrows")
    assert "Find the way through the maze." in texts()[0]


def test_a_picture_at_an_end_is_named_from_the_plans_folder(run):
    Path("plans").mkdir()
    Image.new("RGB", (20, 20), "red").save("plans/mouse.png")
    Path("plans/a.toml").write_text('start_picture = "mouse.png"\n[[section]]\ncount = 1\nsize = 9')
    run("book --plan plans/a.toml -o b.pdf")
    assert [len(page.images) for page in PdfReader("b.pdf").pages] == [1, 1]


def test_the_hint_says_what_is_special_about_the_maze(run):
    run("book --count 1 --size 6 --grid circle --end-marks words -o b.pdf")
    assert "from Start to the star." in texts()[0]
    assert "Finish" not in texts()[0]
    run("book --count 1 --size 8 --weave 1 --levels 2 --title-page -o b.pdf")
    assert "one runs under the other" in texts()[1]
    assert "Go under bridges. Take the stairs." in texts()[2]


@pytest.mark.parametrize("seed", range(4))
def test_a_word_at_an_end_is_not_cut_off_by_the_edge_of_its_figure(qapp, seed):
    recipe = Recipe(16, 16, seed=seed, grid=GRIDS["hex"], outline="diamond")
    figure = Figure(build(recipe), Options(decor=Decor(end_marks="words")))
    size = figure.size_in(QSizeF(900, 900))
    image = painted(
        size.toSize(),
        "#ffffff",
        lambda painter, _: figure.paint(painter, QRectF(QPointF(), size), None, Progress()),
    )
    assert min(margins(pixels_of(image)[..., 0] < 200)) > 0


@pytest.mark.parametrize("stretch", [70, 160])
@pytest.mark.parametrize("seed", range(6))
def test_a_word_keeps_the_room_left_for_it_whatever_the_font(qapp, seed, stretch):
    recipe = Recipe(21, 23, seed=seed, grid=GRIDS["thin"], outline="heart")
    figure = Figure(build(recipe), Options(decor=Decor(end_marks="words")))
    size = figure.size_in(QSizeF(900, 900))

    def paint(painter, _):
        font = painter.font()
        font.setStretch(stretch)
        painter.setFont(font)
        figure.paint(painter, QRectF(QPointF(), size), None, Progress())

    assert min(margins(pixels_of(painted(size.toSize(), "#ffffff", paint))[..., 0] < 200)) > 0

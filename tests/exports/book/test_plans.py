import re
from dataclasses import replace
from pathlib import Path

import pytest
from PIL import Image

from mazeapp.cli.book import book
from mazeapp.engine.errors import MazeError
from mazeapp.engine.generators import Recipe
from mazeapp.engine.grids.hex import HexGrid
from mazeapp.engine.grids.square import ThinGrid
from mazeapp.engine.grids.table import GRIDS
from mazeapp.exports.book.plan import FromFiles, Generated, Plan
from mazeapp.exports.book.plan_file import BOOK_KEYS, SECTION_KEYS, read_plan, write_plan

SECTION = "[[section]]\ncount = 2\nsize = 9\n"
GUIDE = Path(__file__).parents[3] / "docs" / "books.md"


@pytest.fixture
def read(tmp_path):
    def plan_of(text, encoding="utf-8"):
        (tmp_path / "plan.toml").write_bytes(text.encode(encoding))
        return read_plan(tmp_path / "plan.toml", seed=99)

    return plan_of


def test_the_plan_in_the_guide(read, tmp_path):
    plan = read(re.search("```toml\n(.*?)```", GUIDE.read_text("utf-8"), re.S)[1])
    sections = (
        Generated(Recipe(9, 6, grid=ThinGrid, difficulty="easy"), 10, "Warm-up"),
        Generated(Recipe(24, 16, grid=HexGrid, difficulty="hard"), 10, "Honeycombs"),
        FromFiles((tmp_path / "heart.dungeon",), "My own"),
    )
    assert plan == Plan(
        sections, "Mazes for the car", seed=7, paper="6x9in", answers_per_page=6, title_page=True
    )


def test_the_keys_are_the_options_names():
    flags = {option.opts[-1][2:].replace("-", "_") for option in book.params}
    assert flags - {"plan", "mazes", "output"} == {*BOOK_KEYS, *SECTION_KEYS} - {"files"}


@pytest.mark.parametrize("grid", GRIDS.values())
def test_a_saved_plan_opens_the_same_after_its_folder_has_moved(grid, tmp_path):
    def plan_in(folder):
        recipe = Recipe(9, 9, "prim", 0, grid, 0.125, 2, True, "EX", 0.3, difficulty="medium")
        sections = (
            Generated(recipe, 3, '<b>R&D</b> "\\" =1+1 迷路', seed=-5),
            FromFiles((folder / "own" / "a b.dat", folder / "é.dungeon")),
            Generated(Recipe(7, 11), 1),
        )
        looks = "170x240mm", 2, 9, "Serif", "light", 0.2, True, True, False, False, False
        picture = str(folder / "own" / "cheese.png")
        return Plan(sections, "'''", "# Sub", "[[section]]", 0, *looks, goal_picture=picture)

    (tmp_path / "old").mkdir()
    write_plan(plan_in(tmp_path / "old"), tmp_path / "old" / "plan.toml")
    (tmp_path / "old").rename(tmp_path / "new")
    assert read_plan(tmp_path / "new" / "plan.toml", 99) == plan_in(tmp_path / "new")


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
@pytest.mark.parametrize("line_end", ["\n", "\r\n", "\r"])
def test_a_plan_is_read_however_an_editor_saved_it(read, encoding, line_end):
    text = f'title = "Café’s mazes"\nanswers-per-page = 9\n{SECTION}loops = 1\n'
    usual = Plan((Generated(Recipe(9, 9, loops=1.0), 2),), "Café’s mazes", seed=99)
    assert read(text.replace("\n", line_end), encoding) == replace(usual, answers_per_page=9)


@pytest.mark.parametrize(
    ("text", "reason"),
    [
        ("", "no mazes"),
        ("title = Mazes\n" + SECTION, "line 1, column 9: This is not TOML"),
        ('title = "Mazes', "not TOML"),
        ("a = " + "[" * 5000, "far too deep"),
        ("seed = " + "9" * 5000, "far too long"),
        ("seed = 0x" + "f" * 5000, "far too large"),
        ("#" * 1_000_001, "past the limit"),
        ("[section]\ncount = 2\nsize = 9", "double brackets"),
        ("[[sections]]\ncount = 2\nsize = 9", "Did you mean 'section'"),
        ('Titel = "A"\n' + SECTION, "no key 'Titel' here. Did you mean 'title'"),
        ("thin = true\n" + SECTION, "Move it under a"),
        (SECTION + 'paper = "a4"', "Move it above the first"),
        (SECTION + SECTION + "zzz = 1", "Section 2: There is no key 'zzz' here. Choose from"),
        ("per_page = 1\nper-page = 2\n" + SECTION, "given twice"),
        ("per_page = true\n" + SECTION, "'per_page' is true. It must be a whole number"),
        ("answers_per_page = 0\n" + SECTION, "cannot hold 0 answers"),
        ('stars = "no"\n' + SECTION, "'stars' is \"no\". It must be true or false"),
        ("title = 2027-01-01\n" + SECTION, "It must be text"),
        ('paper = "6x9"\n' + SECTION, "their unit"),
        ('paper = "6x9mm"\n' + SECTION, "sides from 3 to 60 inches"),
        ('style = "neon"\n' + SECTION, "no style 'neon'"),
        ("thickness = nan\n" + SECTION, "from 0.02 to 0.5"),
        ("[[section]]\ncount = 2", "no 'size'"),
        ('[[section]]\ncount = 2\nsize = "9 by 9"', "ROWSxCOLS"),
        ("[[section]]\ncount = 0\nsize = 9", "too few"),
        (SECTION + 'difficulty = "evil"', "easy, medium or hard"),
        (SECTION + 'grid = "cube"', "no grid 'cube'"),
        (SECTION + "loops = 30", "from 0 to 1"),
        (SECTION + "keys = 3", "does not apply"),
        (SECTION + 'files = ["a.dat"]', "a section of their own"),
        ('[[section]]\nfiles = "a.dat"', "square brackets"),
        ("[[section]]\nfiles = [1]", "must be text"),
        ("[[section]]\nfiles = []", "no files"),
        ("[[section]]\ncount = 600\nsize = 9\n" * 2, "1,200 mazes, past the limit"),
        ("[[section]]\ncount = 600\nsize = 301\n", "tiles in all, past the limit"),
    ],
    ids=lambda value: str(value)[:30],
)
def test_a_fault_in_a_plan_is_named(read, text, reason):
    with pytest.raises(MazeError) as caught:
        read(text)
    assert "plan.toml" in str(caught.value)
    assert reason in str(caught.value)


def test_a_code_page_is_not_guessed_at(read):
    with pytest.raises(MazeError, match="Save it as UTF-8"):
        read(f'title = "Café"\n{SECTION}', "cp1252")


def test_an_outlines_picture_is_named_from_the_plans_folder(read, tmp_path):
    picture = Image.new("L", (40, 40), 255)
    picture.paste(0, (5, 5, 35, 35))
    picture.save(tmp_path / "blot.png")
    section = "[[section]]\ncount = 1\nsize = 25\nthin = true\n"
    plan = read(
        f'{section}outline = "blot.png"\n{section}outline = "heart"\n{section}letters = "I"'
    )
    write_plan(plan, tmp_path / "again.toml")
    assert 'outline = "blot.png"' in (tmp_path / "again.toml").read_text()
    assert read_plan(tmp_path / "again.toml", 0) == plan
    assert [one.recipe.outline for one in plan.sections] == [
        str(tmp_path / "blot.png"),
        "heart",
        None,
    ]

from dataclasses import replace
from itertools import combinations
from pathlib import Path

import pytest

from mazeapp.engine import generate, load, save
from mazeapp.engine.analysis.effort import effort
from mazeapp.engine.errors import Cancelled, MazeError
from mazeapp.engine.generators import Recipe
from mazeapp.engine.generators.series import series
from mazeapp.engine.grids.square import ThinGrid
from mazeapp.engine.progress import Progress
from mazeapp.exports.book.pages import write_book
from mazeapp.exports.book.plan import FromFiles, Generated, Plan
from mazeapp.exports.book.puzzles import puzzles_of, stars_of
from tests.oracle import assert_is_route, drawn

# With its ends in the top left and the bottom right, it has the four trees of a square.
TINY = Recipe(2, 2, "wilson", grid=ThinGrid)


def mazes_of(*sections, seed=1):
    return [puzzle.dungeon for puzzle in puzzles_of(Plan(sections, seed=seed), Progress())]


def saved(folder):
    return [load(path) for path in sorted(Path(folder).iterdir())]


def test_a_plain_book_has_the_mazes_of_its_seed_from_the_least_work_to_the_most(run):
    run("book --count 8 --size 9x12 --thin --seed 4 --mazes out -o b.pdf")
    mazes, drawn_from_seed = (
        saved("out"),
        series(Recipe(9, 12, seed=4, grid=ThinGrid), 8, Progress()),
    )
    assert mazes == sorted(drawn_from_seed, key=lambda maze: effort(maze, Progress()))
    assert sorted(path.stem for path in Path("out").iterdir())[::7] == ["maze-01", "maze-08"]


def test_sections_keep_their_order_and_each_answer_is_a_route(tmp_path):
    own = [generate(9, 9, seed=seed, levels=seed) for seed in (2, 1)]
    files = tuple(tmp_path / f"{index}.dungeon" for index in range(2))
    for maze, file in zip(own, files, strict=True):
        save(maze, file)
    plan = Plan((Generated(Recipe(21, 21), 2), FromFiles(files), Generated(Recipe(7, 7), 1)))
    puzzles = puzzles_of(plan, Progress())
    assert [puzzle.dungeon.rows for puzzle in puzzles] == [21, 21, 9, 9, 7]
    assert [puzzle.dungeon for puzzle in puzzles[2:4]] == own
    for puzzle in puzzles:
        assert_is_route(puzzle.dungeon, puzzle.route)


def test_a_section_with_a_seed_keeps_its_mazes_wherever_it_stands():
    fixed, other = Generated(Recipe(11, 11), 3, seed=5), Generated(Recipe(9, 9), 1)
    assert mazes_of(fixed, other, seed=1)[:3] == mazes_of(other, fixed, seed=2)[1:]


def test_no_maze_comes_twice_in_a_section_or_across_them(tmp_path):
    save(generate(2, 2, "wilson", 1, thin=True), tmp_path / "own.dungeon")
    own = FromFiles((tmp_path / "own.dungeon",))
    for sections in [(Generated(TINY, 4),), (Generated(TINY, 2), Generated(TINY, 1), own)]:
        mazes = mazes_of(*sections)
        assert len(mazes) == 4
        assert all(one != other for one, other in combinations(mazes, 2))


def test_more_mazes_than_there_are_is_refused_with_the_number():
    with pytest.raises(MazeError, match=r"cannot be 5 different mazes.*only 4 mazes\."):
        mazes_of(Generated(TINY, 5))
    with pytest.raises(MazeError, match=r"Section 2: .*only 1 maze that the book does not have"):
        mazes_of(Generated(TINY, 3), Generated(TINY, 2))


def test_a_file_that_would_make_no_puzzle_is_named(tmp_path):
    maze = generate(9, 9, seed=1)
    save(maze, tmp_path / "a.dat")
    save(replace(maze, markers="EX"), tmp_path / "twin.dungeon")
    save(drawn("S * G"), tmp_path / "shut.dungeon")
    (tmp_path / "doubtful.txt").write_text("0 1 0\n0 1 1\n1 0 0\n")
    for name, reason in [
        ("twin.dungeon", "the same maze as a.dat"),
        ("shut.dungeon", "no route"),
        ("doubtful.txt", "save it as .dungeon"),
        ("missing.dat", "no such file"),
    ]:
        with pytest.raises(MazeError, match=f"(?i){name}.*{reason}"):
            mazes_of(FromFiles((tmp_path / "a.dat", tmp_path / name)))


def test_stars_span_the_book_unless_its_mazes_are_alike():
    recipes = (Recipe(1, 4**power, grid=ThinGrid, longest=True) for power in range(1, 6))
    sections = tuple(Generated(recipe, 1) for recipe in recipes)
    assert stars_of(puzzles_of(Plan(sections), Progress())) == [1, 2, 3, 4, 5]
    alike = Generated(Recipe(20, 20, "prim", grid=ThinGrid, difficulty="medium"), 3)
    assert stars_of(puzzles_of(Plan((alike,)), Progress())) == [3, 3, 3]


def test_saving_the_mazes_never_replaces_one_that_the_plan_uses(run):
    run("book --count 2 --size 9 --seed 1 --mazes out -o a.pdf")
    before = saved("out")
    Path("plan.toml").write_text('[[section]]\nfiles = ["out/maze-02.dat"]')
    assert "which the plan uses" in run("book --plan plan.toml --mazes out -o b.pdf", 2)
    assert saved("out") == before


def test_a_cancelled_book_leaves_no_file(qapp, tmp_path):
    progress = Progress()
    progress.cancel()
    with pytest.raises(Cancelled):
        write_book(Plan((Generated(TINY, 2),)), tmp_path / "book.pdf", progress, tmp_path / "out")
    assert not list(tmp_path.iterdir())


def test_options_override_a_plan_and_a_seed_that_was_chosen_is_printed(run):
    Path("plan.toml").write_text("[[section]]\ncount = 2\nsize = 9")
    seed = run("book --plan plan.toml -o a.pdf").removeprefix("Seed: ")
    assert run(f"book --plan plan.toml --seed {seed} -o b.pdf") == ""
    run(f"book --count 2 --size 9 --seed {seed} -o c.pdf")
    run(f"book --plan plan.toml --seed {seed} --no-stars -o d.pdf")
    a, b, c, d = (Path(f"{name}.pdf").read_bytes() for name in "abcd")
    assert a == b == c != d


@pytest.mark.parametrize(
    ("options", "reason"),
    [
        ("--size 9", "Missing option '--count'"),
        ("--count 2", "Missing option '--size'"),
        ("--count 0 --size 9", "too few"),
        ("--count 1000 --size 301", "past the limit"),
        ("--count 1 --size 301 --per-page 4", "maze 1 would be under half a millimetre"),
        ("--count 1 --size 201 --answers-per-page 9", "fewer answers on a page"),
        ("--count 1 --size 9 --paper 6x9", "their unit"),
        ("--count 1 --size 9 --font 'No Such Font'", "'No Such Font' is not installed"),
        ("--plan none.toml", "none.toml"),
        ("--plan none.toml --thin", "--thin is for a section"),
    ],
)
def test_an_impossible_book_is_refused(run, options, reason):
    assert reason in run(f"book {options} --mazes out -o b.pdf", 2)
    assert not list(Path().iterdir())

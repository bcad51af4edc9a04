import pytest

from mazeapp.engine import load
from mazeapp.engine.classroom.class_set import ClassSet
from mazeapp.engine.classroom.grading import Grader
from mazeapp.engine.errors import Cancelled, MazeError
from mazeapp.engine.generators import GENERATORS, Recipe
from mazeapp.engine.generators.series import series
from mazeapp.engine.grids.square import ThinGrid
from mazeapp.engine.progress import Progress
from tests.oracle import shortest_moves

RECIPES = [Recipe(11, 14, name, seed=3) for name in GENERATORS] + [
    Recipe(3, 3),
    Recipe(1, 2, grid=ThinGrid),
    Recipe(6, 7, grid=ThinGrid, loops=1),
    Recipe(15, 15, loops=1, longest=True),
    Recipe(5, 5, grid=ThinGrid, levels=3, loops=0.5),
    Recipe(13, 13, "caves", levels=2),
]


def contents(folder):
    return {path.relative_to(folder): path.read_bytes() for path in folder.rglob("*.*")}


@pytest.mark.parametrize("recipe", RECIPES, ids=str)
def test_a_set_has_its_share_with_no_route_and_a_correct_answer_to_each(recipe, tmp_path):
    ClassSet(recipe, 5, 0.6).write(tmp_path / "set", Progress())
    mazes = sorted((tmp_path / "set").glob("maze-*"))
    assert [path.stem for path in mazes] == [f"maze-0{number}" for number in range(1, 6)]
    assert [shortest_moves(load(path)) for path in mazes].count(None) == 3
    for path in mazes:
        answer = path.parent / "answers" / f"{path.stem}.txt"
        assert Grader(load(path), Progress()).grade_file(answer).correct is True


def test_one_wall_cuts_a_perfect_maze(tmp_path):
    recipe = Recipe(21, 21, seed=8)
    ClassSet(recipe, 4, 1).write(tmp_path, Progress())
    for path, whole in zip(
        sorted(tmp_path.glob("*.dat")), series(recipe, 4, Progress()), strict=True
    ):
        assert (load(path).levels[0].tiles != whole.levels[0].tiles).sum() == 1


def test_a_seed_gives_the_same_set_and_the_next_seed_shares_nothing_with_it(tmp_path):
    for name, seed in ("a", 1), ("b", 1), ("c", 2):
        ClassSet(Recipe(15, 15, seed=seed), 6, 0.3).write(tmp_path / name, Progress())
    first, again, other = (contents(tmp_path / name) for name in "abc")
    assert first == again
    assert len({*first.values(), *other.values()}) == 24


@pytest.mark.parametrize(
    ("count", "share"), [(0, 0), (1001, 0), (3, 1.5), (3, -0.1), (3, float("nan"))]
)
def test_an_impossible_set_is_refused(count, share, tmp_path):
    with pytest.raises(MazeError):
        ClassSet(Recipe(9, 9), count, share).write(tmp_path / "set", Progress())
    assert not list(tmp_path.iterdir())


def test_a_cancelled_set_leaves_nothing(tmp_path):
    progress = Progress()
    progress.cancel()
    with pytest.raises(Cancelled):
        ClassSet(Recipe(9, 9), 3).write(tmp_path / "set", progress)
    assert not list(tmp_path.iterdir())


def test_a_set_that_fails_part_way_takes_back_what_it_wrote(tmp_path):
    (tmp_path / "maze-03.dat").mkdir()
    with pytest.raises(MazeError, match="This is a folder"):
        ClassSet(Recipe(9, 9), 4).write(tmp_path, Progress())
    assert [path.name for path in tmp_path.iterdir()] == ["maze-03.dat"]

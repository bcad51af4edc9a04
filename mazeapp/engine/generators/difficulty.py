"""Easy, medium and hard: of several mazes that a recipe could give, the least work or the most."""

from collections.abc import Callable
from dataclasses import replace

from mazeapp.engine.analysis.effort import effort
from mazeapp.engine.containers.splitmix import Random
from mazeapp.engine.errors import MazeError
from mazeapp.engine.generators.fields import Difficulty
from mazeapp.engine.generators.recipe import Recipe
from mazeapp.engine.model.dungeon import Dungeon
from mazeapp.engine.progress import Progress

CANDIDATES = 21
# Places among the candidates, from the easiest. Each has a third of them, with its best first.
PLACES: dict[Difficulty, tuple[int, ...]] = {
    "easy": (0, 1, 2, 3, 4, 5, 6),
    "medium": (10, 9, 11, 8, 12, 7, 13),
    "hard": (20, 19, 18, 17, 16, 15, 14),
}
RANKING_PAIRS = 12  # of walkers in a maze with loops: enough to put the candidates in order
QUICK_TILES = 250_000

Builder = Callable[[Recipe, Progress], Dungeon]


def fitting(recipe: Recipe, build: Builder, progress: Progress) -> list[Recipe]:
    """Recipes with no difficulty, whose mazes are as hard as this one asks. The best is first."""
    if recipe.difficulty is None:
        return [recipe]
    seeds, each = Random(recipe.seed), progress_of_one(recipe.tile_count, progress)
    candidates = [replace(recipe, seed=seeds.bits(), difficulty=None) for _ in range(CANDIDATES)]

    def work(candidate: Recipe) -> float:
        progress.advance(0)
        if (measured := effort(build(candidate, each), each, RANKING_PAIRS)) is None:
            raise MazeError("This is too much to measure for difficulty. Use fewer keys or cells.")
        return measured

    candidates.sort(key=work)
    return [candidates[place] for place in PLACES[recipe.difficulty]]


def progress_of_one(tiles: int, progress: Progress) -> Progress:
    """For one maze of many. Only a slow one is worth a stage of its own, that Cancel can stop."""
    return progress if tiles > QUICK_TILES else Progress()

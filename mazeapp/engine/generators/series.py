"""Many mazes from one seed."""

from collections.abc import Iterator
from dataclasses import replace

from mazeapp.engine.containers.splitmix import Random
from mazeapp.engine.errors import MazeError
from mazeapp.engine.generators import Recipe, build
from mazeapp.engine.limits import refuse_past
from mazeapp.engine.model.dungeon import Dungeon
from mazeapp.engine.progress import Progress

MOST_MAZES = 1_000


def check_series(recipe: Recipe, count: int, most_tiles: int) -> None:
    recipe.check()
    if count < 1:
        raise MazeError(f"{count} mazes is too few. Ask for at least 1.")
    refuse_past(count, MOST_MAZES, "That is {} mazes", "Ask for fewer.")
    mend = "Use fewer mazes, or smaller ones."
    refuse_past(count * recipe.tile_count, most_tiles, "That is {} tiles in all", mend)


def series(recipe: Recipe, count: int, progress: Progress) -> Iterator[Dungeon]:
    """Each maze's seed is drawn from the recipe's, so that seeds 1 and 2 share no mazes."""
    seeds = Random(recipe.seed)
    for index in range(count):
        dungeon = build(replace(recipe, seed=seeds.bits()), progress)
        progress.begin(count)  # again, since the generator began a stage of its own
        progress.advance(index)
        yield dungeon

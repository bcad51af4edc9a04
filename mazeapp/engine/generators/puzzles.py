"""Many mazes from one seed, and how hard each is."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from typing import NamedTuple

from mazeapp.engine.containers.splitmix import Random
from mazeapp.engine.errors import MazeError
from mazeapp.engine.generators import Recipe, build
from mazeapp.engine.graph.graph import Graph
from mazeapp.engine.graph.route import Route
from mazeapp.engine.grids.directions import NONE
from mazeapp.engine.limits import refuse_past
from mazeapp.engine.model.dungeon import Dungeon
from mazeapp.engine.progress import Progress
from mazeapp.engine.solvers import shortest_route

MOST_MAZES = 1_000


class Difficulty(NamedTuple):
    """One puzzle is harder than another by the first of these fields that differs."""

    wrong_turnings: int  # passages that leave the route before the goal
    moves: int


@dataclass(frozen=True)
class Puzzle:
    dungeon: Dungeon
    route: Route
    difficulty: Difficulty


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


def puzzle_of(dungeon: Dungeon, progress: Progress) -> Puzzle:
    route = shortest_route(dungeon, progress=progress).route
    passages = int(Graph(dungeon, progress).degrees(route.vertices[:-1]).sum())
    walked = route.sides_crossed(dungeon) != NONE
    # A passage that is walked is an open side of two cells of the route. The goal's sides
    # are not counted at all, so the last passage is taken off only once.
    used = 2 * int(walked.sum()) - int(walked[-1:].sum())
    return Puzzle(dungeon, route, Difficulty(passages - used, len(route) - 1))


def easiest_first(recipe: Recipe, count: int, progress: Progress) -> list[Puzzle]:
    puzzles = [puzzle_of(dungeon, progress) for dungeon in series(recipe, count, progress)]
    return sorted(puzzles, key=lambda puzzle: puzzle.difficulty)

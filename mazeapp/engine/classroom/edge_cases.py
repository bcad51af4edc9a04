"""Mazes that catch the usual bugs of a student's solver, whatever its order of neighbours.

Those with many routes are tiny, so that a search which tries every route still ends in time.
"""

from collections.abc import Callable, Iterator
from dataclasses import replace
from typing import NamedTuple

import numpy as np

from mazeapp.engine.arrays.area import Point
from mazeapp.engine.containers.splitmix import Random
from mazeapp.engine.errors import MazeError
from mazeapp.engine.generators import Recipe, build
from mazeapp.engine.grids.square import BlockGrid
from mazeapp.engine.grids.tiles import FLOOR, WALL, Tiles
from mazeapp.engine.model.dungeon import Dungeon, Level
from mazeapp.engine.model.landmarks import Position
from mazeapp.engine.progress import Progress

LEAST_SIDE, USUAL_SIDE = 5, 21

Plan = tuple[Tiles, Point, Point]  # the tiles, the start and the goal


class EdgeCase(NamedTuple):
    tests: str
    draw: Callable[[int, Random, Progress], Plan]  # given the longest side that it may have
    has_route: bool = True


def _wrap_round(most: int, random: Random, progress: Progress) -> Plan:
    """The search meets all four edges, and an index of -1 lands in the goal's sealed corner."""
    side = _odd(most, 7)
    tiles = _pillars(side)
    tiles[-4, -1] = tiles[-3:, -2] = WALL
    return tiles, (random.below(side), 0), (side - 2, side - 1)


def _spiral(most: int, random: Random, progress: Progress) -> Plan:
    inward = np.minimum(np.arange(most), np.arange(most)[::-1])
    walled = (inward % 2).astype(np.uint8)
    tiles = np.where(inward[:, None] < inward, walled[:, None], walled)
    middle = (most - 1) // 4 * 2
    rings = np.arange(0, middle, 2)
    tiles[rings + 1, rings] = WALL
    tiles[rings + 2, rings + 1] = FLOOR
    return _turned((tiles, (0, 0), (middle, middle)), random)


def _open_field(most: int, random: Random, progress: Progress) -> Plan:
    last = min(most, 6) - 1
    corners = [(0, last), (last, 0)]
    start = corners.pop(random.below(2))
    return np.full((last + 1, last + 1), FLOOR, np.uint8), start, corners[0]


def _side_by_side(most: int, random: Random, progress: Progress) -> Plan:
    """The start has no other neighbour, so the only route has no periods at all."""
    tiles = _perfect(_odd(most, 9), random, progress)
    tiles[1, 2], tiles[2, 1] = FLOOR, WALL
    return _turned((tiles, (1, 1), (1, 2)), random)


def _walled_in(most: int, random: Random, progress: Progress) -> Plan:
    side = _odd(most, 9)
    tiles = _perfect(side, random, progress)
    tiles[-3, -2] = tiles[-2, -3] = WALL
    return _turned((tiles, (side - 2, side - 2), (1, 1)), random)


def _largest(most: int, random: Random, progress: Progress) -> Plan:
    dungeon = build(Recipe(most, most, "kruskal", random.bits()), progress)
    start, goal = map(dungeon.tile_of, dungeon.ends)
    return dungeon.levels[0].tiles, start, goal


def _island(most: int, random: Random, progress: Progress) -> Plan:
    """No wall beside the goal is joined to one beside the start."""
    side = _odd(most, 9)
    if side == LEAST_SIDE:  # no room for an outer wall
        return _turned((_pillars(side), (0, 0), (2, 2)), random)
    return _turned((_with_outer_wall(_pillars(side - 2)), (1, 1), (side - 4, side - 4)), random)


def _blank_rows(most: int, random: Random, progress: Progress) -> Plan:
    """The route passes through blanks at both ends of rows, and along rows that are all blank."""
    side = _odd(most, 9)
    tiles = np.full((side, side), FLOOR, np.uint8)
    tiles[1::4, :-1] = tiles[3::4, 1:] = WALL
    return tiles, (0, 1 + random.below(side - 2)), (side - 1, 1 + random.below(side - 2))


def _diagonal_wall(most: int, random: Random, progress: Progress) -> Plan:
    side = _odd(most, 9)
    tiles = _with_outer_wall(_pillars(side - 2))
    np.fill_diagonal(tiles[::-1], WALL)
    return _turned((tiles, (1, 1), (side - 2, side - 2)), random)


def _backwards(most: int, random: Random, progress: Progress) -> Plan:
    side = _odd(most, 11)
    return _perfect(side + 2, random, progress)[1:-1, 1:-1], (side - 1, side - 1), (0, 0)


# The first five have something of every kind between them, for a set that is no larger.
EDGE_CASES = (
    EdgeCase("no outer wall, with loops and no route", _wrap_round, has_route=False),
    EdgeCase("a route that needs all four directions and every edge, at the largest size", _spiral),
    EdgeCase("an open field, with the ends in corners", _open_field),
    EdgeCase("the start and the goal side by side", _side_by_side),
    EdgeCase("a walled-in start", _walled_in, has_route=False),
    EdgeCase("the largest size, with many dead ends", _largest),
    EdgeCase("loops, with the goal on an island", _island),
    EdgeCase("rows that begin and end in blanks", _blank_rows),
    EdgeCase("no route, unless a move is diagonal", _diagonal_wall, has_route=False),
    EdgeCase("the start in the last corner and the goal in the first", _backwards),
)


def squared(recipe: Recipe) -> Recipe:
    """The recipe in the assignment's form, or a MazeError if it has none."""
    side = min(recipe.rows, recipe.cols)
    if recipe.grid is not BlockGrid or recipe.levels != 1:
        raise MazeError("Edge cases have block walls and one level. Ask for those.")
    if side < LEAST_SIDE:
        raise MazeError(
            f"{recipe.rows}×{recipe.cols} is too small for the edge cases. "
            f"Use at least {LEAST_SIDE}×{LEAST_SIDE}."
        )
    return replace(recipe, rows=side, cols=side)


def edge_case_mazes(recipe: Recipe, count: int, progress: Progress) -> Iterator[Dungeon]:
    random = Random(recipe.seed)
    for case in EDGE_CASES[:count]:
        tiles, start, goal = case.draw(squared(recipe).rows, random, progress)
        level = Level(np.ascontiguousarray(tiles))
        yield Dungeon((level,), Position(0, *start), (Position(0, *goal),), markers=recipe.markers)


def _odd(most: int, wanted: int) -> int:
    return min(wanted, (most - 1) | 1)


def _pillars(side: int) -> Tiles:
    tiles = np.full((side, side), FLOOR, np.uint8)
    tiles[1::2, 1::2] = WALL
    return tiles


def _with_outer_wall(tiles: Tiles) -> Tiles:
    return np.pad(tiles, 1, constant_values=WALL)


def _perfect(side: int, random: Random, progress: Progress) -> Tiles:
    """A maze with no loops and no gap in its outer wall."""
    dungeon = build(Recipe(side, side, seed=random.bits()), progress)
    return _with_outer_wall(dungeon.levels[0].tiles[1:-1, 1:-1])


def _turned(plan: Plan, random: Random) -> Plan:
    tiles, start, goal = plan
    last = len(tiles) - 1
    for _ in range(random.below(4)):
        tiles = np.rot90(tiles)
        start, goal = ((last - col, row) for row, col in (start, goal))
    return tiles, start, goal

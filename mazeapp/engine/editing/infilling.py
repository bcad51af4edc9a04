"""Generates a maze inside a rectangle of one that is drawn already."""

from dataclasses import replace

import numpy as np

from mazeapp.engine.analysis.joining import dig_between, inner_tiles
from mazeapp.engine.analysis.reach import Reach
from mazeapp.engine.arrays.area import Area
from mazeapp.engine.containers.disjoint_sets import DisjointSets
from mazeapp.engine.editing.furnishings import joined, unfurnished
from mazeapp.engine.editing.levels import with_level
from mazeapp.engine.editing.outlining import keep_outline
from mazeapp.engine.generators import Recipe, build
from mazeapp.engine.grids.tiles import FLOOR
from mazeapp.engine.model.costs import costs_with
from mazeapp.engine.model.dungeon import Dungeon, Level, move_landmarks
from mazeapp.engine.model.landmarks import Position
from mazeapp.engine.model.walls import as_tiles
from mazeapp.engine.progress import Progress


def generate_inside(
    dungeon: Dungeon, level: int, area: Area, recipe: Recipe, progress: Progress
) -> Dungeon:
    """Fill the area with a maze, and open as few walls as join it to what is drawn round it.

    The terrain there stays, unless the recipe scatters its own. So do the doors and notes,
    unless it makes its own. It makes no locks, since the ways in from outside would pass them.
    """
    recipe = replace(recipe, rows=area.rows, cols=area.cols, grid=dungeon.grid, levels=1)
    if recipe.algorithm.furnishes:
        recipe = replace(recipe, keys=0)
        emptied = unfurnished(dungeon, lambda at: at.level == level and area.holds(at.row, at.col))
        dungeon = replace(emptied, keys=dungeon.keys)
    maze = build(replace(recipe, longest=True), progress)  # so that its outer wall stays whole
    tiles = dungeon.levels[level].tiles.copy()
    inside = dungeon.grid.tiles_of(area)
    tiles[inside.slices] = maze.levels[0].tiles
    keep_outline(dungeon.grid_of(level), tiles, dungeon.levels[level].tiles)
    for cell in dungeon.landmarks:
        if cell.level == level:
            tiles[dungeon.tile_of(cell)] = FLOOR
    alone = Dungeon((Level(tiles, outside=dungeon.levels[level].outside),), grid=dungeon.grid)
    near = np.zeros(tiles.shape, bool)
    near[inside.slices] = True
    reach = Reach(as_tiles(alone), progress)
    if not dig_between(
        alone, reach, DisjointSets(reach.regions.count), [near & inner_tiles(tiles)], progress
    ):
        _tunnel_out(alone, reach, inside, progress)
    costs = dungeon.levels[level].costs
    if recipe.terrain:
        costs = costs_with(costs, dungeon.shape(level), area, maze.levels[0].costs)
    filled = with_level(dungeon, level, tiles=tiles, costs=costs)

    def placed(at: Position) -> Position | None:
        at = Position(level, area.top + at.row, area.left + at.col)
        return at if filled.is_open(at) else None

    return joined(filled, move_landmarks(maze, placed))


def _tunnel_out(alone: Dungeon, reach: Reach, inside: Area, progress: Progress) -> None:
    """The new maze touches nothing, so dig one tunnel through the rock to the nearest floor."""
    firsts = reach.layout.positions(reach.regions.first_cells).tolist()
    others = [region for region, (_, row, col) in enumerate(firsts) if not inside.holds(row, col)]
    sets = DisjointSets(reach.regions.count)
    for region in others:
        sets.join(others[0], region)
    dig_between(alone, reach, sets, [inner_tiles(alone.levels[0].tiles)], progress)

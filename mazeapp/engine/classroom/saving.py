"""Whether a maze could be saved, found before the work of making it."""

from contextlib import nullcontext
from dataclasses import replace

import numpy as np

from mazeapp.engine.errors import about_file
from mazeapp.engine.formats import check_holds, default_suffix
from mazeapp.engine.formats.files import check_place
from mazeapp.engine.formats.own.table import check_length_in, suffix_of
from mazeapp.engine.generators import Recipe, build
from mazeapp.engine.grids.tiles import WALL
from mazeapp.engine.model.dungeon import Level

SIDE_FOR_A_CIRCLE = 13  # on any grid


def check_can_be_saved(recipe: Recipe, path: str | None = None) -> None:
    """Refuse a recipe whose maze could not be saved at `path`, and opened again.

    With no path, the format is the simplest that holds the maze.
    """
    recipe.check()
    side = recipe.algorithm.least_tiles + 2
    # A tiny maze of the same recipe needs the same format as the real one.
    outside = None
    if recipe.is_outlined:
        outside = np.broadcast_to(np.uint8(1), recipe.level_grid.shape)
        recipe, side = replace(recipe, outline="circle", letters=None), SIDE_FOR_A_CIRCLE
    sample = build(recipe.sample(side, side, recipe.levels))
    if path is not None:
        check_holds(sample, path)
        check_place(path)
    # To measure the file, give the sample levels of the true size. Broadcast, they take no memory.
    tiles = np.broadcast_to(np.uint8(WALL), recipe.tile_shape)
    levels = tuple(Level(tiles, level.name, outside=outside) for level in sample.levels)
    stand_in = replace(sample, levels=levels)
    simplest = default_suffix(sample)
    with about_file(path) if path else nullcontext():
        check_length_in(suffix_of(path) if path else simplest, stand_in, simplest)

"""Remembers a recipe from one launch to the next, all but its seed."""

from typing import get_args

from mazeapp.controller.settings import Settings
from mazeapp.engine.errors import MazeError
from mazeapp.engine.generators import GENERATORS, Recipe
from mazeapp.engine.grids.table import GRIDS
from mazeapp.engine.model.dungeon import Markers


class KeptRecipe:
    def __init__(self, settings: Settings, group: str, usual: Recipe) -> None:
        self._settings, self._group, self._usual = settings, group, usual

    def recall(self) -> Recipe:
        settings, group, usual = self._settings, self._group, self._usual
        recipe = Recipe(
            settings.count(f"{group}/rows", usual.rows),
            settings.count(f"{group}/cols", usual.cols),
            settings.choice(f"{group}/generator", GENERATORS, usual.generator),
            grid=GRIDS[settings.choice(f"{group}/grid", GRIDS, usual.grid.name)],
            loops=settings.count(f"{group}/loops-percent", round(100 * usual.loops)) / 100,
            levels=settings.count(f"{group}/levels", usual.levels),
            longest=settings.flag(f"{group}/longest", usual.longest),
            markers=settings.choice(f"{group}/markers", get_args(Markers), usual.markers),
            terrain=settings.count(f"{group}/terrain-percent", round(100 * usual.terrain)) / 100,
        )
        try:
            recipe.check()
        except MazeError:  # the settings were edited, or written by another release
            return usual
        return recipe

    def keep(self, recipe: Recipe) -> None:
        values: dict[str, str | bool] = {
            "rows": str(recipe.rows),
            "cols": str(recipe.cols),
            "generator": recipe.generator,
            "grid": recipe.grid.name,
            "loops-percent": str(round(100 * recipe.loops)),
            "terrain-percent": str(round(100 * recipe.terrain)),
            "levels": str(recipe.levels),
            "longest": recipe.longest,
            "markers": recipe.markers,
        }
        for key, value in values.items():
            self._settings.put(f"{self._group}/{key}", value)

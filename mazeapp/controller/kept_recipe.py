"""Remembers a recipe from one launch to the next, all but its seed."""

from dataclasses import replace
from typing import Any

from mazeapp.controller.settings import Settings
from mazeapp.engine.errors import MazeError
from mazeapp.engine.generators import GENERATORS, Recipe
from mazeapp.engine.generators.fields import FIELDS, Count, OneOf, Share, Switch
from mazeapp.engine.grids.table import GRIDS


class KeptRecipe:
    """Fields that do not apply are kept too, for the day that they do."""

    def __init__(self, settings: Settings, group: str, usual: Recipe) -> None:
        self._settings, self._group, self._usual = settings, group, usual

    def recall(self) -> Recipe:
        settings, group, usual = self._settings, self._group, self._usual
        recipe = Recipe(
            settings.count(f"{group}/rows", usual.rows),
            settings.count(f"{group}/cols", usual.cols),
            settings.choice(f"{group}/generator", GENERATORS, usual.generator),
            grid=GRIDS[settings.choice(f"{group}/grid", GRIDS, usual.grid.name)],
        )
        recipe = replace(recipe, **{name: self._recall(name) for name in FIELDS})
        try:
            recipe.applicable().check()
        except MazeError:  # the settings were edited, or written by another release
            return usual
        return recipe

    def keep(self, recipe: Recipe) -> None:
        for name in ("rows", "cols", "generator"):
            self._settings.put(f"{self._group}/{name}", str(getattr(recipe, name)))
        self._settings.put(f"{self._group}/grid", recipe.grid.name)
        for name, field in FIELDS.items():
            key, value = f"{self._group}/{name}", getattr(recipe, name)
            match field:
                case Share():
                    self._settings.put(f"{key}-percent", str(round(100 * value)))
                case Switch():
                    self._settings.put(key, value)
                case _:
                    self._settings.put(key, "" if value is None else str(value))

    def _recall(self, name: str) -> Any:
        key, usual, field = f"{self._group}/{name}", getattr(self._usual, name), FIELDS[name]
        value: object
        match field:
            case Share():
                value = self._settings.count(f"{key}-percent", round(100 * usual)) / 100
            case Switch():
                value = self._settings.flag(key, usual)
            case Count():
                value = self._settings.count(key, usual)
            case OneOf():
                value = self._settings.choice(key, field.choices, usual)
            case _:
                value = self._settings.text(key) or usual
        return usual if field.fault(name, value) else value

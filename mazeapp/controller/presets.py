"""The kinds of maze that Generate opens on."""

from dataclasses import dataclass

from mazeapp.engine.generators import Recipe
from mazeapp.engine.grids.circle import CircleGrid
from mazeapp.engine.grids.hex import HexGrid
from mazeapp.engine.grids.square import ThinGrid
from mazeapp.engine.grids.triangle import TriangleGrid
from mazeapp.engine.grids.weave import WeaveGrid


@dataclass(frozen=True)
class Preset:
    """Choosing it takes the outline, the grid and the algorithm of the maze in its picture."""

    title: str
    pictured: Recipe


PRESETS = (
    Preset("Classic", Recipe(7, 11, seed=3)),
    Preset("Thin walls", Recipe(5, 8, seed=3, grid=ThinGrid)),
    Preset("Dungeon", Recipe(19, 29, "dungeon", seed=27)),
    Preset("Hexagons", Recipe(5, 7, seed=3, grid=HexGrid)),
    Preset("Triangles", Recipe(4, 10, seed=3, grid=TriangleGrid)),
    Preset("Circle", Recipe(4, 4, seed=3, grid=CircleGrid)),
    Preset("Weave", Recipe(5, 7, seed=3, grid=WeaveGrid, weave=1)),
    Preset("Outline", Recipe(9, 9, seed=3, grid=ThinGrid, outline="heart")),
)


def preset_of(recipe: Recipe) -> Preset | None:
    """The one with an outline; or with the same grid, and if several have it, algorithm."""
    if recipe.is_outlined:
        return next(preset for preset in PRESETS if preset.pictured.is_outlined)
    alike = [preset for preset in PRESETS if preset.pictured.grid is recipe.grid]
    exact = [preset for preset in alike if preset.pictured.generator == recipe.generator]
    return next(iter(exact + alike), None)

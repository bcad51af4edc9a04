"""The kinds of maze that Generate opens on."""

from dataclasses import dataclass

from mazeapp.engine.generators import Recipe


@dataclass(frozen=True)
class Preset:
    """Choosing it takes the walls and the algorithm of the maze in its picture."""

    title: str
    pictured: Recipe


PRESETS = (
    Preset("Classic", Recipe(7, 11, seed=3)),
    Preset("Thin walls", Recipe(5, 8, seed=3, thin=True)),
    Preset("Dungeon", Recipe(19, 29, "rooms", seed=27)),
)


def preset_of(recipe: Recipe) -> Preset | None:
    """The one with the same walls, and if several have them, the same algorithm."""
    alike = [preset for preset in PRESETS if preset.pictured.thin == recipe.thin]
    exact = [preset for preset in alike if preset.pictured.generator == recipe.generator]
    return next(iter(exact + alike), None)

"""The shade of a cell's cost, alone and under a tint."""

from collections.abc import Sequence
from functools import lru_cache

import numpy as np
from numpy.typing import NDArray

from mazeapp.drawing.layers import Picture, Tint, mix
from mazeapp.drawing.theme import Theme
from mazeapp.engine.arrays.area import Area
from mazeapp.engine.model.costs import COSTS, MOST_COST, PLAIN, Costs

FAINTEST = 0.28  # of the way to the terrain's colour, so that a cost of 2 is seen to differ
# A tint keeps its hue, and only darkens, or a visited cell would look like other terrain.
DARKEST_TINT = 0.3  # of the way to the wall's colour


def floor_tint(picture: Picture) -> Tint | None:
    """The picture's tint together with its terrain: a colour for each cost under each tint."""
    tint, costs = picture.tint, picture.dungeon.levels[picture.level].costs
    if costs is None or (tint and tint.hides_terrain):
        return tint

    def read(level: int, shrink: int, area: Area) -> NDArray[np.uint16]:
        shades = np.subtract(_sampled(costs, shrink, area), PLAIN, dtype=np.uint16)
        return shades + tint.read(level, shrink, area) * np.uint16(len(COSTS)) if tint else shades

    return Tint(read, lambda theme: _shades(theme, tuple(tint.colours(theme) if tint else ())))


def terrain_colour(theme: Theme, cost: int, tint: str | None = None) -> str:
    above_faintest = (cost - PLAIN - 1) / (MOST_COST - PLAIN - 1)
    share = 0 if cost == PLAIN else FAINTEST + (1 - FAINTEST) * above_faintest
    if tint:
        return mix(tint, theme.wall, share * DARKEST_TINT)
    return mix(theme.floor, theme.terrain, share)


@lru_cache(maxsize=16)
def _shades(theme: Theme, tints: tuple[str, ...]) -> Sequence[str]:
    grounds = [None, *(None if tint == theme.floor else tint for tint in tints)]
    return [terrain_colour(theme, cost, tint) for tint in grounds for cost in COSTS][1:]


def _sampled(costs: Costs, shrink: int, area: Area) -> Costs:
    """From afar, one cell stands for its square. Terrain lies in patches, so it needs no pyramid.

    That cell is on an odd row and column, where a maze of blocks has floor.
    """
    if shrink == 1:
        return costs[area.slices]
    rows, cols = (
        np.minimum(indices * shrink + 1, side - 1)
        for indices, side in zip(area.indices(), costs.shape, strict=True)
    )
    return np.asarray(costs[rows, cols])

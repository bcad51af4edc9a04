"""How many rooms and keys a dungeon has, and may have."""

from math import isqrt
from typing import TYPE_CHECKING, NamedTuple

from mazeapp.engine.errors import MazeError
from mazeapp.engine.limits import MOST_ROOMS, refuse_past
from mazeapp.engine.model.wording import counted

if TYPE_CHECKING:
    from mazeapp.engine.generators.recipe import Recipe


class Scale(NamedTuple):
    """In a digger's cells, which are two tiles apart."""

    shortest: int  # side of a room
    longest: int
    space: int  # for each room, with its share of the rock, unless their number is given


SCALES = {"small": Scale(2, 3, 14), "medium": Scale(2, 5, 20), "large": Scale(4, 7, 52)}
LEAST_SIDE = 2  # to which any room shrinks in a crowd
MOST_USUAL_ROOMS, MOST_USUAL_KEYS = 10_000, 6  # unless their number is given


def cell_shape(recipe: "Recipe") -> tuple[int, int]:
    return (recipe.rows - 1) // 2, (recipe.cols - 1) // 2


def capacity(rows: int, cols: int) -> int:
    """The most rooms that fit into so many cells."""
    return (rows // LEAST_SIDE) * (cols // LEAST_SIDE)


def rooms_a_level(recipe: "Recipe") -> int:
    if recipe.rooms is not None:
        return recipe.rooms
    rows, cols = cell_shape(recipe)
    space = SCALES[recipe.room_size].space
    return max(1, min((rows * cols + space // 2) // space, MOST_USUAL_ROOMS // recipe.levels))


def rooms_in_sample(recipe: "Recipe", sample: "Recipe") -> int | None:
    """So many that they lie as close together."""
    if recipe.rooms is None:
        return None
    return max(1, recipe.rooms * capacity(*cell_shape(sample)) // capacity(*cell_shape(recipe)))


def keys_wanted(recipe: "Recipe") -> int:
    if recipe.keys is not None:
        return recipe.keys
    return min(isqrt(rooms_a_level(recipe) * recipe.levels) // 2, MOST_USUAL_KEYS)


def check_rooms_fit(recipe: "Recipe") -> None:
    rooms, most = rooms_a_level(recipe), capacity(*cell_shape(recipe))
    refuse_past(rooms * recipe.levels, MOST_ROOMS, "That is {} rooms in all", "Ask for fewer.")
    if rooms > most:
        side = 2 * LEAST_SIDE * (isqrt(rooms - 1) + 1) + 1
        raise MazeError(
            f"{rooms:,} rooms do not fit in {recipe.rows}×{recipe.cols}. "
            f"Ask for at most {counted(most, 'room')}, or a size of at least {side}×{side}."
        )

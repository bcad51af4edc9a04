"""A recipe's optional fields: what each may be, and where it applies.

The recipe's checks, the command line's flags and the window's memory all come from this table.
"""

from collections.abc import Callable
from dataclasses import dataclass
from numbers import Integral, Real
from typing import TYPE_CHECKING, Any, Literal, get_args

from mazeapp.engine.analysis.effort import MOST_MEASURED_TILES
from mazeapp.engine.grids.outside import outline_refusal
from mazeapp.engine.limits import MAX_LEVELS, MOST_KEY_NAMES, MOST_ROOMS
from mazeapp.engine.model.dungeon import Markers
from mazeapp.engine.model.wording import in_a_list
from mazeapp.engine.outlines import SHAPES

if TYPE_CHECKING:
    from mazeapp.engine.generators.recipe import Recipe

RoomSize = Literal["small", "medium", "large"]
Difficulty = Literal["easy", "medium", "hard"]


@dataclass(frozen=True)
class Field:
    """A field of this plain class is text, or whatever else the generator checks for itself."""

    help: str
    refusal: "Callable[[Recipe], str | None]" = lambda recipe: None  # why it does not apply

    def fault(self, name: str, value: Any) -> str | None:
        """What is wrong with this value, in any recipe."""
        return None


@dataclass(frozen=True, kw_only=True)
class Text(Field):
    """Whether it makes sense is found out when it is used."""

    placeholder: str


class Switch(Field):
    """On or off."""


class Share(Field):
    def fault(self, name: str, value: Any) -> str | None:
        if isinstance(value, Real) and 0 <= float(value) <= 1:
            return None
        return f"{title_of(name)} is {value}. Give a share from 0 to 1."


@dataclass(frozen=True, kw_only=True)
class Count(Field):
    least: int
    most: int

    def fault(self, name: str, value: Any) -> str | None:
        if not isinstance(value, Integral):
            return f"{title_of(name)} is {value!r}. Give a whole number."
        if int(value) < self.least:
            return f"{value} {name} is too few. Use at least {self.least}."
        if int(value) > self.most:
            return f"{value:,} {name} is past the limit of {self.most:,}. Use fewer."
        return None


@dataclass(frozen=True, kw_only=True)
class OneOf(Field):
    choices: tuple[str, ...]

    def fault(self, name: str, value: Any) -> str | None:
        if value in self.choices:
            return None
        return f"{title_of(name)} cannot be '{value}'. Use {in_a_list(self.choices, 'or')}."


def title_of(name: str) -> str:
    return name.replace("_", " ").capitalize()


def _needs_bridges(recipe: "Recipe") -> str | None:
    if recipe.grid.bridges:
        return None
    return f"It needs square cells that are woven, and this maze has {recipe.grid.title}."


def _needs_furnishing(recipe: "Recipe") -> str | None:
    if recipe.algorithm.furnishes:
        return None
    return f"It is for the generator 'dungeon', not '{recipe.generator}'."


def _needs_measuring(recipe: "Recipe") -> str | None:
    if recipe.tile_count > MOST_MEASURED_TILES:
        return f"It is measured for up to {MOST_MEASURED_TILES:,} tiles. Use a smaller size."
    return None


def _needs_plain_grid(recipe: "Recipe") -> str | None:
    return outline_refusal(recipe.grid)


def _needs_no_letters(recipe: "Recipe") -> str | None:
    if recipe.letters is None:
        return _needs_plain_grid(recipe)
    return "The letters are the outline. Give one or the other."


# By the name of the Recipe's field. Where two exclude each other, the first gives way.
FIELDS: dict[str, Field] = {
    "loops": Share("The share of dead ends to remove; in a dungeon, of shortcuts to dig."),
    "difficulty": OneOf(
        "How much work it is to solve, for its size and generator.",
        _needs_measuring, choices=get_args(Difficulty),
    ),
    "outline": Text(
        f"Fill a shape: {', '.join(SHAPES)}, or the dark part of a picture.",
        _needs_no_letters, placeholder="NAME|FILE",
    ),
    "letters": Text("Fill these letters.", _needs_plain_grid, placeholder="TEXT"),
    "weave": Share(
        "Passages cross over and under: the share of the straight ones to dig under.",
        _needs_bridges,
    ),
    "terrain": Share("The share of cells that cost more to enter."),
    "levels": Count("Levels, linked by stairs.", least=1, most=MAX_LEVELS),
    "longest": Switch("Place the ends for the longest route."),
    "markers": OneOf("The letters of the ends.", choices=get_args(Markers)),
    "rooms": Count(
        "A dungeon's rooms on each level. If not given, as suits the size.",
        _needs_furnishing, least=1, most=MOST_ROOMS,
    ),
    "room_size": OneOf(
        "How large its rooms may be.", _needs_furnishing, choices=get_args(RoomSize)
    ),
    "corridors": Share("The share of its rock to fill with winding corridors.", _needs_furnishing),
    "doors": Share("The share of its doorways that have a door.", _needs_furnishing),
    "secrets": Share("The share of its side rooms and loops that are secret.", _needs_furnishing),
    "keys": Count(
        "Its keys, all needed. If not given, as suits the rooms.",
        _needs_furnishing, least=0, most=MOST_KEY_NAMES,
    ),
}  # fmt: skip

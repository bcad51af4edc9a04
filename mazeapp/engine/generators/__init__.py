"""Making mazes and dungeons."""

from mazeapp.engine.generators.builder import Recording, build, build_recorded
from mazeapp.engine.generators.fields import Difficulty, RoomSize
from mazeapp.engine.generators.recipe import Recipe
from mazeapp.engine.generators.table import DEFAULT_GENERATOR, GENERATORS
from mazeapp.engine.grids.table import SQUARE
from mazeapp.engine.model.dungeon import Dungeon, Markers
from mazeapp.engine.outlines import Outline

__all__ = [
    "DEFAULT_GENERATOR",
    "GENERATORS",
    "Recipe",
    "Recording",
    "build",
    "build_recorded",
    "generate",
]


def generate(
    rows: int,
    cols: int,
    generator: str = DEFAULT_GENERATOR,
    seed: int | None = None,
    *,
    thin: bool = False,
    loops: float | None = None,
    levels: int = 1,
    longest: bool = False,
    markers: Markers = "SG",
    grid: str = SQUARE,
    terrain: float = 0.0,
    rooms: int | None = None,
    room_size: RoomSize | None = None,
    corridors: float | None = None,
    doors: float | None = None,
    secrets: float | None = None,
    keys: int | None = None,
    difficulty: Difficulty | None = None,
    outline: Outline | None = None,
    letters: str | None = None,
    weave: float | None = None,
) -> Dungeon:
    """A valid dungeon of exactly this size. The same arguments and seed give the same dungeon.

    `loops` is the share of the dead ends to remove. `longest` puts the ends far apart, rather than
    in opposite sides of the outer wall. `grid` is the shape of the cells; all but squares have thin
    walls. `terrain` is the share of the cells to cover with patches that cost more to enter.
    A circle has `rows` rings, whatever `cols` is. With `weave`, passages cross over and under.
    It fills `letters`, or an `outline`: the name of a shape, or the path of a picture.
    `rooms` to `keys` are for the generator "dungeon". None leaves an option as is usual.
    """
    return build(Recipe.from_options(**locals()))

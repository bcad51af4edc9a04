"""What is exported, and how it should look."""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from math import prod
from typing import TYPE_CHECKING, Literal, NamedTuple, Self

from mazeapp.drawing.theme import DARK, INK_SAVER, LIGHT, PAPER_MAP, Theme
from mazeapp.engine.analysis.secrets import Secrets
from mazeapp.engine.arrays.area import Area
from mazeapp.engine.errors import MazeError
from mazeapp.engine.formats.underlay import Underlay
from mazeapp.engine.graph.route import Route
from mazeapp.engine.grids.grid import Grid, require_squares
from mazeapp.engine.grids.tiles import FLOOR, Mask
from mazeapp.engine.limits import refuse_past
from mazeapp.engine.model.dungeon import Dungeon, level_name
from mazeapp.engine.model.landmarks import Position
from mazeapp.engine.model.wording import counted
from mazeapp.engine.solvers import DEFAULT_SOLVER, Choices, require_heeded, require_usable
from mazeapp.engine.solvers.choices import USUAL
from mazeapp.engine.tracing.trace import Trace
from mazeapp.exports.decor import Decor
from mazeapp.exports.text import one_line

if TYPE_CHECKING:
    from mazeapp.exports.slides.narrator import Narrator

Audience = Literal["master", "players"]


class Style(NamedTuple):
    title: str
    theme: Theme


class Steps(NamedTuple):
    """A range of a replay's steps, with both ends. Step 0 is before anything has happened."""

    first: int | None = 0  # None stands for the end
    last: int | None = None

    def within(self, length: int) -> range:
        first, last = (length if step is None else step for step in self)
        if (highest := max(first, last)) > length:
            raise MazeError(
                f"There is no step {highest:,}: the replay has {counted(length, 'step')}. "
                f"Choose from 0 to {length:,}."
            )
        if first > last:
            raise MazeError(f"Step {first:,} is after step {last:,}. Give the earlier first.")
        return range(first, last + 1)


ALL_STEPS = Steps()
STYLES = {
    "light": Style("Screen, light", LIGHT),
    "dark": Style("Screen, dark", DARK),
    "ink": Style("Black on white", INK_SAVER),
    "map": Style("Dungeon map", PAPER_MAP),
}
# A grey route is lost among fine black walls, so on paper the two swap colours.
ANSWER_KEY = replace(INK_SAVER, wall="#9a9a9a", terrain="#d0d0d0", route="#000000")

LARGEST_CELL = 512
THICKNESSES = (0.02, 0.5)
MOST_VECTOR_TILES = 4_100_000  # 2001×2001 and a little
SAMPLED_SIDE = 2_048  # of a maze, in cells: enough to tell what kind it is
SPEEDS = (0.1, 50)  # of a GIF, in frames a second; viewers slow down any that are faster
USUAL_ROWS, MOST_ROWS = 60, 500  # of a worksheet's table


def is_named(dungeon: Dungeon) -> bool:
    return len(dungeon.levels) > 1 or dungeon.levels[0].name != level_name(0)


def is_dungeon(dungeon: Dungeon) -> bool:
    """Whether it is more than a plain maze: by what stands in it, or by having rooms in rock."""
    if len(dungeon.levels) > 1 or dungeon.links or dungeon.furnishings:
        return True
    solid = dungeon.cells(0)[:SAMPLED_SIDE, :SAMPLED_SIDE] != FLOOR
    return not dungeon.grid.thin and _has_square(solid) and _has_square(~solid)


def _has_square(marked: Mask) -> bool:
    """Of three cells by three."""
    down = marked[:-2] & marked[1:-1] & marked[2:]
    return bool((down[:, :-2] & down[:, 1:-1] & down[:, 2:]).any())


@dataclass(frozen=True)
class Subject:
    dungeon: Dungeon
    route: Route | None = None  # to be shown
    trace: Trace | None = None  # for the export that lists one
    name: str = "Maze"  # of the maze's file, for headings
    narrators: Sequence["Narrator"] = ()  # for slides; there are two in a comparison
    level: int | None = None  # the only one to print or to show; a slide has the search's if None
    area: Area | None = None  # the only part of that level to print
    underlay: Underlay | None = None  # for the export that draws on it

    def title(self, level: int = 0) -> str:
        return one_line(self.dungeon.levels[level].name if is_named(self.dungeon) else self.name)

    @property
    def parts(self) -> dict[int, Area]:
        """By level, the cells to print."""
        levels = range(len(self.dungeon.levels)) if self.level is None else [self.level]
        return {level: self.area or Area(0, 0, *self.dungeon.shape(level)) for level in levels}

    @property
    def tile_count(self) -> int:
        """Of those parts."""
        return sum(prod(self.dungeon.grid.tiles_of(part)[2:]) for part in self.parts.values())

    def only(self, level: int | None, area: Area | None = None) -> Self:
        """One level, or part of one. With neither, all of the dungeon."""
        count = len(self.dungeon.levels)
        if level is not None and level >= count:
            levels = counted(count, "level")
            raise MazeError(f"There is no level {level}: the maze has {levels}, from 0.")
        if area:
            require_squares("Printing part of a level", self.dungeon.grid)
            if level is None and count > 1:
                raise MazeError(f"The area could be on any of {count} levels. Give --level.")
            rows, cols = self.dungeon.shape(level := level or 0)
            if area != area.clipped((rows, cols)):
                last = Position(level, rows - 1, cols - 1).name()
                raise MazeError(f"The area runs off the level, whose last cell is {last}.")
        return replace(self, level=level, area=area)

    def for_players(self, secrets: Secrets) -> Self:
        """With no secret, and no route or replay. Exporters are never given what it leaves out."""
        if (level := self.level) is not None:
            if level not in secrets.levels:
                raise MazeError(f"The players’ map has no level {level}: it lies beyond a secret.")
            level = secrets.levels.index(level)
        return type(self)(secrets.players_map(), name=self.name, level=level, area=self.area)


@dataclass(frozen=True)
class Options:
    """None leaves the choice to the format."""

    style: str | None = None
    cell_size: int | None = None  # in pixels
    thickness: float = 0.14  # of a thin wall, as a share of a cell
    paper: str | None = None
    inch_squares: bool = False
    rulers: bool | None = None
    steps: Steps = ALL_STEPS
    speed: float | None = None  # in frames a second
    contents: bool = False  # whether a trace lists its container's
    decor: Decor = field(default_factory=Decor)

    def theme(self) -> Theme:
        return self.decor.over(STYLES[self.style or "light"].theme)

    def ruled(self) -> bool:
        """For a picture that is no slide."""
        return self.style == "map" if self.rulers is None else self.rulers

    def paper_theme(self, solved: bool) -> Theme:
        theme = STYLES[self.style or "ink"].theme
        swapped = solved and theme is INK_SAVER and not self.decor.is_coloured
        return self.decor.over(ANSWER_KEY if swapped else theme)


@dataclass(frozen=True)
class Worksheet:
    dungeon: Dungeon
    solver: str = DEFAULT_SOLVER
    choices: Choices = USUAL
    steps: int = USUAL_ROWS  # to be filled in, unless the search ends sooner
    paper: str | None = None
    key: bool = True
    name: str = Subject.name

    def check(self) -> None:
        require_usable(self.dungeon, self.solver)
        require_heeded(self.solver, self.choices)
        refuse_past(self.steps, MOST_ROWS, "This table would have {} steps", "Ask for fewer.")


def applies_to(option: str, grid: type[Grid]) -> bool:
    """Whether that field of Options can change how a maze on this grid looks."""
    return {"thickness": grid.thin, "inch_squares": grid.squares}.get(option, True)

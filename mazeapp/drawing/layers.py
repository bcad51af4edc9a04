"""What a picture of a level is made of, each ready to be read at any zoom."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Any, NamedTuple
from weakref import WeakKeyDictionary

import numpy as np
from numpy.typing import NDArray
from PySide6.QtGui import QColor

from mazeapp.drawing.lanes import LANES_FROM, Lanes, lanes_of
from mazeapp.drawing.theme import LIGHT, Theme
from mazeapp.drawing.underlay import Faded
from mazeapp.engine.arrays.area import Area
from mazeapp.engine.arrays.chunks import chunks
from mazeapp.engine.arrays.pyramid import Pyramid
from mazeapp.engine.graph.route import Route
from mazeapp.engine.grids.directions import NONE
from mazeapp.engine.grids.grid import Grid
from mazeapp.engine.grids.tiles import Mask
from mazeapp.engine.model.dungeon import Dungeon, Level
from mazeapp.engine.model.landmarks import Position
from mazeapp.engine.progress import Progress
from mazeapp.engine.solvers.explaining import ExplainedReplay
from mazeapp.engine.tracing.replay import Replay

Bytes = NDArray[np.uint8]
Shades = NDArray[np.uint8 | np.uint16]

Changes = Sequence[Pyramid[np.uint8]]  # for each level, the tiles to call out

SOLID = 16  # how much of a block is wall, in a zoomed-out overview, runs from 0 to this
ON_ROUTE = 0x80  # bit `1 << side` is set as well, for the side that the route leaves across
DOWN_RIGHT, DOWN_LEFT = 0x10, 0x20  # a square's spare bits, on the upper end of a diagonal move
SHADES = 48


def overview(tiles: Bytes, progress: Progress | None = None) -> Pyramid[np.uint8]:
    """Averaged, since sampling a maze's alternating walls gives solid black or white."""
    return Pyramid(tiles, _mean, progress)


class Overviews:
    """Each level's overview, for as long as the level lives. Workers prepare the large ones."""

    def __init__(self) -> None:
        self._by_level: WeakKeyDictionary[Level, Pyramid[np.uint8]] = WeakKeyDictionary()

    def of(self, level: Level, progress: Progress | None = None) -> Pyramid[np.uint8]:
        if level not in self._by_level:
            # A renamed level is a new one with the same tiles.
            same = [known for known in list(self._by_level.values()) if known.base is level.tiles]
            self._by_level[level] = same[0] if same else overview(level.tiles, progress)
        return self._by_level[level]

    def prepare(self, dungeon: Dungeon, progress: Progress) -> None:
        for level in dungeon.levels:
            self.of(level, progress)


class LegendEntry(NamedTuple):
    """An entry of a legend."""

    text: str
    colour: str  # a field of Theme
    ring: bool = False
    second: str | None = None  # another field, for a swatch that runs from one to the other
    sign: str = ""  # written in place of a swatch


@dataclass(frozen=True)
class Labels:
    """Numbers for cells. `read(level, area)` gives a row for each cell that has one.

    That is its row, its column and its number, and then g and h if the number is their sum.
    """

    read: Callable[[int, Area], NDArray[np.float64]]
    longest: Callable[[], str]  # no number takes more room than this
    meaning: str


@dataclass(frozen=True)
class Tint:
    """Colours for the floor. `read(level, shrink, area)` gives 0, or a colour counted from 1."""

    read: Callable[[int, int, Area], Shades]
    colours: Callable[[Theme], Sequence[str]]
    entries: tuple[LegendEntry, ...] = ()
    hides_terrain: bool = False  # since its own shades have a meaning, which terrain would darken


def array_tint(
    levels: Sequence[Bytes], colours: Callable[[Theme], Sequence[str]], *entries: LegendEntry
) -> Tint:
    pyramids = [Pyramid(values, _greatest) for values in levels]
    return Tint(lambda level, shrink, area: pyramids[level].window(shrink, area), colours, entries)


def layered(top: Tint | None, under: Tint | None) -> Tint | None:
    """`under` shows wherever `top` has no colour."""
    if not (top and under):
        return top or under
    taken = len(top.colours(LIGHT))

    def read(level: int, shrink: int, area: Area) -> Shades:
        upper, lower = top.read(level, shrink, area), under.read(level, shrink, area)
        return np.where((upper == 0) & (lower != 0), lower + taken, upper)

    both = top.entries + under.entries, top.hides_terrain or under.hides_terrain
    return Tint(read, lambda theme: [*top.colours(theme), *under.colours(theme)], *both)


def replay_tint(replay: Replay, show_done: bool = True) -> Tint:
    return Tint(
        replay.statuses, lambda theme: (theme.held, theme.done if show_done else theme.floor)
    )


def distance_tint(levels: Sequence[NDArray[Any]]) -> Tint:
    farthest = max(1, *(float(values.max()) for values in levels))
    shades = [np.empty(values.shape, np.uint8) for values in levels]
    for values, shade in zip(levels, shades, strict=True):
        for rows in chunks(*values.shape):
            shade[rows] = (1 + values[rows] * ((SHADES - 1) / farthest)) * (values[rows] >= 0)
    tint = array_tint(
        shades,
        lambda theme: [mix(theme.near, theme.far, n / (SHADES - 1)) for n in range(SHADES)],
        LegendEntry("Near to far", "near", second="far"),
    )
    return replace(tint, hides_terrain=True)


def changes_between(before: Dungeon, after: Dungeon) -> Changes:
    pairs = zip(before.levels, after.levels, strict=True)
    return [Pyramid(old.tiles ^ new.tiles, _greatest) for old, new in pairs]


class RouteLayer:
    """A route as a byte for each cell, so that drawing it costs what is visible, not its length."""

    def __init__(self, dungeon: Dungeon, route: Route, progress: Progress | None = None) -> None:
        marks = np.zeros(route.layout.size, np.uint8)
        marks[route.vertices] = ON_ROUTE
        for part in chunks(len(route) - 1):
            moves = route[part.start : part.stop + 1]
            sides = moves.sides_crossed(dungeon)
            walked = sides != NONE
            marks[moves.vertices[:-1][walked]] |= 1 << sides[walked].view(np.uint8)
            if not walked.all():
                _mark_diagonals(marks, moves, moves.diagonals(dungeon))
        self.levels = [Pyramid(values, _greatest, progress) for values in route.layout.split(marks)]
        self._lanes = lanes_of(dungeon, route)

    def lanes_at(self, scale: float) -> Lanes | None:
        """If it doubles back, and cells are wide enough to show that."""
        return self._lanes if scale >= LANES_FROM else None


def _mark_diagonals(marks: Bytes, moves: Route, slanted: Mask) -> None:
    upper, lower = np.sort([moves.vertices[:-1][slanted], moves.vertices[1:][slanted]], axis=0)
    rightwards = moves.layout.positions(lower)[:, 2] > moves.layout.positions(upper)[:, 2]
    marks[upper[rightwards]] |= DOWN_RIGHT
    marks[upper[~rightwards]] |= DOWN_LEFT


@dataclass(frozen=True)
class Picture:
    """One level, and what lies over it."""

    dungeon: Dungeon
    level: int
    walls: Pyramid[np.uint8]
    tint: Tint | None = None
    route: RouteLayer | None = None
    focus: Position | None = None
    keys_held: Sequence[str] = ()  # at the focus
    below: Pyramid[np.uint8] | None = None  # the next level's walls, to show faintly
    changes: Changes | None = None
    graph: bool = False
    diagonal: bool = False  # whether the graph has diagonal edges
    landmarks: bool = True
    labels: Labels | None = None
    arrows: ExplainedReplay | None = None  # from each cell that it has reached to its parent
    rulers: bool = False
    underlay: Faded | None = None

    @cached_property
    def grid(self) -> Grid:
        return self.dungeon.grid_of(self.level)


def mix(first: str, second: str, share: float) -> str:
    """`share` of the way from one colour to the other."""
    a, b = (np.array(QColor(colour).getRgb()) for colour in (first, second))
    return QColor(*np.rint(a + (b - a) * share).astype(int).tolist()).name()


def _mean(values: Bytes, shrink: int) -> Bytes:
    pairs = values[0::2] + values[1::2]
    sums = pairs[:, 0::2] + pairs[:, 1::2]
    return sums * (SOLID // 4) if shrink == 1 else (sums + 2) // 4


def _greatest(values: Bytes, shrink: int) -> Bytes:
    pairs = np.maximum(values[0::2], values[1::2])
    return np.maximum(pairs[:, 0::2], pairs[:, 1::2])

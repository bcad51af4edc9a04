"""What a reader can be told, what it gives back, and how it asks."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Literal, NamedTuple

from mazeapp.engine.arrays.area import Point
from mazeapp.engine.errors import MazeError
from mazeapp.engine.formats.fit import Corners, Fit
from mazeapp.engine.model.dungeon import Dungeon
from mazeapp.engine.model.landmarks import Position

Role = Literal["wall", "floor", "start", "goal"]
TextLayout = Literal["packed", "spaced", "lines"]
Coordinates = Literal["row-col", "x-y"]


@dataclass(frozen=True)
class ReadOptions:
    """Whatever is left out is worked out from the file."""

    wall: str | None = None  # the wall symbols; the others are then floor, bar known ends
    start: Position | None = None
    goal: Position | None = None
    maze: int | None = None  # from 1, in a file of several
    skip: int = 0  # lines to ignore at the top of the file
    all_rows: bool = False  # every other line is a row of one maze: no title, no header
    roles: Mapping[str, Role] = field(default_factory=dict)  # by symbol; a blank is " "
    layout: TextLayout | None = None  # a character to a cell, separated cells, or a line drawing
    coordinates: Coordinates | None = None  # how a header gives the start and the goal
    costs: bool = False  # the digits 1 to 9 are floor of that cost
    gap_ends: bool = True  # whether two gaps in an outer wall are the ends, if none is marked
    # The rest are for pictures.
    corners: Corners | None = None  # as a Lattice has them; they are trued up if they are near
    lattice: tuple[int, int] | None = None  # its rows and columns
    threshold: int | None = None  # the per cent of a wall's darkness that counts as wall
    corrections: Mapping[Point, bool] = field(default_factory=dict)  # by tile: is it wall?
    pixels: bool = False  # trace it, a cell to a pixel


NO_OPTIONS = ReadOptions()


@dataclass(frozen=True)
class Reading:
    dungeon: Dungeon
    note: str | None = None  # one line on how it was read; None for our own formats
    native: bool = False  # saving over the file would keep its format and lose nothing
    legend: dict[str, Role] = field(default_factory=dict)  # of a text: what each symbol means
    fit: Fit | None = None  # of a picture


class Symbol(NamedTuple):
    text: str  # the key for `ReadOptions.roles`
    occurrences: int
    role: Role | Literal["unknown"]

    @property
    def label(self) -> str:
        return symbol_label(self.text)


def symbol_label(symbol: str) -> str:
    """A symbol as messages show it."""
    visible = symbol if symbol.isprintable() else ascii(symbol).strip("'")
    return {" ": "blank", "\t": "tab"}.get(symbol, visible)


@dataclass
class Findings:
    """What a reader has made out so far. It outlasts an error, to be shown beside it."""

    symbols: tuple[Symbol, ...] = ()
    skipped: int = 0
    mazes: int = 1
    layout: TextLayout | None = None
    has_coordinates: bool = False
    fit: Fit | None = None


class CannotOpen(MazeError):
    """The file is missing, is a folder, or may not be read."""


class Doubt(MazeError):
    """The file can be read in more than one way.

    `setting` is the field of ReadOptions that settles it. `question` is the message without
    the advice on command-line options.
    """

    def __init__(
        self,
        question: str,
        setting: str,
        advice: str,
        *,
        line: int | None = None,
        column: int | None = None,
    ) -> None:
        super().__init__(f"{question} {advice}", line=line, column=column)
        self.question = question
        self.setting = setting


class CannotHold(MazeError):
    """A format would lose part of the maze. `suggestion` is the suffix of one that would not."""

    def __init__(self, message: str, suggestion: str, *, file: str | None = None) -> None:
        super().__init__(message, file=file)
        self.suggestion = suggestion

"""The last step for text and pictures alike: from symbols with roles to a dungeon and a note."""

from collections.abc import Mapping, Sequence
from itertools import islice

from mazeapp.engine.errors import MazeError
from mazeapp.engine.formats.importers.ends import with_gap_ends
from mazeapp.engine.formats.options import (
    Doubt,
    ReadOptions,
    Role,
    Symbol,
    TextLayout,
    symbol_label,
)
from mazeapp.engine.grids.grid import Grid
from mazeapp.engine.grids.square import BlockGrid, ThinGrid
from mazeapp.engine.model.dungeon import Dungeon
from mazeapp.engine.model.wording import counted, in_a_list

ROLES: tuple[Role, ...] = ("wall", "floor", "start", "goal")
MOST_LISTED = 6
MOST_MAZES = 10_000
GRID_OF_LAYOUT: dict[TextLayout, type[Grid]] = {
    "packed": BlockGrid,
    "spaced": BlockGrid,
    "lines": ThinGrid,
}


def listed(symbols: Sequence[str]) -> str:
    labels = [symbol_label(symbol) for symbol in islice(symbols, MOST_LISTED)]
    if len(symbols) > MOST_LISTED:
        labels.append("others")
    return in_a_list(labels)


def tabulate(counts: Mapping[str, int], legend: Mapping[str, Role]) -> tuple[Symbol, ...]:
    return tuple(Symbol(text, n, legend.get(text, "unknown")) for text, n in counts.items())


def describe(legend: Mapping[str, Role]) -> str:
    """`# is wall, blank floor, S start, E goal`."""
    phrases: list[str] = []
    for role in ROLES:
        if symbols := [symbol for symbol in legend if legend[symbol] == role]:
            verb = "" if phrases else " is" if len(symbols) == 1 else " are"
            phrases.append(f"{listed(symbols)}{verb} {role}")
    return ", ".join(phrases)


def settle_ends(dungeon: Dungeon, options: ReadOptions) -> tuple[Dungeon, str | None]:
    """With the gaps as ends if that is called for, and a remark on where the ends came from."""
    if gapped := with_gap_ends(dungeon, options):
        both = options.start is None and options.goal is None
        missing = "start" if options.start is None else "goal"
        remark = "the two gaps in the outer wall are the ends"
        return gapped, remark if both else f"a gap in the outer wall is the {missing}"
    found = {"start": dungeon.start or options.start, "goal": dungeon.goals or options.goal}
    lacking = " or ".join(end for end in found if not found[end])
    return dungeon, f"no {lacking} is marked" if lacking else None


def note_of(*remarks: str | None) -> str:
    return "; ".join(filter(None, remarks))


def check_maze_count(count: int) -> None:
    if count > MOST_MAZES:
        raise MazeError(f"This is past the limit of {MOST_MAZES:,} mazes in a file. Split it.")


def chosen_maze(mazes: int, options: ReadOptions, otherwise: str = "") -> int:
    """The index of the maze to read. `otherwise` is more advice, in case they are one."""
    if options.maze is None and mazes > 1:
        raise Doubt(
            f"There seem to be {mazes:,} mazes in this file.",
            "maze",
            f"Choose one with --maze N.{otherwise}",
        )
    if options.maze is not None and not 1 <= options.maze <= mazes:
        choice = f"Choose from 1 to {mazes:,}." if mazes > 1 else "Leave out --maze."
        raise MazeError(f"There is no maze {options.maze} among {counted(mazes, 'maze')}. {choice}")
    return (options.maze or 1) - 1

"""The formats that can be written, and the choice among them."""

import os
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, replace
from pathlib import PurePath

from mazeapp.engine.decoders.kinds import PICTURE_SUFFIXES
from mazeapp.engine.errors import MazeError, about_file
from mazeapp.engine.formats.files import FilePath, atomic_write
from mazeapp.engine.formats.options import CannotHold
from mazeapp.engine.formats.own import plain_writers
from mazeapp.engine.formats.own.capacity import check_readable, dungeon_excess
from mazeapp.engine.formats.own.dungeon_writer import LATEST, VERSIONS, write_dungeon
from mazeapp.engine.graph.route import Route
from mazeapp.engine.model.costs import PLAIN
from mazeapp.engine.model.dungeon import Dungeon
from mazeapp.engine.model.features import first_lost
from mazeapp.engine.progress import Progress


@dataclass(frozen=True)
class Format:
    name: str
    writer: Callable[[Dungeon, Route | None, Progress], Iterator[bytes]]
    holds: frozenset[str]  # names from `features`
    # What would be written, but read back as something else. It completes "would lose …".
    misread: Callable[[Dungeon], str | None] = lambda dungeon: None
    # How far the file would be past the size that can be opened. Only a .dungeon can be, since
    # it adds an indent and quotes to every row.
    excess: Callable[[Dungeon], str | None] = lambda dungeon: None

    def loses(self, dungeon: Dungeon) -> str | None:
        return first_lost(dungeon, self.holds) or self.misread(dungeon)


# Simplest first.
FORMATS: dict[str, Format] = {
    ".dat": Format(
        "Block maze",
        plain_writers.write_dat,
        frozenset({"block", "costs"}),
        plain_writers.dat_misread,
    ),
    ".txt": Format(
        "Text maze",
        plain_writers.write_txt,
        frozenset({"block", "thin", "costs"}),
        plain_writers.txt_misread,
    ),
    ".dungeon": Format("Dungeon", write_dungeon, VERSIONS[LATEST], excess=dungeon_excess),
}
# A solution in text is a picture of the tiles, so it needs no gaps to show its ends.
SOLVED_TEXT = replace(FORMATS[".txt"], misread=plain_writers.exits_misread)
# Only a hint for file dialogs: a file is recognised by its content.
READABLE_SUFFIXES = (
    *FORMATS, ".csv", ".tsv", ".in", ".json", ".lay", ".map", ".maz", ".maze", ".num",
    *PICTURE_SUFFIXES,
)  # fmt: skip


def suffix_of(path: FilePath) -> str:
    _, dot, ending = PurePath(path).name.rpartition(".")
    return dot + ending.lower() if dot else ""


def default_suffix(dungeon: Dungeon, route: Route | None = None) -> str:
    """The simplest format that holds the whole maze, with that route on it."""
    if _covers_costs(route, dungeon):
        return ".dungeon"
    return next((suffix for suffix, row in FORMATS.items() if not row.loses(dungeon)), ".dungeon")


def _covers_costs(route: Route | None, dungeon: Dungeon) -> bool:
    """Whether its periods would stand in place of digits."""
    return bool(route and route.entry_costs(dungeon).max(initial=0) > PLAIN)


def check_reopens(dungeon: Dungeon, suffix: str) -> None:
    """Refuse a maze whose file in that format would be refused in its turn, when it is opened."""
    check_readable(dungeon)
    check_length_in(suffix, dungeon)


def check_length_in(suffix: str, dungeon: Dungeon, simplest: str | None = None) -> None:
    """Refuse a maze whose file in that format would be too long to open.

    `simplest` is the maze's `default_suffix`. If that is given, no row is drawn.
    """
    if excess := FORMATS[suffix].excess(dungeon):
        cause = f"As a {suffix} file, this maze would be {excess}."
        better = simplest or default_suffix(dungeon)
        if better == suffix:
            raise MazeError(f"{cause} Use fewer rows or levels.")
        raise CannotHold(f"{cause} Save it as {better}.", better)


def check_holds(dungeon: Dungeon, path: FilePath, *, route: Route | None = None) -> None:
    """Raise CannotHold unless the format that `path` names can hold the whole maze."""
    suffix = suffix_of(path)
    if suffix not in FORMATS:
        cause = f"Mazes cannot be saved as {suffix}." if suffix else "The name has no suffix."
        raise MazeError(f"{cause} End it in one of {', '.join(FORMATS)}.", file=os.fspath(path))
    with about_file(os.fspath(path)):
        check_reopens(dungeon, suffix)
    if loss := (SOLVED_TEXT if route and suffix == ".txt" else FORMATS[suffix]).loses(dungeon):
        better = default_suffix(dungeon, route)
        message = f"As a {suffix} file, this maze would lose {loss}. Save it as {better}."
        raise CannotHold(message, better, file=os.fspath(path))
    if suffix == ".dat" and _covers_costs(route, dungeon):
        message = (
            "As a .dat file, this maze would lose the costs under its route. Save it as .dungeon, "
            "or as .txt for a picture of the solution."
        )
        raise CannotHold(message, ".dungeon", file=os.fspath(path))


def save(
    dungeon: Dungeon,
    path: FilePath,
    *,
    route: Sequence[tuple[int, int, int]] | None = None,
    progress: Progress | None = None,
) -> None:
    """Write the format that the suffix names, with `route` in periods. All or nothing."""
    route = None if route is None else Route.on(dungeon, route)
    check_holds(dungeon, path, route=route)
    with atomic_write(path) as file:
        file.writelines(FORMATS[suffix_of(path)].writer(dungeon, route, progress or Progress()))


def file_text(dungeon: Dungeon) -> str:
    """The maze as a file of the simplest format that holds it, for the clipboard or a pipe."""
    # A piece of a maze may well have two gaps, and is read back without `gap_ends`.
    harmless = None, plain_writers.NO_ENDS
    suffix = next((s for s, row in FORMATS.items() if row.loses(dungeon) in harmless), ".dungeon")
    check_reopens(dungeon, suffix)
    chunks = FORMATS[suffix].writer(dungeon, None, Progress())
    return "".join(chunk.decode() for chunk in chunks)

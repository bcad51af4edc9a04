"""All that an Import dialog shows: the text, how it was taken, and the maze or the doubt."""

import re
from contextlib import suppress
from dataclasses import dataclass, replace

from mazeapp.engine.decoders.kinds import picture_kind
from mazeapp.engine.errors import MazeError
from mazeapp.engine.formats.fit import Fit
from mazeapp.engine.formats.importers.reader import read_noting
from mazeapp.engine.formats.importers.text.decoding import is_binary, text_of
from mazeapp.engine.formats.options import (
    NO_OPTIONS,
    Doubt,
    Findings,
    Reading,
    ReadOptions,
    Symbol,
    TextLayout,
)
from mazeapp.engine.progress import Progress

SHOWN_CHARACTERS, SHOWN_LINES, SHOWN_WIDTH = 1 << 20, 500, 500
SHOWN_BYTES = 16  # to a line, which is a column of a micromouse maze


@dataclass(frozen=True)
class Inspection:
    """Exactly one of `reading` and `error` is set. The rest is as far as the reader got."""

    text: str  # the top left corner of the file; empty for a picture
    truncated: bool  # there is more than `text` shows
    binary: bool  # `text` is its bytes in hexadecimal
    symbols: tuple[Symbol, ...]  # commonest first; a picture's are its colours
    skipped: int  # lines above the maze's first row, its header among them
    mazes: int
    layout: TextLayout | None
    has_coordinates: bool  # whether `ReadOptions.coordinates` has any bearing
    fit: Fit | None  # of a picture
    reading: Reading | None
    error: MazeError | None  # a Doubt, if options can settle it


def inspect_file(
    data: bytes, name: str, options: ReadOptions = NO_OPTIONS, progress: Progress | None = None
) -> Inspection:
    """Read as `read_bytes` does, but give back a MazeError instead of raising it."""
    progress = progress or Progress()
    found, reading, error = Findings(), None, None
    try:
        reading = read_noting(data, name, options, found, progress)
    except MazeError as raised:
        error = raised
    if isinstance(error, Doubt) and error.setting == "maze":
        with suppress(MazeError):  # the first maze's symbols are likely those of the others
            read_noting(data, name, replace(options, maze=1), found, progress)
    corner = ("", False, False) if picture_kind(data) else _corner(data)
    return Inspection(*corner, **vars(found), reading=reading, error=error)


def _corner(data: bytes) -> tuple[str, bool, bool]:
    whole = text_of(data)
    if is_binary(whole):
        starts = range(0, len(data), SHOWN_BYTES)
        rows = (data[start : start + SHOWN_BYTES].hex(" ") for start in starts[:SHOWN_LINES])
        return "\n".join(rows), len(starts) > SHOWN_LINES, True
    lines = re.split(r"\r{0,9}\n|\r", whole[:SHOWN_CHARACTERS], maxsplit=SHOWN_LINES)
    text = "\n".join(line[:SHOWN_WIDTH] for line in lines[:SHOWN_LINES])
    cut = any(lines[SHOWN_LINES:]) or max(map(len, lines)) > SHOWN_WIDTH
    return text, cut or len(whole) > SHOWN_CHARACTERS, False

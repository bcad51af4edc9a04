"""Recognises a file by its content, and hands it to the reader for it."""

import json
import os
import re
from dataclasses import replace

from mazeapp.engine.decoders.kinds import KINDS_IN_WORDS, picture_kind, refuse_unread_picture
from mazeapp.engine.errors import MazeError
from mazeapp.engine.formats.files import FilePath, check_length, read_limited
from mazeapp.engine.formats.importers.assembly import chosen_maze
from mazeapp.engine.formats.importers.bits.reader import read_bits
from mazeapp.engine.formats.importers.ends import with_chosen_ends
from mazeapp.engine.formats.importers.one_page import is_one_page, read_one_page
from mazeapp.engine.formats.importers.spreadsheets import refuse_spreadsheet
from mazeapp.engine.formats.importers.text.decoding import text_of
from mazeapp.engine.formats.importers.text.pipeline import read_text
from mazeapp.engine.formats.options import NO_OPTIONS, Findings, Reading, ReadOptions
from mazeapp.engine.formats.own.dungeon_reader import read_dungeon
from mazeapp.engine.formats.own.json_parsing import parse_json
from mazeapp.engine.formats.own.table import FORMATS, suffix_of
from mazeapp.engine.model.dungeon import Dungeon
from mazeapp.engine.model.landmarks import Position
from mazeapp.engine.progress import Progress

NOT_MAZES = {
    b"\x7fELF": "a program",
    b"MZ\x90": "a program",
    b"\xcf\xfa\xed\xfe": "a program",
    b"PK\x03\x04": "an archive or an office document",
    b"\x1f\x8b": "a compressed file",
    b"{\\rtf": "rich text",
    b"<?xml": "an XML document",
}
OUR_JSON = re.compile(r'"format"\s*:\s*"mazeapp"')
ONE_PAGE_JSON = re.compile(r'"rects"\s*:\s*\[')
JSON_START = re.compile(r'\{\s*(?:\}|"[^"]*"\s*:|"\w*"?\s*$|$)|(?:\[\s*){8}')
# Someone else's JSON: a list of rows under a likely key. Indenting puts each cell on its own line.
ROWS_KEY = r'(?i)"(?:maze|grid|map|board|layout|matrix)"\s*:\s*\[\s*'
LISTED_JSON = re.compile(ROWS_KEY + r'(?:"|\[[^\[{\n]*,)')
INDENTED_JSON = re.compile(ROWS_KEY + r"\[\s*\n[^\[\]{]*,")
HEAD_BYTES = 4096


def load(
    path: FilePath,
    *,
    wall: str | None = None,
    start: tuple[int, ...] | None = None,
    goal: tuple[int, ...] | None = None,
    maze: int | None = None,
    costs: bool = False,
) -> Dungeon:
    """Read a maze in any format. `start` and `goal` are (row, col) or (level, row, col).

    `costs` says that the digits 1 to 9 in someone else's file are what its cells cost.
    """
    first, last = (None if end is None else position_of(end) for end in (start, goal))
    options = ReadOptions(wall=wall, start=first, goal=last, maze=maze, costs=costs)
    return read_file(path, options).dungeon


def position_of(numbers: tuple[int, ...]) -> Position:
    if len(numbers) not in (2, 3):
        raise MazeError(f"{numbers} is not a cell. Give (row, col) or (level, row, col).")
    return Position(*map(int, (0, *numbers)[-3:]))


def read_file(
    path: FilePath, options: ReadOptions = NO_OPTIONS, progress: Progress | None = None
) -> Reading:
    name = os.fspath(path)
    return read_bytes(read_limited(path, name, progress), name, options, progress)


def read_bytes(
    data: bytes, name: str, options: ReadOptions = NO_OPTIONS, progress: Progress | None = None
) -> Reading:
    """Read the content of a file, or pasted text. `name` is what messages call it."""
    return read_noting(data, name, options, Findings(), progress or Progress())


def read_noting(
    data: bytes, name: str, options: ReadOptions, found: Findings, progress: Progress
) -> Reading:
    """`read_bytes`, leaving in `found` what was made out on the way."""
    try:
        check_length(len(data))
        reading, own_suffixes = _read(data, name, options, found, progress)
        dungeon = with_chosen_ends(reading.dungeon, options)
    except MazeError as error:
        error.file = name
        raise
    except MemoryError as error:
        message = "There is not enough memory to read this. Close other programs, and try again."
        raise MazeError(message, file=name) from error
    native = reading.native and options == NO_OPTIONS and suffix_of(name) in own_suffixes
    return replace(reading, dungeon=dungeon, native=native)


def _read(
    data: bytes, name: str, options: ReadOptions, found: Findings, progress: Progress
) -> tuple[Reading, tuple[str, ...]]:
    """The reading, and the suffixes under which saving would keep the file's format."""
    if kind := picture_kind(data):
        from mazeapp.engine.formats.importers.pictures.reader import read_picture

        chosen_maze(1, options)
        return read_picture(data, kind, options, found, progress), ()
    refuse_unread_picture(data)
    refuse_spreadsheet(data, suffix_of(name))
    for mark, what in NOT_MAZES.items():
        if data.startswith(mark):
            raise MazeError(
                f"This is {what}, which cannot be read as a maze. Choose a maze in text, or a "
                f"{KINDS_IN_WORDS} picture."
            )
    head = text_of(data[:HEAD_BYTES]).lstrip()
    named = suffix_of(name) == ".dungeon" and head.startswith(("{", "["))
    is_json = JSON_START.match(head)
    indented = is_json and INDENTED_JSON.search(head)
    listed = (indented or LISTED_JSON.search(head)) and '"levels"' not in head
    if (is_json and not listed) or OUR_JSON.search(head) or ONE_PAGE_JSON.search(head) or named:
        chosen_maze(1, options)
        if not OUR_JSON.search(head) and is_one_page(document := parse_json(data)):
            return read_one_page(document, options, progress), ()
        return read_dungeon(data, progress), (".dungeon",)
    if indented:
        return _read_indented_json(data, options, found, progress), ()
    reading = _read_rows(data, options, found, progress)
    return reading, tuple(
        s for s in (".dat", ".txt") if reading.dungeon.grid.name in FORMATS[s].holds
    )


def _read_rows(data: bytes, options: ReadOptions, found: Findings, progress: Progress) -> Reading:
    return read_bits(data, options, found, progress) or read_text(data, options, found, progress)


def _read_indented_json(
    data: bytes, options: ReadOptions, found: Findings, progress: Progress
) -> Reading:
    """Read it as if it were all on one line, since the text reader needs each row unbroken."""
    compact = json.dumps(parse_json(data), ensure_ascii=False).encode(errors="replace")
    try:
        return _read_rows(compact, options, found, progress)
    except MazeError as error:
        error.line = error.column = None  # they are not those of the file
        raise

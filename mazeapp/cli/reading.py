"""The options of every command that reads a maze, and the reading itself."""

import sys
from typing import get_args

import click

from mazeapp.cli.option_groups import OptionTable, option_group
from mazeapp.engine.formats import CannotOpen, Reading, ReadOptions, read_bytes, read_limited
from mazeapp.engine.formats.importers.reader import position_of
from mazeapp.engine.formats.options import Coordinates, Role, TextLayout
from mazeapp.engine.model.dungeon import Dungeon
from mazeapp.engine.model.landmarks import Position

STANDARD_INPUT = "standard input"


def _cell(
    context: click.Context, option: click.Parameter, texts: tuple[str, ...]
) -> Position | None:
    if not texts:
        return None
    text, *others = texts
    if others:
        raise click.BadParameter("Give it once. Several goals have to be marked in the file.")
    parts = [part.strip() for part in text.split(",")]
    if len(parts) not in (2, 3) or not all(part.isdecimal() and len(part) < 20 for part in parts):
        raise click.BadParameter(f"{text!r} is not ROW,COL or LEVEL,ROW,COL, counted from 0.")
    return position_of(tuple(map(int, parts)))


def _roles(
    context: click.Context, option: click.Parameter, pairs: tuple[str, ...]
) -> dict[str, str]:
    roles = {}
    for pair in pairs:
        symbol, _, role = pair.rpartition("=")
        if not symbol or role not in get_args(Role):
            raise click.BadParameter(f"{pair!r} is not SYMBOL={'|'.join(get_args(Role))}.")
        roles[symbol] = role
    return roles


OPTIONS: OptionTable = {
    "wall": ("--wall", {"metavar": "CHARS", "help": "The symbols that are wall."}),
    "start": (
        "--start",
        {
            "metavar": "ROW,COL",
            "callback": _cell,
            "multiple": True,
            "help": "The start, from 0; or LEVEL,ROW,COL.",
        },
    ),
    "goal": (
        "--goal",
        {"metavar": "ROW,COL", "callback": _cell, "multiple": True, "help": "The goal, likewise."},
    ),
    "maze": (
        "--maze",
        {"metavar": "N", "type": click.IntRange(min=1), "help": "Which maze of several."},
    ),
    "roles": (
        "--symbol",
        {
            "metavar": "SYMBOL=ROLE",
            "multiple": True,
            "callback": _roles,
            "help": "Read a symbol as wall, floor, start or goal. May be repeated.",
        },
    ),
    "costs": (
        "--costs",
        {"is_flag": True, "help": "Read the digits 1 to 9 as floor of that cost."},
    ),
    "skip": (
        "--skip",
        {
            "metavar": "N",
            "type": click.IntRange(min=0),
            "default": 0,
            "help": "Ignore the first N lines.",
        },
    ),
    "all_rows": (
        "--all-rows",
        {"is_flag": True, "help": "Take every line as a row of one maze: no title, no header."},
    ),
    "layout": (
        "--layout",
        {
            "type": click.Choice(get_args(TextLayout)),
            "help": "A cell for each character, cells with separators, or a line drawing.",
        },
    ),
    "coordinates": (
        "--coordinates",
        {"type": click.Choice(get_args(Coordinates)), "help": "How a header gives the ends."},
    ),
}
reading_options = option_group("options", OPTIONS, ReadOptions)


def read_maze(name: str, options: ReadOptions) -> Dungeon:
    return read_and_report(name, options).dungeon


def read_and_report(name: str, options: ReadOptions) -> Reading:
    return read_keeping(name, options)[0]


def read_keeping(name: str, options: ReadOptions) -> tuple[Reading, bytes]:
    """Read a file, or standard input for `-`, and say on standard error how it was read."""
    if name != "-":
        data = read_limited(name, name)
    elif sys.stdin is None:
        raise CannotOpen("It is closed. Give the name of a file.", file=STANDARD_INPUT)
    else:
        name = STANDARD_INPUT
        data = read_limited(sys.stdin.buffer, name)
    reading = read_bytes(data, name, options)
    if reading.note:
        click.echo(f"{click.format_filename(name)}: {reading.note}", err=True)
    return reading, data


def shown_name(name: str) -> str:
    return STANDARD_INPUT if name == "-" else name

"""The options of every command that reads a maze, and the reading itself."""

import re
import sys
from typing import get_args

import click
import numpy as np

from mazeapp.cli.option_groups import OptionTable, option_group
from mazeapp.engine.arrays.area import Point
from mazeapp.engine.formats import CannotOpen, Reading, ReadOptions, read_bytes, read_limited
from mazeapp.engine.formats.fit import Corners, corners_of
from mazeapp.engine.formats.importers.reader import position_of
from mazeapp.engine.formats.options import Coordinates, Role, TextLayout
from mazeapp.engine.generators.sizes import parse_size
from mazeapp.engine.model.dungeon import Dungeon
from mazeapp.engine.model.landmarks import Position

STANDARD_INPUT = "standard input"
SIDES = {"left": (1, 0), "up": (0, 1), "right": (1, 2), "down": (2, 1)}  # among a cell's 3×3 tiles
CORRECTION = re.compile(rf"([0-9]{{1,9}}),([0-9]{{1,9}})(?:,({'|'.join(SIDES)}))?=(wall|floor)")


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


def _corners(context: click.Context, option: click.Parameter, text: str | None) -> Corners | None:
    if text is None:
        return None
    try:
        return corners_of(np.array(text.replace(",", " ").split(), np.float64).reshape(4, 2))
    except ValueError:
        raise click.BadParameter(f"{text!r} is not eight numbers: X,Y for each corner.") from None


def _lattice(
    context: click.Context, option: click.Parameter, text: str | None
) -> tuple[int, int] | None:
    return None if text is None else parse_size(text)


def _corrections(
    context: click.Context, option: click.Parameter, texts: tuple[str, ...]
) -> dict[Point, bool]:
    corrections = {}
    for text in texts:
        if not (found := CORRECTION.fullmatch(text.replace(" ", ""))):
            raise click.BadParameter(f"{text!r} is not ROW,COL[,{'|'.join(SIDES)}]=wall|floor.")
        row, col, side = int(found[1]), int(found[2]), SIDES.get(found[3])
        tile = (2 * row + side[0], 2 * col + side[1]) if side else (row, col)
        corrections[tile] = found[4] == "wall"
    return corrections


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
    "corners": (
        "--corners",
        {
            "metavar": "X,Y,...",
            "callback": _corners,
            "help": "A picture's maze has these four corners, clockwise from its top left.",
        },
    ),
    "lattice": (
        "--lattice",
        {"metavar": "ROWSxCOLS", "callback": _lattice, "help": "It has this many cells."},
    ),
    "threshold": (
        "--threshold",
        {
            "metavar": "N",
            "type": click.IntRange(1, 99),
            "help": "Whatever is N per cent as dark as its walls is wall.",
        },
    ),
    "corrections": (
        "--correct",
        {
            "metavar": "ROW,COL[,SIDE]=ROLE",
            "multiple": True,
            "callback": _corrections,
            "help": "Read its block, or its cell's side, as wall or floor. May be repeated.",
        },
    ),
    "pixels": (
        "--pixels",
        {"is_flag": True, "help": "Trace a round or freehand maze, a cell to each pixel."},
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

"""What the commands that draw have in common."""

import re
from collections.abc import Callable

import click
from click.core import ParameterSource

from mazeapp.engine.arrays.area import Area
from mazeapp.engine.errors import MazeError
from mazeapp.engine.grids.grid import Grid
from mazeapp.exports.options import (
    LARGEST_CELL,
    SPEEDS,
    STYLES,
    THICKNESSES,
    Options,
    applies_to,
)
from mazeapp.exports.pages.sizes import USUAL_PAPER, paper_named

CORNERS = re.compile("-".join(["R([0-9]{1,9})C([0-9]{1,9})"] * 2), re.IGNORECASE)


def _within(least: float, most: float) -> Callable[..., float | None]:
    def check(context: click.Context, option: click.Parameter, value: float | None) -> float | None:
        if value is not None and not least <= value <= most:  # Click's own range lets "nan" through
            raise click.BadParameter(f"{value} is not from {least} to {most}.")
        return value

    return check


def _area(context: click.Context, option: click.Parameter, text: str | None) -> Area | None:
    if text is None:
        return None
    if not (found := CORNERS.fullmatch(text.strip())):
        raise click.BadParameter(f"'{text}' is not two corners, like R02C03-R10C12.")
    top, left, bottom, right = map(int, found.groups())
    return Area.spanning((top, left), (bottom, right))


def _paper(context: click.Context, option: click.Parameter, name: str | None) -> str | None:
    try:
        paper_named(name)
    except MazeError as error:
        raise click.BadParameter(error.message) from error
    return name


area_option = click.option(
    "--area",
    callback=_area,
    metavar="CELL-CELL",
    help="Print only the squares between two corners, like R02C03-R10C12.",
)
speed_option = click.option(
    "--speed",
    type=float,
    callback=_within(*SPEEDS),
    metavar="{}..{}".format(*SPEEDS),
    help="A GIF's frames a second.  [default: to suit the replay]",
)
style_option = click.option(
    "--style",
    type=click.Choice(list(STYLES)),
    help="The screen's colours, black on white, or a dungeon map.  "
    "[default: on paper ink, or map for a dungeon; else light]",
)
cell_size_option = click.option(
    "--cell-size",
    type=click.IntRange(1, LARGEST_CELL),
    metavar="PIXELS",
    help="The side of a cell.  [default: to suit the maze]",
)
thickness_option = click.option(
    "--thickness",
    default=Options.thickness,
    show_default=True,
    callback=_within(*THICKNESSES),
    metavar="{}..{}".format(*THICKNESSES),
    help="The thickness of thin walls, as a share of a cell.",
)
paper_option = click.option(
    "--paper",
    callback=_paper,
    metavar="PAPER",
    help=f"a4, a5, letter, or a size like 6x9in or 170x240mm.  [default: {USUAL_PAPER}]",
)


def is_given(option: str) -> bool:
    return click.get_current_context().get_parameter_source(option) is not ParameterSource.DEFAULT


def warn_if_thickness_ignored(grid: type[Grid], flag: str) -> None:
    if is_given("thickness") and not applies_to("thickness", grid):
        click.echo(f"Block walls are a cell thick. For --thickness, add {flag}.", err=True)


def start_qt() -> None:
    from mazeapp.exports import headless

    headless.start_qt()

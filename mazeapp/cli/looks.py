"""What the commands that draw have in common."""

from collections.abc import Callable

import click
from click.core import ParameterSource

from mazeapp.engine.grids.grid import Grid
from mazeapp.exports.options import (
    PAPERS,
    SPEEDS,
    STYLES,
    THICKNESSES,
    Options,
    applies_to,
)


def _within(least: float, most: float) -> Callable[..., float | None]:
    def check(context: click.Context, option: click.Parameter, value: float | None) -> float | None:
        if value is not None and not least <= value <= most:  # Click's own range lets "nan" through
            raise click.BadParameter(f"{value} is not from {least} to {most}.")
        return value

    return check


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
    help="The screen's colours, or black on white.  [default: ink on paper, else light]",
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
    type=click.Choice(list(PAPERS), case_sensitive=False),
    help="[default: a4]",
)


def is_given(option: str) -> bool:
    return click.get_current_context().get_parameter_source(option) is not ParameterSource.DEFAULT


def warn_if_thickness_ignored(grid: type[Grid], flag: str) -> None:
    if is_given("thickness") and not applies_to("thickness", grid):
        click.echo(f"Block walls are a cell thick. For --thickness, add {flag}.", err=True)


def start_qt() -> None:
    from mazeapp.exports import headless

    headless.start_qt()

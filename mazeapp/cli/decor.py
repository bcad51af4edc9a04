"""The options for a picture's own colours, line ends, size and marks of the ends."""

from typing import Any

import click

from mazeapp.cli.looks import is_given
from mazeapp.cli.option_groups import OptionTable, option_group
from mazeapp.drawing.theme import LINE_ENDS
from mazeapp.exports.decor import DPIS, END_MARKS, USUAL_DPI, Decor


def _option(name: str, metavar: str, text: str) -> tuple[str, dict[str, Any]]:
    return f"--{name}", {"metavar": metavar, "help": text}


OPTIONS: OptionTable = {
    "wall_colour": _option("wall-colour", "COLOUR", "A name like navy, or a code like 1463d6."),
    "route_colour": _option("route-colour", "COLOUR", "The same, for the route."),
    "background": _option("background", "COLOUR", "The same, or transparent."),
    "line_ends": (
        "--line-ends",
        {"type": click.Choice(list(LINE_ENDS)), "help": "Of thin walls and of the route."},
    ),
    "width": _option("width", "LENGTH", "Of the picture, like 6.5in or 150mm."),
    "height": _option("height", "LENGTH", "With --width too, the maze is fitted inside both."),
    "dpi": (
        "--dpi",
        {
            "type": click.IntRange(*DPIS),
            "default": USUAL_DPI,
            "metavar": "N",
            "help": f"A PNG's pixels to an inch of either.  [default: {USUAL_DPI}]",
        },
    ),
    "end_marks": (
        "--end-marks",
        {
            "type": click.Choice(list(END_MARKS)),
            "default": Decor.end_marks,
            "help": f"How the start and the goal are shown.  [default: {Decor.end_marks}]",
        },
    ),
    "start_word": _option("start-word", "TEXT", "A word of your own for the start."),
    "goal_word": _option("goal-word", "TEXT", "And for the goal."),
    "start_picture": _option("start-picture", "FILE", "A small picture for the start."),
    "goal_picture": _option("goal-picture", "FILE", "And for the goal."),
}


def _decor(**fields: Any) -> Decor:
    decor = Decor(**fields)
    decor.check()
    if is_given("dpi") and not decor.is_sized:
        raise click.UsageError("--dpi is for a size in inches or millimetres. Add --width.")
    other = next(
        filter(click.get_current_context().params.get, ("cell_size", "inch_squares")), None
    )
    if decor.is_sized and other:
        flag = f"--{other.replace('_', '-')}"
        raise click.UsageError(f"{flag} sets the size, as --width and --height do. Leave one out.")
    return decor


decor_options = option_group("decor", OPTIONS, _decor)

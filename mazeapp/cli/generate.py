"""`mazeapp generate`, and the options that describe a maze to be made."""

from pathlib import Path
from typing import Any

import click

from mazeapp.cli.option_groups import OptionTable, option_group
from mazeapp.cli.output import progress_bar
from mazeapp.cli.pictures import KINDS, picture_options, refuse_unheeded, write_one, write_set
from mazeapp.engine.classroom.class_set import ClassSet
from mazeapp.engine.classroom.edge_cases import EDGE_CASES, USUAL_SIDE
from mazeapp.engine.classroom.saving import check_can_be_saved
from mazeapp.engine.errors import MazeError
from mazeapp.engine.formats import file_text, save
from mazeapp.engine.formats.own.table import suffix_of
from mazeapp.engine.generators import DEFAULT_GENERATOR, GENERATORS, Recipe, build
from mazeapp.engine.generators.fields import FIELDS, Count, OneOf, Share, Switch, Text
from mazeapp.engine.generators.sizes import parse_size
from mazeapp.engine.grids.table import SQUARE, grid_choices
from mazeapp.exports.options import Options


def _size(context: click.Context, option: click.Parameter, text: str | None) -> tuple[int, int]:
    if text is None:
        if context.params.get("edge_cases"):
            return USUAL_SIDE, USUAL_SIDE
        raise click.MissingParameter(ctx=context, param=option)
    try:
        return parse_size(text)
    except MazeError as error:
        raise click.BadParameter(error.message) from error


def _option(name: str) -> tuple[str, dict[str, Any]]:
    """Click is told of no default, so that an option that was not given is None."""
    field, usual = FIELDS[name], getattr(Recipe, name)
    settings: dict[str, Any] = {
        "help": f"{field.help}  [default: {usual}]" if usual else field.help,
        "default": None,
    }
    match field:
        case Switch():
            settings |= {"is_flag": True}
        case Share():
            settings |= {"type": float, "metavar": "0..1"}
        case Text():
            settings |= {"metavar": field.placeholder}
        case Count():
            settings |= {"type": int, "metavar": "N"}
        case OneOf():
            settings |= {"type": click.Choice(field.choices)}
    return "--ends" if name == "markers" else f"--{name.replace('_', '-')}", settings


OPTIONS: OptionTable = {
    "size": (
        "--size",
        {
            "callback": _size,
            "metavar": "N|ROWSxCOLS",
            "help": "In cells, or a circle's rings.  [required]",
        },
    ),
    "generator": (
        "--generator",
        {"type": click.Choice(list(GENERATORS)), "default": DEFAULT_GENERATOR},
    ),
    "seed": ("--seed", {"type": int, "help": "The same seed gives the same maze."}),
    "grid": (
        "--grid",
        {
            "type": click.Choice(list(grid_choices())),
            "default": SQUARE,
            "help": "The shape of the cells. All but squares have thin walls.",
        },
    ),
    "thin": ("--thin", {"is_flag": True, "help": "Thin walls between square cells."}),
    **{name: _option(name) for name in FIELDS},
}


def recipe_of(size: tuple[int, int], seed: int | None, **options: Any) -> Recipe:
    recipe = Recipe.from_options(*size, seed=seed, **options)
    if seed is None:
        click.echo(f"Seed: {recipe.seed}", err=True)
    if recipe.grid.rings and recipe.rows != recipe.cols:
        click.echo(f"A circle's size is its rings, so this has {recipe.rows}.", err=True)
    if recipe.loops and recipe.why_no_loops:
        click.echo(f"--loops adds none here. {recipe.why_no_loops}", err=True)
    return recipe


recipe_options = option_group("recipe", OPTIONS, recipe_of, show_default=True)


@click.command()
@recipe_options
@click.option("--count", type=int, metavar="N", help="Write a numbered set into the folder OUT.")
@click.option("--no-route", type=float, metavar="0..1", help="The share of a set with no route.")
@click.option(
    "--edge-cases",
    is_flag=True,
    is_eager=True,  # so that --size knows of it
    help=f"Begin the set with {len(EDGE_CASES)} square mazes that catch the usual bugs. "
    f"--size is then the largest, {USUAL_SIDE} if not given.",
)
@click.option("-o", "--output", metavar="OUT", help="Write this file instead of printing.")
@picture_options
def generate(
    recipe: Recipe,
    count: int | None,
    no_route: float | None,
    edge_cases: bool,
    output: str | None,
    pictures: str | None,
    **looks: Any,
) -> None:
    """Make a maze or a dungeon, or a set of them with their answers."""
    if edge_cases and count is None:
        count = len(EDGE_CASES)
    if count is not None:
        if not output:
            raise click.UsageError("A set needs a folder. Name it with -o.")
        refuse_unheeded(pictures)
        mazes = ClassSet(recipe, count, no_route or 0, edge_cases)
        if pictures:
            write_set(mazes, pictures, Options(**looks), Path(output))
        else:
            with progress_bar("Generating") as progress:
                mazes.write(Path(output), progress)
        if edge_cases and count < len(EDGE_CASES):
            click.echo(f"These are the first {count} of {len(EDGE_CASES)} edge cases.", err=True)
        if edge_cases and no_route and count <= len(EDGE_CASES):
            click.echo("--no-route adds none here: every maze is an edge case.", err=True)
        return
    if no_route is not None:
        raise click.UsageError("--no-route is for a set. Add --count.")
    if pictures:
        raise click.UsageError(f"--pictures is for a set. Add --count, or use -o NAME.{pictures}.")
    kind = next((kind for kind in KINDS if output and suffix_of(output) == f".{kind}"), None)
    refuse_unheeded(kind)
    if output and kind:
        write_one(recipe, kind, Options(**looks), output)
        return
    check_can_be_saved(recipe, output)
    with progress_bar("Generating") as progress:
        dungeon = build(recipe, progress)
    if output is not None:
        save(dungeon, output)
    else:
        click.echo(file_text(dungeon), nl=False)

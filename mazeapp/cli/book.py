"""`mazeapp book`."""

from collections.abc import Callable
from dataclasses import replace
from pathlib import Path
from typing import Any

import click

from mazeapp.cli.decor import OPTIONS as DECOR_OPTIONS
from mazeapp.cli.generate import OPTIONS, recipe_of
from mazeapp.cli.looks import (
    is_given,
    paper_option,
    start_qt,
    style_option,
    thickness_option,
    warn_if_thickness_ignored,
)
from mazeapp.cli.option_groups import Callback, option_group
from mazeapp.cli.output import output_option, progress_bar
from mazeapp.engine.containers.splitmix import fresh_seed
from mazeapp.engine.errors import MazeError
from mazeapp.engine.formats.own.table import suffix_of
from mazeapp.engine.generators.sizes import parse_size
from mazeapp.exports.book.plan import BOOK_DECOR, PER_PAGE, Generated, Plan

SECTION_OPTIONS = {
    "count": ("--count", {"type": int, "metavar": "N", "help": "How many mazes."}),
    **OPTIONS,
    "size": ("--size", {"metavar": "N|ROWSxCOLS", "help": "In cells."}),
}


def _switch(name: str, text: str) -> Callable[[Callback], Callback]:
    flag = name.replace("_", "-")
    return click.option(
        f"--{flag}/--no-{flag}", default=getattr(Plan, name), show_default=True, help=text
    )


@click.command()
@click.option(
    "--plan",
    "plan_file",
    metavar="PLAN.toml",
    help="Take the sections from this file, in place of --count, --size and the like.",
)
@option_group("section", SECTION_OPTIONS, dict, show_default=True)
@click.option("--title", default=Plan.title, show_default=True)
@click.option("--subtitle", help="For the title page.")
@click.option("--author", help="For the title page.")
@click.option(
    "--per-page", type=click.Choice(list(PER_PAGE)), default=Plan.per_page, show_default=True
)
@click.option(
    "--answers-per-page", type=click.Choice(list(PER_PAGE)), help="[default: as --per-page]"
)
@paper_option
@click.option("--font", metavar="FAMILY", help="One that is installed.  [default: the system's]")
@style_option
@thickness_option
@_switch("title_page", "Begin with a title page and the contents.")
@_switch("blank_backs", "Leave the back of each page of puzzles blank.")
@_switch("page_numbers", "Number the pages.")
@_switch("stars", "Show each maze's difficulty.")
@_switch("seed_line", "Print the seed under the answers.")
@option_group("decor", {name: DECOR_OPTIONS[name] for name in BOOK_DECOR}, dict)
@click.option("--mazes", metavar="FOLDER", help="Also save each maze, numbered as in the book.")
@output_option
def book(
    plan_file: str | None,
    section: dict[str, Any],
    decor: dict[str, Any],
    mazes: str | None,
    output: str,
    **pages: Any,
) -> None:
    """Make a PDF of mazes, from easy to hard, with the answers at the back."""
    if suffix_of(output) != ".pdf":
        raise MazeError("A book is a PDF. End its name in .pdf.", file=output)
    plan = _plan_of_one(section) if plan_file is None else _plan_in(Path(plan_file), section)
    given = {name: value for name, value in (pages | decor).items() if is_given(name)}
    plan = replace(plan, **given)
    if (is_given("subtitle") or is_given("author")) and not plan.title_page:
        click.echo("--subtitle and --author are for the title page. Add --title-page.", err=True)
    from mazeapp.exports.book.pages import write_book
    from mazeapp.exports.painting.lettering import letter_warnings

    start_qt()
    with progress_bar("Making the book") as progress:
        write_book(plan, Path(output), progress, None if mazes is None else Path(mazes))
    for warning in letter_warnings(plan.words):
        click.echo(warning, err=True)


def _plan_of_one(section: dict[str, Any]) -> Plan:
    for name in ("count", "size"):
        if section[name] is None:
            raise click.UsageError(f"Missing option '--{name}'. Give it, or --plan.")
    count, size = section.pop("count"), parse_size(section.pop("size"))
    recipe = recipe_of(size, **section)
    warn_if_thickness_ignored(recipe.grid, "--thin")
    return Plan((Generated(recipe, count),), seed=recipe.seed)


def _plan_in(file: Path, section: dict[str, Any]) -> Plan:
    from mazeapp.exports.book.plan_file import read_plan

    for name, (flag, _) in SECTION_OPTIONS.items():
        if name != "seed" and is_given(name):
            raise click.UsageError(f"{flag} is for a section. Put it in the plan.")
    plan = read_plan(file, drawn := fresh_seed())
    if section["seed"] is not None:
        return replace(plan, seed=section["seed"])
    if plan.seed == drawn:
        click.echo(f"Seed: {drawn}", err=True)
    return plan

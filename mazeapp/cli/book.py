"""`mazeapp book`."""

from pathlib import Path
from typing import Any

import click

from mazeapp.cli.generate import recipe_options
from mazeapp.cli.looks import (
    paper_option,
    start_qt,
    style_option,
    thickness_option,
    warn_if_thickness_ignored,
)
from mazeapp.cli.output import output_option, progress_bar
from mazeapp.engine.errors import MazeError
from mazeapp.engine.formats.own.table import suffix_of
from mazeapp.engine.generators import Recipe
from mazeapp.exports.options import (
    PER_PAGE,
    Book,
    Options,
)


@click.command()
@click.option("--count", type=int, required=True, metavar="N", help="How many mazes.")
@recipe_options
@click.option(
    "--per-page", type=click.Choice(list(PER_PAGE)), default=Book.per_page, show_default=True
)
@click.option("--title", default=Book.title, show_default=True)
@paper_option
@style_option
@thickness_option
@output_option
def book(recipe: Recipe, count: int, per_page: int, title: str, output: str, **looks: Any) -> None:
    """Make a PDF of mazes, from easy to hard, with the answers at the back."""
    if suffix_of(output) != ".pdf":
        raise MazeError("A book is a PDF. End its name in .pdf.", file=output)
    from mazeapp.exports.book import write_book

    warn_if_thickness_ignored(recipe.grid, "--thin")
    start_qt()
    with progress_bar("Making the book") as progress:
        write_book(Book(recipe, count, per_page, title, Options(**looks)), Path(output), progress)

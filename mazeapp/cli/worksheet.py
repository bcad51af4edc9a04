"""`mazeapp worksheet`."""

from pathlib import Path

import click

from mazeapp.cli.looks import paper_option, start_qt
from mazeapp.cli.output import output_option, progress_bar
from mazeapp.cli.reading import read_maze, reading_options, shown_name
from mazeapp.cli.solve import choice_options, solver_option
from mazeapp.engine.errors import MazeError, about_file
from mazeapp.engine.formats import ReadOptions
from mazeapp.engine.formats.own.table import suffix_of
from mazeapp.engine.solvers import Choices, require_heeded
from mazeapp.exports.options import MOST_ROWS, Worksheet


@click.command()
@click.argument("source", metavar="MAZE")
@output_option
@solver_option
@choice_options
@click.option(
    "--steps",
    type=click.IntRange(1, MOST_ROWS),
    default=Worksheet.steps,
    show_default=True,
    metavar="N",
    help="The rows of the table, unless the search ends sooner.",
)
@click.option("--key/--no-key", default=True, show_default=True, help="Add the answers.")
@paper_option
@reading_options
def worksheet(
    source: str,
    output: str,
    solver: str,
    choices: Choices,
    steps: int,
    key: bool,
    paper: str | None,
    options: ReadOptions,
) -> None:
    """Make a PDF on which to trace a search of MAZE by hand, with the key on later pages."""
    if suffix_of(output) != ".pdf":
        raise MazeError("A worksheet is a PDF. End its name in .pdf.", file=output)
    require_heeded(solver, choices)
    dungeon = read_maze(source, options)
    from mazeapp.exports.worksheet.pages import WorksheetPages

    start_qt()
    name = Worksheet.name if source == "-" else Path(source).stem
    with progress_bar("Making the worksheet") as progress:
        with about_file(shown_name(source)):
            sheet = Worksheet(dungeon, solver, choices, steps, paper, key, name)
            pages = WorksheetPages(sheet, progress)
        with about_file(output):
            pages.write(Path(output), progress)
    click.echo(pages.summary, err=True)

"""`mazeapp link` and `mazeapp repair`."""

import sys
from pathlib import Path

import click

from mazeapp.cli.file_names import expand_wildcards
from mazeapp.cli.output import NO, output_option, progress_bar
from mazeapp.cli.reading import read_maze, reading_options, shown_name
from mazeapp.engine.analysis.lock_repair import LOCK_REPAIRS
from mazeapp.engine.analysis.repair import fill_unreachable, open_walls
from mazeapp.engine.editing.chaining import chain
from mazeapp.engine.errors import about_file
from mazeapp.engine.formats import FORMATS, ReadOptions, check_reopens, save
from mazeapp.engine.formats.own.table import suffix_of


@click.command()
@click.argument("files", metavar="FILE...", nargs=-1, required=True, callback=expand_wildcards)
@output_option
@reading_options
def link(files: tuple[str, ...], output: str, options: ReadOptions) -> None:
    """Chain mazes into one dungeon, each exit linked to the next entrance."""
    save(chain([(Path(shown_name(file)), read_maze(file, options)) for file in files]), output)


@click.command()
@click.argument("file")
@output_option
@click.option("--fill", is_flag=True, help="Wall up what cannot be reached instead.")
@click.option(
    "--locks",
    type=click.Choice(list(LOCK_REPAIRS)),
    help="Mend the locks instead: move the keys, or make stairs of the pits that strand one.",
)
@reading_options
def repair(file: str, output: str, fill: bool, locks: str | None, options: ReadOptions) -> None:
    """Open as few walls as make FILE valid. Exits 1 if it is still not valid."""
    if fill and locks:
        raise click.UsageError("Give --fill or --locks, not both.")
    mend = LOCK_REPAIRS[locks] if locks else fill_unreachable if fill else open_walls
    dungeon = read_maze(file, options)
    if suffix_of(output) in FORMATS:  # any other suffix is refused by `save`
        with about_file(output):
            check_reopens(dungeon, suffix_of(output))
    with progress_bar("Repairing") as progress:
        result = mend(dungeon, progress)
    save(result.dungeon, output)
    click.echo(f"{result.summary}.")
    for note in result.remaining:
        click.echo(f"- {note}")
    sys.exit(NO if result.remaining else 0)

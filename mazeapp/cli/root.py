"""The `mazeapp` command, and the one place where its errors become exit statuses."""

import errno
import json
import os
import sys
from collections.abc import Iterator
from contextlib import contextmanager

import click

from mazeapp import __version__
from mazeapp.cli import open_window
from mazeapp.cli.book import book
from mazeapp.cli.check import check
from mazeapp.cli.convert import convert
from mazeapp.cli.dungeons import link, repair
from mazeapp.cli.generate import generate
from mazeapp.cli.grade import grade
from mazeapp.cli.output import INTERRUPTED, READER_GONE, UNUSABLE, json_option
from mazeapp.cli.solve import prompt, solve
from mazeapp.cli.trace import trace
from mazeapp.cli.validate import validate
from mazeapp.cli.worksheet import worksheet
from mazeapp.engine.errors import OUT_OF_MEMORY, MazeError
from mazeapp.engine.formats import FORMATS
from mazeapp.engine.generators import GENERATORS
from mazeapp.engine.progress import COMPILED
from mazeapp.engine.solvers import SOLVERS
from mazeapp.exports.table import EXPORTS

CLOSED_PIPE = {errno.EPIPE, errno.EINVAL} if sys.platform == "win32" else {errno.EPIPE}


class Root(click.Group):
    def resolve_command(
        self, context: click.Context, words: list[str]
    ) -> tuple[str | None, click.Command | None, list[str]]:
        if len(words) == 1 and words[0] not in self.commands and os.path.lexists(words[0]):
            return "", window, ["--", *words]
        return super().resolve_command(context, words)

    def parse_args(self, context: click.Context, args: list[str]) -> list[str]:
        with _errors_as_statuses(context):  # --help and --version print here
            return super().parse_args(context, args)

    def invoke(self, context: click.Context) -> object:
        with _errors_as_statuses(context):
            return super().invoke(context)


@contextmanager
def _errors_as_statuses(context: click.Context) -> Iterator[None]:
    try:
        try:
            yield
        finally:
            if sys.stdout:
                sys.stdout.flush()
    except (MazeError, MemoryError) as error:
        click.echo(error if isinstance(error, MazeError) else OUT_OF_MEMORY, err=True)
        context.exit(UNUSABLE)
    except OSError as error:  # files raise MazeError, so this is the output
        sys.stdout = None  # or Python would try to flush it again as it exits
        if error.errno in CLOSED_PIPE:
            context.exit(READER_GONE)
        click.echo(f"The output cannot be written: {error.strerror or error}.", err=True)
        context.exit(UNUSABLE)
    except KeyboardInterrupt:
        context.exit(INTERRUPTED)


@click.group(
    cls=Root,
    invoke_without_command=True,
    subcommand_metavar="[FILE | COMMAND [ARGS]...]",
    context_settings={"help_option_names": ["-h", "--help"]},
)
@click.version_option(
    __version__, message=f"mazeapp %(version)s ({'compiled' if COMPILED else 'interpreted'})"
)
@click.pass_context
def root(context: click.Context) -> None:
    """Draw, generate, validate and solve mazes. With no command, open the window.

    Exit status: 0 solved, valid, correct or done; 1 no route, not valid or a wrong answer;
    2 input that cannot be used.
    """
    if context.invoked_subcommand is None:
        open_window(None)


@click.command()
@click.argument("file", required=False)
def window(file: str | None) -> None:
    open_window(file)


@click.command("list")
@json_option
def list_names(as_json: bool) -> None:
    """List the generators, solvers and formats."""
    tables = {
        "generators": {name: row.character for name, row in GENERATORS.items()},
        "solvers": {name: row.title for name, row in SOLVERS.items()},
        "formats": {suffix: row.name for suffix, row in FORMATS.items()}
        | {suffix: row.name for suffix, row in EXPORTS.items()},
    }
    if as_json:
        click.echo(json.dumps({kind: list(table) for kind, table in tables.items()}))
        return
    for kind, table in tables.items():
        click.echo(f"{kind}:")
        for name, description in table.items():
            click.echo(f"  {name:<18}{description}")


for command in (
    *(solve, validate, generate, link, repair, convert, book, prompt, list_names),
    *(check, grade, trace, worksheet),
):
    root.add_command(command)

"""`mazeapp check`."""

import json
import sys

import click

from mazeapp.cli.file_names import expand_wildcards
from mazeapp.cli.output import NO, UNUSABLE, json_option, progress_bar
from mazeapp.cli.reading import read_and_report, reading_options, shown_name
from mazeapp.engine.classroom.grading import Grader, tally
from mazeapp.engine.errors import about_file
from mazeapp.engine.formats import ReadOptions, Role

strict_option = click.option(
    "--strict", is_flag=True, help="An answer of “no route” has to show the maze too."
)


@click.command()
@click.argument("file", metavar="MAZE")
@click.argument("answers", metavar="ANSWER...", nargs=-1, required=True, callback=expand_wildcards)
@strict_option
@json_option
@reading_options
def check(
    file: str, answers: tuple[str, ...], strict: bool, as_json: bool, options: ReadOptions
) -> None:
    """Grade answers: output that shows MAZE with its route in periods, or lists its cells.

    Exits 0 if all are correct, 2 if one cannot be read, and otherwise 1.
    """
    if (file, *answers).count("-") > 1:
        raise click.UsageError("Standard input can be read only once. Name the other files.")
    reading = read_and_report(file, options)
    walls: dict[str, Role] = dict.fromkeys(options.wall or "", "wall")
    legend = walls | reading.legend | dict(options.roles)  # some may be in the answers alone
    with about_file(shown_name(file)), progress_bar("Checking") as progress:
        grader = Grader(reading.dungeon, progress, strict=strict, legend=legend)
        grades = [
            grader.grade_file(sys.stdin.buffer if name == "-" and sys.stdin else name)
            for name in answers
        ]
    results = list(zip(map(click.format_filename, answers), grades, strict=True))
    if as_json:
        keys = ("correct", "shortest", "moves", "problem", "cell")
        rows = [
            {"file": name} | {key: getattr(grade, key) for key in keys} for name, grade in results
        ]
        click.echo(json.dumps(rows))
    for name, grade in results:
        if not as_json:
            click.echo(
                f"{name}: {grade.verdict}. {grade.remark if grade.readable else ''}".rstrip()
            )
        if not grade.readable:
            click.echo(f"{name}: {grade.problem}", err=True)
    if len(grades) > 1 and not as_json:
        click.echo(tally(grades))
    if not all(grade.readable for grade in grades):
        sys.exit(UNUSABLE)
    sys.exit(0 if all(grade.correct for grade in grades) else NO)

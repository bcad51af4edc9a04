"""`mazeapp validate`."""

import json
import sys

import click

from mazeapp.cli.output import NO, json_option, progress_bar
from mazeapp.cli.reading import read_maze, reading_options
from mazeapp.engine.analysis import validation
from mazeapp.engine.formats import ReadOptions


@click.command()
@click.argument("file")
@json_option
@reading_options
def validate(file: str, as_json: bool, options: ReadOptions) -> None:
    """Check that FILE has a route, and no unreachable or trapped cells."""
    dungeon = read_maze(file, options)
    with progress_bar("Validating") as progress:
        report = validation.validate(dungeon, progress=progress)
    if as_json:
        result = {
            "rows": dungeon.rows,
            "cols": dungeon.cols,
            "levels": len(dungeon.levels),
            "valid": report.valid,
            "solvable": report.solvable,
            "unreachable_cells": report.unreachable_cells,
            "unreachable_regions": report.unreachable_regions,
            "trapped_cells": report.trapped_cells,
            "enclosed": report.enclosed,
            "all_visited": report.all_visited,
            "all_reachable": report.all_reachable,
            "needs_secret": report.needs_secret,
            "problems": [problem._asdict() for problem in report.problems],
        }
        click.echo(json.dumps(result))
    else:
        for check, holds in report.checks.items():
            click.echo(f"{check}: {json.dumps(holds)}")
        for problem in report.problems:
            click.echo(f"- {problem.message}")
        if report.needs_secret:
            click.echo(f"Note: {validation.NEEDS_SECRET}")
        click.echo(report.summary)
    sys.exit(0 if report.valid else NO)

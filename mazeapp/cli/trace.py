"""`mazeapp trace`."""

import json
import sys
from dataclasses import asdict
from pathlib import Path
from typing import TYPE_CHECKING

import click

from mazeapp.cli import open_window
from mazeapp.cli.output import NO, json_option, progress_bar
from mazeapp.cli.reading import read_maze, reading_options, shown_name
from mazeapp.cli.solve import choices_but_order
from mazeapp.engine.classroom.traces import Comment, Review, read_transcript, review
from mazeapp.engine.errors import MazeError, about_file
from mazeapp.engine.formats import ReadOptions
from mazeapp.engine.graph.moves import diagonal_refusal
from mazeapp.engine.solvers import Choices, require_ends

if TYPE_CHECKING:
    from mazeapp.controller.studio import Studio


@click.command()
@click.argument("maze_file", metavar="MAZE")
@click.argument("file")
@click.option("--show", is_flag=True, help="Open the steps in the window's replay too.")
@choices_but_order
@json_option
@reading_options
def trace(
    maze_file: str, file: str, show: bool, choices: Choices, as_json: bool, options: ReadOptions
) -> None:
    """Check the steps that a program printed as it searched MAZE.

    A step in FILE is a line like "push 1 5": push, pop, enqueue, dequeue or visit, then the row
    and the column, from 0. Exits 1 if one breaks a rule.
    """
    if maze_file == file == "-":
        raise click.UsageError("Standard input can be read only once. Name the other file.")
    dungeon = read_maze(maze_file, options)
    with about_file(shown_name(maze_file)):
        require_ends(dungeon)
        dungeon.check_landmarks()
        if choices.diagonal and (refusal := diagonal_refusal(dungeon.grid)):
            raise MazeError(refusal)
    source = sys.stdin.buffer if file == "-" and sys.stdin else file
    with about_file(shown_name(file)), progress_bar("Checking") as progress:
        result = review(dungeon, read_transcript(source, dungeon, progress), progress, choices)
    click.echo(json.dumps(_summary(result)) if as_json else _report(result))
    status = NO if result.fault else 0

    def replay(studio: "Studio") -> None:
        studio.show_maze(dungeon, Path(shown_name(maze_file)).name)
        studio.solving.change(**asdict(choices))  # for when the file is read again
        if file == "-":
            studio.reviewing.show(result, shown_name(file))
        else:
            studio.reviewing.open(Path(file), result)

    if show:
        open_window(None, replay, status)
    sys.exit(status)


def _report(result: Review) -> str:
    others = (comment for comment in result.comments if comment is not result.fault)
    return "\n".join([result.verdict, *(f"{each.place}. {each.message}" for each in others)])


def _summary(result: Review) -> dict[str, object]:
    solver = {"solver": result.nearest.solver, "order": ",".join(result.nearest.order)}
    return {
        "legal": not result.fault,
        "steps": result.steps,
        "container": result.container and result.container.name.lower(),
        "matches": solver if result.matches else None,
        "fault": result.fault and _fields(result.fault),
        "warnings": [_fields(warning) for warning in result.warnings],
        "nearest": result.parting and solver | {"parts": _fields(result.parting)},
    }


def _fields(comment: Comment) -> dict[str, object]:
    return {key: getattr(comment, key) for key in ("line", "step", "cell", "message", "kind")}

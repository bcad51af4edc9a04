"""`mazeapp convert`."""

import sys
from dataclasses import replace
from pathlib import Path
from typing import Any, get_args

import click

from mazeapp.cli.decor import decor_options
from mazeapp.cli.looks import (
    area_option,
    cell_size_option,
    is_given,
    paper_option,
    speed_option,
    start_qt,
    style_option,
    thickness_option,
    warn_if_thickness_ignored,
)
from mazeapp.cli.output import NO, progress_bar
from mazeapp.cli.reading import read_keeping, reading_options, shown_name
from mazeapp.cli.solve import CHOICES, choice_options, remark_on
from mazeapp.cli.steps import DETAILS, Details, detail_options, step_option
from mazeapp.engine.analysis.secrets import Secrets
from mazeapp.engine.arrays.area import Area
from mazeapp.engine.errors import MazeError, about_file
from mazeapp.engine.formats import FORMATS, ReadOptions, check_reopens, save
from mazeapp.engine.formats.own.table import suffix_of
from mazeapp.engine.formats.underlay import NO_ORIGINAL, Shift, Underlay
from mazeapp.engine.model.dungeon import Dungeon
from mazeapp.engine.model.walls import to_block, to_thin
from mazeapp.engine.progress import Progress
from mazeapp.engine.solvers import (
    DEFAULT_SOLVER,
    SOLVERS,
    Choices,
    Solution,
    require_heeded,
    shortest_route,
    solve_with,
)
from mazeapp.engine.solvers.route_text import verdict
from mazeapp.exports.decor import DECOR
from mazeapp.exports.exporter import Exporter
from mazeapp.exports.options import (
    Audience,
    Options,
    Subject,
)
from mazeapp.exports.table import (
    EXPORTS,
    ON_ORIGINAL,
    ORIGINAL_TYPES,
    OTHER_SUFFIXES,
    STEP_EXPORTS,
    Export,
)

CONVERSIONS = {"block": to_block, "thin": to_thin}


@click.command(epilog=f"OUT ends in one of {', '.join([*FORMATS, *EXPORTS])}.")
@click.argument("source", metavar="IN")
@click.argument("output", metavar="OUT")
@click.option("--solution", is_flag=True, help="Show the route. Exits 1 if there is none.")
@click.option(
    "--on-original",
    is_flag=True,
    help="Draw the route on the picture in IN. OUT ends in .png or .jpg.",
)
@click.option(
    "--solver",
    type=click.Choice(list(SOLVERS)),
    help=f"Whose route or replay.  [default: a shortest route; {DEFAULT_SOLVER} for a replay]",
)
@choice_options
@click.option("--walls", type=click.Choice(list(CONVERSIONS)), help="Convert the walls first.")
@click.option(
    "--audience",
    type=click.Choice(get_args(Audience)),
    default="master",
    show_default=True,
    help="The players get no secrets, keys, notes or route.",
)
@style_option
@cell_size_option
@thickness_option
@decor_options
@paper_option
@click.option("--inch-squares", is_flag=True, help="Tile a PDF at one inch a square.")
@area_option
@click.option(
    "--rulers/--no-rulers",
    default=None,
    help="Number the rows and columns.  [default: in a replay, and in the map style]",
)
@step_option
@detail_options
@speed_option
@click.option("--contents", is_flag=True, help="List the container's contents in a CSV.")
@reading_options
def convert(
    source: str,
    output: str,
    solution: bool,
    on_original: bool,
    solver: str | None,
    choices: Choices,
    walls: str | None,
    audience: Audience,
    area: Area | None,
    details: Details,
    options: ReadOptions,
    **looks: Any,
) -> None:
    """Write the maze in IN in the format that OUT's suffix names."""
    export = _export_for(output, [*(name for name in looks if name != "decor"), *DECOR, "area"])
    solution = solution or on_original
    replays = bool(export and export.replays)
    if audience == "players" and (solution or replays):
        shows = "--on-original" if on_original else "--solution"
        cause = "a replay gives it away" if replays else f"{shows} shows it"
        raise click.UsageError(f"The players' map has no route, and {cause}. Leave --audience out.")
    if is_given("route_colour") and not solution:
        raise click.UsageError("--route-colour is for a route. Add --solution to show it.")
    ordered = is_given("order")
    if (solver or any(map(is_given, CHOICES))) and not (solution or replays):
        others = [f"--{name}" for name in CHOICES if is_given(name)] or ["--order"]
        flags = f"--solver and {', '.join(others)}"
        raise click.UsageError(f"{flags} choose a route. Add --solution to show it.")
    if solver is None and choices != choices.unguided():
        solver = "astar"
    (dungeon, underlay), found, narrators = _read(source, options, on_original), None, []
    name = Subject.name if source == "-" else Path(source).stem
    with about_file(shown_name(source)):
        subject = Subject(dungeon, name=name).only(details.level)
        if audience == "players":
            with progress_bar("Hiding secrets") as progress:
                subject = subject.for_players(Secrets(dungeon, progress))
        dungeon = CONVERSIONS[walls](subject.dungeon) if walls else subject.dungeon
        if underlay and dungeon is not (read := subject.dungeon):
            underlay = underlay.carried(read, dungeon, Shift.converted(read.grid.thin))
        subject = replace(subject, dungeon=dungeon, underlay=underlay).only(subject.level, area)
    if export is None:
        with about_file(output):
            check_reopens(dungeon, suffix_of(output))
    with about_file(shown_name(source)):
        if export and export.shows_steps:
            require_heeded(solver := solver or DEFAULT_SOLVER, choices)
            with progress_bar("Solving") as progress:
                narrator, found = details.narrator(dungeon, solver, choices, progress)
            narrators = [narrator]
        elif solution or replays:
            found = _solve(
                dungeon, solver or (DEFAULT_SOLVER if replays or ordered else None), choices
            )
    warn_if_thickness_ignored(dungeon.grid, "--walls thin")
    route = found.route if found and found.route else None
    with about_file(output), progress_bar("Writing") as progress:
        if export is None:
            save(dungeon, output, route=route, progress=progress)
        else:
            if export.paints:
                start_qt()
            trace = found.trace if found else None
            subject = replace(subject, route=route, trace=trace, narrators=narrators)
            _write(export.exporter(subject, Options(**looks)), Path(output), progress)
    if found:
        remark_on(found, with_cost=False)
    if solution and found and not route:
        click.echo(verdict(found), err=True)
        sys.exit(NO)


def _read(source: str, options: ReadOptions, on_original: bool) -> tuple[Dungeon, Underlay | None]:
    reading, data = read_keeping(source, options)
    if on_original and reading.fit is None:
        mend = "Pass --solution in place of --on-original."
        raise MazeError(f"{NO_ORIGINAL} {mend}", file=shown_name(source))
    return reading.dungeon, Underlay.of(reading, data)


def _write(exporter: Exporter, path: Path, progress: Progress) -> None:
    paths = exporter.write(path, progress)
    if paths != [path]:
        click.echo(f"Wrote {', '.join(map(click.format_filename, paths))}", err=True)
    for warning in exporter.warnings():
        click.echo(warning, err=True)


def _export_for(output: str, looks: list[str]) -> Export | None:
    """The export that the suffix names, or None for one of our own formats.

    `looks` names the drawing options. One that was given is refused if the format would ignore it.
    """
    suffix = suffix_of(output)
    export = EXPORTS.get(OTHER_SUFFIXES.get(suffix, suffix))
    if is_given("steps"):
        export = STEP_EXPORTS.get(suffix, export)
    can_hold_original = any(suffix in suffixes for suffixes in ORIGINAL_TYPES.values())
    if is_given("on_original"):
        if not can_hold_original:
            raise MazeError("--on-original is only for .png, .jpg. Leave it out.", file=output)
        export = ON_ORIGINAL
    if export is None and can_hold_original:
        raise MazeError(
            f"Mazes cannot be written as {suffix}. End it in .png, or add --on-original to draw "
            "the route on the picture that was read.",
            file=output,
        )
    if export is None and suffix not in FORMATS:
        cause = f"Mazes cannot be written as {suffix}." if suffix else "The name has no suffix."
        raise MazeError(f"{cause} End it in one of {', '.join([*FORMATS, *EXPORTS])}.", file=output)
    for name in filter(is_given, looks):
        if export is None or name not in export.options:
            flag = "--step" if name == "steps" else f"--{name.replace('_', '-')}"
            if export is ON_ORIGINAL:
                raise MazeError(
                    f"{flag} does not go with --on-original. Leave one out.", file=output
                )
            if suffix in EXPORTS and name in EXPORTS[suffix].options:
                raise MazeError(f"{flag} does not go with --step. Leave one out.", file=output)
            rows = [*EXPORTS.items(), *STEP_EXPORTS.items()]
            users = ", ".join({ending: row for ending, row in rows if name in row.options})
            raise MazeError(f"{flag} is only for {users}. Leave it out.", file=output)
    for name in filter(is_given, DETAILS):
        if name == "level" and export and "area" in export.options:
            continue
        if export is None or not export.shows_steps:
            uses = "a PDF, or for " * (name == "level") + "a step of a replay"
            raise MazeError(f"--{name} is for {uses}. Add --step K.", file=output)
        if name == "level" and export is EXPORTS[".gif"]:
            raise MazeError("A GIF shows every level. Leave --level out.", file=output)
    return export


def _solve(dungeon: Dungeon, solver: str | None, choices: Choices) -> Solution:
    with progress_bar("Solving") as progress:
        if solver is None:
            return shortest_route(dungeon, diagonal=choices.diagonal, progress=progress)
        return solve_with(dungeon, solver, choices, progress)

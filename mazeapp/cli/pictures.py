"""How `generate` writes pictures in place of maze files."""

from collections.abc import Iterable
from pathlib import Path

import click

from mazeapp.cli.decor import decor_options
from mazeapp.cli.looks import (
    cell_size_option,
    is_given,
    paper_option,
    start_qt,
    style_option,
    thickness_option,
    warn_if_thickness_ignored,
)
from mazeapp.cli.option_groups import Callback
from mazeapp.cli.output import progress_bar
from mazeapp.engine.classroom.class_set import ClassSet
from mazeapp.engine.errors import about_file
from mazeapp.engine.formats.files import check_place
from mazeapp.engine.generators import Recipe, build
from mazeapp.exports.decor import DECOR
from mazeapp.exports.options import Options, Subject
from mazeapp.exports.picture_set import write_pictures
from mazeapp.exports.table import EXPORTS

KINDS = ("png", "svg", "pdf")
LOOKS = ("style", "cell_size", "thickness", "paper", *DECOR)


def picture_options(command: Callback) -> Callback:
    kind_option = click.option(
        "--pictures",
        type=click.Choice(KINDS, case_sensitive=False),
        help="Write the set and its answers as pictures. For just one, end OUT in one of these.",
    )
    for option in decor_options, paper_option, thickness_option, cell_size_option, style_option:
        command = option(command)
    return kind_option(command)


def refuse_unheeded(kind: str | None) -> None:
    """Refuse an option of looks that this kind of picture, or a maze file, would ignore."""
    for name in filter(is_given, LOOKS):
        kinds = [other for other in KINDS if name in EXPORTS[f".{other}"].options]
        if kind not in kinds:
            mend = "Leave it out" if kind else f"Add --pictures {kinds[0]}, or -o NAME.{kinds[0]}"
            flag = f"--{name.replace('_', '-')}"
            raise click.UsageError(f"{flag} is only for {', '.join(kinds)} pictures. {mend}.")


def write_set(mazes: ClassSet, kind: str, options: Options, folder: Path) -> None:
    start_qt()
    with progress_bar("Drawing") as progress:
        warnings = write_pictures(mazes, f".{kind}", options, folder, progress)
    _warn(mazes.recipe, warnings)


def write_one(recipe: Recipe, kind: str, options: Options, output: str) -> None:
    recipe.check()
    check_place(output)
    start_qt()
    with progress_bar("Generating") as progress:
        exporter = EXPORTS[f".{kind}"].exporter(Subject(build(recipe, progress)), options)
        with about_file(output):
            exporter.write(Path(output), progress)
    _warn(recipe, exporter.warnings())


def _warn(recipe: Recipe, warnings: Iterable[str]) -> None:
    warn_if_thickness_ignored(recipe.grid, "--thin")
    for warning in warnings:
        click.echo(warning, err=True)

"""`mazeapp grade`."""

import json
import sys
from pathlib import Path
from typing import TYPE_CHECKING

import click

from mazeapp.cli.output import NO, json_option, progress_bar
from mazeapp.engine.errors import Cancelled
from mazeapp.engine.formats.files import check_place

if TYPE_CHECKING:
    from mazeapp.engine.classroom.programs.gradebook import Gradebook, Student


@click.command()
@click.argument("set_folder", metavar="SET")
@click.argument("submissions")
@click.option("--run", required=True, metavar="CMD", help="The command that runs a program.")
@click.option("--build", default="", metavar="CMD", help="A command to run once, beforehand.")
@click.option("--timeout", default=5.0, metavar="SECONDS", show_default=True, help="For each run.")
@click.option("--strict", is_flag=True, help='A "no route" answer must also show the maze.')
@click.option("--jobs", type=click.IntRange(1, 64), metavar="N", help="How many run at once.")
@click.option("--csv", "csv_file", metavar="OUT", help="Write the marks for a gradebook.")
@click.option("--save", metavar="OUT.grades", help="Save the results, to open in the window.")
@json_option
def grade(
    set_folder: str,
    submissions: str,
    run: str,
    build: str,
    timeout: float,
    strict: bool,
    jobs: int | None,
    csv_file: str | None,
    save: str | None,
    as_json: bool,
) -> None:
    """Run each student's program on each maze in the folder SET.

    SUBMISSIONS has a folder for each student. CMD is split into words and run with no shell, in a
    scratch copy of that folder. {maze} in it becomes the maze's path. Without that, the program is
    typed the path, and then a name that does not exist, on which it must end.

    This is no sandbox: the programs run with your rights.

    Exits 0 if all are correct, and otherwise 1.
    """
    # Here, so that the other commands start without them.
    from mazeapp.engine.classroom.programs.assignment import Assignment
    from mazeapp.engine.classroom.programs.examining import examine
    from mazeapp.engine.classroom.programs.results_file import save_csv, save_results
    from mazeapp.engine.classroom.programs.running.interrupts import on_interrupt

    for name in filter(None, (csv_file, save)):
        check_place(name)
    assignment = Assignment(Path(set_folder), Path(submissions), run, build, timeout, strict)
    with progress_bar("Grading") as progress, on_interrupt(lambda _: progress.cancel()):
        try:
            book = examine(assignment, progress, _print_notes, jobs)
        except Cancelled:
            raise KeyboardInterrupt from None
    try:
        if save:
            save_results(book, save, progress)
        if csv_file:
            save_csv(book, csv_file)
    finally:  # the marks took long to get, so they are printed even if a file cannot be written
        if as_json:
            click.echo(json.dumps([_student_json(book, student) for student in book.students]))
        else:
            _print_marks(book)
    sys.exit(0 if book.all_correct else NO)


def _print_notes(book: "Gradebook") -> None:
    for note in book.notes:
        click.echo(note, err=True)


def _print_marks(book: "Gradebook") -> None:
    for student in book.students:
        click.echo(f"{student.name}: {student.passed} of {len(book.mazes)}")
        for remark in book.remarks_on(student):
            click.echo(f"  {remark}")
    click.echo(book.summary)


def _student_json(book: "Gradebook", student: "Student") -> dict[str, object]:
    return {
        "student": student.name,
        "passed": student.passed,
        "total": len(book.mazes),
        "prompts_again": student.prompts_again,
        "results": [
            {
                "maze": maze.name,
                "verdict": result.verdict,
                "problem": result.problem,
                "tests": maze.tests,
                "seconds": result.seconds,
            }
            for maze, result in zip(book.mazes, student.results, strict=True)
            if result
        ],
        "remarks": book.remarks_on(student),
    }

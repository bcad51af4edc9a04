"""Asks where something that is made should go, and sets the work going."""

import os
from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

from PySide6.QtCore import QLocale
from PySide6.QtGui import QPageLayout

from mazeapp.controller.studio import Studio
from mazeapp.engine.model.wording import counted
from mazeapp.engine.progress import Progress

if TYPE_CHECKING:
    from PySide6.QtPrintSupport import QPrinter


def may_replace(studio: Studio, paths: list[Path]) -> bool:
    """Ask about the files that the file dialog did not know would be written."""
    taken = [path for path in paths if os.path.lexists(path)]  # Path.exists can raise
    if not taken:
        return True
    others = f" and {counted(len(taken) - 1, 'other file')}" if len(taken) > 1 else ""
    question = f"Replace “{taken[0].name}”{others}?"
    return bool(studio.prompts.ask(question, f"The folder is {taken[0].parent}.", ["Replace"]))


def usual_paper() -> str:
    imperial = QLocale().measurementSystem() is QLocale.MeasurementSystem.ImperialUSSystem
    return "letter" if imperial else "a4"


def start_printing(
    studio: Studio,
    what: str,
    file_name: str,
    paper: QPageLayout,
    work: Callable[["QPrinter", Progress], int],
) -> bool:
    """Ask which printer, and run `work`, which returns its number of pages. False for Cancel."""
    from mazeapp.exports.printing import chosen_file

    printer = studio.prompts.choose_printer(paper, file_name)
    if printer is None:
        return False
    file = Path(chosen_file(printer)).name

    def done(count: int) -> None:
        pages = counted(count, "page")
        # Not "Printed": Qt does not report it if the printer refuses the job.
        news = f"Saved {pages} as {file}" if file else f"Sent to the printer: {pages}"
        studio.notices.say(news, "good")

    studio.jobs.run(
        "Printing",
        lambda progress: work(printer, progress),
        done,
        lambda error: studio.prompts.tell(f"The {what} was not printed.", str(error)),
    )
    return True


def start_saving(
    studio: Studio, title: str, what: str, name: str, write: Callable[[Path, Progress], None]
) -> bool:
    """Ask where to put a PDF, and begin. False if the user thought better of it."""
    path = studio.files.choose_to_save(title, name, {"PDF document": [".pdf"]})
    if path is not None:
        studio.jobs.run(
            f"Making the {what}",
            partial(write, path),
            lambda _: studio.notices.say(f"Saved the {what} as {path.name}", "good"),
            lambda error: studio.prompts.tell(f"The {what} was not made.", str(error)),
        )
    return path is not None

"""What is handed to a class: class sets and worksheets."""

from itertools import islice
from pathlib import Path

from PySide6.QtCore import QSize

from mazeapp.controller.destinations import start_printing, start_saving
from mazeapp.controller.previewing import Draft, Preview
from mazeapp.controller.studio import Studio
from mazeapp.engine.classroom.class_set import ClassSet, set_files_in
from mazeapp.engine.model.wording import counted
from mazeapp.engine.progress import Progress
from mazeapp.engine.solvers import shortest_route
from mazeapp.exports.options import Options, Subject, Worksheet
from mazeapp.exports.pages.paper import page_image, page_layout, page_size
from mazeapp.exports.png import Png
from mazeapp.exports.printing import print_worksheet
from mazeapp.exports.worksheet.pages import WorksheetPages


class Handouts:
    def __init__(self, studio: Studio) -> None:
        self._studio = studio

    def worksheet_draft(self, worksheet: Worksheet) -> Draft:
        def preview(room: QSize, page: int, progress: Progress) -> Preview:
            sheet = WorksheetPages(worksheet, progress)
            shown = sheet.pages[min(page, len(sheet.pages) - 1)]
            image = page_image(shown, page_size(sheet.layout), room, progress)
            return Preview(sheet.summary, len(sheet.pages), image)

        return preview

    def write_worksheet(self, worksheet: Worksheet) -> bool:
        def write(path: Path, progress: Progress) -> None:
            WorksheetPages(worksheet, progress).write(path, progress)

        return start_saving(self._studio, "Worksheet", "worksheet", _file_name(worksheet), write)

    def print_worksheet(self, worksheet: Worksheet) -> bool:
        """Ask which printer, and begin. False if the user thought better of it."""
        return start_printing(
            self._studio,
            "worksheet",
            _file_name(worksheet),
            page_layout(worksheet.paper),
            lambda printer, progress: print_worksheet(printer, worksheet, progress),
        )

    def set_draft(self, mazes: ClassSet, style: str) -> Draft:
        def preview(room: QSize, page: int, progress: Progress) -> Preview:
            mazes.check()
            index = min(page, mazes.count - 1)
            dungeon = next(islice(mazes.mazes(progress), index, None))
            route = shortest_route(dungeon, progress=progress).route
            image = Png(Subject(dungeon, route), Options(style)).preview(room, 0, progress)
            this = f"This one takes {counted(len(route) - 1, 'move')}." if route else "This is one."
            if index < len(mazes.cases):
                this = f"This one tests {mazes.cases[index].tests}."
            summary = (
                f"{counted(mazes.count, 'maze')}, {mazes.without_route:,} with no route. {this}"
            )
            return Preview(summary, mazes.count, image)

        return preview

    def write_set(self, mazes: ClassSet) -> bool:
        """Ask which folder, and begin. False if the user thought better of it."""
        studio = self._studio
        if not (folder := choose_set_folder(studio, "Set")):
            return False

        def done(_: object) -> None:
            studio.settings.put("grade/set", str(folder))  # for Grade Programs to offer
            wrote = f"Wrote {counted(mazes.count, 'maze')}, with answers"
            studio.notices.say(f"{wrote}, to the folder {folder.name}", "good")

        studio.jobs.run(
            "Making the set",
            lambda progress: mazes.write(folder, progress),
            done,
            lambda error: studio.prompts.tell("The set was not made.", str(error)),
        )
        return True


def _file_name(worksheet: Worksheet) -> str:
    return f"{worksheet.name}-{worksheet.solver}-worksheet.pdf"


def choose_set_folder(studio: Studio, what: str) -> Path | None:
    """For numbered mazes. None if the user would rather keep those that are there."""
    folder = studio.files.choose_folder(f"Choose a Folder for the {what}")
    if folder and (earlier := set_files_in(folder)):
        agreed = studio.prompts.ask(
            f"“{folder.name}” already holds {counted(len(earlier), 'file')} of a set.",
            "Those with the same names as the new ones will be replaced. Any others will stay.",
            ["Replace"],
        )
        return folder if agreed else None
    return folder

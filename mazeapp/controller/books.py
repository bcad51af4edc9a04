"""Puzzle books: their plans, previews, files and printing."""

from contextlib import suppress
from dataclasses import replace
from pathlib import Path

from PySide6.QtCore import QSize

from mazeapp.controller.destinations import (
    start_printing,
    start_saving,
    usual_paper,
)
from mazeapp.controller.handouts import choose_set_folder
from mazeapp.controller.previewing import Draft, Preview
from mazeapp.controller.studio import Studio
from mazeapp.engine.containers.splitmix import fresh_seed
from mazeapp.engine.errors import MazeError
from mazeapp.engine.generators import Recipe
from mazeapp.engine.grids.square import ThinGrid
from mazeapp.engine.model.wording import counted
from mazeapp.engine.progress import Progress
from mazeapp.exports.book.pages import BookPages, write_book
from mazeapp.exports.book.plan import Generated, Plan
from mazeapp.exports.book.plan_file import parse_plan, plan_text, read_plan, write_plan
from mazeapp.exports.book.puzzles import Fittings, Puzzle, puzzles_of
from mazeapp.exports.pages.paper import page_image, page_layout, page_size
from mazeapp.exports.painting.lettering import letter_warnings
from mazeapp.exports.printing import print_book

USUAL_SECTION = Generated(Recipe(24, 18, grid=ThinGrid), 12)
PLAN_TYPES = {"Book plan": [".toml"]}
LAST_PLAN = "puzzle-book/plan"


class Books:
    """Lasts as long as its dialog."""

    def __init__(self, studio: Studio) -> None:
        self._studio = studio
        self._name = "mazes"  # of the plan's file, and so of the PDF
        self._safe: Plan | None = None  # one that can be let go without asking
        # Kept, so that turning a page or changing a look makes no mazes.
        self._fittings: Fittings = {}
        self._puzzles: tuple[object, list[Puzzle]] = None, []
        self._pages: BookPages | None = None

    def recall(self) -> Plan:
        """The plan that the dialog last held."""
        with suppress(MazeError):  # there is none, or the settings were edited
            return parse_plan(self._studio.settings.text(LAST_PLAN), Path(), fresh_seed())
        return self._usual()

    def keep(self, plan: Plan) -> None:
        with suppress(MazeError):  # it could not be read back, so the one before is better
            plan.check()
            self._studio.settings.put(LAST_PLAN, plan_text(plan, None))

    def mark_safe(self, plan: Plan | None) -> None:
        self._safe = plan

    def new_plan(self, current: Plan) -> Plan | None:
        if not self._may_replace(current):
            return None
        self._name = "mazes"
        return self._usual()

    def open_plan(self, current: Plan) -> Plan | None:
        if not self._may_replace(current):
            return None
        for path in self._studio.files.choose_to_open("Open Plan", types=PLAN_TYPES):
            try:
                plan = read_plan(path, fresh_seed())
            except MazeError as error:
                self._studio.prompts.tell("The plan was not opened.", str(error))
            else:
                self._name = path.stem
                return plan
        return None

    def save_plan(self, plan: Plan) -> bool:
        try:
            plan.check()  # or it could not be opened again
            path = self._studio.files.choose_to_save("Save Plan", f"{self._name}.toml", PLAN_TYPES)
            if path is None:
                return False
            write_plan(plan, path)
        except MazeError as error:
            self._studio.prompts.tell("The plan was not saved.", str(error))
            return False
        self._name, self._safe = path.stem, plan
        self._studio.notices.say(f"Saved the plan as {path.name}", "good")
        return True

    def choose_mazes(self) -> list[Path]:
        return self._studio.files.choose_to_open("Choose Mazes for the Book", several=True)

    def draft(self, plan: Plan) -> Draft:
        def preview(room: QSize, page: int, progress: Progress) -> Preview:
            plan.check()
            if self._pages is None or self._pages.plan != plan:
                self._pages = BookPages(plan, self._puzzles_of(plan, progress))
            book, count = self._pages, len(self._pages.pages)
            shown = book.pages[min(page, count - 1)]
            summary = (
                f"{counted(plan.count, 'maze')} on {counted(count, 'page')}. "
                f"The inner margin is {book.margins.inner:.3g} inch."
            )
            image = page_image(shown, page_size(book.layout), room, progress)
            return Preview(summary, count, image, " ".join(letter_warnings(plan.words)))

        return preview

    def write_book(self, plan: Plan, mazes_too: bool) -> bool:
        """Ask where, and begin. False if the user thought better of it."""
        folder = None
        if mazes_too and not (folder := choose_set_folder(self._studio, "Mazes")):
            return False
        return start_saving(
            self._studio,
            "Puzzle Book",
            "book",
            f"{self._name}.pdf",
            lambda path, progress: write_book(plan, path, progress, folder, self._fittings),
        )

    def print_book(self, plan: Plan) -> bool:
        """Ask which printer, and begin. False if the user thought better of it."""
        return start_printing(
            self._studio,
            "book",
            f"{self._name}.pdf",
            page_layout(plan.paper),
            lambda printer, progress: print_book(printer, plan, self._fittings, progress),
        )

    def _puzzles_of(self, plan: Plan, progress: Progress) -> list[Puzzle]:
        deciding = plan.seed, [replace(section, title="") for section in plan.sections]
        if self._puzzles[0] != deciding:
            self._puzzles = deciding, puzzles_of(plan, progress, self._fittings)
        return self._puzzles[1]

    def _usual(self) -> Plan:
        return Plan((USUAL_SECTION,), seed=fresh_seed(), paper=usual_paper())

    def _may_replace(self, plan: Plan) -> bool:
        if plan in (self._safe, replace(self._usual(), seed=plan.seed, paper=plan.paper)):
            return True
        answer = self._studio.prompts.ask(
            "Save the changes to this plan?",
            "They will be lost if you do not.",
            ["Save", "Discard"],
        )
        return answer == "Discard" or (answer == "Save" and self.save_plan(plan))

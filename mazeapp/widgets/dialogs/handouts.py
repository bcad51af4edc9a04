"""The Puzzle Book and Class Set dialogs."""

from PySide6.QtWidgets import QLineEdit, QWidget

from mazeapp.controller.handouts import Handouts
from mazeapp.controller.kept_recipe import KeptRecipe
from mazeapp.controller.previewing import Draft
from mazeapp.controller.studio import Studio
from mazeapp.drawing.theme import DARK
from mazeapp.engine.classroom.class_set import ClassSet
from mazeapp.engine.classroom.edge_cases import EDGE_CASES
from mazeapp.engine.generators import Recipe
from mazeapp.engine.generators.puzzles import MOST_MAZES
from mazeapp.engine.grids.grid import needs_squares
from mazeapp.engine.grids.square import ThinGrid
from mazeapp.engine.grids.table import GRIDS
from mazeapp.exports.options import PER_PAGE, Book
from mazeapp.widgets.appearance import current_theme
from mazeapp.widgets.dialogs.kept import KeptChoice, kept_check_box, kept_number_box
from mazeapp.widgets.dialogs.looks import Looks
from mazeapp.widgets.dialogs.previewed import PreviewedDialog
from mazeapp.widgets.dialogs.recipe_fields import RecipeFields


class SeriesDialog(PreviewedDialog):
    """Asks for many mazes of one kind."""

    def __init__(
        self, parent: QWidget, studio: Studio, title: str, usual: Recipe, count: int
    ) -> None:
        super().__init__(parent, title, "Save…")
        self.handouts = Handouts(studio)
        group = title.lower().replace(" ", "-")
        kept = KeptRecipe(studio.settings, group, usual)
        self.count = kept_number_box(1, MOST_MAZES, studio.settings, f"{group}-mazes", count)
        self.fields = RecipeFields(kept.recall(), without=("terrain", "longest"))
        self.accepted.connect(lambda: kept.keep(self.fields.entered()))


class BookDialog(SeriesDialog):
    def __init__(self, parent: QWidget, studio: Studio) -> None:
        super().__init__(parent, studio, "Puzzle Book", Recipe(24, 18, grid=ThinGrid), 12)
        self.title = QLineEdit(Book.title)
        counts = {str(number): str(number) for number in PER_PAGE}
        usual = str(Book.per_page)
        self.per_page = KeptChoice(counts, studio.settings, "puzzle-book-per-page", usual)
        self.looks = Looks(studio.settings)
        self.form.addRow("&Title", self.title)
        self.form.addRow("&Mazes", self.count)
        self.form.addRow("O&n each page", self.per_page)
        self.fields.add_to(self.form)
        self.looks.add_to(self.form)
        self._show_looks()
        self.fields.grid.currentIndexChanged.connect(self._show_looks)
        self.offer_printing(lambda: self.handouts.print_book(self.book()))
        self.arrange()
        self.title.setFocus()
        self.title.selectAll()

    def book(self) -> Book:
        count, per_page = self.count.value(), int(self.per_page.value())
        return Book(self.fields.recipe(), count, per_page, self.title.text(), self.looks.options())

    def draft(self) -> Draft:
        return self.handouts.book_draft(self.book())

    def begin(self) -> bool:
        return self.handouts.write_book(self.book())

    def _show_looks(self) -> None:
        self.looks.show_only(self.form, ("paper", "style", "thickness"), self.fields.recipe().grid)


class ClassSetDialog(SeriesDialog):
    page_noun = "Maze"

    def __init__(self, parent: QWidget, studio: Studio) -> None:
        super().__init__(parent, studio, "Class Set", Recipe(21, 21), 30)
        self.no_route = kept_number_box(0, 100, studio.settings, "class-set-no-route", 20)
        self.no_route.setSingleStep(10)
        self.edge_cases = kept_check_box("Begin with e&dge cases", studio.settings, "edge-cases")
        self.edge_cases.setToolTip(
            f"{len(EDGE_CASES)} square mazes that catch the usual bugs in a student's program"
        )
        self.form.addRow("&Mazes", self.count)
        self.form.addRow("", self.edge_cases)
        self.form.addRow("With &no route", self.no_route)
        self.edge_cases.toggled.connect(self._show_share)
        self.count.valueChanged.connect(self._show_share)
        for grid in GRIDS.values():
            self.fields.grid.set_refusal(grid, needs_squares("A class set", grid))
        self.fields.add_to(self.form)
        self._show_share()
        self.arrange()
        self.count.setFocus()
        self.count.selectAll()

    def class_set(self) -> ClassSet:
        count, share = self.count.value(), self.no_route.value() / 100
        return ClassSet(self.fields.recipe(), count, share, self.edge_cases.isChecked())

    def draft(self) -> Draft:
        return self.handouts.set_draft(
            self.class_set(), "dark" if current_theme() is DARK else "light"
        )

    def begin(self) -> bool:
        return self.handouts.write_set(self.class_set())

    def _show_share(self) -> None:
        mazes = self.class_set()
        self.no_route.setSuffix("% of the others" if mazes.edge_cases else "% of the mazes")
        self.no_route.setEnabled(mazes.count > len(mazes.cases))

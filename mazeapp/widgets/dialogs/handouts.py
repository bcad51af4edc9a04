"""The Class Set dialog."""

from PySide6.QtWidgets import QWidget

from mazeapp.controller.handouts import Handouts
from mazeapp.controller.kept_recipe import KeptRecipe
from mazeapp.controller.previewing import Draft
from mazeapp.controller.studio import Studio
from mazeapp.drawing.theme import DARK
from mazeapp.engine.classroom.class_set import ClassSet
from mazeapp.engine.classroom.edge_cases import EDGE_CASES
from mazeapp.engine.generators import Recipe
from mazeapp.engine.generators.series import MOST_MAZES
from mazeapp.engine.grids.grid import needs_squares
from mazeapp.engine.grids.table import GRIDS
from mazeapp.widgets.appearance import current_theme
from mazeapp.widgets.dialogs.kept import kept_check_box, kept_number_box
from mazeapp.widgets.dialogs.previewed import PreviewedDialog
from mazeapp.widgets.dialogs.recipe_fields import RecipeFields


class ClassSetDialog(PreviewedDialog):
    page_noun = "Maze"

    def __init__(self, parent: QWidget, studio: Studio) -> None:
        super().__init__(parent, "Class Set", "Save…")
        self.handouts = Handouts(studio)
        kept = KeptRecipe(studio.settings, "class-set", Recipe(21, 21))
        self.count = kept_number_box(1, MOST_MAZES, studio.settings, "class-set-mazes", 30)
        self.fields = RecipeFields(kept.recall(), without=("letters", "terrain", "longest"))
        self.accepted.connect(lambda: kept.keep(self.fields.entered()))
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

"""The Worksheet dialog."""

from dataclasses import replace

from PySide6.QtWidgets import QWidget

from mazeapp.controller.handouts import Handouts
from mazeapp.controller.previewing import Draft
from mazeapp.controller.studio import Studio
from mazeapp.engine.solvers import SOLVERS
from mazeapp.exports.options import MOST_ROWS, Worksheet
from mazeapp.widgets.controls import Choice, plain_label
from mazeapp.widgets.dialogs.kept import kept_check_box, kept_number_box
from mazeapp.widgets.dialogs.looks import Looks
from mazeapp.widgets.dialogs.previewed import PreviewedDialog


class WorksheetDialog(PreviewedDialog):
    def __init__(self, parent: QWidget, studio: Studio) -> None:
        super().__init__(parent, "Worksheet", "Save…")
        self.handouts, self.looks = Handouts(studio), Looks(studio.settings)
        document, settings = studio.document, studio.settings
        self._sheet = Worksheet(document.dungeon, name=document.origin.stem)
        self._choices = studio.solving.choices
        self.solver = Choice({name: row.title for name, row in SOLVERS.items()})
        self.solver.set_value(studio.solving.solver)
        self.steps = kept_number_box(1, MOST_ROWS, settings, "worksheet-steps", Worksheet.steps)
        self.steps.setPrefix("Up to ")
        self.key = kept_check_box("Add the &key", settings, "worksheet-key", True)
        hint = "The order, diagonals and heuristic are those in the menu beside Solve."
        self.form.addRow("Sol&ver", self.solver)
        self.form.addRow("", plain_label(hint, quiet=True, wrap=True))
        self.form.addRow("S&teps", self.steps)
        self.looks.add_to(self.form)
        self.looks.show_only(self.form, ("paper",), document.dungeon.grid)
        self.form.addRow("", self.key)
        self.offer_printing(lambda: self.handouts.print_worksheet(self.worksheet()))
        self.arrange()
        self.solver.setFocus()

    def worksheet(self) -> Worksheet:
        solver = self.solver.value()
        return replace(
            self._sheet,
            solver=solver,
            choices=SOLVERS[solver].heeded(self._choices),
            steps=self.steps.value(),
            paper=self.looks.paper.value(),
            key=self.key.isChecked(),
        )

    def draft(self) -> Draft:
        return self.handouts.worksheet_draft(self.worksheet())

    def begin(self) -> bool:
        return self.handouts.write_worksheet(self.worksheet())

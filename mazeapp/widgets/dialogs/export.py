"""Export and Print: their options, beside a live preview of every page."""

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QWidget

from mazeapp.controller.exporting import Exporting, Request, RouteKind
from mazeapp.controller.previewing import Draft
from mazeapp.controller.studio import Studio
from mazeapp.exports.table import EXPORTS
from mazeapp.widgets.controls import plain_label
from mazeapp.widgets.dialogs.kept import KeptChoice, kept_check_box
from mazeapp.widgets.dialogs.looks import Looks
from mazeapp.widgets.dialogs.previewed import PreviewedDialog


class MazeDialog(PreviewedDialog):
    """What Export and Print share."""

    def __init__(self, parent: QWidget, studio: Studio, title: str) -> None:
        super().__init__(parent, title, f"{title}…")
        self.exporting, self.looks = Exporting(studio), Looks(studio.settings)
        self.solution = kept_check_box("Show the &solution", studio.settings, "solution")
        if not self.exporting.can_solve:
            self.solution.setChecked(False)
            self.solution.setEnabled(False)
            self.solution.setToolTip("The maze needs a start and a goal")
        self.solution.toggled.connect(self._show_route)
        routes: dict[RouteKind, str] = {
            "shortest": "A shortest route",
            "solver": f"{self.exporting.solver_title}’s route",
        }
        self.route = KeptChoice[RouteKind](routes, studio.settings, "route", "shortest")

    def suffix(self) -> str:
        return ".pdf"

    def request(self) -> Request:
        solved = self.solution.isChecked() and not EXPORTS[self.suffix()].replays
        return Request(self.suffix(), self.route.value() if solved else None, self.looks.options())

    def arrange(self) -> None:
        self.looks.add_to(self.form)
        self.form.addRow("", self.solution)
        self.form.addRow("&Route", self.route)
        self.show_options()
        super().arrange()

    def show_options(self) -> None:
        row = EXPORTS[self.suffix()]
        self.page_noun = row.page
        self.looks.show_only(self.form, row.options, self.exporting.dungeon.grid)
        self.form.setRowVisible(self.solution, not row.replays)
        self._show_route()

    def _show_route(self) -> None:
        self.form.setRowVisible(self.route, self.request().route is not None)

    def draft(self) -> Draft:
        return self.exporting.draft(self.request())


class ExportDialog(MazeDialog):
    def __init__(self, parent: QWidget, studio: Studio) -> None:
        super().__init__(parent, studio, "Export")
        titles = {suffix: f"{row.name} ({suffix})" for suffix, row in EXPORTS.items()}
        self.format = KeptChoice(titles, studio.settings, "format", ".png")
        for suffix, row in EXPORTS.items():
            self.format.set_refusal(suffix, row.refusal(self.exporting.dungeon.grid))
        self.purpose = plain_label(quiet=True, wrap=True)
        self.purpose.setFixedHeight(3 * self.fontMetrics().lineSpacing())
        self.purpose.setAlignment(Qt.AlignmentFlag.AlignTop)
        label = plain_label("&Format")
        label.setBuddy(self.format)
        label.setMinimumWidth(self.fontMetrics().horizontalAdvance("Wall thickness") + 4)
        self.form.addRow(label, self.format)
        self.form.addRow("", self.purpose)
        self.format.currentIndexChanged.connect(self.show_options)  # before the preview is renewed
        self.arrange()
        self.format.setFocus()

    def suffix(self) -> str:
        return self.format.value()

    def show_options(self) -> None:
        super().show_options()
        row = EXPORTS[self.suffix()]
        solver = f"\nSolver: {self.exporting.solver_title}" if row.replays else ""
        self.purpose.setText(row.purpose + solver)
        self.pager.restart(at_end=row.replays)

    def begin(self) -> bool:
        return self.exporting.export(self.request())


class PrintDialog(MazeDialog):
    def __init__(self, parent: QWidget, studio: Studio) -> None:
        super().__init__(parent, studio, "Print")
        self.arrange()
        self.looks.paper.setFocus()

    def begin(self) -> bool:
        return self.exporting.print(self.request())

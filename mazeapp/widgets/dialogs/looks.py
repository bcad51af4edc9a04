"""The controls for how an export looks. Each is kept from one day to the next."""

from PySide6.QtCore import QLocale
from PySide6.QtWidgets import QFormLayout, QWidget

from mazeapp.controller.settings import Settings
from mazeapp.engine.grids.grid import Grid
from mazeapp.exports.options import LARGEST_CELL, PAPERS, STYLES, THICKNESSES, Options, applies_to
from mazeapp.widgets.dialogs.kept import KeptChoice, kept_number_box

SCALES = {"fit": "Fit each level to a page", "inch": "One inch a square"}


class Looks:
    def __init__(self, settings: Settings) -> None:
        styles = {name: row.title for name, row in STYLES.items()}
        papers = {name: row.title for name, row in PAPERS.items()}
        imperial = QLocale().measurementSystem() is QLocale.MeasurementSystem.ImperialUSSystem
        self.screen_style = KeptChoice(styles, settings, "style", "light")
        self.paper_style = KeptChoice(styles, settings, "paper-style", "ink")
        self.paper = KeptChoice(papers, settings, "paper", "letter" if imperial else "a4")
        self.scale = KeptChoice(SCALES, settings, "scale", "fit")
        self.cell_size = kept_number_box(0, LARGEST_CELL, settings, "cell-size", 0)
        self.cell_size.setSpecialValueText("To suit the maze")
        self.cell_size.setSuffix(" pixels")
        least, most, usual = (round(100 * share) for share in (*THICKNESSES, Options.thickness))
        self.thickness = kept_number_box(least, most, settings, "thickness", usual)
        self.thickness.setSuffix("% of a cell")
        self._on_paper = self._tiles_pages = False
        # By field of Options.
        self._rows: list[tuple[str, str, QWidget]] = [
            ("paper", "&Paper", self.paper),
            ("inch_squares", "Sca&le", self.scale),
            ("style", "St&yle", self.screen_style),
            ("style", "St&yle", self.paper_style),
            ("cell_size", "Cell si&ze", self.cell_size),
            ("thickness", "Wall thic&kness", self.thickness),
        ]

    def add_to(self, form: QFormLayout) -> None:
        for _, label, control in self._rows:
            form.addRow(label, control)

    def show_only(self, form: QFormLayout, fields: tuple[str, ...], grid: type[Grid]) -> None:
        self._on_paper = "paper" in fields
        self._tiles_pages = applies_to("inch_squares", grid)
        unused = self.screen_style if self._on_paper else self.paper_style
        for field, _, control in self._rows:
            wanted = field in fields and control is not unused
            form.setRowVisible(control, wanted and applies_to(field, grid))

    def options(self) -> Options:
        return Options(
            style=(self.paper_style if self._on_paper else self.screen_style).value(),
            cell_size=self.cell_size.value() or None,
            thickness=self.thickness.value() / 100,
            paper=self.paper.value(),
            inch_squares=self._tiles_pages and self.scale.value() == "inch",
        )

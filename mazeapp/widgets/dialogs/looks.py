"""The controls for how an export looks. Each is kept from one day to the next."""

from PySide6.QtWidgets import QFormLayout, QWidget

from mazeapp.controller.destinations import usual_paper
from mazeapp.controller.settings import Settings
from mazeapp.engine.grids.grid import Grid
from mazeapp.engine.model.wording import counted
from mazeapp.exports.options import LARGEST_CELL, STYLES, THICKNESSES, Options, applies_to
from mazeapp.exports.pages.sizes import PAPERS
from mazeapp.widgets.dialogs.kept import KeptChoice, kept_check_box, kept_number_box

SCALES = {"fit": "Fit each level to a page", "inch": "One inch a square"}
SPEEDS = {"0": "To suit the replay"} | {
    str(speed): f"{counted(speed, 'frame')} a second" for speed in (1, 2, 5, 10, 25, 50)
}


class Looks:
    def __init__(self, settings: Settings, of_dungeon: bool = False, as_map: bool = False) -> None:
        """`as_map` is for a maze that the canvas shows in the map style."""
        styles = {name: row.title for name, row in STYLES.items()}
        papers = {name: row.title for name, row in PAPERS.items()}
        on_screen = ("map-style", "map") if as_map else ("style", "light")
        self.screen_style = KeptChoice(styles, settings, *on_screen)
        on_paper = ("dungeon-style", "map") if of_dungeon or as_map else ("paper-style", "ink")
        self.paper_style = KeptChoice(styles, settings, *on_paper)
        self.paper = KeptChoice(papers, settings, "paper", usual_paper())
        self.scale = KeptChoice(SCALES, settings, "scale", "fit")
        self.cell_size = kept_number_box(0, LARGEST_CELL, settings, "cell-size", 0)
        self.cell_size.setSpecialValueText("To suit the maze")
        self.cell_size.setSuffix(" pixels")
        least, most, usual = (round(100 * share) for share in (*THICKNESSES, Options.thickness))
        self.thickness = kept_number_box(least, most, settings, "thickness", usual)
        self.thickness.setSuffix("% of a cell")
        self.page = KeptChoice({"slide": "Shaped like a slide"} | papers, settings, "page", "slide")
        self.speed = KeptChoice(SPEEDS, settings, "speed", "0")
        self.contents = kept_check_box("List the &container’s contents", settings, "contents")
        self._on_paper = self._tiles_pages = self._of_steps = False
        # By field of Options.
        self._rows: list[tuple[str, str, QWidget]] = [
            ("paper", "&Paper", self.paper),
            ("paper", "&Page", self.page),
            ("speed", "Spee&d", self.speed),
            ("inch_squares", "Sca&le", self.scale),
            ("style", "St&yle", self.screen_style),
            ("style", "St&yle", self.paper_style),
            ("cell_size", "Cell si&ze", self.cell_size),
            ("thickness", "Wall thic&kness", self.thickness),
            ("contents", "", self.contents),
        ]

    def add_to(self, form: QFormLayout) -> None:
        for _, label, control in self._rows:
            form.addRow(label, control)

    def show_only(self, form: QFormLayout, fields: tuple[str, ...], grid: type[Grid]) -> None:
        self._of_steps = "steps" in fields
        self._on_paper = "paper" in fields and not self._of_steps
        self._tiles_pages = applies_to("inch_squares", grid)
        unused = (
            (self.screen_style, self.page) if self._on_paper else (self.paper_style, self.paper)
        )
        for field, _, control in self._rows:
            wanted = field in fields and control not in unused
            form.setRowVisible(control, wanted and applies_to(field, grid))

    def options(self) -> Options:
        page = None if self.page.value() == "slide" else self.page.value()
        return Options(
            style=(self.paper_style if self._on_paper else self.screen_style).value(),
            cell_size=self.cell_size.value() or None,
            thickness=self.thickness.value() / 100,
            paper=page if self._of_steps else self.paper.value(),
            speed=int(self.speed.value()) or None,
            contents=self.contents.isChecked(),
            inch_squares=self._tiles_pages and self.scale.value() == "inch",
        )

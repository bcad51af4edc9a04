"""File > New. It opens on the choices that were made last time."""

from PySide6.QtWidgets import QWidget

from mazeapp.controller.studio import Studio
from mazeapp.engine.editing.levels import Ground
from mazeapp.engine.grids.square import BlockGrid
from mazeapp.engine.grids.table import GRIDS
from mazeapp.widgets.controls import Choice
from mazeapp.widgets.dialogs.form import ENDS, GRID_TITLES, FormDialog, fit_size_rows, side_box

USUAL_SIDE = 21
GROUNDS: dict[Ground, str] = {
    "bordered": "Bordered: floor inside a wall",
    "empty": "Empty: all floor",
    "solid": "Solid: all wall",
}


class NewDialog(FormDialog):
    def __init__(self, parent: QWidget, studio: Studio) -> None:
        super().__init__(parent, "New Maze", "Create")
        self._files = studio.files
        self._settings = settings = studio.settings
        self.rows = side_box(settings.count("new/rows", USUAL_SIDE))
        self.cols = side_box(settings.count("new/cols", USUAL_SIDE))
        self.ground, self.grid, self.ends = Choice(GROUNDS), Choice(GRID_TITLES), Choice(ENDS)
        self.ground.set_value(settings.choice("new/ground", GROUNDS, "bordered"))
        self.grid.set_value(GRIDS[settings.choice("new/grid", GRIDS, BlockGrid.name)])
        self.ends.set_value(settings.choice("new/markers", ENDS, "SG"))
        self.form.addRow("&Rows", self.rows)
        self.form.addRow("&Columns", self.cols)
        self.form.addRow("&Grid", self.grid)
        self.form.addRow("&Begin", self.ground)
        self.form.addRow("&Ends", self.ends)
        self.grid.currentIndexChanged.connect(self._follow_grid)
        self._follow_grid()
        self.lay_out()
        self.rows.setFocus()
        self.rows.selectAll()
        self.accepted.connect(self._create)

    def _follow_grid(self) -> None:
        fit_size_rows(self.form, self.rows, self.cols, self.grid.value())

    def _create(self) -> None:
        grid = self.grid.value()(self.rows.value(), self.cols.value())
        ground, markers = self.ground.value(), self.ends.value()
        choices = {"rows": grid.rows, "cols": self.cols.value(), "grid": grid.name}
        for key, value in {**choices, "ground": ground, "markers": markers}.items():
            self._settings.put(f"new/{key}", str(value))
        self._files.new(grid, ground, markers)

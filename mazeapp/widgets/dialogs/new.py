"""File > New."""

from PySide6.QtWidgets import QWidget

from mazeapp.controller.studio import Studio
from mazeapp.engine.editing.levels import Ground
from mazeapp.widgets.controls import Choice
from mazeapp.widgets.dialogs.form import ENDS, GRID_TITLES, FormDialog, side_box

GROUNDS: dict[Ground, str] = {
    "bordered": "Bordered: floor inside a wall",
    "empty": "Empty: all floor",
    "solid": "Solid: all wall",
}


class NewDialog(FormDialog):
    def __init__(self, parent: QWidget, studio: Studio) -> None:
        super().__init__(parent, "New Maze", "Create")
        self._files = studio.files
        self.rows, self.cols = side_box(21), side_box(21)
        self.ground, self.grid, self.ends = Choice(GROUNDS), Choice(GRID_TITLES), Choice(ENDS)
        self.form.addRow("&Rows", self.rows)
        self.form.addRow("&Columns", self.cols)
        self.form.addRow("&Begin", self.ground)
        self.form.addRow("&Grid", self.grid)
        self.form.addRow("&Ends", self.ends)
        self.lay_out()
        self.rows.setFocus()
        self.rows.selectAll()
        self.accepted.connect(self._create)

    def _create(self) -> None:
        grid = self.grid.value()(self.rows.value(), self.cols.value())
        self._files.new(grid, self.ground.value(), self.ends.value())

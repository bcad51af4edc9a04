"""Resizes the level in view."""

from itertools import product

from PySide6.QtWidgets import QButtonGroup, QGridLayout, QToolButton, QWidget

from mazeapp.controller.studio import Studio
from mazeapp.engine.editing.levels import Ground
from mazeapp.widgets.controls import Choice
from mazeapp.widgets.dialogs.form import FormDialog, fit_size_rows, side_box
from mazeapp.widgets.icons import set_icon

GROUNDS: dict[Ground, str] = {"solid": "Wall", "empty": "Floor", "bordered": "Floor inside a wall"}


class ResizeDialog(FormDialog):
    def __init__(self, parent: QWidget, studio: Studio) -> None:
        super().__init__(parent, "Resize Level", "Resize")
        self._levels = studio.levels
        self.rows, self.cols = map(side_box, studio.document.dungeon.shape(studio.document.level))
        self.ground = Choice(GROUNDS)
        self.anchors, grid = QButtonGroup(self), QGridLayout()
        grid.setSpacing(2)
        grid.setColumnStretch(3, 1)
        for index, sides in enumerate(product(("top", "", "bottom"), ("left", "", "right"))):
            name = "-".join(filter(None, sides))
            button = QToolButton()
            button.setCheckable(True)
            arrow = {"top": "up", "bottom": "down"}.get(name, name)
            set_icon(button, f"arrow-{arrow}" if name else "circle-small")
            button.setAccessibleName(f"Anchor {name or 'centre'}")
            button.setChecked(index == 0)
            self.anchors.addButton(button, index)
            grid.addWidget(button, *divmod(index, 3))
        self.form.addRow("&Rows", self.rows)
        self.form.addRow("&Columns", self.cols)
        self.form.addRow("Keep the maze at", grid)
        self.form.addRow("&New cells", self.ground)
        fit_size_rows(self.form, self.rows, self.cols, studio.document.dungeon.grid)
        self.form.setRowVisible(grid, not studio.document.dungeon.grid.rings)
        self.lay_out()
        self.rows.setFocus()
        self.rows.selectAll()
        self.accepted.connect(self._resize_level)

    def _resize_level(self) -> None:
        down, across = divmod(self.anchors.checkedId(), 3)
        anchor = down / 2, across / 2
        self._levels.resize(self.rows.value(), self.cols.value(), anchor, self.ground.value())

"""Generate, with a live preview."""

from dataclasses import replace

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QCheckBox, QHBoxLayout, QVBoxLayout, QWidget

from mazeapp.controller.studio import Studio
from mazeapp.engine.arrays.area import Area
from mazeapp.engine.errors import MazeError
from mazeapp.engine.generators import Recipe
from mazeapp.engine.generators.builder import MAX_RECORDED_TILES
from mazeapp.widgets.controls import PicturePane, check_box, plain_label
from mazeapp.widgets.dialogs.form import FormDialog
from mazeapp.widgets.dialogs.recipe_fields import RecipeFields


class GenerateDialog(FormDialog):
    """Given an area, it fills that; the size, the walls and the ends are then not its to choose."""

    def __init__(self, parent: QWidget, studio: Studio, area: Area | None = None) -> None:
        super().__init__(parent, "Generate in Selection" if area else "Generate", "Generate")
        self._generating, self._area = studio.generating, area
        last = studio.generating.last
        thin = studio.document.dungeon.thin
        self.fields = fields = RecipeFields(
            replace(last, rows=area.rows, cols=area.cols, thin=thin, levels=1) if area else last
        )
        self.character = plain_label(quiet=True, wrap=True)
        self.character.setFixedHeight(2 * self.fontMetrics().lineSpacing())
        self.character.setAlignment(Qt.AlignmentFlag.AlignTop)
        self.longest = check_box("Place the ends for the lon&gest route", last.longest)
        self.record = QCheckBox("Replay the &digging, wall by wall")
        self.record.setToolTip(f"For up to {MAX_RECORDED_TILES:,} tiles")
        self.preview, self.remark = PicturePane(), plain_label(quiet=True, wrap=True)
        self._arrange()

        for choice in (fields.generator, fields.walls, fields.ends):
            choice.currentIndexChanged.connect(self._show)
        for box in (fields.rows, fields.cols, fields.loops, fields.levels):
            box.valueChanged.connect(self._show)
        fields.seed.textChanged.connect(self._show)
        self.longest.toggled.connect(self._show)
        self.accepted.connect(self._generate)
        self._show()

    def recipe(self) -> Recipe:
        # Ends inside leave the outer wall whole, as it will be in a selection.
        return replace(self.fields.recipe(), longest=bool(self._area) or self.longest.isChecked())

    def _arrange(self) -> None:
        fields, form = self.fields, self.form
        fields.add_to(form)
        form.insertRow(3, "", self.character)  # under the algorithm
        form.addRow("", self.longest)
        form.addRow("", self.record)
        fixed = (
            fields.rows,
            fields.cols,
            fields.walls,
            fields.levels,
            fields.ends,
            self.longest,
            self.record,
        )
        for control in fixed if self._area else ():
            form.setRowVisible(control, False)
        right, body = QVBoxLayout(), QHBoxLayout()
        self.preview.setMinimumSize(400, 340)
        self.remark.setFixedHeight(2 * self.fontMetrics().lineSpacing())
        self.remark.setAlignment(Qt.AlignmentFlag.AlignTop)
        right.addWidget(self.preview, 1)
        right.addWidget(self.remark)
        body.setSpacing(18)
        right.setSpacing(6)
        body.addLayout(form)
        body.addLayout(right, 1)
        self.lay_out(body)
        (fields.generator if self._area else fields.rows).setFocus()
        fields.rows.selectAll()

    def _show(self) -> None:
        recipe = self.recipe()
        self.character.setText(recipe.algorithm.character)
        self.fields.offer_loops(self.form, recipe)
        self.record.setEnabled(recipe.tile_count <= MAX_RECORDED_TILES)
        try:
            picture, exact = self._generating.preview(recipe)
        except MazeError as error:
            self.preview.show_picture(None)
            self.remark.setText(str(error))
        else:
            self.preview.show_picture(replace(picture, landmarks=not self._area))
            self.remark.setText("" if exact else "A sample at a smaller size")
        self.confirm.setEnabled(self.preview.picture is not None)

    def _generate(self) -> None:
        if self._area:
            self._generating.generate_inside(self.recipe(), self._area)
        else:
            self._generating.generate(
                self.recipe(), self.record.isEnabled() and self.record.isChecked()
            )

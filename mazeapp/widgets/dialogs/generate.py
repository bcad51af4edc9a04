"""Generate: presets, the fields that apply, and a live preview."""

from dataclasses import replace

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QGridLayout, QWidget

from mazeapp.controller.kept_recipe import KeptRecipe
from mazeapp.controller.presets import Preset
from mazeapp.controller.studio import Studio
from mazeapp.engine.arrays.area import Area
from mazeapp.engine.errors import MazeError
from mazeapp.engine.generators import Recipe
from mazeapp.engine.generators.builder import MAX_RECORDED_TILES
from mazeapp.widgets.controls import PicturePane, check_box, plain_label
from mazeapp.widgets.dialogs.form import FormDialog, ScrollingForm
from mazeapp.widgets.dialogs.preset_row import PresetRow
from mazeapp.widgets.dialogs.recipe_fields import RecipeFields

RECORD = "generate/record"
USUAL = Recipe(21, 31)


class GenerateDialog(FormDialog):
    """Given an area, it fills that; the size, the grid and the ends are then not its to choose."""

    def __init__(self, parent: QWidget, studio: Studio, area: Area | None = None) -> None:
        super().__init__(parent, "Generate in Selection" if area else "Generate", "Generate")
        self._generating, self._settings, self._area = studio.generating, studio.settings, area
        self._kept = KeptRecipe(studio.settings, "generate-inside" if area else "generate", USUAL)
        last = self._kept.recall()
        grid = studio.document.dungeon.grid
        self.fields = fields = RecipeFields(
            replace(last, rows=area.rows, cols=area.cols, grid=grid, levels=1) if area else last
        )
        self.character = plain_label(quiet=True, wrap=True)
        self.character.setFixedHeight(2 * self.fontMetrics().lineSpacing())
        self.character.setAlignment(Qt.AlignmentFlag.AlignTop)
        self.longest = check_box("Place the ends for the lon&gest route", last.longest)
        self.record = check_box(
            "Replay the &digging, wall by wall", self._settings.flag(RECORD, False)
        )
        self.record.setToolTip(f"For up to {MAX_RECORDED_TILES:,} tiles")
        self.preview, self.remark = PicturePane(), plain_label(quiet=True, wrap=True)
        self.presets = PresetRow(studio.generating)
        self._arrange()

        self.presets.picked.connect(self._take_preset)
        for choice in (fields.generator, fields.grid, fields.ends):
            choice.currentIndexChanged.connect(self._show)
        for box in (fields.rows, fields.cols, fields.loops, fields.terrain, fields.levels):
            box.valueChanged.connect(self._show)
        fields.seed.textChanged.connect(self._show)
        self.longest.toggled.connect(self._show)
        self.accepted.connect(self._generate)
        self._show()

    def recipe(self) -> Recipe:
        # A selection gets no gaps in its outer wall, and `longest` makes none.
        return replace(self.fields.recipe(), longest=bool(self._area) or self.longest.isChecked())

    def _arrange(self) -> None:
        fields, form = self.fields, self.form
        fields.add_to(form)
        form.insertRow(3, "", self.character)  # under the algorithm
        form.insertRow(6, "&Terrain", fields.terrain)  # under the loops
        form.addRow("", self.longest)
        self.preview.setMinimumSize(400, 200)
        body = QGridLayout()
        body.setSpacing(10)
        body.addWidget(self.presets, 0, 0, 1, 2)
        body.addWidget(ScrollingForm(form), 1, 0, 2, 1)
        body.addWidget(self.preview, 1, 1)
        body.addWidget(self.remark, 2, 1)
        body.setRowStretch(1, 1)
        body.setColumnStretch(1, 1)
        self.lay_out(body, beside_buttons=self.record)
        if self._area:
            form.setRowVisible(fields.size_row, False)
            for control in (fields.grid, fields.levels, fields.ends, self.longest):
                form.setRowVisible(control, False)
            self.presets.hide()
            self.record.hide()
        self.resize(820, 400 if self._area else 500)
        (fields.generator if self._area else fields.rows).setFocus()
        fields.rows.selectAll()

    def _take_preset(self, preset: Preset) -> None:
        self.fields.take_kind(preset.pictured)

    def _show(self) -> None:
        recipe = self.recipe()
        self.character.setText(recipe.algorithm.character)
        self.presets.mark(recipe)
        self.fields.show_what_applies(self.form, recipe)
        self.record.setEnabled(recipe.tile_count <= MAX_RECORDED_TILES)
        try:
            picture, exact = self._generating.preview(recipe)
        except MazeError as error:
            self.preview.show_picture(None)
            self.remark.setText(str(error))
        else:
            self.preview.show_picture(replace(picture, landmarks=not self._area))
            self.remark.setText("" if exact else "A sample at a smaller size")
        self.remark.setVisible(bool(self.remark.text()))
        self.confirm.setEnabled(self.preview.picture is not None)

    def _generate(self) -> None:
        self._kept.keep(self.recipe())
        self._settings.put(RECORD, self.record.isChecked())
        if self._area:
            self._generating.generate_inside(self.recipe(), self._area)
        else:
            self._generating.generate(
                self.recipe(), self.record.isEnabled() and self.record.isChecked()
            )

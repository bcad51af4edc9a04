"""Generate: presets, the fields that apply, and a live preview."""

from contextlib import suppress
from dataclasses import replace

from PySide6.QtWidgets import QGridLayout, QHBoxLayout, QPushButton, QWidget

from mazeapp.controller.kept_recipe import KeptRecipe
from mazeapp.controller.presets import Preset
from mazeapp.controller.studio import Studio
from mazeapp.engine.arrays.area import Area
from mazeapp.engine.errors import MazeError
from mazeapp.engine.generators import Recipe
from mazeapp.engine.generators.builder import MAX_RECORDED_TILES
from mazeapp.engine.outlines import Painted, TooFine
from mazeapp.widgets.controls import PicturePane, check_box, plain_label
from mazeapp.widgets.dialogs.form import FormDialog, ScrollingForm
from mazeapp.widgets.dialogs.preset_row import PresetRow
from mazeapp.widgets.dialogs.recipe_fields import RecipeFields

RECORD = "generate/record"
BESIDE_IT = 120  # pixels for a row's label, its tick box and the scroll bar
USUAL = Recipe(21, 31)
SET_BY_A_SELECTION = ("size", "grid", "letters", "levels", "markers", "longest", "keys")


class GenerateDialog(FormDialog):
    """Given an area, it fills that; the size, the grid and the ends are then not its to choose."""

    def __init__(self, parent: QWidget, studio: Studio, area: Area | None = None) -> None:
        super().__init__(parent, "Generate in Selection" if area else "Generate", "Generate")
        self._generating, self._settings, self._area = studio.generating, studio.settings, area
        self._kept = KeptRecipe(studio.settings, "generate-inside" if area else "generate", USUAL)
        last = self._kept.recall()
        if area:
            # A selection gets no gaps in its outer wall, and `longest` makes none.
            grid = studio.document.dungeon.grid
            last = replace(last, rows=area.rows, cols=area.cols, grid=grid, levels=1, longest=True)
            last = replace(last, keys=0)
        painted = None if area else studio.generating.painted_outline()
        if painted and not studio.document.untouched:
            last = replace(last, outline=painted, letters=None)
        without = SET_BY_A_SELECTION if area else ()
        self.fields = RecipeFields(last, without, studio.generating.choose_picture, painted)
        self.record = check_box(
            "Replay the &digging, wall by wall", self._settings.flag(RECORD, False)
        )
        self.record.setToolTip(f"For up to {MAX_RECORDED_TILES:,} tiles")
        self.preview, self.remark = PicturePane(), plain_label(quiet=True, wrap=True)
        self.enlarge, self._size_needed = QPushButton(autoDefault=False), (last.rows, last.cols)
        self.presets = PresetRow(studio.generating)
        self._arrange()

        self.presets.picked.connect(self._take_preset)
        self.enlarge.clicked.connect(lambda: self.fields.take_size(*self._size_needed))
        self.fields.changed.connect(self._show)
        self.accepted.connect(self._generate)
        self._show()

    def recipe(self) -> Recipe:
        return self.fields.recipe()

    def _arrange(self) -> None:
        fields, form = self.fields, self.form
        fields.add_to(form)
        self.remark.setMinimumHeight(2 * self.fontMetrics().lineSpacing())
        self.preview.setMinimumSize(400, 200)
        body = QGridLayout()
        body.setSpacing(10)
        body.addWidget(self.presets, 0, 0, 1, 2)
        body.addWidget(ScrollingForm(form), 1, 0, 2, 1)
        body.addWidget(self.preview, 1, 1)
        body.addLayout(under := QHBoxLayout(), 2, 1)
        under.addWidget(self.remark, 1)
        under.addWidget(self.enlarge)
        # As wide as the longest row, so that the preview stays put as rows come and go.
        body.setColumnMinimumWidth(
            0, self.fontMetrics().horizontalAdvance(fields.longest.text()) + BESIDE_IT
        )
        body.setRowStretch(1, 1)
        body.setColumnStretch(1, 1)
        self.lay_out(body, beside_buttons=self.record)
        if self._area:
            self.presets.hide()
            self.record.hide()
        self.resize(820, 400 if self._area else 500)
        sized = not self._area and fields.rows.isEnabled()
        (fields.rows if sized else fields.generator).setFocus()
        fields.rows.selectAll()

    def _take_preset(self, preset: Preset) -> None:
        self.fields.take_kind(preset.pictured)

    def _show(self) -> None:
        recipe = self.recipe()
        self.presets.mark(recipe)
        self.record.setEnabled(recipe.tile_count <= MAX_RECORDED_TILES)
        self.enlarge.hide()
        self.preview.show_picture(None)
        self.confirm.setEnabled(False)
        try:
            picture, exact = self._generating.preview(recipe)
        except MazeError as error:
            self.remark.setText(str(error))
            if isinstance(error, TooFine):
                self._offer_size(recipe, *error.size)
        else:
            self.preview.show_picture(replace(picture, landmarks=not self._area))
            first = f" This is the first of {recipe.levels} levels." * (recipe.levels > 1)
            sample = first if exact else " This is only a sample."
            self.remark.setText(recipe.algorithm.character + sample)
            self.confirm.setEnabled(True)

    def _offer_size(self, recipe: Recipe, rows: int, cols: int) -> None:
        """The preview shows what that would give, so that letters appear as they are typed."""
        self._size_needed = rows, cols
        self.enlarge.setText(f"Use {rows}×{cols}")
        self.enlarge.show()
        with suppress(MazeError):  # it has some other fault, which shows once the size is taken
            picture, _ = self._generating.preview(replace(recipe, rows=rows, cols=cols))
            self.preview.show_picture(picture)

    def _generate(self) -> None:
        entered = self.fields.entered()
        painted = isinstance(entered.outline, Painted)  # which belongs to this level alone
        self._kept.keep(replace(entered, outline=None) if painted else entered)
        self._settings.put(RECORD, self.record.isChecked())
        if self._area:
            self._generating.generate_inside(self.recipe(), self._area)
        else:
            self._generating.generate(
                self.recipe(), self.record.isEnabled() and self.record.isChecked()
            )

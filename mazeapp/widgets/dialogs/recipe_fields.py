"""The controls that describe a maze to be generated."""

from PySide6.QtCore import QRegularExpression
from PySide6.QtGui import QRegularExpressionValidator
from PySide6.QtWidgets import QFormLayout, QHBoxLayout, QLineEdit, QSizePolicy, QSpinBox, QWidget

from mazeapp.engine.containers.splitmix import fresh_seed
from mazeapp.engine.generators import GENERATORS, Recipe
from mazeapp.engine.limits import MAX_LEVELS
from mazeapp.widgets.controls import Choice, icon_button, number_box, plain_label
from mazeapp.widgets.dialogs.form import ENDS, GRID_TITLES, side_box


class RecipeFields:
    """They begin as `usual` is, but with a fresh seed."""

    def __init__(self, usual: Recipe) -> None:
        self.rows, self.cols = side_box(usual.rows), side_box(usual.cols)
        for side, name in ((self.rows, "Rows"), (self.cols, "Columns")):
            side.setAccessibleName(name)
            side.setSuffix(f" {name.lower()}")
            side.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
        self.generator = Choice({name: row.title for name, row in GENERATORS.items()})
        self.generator.set_value(usual.generator)
        self.seed = QLineEdit(str(fresh_seed()))
        digits = QRegularExpression("-?[0-9]{0,20}")
        self.seed.setValidator(QRegularExpressionValidator(digits, self.seed))
        self.loops = number_box(0, 100, round(100 * usual.loops))
        self.loops.setSuffix("% of dead ends opened")
        self.loops.setSingleStep(10)
        self.loops_reason = plain_label(quiet=True, wrap=True)
        self.terrain = number_box(0, 100, round(100 * usual.terrain))
        self.terrain.setSuffix("% of cells cost more")
        self.terrain.setSingleStep(10)
        self.terrain.setToolTip("With loops too, the cheapest route need not be the shortest")
        self.grid = Choice(GRID_TITLES)
        self.grid.set_value(usual.grid)
        self.levels = number_box(1, MAX_LEVELS, usual.levels)
        self.ends = Choice(ENDS)
        self.ends.set_value(usual.markers)
        self.grid.currentIndexChanged.connect(self._offer_generators)
        self._offer_generators()

    def add_to(self, form: QFormLayout) -> None:
        dice = icon_button(
            "dice-multiple-outline", "Another seed", lambda: self.seed.setText(str(fresh_seed()))
        )
        self.size_row = _add_row(form, "Si&ze", self.rows, self.cols)
        form.addRow("Gr&id", self.grid)
        form.addRow("&Algorithm", self.generator)
        _add_row(form, "&Seed", self.seed, dice)
        _add_row(form, "L&oops", self.loops, self.loops_reason)
        form.addRow("Le&vels", self.levels)
        form.addRow("&Ends", self.ends)

    def take_kind(self, recipe: Recipe) -> None:
        """Its grid and its algorithm."""
        self.grid.set_value(recipe.grid)
        self.generator.set_value(recipe.generator)

    def show_what_applies(self, form: QFormLayout, recipe: Recipe) -> None:
        """Loops gives way to the reason if it can add none."""
        reason = recipe.why_no_loops
        self.loops.setEnabled(reason is None)
        self.loops.setVisible(reason is None)
        self.loops_reason.setText(reason or "")
        self.loops_reason.setVisible(reason is not None)

    def recipe(self) -> Recipe:
        return Recipe(
            self.rows.value(),
            self.cols.value(),
            self.generator.value(),
            int(self.seed.text().removesuffix("-") or 0),
            grid=self.grid.value(),
            loops=self.loops.value() / 100,
            terrain=self.terrain.value() / 100,
            levels=self.levels.value(),
            markers=self.ends.value(),
        )

    def _offer_generators(self) -> None:
        """Only those that can work on the chosen grid."""
        for name, row in GENERATORS.items():
            self.generator.set_refusal(name, row.refusal(self.grid.value()))


def _add_row(form: QFormLayout, text: str, *parts: QWidget) -> QHBoxLayout:
    label, row = plain_label(text), QHBoxLayout()
    label.setBuddy(parts[0])
    for part in parts:
        row.addWidget(part, isinstance(part, QSpinBox))
    form.addRow(label, row)
    return row

"""The controls that describe a maze to be generated."""

from collections.abc import Container
from dataclasses import replace
from typing import get_args

from PySide6.QtCore import QRegularExpression
from PySide6.QtGui import QRegularExpressionValidator
from PySide6.QtWidgets import QLineEdit, QSizePolicy

from mazeapp.controller.like_sizes import size_in_squares, size_like
from mazeapp.engine.containers.splitmix import fresh_seed
from mazeapp.engine.generators import GENERATORS, Recipe
from mazeapp.engine.generators.fields import Difficulty, RoomSize
from mazeapp.engine.outlines import Painted
from mazeapp.widgets.controls import Choice, icon_button, plain_label
from mazeapp.widgets.dialogs.field_rows import FieldRows
from mazeapp.widgets.dialogs.form import ENDS, GRID_TITLES, side_box
from mazeapp.widgets.dialogs.outline_box import OutlineBox, PicturePicker

ROOM_SIZES = {size: size.capitalize() for size in get_args(RoomSize)}
DIFFICULTIES = {None: "Any"} | {name: name.capitalize() for name in get_args(Difficulty)}


class SeedBox(QLineEdit):
    """It begins with a fresh seed. `dice` is to stand beside it."""

    def __init__(self) -> None:
        super().__init__(str(fresh_seed()))
        self.setValidator(QRegularExpressionValidator(QRegularExpression("-?[0-9]{0,20}"), self))
        self.dice = icon_button(
            "dice-multiple-outline", "Another seed", lambda: self.setText(str(fresh_seed()))
        )
        self.dice.setMaximumHeight(self.sizeHint().height())  # so that the rows are evenly spaced

    def value(self) -> int:
        return int(self.text().removesuffix("-") or 0)


class RecipeFields(FieldRows):
    """They begin as `usual` is, but with a fresh seed. The rows come in the order written here."""

    def __init__(
        self,
        usual: Recipe,
        without: Container[str] = (),
        pick_picture: PicturePicker | None = None,
        painted: Painted | None = None,
    ) -> None:
        super().__init__(usual, without)
        self._add_size()
        self.grid = self.choice("grid", "Gr&id", GRID_TITLES)
        self.weave = self.share("weave", "&Weave", "of passages crossed")
        self.outline = box = OutlineBox(usual, pick_picture, painted)
        self.add("letters", "O&utline", box, box.letters, box.changed).setToolTip("")
        titles = {name: row.title for name, row in GENERATORS.items()}
        self.generator: Choice[str] = self.choice("generator", "&Algorithm", titles)
        self.difficulty = self.choice("difficulty", "Di&fficulty", DIFFICULTIES)
        self._add_seed()
        self.rooms = self.count("rooms", "&Rooms", " a level")
        self.room_size = self.choice("room_size", None, ROOM_SIZES)
        self.corridors = self.share("corridors", "&Corridors", "of the rock is filled")
        self.loops = self.share("loops", "L&oops", "")
        self.loops_reason = self.beside(plain_label(quiet=True, wrap=True))
        self.doors = self.share("doors", "Doors", "fitted")
        self.secrets = self.share("secrets", None, "secret")
        self.keys = self.count("keys", "&Keys")
        self.levels = self.count("levels", "Le&vels")
        self.fold()
        self.terrain = self.share("terrain", "&Terrain", "of cells cost more")
        self.terrain.setToolTip("With loops too, the cheapest route need not be the shortest")
        self.ends = self.choice("markers", "&Ends", ENDS)
        self.longest = self.switch("longest", "Place the ends for the lon&gest route")

        self._usual_loops = usual.algorithm.usual_loops
        self.generator.currentIndexChanged.connect(self._follow_usual_loops)
        self._untouched_size = usual.rows, usual.cols
        self.grid.currentIndexChanged.connect(self._follow_grid)

    def entered(self) -> Recipe:
        """A painted outline brings its own size and grid."""
        recipe = replace(super().entered(), outline=self.outline.outline())
        if isinstance(painted := recipe.outline, Painted):
            return replace(recipe, rows=painted.shape[0], cols=painted.shape[1], grid=painted.grid)
        return recipe

    def take_size(self, rows: int, cols: int) -> None:
        self.rows.setValue(rows)
        self.cols.setValue(cols)

    def take_kind(self, recipe: Recipe) -> None:
        """Its outline, its grid and its algorithm."""
        self.outline.take(recipe)
        self.grid.set_value(recipe.grid)
        self.generator.set_value(recipe.generator)

    def is_offered(self, recipe: Recipe, name: str) -> bool:
        """A dungeon can have no outline, and needs the space for rows of its own.

        A circle's columns follow from its rings.
        """
        crowded_out = name == "letters" and recipe.algorithm.furnishes
        follows = name == "cols" and recipe.grid.rings
        return super().is_offered(recipe, name) and not (crowded_out or follows)

    def show_what_applies(self) -> None:
        entered = self.entered()
        if painted := isinstance(entered.outline, Painted):
            self.take_size(entered.rows, entered.cols)
            self.grid.set_value(entered.grid)
        for control in (self.rows, self.cols, self.grid):
            control.setEnabled(not painted)
        for name in GENERATORS:
            self.generator.set_refusal(
                name, replace(self.recipe(), generator=name).generator_refusal
            )
        super().show_what_applies()
        recipe = self.recipe()
        if (unit := " rings" if recipe.grid.rings else " rows") != self.rows.suffix():
            self.rows.setSuffix(unit)
            self.rows.lineEdit().deselect()  # or the selection would slip onto the word
        what = "shortcuts dug" if recipe.algorithm.furnishes else "dead ends opened"
        self.loops.setSuffix(f"% of {what}")
        reason = recipe.why_no_loops  # it takes the place of the box
        self.loops.setEnabled(reason is None)
        self.loops.setVisible(reason is None and recipe.applies("loops"))
        self.loops_reason.setText(reason or "")
        self.loops_reason.setVisible(reason is not None and recipe.applies("loops"))

    def _add_size(self) -> None:
        self.rows, self.cols = side_box(self.usual.rows), side_box(self.usual.cols)
        self.begin_row("size", "Si&ze")
        for side, name, title in ((self.rows, "rows", "Rows"), (self.cols, "cols", "Columns")):
            side.setAccessibleName(title)
            side.setSuffix(f" {title.lower()}")
            side.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
            self.add(name, None, side, side.value, side.valueChanged)

    def _add_seed(self) -> None:
        self.seed = seed = SeedBox()
        self.add("seed", "&Seed", seed, seed.value, seed.textChanged)
        self.beside(seed.dice)

    def _follow_grid(self) -> None:
        """A size that the user has not set keeps the maze's shape, and its number of cells."""
        usual, grid = self.usual, self.grid.value()
        if (self.rows.value(), self.cols.value()) == self._untouched_size and self.rows.isEnabled():
            like = size_like(grid, *size_in_squares(usual.grid, usual.rows, usual.cols))
            self._untouched_size = (usual.rows, usual.cols) if grid is usual.grid else like
            self.take_size(*self._untouched_size)

    def _follow_usual_loops(self) -> None:
        """Loops that the user has not set are as is usual for the algorithm."""
        before, self._usual_loops = self._usual_loops, self.entered().algorithm.usual_loops
        if self.loops.value() == round(100 * before):
            self.loops.setValue(round(100 * self._usual_loops))

"""Chooses what a generated maze fills: a shape, letters, a picture, or the level's outline."""

import os
from collections.abc import Callable
from pathlib import Path

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QHBoxLayout, QLineEdit, QPushButton, QSizePolicy, QWidget

from mazeapp.engine.generators import Recipe
from mazeapp.engine.outlines import SHAPES, Outline, Painted
from mazeapp.widgets.controls import Choice, plain_tip

RECTANGLE, LETTERS, PICTURE, PAINTED = "rectangle", "letters", "picture", "painted"
PicturePicker = Callable[[], list[Path]]


class OutlineBox(QWidget):
    """A picture is offered if there is a way to pick one, and `painted` if the level has that."""

    changed = Signal()

    def __init__(
        self, usual: Recipe, pick_picture: PicturePicker | None, painted: Painted | None
    ) -> None:
        super().__init__()
        self._pick_picture, self._painted, self._picture = pick_picture, painted, ""
        titles = {RECTANGLE: "None"} | {name: name.capitalize() for name in SHAPES}
        titles[LETTERS] = "Letters"
        if pick_picture or _kind_of(usual) == PICTURE:
            titles[PICTURE] = "Picture"
        if painted:
            titles[PAINTED] = "This level’s"
        self.kind = Choice(titles, "Outline")
        self.text = QLineEdit(placeholderText="A name or a word")
        self.text.setAccessibleName("Letters")
        self.file = QPushButton(autoDefault=False)
        self.file.setAccessibleName("Picture")
        self.file.setEnabled(pick_picture is not None)
        row = QHBoxLayout(self)
        row.setContentsMargins(0, 0, 0, 0)
        for part, share in ((self.kind, 2), (self.text, 3), (self.file, 3)):
            part.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
            row.addWidget(part, share)
        self.setFocusProxy(self.kind)
        self.take(usual)

        self.kind.currentIndexChanged.connect(self._change)
        self.kind.on_pick(self._go_on)
        self.text.textChanged.connect(self._change)
        self.file.clicked.connect(self._browse)

    def outline(self) -> Outline | None:
        others: dict[str, Outline | None] = {PICTURE: self._picture or None, PAINTED: self._painted}
        return kind if (kind := self.kind.value()) in SHAPES else others.get(kind)

    def letters(self) -> str | None:
        return self.text.text() if self.kind.value() == LETTERS else None

    def take(self, recipe: Recipe) -> None:
        kind = _kind_of(recipe)
        if kind == PICTURE and isinstance(recipe.outline, str | os.PathLike):
            self._picture = os.fspath(recipe.outline)
        self.text.setText(recipe.letters or self.text.text())
        self.kind.set_value(kind)
        self._change()

    def _go_on(self, kind: str) -> None:
        """To what that choice needs next."""
        if kind == LETTERS:
            self.text.setFocus()
        elif kind == PICTURE and not self._picture:
            self._browse()

    def _browse(self) -> None:
        for path in self._pick_picture() if self._pick_picture else []:
            self._picture = str(path)
        if not self._picture:
            self.kind.set_value(RECTANGLE)
        self._change()

    def _change(self) -> None:
        self.text.setVisible(self.kind.value() == LETTERS)
        self.file.setVisible(self.kind.value() == PICTURE)
        self.file.setText(Path(self._picture).name.replace("&", "&&"))
        self.file.setToolTip(plain_tip(f"{self._picture}\nClick to choose another."))
        self.changed.emit()


def _kind_of(recipe: Recipe) -> str:
    match recipe.outline:
        case None:
            return RECTANGLE if recipe.letters is None else LETTERS
        case Painted():
            return PAINTED
        case str(name) if name.lower() in SHAPES:
            return name.lower()
    return PICTURE

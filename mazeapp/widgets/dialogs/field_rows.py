"""A form's rows for the fields of a recipe, each shown only while it applies."""

from collections.abc import Callable, Container, Mapping
from dataclasses import replace
from functools import partial
from typing import Any, NamedTuple, TypeVar

from PySide6.QtCore import QObject, Qt, Signal, SignalInstance
from PySide6.QtWidgets import QCheckBox, QFormLayout, QHBoxLayout, QSpinBox, QToolButton, QWidget

from mazeapp.engine.generators import Recipe
from mazeapp.engine.generators.fields import FIELDS, Count, title_of
from mazeapp.widgets.controls import Choice, check_box, number_box, plain_label
from mazeapp.widgets.icons import set_icon

Control = TypeVar("Control", bound=QWidget)
Value = TypeVar("Value")


class Row(NamedTuple):
    name: str  # of its first field, with which it comes and goes
    label: str
    parts: list[QWidget]
    folded: bool


class FieldRows(QObject):
    """Fields named in `without` are not shown, and stay as they are in `usual`.

    A control whose label is None stands beside the one before.
    """

    changed = Signal()

    def __init__(self, usual: Recipe, without: Container[str]) -> None:
        super().__init__()
        self.usual, self._without = usual, without
        self._rows: list[Row] = []
        self._controls: dict[str, tuple[QWidget, Callable[[], Any]]] = {}
        self._layouts: list[QHBoxLayout] = []
        self._folding = False
        self.more = QToolButton()

    def entered(self) -> Recipe:
        """What the controls hold, even those that are hidden."""
        return replace(self.usual, **{name: read() for name, (_, read) in self._controls.items()})

    def recipe(self) -> Recipe:
        return self.entered().applicable()

    def begin_row(self, name: str, label: str) -> None:
        self._rows.append(Row(name, label, [], self._folding))

    def beside(self, part: Control) -> Control:
        self._rows[-1].parts.append(part)
        return part

    def add(
        self,
        name: str,
        label: str | None,
        control: Control,
        read: Callable[[], Any],
        changed: SignalInstance,
    ) -> Control:
        if label is not None:
            self.begin_row(name, label)
        if name in FIELDS:
            control.setToolTip(FIELDS[name].help)
            if label is None:
                control.setAccessibleName(title_of(name))
        self._controls[name] = control, read
        changed.connect(self._change)
        return self.beside(control)

    def share(self, name: str, label: str | None, of_what: str) -> QSpinBox:
        box = number_box(0, 100, round(100 * getattr(self.usual, name)))
        box.setSuffix(f"% {of_what}")
        box.setSingleStep(10)
        return self.add(name, label, box, lambda: box.value() / 100, box.valueChanged)

    def count(self, name: str, label: str | None, suffix: str = "") -> QSpinBox:
        """If the field may be None, that is the step below its least."""
        field, value = FIELDS[name], getattr(self.usual, name)
        assert isinstance(field, Count)
        none = field.least - 1
        optional = getattr(Recipe, name) is None
        least = none if optional else field.least
        box = number_box(least, field.most, none if value is None else value)
        box.setSuffix(suffix)
        box.setSpecialValueText("Automatic" if optional else "")
        return self.add(
            name, label, box, lambda: None if box.value() == none else box.value(), box.valueChanged
        )

    def choice(self, name: str, label: str | None, titles: Mapping[Value, str]) -> Choice[Value]:
        choice = Choice(titles)
        choice.set_value(getattr(self.usual, name))
        return self.add(name, label, choice, choice.value, choice.currentIndexChanged)

    def switch(self, name: str, text: str) -> QCheckBox:
        box = check_box(text, getattr(self.usual, name))
        return self.add(name, "", box, box.isChecked, box.toggled)

    def fold(self) -> None:
        """The rows that follow are seldom wanted, so they wait behind a button."""
        self.more.setText("More options")
        self.more.setCheckable(True)
        self.more.setToolButtonStyle(Qt.ToolButtonStyle.ToolButtonTextBesideIcon)
        set_icon(self.more, "chevron-down")
        self.more.clicked.connect(self.show_what_applies)
        self.begin_row("more", "")
        self.beside(self.more)
        self._folding = True

    def add_to(self, form: QFormLayout) -> None:
        self._form = form
        for row in self._rows:
            label, layout = plain_label(row.label), QHBoxLayout()
            label.setBuddy(row.parts[0])
            for part in row.parts:
                layout.addWidget(part, 1)
            form.addRow(label, layout)
            self._layouts.append(layout)
        self.show_what_applies()

    def is_offered(self, recipe: Recipe, name: str) -> bool:
        return name not in self._without and (name not in FIELDS or recipe.applies(name))

    def show_what_applies(self) -> None:
        recipe = self.recipe()
        applies = partial(self.is_offered, recipe)
        folded = [row.name for row in self._rows if row.folded and applies(row.name)]
        in_use = any(getattr(recipe, name) != getattr(Recipe, name) for name in folded)
        if in_use or len(folded) < 2:  # nothing that shapes the maze is out of sight
            self.more.setChecked(True)
        for row, layout in zip(self._rows, self._layouts, strict=True):
            if row.name == "more":
                shown = not self.more.isChecked()
            else:
                shown = applies(row.name) and (self.more.isChecked() or not row.folded)
            self._form.setRowVisible(layout, shown)
            for name, (control, _) in self._controls.items():
                if shown and control in row.parts:
                    control.setVisible(applies(name))

    def _change(self) -> None:
        self.show_what_applies()
        self.changed.emit()

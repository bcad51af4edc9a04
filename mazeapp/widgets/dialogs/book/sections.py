"""The list of a book's sections, and the controls of the one that is chosen."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from pathlib import Path

from PySide6.QtCore import QSignalBlocker, Qt, Signal
from PySide6.QtWidgets import (
    QFormLayout,
    QHBoxLayout,
    QLineEdit,
    QListWidget,
    QPushButton,
    QVBoxLayout,
    QWidget,
)

from mazeapp.engine.generators.series import MOST_MAZES
from mazeapp.exports.book.plan import FromFiles, Generated, Plan, Section
from mazeapp.exports.book.wording import describe
from mazeapp.widgets.controls import icon_button, number_box
from mazeapp.widgets.dialogs.recipe_fields import RecipeFields

FilePicker = Callable[[], list[Path]]
LEAST_LINES = 3
GAP_UNDER_TABS = 10


def roomy_form(parent: QWidget, above: int) -> QFormLayout:
    form = QFormLayout(parent)
    form.setContentsMargins(0, above, 0, 0)
    form.setVerticalSpacing(6)
    form.setHorizontalSpacing(12)
    return form


class OrderedList(QWidget):
    """Lines of text, with buttons beneath that ask to move or remove the chosen one.

    It grows with them, up to `most_lines`, which leaves a low screen room for what is under it.
    """

    moved = Signal(int, int)
    removed = Signal(int)

    def __init__(self, noun: str, most_lines: int, *adders: QPushButton) -> None:
        super().__init__()
        self._most_lines = most_lines
        self.list = QListWidget()
        self.list.setAccessibleName(f"{noun.capitalize()}s")
        self.list.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.up = icon_button("arrow-up", f"Move the {noun} up", lambda: self._move(-1))
        self.down = icon_button("arrow-down", f"Move the {noun} down", lambda: self._move(1))
        self.remove = icon_button(
            "trash-can-outline", f"Remove the {noun}", lambda: self.removed.emit(self.chosen)
        )
        column, row = QVBoxLayout(self), QHBoxLayout()
        column.setContentsMargins(0, 0, 0, 0)
        column.setSpacing(4)
        column.addWidget(self.list)
        column.addLayout(row)
        for adder in adders:
            adder.setAutoDefault(False)
            row.addWidget(adder)
        row.addStretch()
        for button in (self.up, self.down, self.remove):
            row.addWidget(button)
        self.list.currentRowChanged.connect(self._enable)

    @property
    def chosen(self) -> int:
        return self.list.currentRow()

    def show_lines(self, lines: Sequence[str], chosen: int) -> None:
        with QSignalBlocker(self.list):
            self.list.clear()
            self.list.addItems(lines)
            self.list.setCurrentRow(min(chosen, len(lines) - 1))
        shown = min(max(LEAST_LINES, len(lines)), self._most_lines)
        self.list.setFixedHeight(shown * self.list.sizeHintForRow(0) + 2 * self.list.frameWidth())
        self._enable()

    def _move(self, step: int) -> None:
        self.moved.emit(self.chosen, self.chosen + step)

    def _enable(self) -> None:
        self.up.setEnabled(self.chosen > 0)
        self.down.setEnabled(self.chosen < self.list.count() - 1)
        self.remove.setEnabled(self.list.count() > 1)


class SectionEditor(QWidget):
    edited = Signal(object)  # the Section

    def __init__(self, section: Section) -> None:
        super().__init__()
        self.form = roomy_form(self, 0)
        self.heading = QLineEdit(section.title)
        self.heading.setToolTip("At the top of its pages, and of those that follow with none")
        self.form.addRow("&Heading", self.heading)
        self.heading.textChanged.connect(self._tell)

    def section(self) -> Section:
        raise NotImplementedError

    def _tell(self) -> None:
        self.edited.emit(self.section())


class GeneratedEditor(SectionEditor):
    def __init__(self, section: Generated, pick_picture: FilePicker) -> None:
        super().__init__(section)
        self._section = section
        self.count = number_box(1, MOST_MAZES, section.count)
        self.form.addRow("&Mazes", self.count)
        self.fields = RecipeFields(section.recipe, ("seed",), pick_picture)
        self.fields.add_to(self.form)
        self.count.valueChanged.connect(self._tell)
        self.fields.changed.connect(self._take_recipe)

    def section(self) -> Section:
        return replace(self._section, title=self.heading.text(), count=self.count.value())

    def _take_recipe(self) -> None:
        """Not before the user changes it, since the controls round what a file may give."""
        self._section = replace(self._section, recipe=replace(self.fields.recipe(), seed=0))
        self._tell()


class FilesEditor(SectionEditor):
    def __init__(self, section: FromFiles, pick_files: FilePicker) -> None:
        super().__init__(section)
        self._files, self._pick_files = list(section.files), pick_files
        self.add = QPushButton("&More Files…")
        self.files = OrderedList("file", 8, self.add)
        self.form.addRow(self.files)
        self.add.clicked.connect(self._add)
        self.files.moved.connect(self._move)
        self.files.removed.connect(self._remove)
        self._show(0)

    def section(self) -> Section:
        return FromFiles(tuple(self._files), self.heading.text())

    def _add(self) -> None:
        self._files += [file for file in self._pick_files() if file not in self._files]
        self._show(len(self._files) - 1)

    def _move(self, old: int, new: int) -> None:
        self._files.insert(new, self._files.pop(old))
        self._show(new)

    def _remove(self, index: int) -> None:
        del self._files[index]
        self._show(index)

    def _show(self, chosen: int) -> None:
        self.files.show_lines([file.name for file in self._files], chosen)
        self._tell()


class SectionsPane(QWidget):
    changed = Signal()
    chosen = Signal(int)

    def __init__(self, usual: Generated, pick_files: FilePicker, pick_picture: FilePicker) -> None:
        super().__init__()
        self._usual, self._pick_files, self._pick_picture = usual, pick_files, pick_picture
        self.sections: list[Section] = []
        self.editor: SectionEditor | None = None
        self.add, self.add_files = QPushButton("Add Sectio&n"), QPushButton("Add Fi&les…")
        self.add.setToolTip("Of new mazes, which begin like those of the chosen section")
        self.add_files.setToolTip("A section of your own mazes")
        self.order = OrderedList("section", 7, self.add, self.add_files)
        self._column = QVBoxLayout(self)
        self._column.setContentsMargins(0, GAP_UNDER_TABS, 0, 0)
        self._column.setSpacing(10)
        self._column.addWidget(self.order)
        self._column.addStretch()
        self.add.clicked.connect(self._add)
        self.add_files.clicked.connect(self._add_files)
        self.order.moved.connect(self._move)
        self.order.removed.connect(self._remove)
        self.order.list.currentRowChanged.connect(self._choose)

    def take(self, sections: Sequence[Section], chosen: int = 0) -> None:
        self.sections = list(sections)
        self.order.show_lines([describe(section) for section in sections], chosen)
        self._choose(self.order.chosen)

    def _choose(self, index: int) -> None:
        if self.editor:
            self.editor.setParent(None)
            self.editor.deleteLater()
        section = self.sections[index]
        if isinstance(section, Generated):
            self.editor = GeneratedEditor(section, self._pick_picture)
        else:
            self.editor = FilesEditor(section, self._pick_files)
        carried_on = Plan(tuple(self.sections[:index])).heading_of(index)
        self.editor.heading.setPlaceholderText(carried_on or "None")
        self._column.insertWidget(1, self.editor)
        self.editor.show()
        self._follow_in_tab_order(self.editor)
        self.editor.edited.connect(self._keep)
        self.chosen.emit(index)

    def _follow_in_tab_order(self, editor: QWidget) -> None:
        """A new widget would come last, after the dialog's buttons."""
        previous: QWidget = self.order.remove
        for control in editor.findChildren(QWidget):
            takes_tab = control.focusPolicy() & Qt.FocusPolicy.TabFocus and not control.focusProxy()
            if takes_tab and control.window() is self.window():  # not a list that drops down
                QWidget.setTabOrder(previous, control)
                previous = control

    def _keep(self, section: Section) -> None:
        self.sections[self.order.chosen] = section
        self.order.list.currentItem().setText(describe(section))
        self.changed.emit()

    def _add(self) -> None:
        section = self.sections[self.order.chosen]
        like = section if isinstance(section, Generated) else self._usual
        self._insert(Generated(like.recipe, like.count))

    def _add_files(self) -> None:
        if files := self._pick_files():
            self._insert(FromFiles(tuple(files)))

    def _insert(self, section: Section) -> None:
        index = self.order.chosen + 1
        self.sections.insert(index, section)
        self.take(self.sections, index)

    def _move(self, old: int, new: int) -> None:
        self.sections.insert(new, self.sections.pop(old))
        self.take(self.sections, new)

    def _remove(self, index: int) -> None:
        del self.sections[index]
        self.take(self.sections, index)

"""The options of the tools for doors, keys and links. Each shows only while it has a use."""

from PySide6.QtCore import QRectF, QSignalBlocker, Qt, Signal
from PySide6.QtGui import QIcon, QPainter, QPixmap
from PySide6.QtWidgets import QCheckBox, QComboBox, QHBoxLayout, QLineEdit, QWidget

from mazeapp.controller.studio import Studio
from mazeapp.drawing.signs.keys import paint_key_badge
from mazeapp.widgets.appearance import current_theme

BADGE_PIXELS, NAME_LETTERS = 48, 9


def key_icon(name: str, used: tuple[str, ...]) -> QIcon:
    """The badge that the name has among those that are used, or would get."""
    pixmap = QPixmap(BADGE_PIXELS, BADGE_PIXELS)
    pixmap.fill(Qt.GlobalColor.transparent)
    with QPainter(pixmap) as painter:
        names = tuple(sorted({*used, name}))
        paint_key_badge(painter, QRectF(pixmap.rect()), name, names, current_theme())
    return QIcon(pixmap)


class KeyNames(QComboBox):
    """Lists the dungeon's names and then some others. Any name can be typed."""

    def __init__(self, studio: Studio) -> None:
        super().__init__(insertPolicy=QComboBox.InsertPolicy.NoInsert)
        self._document, self._furnisher = studio.document, studio.tools.furnisher
        self.editor = QLineEdit()
        self.setLineEdit(self.editor)
        self.setCompleter(None)  # type: ignore[arg-type]
        self.setAccessibleName("Name of the key")
        self.setToolTip("The name of the key: choose one, or type your own")
        self.setSizeAdjustPolicy(QComboBox.SizeAdjustPolicy.AdjustToMinimumContentsLengthWithIcon)
        self.setMinimumContentsLength(NAME_LETTERS)
        self.setMaxVisibleItems(20)
        self.editTextChanged.connect(self._take)
        self.editor.editingFinished.connect(self.refill)

    def showPopup(self) -> None:
        self.refill()
        super().showPopup()

    def refill(self) -> None:
        chosen = self._furnisher.spelled(self._furnisher.next.key_name)
        names, used = self._furnisher.names_to_offer, self._document.dungeon.key_names
        names += [chosen] * (chosen not in names)
        with QSignalBlocker(self):
            self.clear()
            for name in names:
                self.addItem(key_icon(name, used), name)
            self.setCurrentIndex(names.index(chosen))

    def _take(self, typed: str) -> None:
        """At once, since the next click may well be on the maze."""
        if typed.strip():
            self._furnisher.next.key_name = typed


class FurnishingRow(QWidget):
    finished = Signal()  # with the keyboard, which should go back to the maze

    def __init__(self, studio: Studio) -> None:
        super().__init__()
        self._tools, self._next = studio.tools, studio.tools.furnisher.next
        self.names = KeyNames(studio)
        self.locked = self._switch("Locked", "locked_door")
        self.secret_door = self._switch("Secret", "secret_door")
        self.secret_link = self._switch("Secret", "secret_link")
        row = QHBoxLayout(self)
        row.setContentsMargins(0, 0, 0, 0)
        for control in self.names, self.locked, self.secret_door, self.secret_link:
            row.addWidget(control)
        self.names.editor.returnPressed.connect(self.finished)
        self.names.activated.connect(self.finished)
        studio.tools.chosen.connect(self._show)
        self._show()

    def _switch(self, text: str, field: str) -> QCheckBox:
        box = QCheckBox(text)
        box.setFocusPolicy(Qt.FocusPolicy.TabFocus)  # a click leaves it on the canvas
        box.toggled.connect(lambda on: setattr(self._next, field, on))
        box.toggled.connect(self._show)
        return box

    def _show(self) -> None:
        tool = self._tools.name
        is_named = tool == "key" or (tool == "door" and self._next.locked_door)
        if is_named:
            self.names.refill()
        self.names.setVisible(is_named)
        self.locked.setVisible(tool == "door")
        self.secret_door.setVisible(tool == "door")
        self.secret_link.setVisible(tool in ("stairs", "pit"))

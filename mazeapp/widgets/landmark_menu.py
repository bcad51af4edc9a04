"""The menu of a cell that has a door, a key, a note or a link in it."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtGui import QAction
from PySide6.QtWidgets import QInputDialog, QMenu, QWidget

from mazeapp.controller.studio import Studio
from mazeapp.engine.editing.furnishings import furnishings_at
from mazeapp.engine.model.landmarks import Door, Key, Link, Note, Position
from mazeapp.widgets.commands import menu_text
from mazeapp.widgets.controls import shortened
from mazeapp.widgets.furnishing_row import key_icon


class LandmarkMenu(QMenu):
    def __init__(self, studio: Studio, cell: Position, parent: QWidget) -> None:
        super().__init__(parent)
        self._studio, self._furnisher = studio, studio.tools.furnisher
        self._dungeon, self._parent = studio.document.dungeon, parent
        for thing in furnishings_at(self._dungeon, cell):
            match thing:
                case Door():
                    self._add_door(thing)
                case Key():
                    self._add_key(thing)
                case Note():
                    self._add_note(thing)
            self._add(f"Remove {type(thing).__name__}", partial(self._furnisher.swap, thing, None))
            self.addSeparator()
        for number, link in enumerate(self._dungeon.links, 1):
            if cell in (link.source, link.target):
                self._add_link(link, number, cell)
                self.addSeparator()
        # Its entries are about the dungeon as it was, and no edit may be made during a job.
        studio.document.changed.connect(self.close)
        studio.jobs.busy_changed.connect(self.close)
        self.aboutToHide.connect(self.deleteLater)

    def _add_door(self, door: Door) -> None:
        swap = partial(self._furnisher.swap, door)
        locks = self.addMenu("Locked By")
        _add_to(locks, "No Key", lambda: swap(door._replace(key=None)), door.key is None)
        locks.addSeparator()
        self._add_names(locks, door.key, lambda name: swap(door._replace(key=name)))
        self._add("Secret Door", lambda: swap(door._replace(secret=not door.secret)), door.secret)

    def _add_key(self, key: Key) -> None:
        swap = partial(self._furnisher.swap, key)
        self._add_names(self.addMenu("Change Key"), key.name, lambda name: swap(Key(key.at, name)))
        self._add("Rename Key and Its Doors…", partial(self._ask_for_name, key.name))

    def _add_note(self, note: Note) -> None:
        index = self._dungeon.notes.index(note)
        self._add(f"Edit Note {index + 1}", lambda: self._furnisher.note_wanted.emit(index))

    def _add_link(self, link: Link, number: int, cell: Position) -> None:
        relink, secret = partial(self._furnisher.relink, link), link in self._dungeon.secret_links
        far_end = link.target if cell == link.source else link.source
        name = f"{link.kind.capitalize()} {number}"
        self._add(f"Follow {name}", lambda: self._studio.display.reveal(far_end))
        self._add(f"Secret {link.kind.capitalize()}", lambda: relink(link, not secret), secret)
        if link.one_way:
            self._add("Make It Stairs", lambda: relink(link._replace(one_way=False), secret))
        else:
            self._add("Make It a Pit from Here", lambda: relink(Link(cell, far_end, True), secret))
        self._add(f"Remove {name}", lambda: relink(None))

    def _add_names(self, menu: QMenu, chosen: str | None, take: Callable[[str], None]) -> None:
        used = self._dungeon.key_names
        for name in self._furnisher.names_to_offer:
            action = _add_to(menu, menu_text(shortened(name)), partial(take, name), name == chosen)
            action.setIcon(key_icon(name, used))
            action.setIconVisibleInMenu(True)

    def _add(self, text: str, act: Callable[[], object], checked: bool | None = None) -> None:
        _add_to(self, text, act, checked)

    def _ask_for_name(self, old: str) -> None:
        dialog = QInputDialog(self._parent)
        dialog.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        dialog.setWindowTitle("Rename Key")
        dialog.setLabelText("A new name for this key, and for all that share its name:")
        dialog.setTextValue(old)
        dialog.textValueSelected.connect(partial(self._furnisher.rename_key, old))
        dialog.open()


def _add_to(menu: QMenu, text: str, act: Callable[[], object], checked: bool | None) -> QAction:
    action = menu.addAction(text)
    action.setCheckable(checked is not None)
    action.setChecked(bool(checked))
    action.triggered.connect(lambda: act())
    return action

"""Changes to doors, keys, notes and links, and what the tools will place next."""

from dataclasses import dataclass

from PySide6.QtCore import QObject, Signal

from mazeapp.controller.context import Context
from mazeapp.engine.editing import furnishings
from mazeapp.engine.editing.furnishings import Furnishing
from mazeapp.engine.editing.stroke import Stroke
from mazeapp.engine.errors import MazeError
from mazeapp.engine.model.key_names import KEY_NAMES
from mazeapp.engine.model.landmarks import Door, Key, Link, Note, Position


@dataclass
class NextPlaced:
    """Keys and locked doors share the name, so that one is drawn to fit the other."""

    key_name: str = KEY_NAMES[0]
    locked_door: bool = False
    secret_door: bool = False
    secret_link: bool = False


class Furnisher(QObject):
    note_wanted = Signal(int)  # the index of one that is to be written in

    def __init__(self, context: Context) -> None:
        super().__init__()
        self._context, self._document = context, context.document
        self.next = NextPlaced()

    @property
    def names_to_offer(self) -> list[str]:
        used = self._document.dungeon.key_names
        taken = {name.casefold() for name in used}
        return [*used, *(name for name in KEY_NAMES if name not in taken)]

    def spelled(self, typed: str) -> str:
        """As the dungeon has the name already, since `Brass ` is meant to open the brass door."""
        used, tidy = self._document.dungeon.key_names, " ".join(typed.split())
        if typed in used:
            return typed
        return next((name for name in used if name.casefold() == tidy.casefold()), tidy)

    def toggle_door(self, cell: Position) -> None:
        key = self.spelled(self.next.key_name) if self.next.locked_door else None
        self._toggle(Door(cell, key, self.next.secret_door))

    def toggle_key(self, cell: Position) -> None:
        self._toggle(Key(cell, self.spelled(self.next.key_name)))

    def write_note(self, cell: Position) -> None:
        """The one that is there, or else a new one."""
        if all(note.at != cell for note in self._document.dungeon.notes):
            self._place(Note(cell))
        for index, note in enumerate(self._document.dungeon.notes):
            if note.at == cell:
                self.note_wanted.emit(index)
                return

    def swap(self, old: Furnishing, new: Furnishing | None) -> None:
        text = f"{'Change' if new else 'Remove'} {type(old).__name__}"
        try:
            self._document.change_to(text, furnishings.swapped(self._document.dungeon, old, new))
        except MazeError as error:
            self._context.refuse(error)

    def rename_key(self, old: str, typed: str) -> None:
        is_respelled = self.spelled(typed) == old
        if new := " ".join(typed.split()) if is_respelled else self.spelled(typed):
            renamed = furnishings.rename_key(self._document.dungeon, old, new)
            self._document.change_to("Rename Key", renamed)

    def relink(self, old: Link, new: Link | None, secret: bool = False) -> None:
        relinked = furnishings.relinked(self._document.dungeon, old, new, secret)
        self._document.change_to("Change Link" if new else "Remove Link", relinked)

    def rewrite_note(self, index: int, note: Note) -> None:
        """Each letter is in the document at once, so none is lost. A run of them undoes as one."""
        rewritten = furnishings.with_furnishing(self._document.dungeon, Note, index, note)
        self._document.change_to("Edit Note", rewritten, series=index)

    def renumber_note(self, source: int, target: int) -> None:
        renumbered = furnishings.renumber_note(self._document.dungeon, source, target)
        self._document.change_to("Renumber Note", renumbered)

    def _toggle(self, thing: Furnishing) -> None:
        if thing in getattr(self._document.dungeon, furnishings.FIELDS[type(thing)]):
            self.swap(thing, None)
        else:
            self._place(thing)

    def _place(self, thing: Furnishing) -> None:
        stroke = Stroke(self._document.dungeon)
        try:
            stroke.furnish(thing)
        except MazeError as error:
            self._context.refuse(error)
        else:
            self._document.finish_stroke(f"Place {type(thing).__name__}", stroke)

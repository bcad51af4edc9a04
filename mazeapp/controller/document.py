"""The open dungeon, where it came from, and its undo history."""

from collections.abc import Iterable
from dataclasses import dataclass, field
from pathlib import Path

from PySide6.QtCore import QObject, Signal
from PySide6.QtGui import QUndoCommand, QUndoStack

from mazeapp.drawing.layers import Overviews
from mazeapp.engine.editing.edit import Edit, Flip
from mazeapp.engine.editing.levels import blank_tiles
from mazeapp.engine.editing.stroke import Stroke
from mazeapp.engine.formats import READABLE_SUFFIXES, Role
from mazeapp.engine.formats.underlay import Shift, Underlay
from mazeapp.engine.grids.square import BlockGrid
from mazeapp.engine.model.dungeon import Dungeon, Level

Stamp = tuple[int, int]  # a file's time of change and its size
NO_SERIES = -1  # Qt's id for a command that merges with no other


def stamp_of(path: Path) -> Stamp | None:
    try:
        status = path.stat()
    except (OSError, ValueError):
        return None
    return status.st_mtime_ns, status.st_size


@dataclass(frozen=True)
class Origin:
    name: str = "Untitled"
    path: Path | None = None  # the file that Save may overwrite
    stamp: Stamp | None = None  # that file as it was read or written
    legend: dict[str, Role] = field(default_factory=dict, compare=False)  # its symbols

    @property
    def stem(self) -> str:
        """The name without its suffix. The ".2" of "crypt v1.2" is no suffix."""
        name = Path(self.name)
        return name.stem if name.suffix.lower() in READABLE_SUFFIXES else self.name


class Document(QObject):
    changing = Signal()  # before `changed`, so that the old dungeon's replay is gone by then
    changed = Signal()  # the dungeon, in any way
    replaced = Signal()  # by another altogether; `changed` comes first
    opened = Signal()  # replaced, with no way back
    settled = Signal()  # on a `version`, after a change is complete
    edited = Signal(object)  # an Edit that is new, not undone or redone
    level_changed = Signal()
    saved_state_changed = Signal()  # the origin, or whether there is unsaved work

    def __init__(self) -> None:
        super().__init__()
        self.dungeon = Dungeon((Level(blank_tiles(BlockGrid(21, 21), "bordered")),))
        self.origin = Origin()
        self.underlay: Underlay | None = None  # Undo and Redo bring back the one that they knew
        self.version = object()  # new with each edit; Undo and Redo bring the old ones back
        self.level = 0  # the one in view
        self.overviews = Overviews()
        self.history = QUndoStack(self)
        self.history.cleanChanged.connect(self.saved_state_changed)
        self._flips_shown = 0

    @property
    def modified(self) -> bool:
        return not self.history.isClean() or self._flips_shown > 0  # a stroke under way counts

    @property
    def untouched(self) -> bool:
        """Generated or pasted whole, and neither edited nor saved since."""
        last = self.history.command(self.history.index() - 1)
        replaced = isinstance(last, _Command) and last.other_origin is not None
        return replaced and self.origin.path is None and not self._flips_shown

    def open(
        self,
        dungeon: Dungeon,
        origin: Origin,
        unsaved: bool = False,
        underlay: Underlay | None = None,
    ) -> None:
        self.history.clear()
        self.history.setClean()  # clearing a stack that is empty already does not
        self.origin, self.underlay = origin, underlay
        self.become(dungeon, 0)
        self.settle_on(object())
        if unsaved:
            self.history.resetClean()
        self.saved_state_changed.emit()
        self.replaced.emit()
        self.opened.emit()

    def mark_saved(self, origin: Origin) -> None:
        self.origin = origin
        self.history.setClean()
        self.saved_state_changed.emit()

    def show_level(self, level: int) -> None:
        if level != self.level and 0 <= level < len(self.dungeon.levels):
            self.level = level
            self.level_changed.emit()

    def apply(
        self,
        text: str,
        edit: Edit,
        level: int | None = None,
        series: int = NO_SERIES,
        shift: Shift | None = None,
    ) -> None:
        """Make an edit as one undo step, and show `level` after it.

        Edits of one `series` that follow each other make a single step. They change no layer.
        The underlay follows a `shift`.
        """
        if not edit.is_empty:
            level = self.level if level is None else level
            self.history.push(_Command(self, text, edit, level, series=series, shift=shift))
            self.edited.emit(edit)

    def change_to(self, text: str, dungeon: Dungeon, series: int = NO_SERIES) -> None:
        """For a change that leaves every level's layers as they are, or brings whole new ones."""
        self.apply(text, Edit(self.dungeon, dungeon), series=series)

    def replace(
        self, text: str, dungeon: Dungeon, name: str, underlay: Underlay | None = None
    ) -> None:
        """Put in an unrelated dungeon, which Save must not write over this one's file."""
        command = _Command(self, text, Edit(self.dungeon, dungeon), 0, Origin(name))
        command.underlay_after = underlay
        self.history.push(command)

    def show_stroke(self, stroke: Stroke) -> None:
        """Catch up with a stroke that is changing the layers in place."""
        fresh = stroke.flips[self._flips_shown :]
        self._flips_shown = len(stroke.flips)
        if fresh or stroke.dungeon is not self.dungeon:
            self.become(stroke.dungeon, self.level, fresh)

    def finish_stroke(self, text: str, stroke: Stroke) -> None:
        self.show_stroke(stroke)
        self._flips_shown = 0
        if not (edit := stroke.edit()).is_empty:
            self.history.push(_Command(self, text, edit, self.level, applied=True))
            self.edited.emit(edit)
        self.settled.emit()

    def settle_on(self, version: object) -> None:
        self.version = version
        self.settled.emit()

    def become(self, dungeon: Dungeon, level: int, flipped: Iterable[Flip] = ()) -> None:
        self.changing.emit()
        for flip in flipped:
            if flip.layer == "tiles":
                self.overviews.of(flip.level).refresh(flip.area)
        moved = level != self.level
        self.dungeon, self.level = dungeon, min(level, len(dungeon.levels) - 1)
        self.changed.emit()
        if moved:
            self.level_changed.emit()


class _Command(QUndoCommand):
    def __init__(
        self,
        document: Document,
        text: str,
        edit: Edit,
        level: int,
        origin: Origin | None = None,
        applied: bool = False,
        series: int = NO_SERIES,
        shift: Shift | None = None,
    ) -> None:
        super().__init__(text)
        self.document, self.edit = document, edit
        self.level_before, self.level_after = document.level, level
        self.version_before, self.version_after = document.version, object()
        self.underlay_before = underlay = document.underlay
        self.underlay_after = underlay and underlay.carried(edit.before, edit.after, shift)
        self.other_origin = origin
        self.applied, self.series = applied, series

    def id(self) -> int:
        return self.series

    def mergeWith(self, later: QUndoCommand) -> bool:
        assert isinstance(later, _Command)
        self.edit = Edit(self.edit.before, later.edit.after)
        self.version_after = later.version_after
        return True

    def redo(self) -> None:
        self.document.underlay = self.underlay_after
        if not self.applied:
            self._turn_to(self.edit.after, self.level_after)
        self.document.settle_on(self.version_after)

    def undo(self) -> None:
        self.applied = False
        self.document.underlay = self.underlay_before
        self._turn_to(self.edit.before, self.level_before)
        self.document.settle_on(self.version_before)

    def _turn_to(self, dungeon: Dungeon, level: int) -> None:
        for flip in self.edit.flips:
            flip.apply()
        self.document.become(dungeon, level, self.edit.flips)
        if self.other_origin:
            self.document.origin, self.other_origin = self.other_origin, self.document.origin
            self.document.saved_state_changed.emit()
            self.document.replaced.emit()

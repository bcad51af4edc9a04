"""Keeps a copy of unsaved work, and offers it back after a crash.

Each running copy of the program holds a lock beside each of its recovery files. A file whose lock
can be taken has lost its owner.
"""

import json
import logging
import os
from collections.abc import Callable
from contextlib import suppress
from datetime import datetime
from pathlib import Path

from PySide6.QtCore import QLockFile, QObject, QTimer

from mazeapp.controller.context import Context
from mazeapp.controller.document import Buried, Origin
from mazeapp.controller.jobs import Jobs
from mazeapp.engine import load, save
from mazeapp.engine.errors import MazeError
from mazeapp.engine.formats import atomic_write
from mazeapp.engine.model.dungeon import FLOOR, Dungeon
from mazeapp.engine.progress import Progress

DELAY_MS = 2000


class Slot:
    """The files that hold one dungeon and its origin, and the lock that says whose they are."""

    def __init__(self, file: Path) -> None:
        self.file, self._about = file, file.with_suffix(".json")
        self.lock = QLockFile(str(file.with_suffix(".lock")))
        self.lock.setStaleLockTime(0)  # stale only when its process has gone, however old it is

    @classmethod
    def new_in(cls, folder: Path) -> "Slot":
        slot = cls(folder / f"{os.urandom(16).hex()}.dungeon")
        slot.lock.tryLock(0)
        return slot

    @property
    def is_filled(self) -> bool:
        return self._about.exists()  # it is written last

    def saved_at(self) -> datetime:
        try:
            return datetime.fromtimestamp(self.file.stat().st_mtime)
        except OSError:  # its owner has just removed it
            return datetime.min

    def origin(self) -> Origin:
        try:
            name, path, stamp = json.loads(self._about.read_bytes())
            return Origin(str(name), path and Path(path), stamp and (stamp[0], stamp[1]))
        except (OSError, ValueError, TypeError, LookupError):
            return Origin()

    def fill(self, dungeon: Dungeon, origin: Origin, progress: Progress) -> None:
        # An edit may land while this copies. It brings another autosave, which has all of it.
        snapshot = dungeon.copy()
        for cell in snapshot.landmarks:
            snapshot.cells(cell.level)[cell.row, cell.col] = FLOOR
        save(snapshot, self.file, progress=progress)
        path = origin.path and str(origin.path)
        with atomic_write(self._about) as about:
            about.write(json.dumps([origin.name, path, origin.stamp]).encode())

    def empty(self) -> None:
        for path in (self.file, self._about):
            with suppress(OSError):
                path.unlink()


class Recovery(QObject):
    def __init__(self, context: Context, folder: Path) -> None:
        super().__init__()
        self._context, self._document, self._folder = context, context.document, folder
        with suppress(OSError):  # the first autosave will say so
            folder.mkdir(parents=True, exist_ok=True)
        self._slot = Slot.new_in(folder)
        self._buried: dict[Buried, Slot] = {}
        self._warned = False
        self.jobs = Jobs(self._warn)
        self.timer = QTimer(self, singleShot=True, interval=DELAY_MS)
        self.timer.timeout.connect(self._autosave)
        self._document.changed.connect(self._schedule)
        self._document.saved_state_changed.connect(self._forget_if_saved)

    def offer(self, then: Callable[[], object]) -> None:
        """Ask about each orphan, newest first, until one is restored. The rest wait."""
        found = map(Slot, self._folder.glob("*.dungeon"))
        for slot in sorted(found, key=Slot.saved_at, reverse=True):
            if not slot.lock.tryLock(0) or not slot.file.exists():
                continue
            answer = self._context.prompts.ask(
                f"Restore the unsaved changes to “{slot.origin().name}”?",
                f"Maze Studio stopped before they were saved, on {slot.saved_at():%d %B, %H:%M}.",
                ["Restore", "Discard"],
            )
            if answer == "Restore":
                self._restore(slot, then)
                return
            if answer == "Discard":
                slot.empty()
            slot.lock.unlock()
        then()

    def shut_down(self) -> None:
        """The user has saved the work or let it go."""
        self.timer.stop()
        self.jobs.shut_down()
        for slot in (self._slot, *self._buried.values()):
            slot.empty()
            slot.lock.unlock()

    def _restore(self, slot: Slot, then: Callable[[], object]) -> None:
        def read(progress: Progress) -> Dungeon:
            dungeon = load(slot.file)
            self._document.overviews.prepare(dungeon, progress)
            return dungeon

        def restored(dungeon: Dungeon) -> None:
            self._document.open(dungeon, slot.origin(), unsaved=True)
            self._slot.lock.unlock()
            self._slot = slot
            self._context.notices.say("Restored. These changes are not saved yet.", "good")
            then()

        def failed(error: MazeError) -> None:
            self._context.prompts.tell("The changes could not be restored.", str(error))
            then()

        self._context.jobs.run("Restoring", read, restored, failed)

    def _schedule(self) -> None:
        if not self.timer.isActive():  # steady drawing must not put it off for ever
            self.timer.start()

    def _autosave(self) -> None:
        if self.jobs.busy:
            self.timer.start()
            return
        document = self._document
        buried = set(document.buried.values())
        for work in buried - self._buried.keys():
            self._buried[work] = Slot.new_in(self._folder)
        # Buried work first, since the open maze's slot may hold the only copy of it.
        due = [
            (slot, work.dungeon, work.origin)
            for work, slot in self._buried.items()
            if work in buried and not slot.is_filled
        ]
        if document.modified:
            due.append((self._slot, document.dungeon, document.origin))
        spent = {work: slot for work, slot in self._buried.items() if work not in buried}

        def write(progress: Progress) -> None:
            for slot, dungeon, origin in due:
                slot.fill(dungeon, origin, progress)
            for slot in spent.values():
                slot.empty()

        def written(_: None) -> None:
            for work in spent:
                self._buried.pop(work).lock.unlock()

        if due or spent:
            self.jobs.run("Autosaving", write, written)

    def _forget_if_saved(self) -> None:
        if not self._document.modified:  # on the thread: removing a large file takes a while
            if self.jobs.busy:  # this cancels an autosave, which may have had buried work to keep
                self._schedule()
            slot = self._slot
            self.jobs.run("Tidying", lambda _: slot.empty(), lambda _: None)

    def _warn(self, error: MazeError) -> None:
        logging.getLogger(__name__).warning("Autosave failed: %s", error)
        if not self._warned:
            self._warned = True
            self._context.notices.say(f"Autosave is not working. {error}", "bad")

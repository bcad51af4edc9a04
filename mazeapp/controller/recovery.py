"""Keeps a copy of unsaved work, and offers it back after a crash.

Each running copy of the program holds a lock beside its own recovery file. A file whose lock can
be taken has lost its owner.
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
from mazeapp.controller.document import Origin
from mazeapp.controller.jobs import Jobs
from mazeapp.engine import load, save
from mazeapp.engine.dungeon import FLOOR, Dungeon
from mazeapp.engine.errors import MazeError
from mazeapp.engine.formats import atomic_write
from mazeapp.engine.progress import Progress

DELAY_MS = 2000


class Recovery(QObject):
    def __init__(self, context: Context, folder: Path) -> None:
        super().__init__()
        self._context, self._document, self._folder = context, context.document, folder
        with suppress(OSError):  # the first autosave will say so
            folder.mkdir(parents=True, exist_ok=True)
        self._file = folder / f"{os.urandom(16).hex()}.dungeon"
        self._lock = _lock_for(self._file)
        self._lock.tryLock(0)
        self._warned = False
        self.jobs = Jobs(self._warn)
        self.timer = QTimer(self, singleShot=True, interval=DELAY_MS)
        self.timer.timeout.connect(self._autosave)
        self._document.changed.connect(self._schedule)
        self._document.saved_state_changed.connect(self._forget_if_saved)

    def offer(self, then: Callable[[], object]) -> None:
        """Ask about each orphan, newest first, until one is restored. The rest wait."""
        found = [(path, _saved_at(path)) for path in self._folder.glob("*.dungeon")]
        for file, saved_at in sorted(found, key=lambda pair: pair[1], reverse=True):
            lock = _lock_for(file)
            if not lock.tryLock(0) or not file.exists():
                continue
            origin = _read_origin(file)
            answer = self._context.prompts.ask(
                f"Restore the unsaved changes to “{origin.name}”?",
                f"Maze Studio stopped before they were saved, on {saved_at:%d %B, %H:%M}.",
                ["Restore", "Discard"],
            )
            if answer == "Restore":
                self._restore(file, lock, origin, then)
                return
            if answer == "Discard":
                _remove(file)
            lock.unlock()
        then()

    def shut_down(self) -> None:
        """The user has saved the work or let it go."""
        self.timer.stop()
        self.jobs.shut_down()
        _remove(self._file)
        self._lock.unlock()

    def _restore(
        self, file: Path, lock: QLockFile, origin: Origin, then: Callable[[], object]
    ) -> None:
        def read(progress: Progress) -> Dungeon:
            dungeon = load(file)
            self._document.overviews.prepare(dungeon, progress)
            return dungeon

        def restored(dungeon: Dungeon) -> None:
            self._document.open(dungeon, origin, unsaved=True)
            self._lock.unlock()
            self._file, self._lock = file, lock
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
        dungeon, origin, file = self._document.dungeon, self._document.origin, self._file

        def write(progress: Progress) -> None:
            # An edit may land while this copies. It brings another autosave, which has all of it.
            snapshot = dungeon.copy()
            for cell in snapshot.landmarks:
                snapshot.cells(cell.level)[cell.row, cell.col] = FLOOR
            save(snapshot, file, progress=progress)
            path = origin.path and str(origin.path)
            with atomic_write(file.with_suffix(".json")) as about:
                about.write(json.dumps([origin.name, path, origin.stamp]).encode())

        if self.jobs.busy:
            self.timer.start()
        elif self._document.modified:
            self.jobs.run("Autosaving", write, lambda _: None)

    def _forget_if_saved(self) -> None:
        if not self._document.modified:  # on the thread: removing a large file takes a while
            file = self._file
            self.jobs.run("Tidying", lambda _: _remove(file), lambda _: None)

    def _warn(self, error: MazeError) -> None:
        logging.getLogger(__name__).warning("Autosave failed: %s", error)
        if not self._warned:
            self._warned = True
            self._context.notices.say(f"Autosave is not working. {error}", "bad")


def _lock_for(file: Path) -> QLockFile:
    lock = QLockFile(str(file.with_suffix(".lock")))
    lock.setStaleLockTime(0)  # stale only when its process has gone, however old it is
    return lock


def _saved_at(file: Path) -> datetime:
    try:
        return datetime.fromtimestamp(file.stat().st_mtime)
    except OSError:  # its owner has just removed it
        return datetime.min


def _read_origin(file: Path) -> Origin:
    try:
        name, path, stamp = json.loads(file.with_suffix(".json").read_bytes())
        return Origin(str(name), path and Path(path), stamp and (stamp[0], stamp[1]))
    except (OSError, ValueError, TypeError, LookupError):
        return Origin()


def _remove(file: Path) -> None:
    for path in (file, file.with_suffix(".json")):
        with suppress(OSError):
            path.unlink()

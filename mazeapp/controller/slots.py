"""The recovery folder. Each running copy of the program has a slot there, and holds its lock."""

import json
import os
import sys
import time
from contextlib import suppress
from datetime import datetime
from pathlib import Path

from PySide6.QtCore import QLockFile, QSysInfo

from mazeapp.controller.document import Origin
from mazeapp.engine import save
from mazeapp.engine.formats import atomic_write
from mazeapp.engine.grids.tiles import FLOOR
from mazeapp.engine.model.dungeon import Dungeon
from mazeapp.engine.progress import Progress

IDLE_DRAFT_SECONDS = 600  # a draft that is being written changes far more often


def this_host() -> str:
    """This computer, as QLockFile names it. On Windows that is in capitals, and cut short."""
    return os.getenv("COMPUTERNAME", "") if sys.platform == "win32" else QSysInfo.machineHostName()


class Slot:
    """The files that hold one dungeon and its origin, and the lock that says whose they are."""

    def __init__(self, file: Path) -> None:
        self.file, self._about = file, file.with_suffix(".json")
        self._lock_file = file.with_suffix(".lock")
        self._lock = QLockFile(str(self._lock_file))

    @classmethod
    def new_in(cls, folder: Path) -> "Slot":
        return cls(folder / f"{os.urandom(16).hex()}.dungeon")

    def hold(self) -> None:
        """Make the folder and the lock, if they are missing. A failure shows in `fill`."""
        with suppress(OSError):
            self.file.parent.mkdir(parents=True, exist_ok=True)
            if not os.path.lexists(self._lock_file):
                self._lock.unlock()
                self._lock.tryLock(0)

    def other_host(self) -> str:
        """The computer that holds the lock, if that is not this one."""
        _, host, _ = self._lock.getLockInfo()
        return "" if host == this_host() else host

    def is_in_use(self) -> bool:
        """Whether a running window surely owns it. A wrong yes would hide the user's work.

        Taking the lock would be no test: that fails on a full disk, or if it is damaged. Removing
        it needs no space, and the system forbids it for as long as its owner runs.
        """
        pid, _, _ = self._lock.getLockInfo()
        if self.other_host() or self._lock.removeStaleLockFile():
            return False
        return pid > 0 and all(
            os.access(path, os.W_OK) for path in (self._lock_file, self._lock_file.parent)
        )

    def saved_at(self) -> datetime | None:
        """None if it holds no dungeon."""
        try:
            return datetime.fromtimestamp(self.file.stat().st_mtime)
        except FileNotFoundError:
            return None
        except (OSError, OverflowError, ValueError):  # restoring will say what is wrong
            return datetime.now()

    def origin(self) -> Origin:
        with suppress(OSError, ValueError):
            match json.loads(self._about.read_bytes()):
                case [str(name), str(path), [int(changed), int(size)]] if Path(name).name:
                    return Origin(name, Path(path), (changed, size))
                case [str(name), _, _] if Path(name).name:
                    return Origin(name)
        return Origin()

    def fill(self, dungeon: Dungeon, origin: Origin, progress: Progress) -> None:
        self.hold()
        # An edit may land while this copies. It brings another autosave, which has all of it.
        snapshot = dungeon.copy()
        for cell in snapshot.landmarks:
            snapshot.cells(cell.level)[cell.row, cell.col] = FLOOR
        if self.origin() != origin:  # or a crash could pair this maze with another's file
            _remove(self._about)
        save(snapshot, self.file, progress=progress)
        path = origin.path and str(origin.path)
        with atomic_write(self._about) as about:
            about.write(json.dumps([origin.name, path, origin.stamp]).encode())

    def take_from(self, other: "Slot") -> None:
        """Move its files here by renaming, which a full disk allows. On failure they stay."""
        self.hold()
        self.empty()
        with suppress(OSError):
            other.file.replace(self.file)
            other._about.replace(self._about)
            other.remove()

    def empty(self) -> None:
        _remove(self.file)
        _remove(self._about)

    def remove(self) -> None:
        self.empty()
        self._lock.unlock()
        self._lock.removeStaleLockFile()


def slots_in(folder: Path) -> list[Slot]:
    """Raises OSError if the folder is there but cannot be read."""
    try:
        files = list(folder.iterdir())
    except FileNotFoundError:
        return []
    parts = (file for file in files if file.suffix in (".dungeon", ".json", ".lock"))
    return [Slot(file) for file in sorted({part.with_suffix(".dungeon") for part in parts})]


def clear_litter(folder: Path, own: Slot) -> None:
    """Remove what kills have left that holds no work: half-written drafts, and empty slots."""
    with suppress(OSError):
        alone = True
        for slot in slots_in(folder):
            if slot.file == own.file:
                continue
            if slot.other_host() or slot.is_in_use():
                alone = False
            elif slot.saved_at() is None:
                slot.remove()
        for draft in folder.glob(".mazeapp-*.tmp"):
            if alone or time.time() - draft.stat().st_mtime > IDLE_DRAFT_SECONDS:
                _remove(draft)


def _remove(path: Path) -> None:
    with suppress(OSError):
        path.unlink()

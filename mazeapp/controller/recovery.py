"""Keeps a copy of unsaved work, and offers it back after a crash."""

import logging
from datetime import datetime
from pathlib import Path

from PySide6.QtCore import QObject, QTimer

from mazeapp.controller.context import Context
from mazeapp.controller.document import Origin
from mazeapp.controller.files import Files, Then
from mazeapp.controller.jobs import Jobs
from mazeapp.controller.notices import Alarm
from mazeapp.controller.slots import Slot, clear_litter, slots_in
from mazeapp.engine import load
from mazeapp.engine.errors import MazeError
from mazeapp.engine.model.dungeon import Dungeon
from mazeapp.engine.model.wording import counted
from mazeapp.engine.progress import Progress

DELAY_MS = 2000
RETRY_MS = 10_000
COLUMNS = ("Maze", "Last change", "Folder")


class Recovery(QObject):
    def __init__(self, context: Context, files: Files, folder: Path) -> None:
        super().__init__()
        self._context, self._document = context, context.document
        self._files, self._folder = files, folder
        self._slot = Slot.new_in(folder)
        self._slot.hold()
        self.jobs = Jobs(self._warn)
        self.timer = QTimer(self, singleShot=True, interval=DELAY_MS)
        self.retry = QTimer(self, singleShot=True, interval=RETRY_MS)
        self.timer.timeout.connect(self._autosave)
        self.retry.timeout.connect(self._autosave)
        self._document.changed.connect(self._schedule)
        self._document.saved_state_changed.connect(self._forget_if_saved)

    def start(self, then: Then) -> None:
        clear_litter(self._folder, self._slot)
        self._offer(then)

    def offer_again(self) -> None:
        if self._orphans():
            self._offer(lambda: None)
        else:
            self._context.notices.say("There is no unsaved work to recover.")

    def shut_down(self) -> None:
        """The user has saved the work or let it go."""
        self.timer.stop()
        self.retry.stop()
        self.jobs.shut_down()
        self._slot.remove()

    def _orphans(self) -> list[Slot]:
        """The recovery copies that no running window owns, newest first."""
        try:
            slots = slots_in(self._folder)
        except OSError as error:
            self._raise_alarm(error.strerror or str(error))
            return []
        found = [
            slot
            for slot in slots
            if slot.file != self._slot.file and slot.saved_at() and not slot.is_in_use()
        ]
        return sorted(found, key=lambda slot: slot.saved_at() or datetime.min, reverse=True)

    def _offer(self, then: Then) -> None:
        """List the copies until one is restored, or none is left, or the user puts it off."""
        slots = self._orphans()
        while slots:
            picked = self._context.prompts.pick(
                "Restore unsaved work?",
                "Maze Studio stopped before these changes were saved. "
                "What you leave here stays in File > Recover Unsaved Work.",
                COLUMNS,
                [_row(slot) for slot in slots],
                ["Restore", "Discard"],
            )
            if picked is None:
                break
            answer, row = picked
            slot = slots.pop(row)
            if answer == "Restore":
                self._restore(slot, then)
                return
            slot.remove()
        then()

    def _restore(self, slot: Slot, then: Then) -> None:
        def read(progress: Progress) -> tuple[Dungeon, Origin]:
            dungeon = load(slot.file)
            self._document.overviews.prepare(dungeon, progress)
            return dungeon, slot.origin()

        def restored(copy: tuple[Dungeon, Origin]) -> None:
            others = sum(other.file != slot.file for other in self._orphans())
            self._document.open(*copy, unsaved=True)
            self.jobs.run("Adopting", lambda _: self._slot.take_from(slot), lambda _: None)
            more = f" {counted(others, 'other maze')} can be recovered." if others else ""
            self._context.notices.say(
                f"Restored. These changes are not saved yet.{more}",
                "good",
                {"Show…": self.offer_again} if others else None,
            )
            then()

        def failed(error: MazeError) -> None:
            self._context.prompts.tell("The changes could not be restored.", str(error))
            self._offer(then)

        self._files.leave(lambda: self._context.jobs.run("Restoring", read, restored, failed))

    def _schedule(self) -> None:
        if not self.timer.isActive():  # restarted at each edit, it might never fire
            self.timer.start()

    def _autosave(self) -> None:
        if self.jobs.busy:
            self.timer.start()
            return
        document, notices = self._document, self._context.notices
        dungeon, origin, wanted = document.dungeon, document.origin, document.modified

        def write(progress: Progress) -> None:
            self._slot.fill(dungeon, origin, progress)
            if not wanted:  # it was written only to learn whether autosave works again
                self._slot.empty()

        if wanted or notices.alarm:
            self.jobs.run("Autosaving", write, lambda _: notices.set_alarm(None))

    def _forget_if_saved(self) -> None:
        if not self._document.modified:  # on the thread: removing a large file takes a while
            self.jobs.run("Tidying", lambda _: self._slot.empty(), lambda _: None)
            if self._context.notices.alarm:  # that may have cancelled a retry
                self.retry.start()

    def _warn(self, error: MazeError) -> None:
        if self.timer.isActive() and not isinstance(error.__cause__, OSError):
            return  # an edit has spoiled the copy while it was taken, and brings another
        # Only the cause: the full message advises saving elsewhere, which autosave cannot do.
        self._raise_alarm(getattr(error.__cause__, "strerror", None) or error.message)

    def _raise_alarm(self, cause: str) -> None:
        detail = (
            f"A crash would lose unsaved work, so save often. Copies cannot be kept in "
            f"{self._folder}: {cause.rstrip('.')}.\n\nMaze Studio keeps trying."
        )
        alarm = Alarm("Autosave is not working", detail)
        if alarm != self._context.notices.alarm:
            logging.getLogger(__name__).warning("Autosave failed in %s: %s", self._folder, cause)
            self._context.notices.set_alarm(alarm)
        self.retry.start()


def _row(slot: Slot) -> tuple[str, str, str]:
    origin, host, time = slot.origin(), slot.other_host(), slot.saved_at()
    return (
        f"{origin.name} (may be open on {host})" if host else origin.name,
        f"{time:%d %B, %H:%M}" if time else "",
        str(origin.path.parent) if origin.path else "Never saved",
    )

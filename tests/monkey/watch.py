"""What must hold, whatever is done to the window."""

import sys
import threading
import traceback
from contextlib import contextmanager, suppress
from dataclasses import replace

import numpy as np
from PySide6.QtCore import QtMsgType, qInstallMessageHandler

from mazeapp.drawing.layers import overview
from mazeapp.engine import load, save, validate
from mazeapp.engine.arrays.area import Area
from mazeapp.engine.formats import FORMATS, CannotHold
from mazeapp.widgets.commands import menu_text

NO_WINDOW_MANAGER = "This plugin does not support "


@contextmanager
def stray_faults(patch):
    """Gathers Qt's warnings, and the exceptions that Qt or a thread would only print."""
    faults = []

    def caught(error):
        faults.append("".join(traceback.format_exception(error)))

    def warned(kind, _, message):
        chatter = kind in (QtMsgType.QtDebugMsg, QtMsgType.QtInfoMsg)
        if not (chatter or message.startswith(NO_WINDOW_MANAGER)):
            faults.append(f"Qt warns: {message}")

    patch.setattr(sys, "excepthook", lambda kind, error, trace: caught(error))
    patch.setattr(sys, "unraisablehook", lambda fault: caught(fault.exc_value))
    patch.setattr(threading, "excepthook", lambda fault: caught(fault.exc_value))
    before = qInstallMessageHandler(warned)
    try:
        yield faults
    finally:
        qInstallMessageHandler(before)


def snapshot(dungeon):
    """Stricter than `==`, which overlooks the costs under walls."""
    layers = [[layer.tobytes() for layer in level.layers.values()] for level in dungeon.levels]
    return dungeon.details, layers


def reopens_as(dungeon, path):
    """A plain file shows the letters of the ends only by having an end."""
    unlettered = not dungeon.ends and path.suffix != ".dungeon"
    return load(path) == (replace(dungeon, markers="SG") if unlettered else dungeon)


class Watch:
    def __init__(self, ui, folder):
        self._ui, self._folder = ui, folder
        self._studio, self._document, self._history = ui.studio, ui.document, ui.document.history
        self._begin_history()
        self._last_checked = None
        self._document.opened.connect(self._begin_history)
        self._history.indexChanged.connect(self._check_history)
        self._document.changed.connect(self._check_no_job_reads)
        self._studio.checking.updated.connect(self._check_verdict)

    def check(self):
        """Between two acts."""
        document, dungeon = self._document, self._document.dungeon
        state = snapshot(dungeon)
        assert state == self._after[self._last_command()], "The maze changed with no undo step"
        assert self._ui.window.isWindowModified() == document.modified, "The title's star is wrong"
        assert not self._studio.notices.alarm, self._studio.notices.alarm
        if not self._studio.checking.stale:
            verdict = self._ui.window.status.verdict.text()
            assert verdict == menu_text(validate(dungeon).summary), f"The status bar says {verdict}"
        if document.origin.path and not document.modified:
            assert reopens_as(dungeon, document.origin.path), "The saved file is not this maze"
        if state != self._last_checked:
            self._last_checked = state
            self._check_files()
            self._check_overviews()

    def _begin_history(self):
        self._after = {None: snapshot(self._document.dungeon)}  # by the last command done
        self._index = 0

    def _last_command(self):
        return self._history.command(self._history.index() - 1)

    def _check_history(self, index):
        merged, self._index = index == self._index, index
        if self._history.count():  # or else it is being cleared
            command, state = self._last_command(), snapshot(self._document.dungeon)
            if merged or command not in self._after:
                self._after[command] = state
            assert state == self._after[command], f"Undo or Redo gave another maze at step {index}"

    def _check_no_job_reads(self):
        assert not self._studio.jobs.busy, "The maze changed under a job"

    def _check_verdict(self):
        checking = self._studio.checking
        if checking.verdict and (checking.lagging or not checking.stale):
            assert checking.verdict == validate(self._document.dungeon), "The verdict is wrong"

    def _check_files(self):
        dungeon, held = self._document.dungeon, []
        for suffix in FORMATS:
            with suppress(CannotHold):
                save(dungeon, path := self._folder / f"copy{suffix}")
                assert reopens_as(dungeon, path), f"A {suffix} file reopens as another maze"
                held.append(suffix)
        assert held, "No format holds this maze"

    def _check_overviews(self):
        for level in self._document.dungeon.levels:
            kept, fresh = self._document.overviews.of(level), overview(level.tiles)
            whole = Area(0, 0, *fresh.shape(4))
            assert np.array_equal(kept.window(4, whole), fresh.window(4, whole)), (
                "Zoomed out, the canvas would show old walls"
            )

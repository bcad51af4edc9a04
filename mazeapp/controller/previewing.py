"""Makes the preview in an export dialog, off the interface thread."""

from collections.abc import Callable
from typing import NamedTuple

from PySide6.QtCore import QObject, QSize, Signal
from PySide6.QtGui import QImage

from mazeapp.controller.jobs import Jobs
from mazeapp.engine.progress import Progress


class Preview(NamedTuple):
    summary: str
    page_count: int
    content: QImage | str
    warning: str = ""


# Given the room and a page, counted from 0. A page past the end stands for the last.
Draft = Callable[[QSize, int, Progress], Preview]


class Previewer(QObject):
    made = Signal(object)  # a Preview
    refused = Signal(str)

    def __init__(self) -> None:
        super().__init__()
        self.jobs = Jobs(lambda error: self.refused.emit(error.message), patience=0.05)

    def show(self, draft: Draft, room: QSize, page: int) -> None:
        self.jobs.run("Previewing", lambda progress: draft(room, page, progress), self.made.emit)

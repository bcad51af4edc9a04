"""Reads a file again and again, as the user changes the options in the Import dialog."""

from PySide6.QtCore import QObject, Signal

from mazeapp.controller.importing import Source
from mazeapp.controller.jobs import Jobs
from mazeapp.drawing.layers import Picture, overview
from mazeapp.engine.formats import ReadOptions
from mazeapp.engine.formats.importers.inspecting import Inspection, inspect_file
from mazeapp.engine.progress import Progress


def preview_of(found: Inspection, progress: Progress) -> Picture | None:
    if found.reading is None:
        return None
    dungeon = found.reading.dungeon
    return Picture(dungeon, 0, overview(dungeon.levels[0].tiles, progress))


class ImportPreview(QObject):
    inspected = Signal(object, object)  # an Inspection, and its Picture or None
    failed = Signal(str)

    def __init__(self, source: Source) -> None:
        super().__init__()
        self._source = source
        self.jobs = Jobs(lambda error: self.failed.emit(str(error)), patience=0.05)

    def look(self, options: ReadOptions) -> None:
        def work(progress: Progress) -> tuple[Inspection, Picture | None]:
            found = inspect_file(self._source.data, self._source.name, options, progress)
            return found, preview_of(found, progress)

        self.jobs.run("Reading", work, lambda result: self.inspected.emit(*result))

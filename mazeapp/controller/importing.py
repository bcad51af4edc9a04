"""Reads files and pasted text, and asks when they can be read in more than one way."""

import re
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path

from PySide6.QtCore import QObject, Signal

from mazeapp.controller.context import Context
from mazeapp.engine.errors import MazeError
from mazeapp.engine.formats import Doubt, Reading, ReadOptions, read_bytes, read_limited
from mazeapp.engine.formats.options import NO_OPTIONS
from mazeapp.engine.progress import Progress

# Advice to pass an option on the command line. In the window, the Import dialog has them all.
NAMES_AN_OPTION = re.compile(r"(?<=\.) [^.]* --[a-z].*")


@dataclass(frozen=True)
class Source:
    name: str
    data: bytes
    options: ReadOptions = NO_OPTIONS


Use = Callable[[Reading, Source], object]


@dataclass(frozen=True)
class Question:
    """For the Import dialog, which calls `answer` with the options that the user settles on."""

    source: Source
    answer: Callable[[ReadOptions], object]


class Importer(QObject):
    asked = Signal(object)  # a Question

    def __init__(self, context: Context) -> None:
        super().__init__()
        self._context = context

    @property
    def reading_quietly(self) -> bool:
        job = self._context.jobs.current
        return job is not None and job.owner is self

    def read(self, what: Path | Source, use: Use, quietly: bool = False) -> None:
        """`quietly` is for a file that nobody asked for: a doubt or a fault just ends it."""

        def work(progress: Progress) -> tuple[Reading | None, Source]:
            source = (
                what
                if isinstance(what, Source)
                else Source(what.name, read_limited(what, what.name, progress))
            )
            try:
                reading = read_bytes(source.data, source.name, source.options, progress)
            except MazeError as error:
                if isinstance(error, Doubt) or NAMES_AN_OPTION.search(error.message):
                    return None, source
                raise
            self._context.document.overviews.prepare(reading.dungeon, progress)
            return reading, source

        def done(result: tuple[Reading | None, Source]) -> None:
            reading, source = result
            if reading:
                use(reading, source)
            elif not quietly:
                self._ask(source, use)

        def failed(error: MazeError) -> None:
            error.file = None  # the headline names it
            if not quietly:
                self._context.prompts.tell(f"“{what.name}” cannot be opened.", str(error))

        self._context.jobs.run(
            f"Opening {what.name}", work, done, failed, self if quietly else None
        )

    def explain(self, reading: Reading, source: Source, use: Use) -> None:
        """Add to the notice how a foreign format was read, and offer to read it another way."""
        notices = self._context.notices
        if reading.note:
            said = f"{notices.current.text} " if notices.current else ""
            offers = {"Change…": lambda: self._ask(source, use)}
            notices.say(f"{said}Read as: {reading.note}", offers=offers)

    def _ask(self, source: Source, use: Use) -> None:
        def answer(options: ReadOptions) -> None:
            self.read(Source(source.name, source.data, options), use)

        self.asked.emit(Question(source, answer))

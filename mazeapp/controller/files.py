"""New, Open and Save, and never losing work on the way."""

import os
from collections.abc import Callable
from contextlib import suppress
from dataclasses import replace
from functools import partial
from pathlib import Path

from PySide6.QtCore import QDir, QStandardPaths

from mazeapp.bundled import resource
from mazeapp.controller.context import Context
from mazeapp.controller.document import Origin, Stamp, stamp_of
from mazeapp.controller.importing import Importer, Source
from mazeapp.controller.prompts import FileTypes
from mazeapp.engine.decoders.kinds import PICTURE_SUFFIXES
from mazeapp.engine.editing.levels import Ground, blank_tiles
from mazeapp.engine.errors import MazeError
from mazeapp.engine.formats import (
    FORMATS,
    READABLE_SUFFIXES,
    CannotHold,
    Reading,
    default_suffix,
    save,
)
from mazeapp.engine.formats.underlay import Underlay
from mazeapp.engine.graph.route import Route
from mazeapp.engine.grids.grid import Grid
from mazeapp.engine.model.dungeon import Dungeon, Level, Markers
from mazeapp.engine.progress import Progress

MOST_RECENT = 10
OPEN_TYPES: FileTypes = {"Mazes and pictures": READABLE_SUFFIXES, "Pictures": PICTURE_SUFFIXES}
SAVE_TYPES: FileTypes = {row.name: [suffix] for suffix, row in FORMATS.items()}
EXAMPLES = {
    "MAZE1.DAT": "the classic 7×7",
    "MAZE2.DAT": "no route",
    "MAZE3.DAT": "loops, where depth-first search goes the long way",
    "MAZE4.DAT": "25×25",
    "MAZE5.DAT": "a goal on an island",
    "loops.dat": "17×25, the maze on the first screen",
    "valid-dungeon.dat": "20×20, with an entrance and an exit",
    "invalid-dungeon.dat": "20×20, with sealed rooms",
    "thin-walls.txt": "walls between the cells",
    "circle.dungeon": "ten rings, from the rim to the centre",
    "weave.dungeon": "passages that cross over and under",
    "marsh.dat": "terrain, where the shortest route is not the cheapest",
    "heart.dungeon": "a maze within an outline",
    "keep.dungeon": "three levels, with stairs and a pit",
    "drowned-abbey.dungeon": "an adventure on three levels, with keys, secrets and notes",
}
Then = Callable[[], object]


class Files:
    def __init__(self, context: Context, importer: Importer) -> None:
        self._context, self._importer = context, importer
        self._document, self._prompts = context.document, context.prompts

    @property
    def recent(self) -> list[Path]:
        paths = map(Path, self._context.settings.texts("recent"))
        return [path for path in paths if path.is_absolute()][:MOST_RECENT]

    @property
    def folder(self) -> Path:
        """Where file dialogs begin."""
        places = (
            self._context.settings.text("folder"),
            QStandardPaths.writableLocation(QStandardPaths.StandardLocation.DocumentsLocation),
        )
        return next(filter(_can_browse, map(Path, places)), Path(QDir.homePath()))

    def examples(self) -> dict[Path, str]:
        return {resource("examples", name): f"{name}: {about}" for name, about in EXAMPLES.items()}

    def leave(self, then: Then) -> None:
        """Call `then` once there is no unsaved work to lose, or the user has let it go."""
        answer: str | None = "Discard"
        if self._document.modified:
            answer = self._prompts.ask(
                f"Save the changes to “{self._document.origin.name}”?",
                "They will be lost if you do not.",
                ["Save", "Discard"],
            )
        if answer == "Save":
            self.save(then)
        elif answer == "Discard":
            then()

    def make_way(self, then: Then) -> None:
        """As `leave`, before Generate or Paste. Those can be undone, so it asks only of edits."""
        if self._document.untouched:
            then()
        else:
            self.leave(then)

    def new(self, grid: Grid, ground: Ground, markers: Markers) -> None:
        def make(progress: Progress) -> Dungeon:
            level = Level(blank_tiles(grid, ground))
            self._document.overviews.of(level, progress)
            return Dungeon((level,), grid=type(grid), markers=markers)

        def show(dungeon: Dungeon) -> None:
            self._document.open(dungeon, Origin())

        self.leave(lambda: self._context.jobs.run("Making a maze", make, show))

    def choose_to_open(
        self, title: str = "Open", several: bool = False, types: FileTypes = OPEN_TYPES
    ) -> list[Path]:
        return self._noting_folder(self._prompts.files_to_open(title, self.folder, types, several))

    def choose_to_save(self, title: str, name: str, types: FileTypes) -> Path | None:
        path = self._prompts.file_to_save(title, self.folder / name, types)
        return path and self._noting_folder([path])[0]

    def choose_folder(self, title: str) -> Path | None:
        folder = self._prompts.folder_to_fill(title, self.folder)
        return folder and self._noting_folder([folder])[0]

    def browse(self) -> None:
        for path in self.choose_to_open():
            self.open(path)

    def open(self, path: Path, as_example: bool = False, quietly: bool = False) -> None:
        """The document stays as it is until the file has been read."""
        with suppress(OSError):  # the working folder has gone, and reading will say so
            path = path.absolute()

        def read() -> None:  # the stamp is taken now, since leaving may have saved the file
            self._importer.read(path, partial(show, stamp_of(path)), quietly)

        def show(stamp: Stamp | None, reading: Reading, source: Source) -> None:
            overwritable = reading.native and not as_example
            origin = Origin(path.name, path, stamp) if overwritable else Origin(path.name)
            origin, underlay = (
                replace(origin, legend=reading.legend),
                Underlay.of(reading, source.data),
            )
            self._document.open(reading.dungeon, origin, underlay=underlay)
            self._importer.explain(
                reading, source, lambda *again: self.leave(lambda: show(stamp, *again))
            )
            if not (as_example or quietly):
                self._remember(path)

        self.leave(read)

    def reopen_last(self) -> None:
        """At launch, unless restored work or another file has already taken the example's place."""
        taken = self._document.modified or self._document.origin.path or self._context.jobs.busy
        if self.recent and not taken:
            self.open(self.recent[0], quietly=True)

    def save(self, then: Then = lambda: None) -> None:
        origin = self._document.origin
        if origin.path is None:
            self.save_as(then)
            return
        answer: str | None = "Overwrite"
        if stamp_of(origin.path) not in (origin.stamp, None):
            answer = self._prompts.ask(
                f"“{origin.name}” has changed on disk since you opened it.",
                "Overwriting it will lose those changes.",
                ["Save As…", "Overwrite"],
            )
        if answer == "Overwrite":
            self._write(origin.path, then)
        elif answer:
            self.save_as(then)

    def save_as(self, then: Then = lambda: None, suffix: str | None = None) -> None:
        name = Path(self._document.origin.name)
        lossy = name.suffix.lower() not in FORMATS or FORMATS[name.suffix.lower()].loses(
            self._document.dungeon
        )
        if suffix or lossy:
            suffix = suffix or default_suffix(self._document.dungeon)
            name = Path(self._document.origin.stem + suffix)
        if path := self.choose_to_save("Save As", name.name, SAVE_TYPES):
            self._write(path, then)

    def save_solution(self, route: Route) -> None:
        """A copy with the route in periods. The document's own file is still the one it was."""
        dungeon = self._document.dungeon
        name = f"{self._document.origin.stem}-solved{default_suffix(dungeon, route)}"
        if path := self.choose_to_save("Save Solution As", name, SAVE_TYPES):
            self._context.jobs.run(
                "Saving",
                lambda progress: save(dungeon, path, route=route, progress=progress),
                lambda _: self._context.notices.say(f"Saved the solution as {path.name}", "good"),
                self._not_saved,
            )

    def clear_recent(self) -> None:
        self._context.settings.remove("recent")

    def _write(self, path: Path, then: Then) -> None:
        dungeon = self._document.dungeon

        def saved(_: None) -> None:
            self._document.mark_saved(Origin(path.name, path, stamp_of(path)))
            self._remember(path)
            self._context.notices.say(f"Saved {path.name}", "good")
            then()

        def failed(error: MazeError) -> None:
            if not isinstance(error, CannotHold):
                self._not_saved(error)
            elif self._prompts.ask(
                f"“{path.name}” cannot hold this maze.", error.message, ["Save As…"]
            ):
                self.save_as(then, error.suggestion)

        self._context.jobs.run(
            "Saving", lambda progress: save(dungeon, path, progress=progress), saved, failed
        )

    def _not_saved(self, error: MazeError) -> None:
        self._prompts.tell("The maze was not saved.", str(error))

    def _noting_folder(self, paths: list[Path]) -> list[Path]:
        if paths:
            self._context.settings.put("folder", str(paths[0].parent))
        return paths

    def _remember(self, path: Path) -> None:
        recent = [path, *(other for other in self.recent if other != path)][:MOST_RECENT]
        self._context.settings.put("recent", [str(path) for path in recent])
        self._noting_folder([path])


def _can_browse(folder: Path) -> bool:
    # Not Path.is_dir, which raises for a folder that cannot be reached.
    return folder.is_absolute() and os.path.isdir(folder) and os.access(folder, os.R_OK | os.X_OK)  # noqa: PTH112

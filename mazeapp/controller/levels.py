"""Changes to the dungeon's levels, and to the dungeon as a whole."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from pathlib import Path, PurePath
from typing import get_args

import numpy as np

from mazeapp.controller.context import Context
from mazeapp.controller.importing import Importer
from mazeapp.engine.editing import levels
from mazeapp.engine.editing.chaining import chain
from mazeapp.engine.editing.edit import Edit
from mazeapp.engine.editing.levels import Anchor, Ground
from mazeapp.engine.formats.underlay import Shift
from mazeapp.engine.model.dungeon import Dungeon, Markers, level_name
from mazeapp.engine.model.walls import switch_walls
from mazeapp.engine.progress import Progress


class Levels:
    def __init__(self, context: Context, importer: Importer) -> None:
        self._context, self._document, self._importer = context, context.document, importer

    def add(self) -> None:
        dungeon, level = self._document.dungeon, self._document.level
        self._change("Add Level", lambda: levels.add_level(dungeon, level), level + 1)

    def duplicate(self) -> None:
        dungeon, level = self._document.dungeon, self._document.level
        self._change("Duplicate Level", lambda: levels.duplicate_level(dungeon, level), level + 1)

    def rename(self, level: int, name: str) -> None:
        dungeon, name = self._document.dungeon, name.strip()
        if name and name != dungeon.levels[level].name:
            self._document.change_to("Rename Level", levels.rename_level(dungeon, level, name))

    def move(self, source: int, target: int) -> None:
        dungeon = self._document.dungeon
        self._change("Move Level", lambda: levels.move_level(dungeon, source, target), target)

    def delete(self) -> None:
        dungeon, level = self._document.dungeon, self._document.level
        self._change("Delete Level", lambda: levels.delete_level(dungeon, level), level)

    def resize(self, rows: int, cols: int, anchor: Anchor, ground: Ground) -> None:
        dungeon, level = self._document.dungeon, self._document.level
        if (rows, cols) != dungeon.shape(level):
            self._change(
                "Resize",
                lambda: levels.resize_level(dungeon, level, rows, cols, anchor, ground),
                level,
                Shift.slid(level, levels.resizing_offset(dungeon, level, rows, cols, anchor)),
            )

    def switch_walls(self) -> None:
        dungeon = self._document.dungeon
        shift = Shift.converted(from_thin=dungeon.grid.thin)
        self._change("Convert Walls", lambda: switch_walls(dungeon), self._document.level, shift)

    def mark_ends(self, markers: Markers) -> None:
        self._document.change_to("Rename Ends", replace(self._document.dungeon, markers=markers))

    def add_from_files(
        self, paths: Sequence[Path], read: Sequence[tuple[PurePath, Dungeon]] = ()
    ) -> None:
        """Read one file after another, since any may need a question, then chain them on."""
        if len(read) < len(paths):
            path = paths[len(read)]
            self._importer.read(
                path,
                lambda reading, _: self.add_from_files(paths, [*read, (path, reading.dungeon)]),
            )
        elif read:
            dungeon, origin = self._document.dungeon, self._document.origin
            blank = origin.path is None and _is_blank(dungeon)  # no level to keep
            parts = [*([] if blank else [(PurePath(origin.name), dungeon)]), *read]
            self._change("Add Levels", lambda: chain(parts), 0 if blank else len(dungeon.levels))

    def _change(
        self, text: str, make: Callable[[], Dungeon], show: int, shift: Shift | None = None
    ) -> None:
        def work(progress: Progress) -> Dungeon:
            dungeon = make()
            self._document.overviews.prepare(dungeon, progress)
            return dungeon

        def done(made: Dungeon) -> None:
            self._document.apply(text, Edit(self._document.dungeon, made), show, shift=shift)

        self._context.jobs.run(text, work, done)


def _is_blank(dungeon: Dungeon) -> bool:
    """As New makes it, with nothing drawn, marked or named."""
    if len(dungeon.levels) > 1 or dungeon.ends or dungeon.links:
        return False
    (level,) = dungeon.levels
    pages = (levels.blank_tiles(dungeon.grid_of(0), ground) for ground in get_args(Ground))
    return level.name == level_name(0) and any(np.array_equal(level.tiles, page) for page in pages)

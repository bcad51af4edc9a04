"""What the user tells the reader of a picture, and what it makes of the picture then."""

from dataclasses import dataclass, replace
from typing import Any, Literal

import numpy as np
from PySide6.QtCore import QObject, Signal

from mazeapp.controller.import_preview import preview_of
from mazeapp.controller.importing import Source
from mazeapp.controller.jobs import Jobs
from mazeapp.drawing.layers import Picture
from mazeapp.engine.analysis.reach import Reach
from mazeapp.engine.arrays.area import Area, Point
from mazeapp.engine.errors import MazeError
from mazeapp.engine.formats import Doubt, ReadOptions
from mazeapp.engine.formats.fit import USUAL_THRESHOLD, Corners, Fit, Lattice, PicturePoint
from mazeapp.engine.formats.importers.inspecting import inspect_file
from mazeapp.engine.formats.options import NO_OPTIONS, Symbol, TextLayout
from mazeapp.engine.grids.tiles import FLOOR
from mazeapp.engine.model.landmarks import Position
from mazeapp.engine.progress import Progress

End = Literal["start", "goal"]
LAYOUT_OF_KIND: dict[str, TextLayout] = {"thin": "lines", "block": "packed"}
SWARM = 30  # doubtful walls
# These name tiles and cells, so they mean nothing on another lattice.
UNMARKED: dict[str, Any] = {"corrections": {}, "start": None, "goal": None}


@dataclass(frozen=True)
class Attempt:
    """One reading of the picture, in which the doubts that a look can settle are accepted."""

    options: ReadOptions  # the user's, and whatever accepts those doubts
    fit: Fit | None = None
    symbols: tuple[Symbol, ...] = ()
    accepted: Doubt | None = None  # the first of them
    error: MazeError | None = None
    note: str | None = None
    preview: Picture | None = None  # of the maze that `options` give, if there is no error
    solvable: bool | None = None  # None without both ends

    @property
    def in_doubt(self) -> str | None:
        """The field of ReadOptions that the reader would have the user look at."""
        doubt = self.error or self.accepted
        return doubt.setting if isinstance(doubt, Doubt) else None


def attempt_reading(source: Source, options: ReadOptions, progress: Progress) -> Attempt:
    """It reads again after accepting a doubt, so that what is shown is just what will open."""
    accepted = None
    while True:
        found = inspect_file(source.data, source.name, options, progress)
        if not (isinstance(found.error, Doubt) and found.fit):
            break
        accepting = _accepting(found.error, found.fit, options)
        if accepting == options:
            break
        options, accepted = accepting, accepted or found.error
    attempt = Attempt(options, found.fit, found.symbols, accepted, found.error)
    if found.reading is None:
        return attempt
    dungeon, note = found.reading.dungeon, found.reading.note
    solvable = Reach(dungeon, progress).solvable if dungeon.start and dungeon.goals else None
    return replace(attempt, note=note, preview=preview_of(found, progress), solvable=solvable)


def _accepting(doubt: Doubt, fit: Fit, options: ReadOptions) -> ReadOptions:
    threshold = options.threshold or USUAL_THRESHOLD
    match doubt.setting:
        case "threshold":
            return replace(options, threshold=threshold)
        case "corners":
            size = fit.lattice.rows, fit.lattice.cols
            return replace(options, threshold=threshold, lattice=options.lattice or size)
        case "wall":
            return replace(options, wall=options.wall or ("light" if fit.light_walls else "dark"))
    return options


class Fitting(QObject):
    """Each change shows at once, as far as it can, and the picture is read again behind it."""

    changed = Signal()

    def __init__(self, source: Source) -> None:
        super().__init__()
        self._source = source
        self.options = source.options
        self.attempt: Attempt | None = None  # the latest, which is behind while `jobs` is busy
        self.lattice: Lattice | None = None
        self.fit: Fit | None = None  # None until the walls on that lattice are known
        self._history: list[ReadOptions] = []
        self._adjusting: str | None = None
        self.jobs = Jobs(lambda error: self._take(Attempt(self.options, error=error)))
        self._read()

    @property
    def settled(self) -> ReadOptions | None:
        """The options that open the maze as it is shown, if there is one."""
        ready = self.attempt and self.attempt.preview and not self.jobs.busy
        return self.attempt.options if self.attempt and ready else None

    @property
    def can_undo(self) -> bool:
        return bool(self._history)

    @property
    def worth_checking(self) -> bool:
        """Whether there are doubtful walls, and not a swarm that only a misplaced corner makes."""
        count = len(self.fit.doubtful) if self.fit else 0
        misplaced = self.attempt is not None and self.attempt.in_doubt == "corners"
        return count > 0 and not (misplaced and count > SWARM)

    def cells_of(self, end: End) -> tuple[Point, ...]:
        if self.fit is None:
            return ()
        if placed := getattr(self.options, end):
            return ((placed.row, placed.col),)
        return self.fit.goals if end == "goal" else (self.fit.start,) if self.fit.start else ()

    def move_corners(self, corners: Corners) -> None:
        assert self.lattice
        self.lattice = replace(self.lattice, corners=corners)
        self._refit(corners=corners)

    def resize(self, rows: int, cols: int) -> None:
        assert self.lattice
        self.lattice = Lattice(self.lattice.corners, rows, cols)
        corners = self.options.corners or self.lattice.corners
        self._refit("lattice", lattice=(rows, cols), corners=corners)

    def choose_kind(self, kind: str) -> None:
        if kind == "pixels":  # corners would crop the tracing
            self._refit(pixels=True, layout=None, lattice=None, corners=None)
        else:
            self._refit(pixels=False, layout=LAYOUT_OF_KIND[kind], lattice=None)

    def adjust(self, field: str, value: object) -> None:
        """Set an option that leaves the lattice as it is."""
        self._change(field, **{field: value})

    def flip(self, tile: Point) -> None:
        """Turn a wall to floor, or floor to wall."""
        assert self.fit
        tiles, wall = self.fit.tiles.copy(), bool(self.fit.tiles[tile] == FLOOR)
        tiles[tile] = wall
        doubtful = tuple(other for other in self.fit.doubtful if other != tile)
        self.fit = replace(self.fit, tiles=tiles, doubtful=doubtful)
        self._change(corrections={**self.options.corrections, tile: wall})

    def place(self, end: End, point: PicturePoint, reach: float) -> bool:
        """Put an end in the open cell nearest to `point`, if one is within `reach` cells."""
        assert self.fit
        x, y = map(float, self.fit.lattice.in_maze(*point))
        cells = self.fit.tiles[1::2, 1::2] if self.fit.kind == "thin" else self.fit.tiles
        near = Area(int(y // 1), int(x // 1), 1, 1).grown(int(reach) + 1).clipped(cells.shape)
        corner = near.top, near.left
        open_cells = np.argwhere(cells[near.slices] == FLOOR) + corner
        for taken in self.cells_of("goal" if end == "start" else "start")[:1]:
            open_cells = open_cells[(open_cells != taken).any(axis=1)]
        gaps = np.hypot(*np.maximum(abs(open_cells + 0.5 - (y, x)) - 0.5, 0).T)
        if not (gaps <= reach).any():
            return False
        self._change(None, **{end: Position(0, *open_cells[gaps.argmin()].tolist())})
        return True

    def start_again(self) -> None:
        self._refit(**vars(NO_OPTIONS))

    def undo(self) -> None:
        self.options, self.fit, self._adjusting = self._history.pop(), None, None
        self._read()

    def _refit(self, adjusting: str | None = None, /, **changes: Any) -> None:
        self.fit = None
        self._change(adjusting, **(UNMARKED | changes))

    def _change(self, adjusting: str | None = None, /, **changes: Any) -> None:
        """Changes in a row that are `adjusting` the same thing are undone together."""
        if adjusting is None or adjusting != self._adjusting:
            self._history.append(self.options)
        self.options, self._adjusting = replace(self.options, **changes), adjusting
        self._read()

    def _read(self) -> None:
        source, options = self._source, self.options
        if self.attempt and self.attempt.options.pixels != options.pixels:
            self.lattice = None
        self.jobs.run(
            "Reading", lambda progress: attempt_reading(source, options, progress), self._take
        )
        self.changed.emit()

    def _take(self, attempt: Attempt) -> None:
        old, new, unmarked = self.fit, attempt.fit, replace(self.options, **UNMARKED)
        if old and new and old.tiles.shape != new.tiles.shape and self.options != unmarked:
            # Another threshold or shade of wall has brought out another lattice.
            self.options, self.fit = unmarked, None
            self._read()
            return
        self.attempt, self.fit = attempt, None if attempt.in_doubt == "pixels" else new
        if new:
            self.lattice = new.lattice
        self.changed.emit()

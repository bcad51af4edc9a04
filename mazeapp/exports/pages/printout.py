"""A dungeon on paper: each level fitted to a page, then perhaps at one inch a square."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from PySide6.QtCore import QPointF, QRectF, QSizeF
from PySide6.QtGui import QPainter

from mazeapp.drawing.markers import link_label
from mazeapp.drawing.rulers import ruler_margins
from mazeapp.drawing.theme import INK_SAVER
from mazeapp.engine.errors import MazeError
from mazeapp.engine.grids.grid import require_squares
from mazeapp.engine.limits import refuse_past
from mazeapp.engine.model.dungeon import Dungeon
from mazeapp.engine.progress import Progress
from mazeapp.engine.solvers.route_text import measure
from mazeapp.exports.options import ANSWER_KEY, Options, Subject
from mazeapp.exports.pages.paper import INCH, Page, body_of, paint_footer, paint_header
from mazeapp.exports.pages.tiling import Tiling
from mazeapp.exports.painting.lettering import INK, write
from mazeapp.exports.painting.scene import Scene, VectorScene

MOST_PAGES = 1_000
KEY_LINE, KEY_TEXT, KEY_LINES_UNDER_MAZE = 18, 12, 8
LEAST_BODY = 2 * INCH
RULER_TEXT = 10
# At an inch a square, figures need lines to stand between, and black walls waste ink.
TABLETOP_LINES, TABLETOP_WALL = "#60000000", "#d4d4d4"


def link_key(dungeon: Dungeon, level: int) -> list[str]:
    """A line for each end of a link on this level."""
    lines = []
    for index, (source, target, one_way) in enumerate(dungeon.links):
        ends = (source, target, "pit down to"), (target, source, "landing from")
        for here, there, pit in ends:
            if here.level == level:
                lines.append(
                    f"Link {link_label(index)} at {here.name()}: {pit if one_way else 'stairs to'} "
                    f"{dungeon.levels[there.level].name}, {there.name()}"
                )
    return lines


class Printout:
    def __init__(self, subject: Subject, options: Options, paper: QSizeF) -> None:
        self.dungeon = dungeon = subject.dungeon
        self.route, self._title = subject.route, subject.title
        self.options = options
        self.body = body_of(paper)
        if min(self.body.width(), self.body.height()) < LEAST_BODY:
            raise MazeError("This paper is too small. Choose a larger size.")
        self._scene: Scene | None = None
        self._contents: list[Callable[[QPainter, Scene], str]] = []  # each gives its footnote
        for level in range(len(dungeon.levels)):
            self._add_level(level)
        self.pages: list[Page] = [
            partial(self._page, index) for index in range(len(self._contents))
        ]

    def _add_level(self, level: int) -> None:
        key = link_key(self.dungeon, level)
        a_page = int(self.body.height() // KEY_LINE)
        long = len(key) > min(KEY_LINES_UNDER_MAZE, a_page // 3)
        parts = [key[first : first + a_page] for first in range(0, len(key) * long, a_page)]
        tiling = None
        if self.options.inch_squares:
            require_squares("Printing at one inch a square", self.dungeon.grid)
            first_page = len(self._contents) + len(parts) + 2
            tiling = Tiling(self.dungeon.shape(level), self.body, first_page)
            mend = "Fit it to a page instead, or use a smaller maze."
            needed = first_page - 1 + tiling.count
            refuse_past(
                needed, MOST_PAGES, "At one inch a square this takes {} pages or more", mend
            )
        self._contents.append(partial(self._whole_level, level, [] if long else key, tiling))
        self._contents += [partial(self._key_page, level, part) for part in parts]
        if tiling:
            self._contents += [partial(self._tile, level, tiling, n) for n in range(tiling.count)]

    def _page(self, index: int, painter: QPainter, progress: Progress) -> None:
        if self._scene is None or self._scene.progress is not progress:
            self._scene = self._new_scene(progress)
        note = self._contents[index](painter, self._scene)
        paint_footer(painter, self.body, note, index + 1, len(self._contents))

    def _new_scene(self, progress: Progress) -> Scene:
        theme, rim = self.options.paper_theme(bool(self.route)), None
        if self.options.inch_squares and theme in (INK_SAVER, ANSWER_KEY):
            theme = replace(theme, cell_lines=TABLETOP_LINES)
            if not self.dungeon.grid.thin:
                theme, rim = replace(theme, wall=TABLETOP_WALL), INK
        scene = VectorScene(self.dungeon, self.route, theme, self.options.thickness, progress)
        scene.rim = rim
        return scene

    def _whole_level(
        self, level: int, key: list[str], tiling: Tiling | None, painter: QPainter, scene: Scene
    ) -> str:
        aside = f"Solution: {measure(self.route, self.dungeon)}" if self.route else ""
        paint_header(painter, self.body, self._title(level), aside)
        room = self.body.adjusted(0, 4, 0, -KEY_LINE * (len(key) + 1) if key else -4)
        ruler_text = RULER_TEXT if self.options.rulers else 0
        rulers_take = ruler_margins(self.dungeon.grid_of(level), ruler_text)
        exposed, room = room, room.marginsRemoved(rulers_take)
        rows, cols = self.dungeon.shape(level)
        height, width = self.dungeon.grid_of(level).extent
        overhang = self.dungeon.grid.overhang(self.options.thickness)
        scale = min(INCH, room.width() / (width + overhang), room.height() / (height + overhang))
        origin = QPointF(room.center().x() - width * scale / 2, room.top() + overhang * scale / 2)
        scene.paint(painter, level, origin, scale, exposed, ruler_text)
        self._write_key(painter, key, origin.y() + (height + overhang) * scale + KEY_LINE * 0.8)
        if tiling:
            tiling.paint_guide(painter, origin, scale)
            return (
                f"{rows:,} × {cols:,} squares. The numbers are the pages that show them full size."
            )
        return f"{rows:,} × {cols:,}"

    def _key_page(self, level: int, lines: list[str], painter: QPainter, scene: Scene) -> str:
        paint_header(painter, self.body, self._title(level), "Links")
        self._write_key(painter, lines, self.body.top())
        return ""

    def _write_key(self, painter: QPainter, lines: list[str], top: float) -> None:
        for index, line in enumerate(lines):
            box = QRectF(self.body.left(), top + index * KEY_LINE, self.body.width(), KEY_LINE)
            write(painter, box, line, KEY_TEXT)

    def _tile(self, level: int, tiling: Tiling, index: int, painter: QPainter, scene: Scene) -> str:
        row, col = divmod(index, tiling.across)
        place = f"Row {row + 1} of {tiling.down}, column {col + 1} of {tiling.across}"
        paint_header(painter, self.body, self._title(level), place)
        tiling.paint_tile(painter, scene, level, index, bool(self.options.rulers))
        return "Print at actual size. Cut along the dashes, and lay this page over its neighbours."

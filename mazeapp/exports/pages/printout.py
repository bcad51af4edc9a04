"""A dungeon on paper: each level fitted to a page, perhaps at one inch a square, then notes."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from PySide6.QtCore import QMarginsF, QPointF, QRectF, QSizeF
from PySide6.QtGui import QPainter

from mazeapp.drawing.rulers import ruler_margins
from mazeapp.drawing.theme import CLEAR, INK_SAVER
from mazeapp.engine.arrays.area import Area
from mazeapp.engine.errors import MazeError
from mazeapp.engine.grids.grid import require_squares
from mazeapp.engine.limits import refuse_past
from mazeapp.engine.model.dungeon import Dungeon
from mazeapp.engine.progress import Progress
from mazeapp.engine.solvers.route_text import measure
from mazeapp.exports.options import ANSWER_KEY, Options, Subject, is_dungeon
from mazeapp.exports.pages.legend import SignLegend, link_lines
from mazeapp.exports.pages.notes import NotePage, note_pages, paint_notes
from mazeapp.exports.pages.paper import INCH, Page, body_of, paint_footer, paint_header
from mazeapp.exports.pages.tiling import Tiling, paint_part
from mazeapp.exports.painting.end_marks import EndMarks
from mazeapp.exports.painting.lettering import INK, write
from mazeapp.exports.painting.scene import Scene, VectorScene

MOST_PAGES = 1_000
LINK_LINE, LINK_TEXT, LINKS_UNDER_MAZE = 18, 12, 8
LEAST_BODY = 2 * INCH
RULER_TEXT = 10
# At an inch a square, miniatures need lines to stand between, and black walls waste ink.
TABLETOP_LINES, TABLETOP_WALL = "#60000000", "#d4d4d4"


def part_extent(subject: Subject, level: int) -> tuple[float, float]:
    """The height and width of what is printed of a level, in cells."""
    return subject.area[2:] if subject.area else subject.dungeon.grid_of(level).extent


def _whose(dungeon: Dungeon) -> str:
    """For a heading, so that a map with secrets is not handed round the table."""
    hides = dungeon.notes or dungeon.secret_links or any(door.secret for door in dungeon.doors)
    return "Game master’s map" if hides else ""


class Printout:
    def __init__(self, subject: Subject, options: Options, paper: QSizeF) -> None:
        self.subject, self.dungeon = subject, subject.dungeon
        self.route, self._title = subject.route, subject.title
        usual_style = "map" if is_dungeon(self.dungeon) else "ink"
        self.options = replace(options, style=options.style or usual_style)
        self.body = body_of(paper)
        if min(self.body.width(), self.body.height()) < LEAST_BODY:
            raise MazeError("This paper is too small. Choose a larger size.")
        self._end_marks = EndMarks(options.decor, self.dungeon)
        self.skipped = 0  # pages of solid rock
        self._scene: Scene | None = None
        self._contents: list[Callable[[QPainter, Scene], str]] = []  # each gives its footnote
        for level, part in subject.parts.items():
            self._add_level(level, part)
        for notes in note_pages(subject, self.body):
            self._contents.append(partial(self._note_page, notes))
            cause, mend = "With its notes this takes {} pages or more", "Print a level at a time."
            refuse_past(len(self._contents), MOST_PAGES, cause, mend)
        self.pages: list[Page] = [
            partial(self._page, index) for index in range(len(self._contents))
        ]

    def _add_level(self, level: int, part: Area) -> None:
        links = link_lines(self.dungeon, level, part)
        a_page = int(self.body.height() // LINK_LINE)
        long = len(links) > min(LINKS_UNDER_MAZE, a_page // 3)
        pages = [links[first : first + a_page] for first in range(0, len(links) * long, a_page)]
        tiling = None
        if self.options.inch_squares:
            require_squares("Printing at one inch a square", self.dungeon.grid)
            first_page = len(self._contents) + len(pages) + 2
            tiling = Tiling(self.dungeon.cells(level), part, self.body, first_page)
            self.skipped += tiling.skipped
            mend = "Print a level or a selection, or fit it to a page."
            needed = first_page - 1 + tiling.count
            refuse_past(
                needed, MOST_PAGES, "At one inch a square this takes {} pages or more", mend
            )
        self._contents.append(partial(self._map_page, level, part, [] if long else links, tiling))
        self._contents += [partial(self._links_page, level, lines) for lines in pages]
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
        scene.rim, scene.end_marks = rim, self._end_marks
        return scene

    def _map_page(
        self,
        level: int,
        part: Area,
        links: list[str],
        tiling: Tiling | None,
        painter: QPainter,
        scene: Scene,
    ) -> str:
        aside = f"Solution: {measure(self.route, self.dungeon)}" if self.route else ""
        paint_header(painter, self.body, self._title(level), aside or _whose(self.dungeon))
        legend = SignLegend(self.dungeon, level, part, self.body.width())
        signs = legend.height * (legend.height <= self.body.height() / 3)
        under = signs + LINK_LINE * len(links)
        room = self.body.adjusted(0, 4, 0, -under - LINK_LINE if under else -4)
        origin, scale, bottom = self._paint_map(painter, scene, level, part, room)
        top = bottom + LINK_LINE * 0.8
        if signs:
            legend.paint(painter, QPointF(self.body.left(), top), scene.theme)
        self._write_links(painter, links, top + signs)
        size = f"{part.rows:,} × {part.cols:,}"
        if tiling:
            tiling.paint_guide(painter, origin, scale)
            return f"{size} squares. The numbers are the pages that show them full size."
        return self.dungeon.grid_of(level).size_text if self.dungeon.grid.rings else size

    def _paint_map(
        self, painter: QPainter, scene: Scene, level: int, part: Area, exposed: QRectF
    ) -> tuple[QPointF, float, float]:
        """Gives the corner of the whole level, the width of a cell, and where the map ends."""
        ruler_text = RULER_TEXT if self.options.ruled() else 0
        room = exposed.marginsRemoved(ruler_margins(self.dungeon.grid_of(level), ruler_text))
        height, width = part_extent(self.subject, level)
        overhang = self.dungeon.grid.overhang(self.options.thickness)
        clearance = 0 if self.subject.area else self._end_marks.clearance
        overhang = max(overhang, 2 * clearance)
        scale = self._scale(QSizeF(width + overhang, height + overhang), room.size())
        corner = QPointF(room.center().x() - width * scale / 2, room.top() + overhang * scale / 2)
        origin = corner - QPointF(part.left, part.top) * scale
        if self.subject.area:
            rim = overhang * scale / 2
            shown = QRectF(corner, QSizeF(width, height) * scale).adjusted(-rim, -rim, rim, rim)
            paint_part(painter, scene, level, origin, scale, shown, ruler_text)
        else:
            if clearance and scene.theme.floor != CLEAR:  # the marks may not show on white
                ground = QRectF(corner, QSizeF(width, height) * scale)
                painter.fillRect(
                    ground.marginsAdded(QMarginsF(1, 1, 1, 1) * clearance * scale),
                    scene.theme.floor,
                )
            scene.paint(painter, level, origin, scale, exposed, ruler_text)
        return origin, scale, corner.y() + (height + overhang) * scale

    def _scale(self, cells: QSizeF, room: QSizeF) -> float:
        """The width of a cell: as large as fits, or as makes the size that was asked for."""
        decor, sides = self.options.decor, (cells.width(), cells.height())
        most = min(room.width() / cells.width(), room.height() / cells.height())
        asked = [
            inches * INCH / side
            for inches, side in zip(decor.inches(), sides, strict=True)
            if inches
        ]
        if asked and min(asked) > most:
            largest = decor.lengths(*(side * most / INCH for side in sides))
            raise MazeError(
                f"The page has room for about {largest}. Give less, or choose larger paper."
            )
        return min(asked, default=min(INCH, most))

    def _note_page(self, notes: NotePage, painter: QPainter, scene: Scene) -> str:
        name = (
            self.subject.name if len(self.subject.parts) > 1 else self._title(*self.subject.parts)
        )
        paint_header(painter, self.body, name, "Notes")
        paint_notes(painter, notes)
        return ""

    def _links_page(self, level: int, lines: list[str], painter: QPainter, scene: Scene) -> str:
        paint_header(painter, self.body, self._title(level), "Links")
        self._write_links(painter, lines, self.body.top())
        return ""

    def _write_links(self, painter: QPainter, lines: list[str], top: float) -> None:
        for index, line in enumerate(lines):
            box = QRectF(self.body.left(), top + index * LINK_LINE, self.body.width(), LINK_LINE)
            write(painter, box, line, LINK_TEXT)

    def _tile(self, level: int, tiling: Tiling, index: int, painter: QPainter, scene: Scene) -> str:
        row, col = tiling.places[index]
        place = f"Row {row + 1} of {tiling.down}, column {col + 1} of {tiling.across}"
        paint_header(painter, self.body, self._title(level), place)
        tiling.paint_tile(painter, scene, level, index, self.options.ruled())
        return "Print at actual size. Cut along the dashes, and lay this page over its neighbours."

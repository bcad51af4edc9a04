"""A worksheet's pages: those for the students, and then the key, which begins a page of its own."""

from dataclasses import replace
from functools import partial
from pathlib import Path

from PySide6.QtCore import QLineF, QPointF, QRectF, QSizeF
from PySide6.QtGui import QColor, QPageLayout, QPainter, QPainterStateGuard, QPen

from mazeapp.drawing.theme import INK_SAVER
from mazeapp.engine.errors import MazeError
from mazeapp.engine.formats import atomic_write
from mazeapp.engine.graph.rules import require_no_locks
from mazeapp.engine.model.wording import counted
from mazeapp.engine.progress import Progress
from mazeapp.engine.solvers import SOLVERS, solve_with
from mazeapp.engine.solvers.explaining import ExplainedReplay
from mazeapp.engine.solvers.route_text import verdict
from mazeapp.exports.options import Options, Worksheet
from mazeapp.exports.pages.paper import (
    INCH,
    Page,
    body_of,
    page_layout,
    page_size,
    paint_footer,
    paint_header,
    pdf_bytes,
)
from mazeapp.exports.pages.sizes import MM_AN_INCH
from mazeapp.exports.painting.lettering import (
    FAINT_INK,
    INK,
    paragraph_height,
    write,
    write_paragraph,
)
from mazeapp.exports.painting.scene import VectorScene
from mazeapp.exports.painting.sheet import Sheet
from mazeapp.exports.worksheet.rule import levels_and_links, notes
from mazeapp.exports.worksheet.table import RULES, Row, Table, paginated

# Grey blocks leave the start, the goal and a pencil's marks to stand out.
THEME = replace(INK_SAVER, wall="#6e6e6e", cell_lines="#b4b4b4", terrain="#c4c4c4", route="#000000")
MILLIMETRE = INCH / MM_AN_INCH
LEAST_CELL, ROOMY_CELL, LARGEST_CELL = 4 * MILLIMETRE, 4.8 * MILLIMETRE, 11 * MILLIMETRE
LEAST_BODY = 6 * INCH
NAME_LINE, GAP, RULE_WIDTH, USUAL_HEIGHT = 36, 18, 270, 400
TEXT, LINE, INDENT = 12, 17, 7
MOST_WORDS = 12 * LINE  # the height of the task, with its levels and links


class WorksheetPages:
    def __init__(
        self, worksheet: Worksheet, progress: Progress, layout: QPageLayout | None = None
    ) -> None:
        worksheet.check()
        require_no_locks("A worksheet", worksheet.dungeon)  # its columns have no room for keys
        self.worksheet, self.dungeon = worksheet, worksheet.dungeon
        self.title = SOLVERS[worksheet.solver].title
        self.layout = layout or page_layout(worksheet.paper)
        self.body = body = body_of(page_size(self.layout))
        if min(body.width(), body.height()) < LEAST_BODY:
            raise MazeError("This paper is too small for a worksheet. Choose a larger size.")
        self._require_room(QSizeF(body.width(), body.height()))  # before a long search
        self.solution = solve_with(self.dungeon, worksheet.solver, worksheet.choices, progress)
        self.steps = min(worksheet.steps, len(self.solution.trace))
        self.table = Table(
            ExplainedReplay(self.dungeon, self.solution, progress), self.steps, body.width()
        )
        self._code = self.solution.trace.script.pseudocode.splitlines()
        self._notes = notes(self.dungeon, self.solution)
        self._arrange()

        room = body.bottom() - self._table_top
        blank = paginated(self.table.blank_rows(), room, body.height())
        room = body.height() - self._key_maze.height - LINE - 2 * GAP
        key = paginated(self.table.key_rows(body.height() - 2 * GAP), room, body.height())
        self.for_students = len(blank)
        self.pages: list[Page] = [partial(self._page, blank, n, False) for n in range(len(blank))]
        if worksheet.key:
            self.pages += [partial(self._page, key, n, True) for n in range(len(key))]

    def write(self, path: Path, progress: Progress) -> None:
        with atomic_write(path) as file:
            file.write(pdf_bytes(self.layout, self.title, self.pages, progress))

    @property
    def summary(self) -> str:
        length, count = len(self.solution.trace), len(self.pages)
        steps = f"The first {self.steps:,} of " if self.steps < length else "All "
        text = f"{steps}{counted(length, 'step')}, on {counted(self.for_students, 'page')}."
        if count > self.for_students:
            text += f" The key begins on page {self.for_students + 1}."
        return text

    def _task_text(self) -> str:
        start, goal = tuple(self.dungeon.markers)
        container, cell = self.table.container, self.dungeon.ends[0]
        text = (
            f"Search from {start} to {goal}, and fill in {counted(self.steps, 'step')}. Each "
            f"{container.push.lower()} or {container.pop.lower()} is one step. "
            f"{self.dungeon.name_of(cell)} is row {cell.row}, column {cell.col}."
        )
        if self.solution.trace.costs is not None:
            text += " Write each cell’s priority after it, in brackets."
        if asked := self.table.asked_for:
            text += f" If there are more than {asked} entries, list {asked} and count the rest."
        return text

    def _require_room(self, room: QSizeF) -> Sheet:
        sheet = self._fitted(room)
        if sheet.scale < LEAST_CELL:
            raise MazeError(
                "This maze is too large to label on one page: its cells would be under 4 mm wide. "
                "Use one of up to about 40 × 40 cells, counting all its levels."
            )
        return sheet

    def _fitted(self, room: QSizeF) -> Sheet:
        return Sheet.fitted(self.dungeon, room, LARGEST_CELL, rulers=True)

    def _arrange(self) -> None:
        """The maze stands beside the rule if it is roomy there, and above it if not."""
        width, top = self.body.width(), self.body.top() + NAME_LINE
        words = " ".join([self._task_text(), *levels_and_links(self.dungeon)])
        self._under = words, paragraph_height(words, TEXT, width)
        if self._under[1] > MOST_WORDS:
            raise MazeError("This dungeon has too many links to list on a worksheet. Use fewer.")
        self._maze = self._fitted(QSizeF(width - RULE_WIDTH - GAP, USUAL_HEIGHT))
        if self._maze.scale >= ROOMY_CELL:
            self._maze_at = QPointF(self.body.left(), top)
            left = self.body.left() + self._maze.width + 1.5 * GAP
            left = min(left, self.body.right() - RULE_WIDTH)
            self._code_box = QRectF(left, top, self.body.right() - left, self._code_height)
            self._notes_box = self._box_of_notes(left, self._code_box.bottom() + GAP / 2)
            bottom = max(top + self._maze.height, self._notes_box.bottom())
        else:
            left = self.body.left() + RULE_WIDTH + GAP
            height = max(self._code_height, self._box_of_notes(left, 0).height())
            room = self.body.bottom() - top - height - self._under[1] - 2 * GAP
            self._maze = self._fitted(QSizeF(width, min(room, USUAL_HEIGHT)))
            if self._maze.scale < ROOMY_CELL:
                self._maze = self._require_room(QSizeF(width, room))
            self._maze_at = QPointF(self.body.center().x() - self._maze.width / 2, top)
            top += self._maze.height + GAP
            self._code_box = QRectF(self.body.left(), top, RULE_WIDTH, self._code_height)
            self._notes_box = self._box_of_notes(left, top)
            bottom = top + height
        self._table_top = bottom + self._under[1] + 1.5 * GAP
        self._key_maze = self._fitted(QSizeF(width, min(self._maze.height, USUAL_HEIGHT * 0.7)))
        if self._key_maze.scale < LEAST_CELL:
            self._key_maze = self._maze

    @property
    def _code_height(self) -> float:
        return LINE * (1 + len(self._code))

    def _box_of_notes(self, left: float, top: float) -> QRectF:
        width = self.body.right() - left
        heights = (LINE + paragraph_height(text, TEXT, width) + 6 for _, text in self._notes)
        return QRectF(left, top, width, sum(heights))

    def _page(
        self, pages: list[list[Row]], index: int, key: bool, painter: QPainter, progress: Progress
    ) -> None:
        top = self.body.top()
        title = f"Key: {self.title}" if key else self.title
        paint_header(painter, self.body, title, "For the teacher" if key else "Worksheet")
        if not index:
            top = (
                self._paint_outcome(painter, progress)
                if key
                else self._paint_task(painter, progress)
            )
        if pages[index]:
            self.table.paint(painter, self.body.left(), top, pages[index])
        paint_footer(painter, self.body, self.worksheet.name, index + 1, len(pages))

    def _paint_task(self, painter: QPainter, progress: Progress) -> float:
        """Gives where the table begins."""
        body = self.body
        for label, first, last in ("Name", 0, 0.66), ("Date", 0.7, 1):
            line = QRectF(body.left() + first * body.width(), body.top(), 40, LINE)
            write(painter, line, label, TEXT, FAINT_INK)
            painter.setPen(QPen(QColor(RULES), 0.7))
            end = QPointF(body.left() + last * body.width(), line.bottom())
            painter.drawLine(QLineF(line.bottomRight(), end))
        self._paint_maze(painter, self._maze, self._maze_at, False, progress)

        line = QRectF(self._code_box.topLeft(), QSizeF(self._code_box.width(), LINE))
        write(painter, line, "The rule", TEXT, bold=True)
        for code in self._code:
            line.translate(0, LINE)
            indent = INDENT * (len(code) - len(code.lstrip()))
            write(painter, line.adjusted(indent, 0, 0, 0), code.lstrip(), TEXT)
        line = QRectF(self._notes_box.topLeft(), QSizeF(self._notes_box.width(), LINE))
        for heading, text in self._notes:
            write(painter, line, heading, TEXT, bold=True)
            line.translate(0, LINE)
            write_paragraph(painter, line, text, TEXT)
            line.translate(0, paragraph_height(text, TEXT, line.width()) + 6)

        words, height = self._under
        box = QRectF(body.left(), self._table_top - GAP / 2 - height, body.width(), height)
        write_paragraph(painter, box, words, TEXT)
        return self._table_top

    def _paint_outcome(self, painter: QPainter, progress: Progress) -> float:
        """Gives where the table begins."""
        body, sheet = self.body, self._key_maze
        corner = QPointF(body.center().x() - sheet.width / 2, body.top())
        self._paint_maze(painter, sheet, corner, True, progress)
        line = QRectF(body.left(), body.top() + sheet.height + GAP, body.width(), LINE)
        whole = f"The whole search takes {counted(len(self.solution.trace), 'step')}."
        write(painter, line, f"{whole} {verdict(self.solution).removesuffix('.')}.", TEXT)
        return line.bottom() + GAP / 2

    def _paint_maze(
        self, painter: QPainter, sheet: Sheet, corner: QPointF, solved: bool, progress: Progress
    ) -> None:
        route = self.solution.route if solved and self.solution.route else None
        theme = replace(THEME, wall=INK) if self.dungeon.grid.thin and not route else THEME
        with QPainterStateGuard(painter):
            painter.translate(corner)
            sheet.paint(
                painter, VectorScene(self.dungeon, route, theme, Options.thickness, progress)
            )

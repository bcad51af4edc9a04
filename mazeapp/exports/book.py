"""A puzzle book: the mazes from easy to hard, then their answers."""

from functools import partial
from pathlib import Path

from PySide6.QtCore import QRectF, QSizeF
from PySide6.QtGui import QColor, QPageLayout, QPainter

from mazeapp.engine.errors import MazeError
from mazeapp.engine.formats import atomic_write
from mazeapp.engine.generators.puzzles import Puzzle, easiest_first
from mazeapp.engine.model.wording import counted
from mazeapp.engine.progress import Progress
from mazeapp.exports.options import PER_PAGE, Book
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
from mazeapp.exports.painting.lettering import FAINT_INK, RIGHT, write
from mazeapp.exports.painting.scene import VectorScene, state_kept
from mazeapp.exports.painting.sheet import Sheet

LABEL, GAP = 26, 24
LARGEST_CELL = 0.75 * INCH
LEAST_CELL = INCH / 25.4 / 2  # half a millimetre


def write_book(book: Book, path: Path, progress: Progress) -> None:
    book.check()
    with atomic_write(path) as file:
        pages = BookPages(book, progress)
        file.write(pdf_bytes(pages.layout, book.title, pages.pages, progress))


class BookPages:
    def __init__(self, book: Book, progress: Progress, layout: QPageLayout | None = None) -> None:
        self.book = book
        self.layout = layout or page_layout(book.options.paper)
        self.body = body_of(page_size(self.layout))
        down, self.across = PER_PAGE[book.per_page]
        self.slot = QSizeF(
            (self.body.width() + GAP) / self.across - GAP, (self.body.height() + GAP) / down - GAP
        )
        self.puzzles = easiest_first(book.recipe, book.count, progress)
        room = self.slot - QSizeF(0, LABEL)
        self.sheet = Sheet.fitted(self.puzzles[0].dungeon, room, LARGEST_CELL)
        if room.isEmpty() or self.sheet.scale < LEAST_CELL:
            raise MazeError(
                "The cells would be under half a millimetre wide. "
                "Use smaller mazes, or fewer on a page."
            )
        self.pages: list[Page] = [partial(self._page, index) for index in range(book.page_count)]

    def _page(self, index: int, painter: QPainter, progress: Progress) -> None:
        book, half = self.book, self.book.page_count // 2
        answers, first = index >= half, index % half * book.per_page
        paint_header(painter, self.body, book.title, "Answers" if answers else "")
        start, goal = tuple(book.recipe.markers)
        if answers:
            note = f"Seed {book.recipe.seed}"
        else:
            note = f"Find the way from {start} to {goal}. The answers begin on page {half + 1}."
        paint_footer(painter, self.body, note, index + 1, book.page_count)
        for place, puzzle in enumerate(self.puzzles[first : first + book.per_page]):
            row, col = divmod(place, self.across)
            with state_kept(painter):
                painter.translate(
                    self.body.left() + col * (self.slot.width() + GAP),
                    self.body.top() + row * (self.slot.height() + GAP),
                )
                self._puzzle(painter, puzzle, first + place + 1, answers, progress)

    def _puzzle(
        self, painter: QPainter, puzzle: Puzzle, number: int, answered: bool, progress: Progress
    ) -> None:
        sheet, options = (
            Sheet(puzzle.dungeon, self.sheet.scale, self.sheet.columns),
            self.book.options,
        )
        spare = self.slot - QSizeF(sheet.width, sheet.height + LABEL)
        painter.translate(spare.width() / 2, spare.height() / 3)
        label = QRectF(sheet.margin, 0, sheet.width - 2 * sheet.margin, LABEL - 4)
        label.setWidth(max(label.width(), min(260, self.slot.width() / 2 + label.width() / 2)))
        write(painter, label, f"{'Answer' if answered else 'Maze'} {number}", 14, bold=True)
        if answered:
            turnings, moves = puzzle.difficulty
            measure = f"{counted(turnings, 'wrong turning')}, {counted(moves, 'move')}"
            write(painter, label.adjusted(80, 0, 0, 0), measure, 11, FAINT_INK, RIGHT)
        painter.translate(0, LABEL)
        route, theme = puzzle.route if answered else None, options.paper_theme(answered)
        painter.fillRect(QRectF(0, 0, sheet.width, sheet.height), QColor(theme.floor))
        sheet.paint(painter, VectorScene(puzzle.dungeon, route, theme, options.thickness, progress))

"""A book's pages, and its files."""

import re
from collections.abc import Iterator
from difflib import get_close_matches
from functools import partial
from itertools import chain
from pathlib import Path

from PySide6.QtCore import QPointF, QRectF, QSizeF
from PySide6.QtGui import QColor, QFontDatabase, QPageLayout, QPainter, QPainterStateGuard, QPen

from mazeapp.engine.errors import MazeError
from mazeapp.engine.formats import FORMATS, check_reopens, default_suffix
from mazeapp.engine.formats.file_sets import FileSet, write_into
from mazeapp.engine.formats.files import check_place
from mazeapp.engine.model.wording import counted
from mazeapp.engine.progress import Progress
from mazeapp.exports.book.figures import Figure, paint_stars, stars_width
from mazeapp.exports.book.front_matter import paint_contents, paint_title_page, shapeliness
from mazeapp.exports.book.pagination import Leaf, margins_of, paginate
from mazeapp.exports.book.plan import PER_PAGE, FromFiles, Generated, Plan
from mazeapp.exports.book.puzzles import Fittings, Puzzle, puzzles_of, stars_of
from mazeapp.exports.book.wording import hint_for, rules_of
from mazeapp.exports.pages.paper import INCH, Page, page_layout, page_size, pdf_bytes
from mazeapp.exports.painting.lettering import FAINT_INK, INK, LEFT, RIGHT, use_plain_font, write

HEADER, FOOTER, GAP = 34, 26, 18
BETWEEN_COLUMNS = 0.055  # of the width
HEADER_TEXT, FOOTER_TEXT, LEAST_LABEL, LARGEST_LABEL = 13, 11, 10, 22


def write_book(
    plan: Plan,
    path: Path,
    progress: Progress,
    mazes: Path | None = None,
    known: Fittings | None = None,
) -> None:
    """`mazes` is a folder for each maze as a file. All are written, or none."""
    plan.check()
    font_family(plan.font)
    if path.parent != mazes:
        check_place(str(path))
    if mazes:
        _check_spares_files(plan, mazes)
    book = BookPages(plan, puzzles_of(plan, progress, known))
    pdf = [(path, [pdf_bytes(book.layout, plan.title, book.pages, progress)])]
    files = _maze_files(book.puzzles, mazes, progress) if mazes else iter(())
    write_into([mazes] if mazes else [], chain(pdf, files), progress)


def _check_spares_files(plan: Plan, folder: Path) -> None:
    for file in chain(*(one.files for one in plan.sections if isinstance(one, FromFiles))):
        if re.fullmatch(r"maze-\d+", file.stem, re.I) and file.resolve().parent == folder.resolve():
            raise MazeError(
                f"Saving the mazes here could replace {file.name}, which the plan uses. "
                "Choose another folder.",
                file=str(folder),
            )


def _maze_files(puzzles: list[Puzzle], folder: Path, progress: Progress) -> FileSet:
    digits = max(2, len(str(len(puzzles))))
    for number, puzzle in enumerate(puzzles, 1):
        suffix = default_suffix(puzzle.dungeon)
        check_reopens(puzzle.dungeon, suffix)
        content = FORMATS[suffix].writer(puzzle.dungeon, None, progress)
        yield folder / f"maze-{number:0{digits}}{suffix}", content


def font_family(name: str | None) -> str | None:
    """Left to itself, Qt would take another font without a word."""
    if name is None:
        return None
    families = {family.casefold(): family for family in QFontDatabase.families()}
    # Where two makers have a font of one name, Qt lists each as "Name [maker]".
    families |= {key.partition(" [")[0]: family for key, family in families.items()}
    if name.casefold() not in families:
        close = get_close_matches(name.casefold(), families, 3, 0.5)
        advice = f" Did you mean {' or '.join(families[key] for key in close)}?" if close else ""
        raise MazeError(f"The font '{name}' is not installed.{advice}")
    return families[name.casefold()]


class BookPages:
    def __init__(
        self, plan: Plan, puzzles: list[Puzzle], layout: QPageLayout | None = None
    ) -> None:
        self.plan, self.puzzles, self.stars = plan, puzzles, stars_of(puzzles)
        self._font = font_family(plan.font)
        self.layout = layout or page_layout(plan.paper)
        self.leaves = paginate(plan)
        self._paper = page_size(self.layout)
        self.margins = margins_of(len(self.leaves), min(self._paper.toTuple()) / INCH)
        self._answer_pages = {
            maze: page
            for page, leaf in enumerate(self.leaves, 1)
            if leaf.kind == "answers"
            for maze in leaf.mazes
        }
        self._figures = [Figure(puzzle.dungeon, plan.options) for puzzle in puzzles]
        for leaf in self.leaves:
            self._check_legible(leaf)
        self.pages: list[Page] = [
            partial(self._page, number) for number in range(1, len(self.leaves) + 1)
        ]

    def frame(self, number: int) -> QRectF:
        """What lies within a page's margins. An odd page is bound at its left."""
        inner, outer = (margin * INCH for margin in self.margins)
        left, right = (inner, outer) if number % 2 else (outer, inner)
        return QRectF(QPointF(), self._paper).adjusted(left, outer, -right, -outer)

    def _slots(self, leaf: Leaf, frame: QRectF) -> Iterator[tuple[int, QRectF]]:
        """Each maze of the page, and the room for it and its label."""
        answers = self.plan.answers_per_page if leaf.kind == "answers" else None
        body = frame.adjusted(0, HEADER, 0, -FOOTER)
        down, across = PER_PAGE[answers or self.plan.per_page]
        if frame.width() > frame.height():
            down, across = across, down
        between = max(GAP, body.width() * BETWEEN_COLUMNS)
        width, height = (body.width() + between) / across, (body.height() + GAP) / down
        for place, maze in enumerate(leaf.mazes):
            row, col = divmod(place, across)
            corner = body.topLeft() + QPointF(col * width, row * height)
            yield maze, QRectF(corner, QSizeF(width - between, height - GAP))

    def _check_legible(self, leaf: Leaf) -> None:
        for maze, slot in self._slots(leaf, self.frame(1)):
            if not self._figures[maze].is_legible_in(_room_in(slot).size()):
                what = "answer" if leaf.kind == "answers" else "maze"
                raise MazeError(
                    f"The cells of {what} {maze + 1} would be under half a millimetre wide. "
                    f"Use smaller mazes, larger paper, or fewer {what}s on a page."
                )

    def _page(self, number: int, painter: QPainter, progress: Progress) -> None:
        plan, leaf, frame = self.plan, self.leaves[number - 1], self.frame(number)
        mazes = [puzzle.dungeon for puzzle in self.puzzles]
        with QPainterStateGuard(painter):
            use_plain_font(painter)
            if self._font:
                font = painter.font()
                font.setFamilies([self._font])
                painter.setFont(font)
            if leaf.kind == "title":
                paint_title_page(painter, frame, plan, max(mazes, key=shapeliness), progress)
            elif leaf.kind == "contents":
                paint_contents(painter, frame, plan, self.leaves, rules_of(plan, mazes))
            elif leaf.mazes:
                self._paint_header(painter, frame, leaf)
                paint_footer(painter, frame, self._note(leaf), number, plan.page_numbers)
                for maze, slot in self._slots(leaf, frame):
                    self._paint_maze(painter, slot, maze, leaf.kind == "answers", progress)

    def _paint_header(self, painter: QPainter, frame: QRectF, leaf: Leaf) -> None:
        aside = "Answers" if leaf.kind == "answers" else self.plan.heading_of(leaf.section)
        line = QRectF(frame.left(), frame.top(), frame.width(), HEADER - 12)
        split = line.width() * 0.6 if aside else line.width()
        write(painter, line.adjusted(0, 0, split - line.width(), 0), self.plan.title, HEADER_TEXT)
        write(painter, line.adjusted(split + 8, 0, 0, 0), aside, HEADER_TEXT, INK, RIGHT, True)
        painter.setPen(QPen(QColor(FAINT_INK), 0.6))
        painter.drawLine(line.bottomLeft(), line.bottomRight())

    def _note(self, leaf: Leaf) -> str:
        plan = self.plan
        if leaf.kind == "answers":
            seeded = any(isinstance(section, Generated) for section in plan.sections)
            return f"Seed {plan.seed}" if plan.seed_line and seeded else ""
        hint = hint_for(plan, [self.puzzles[maze].dungeon for maze in leaf.mazes])
        first, last = (self._answer_pages[leaf.mazes[end]] for end in (0, -1))
        answers = "Answer" if len(leaf.mazes) == 1 else "Answers"
        pages = f"page {first}" if first == last else f"pages {first}–{last}"
        return f"{hint} {answers} on {pages}." if plan.page_numbers else hint

    def _paint_maze(
        self, painter: QPainter, slot: QRectF, maze: int, answered: bool, progress: Progress
    ) -> None:
        puzzle, room, size = self.puzzles[maze], _room_in(slot), _label_size(slot)
        figure = self._figures[maze]
        spare = room.size() - figure.size_in(room.size())
        # Side by side, a label keeps to its own maze.
        beside_another = slot.width() < self.frame(1).width() - 1
        inset = min(spare.width() / 2, slot.width() / 8) * beside_another
        label = QRectF(slot.left() + inset, slot.top(), slot.width() - 2 * inset, 1.5 * size)
        aside = label.adjusted(label.width() * 0.55, 0, 0, 0)
        name = f"{'Answer' if answered else 'Maze'} {maze + 1}"
        write(painter, label.adjusted(0, 0, -aside.width(), 0), name, size, bold=True)
        if answered:
            moves = counted(len(puzzle.route) - 1, "move")
            write(painter, aside, moves, max(8, 0.65 * size), FAINT_INK, RIGHT)
        elif self.plan.stars:
            star = min(0.85 * size, aside.width() / stars_width(1))
            left = QPointF(label.right() - stars_width(star), label.center().y())
            paint_stars(painter, left, star, self.stars[maze])
        raised = room.translated(0, -0.1 * spare.height())  # where the eye takes the middle to be
        figure.paint(painter, raised, puzzle.route if answered else None, progress)


def paint_footer(painter: QPainter, frame: QRectF, note: str, number: int, numbered: bool) -> None:
    """The number is at the outer edge, where a thumb finds it."""
    line = QRectF(frame.left(), frame.bottom() - FOOTER + 10, frame.width(), FOOTER - 10)
    room = 36 * numbered
    if number % 2:
        write(painter, line.adjusted(0, 0, -room, 0), note, FOOTER_TEXT, FAINT_INK, LEFT)
    else:
        write(painter, line.adjusted(room, 0, 0, 0), note, FOOTER_TEXT, FAINT_INK, RIGHT)
    if numbered:
        write(painter, line, str(number), FOOTER_TEXT + 1, INK, RIGHT if number % 2 else LEFT, True)


def _label_size(slot: QRectF) -> float:
    return max(LEAST_LABEL, min(LARGEST_LABEL, min(slot.width(), slot.height()) / 18))


def _room_in(slot: QRectF) -> QRectF:
    return slot.adjusted(0, 1.9 * _label_size(slot), 0, 0)

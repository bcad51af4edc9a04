"""A book's title page, and the page behind it."""

from dataclasses import replace

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QColor, QFontMetricsF, QPainter, QPen

from mazeapp.drawing.markers import set_text_size
from mazeapp.engine.model.dungeon import Dungeon
from mazeapp.engine.progress import Progress
from mazeapp.exports.book.figures import Figure
from mazeapp.exports.book.pagination import Leaf
from mazeapp.exports.book.plan import Plan
from mazeapp.exports.painting.lettering import CENTRE, FAINT_INK, INK, LEAST_TEXT, RIGHT, write
from mazeapp.exports.text import one_line

FULL_WIDTH, FULL_HEIGHT = 468, 768  # between the margins at 6×9 inches, which the sizes here suit
HEADING, TEXT, LINE = 22, 14, 26
LEAST_LINE = 12
BEST_SIDE = 26  # in cells, of the maze on the title page


def shapeliness(dungeon: Dungeon) -> tuple[float, ...]:
    """How well it would adorn the title page: one level, a shape, thin walls, and not too fine."""
    height, width = dungeon.grid_of(0).extent
    shaped = dungeon.levels[0].has_outline or not dungeon.grid.squares
    upright = 0.7 < width / height < 1.4
    return len(dungeon.levels) == 1, shaped, upright, dungeon.grid.thin, -abs(height - BEST_SIDE)


def paint_title_page(
    painter: QPainter, frame: QRectF, plan: Plan, ornament: Dungeon, progress: Progress
) -> None:
    def band(top: float, height: float) -> QRectF:
        """Both as shares of the frame."""
        down = frame.height()
        return QRectF(frame.left(), frame.top() + top * down, frame.width(), height * down)

    unit = _unit(frame)
    centred = CENTRE.value | Qt.AlignmentFlag.AlignBottom.value
    _write_wrapped(painter, band(0.03, 0.2), plan.title, 48 * unit, INK, centred, bold=True)
    _write_wrapped(painter, band(0.25, 0.07), plan.subtitle, 19 * unit, FAINT_INK, CENTRE.value)
    figure, inset = (
        Figure(replace(ornament, start=None, goals=()), plan.options),
        frame.width() / 10,
    )
    figure.paint(painter, band(0.36, 0.46).adjusted(inset, 0, -inset, 0), None, progress)
    write(painter, band(0.88, 0.06), plan.author, 19 * unit, INK, CENTRE)


def paint_contents(
    painter: QPainter, frame: QRectF, plan: Plan, leaves: list[Leaf], rules: list[str]
) -> None:
    """How to play, then where each section begins."""
    unit, top = _unit(frame), frame.top() + 0.06 * frame.height()

    def take(height: float) -> QRectF:
        nonlocal top
        top += height
        return QRectF(frame.left(), top - height, frame.width(), height)

    write(painter, take(40 * unit), "How to play", HEADING * unit, bold=True)
    for rule in rules:
        box = QRectF(frame.left(), top, frame.width(), 3 * LINE * unit)
        take(_write_wrapped(painter, box, rule, TEXT * unit, INK, 0) + 9 * unit)
    take(30 * unit)
    entries = _entries(plan, leaves)
    room = frame.bottom() - top - 80 * unit
    if len(entries) * LEAST_LINE > room:  # with so many sections, it would be no help
        return
    write(painter, take(40 * unit), "Contents", HEADING * unit, bold=True)
    height = min(LINE * unit, room / len(entries))
    for title, mazes, page in entries:
        line, size = take(height), max(LEAST_TEXT, height * TEXT / LINE)
        numbers = line.adjusted(0, 0, -50 * unit * plan.page_numbers, 0)
        write(painter, numbers.adjusted(0, 0, -9 * size, 0), title, size)
        write(painter, numbers, mazes, size, FAINT_INK, RIGHT)
        write(painter, line, str(page) * plan.page_numbers, size, INK, RIGHT, bold=True)
        painter.setPen(QPen(QColor("#c8c8c8"), 0.5))
        painter.drawLine(line.bottomLeft(), line.bottomRight())


def _entries(plan: Plan, leaves: list[Leaf]) -> list[tuple[str, str, int]]:
    """A title, its mazes and its first page."""
    parts: list[tuple[str, range, int]] = []
    for page, leaf in enumerate(leaves, 1):
        if leaf.kind == "puzzles":
            title = plan.heading_of(leaf.section) or "Mazes"
            if parts and parts[-1][0] == title:
                _, earlier, page = parts.pop()
                parts.append((title, range(earlier.start, leaf.mazes.stop), page))
            else:
                parts.append((title, leaf.mazes, page))
    answers = next(page for page, leaf in enumerate(leaves, 1) if leaf.kind == "answers")
    entries = [(title, _numbers(mazes), page) for title, mazes, page in parts]
    return [*entries, ("Answers", "", answers)]


def _numbers(mazes: range) -> str:
    return f"Maze {mazes.stop}" if len(mazes) == 1 else f"Mazes {mazes.start + 1}–{mazes.stop}"


def _unit(frame: QRectF) -> float:
    return min(frame.width() / FULL_WIDTH, frame.height() / FULL_HEIGHT)


def _write_wrapped(
    painter: QPainter,
    box: QRectF,
    text: str,
    size: float,
    colour: str,
    align: int,
    bold: bool = False,
) -> float:
    """In lines, made smaller until they fit. Return their height."""
    text, flags = one_line(text), align | Qt.TextFlag.TextWordWrap.value
    while True:
        set_text_size(painter, max(LEAST_TEXT, size), bold)
        needed = QFontMetricsF(painter.font(), painter.device()).boundingRect(box, flags, text)
        if size <= LEAST_TEXT or (
            needed.width() <= box.width() and needed.height() <= box.height()
        ):
            break
        size *= 0.9
    painter.setPen(QColor(colour))
    painter.drawText(box, flags, text)
    return needed.height()

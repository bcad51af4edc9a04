"""The numbered notes that end a master's printout, flowing over columns and pages."""

from collections.abc import Iterator
from typing import Literal, NamedTuple

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainter

from mazeapp.drawing.signs.pens import circle, paint_shape, pen
from mazeapp.engine.model.landmarks import Note
from mazeapp.exports.options import Subject, is_named
from mazeapp.exports.pages.paper import INCH
from mazeapp.exports.painting.lettering import CENTRE, FAINT_INK, INK, wrapped_lines, write

LINE, INDENT, RING, GUTTER = 17, 32, 22, 28
TITLE_TEXT, TEXT, PLACE_TEXT = 13, 12, 10
LEAST_COLUMN = 3 * INCH
KEPT_TOGETHER = 4  # of a note's first lines, so that no title ends a column


class Line(NamedTuple):
    text: str
    kind: Literal["title", "place", "text"]
    number: int | None = None  # on a note's first line


NotePage = list[tuple[QRectF, Line]]


def note_pages(subject: Subject, body: QRectF) -> Iterator[NotePage]:
    """For the notes on the parts that are printed. They keep the numbers that the map shows."""
    columns = max(1, int((body.width() + GUTTER) // (LEAST_COLUMN + GUTTER)))
    pitch, rows = (body.width() + GUTTER) / columns, int(body.height() // LINE)
    width, parts = pitch - GUTTER - INDENT, subject.parts
    page: NotePage = []
    place = 0  # counted in lines, down one column after another
    for number, note in enumerate(subject.dungeon.notes, 1):
        if note.at.level not in parts or not parts[note.at.level].holds(*note.at[1:]):
            continue
        lines = _lines(subject, number, note, width)
        if place % rows + min(len(lines), KEPT_TOGETHER) > rows:
            place += -place % rows
        for line in lines:
            if place >= columns * rows:
                yield page
                page, place = [], 0
            column, row = divmod(place, rows)
            corner = body.topLeft() + QPointF(column * pitch + INDENT, row * LINE)
            page.append((QRectF(corner.x(), corner.y(), width, LINE), line))
            place += 1
        place += place % rows > 0
    if page:
        yield page


def _lines(subject: Subject, number: int, note: Note, width: float) -> list[Line]:
    level = f"{subject.title(note.at.level)}, " * is_named(subject.dungeon)
    title = wrapped_lines(note.title.strip(), TITLE_TEXT, width, bold=True)
    lines = [*(Line(text, "title") for text in title), Line(level + note.at.name(), "place")]
    lines += [Line(text, "text") for text in wrapped_lines(note.text.rstrip(), TEXT, width)]
    return [lines[0]._replace(number=number), *lines[1:]]


def paint_notes(painter: QPainter, page: NotePage) -> None:
    painter.setRenderHint(QPainter.RenderHint.Antialiasing)
    for box, (text, kind, number) in page:
        if number:  # as text, unlike the map's, so that it can be searched for
            ring = QRectF(box.left() - INDENT, box.center().y() - RING / 2, RING, RING)
            paint_shape(painter, circle(RING / 2).translated(ring.center()), "#fff", pen(INK, 1))
            write(painter, ring.adjusted(-2, 0, 2, 0), str(number), 11, align=CENTRE, bold=True)
        size = {"title": TITLE_TEXT, "place": PLACE_TEXT, "text": TEXT}[kind]
        colour = FAINT_INK if kind == "place" else INK
        write(painter, box.adjusted(0, 0, GUTTER / 2, 0), text, size, colour, bold=kind == "title")

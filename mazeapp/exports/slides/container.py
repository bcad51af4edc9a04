"""Paints a stack, queue or heap as a column of entries, in the colour of their cells."""

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPen

from mazeapp.drawing.layers import Tint
from mazeapp.drawing.theme import Theme
from mazeapp.engine.arrays.area import Area
from mazeapp.engine.solvers.explaining import ExplainedReplay
from mazeapp.engine.tracing.replay import Replay
from mazeapp.engine.tracing.script import STACK
from mazeapp.exports.painting.lettering import (
    CENTRE,
    RIGHT,
    faint_ink_of,
    ink_of,
    text_width,
    write,
)

HEADING, ROW, SPACE, PAD, CORNER = 58, 36, 4, 10, 6
HEADING_TEXT, TEXT, SMALL_TEXT = 21, 19, 16


def paint_container(
    painter: QPainter, box: QRectF, replay: Replay, tint: Tint | None, theme: Theme
) -> None:
    """Only the entries that fit are looked up, since there may be millions."""
    container, size = replay.script.container, replay.size
    if container is None:
        return
    ink, faint = ink_of(theme), faint_ink_of(theme)
    place = QRectF(box.left(), box.top(), box.width(), HEADING / 2)
    write(painter, place, container.name, HEADING_TEXT, ink, bold=True)
    if size and isinstance(replay, ExplainedReplay):
        write(painter, place.adjusted(0, 0, -PAD, 0), replay.priority, SMALL_TEXT, faint, RIGHT)
    count = f"{size:,}, {container.head} first" if size else "empty"
    write(painter, place.translated(0, HEADING_TEXT + 3), count, SMALL_TEXT, faint)

    room = int((box.height() - HEADING + SPACE) // ROW)
    shown = size if size <= room else room - 1
    place = QRectF(box.left(), box.top() + HEADING, box.width(), ROW - SPACE)
    painter.setRenderHint(QPainter.RenderHint.Antialiasing)
    for rank in range(shown):
        # The top of a stack is ringed, as its cell is.
        ringed = not rank and replay.trace.script.container is STACK
        painter.setPen(QPen(QColor(theme.focus), 3) if ringed else Qt.PenStyle.NoPen)
        painter.setBrush(QColor(_colour(replay, rank, tint, theme)))
        painter.drawRoundedRect(place, CORNER, CORNER)
        name, value = replay.entry_texts(rank)
        inside = place.adjusted(PAD, 0, -PAD, 0)
        write(painter, inside, name, TEXT, theme.label)
        beside = inside.adjusted(text_width(name, TEXT) + PAD, 0, 0, 0)
        write(painter, beside, value, SMALL_TEXT, theme.label, RIGHT)
        place.translate(0, ROW)
    if shown < size:
        write(painter, place, f"and {size - shown:,} more", SMALL_TEXT, faint, CENTRE)


def _colour(replay: Replay, rank: int, tint: Tint | None, theme: Theme) -> str:
    level, row, col = replay.entry(rank).cell
    shade = int(tint.read(level, 1, Area(row, col, 1, 1))[0, 0]) if tint else 0
    return tint.colours(theme)[shade - 1] if tint and shade else theme.held

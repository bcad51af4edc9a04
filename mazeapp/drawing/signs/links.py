"""The ends of links. A sign is a picture with small tags, so it is never taken for a room's number.

What leads down is dark, and what leads up is light.
"""

from collections.abc import Sequence
from typing import Literal, NamedTuple

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QColor, QPainter, QPainterPath, QPainterPathStroker, QPen, QPolygonF

from mazeapp.drawing.signs.doors import paint_secret_letter
from mazeapp.drawing.signs.pens import (
    INK,
    PAPER,
    circle,
    paint_shape,
    pen,
    placed,
    polygon,
    text_width,
    write,
)
from mazeapp.drawing.theme import Theme
from mazeapp.engine.model.dungeon import Dungeon
from mazeapp.engine.model.landmarks import Position

LinkKind = Literal["stairs up", "stairs down", "passage", "pit", "landing"]

MOST_NUMBERS = 2  # in one tag
TAG_TEXT = 0.62  # as a share of the tag's height
# Points are (x, y). The steps rise to the right, and are mirrored for the way down.
STEPS = ((-0.3, 0.3), (-0.09, 0.3), (-0.09, 0.09), (0.11, 0.09), (0.11, -0.12), (0.3, -0.12),
         (0.3, -0.3))  # fmt: skip
ARROW = ((0, 1), (-0.9, 0), (-0.32, 0), (-0.32, -1), (0.32, -1), (0.32, 0), (0.9, 0))  # downwards


class LinkEnd(NamedTuple):
    at: Position
    kind: LinkKind
    number: int  # from 1
    leads_to: Position | None  # a landing leads nowhere
    secret: bool


def link_ends(dungeon: Dungeon) -> list[LinkEnd]:
    """Levels count downwards. Stairs that stay on one level are a *passage*."""
    ends = []
    for number, link in enumerate(dungeon.links, 1):
        source, target, secret = link.source, link.target, link in dungeon.secret_links
        if link.one_way:
            ends.append(LinkEnd(source, "pit", number, target, secret))
            ends.append(LinkEnd(target, "landing", number, None, secret))
            continue
        for here, there in (source, target), (target, source):
            kind: LinkKind = "stairs down" if there.level > here.level else "stairs up"
            kind = "passage" if there.level == here.level else kind
            ends.append(LinkEnd(here, kind, number, there, secret))
    return ends


def paint_link(painter: QPainter, kind: LinkKind, secret: bool, theme: Theme) -> None:
    filled = kind in ("stairs down", "pit")
    ground, ink = (theme.link, theme.on_marker) if filled else (theme.floor, theme.link)
    plate = QPainterPath()
    if kind in ("pit", "landing"):
        plate.addEllipse(QPointF(), 0.48, 0.48)
    else:
        plate.addRoundedRect(QRectF(-0.47, -0.47, 0.94, 0.94), 0.08, 0.08)
    edge = pen(theme.link, 0.07)
    if secret:
        edge.setDashPattern([1.2, 2.2])
    paint_shape(painter, plate, ground, edge)
    for shape in _picture(kind):
        painter.fillPath(shape, QColor(ink))
    if secret:
        with placed(painter, QPointF(-0.42, 0.36), 0.62):
            paint_secret_letter(painter)


def _picture(kind: LinkKind) -> list[QPainterPath]:
    def arrow(size: float, at_x: float, at_y: float) -> QPainterPath:
        return polygon(*((at_x + x * size, at_y + y * size) for x, y in ARROW))

    def steps(rising: int) -> QPainterPath:
        line = QPainterPath()
        line.addPolygon(QPolygonF([QPointF(x * rising, y) for x, y in STEPS]))
        return QPainterPathStroker(QPen(QColor(), 0.1)).createStroke(line)

    match kind:
        case "stairs up":
            return [steps(1), arrow(-0.19, -0.18, -0.17)]
        case "stairs down":
            return [steps(-1), arrow(0.19, 0.18, -0.17)]
        case "pit":
            return [arrow(0.32, 0, 0.02)]
        case "landing":
            return [circle(0.15)]
        case "passage":
            rightwards = [(0.2 + y * 0.18, x * 0.26) for x, y in ARROW]
            return [polygon(*rightwards), polygon(*((-x, y) for x, y in rightwards))]


def number_tag(ends: Sequence[LinkEnd]) -> str:
    """`#2`, for the links that end in one cell."""
    return "#" + _listed([str(end.number) for end in ends])


def level_tag(ends: Sequence[LinkEnd]) -> str:
    """`L1`, if they lead to another level."""
    levels = sorted({end.leads_to.level for end in ends if end.leads_to} - {ends[0].at.level})
    return _listed([f"L{level}" for level in levels])


def _listed(words: list[str]) -> str:
    return ",".join(words[:MOST_NUMBERS]) + "…" * (len(words) > MOST_NUMBERS)


def paint_tag(painter: QPainter, text: str) -> None:
    """It is 1 high, and as long as its text."""
    half = text_width(text, TAG_TEXT) / 2 + 0.12
    painter.setPen(pen(INK))
    painter.setBrush(QColor(PAPER))
    painter.drawRoundedRect(QRectF(-half, -0.5, 2 * half, 1), 0.25, 0.25)
    write(painter, text, TAG_TEXT)

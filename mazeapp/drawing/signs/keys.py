"""A key's name gives it a colour and a symbol, which its doors share.

Either is enough to tell a dungeon's keys apart, so they can be read in black and white.
"""

import math
import re
import zlib
from functools import lru_cache
from typing import NamedTuple

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QColor, QPainter, QPainterPath, QTransform

from mazeapp.drawing.signs.pens import INK, PAPER, circle, paint_shape, pen, placed, polygon
from mazeapp.drawing.theme import Theme, is_dark
from mazeapp.engine.model.key_names import KEY_NAMES


class Badge(NamedTuple):
    colour: str
    symbol: str


# The first word of each row is one of KEY_NAMES; all of them ask for its colour.
BADGES = {
    "brass bronze": Badge("#d9a441", "triangle"),
    "iron steel": Badge("#566270", "square"),
    "ruby red crimson": Badge("#d1203a", "heart"),
    "jade green emerald": Badge("#128a4b", "clover"),
    "sapphire blue": Badge("#1f5fd6", "diamond"),
    "silver grey gray": Badge("#c6ced8", "moon"),
    "gold golden yellow": Badge("#ffe03d", "star"),
    "amethyst purple violet": Badge("#8a35c2", "hourglass"),
    "copper orange amber": Badge("#f07422", "ring"),
    "crystal glass ice": Badge("#93e2fa", "drop"),
    "bone ivory white pearl": Badge("#faf1d9", "cross"),
    "obsidian black ebony onyx": Badge("#1d1a24", "bolt"),
    "coral pink rose": Badge("#fb9cc4", "dot"),
    "oak wooden brown": Badge("#7a4a21", "bars"),
    "turquoise teal": Badge("#0c7f8c", "plus"),
    "moss lime": Badge("#aedb4a", "chevron"),
}
ASKED_FOR = {word: badge for words, badge in BADGES.items() for word in words.split()}

BOW, BOW_AT = 0.74, QPointF(-0.17, -0.17)  # the width and place of a key's badge
# The stem lies along the x axis, and is turned to point down to the right.
STEM = ((0, -0.075), (0.66, -0.075), (0.66, 0.25), (0.54, 0.25), (0.54, 0.13), (0.46, 0.13),
        (0.46, 0.25), (0.34, 0.25), (0.34, 0.075), (0, 0.075))  # fmt: skip


@lru_cache(maxsize=64)
def key_badges(names: tuple[str, ...]) -> dict[str, Badge]:
    """No two of up to 16 names share one. A name has the same in any dungeon, if that is free."""
    every, badges = list(BADGES.values()), dict[str, Badge]()
    for name in sorted(names, key=lambda name: (name not in KEY_NAMES, not _asked(name), name)):
        first = every.index(asked) if (asked := _asked(name)) else zlib.crc32(ascii(name).encode())
        choices = [every[(first + step) % len(every)] for step in range(len(every))]
        badges[name] = next((one for one in choices if one not in badges.values()), choices[0])
    return badges


def _asked(name: str) -> Badge | None:
    words = re.findall(r"\w+", name.casefold())
    return next((ASKED_FOR[word] for word in words if word in ASKED_FOR), None)


def paint_key_badge(
    painter: QPainter, box: QRectF, name: str, names: tuple[str, ...], theme: Theme
) -> None:
    """As large as fits the box. `names` is the dungeon's `key_names`."""
    with placed(painter, box.center(), min(box.width(), box.height())):
        paint_badge(painter, key_badges(names)[name], theme)


def badge_colour(badge: Badge, theme: Theme) -> str:
    """A theme whose links are grey is for a printer that has no colour."""
    return badge.colour if QColor(theme.link).saturation() else PAPER


def paint_badge(painter: QPainter, badge: Badge, theme: Theme) -> None:
    colour = badge_colour(badge, theme)
    paint_shape(painter, circle(0.46), colour, pen(INK, 0.08))
    symbol = QTransform.fromScale(0.01, 0.01).map(_symbols()[badge.symbol])
    painter.fillPath(symbol, QColor(PAPER if is_dark(colour) else INK))


def paint_key(painter: QPainter, badge: Badge, theme: Theme) -> None:
    stem = QTransform().rotate(45).map(polygon(*STEM))
    for part in stem, circle(BOW * 0.46, BOW_AT.x(), BOW_AT.y()):  # a dark key shows on dark floor
        painter.strokePath(part, pen(PAPER, 0.13))
    paint_shape(painter, stem, badge_colour(badge, theme), pen(INK, 0.055))
    with placed(painter, BOW_AT, BOW):
        paint_badge(painter, badge, theme)


@lru_cache(maxsize=1)
def _symbols() -> dict[str, QPainterPath]:
    """Drawn a hundred times too large, since Qt flattens curves coarsely when it joins shapes."""
    upright, level = _box(16, 60), _box(60, 16)
    arm = polygon((-28, -17), (-17, -28), (28, 17), (17, 28))
    other_arm = polygon((28, -17), (17, -28), (-28, 17), (-17, 28))
    lobes = circle(16, -14, -9) | circle(16, 14, -9)
    return {
        "triangle": _round(3, 33),
        "square": _box(44, 44),
        "heart": lobes | polygon((-26, 2), (0, -10), (26, 2), (0, 31)),
        "clover": circle(13, 0, -18) | circle(13, -16, 11) | circle(13, 16, 11),
        "diamond": polygon((0, -35), (23, 0), (0, 35), (-23, 0)),
        "moon": circle(30) - circle(26, 16, -6),
        "star": _round(10, 36, 15),
        "hourglass": polygon((-22, -26), (22, -26), (3, 0), (22, 26), (-22, 26), (-3, 0)),
        "ring": circle(29) - circle(16),
        "drop": circle(20, 0, 11) | polygon((0, -35), (18, 2), (-18, 2)),
        "cross": arm | other_arm,
        "bolt": polygon((12, -35), (-22, 7), (-3, 7), (-12, 35), (22, -7), (3, -7)),
        "dot": circle(16),
        "bars": _box(52, 15).translated(0, -15) | _box(52, 15).translated(0, 15),
        "plus": upright | level,
        "chevron": polygon((-27, -22), (0, 3), (27, -22), (27, 1), (0, 28), (-27, 1)),
    }


def _box(width: float, height: float) -> QPainterPath:
    path = QPainterPath()
    path.addRect(-width / 2, -height / 2, width, height)
    return path


def _round(corners: int, *radii: float) -> QPainterPath:
    """A regular polygon with a corner at the top, or a star if there are two radii."""
    turns = [(radii[n % len(radii)], math.tau * n / corners) for n in range(corners)]
    return polygon(*((r * math.sin(angle), -r * math.cos(angle)) for r, angle in turns))

"""What is written under a printed map: the meaning of its signs, and where its links lead."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainter

from mazeapp.drawing.signs.doors import DoorSign, paint_door
from mazeapp.drawing.signs.keys import key_badges, paint_key
from mazeapp.drawing.signs.links import link_ends, paint_link
from mazeapp.drawing.signs.pens import placed
from mazeapp.drawing.theme import Theme
from mazeapp.engine.arrays.area import Area
from mazeapp.engine.model.dungeon import Dungeon
from mazeapp.engine.model.landmarks import Position
from mazeapp.exports.painting.lettering import write

SIGN, ROW, LEAST_COLUMN, TEXT = 18, 24, 128, 11
ACROSS = (-0.5, 0, 0.5, 0)


def link_lines(dungeon: Dungeon, level: int, part: Area) -> list[str]:
    """A line for each end of a link in this part of a level."""
    lines = []
    for number, link in enumerate(dungeon.links, 1):
        ends = (link.source, link.target, "pit down to"), (link.target, link.source, "landing from")
        for here, there, pit in ends:
            if _is_in(here, level, part):
                way = "secret " * (link in dungeon.secret_links)
                way += pit if link.one_way else "stairs to"
                lines.append(
                    f"Link {number} at {here.name()}: {way} "
                    f"{dungeon.levels[there.level].name}, {there.name()}"
                )
    return lines


class SignLegend:
    """The signs in a part of a level, in rows across `width`."""

    def __init__(self, dungeon: Dungeon, level: int, part: Area, width: float) -> None:
        badges = key_badges(dungeon.key_names)
        doors = [door for door in dungeon.doors if _is_in(door.at, level, part)]
        keys = {key.name for key in dungeon.keys if _is_in(key.at, level, part)}
        signs: list[tuple[str, Callable[..., None]]] = []
        if any(door.key is None and not door.secret for door in doors):
            signs.append(("Door", partial(paint_door, door=DoorSign(ACROSS, None, False))))
        if any(door.secret for door in doors):
            signs.append(("Secret door", partial(paint_door, door=DoorSign(ACROSS, None, True))))
        for kind in sorted({end.kind for end in link_ends(dungeon) if _is_in(end.at, level, part)}):
            signs.append((kind.capitalize(), partial(paint_link, kind=kind, secret=False)))
        for name, badge in badges.items():
            if any(door.key == name for door in doors):
                sign = DoorSign(ACROSS, badge, False)
                signs.append((f"Lock: {name}", partial(paint_door, door=sign)))
            if name in keys:
                signs.append((f"Key: {name}", partial(paint_key, badge=badge)))
        self._signs = signs if dungeon.furnishings else []
        self._columns = int(width // LEAST_COLUMN)
        self._pitch = width / self._columns
        self.height = ROW * -(-len(self._signs) // self._columns)

    def paint(self, painter: QPainter, corner: QPointF, theme: Theme) -> None:
        for index, (meaning, paint_sign) in enumerate(self._signs):
            row, column = divmod(index, self._columns)
            box = QRectF(column * self._pitch, row * ROW, self._pitch, ROW).translated(corner)
            with placed(painter, QPointF(box.left() + SIGN / 2, box.center().y()), SIGN):
                paint_sign(painter, theme=theme)
            write(painter, box.adjusted(SIGN + 7, 0, -4, 0), meaning, TEXT)


def _is_in(cell: Position, level: int, part: Area) -> bool:
    return cell.level == level and part.holds(cell.row, cell.col)

"""The start and the goals as arrows, words or the user's pictures, in place of their letters.

An end at a *gate*, a gap in the outer wall, is marked outside it. Any other is marked in its cell.
"""

import math
from collections.abc import Iterator
from dataclasses import replace
from pathlib import Path
from typing import NamedTuple

import numpy as np
from PySide6.QtCore import QLineF, QPointF, QRectF, QSizeF, Qt
from PySide6.QtGui import QColor, QFontMetricsF, QImage, QPainter, QPolygonF

from mazeapp.drawing.markers import set_text_size
from mazeapp.drawing.signs.pens import placed
from mazeapp.drawing.theme import Theme
from mazeapp.drawing.view import View
from mazeapp.engine.grids.grid import Grid
from mazeapp.engine.grids.tiles import FLOOR
from mazeapp.engine.model.dungeon import Dungeon
from mazeapp.engine.model.landmarks import Position
from mazeapp.engine.outlines.pictures import small_picture
from mazeapp.exports.decor import Decor
from mazeapp.exports.painting.lettering import ink_of
from mazeapp.exports.text import one_line

WORDS = {"SG": ("Start", "Finish"), "EX": ("Entrance", "Exit")}
LEAST_UNIT, UNITS_ACROSS = 0.9, 20  # a *unit* is so many cells, or so much of a large level
# In units: the room at a gate, and then the lengths of what stands there.
ARROW_ROOM, WORD_ROOM, PICTURE_ROOM = 1.3, 1.7, 2.5
GAP, ARROW, WORD_ARROW, WORD_HEIGHT = 0.15, 1.0, 0.55, 0.85
LETTERED_AT = 40  # a font's size is a whole number, so words are written large and scaled
ARROW_SHAPE = ((-0.5, -0.11), (0.02, -0.11), (0.02, -0.34), (0.5, 0), (0.02, 0.34), (0.02, 0.11),
               (-0.5, 0.11))  # fmt: skip


class Mark(NamedTuple):
    """An arrow, unless it has a word or a picture."""

    word: str = ""
    picture: QImage | None = None

    @property
    def room(self) -> float:
        return PICTURE_ROOM if self.picture else WORD_ROOM if self.word else ARROW_ROOM


class Gate(NamedTuple):
    """In cells."""

    at: QPointF
    outwards: QPointF  # 1 long


class EndMarks:
    def __init__(self, decor: Decor, dungeon: Dungeon) -> None:
        self._dungeon, usual = dungeon, WORDS[dungeon.markers]
        self._start = _mark(decor, decor.start_picture, decor.start_word, usual[0])
        self._goal = _mark(decor, decor.goal_picture, decor.goal_word, usual[1])
        lettered = decor.end_marks == "letters"
        self.lettered = dungeon  # with only the ends that keep their letters
        if self._start or not lettered:
            self.lettered = replace(self.lettered, start=None)
        if self._goal or not lettered:
            self.lettered = replace(self.lettered, goals=())

    @property
    def clearance(self) -> float:
        """The room that they need round a level, in cells."""
        rooms = (
            mark.room * _unit(self._dungeon.grid_of(cell.level))
            for cell, mark in self._marked()
            if self._gate_of(cell)
        )
        return max(rooms, default=0)

    def paint(self, painter: QPainter, view: View, level: int, theme: Theme) -> None:
        painter.setRenderHints(
            QPainter.RenderHint.Antialiasing | QPainter.RenderHint.SmoothPixmapTransform
        )
        painter.setBrush(QColor(ink_of(theme)))
        for cell, mark in self._marked():
            if cell.level == level:
                if gate := self._gate_of(cell):
                    self._paint_outside(painter, view, cell, mark, gate)
                else:
                    self._paint_inside(painter, view, cell, mark)

    def _marked(self) -> Iterator[tuple[Position, Mark]]:
        if self._start and self._dungeon.start:
            yield self._dungeon.start, self._start
        if self._goal:
            yield from ((goal, self._goal) for goal in self._dungeon.goals)

    def _gate_of(self, cell: Position) -> Gate | None:
        level, row, col = cell
        grid, tiles = self._dungeon.grid_of(level), self._dungeon.levels[level].tiles
        for side in grid.sides_of(row, col):
            on_rim = not grid.contains(*grid.beyond(row, col, side))
            if on_rim and tiles[grid.outer_wall(row, col, side)] == FLOOR:
                return _middle_of_side(grid, cell, side)
        return None

    def _paint_outside(
        self, painter: QPainter, view: View, cell: Position, mark: Mark, gate: Gate
    ) -> None:
        grid = self._dungeon.grid_of(cell.level)
        unit, at = _unit(grid) * view.scale, view.point(gate.at.y(), gate.at.x())
        if not mark.picture:
            length = unit * (WORD_ARROW if mark.word else ARROW)
            heading = gate.outwards * (-1 if cell == self._dungeon.start else 1)
            _paint_arrow(painter, at + gate.outwards * (GAP * unit + length / 2), length, heading)
            at += gate.outwards * length
        reach = mark.room * unit
        room = view.bounds(grid).adjusted(-reach, -reach, reach, reach)
        away = _squared_to_edge(gate, grid)
        if mark.picture:
            side = (PICTURE_ROOM - 3 * GAP) * unit
            half = side / 2 * (abs(away.x()) + abs(away.y()))
            centre = _kept_in(at + away * (2 * GAP * unit + half), QSizeF(side, side), room)
            _paint_picture(painter, centre, side, mark.picture)
        elif mark.word:
            height = WORD_HEIGHT * unit
            angle = (math.degrees(math.atan2(away.y(), away.x())) + 180) % 180 - 90
            angle = 90 if away.x() == 1 else angle
            upright = abs(angle) > 45
            longest = room.height() if upright else room.width()
            size = _word_size(painter, mark.word)
            size *= min(height / size.height(), longest / size.width())
            centre = at + away * (GAP * unit * 1.5 + height / 2)
            centre = _kept_in(centre, size.transposed() if upright else size, room)
            _paint_word(painter, centre, size.width(), mark.word, angle)

    def _paint_inside(self, painter: QPainter, view: View, cell: Position, mark: Mark) -> None:
        level, row, col = cell
        grid, tiles = self._dungeon.grid_of(level), self._dungeon.levels[level].tiles
        centre, width = view.centre(grid, row, col), view.scale * (0.84 if grid.squares else 0.72)
        if mark.picture:
            _paint_picture(painter, centre, width, mark.picture)
        elif mark.word:
            size = _word_size(painter, mark.word)
            _paint_word(painter, centre, width * min(1, size.width() / size.height()), mark.word)
        elif cell == self._dungeon.start:
            sides = grid.sides_of(row, col)
            ways = (side for side in sides if tiles[grid.wall(row, col, side)] == FLOOR)
            heading = _middle_of_side(grid, cell, next(ways, sides[0])).outwards
            _paint_arrow(painter, centre, width * 0.9, heading)
        else:
            _paint_star(painter, centre, width)


def _mark(decor: Decor, picture: str | None, word: str | None, usual: str) -> Mark | None:
    if picture is not None:
        rgba = small_picture(Path(picture))
        image = QImage(rgba.tobytes(), *rgba.size, QImage.Format.Format_RGBA8888)
        return Mark(picture=image.copy())
    word = one_line(word or "") or (usual if decor.end_marks == "words" else "")
    return Mark(word) if word or decor.end_marks == "arrows" else None


def _unit(grid: Grid) -> float:
    return max(LEAST_UNIT, max(grid.extent) / UNITS_ACROSS)


def _middle_of_side(grid: Grid, cell: Position, side: int) -> Gate:
    line = grid.polygons(np.array([cell.row]), np.array([cell.col])).sides().only(np.array([side]))
    ((y, x),), ((down, across),) = line.at(0.5), line.ends[:, 1] - line.ends[:, 0]
    return Gate(QPointF(x, y), QPointF(down, -across) / math.hypot(down, across))


def _squared_to_edge(gate: Gate, grid: Grid) -> QPointF:
    """Its direction, or straight out of the drawing if it lies on a zigzag along the edge."""
    (height, width), y, x = grid.extent, gate.at.y(), gate.at.x()
    gaps = {(0, -1): y, (0, 1): height - y, (-1, 0): x, (1, 0): width - x}
    near = [QPointF(*way) for way, gap in gaps.items() if gap < 0.6]
    facing = [way for way in near if QPointF.dotProduct(way, gate.outwards) > 0.4]
    return facing[0] if facing else gate.outwards


def _kept_in(centre: QPointF, size: QSizeF, room: QRectF) -> QPointF:
    across, down = size.width() / 2, size.height() / 2
    return QPointF(
        max(room.left() + across, min(room.right() - across, centre.x())),
        max(room.top() + down, min(room.bottom() - down, centre.y())),
    )


def _paint_arrow(painter: QPainter, centre: QPointF, length: float, heading: QPointF) -> None:
    with placed(painter, centre, length):
        painter.rotate(-QLineF(QPointF(), heading).angle())
        painter.setPen(Qt.PenStyle.NoPen)
        painter.drawPolygon(QPolygonF([QPointF(*corner) for corner in ARROW_SHAPE]))


def _paint_star(painter: QPainter, centre: QPointF, width: float) -> None:
    rays = [QLineF.fromPolar((0.5, 0.22)[n % 2] * width, 90 + 36 * n) for n in range(10)]
    painter.setPen(Qt.PenStyle.NoPen)
    painter.drawPolygon(QPolygonF([centre + ray.p2() for ray in rays]))


def _paint_picture(painter: QPainter, centre: QPointF, side: float, picture: QImage) -> None:
    size = QSizeF(picture.size()).scaled(side, side, Qt.AspectRatioMode.KeepAspectRatio)
    box = QRectF(QPointF(), size)
    box.moveCenter(centre)
    if isinstance(painter.device(), QImage):  # a painter that shrinks it a lot would skip pixels
        pixels = (size * painter.transform().m11()).toSize()
        picture = picture.scaled(pixels, mode=Qt.TransformationMode.SmoothTransformation)
    painter.drawImage(box, picture)


def _word_size(painter: QPainter, word: str) -> QSizeF:
    set_text_size(painter, LETTERED_AT, bold=True)
    size = QFontMetricsF(painter.font(), painter.device()).size(0, word)
    return size.expandedTo(QSizeF(1, 1))


def _paint_word(
    painter: QPainter, centre: QPointF, width: float, word: str, angle: float = 0
) -> None:
    flags = Qt.AlignmentFlag.AlignCenter | Qt.TextFlag.TextDontClip
    with placed(painter, centre, width / _word_size(painter, word).width()):
        painter.rotate(angle)
        painter.setPen(painter.brush().color())
        painter.drawText(QRectF(-1, -1, 2, 2), flags, word)

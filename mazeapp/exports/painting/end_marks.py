"""The start and the goals as arrows, words or the user's pictures, in place of their letters.

An end at a gate is marked outside it. Any other is marked in its cell.
"""

import math
from collections.abc import Hashable, Iterator
from dataclasses import replace
from pathlib import Path
from typing import NamedTuple

from PySide6.QtCore import QLineF, QPointF, QRectF, QSizeF, Qt
from PySide6.QtGui import QColor, QFontMetricsF, QImage, QPainter, QPolygonF

from mazeapp.drawing.markers import LEAST_SIZE, set_text_size
from mazeapp.drawing.signs.pens import placed
from mazeapp.drawing.theme import Theme
from mazeapp.drawing.view import View
from mazeapp.engine.grids.grid import Grid
from mazeapp.engine.grids.tiles import FLOOR
from mazeapp.engine.model.dungeon import Dungeon
from mazeapp.engine.model.landmarks import Position
from mazeapp.engine.outlines.pictures import small_picture
from mazeapp.exports.decor import Decor
from mazeapp.exports.painting.gates import Side, clear_box, gate_of, side_of
from mazeapp.exports.painting.lettering import ink_of
from mazeapp.exports.text import one_line

WORDS = {"SG": ("Start", "Finish"), "EX": ("Entrance", "Exit")}
LEAST_UNIT, UNITS_ACROSS = 0.9, 20  # a *unit* is so many cells, or so much of a large level
# In units: the room at a gate, and then the lengths of what stands there.
ARROW_ROOM, WORD_ROOM, PICTURE_ROOM = 1.3, 1.8, 2.5
GAP, ARROW, WORD_ARROW, WORD_HEIGHT, PICTURE_SIDE = 0.15, 1.0, 0.55, 0.85, 2.2
SHRINKINGS = 1, 0.75, 0.55, 0.4  # where an outline leaves little room
IN_CELL = 0.82  # of the circle that fits in it
LEAST_WORD = 7  # high, in the painter's units; an arrow or a star replaces one that is less
KEEP_SHAPE = Qt.AspectRatioMode.KeepAspectRatio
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


class EndMarks:
    def __init__(self, decor: Decor, dungeon: Dungeon) -> None:
        self._dungeon, usual = dungeon, WORDS[dungeon.markers]
        self._start = _mark(decor, decor.start_picture, decor.start_word, usual[0])
        self._goal = _mark(decor, decor.goal_picture, decor.goal_word, usual[1])
        self._boxes: dict[Hashable, QRectF] = {}
        # As first measured: a book leaves room for a word in one font, and paints it in another.
        self._word_sizes: dict[str, QSizeF] = {}
        self._gates = {cell: gate_of(dungeon, cell) for cell, _ in self._marked()}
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
            if self._gates[cell]
        )
        return max(rooms, default=0)

    def paint(self, painter: QPainter, view: View, level: int, theme: Theme) -> None:
        painter.setRenderHints(
            QPainter.RenderHint.Antialiasing | QPainter.RenderHint.SmoothPixmapTransform
        )
        painter.setBrush(QColor(ink_of(theme)))
        shown = view.cells(self._dungeon.grid_of(level))
        for cell, mark in self._marked():
            if cell.level != level:
                continue
            if gate := self._gates[cell]:
                self._paint_outside(painter, view, cell, mark, gate)
            elif shown.holds(cell.row, cell.col):
                self._paint_inside(painter, view, cell, mark, theme)

    def _marked(self) -> Iterator[tuple[Position, Mark]]:
        if self._start and self._dungeon.start:
            yield self._dungeon.start, self._start
        if self._goal:
            yield from ((goal, self._goal) for goal in self._dungeon.goals)

    def _paint_outside(
        self, painter: QPainter, view: View, cell: Position, mark: Mark, gate: Side
    ) -> None:
        grid = self._dungeon.grid_of(cell.level)
        unit, gap = _unit(grid), GAP * _unit(grid)
        length = unit * (0 if mark.picture else WORD_ARROW if mark.word else ARROW)

        def in_view(point: QPointF) -> QPointF:
            return view.point(point.y(), point.x())

        if length:
            heading = gate.outwards * (-1 if cell == self._dungeon.start else 1)
            arrow = gate.middle + gate.outwards * (gap + length / 2)
            _paint_arrow(painter, in_view(arrow), length * view.scale, heading)
        if mark.picture:
            side = PICTURE_SIDE * unit
            sizes = [QSizeF(side, side) * share for share in SHRINKINGS]
            box = self._box_at(cell, gate, gap + length, sizes, mark.room * unit)
            _paint_picture(
                painter, in_view(box.center()), (box.width() - gap) * view.scale, mark.picture
            )
        elif mark.word:
            text = self._word_sizes.setdefault(mark.word, _word_size(painter, mark.word))
            text = text * min(WORD_HEIGHT * unit / text.height(), min(grid.extent) / text.width())
            level = [text * share + QSizeF(2 * gap, gap) for share in SHRINKINGS]
            sizes = [size for flat in level for size in (flat, flat.transposed())]
            box = self._box_at(cell, gate, gap + length, sizes, mark.room * unit)
            turned = not any(box.size() == size for size in level)
            angle = (90 if box.center().x() > gate.middle.x() else -90) * turned
            width = (box.height() if turned else box.width()) - 2 * gap
            _paint_word(painter, in_view(box.center()), width * view.scale, mark.word, angle)

    def _box_at(
        self, cell: Position, gate: Side, length: float, sizes: list[QSizeF], room: float
    ) -> QRectF:
        """Kept, since it takes a search, and a book paints each maze more than once."""
        if (key := (cell, sizes[0].toTuple())) not in self._boxes:
            self._boxes[key] = clear_box(
                self._dungeon.grid_of(cell.level), gate, length, sizes, room
            )
        return self._boxes[key]

    def _paint_inside(
        self, painter: QPainter, view: View, cell: Position, mark: Mark, theme: Theme
    ) -> None:
        level, row, col = cell
        grid, tiles = self._dungeon.grid_of(level), self._dungeon.levels[level].tiles
        sides = {side: side_of(grid, cell, side) for side in grid.sides_of(row, col)}
        centre = view.centre(grid, row, col)
        reach = min(math.dist(grid.centre(row, col), (at.y(), at.x())) for at, _ in sides.values())
        width = max(LEAST_SIZE, 2 * reach * view.scale * IN_CELL)
        size = _word_size(painter, mark.word).scaled(width, width, KEEP_SHAPE)
        if mark.picture:
            _paint_picture(painter, centre, width, mark.picture)
        elif mark.word and size.height() >= LEAST_WORD:
            ground = QRectF(centre - QPointF(size.width(), size.height()) / 2, size)
            painter.fillRect(ground, QColor(theme.floor))  # over the route
            _paint_word(painter, centre, size.width(), mark.word)
        elif cell == self._dungeon.start:
            ways = (side for side in sides if tiles[grid.wall(row, col, side)] == FLOOR)
            _paint_arrow(painter, centre, width * 0.9, sides[next(ways, min(sides))].outwards)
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
    size = QSizeF(picture.size()).scaled(side, side, KEEP_SHAPE)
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

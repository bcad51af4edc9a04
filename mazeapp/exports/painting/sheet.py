"""Lays all the levels of a dungeon out in one picture, each under its name."""

import math
from typing import Self

from PySide6.QtCore import QMarginsF, QPointF, QRectF, QSize, QSizeF
from PySide6.QtGui import QPainter

from mazeapp.drawing.markers import LEAST_SIZE
from mazeapp.drawing.rulers import ruler_margins
from mazeapp.engine.model.dungeon import Dungeon
from mazeapp.exports.options import is_named
from mazeapp.exports.painting.lettering import ink_of, write
from mazeapp.exports.painting.scene import Scene

HEADING, HEADING_TEXT, GAP = 30, 16, 16
LEAST_NAME_WIDTH = 120
MARKERS_FROM = 4  # pixels a cell; a picture finer than this is a bare bitmap of the walls
USUAL_CELL, USUAL_SIDE = 32, 2048
ROOMY_UP_TO = 10_000_000  # tiles


def largest_extent(dungeon: Dungeon) -> tuple[float, float]:
    """The greatest height and the greatest width of any level, in cells."""
    extents = (dungeon.grid_of(level).extent for level in range(len(dungeon.levels)))
    height, width = map(max, zip(*extents, strict=True))
    return height, width


def usual_cell_size(dungeon: Dungeon, most: int = USUAL_CELL, side: int = USUAL_SIDE) -> int:
    """About `side` pixels along the longer side, but never so few that the walls run together."""
    least = dungeon.grid.least_pixels
    roomy = 2 * least if dungeon.tile_count <= ROOMY_UP_TO else least
    return max(roomy, min(most, int(side / max(largest_extent(dungeon)))))


def ruler_text_size(scale: float, longer_side: float) -> int:
    """Small enough to number every column if it can be, but legible beside a large maze."""
    return round(max(8, min(0.5 * scale, 12), 0.3 * scale, longer_side * scale / 110))


class Sheet:
    """Each level has a *panel* of the same size. If `single`, one panel shows any one of them.

    `clearance` is the room round each level, in cells, for the marks of its ends.
    """

    def __init__(
        self,
        dungeon: Dungeon,
        scale: float,
        columns: int | None = None,
        rulers: bool = False,
        single: bool = False,
        clearance: float = 0,
    ) -> None:
        self.dungeon = dungeon
        self.scale, self.clearance = scale, clearance
        self.corner = QPointF()  # of its first panel
        self.named, self.single = is_named(dungeon), single
        count = 1 if single else len(dungeon.levels)
        down, across = largest_extent(dungeon)
        self.ruler_text = ruler_text_size(scale, max(down, across)) if rulers else 0
        rulers_take = QMarginsF()
        if rulers:
            tallest = max(range(len(dungeon.levels)), key=dungeon.shape)
            rulers_take = ruler_margins(dungeon.grid_of(tallest), self.ruler_text)
        left, top = math.ceil(rulers_take.left()), math.ceil(rulers_take.top())
        self.columns = columns or min(count, math.ceil(math.sqrt(count * down / across)))
        overhang = (LEAST_SIZE + 1 - scale) / 2 if scale >= MARKERS_FROM else 0
        overhang = max(overhang, scale * clearance)
        self.margin = math.ceil(max(overhang, scale * dungeon.grid.overhang(0.3), GAP * self.named))
        heading = HEADING - GAP // 2 if self.named else 0
        self.inset = QPointF(self.margin + left, self.margin + heading + top)  # of a level's corner
        width = max(across * scale, LEAST_NAME_WIDTH * self.named) + 2 * self.margin
        self.panel = QSize(
            math.ceil(width) + left, math.ceil(down * scale) + 2 * self.margin + heading + top
        )
        self.width = self.panel.width() * self.columns
        self.height = self.panel.height() * -(-count // self.columns)

    @classmethod
    def fitted(
        cls,
        dungeon: Dungeon,
        room: QSizeF,
        largest: float,
        rulers: bool = False,
        single: bool = False,
        clearance: float = 0,
    ) -> Self:
        """The largest that fits. Its scale is 0 if the levels' names alone would not."""
        down, across = largest_extent(dungeon)
        # The halving below takes only 16 steps, too few to come down from a large scale to that
        # of a very long strip.
        largest = min(largest, 2 * room.width() / across, 2 * room.height() / down)
        best = cls(dungeon, 0, None, rulers, single)
        for columns in range(1, min(len(dungeon.levels), 1 if single else 40) + 1):
            low, high = 0.0, largest
            for _ in range(16):
                middle = (low + high) / 2
                fits = cls(dungeon, middle, columns, rulers, single, clearance).fits(room)
                low, high = (middle, high) if fits else (low, middle)
            if low > best.scale:
                best = cls(dungeon, low, columns, rulers, single, clearance)
        return best

    def at_scale(self, scale: float) -> Self:
        rulers = bool(self.ruler_text)
        return type(self)(self.dungeon, scale, self.columns, rulers, self.single, self.clearance)

    def sharpened(self) -> Self:
        """With cells of whole pixels, which keep every wall as thick as the next."""
        return self.at_scale(int(self.scale) or self.scale)

    def fits(self, room: QSizeF) -> bool:
        return self.width <= room.width() and self.height <= room.height()

    def paint(
        self, painter: QPainter, scene: Scene, exposed: QRectF | None = None, level: int = 0
    ) -> None:
        """`level` is the one to show, if there is a single panel."""
        for place, index in enumerate([level] if self.single else range(len(self.dungeon.levels))):
            row, col = divmod(place, self.columns)
            corner = self.corner + QPointF(col * self.panel.width(), row * self.panel.height())
            panel = QRectF(corner, QSizeF(self.panel))
            shown = panel if exposed is None else panel & exposed
            if shown.isEmpty():
                continue
            origin = corner + self.inset
            if self.named:
                width = panel.width() - self.inset.x() - self.margin
                box = QRectF(origin.x(), corner.y() + 4, width, HEADING)
                name = self.dungeon.levels[index].name
                write(painter, box, name, HEADING_TEXT, ink_of(scene.theme), bold=True)
            scene.paint(painter, index, origin, self.scale, shown, self.ruler_text)

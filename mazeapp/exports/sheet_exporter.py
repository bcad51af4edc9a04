"""What the exports share that are one picture of every level."""

import math
from functools import cached_property

from PySide6.QtCore import QPointF, QSize, QSizeF
from PySide6.QtGui import QImage

from mazeapp.engine.errors import MazeError
from mazeapp.engine.progress import Progress
from mazeapp.exports.exporter import Exporter
from mazeapp.exports.pages.paper import INCH
from mazeapp.exports.painting.end_marks import EndMarks
from mazeapp.exports.painting.raster import chequered, painted
from mazeapp.exports.painting.scene import Scene
from mazeapp.exports.painting.sheet import (
    MARKERS_FROM,
    USUAL_SIDE,
    Sheet,
    usual_cell_size,
)


class SheetExporter(Exporter):
    """An export that is one picture. If that has a size in inches, a unit is 1/96 of one."""

    @cached_property
    def end_marks(self) -> EndMarks:
        return EndMarks(self.options.decor, self.dungeon)

    @cached_property
    def sheet(self) -> Sheet:
        side = min(USUAL_SIDE, 3 * USUAL_SIDE // (math.isqrt(len(self.dungeon.levels) - 1) + 1))
        cell_size = self.options.cell_size or usual_cell_size(self.dungeon, side=side)
        rulers, clearance = self.options.ruled(), self.end_marks.clearance
        usual = Sheet(self.dungeon, cell_size, rulers=rulers, clearance=clearance)
        if not self.options.decor.is_sized:
            return usual
        # A side that is not given has room to spare, but not so much as to put levels in one line.
        width, height = (inches and inches * INCH for inches in self.options.decor.inches())
        tallness = usual.height / usual.width
        room = QSizeF(
            width or 1.5 * (height or 0) / tallness, height or 1.5 * (width or 0) * tallness
        )
        sheet = Sheet.fitted(self.dungeon, room, math.inf, rulers, clearance=clearance)
        if not sheet.scale:
            raise MazeError("This size leaves no room for the maze. Give a larger one.")
        spare = (width or sheet.width) - sheet.width, (height or sheet.height) - sheet.height
        sheet.corner = QPointF(*spare) / 2
        return sheet

    @property
    def size(self) -> QSizeF:
        sheet = self.sheet
        return QSizeF(sheet.width + 2 * sheet.corner.x(), sheet.height + 2 * sheet.corner.y())

    def measured(self, pixels: str) -> str:
        """What `check` says, given the size in pixels."""
        decor, inches = self.options.decor, self.size / INCH
        return decor.lengths(inches.width(), inches.height()) if decor.is_sized else pixels

    def warnings(self) -> list[str]:
        said = self.options.decor.warnings(self.options.theme(), bool(self.subject.route))
        if self.dungeon.furnishings and self.sheet.scale < MARKERS_FROM:
            said.append("Doors, keys and notes are not shown in cells so small.")
        return said

    def scene(self, progress: Progress, kind: type[Scene] = Scene) -> Scene:
        theme, markers = self.options.theme(), self.sheet.scale >= MARKERS_FROM
        route, thickness = self.subject.route, self.options.thickness
        return kind(self.dungeon, route, theme, thickness, progress, markers, self.end_marks)

    def preview(self, size: QSize, page: int, progress: Progress) -> QImage:
        sheet, scene, whole = self.sheet, self.scene(progress), self.size
        zoom = min(size.width() / whole.width(), size.height() / whole.height())
        if self.options.decor.is_sized:
            scene.pixel_ratio = zoom
        else:
            sheet = sheet.at_scale(sheet.scale * min(1, zoom))
            whole = QSizeF(sheet.width, sheet.height)
            zoom = min(1, size.width() / sheet.width, size.height() / sheet.height)
        shown, ground = (whole * zoom).toSize().expandedTo(QSize(1, 1)), scene.theme.floor
        return chequered(painted(shown, ground, lambda on, _: sheet.paint(on, scene), zoom=zoom))

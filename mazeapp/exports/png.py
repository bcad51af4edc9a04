"""A PNG of every level, which carries the maze inside it."""

import math
from functools import cached_property
from pathlib import Path

from PySide6.QtCore import QSize, QSizeF
from PySide6.QtGui import QImage

from mazeapp.engine.errors import MazeError
from mazeapp.engine.formats.file_sets import FileSet
from mazeapp.engine.formats.own.capacity import check_readable
from mazeapp.engine.formats.own.embedded import embedded_text
from mazeapp.engine.grids.grid import Grid
from mazeapp.engine.progress import Progress
from mazeapp.exports.exporter import Exporter
from mazeapp.exports.painting.raster import check_pixels, painted, png_bytes, render
from mazeapp.exports.painting.scene import Scene
from mazeapp.exports.painting.sheet import (
    MARKERS_FROM,
    USUAL_SIDE,
    Sheet,
    usual_cell_size,
)


class SheetExporter(Exporter):
    """An export that is one picture."""

    @cached_property
    def sheet(self) -> Sheet:
        side = min(USUAL_SIDE, 3 * USUAL_SIDE // (math.isqrt(len(self.dungeon.levels) - 1) + 1))
        cell_size = self.options.cell_size or usual_cell_size(self.dungeon, side=side)
        return Sheet(self.dungeon, cell_size, rulers=self.options.ruled())

    def scene(self, progress: Progress, kind: type[Scene] = Scene) -> Scene:
        theme, markers = self.options.theme(), self.sheet.scale >= MARKERS_FROM
        return kind(
            self.dungeon, self.subject.route, theme, self.options.thickness, progress, markers
        )

    def warnings(self) -> list[str]:
        if self.dungeon.furnishings and self.sheet.scale < MARKERS_FROM:
            return [f"Doors, keys and notes are not shown under {MARKERS_FROM} pixels a cell."]
        return []

    def preview(self, size: QSize, page: int, progress: Progress) -> QImage:
        sheet, scene = self.sheet, self.scene(progress)
        if not sheet.fits(QSizeF(size)):
            zoom = min(size.width() / sheet.width, size.height() / sheet.height)
            sheet = sheet.at_scale(sheet.scale * zoom)
        whole = QSize(sheet.width, sheet.height)
        zoom = min(1, size.width() / sheet.width, size.height() / sheet.height)
        shown = (whole * zoom).expandedTo(QSize(1, 1))
        return painted(shown, scene.theme.floor, lambda on, _: sheet.paint(on, scene), zoom=zoom)


def check_cell_size(grid: type[Grid], cell_size: float) -> None:
    if cell_size < grid.least_pixels:
        raise MazeError(
            f"{grid.title.capitalize()} need a cell size of at least {grid.least_pixels} pixels."
        )


class Png(SheetExporter):
    def check(self) -> str:
        check_cell_size(self.dungeon.grid, self.sheet.scale)
        size = check_pixels(self.sheet.width, self.sheet.height)
        check_readable(self.dungeon)  # the picture carries it, and can be opened
        return size

    def files(self, path: Path, progress: Progress) -> FileSet:
        sheet, scene = self.sheet, self.scene(progress)
        pixels = render(
            sheet.width,
            sheet.height,
            scene.theme.floor,
            lambda painter, exposed: sheet.paint(painter, scene, exposed),
            progress,
        )
        yield path, [png_bytes(pixels, progress, embedded_text(self.dungeon, pixels, progress))]

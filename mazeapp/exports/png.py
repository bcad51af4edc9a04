"""A PNG of every level, which carries the maze inside it."""

from pathlib import Path

from mazeapp.engine.errors import MazeError
from mazeapp.engine.formats.file_sets import FileSet
from mazeapp.engine.formats.own.capacity import check_readable
from mazeapp.engine.formats.own.embedded import embedded_text
from mazeapp.engine.grids.grid import Grid
from mazeapp.engine.progress import Progress
from mazeapp.exports.pages.paper import INCH
from mazeapp.exports.painting.raster import check_pixels, png_bytes, render
from mazeapp.exports.sheet_exporter import SheetExporter


def check_cell_size(grid: type[Grid], cell_size: float) -> None:
    if cell_size < grid.least_pixels:
        raise MazeError(
            f"{grid.title.capitalize()} need a cell size of at least {grid.least_pixels} pixels."
        )


class Png(SheetExporter):
    @property
    def dpi(self) -> int | None:
        return self.options.decor.dpi if self.options.decor.is_sized else None

    @property
    def zoom(self) -> float:
        return (self.dpi or INCH) / INCH

    def check(self) -> str:
        if self.dpi and self.sheet.scale * self.zoom < self.dungeon.grid.least_pixels:
            raise MazeError("At this size the walls would run together. Give a larger one.")
        check_cell_size(self.dungeon.grid, self.sheet.scale * self.zoom)
        size = (self.size * self.zoom).toSize()
        pixels = check_pixels(size.width(), size.height())
        check_readable(self.dungeon)  # the picture carries it, and can be opened
        return self.measured(pixels) + f" at {self.dpi} dpi: {pixels}" * bool(self.dpi)

    def files(self, path: Path, progress: Progress) -> FileSet:
        sheet, scene, size = self.sheet, self.scene(progress), (self.size * self.zoom).toSize()
        scene.pixel_ratio = self.zoom
        pixels = render(
            size.width(),
            size.height(),
            scene.theme.floor,
            lambda painter, exposed: sheet.paint(painter, scene, exposed),
            progress,
            self.zoom,
        )
        text = embedded_text(self.dungeon, pixels[..., :3], progress)
        yield path, [png_bytes(pixels, progress, text, self.dpi)]

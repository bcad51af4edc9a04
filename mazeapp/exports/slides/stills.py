"""One step as PNG or SVG, and a PDF with a page for each step of a range."""

from functools import cached_property, partial
from pathlib import Path

from PySide6.QtCore import QMarginsF, QPointF, QRectF, QSize, QSizeF
from PySide6.QtGui import QColor, QImage, QPageLayout, QPageSize, QPainter

from mazeapp.engine.errors import MazeError
from mazeapp.engine.formats.file_sets import FileSet
from mazeapp.engine.limits import refuse_past
from mazeapp.engine.model.wording import counted
from mazeapp.engine.progress import Progress
from mazeapp.exports.options import MOST_VECTOR_TILES
from mazeapp.exports.pages.paper import INCH, MARGIN, page_image, page_layout, page_size, pdf_bytes
from mazeapp.exports.painting.raster import check_pixels, pixels_of, png_bytes
from mazeapp.exports.painting.scene import Scene, VectorScene
from mazeapp.exports.slides.exporter import SlideExporter
from mazeapp.exports.svg import check_vector_size, svg_bytes

MOST_PIXELS = 40_000_000  # it is painted at one go
MOST_PAGES = 500
SLIDE_INCHES = 13.33  # the longer side of a page, as in presentation programs


class OneStep(SlideExporter):
    def check(self) -> str:
        if len(self.steps) > 1:
            raise MazeError("A picture shows one step. For a range, export a PDF or a GIF.")
        size = check_pixels(self.slide.size.width(), self.slide.size.height(), MOST_PIXELS)
        return f"Step {self.steps[0]:,} of {self.length:,}, {size}"


class StepPng(OneStep):
    def files(self, path: Path, progress: Progress) -> FileSet:
        image = self.image(self.scene(progress), self.steps[0])
        yield path, [png_bytes(pixels_of(image), progress)]


class StepSvg(OneStep):
    def check(self) -> str:
        check_vector_size(self.dungeon)
        return super().check()

    def files(self, path: Path, progress: Progress) -> FileSet:
        progress.begin(0)
        scene = self.scene(progress, VectorScene)
        paint = partial(self.paint, scene=scene, step=self.steps[0])
        yield path, [svg_bytes(self.slide.size, self.title, scene.theme.floor, paint)]


class StepsPdf(SlideExporter):
    """Unless a paper is chosen, each page has the shape of the slide."""

    @cached_property
    def layout(self) -> QPageLayout:
        size = QSizeF(self.slide.size)
        if self.options.paper:
            return page_layout(self.options.paper, landscape=size.width() > size.height())
        inches = size * (SLIDE_INCHES / max(size.width(), size.height()))
        exact = QPageSize(inches, QPageSize.Unit.Inch, "", QPageSize.SizeMatchPolicy.ExactMatch)
        return QPageLayout(exact, QPageLayout.Orientation.Portrait, QMarginsF())

    @property
    def page_count(self) -> int:
        return len(self.steps)

    def check(self) -> str:
        check_vector_size(self.dungeon)
        mend = "Choose fewer steps, or export a GIF."
        refuse_past(self.page_count, MOST_PAGES, "These steps would take {} pages", mend)
        tiles = max(level.tiles.size for level in self.dungeon.levels)
        tiles *= self.page_count * len(self.narrators)
        refuse_past(tiles, MOST_VECTOR_TILES, "These pages have {} tiles to draw as shapes", mend)
        return (
            f"Steps {self.steps[0]:,} to {self.steps[-1]:,}, on {counted(self.page_count, 'page')}"
        )

    def files(self, path: Path, progress: Progress) -> FileSet:
        scene = self.scene(progress, VectorScene)
        for narrator in self.narrators:  # the first call is slow, and has a progress of its own
            narrator.at(0, progress)
        pages = [partial(self._page, scene, step) for step in self.steps]
        yield path, [pdf_bytes(self.layout, self.title, pages, progress)]

    def preview(self, size: QSize, page: int, progress: Progress) -> QImage:
        shown = partial(self._page, self.scene(progress, VectorScene), self.steps[page])
        return page_image(shown, page_size(self.layout), size, progress)

    def _page(self, scene: Scene, step: int, painter: QPainter, progress: Progress) -> None:
        paper, size = QRectF(QPointF(), page_size(self.layout)), self.slide.size
        painter.fillRect(paper.adjusted(0, 0, INCH, INCH), QColor(scene.theme.floor))
        margins = MARGIN if self.options.paper else 0  # half on each side; the slide has its own
        zoom = min(
            (paper.width() - margins) / size.width(), (paper.height() - margins) / size.height()
        )
        painter.translate(paper.center())
        painter.scale(zoom, zoom)
        painter.translate(-size.width() / 2, -size.height() / 2)
        self.paint(painter, scene, step)

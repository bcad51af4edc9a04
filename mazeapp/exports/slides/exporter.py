"""What the exports of slides share."""

import math
from functools import cached_property

from PySide6.QtCore import QSize, QSizeF, Qt
from PySide6.QtGui import QImage, QPainter

from mazeapp.engine.errors import MazeError
from mazeapp.engine.progress import Progress
from mazeapp.exports.exporter import Exporter
from mazeapp.exports.painting.raster import painted
from mazeapp.exports.painting.scene import Scene
from mazeapp.exports.painting.sheet import Sheet
from mazeapp.exports.png import check_cell_size
from mazeapp.exports.slides.narrator import Narrator
from mazeapp.exports.slides.slide import Slide


class SlideExporter(Exporter):
    """An export of one slide or of several."""

    room, largest_cell = QSizeF(1400, 820), 112  # for the maze, in pixels
    every_level = False

    @property
    def narrators(self) -> list[Narrator]:
        assert self.subject.narrators, "the table says that this export shows steps"
        return list(self.subject.narrators)

    @property
    def length(self) -> int:
        return max(narrator.length for narrator in self.narrators)

    @property
    def steps(self) -> range:
        return self.options.steps.within(self.length)

    @property
    def title(self) -> str:
        return " against ".join(narrator.title for narrator in self.narrators)

    @cached_property
    def slide(self) -> Slide:
        return Slide(self._sheet(), [narrator.trace for narrator in self.narrators])

    def _sheet(self) -> Sheet:
        rulers, single = self.options.rulers is not False, not self.every_level
        if self.options.cell_size:
            check_cell_size(self.dungeon.grid, self.options.cell_size)
            return Sheet(self.dungeon, self.options.cell_size, None, rulers, single)
        room = QSizeF(self.room.width() / math.sqrt(len(self.narrators)), self.room.height())
        fitted = Sheet.fitted(self.dungeon, room, self.largest_cell + 0.5, rulers, single)
        if not fitted.scale:
            raise MazeError("This dungeon has too many levels to show in one frame. Use fewer.")
        return fitted.sharpened()

    def scene(self, progress: Progress, kind: type[Scene] = Scene) -> Scene:
        return kind(self.dungeon, None, self.options.theme(), self.options.thickness, progress)

    def paint(self, painter: QPainter, scene: Scene, step: int) -> None:
        for pane, narrator in enumerate(self.narrators):
            moment = narrator.at(step, scene.progress)
            if self.subject.level is not None and not pane:
                moment = moment._replace(level=self.subject.level)
            count = f"Step {min(step, narrator.length):,} of {narrator.length:,}"
            self.slide.paint_pane(painter, pane, scene, moment, narrator.title, count)

    def image(self, scene: Scene, step: int) -> QImage:
        return painted(
            self.slide.size, scene.theme.floor, lambda on, _: self.paint(on, scene, step)
        )

    def step_on(self, page: int) -> int:
        return self.steps[page]

    def preview(self, size: QSize, page: int, progress: Progress) -> QImage:
        return self.image(self.scene(progress), self.step_on(page)).scaled(
            size.boundedTo(self.slide.size),
            Qt.AspectRatioMode.KeepAspectRatio,
            Qt.TransformationMode.SmoothTransformation,
        )

"""The replay as an animated GIF."""

from dataclasses import replace
from functools import cached_property
from itertools import product
from pathlib import Path

import numpy as np
from PIL import Image
from PySide6.QtCore import QRectF, QSize, QSizeF, Qt
from PySide6.QtGui import QColor, QImage, QPainter

from mazeapp.drawing.layers import Picture, mix, replay_tint
from mazeapp.drawing.terrain import terrain_colour
from mazeapp.drawing.theme import Theme
from mazeapp.engine.errors import MazeError
from mazeapp.engine.formats.file_sets import FileSet
from mazeapp.engine.model.costs import COSTS
from mazeapp.engine.model.wording import counted
from mazeapp.engine.progress import Progress
from mazeapp.engine.solvers.route_text import measure
from mazeapp.engine.tracing.replay import Replay
from mazeapp.exports.exporter import Replayer
from mazeapp.exports.painting.lettering import RIGHT, ink_of, write
from mazeapp.exports.painting.raster import Watched, check_pixels, painted, pixels_of
from mazeapp.exports.painting.scene import Scene
from mazeapp.exports.painting.sheet import Sheet
from mazeapp.exports.png import check_cell_size

MOST_FRAMES = 300
MOST_PIXELS = 1920 * 1080  # in a frame
ROOM, LARGEST_CELL = QSizeF(1200, 640), 56
MARGIN, CAPTION, LINE, LEAST_WIDTH = 12, 52, 22, 440
USUAL_LENGTH, SLOWEST, FASTEST, LAST = 20_000, 500, 60, 3_000  # milliseconds
BLENDS, BLENDS_BESIDE_TERRAIN = 10, 6  # a GIF has 256 colours


class ReplayScene(Scene):
    """The route appears at the last step, as it does on the canvas."""

    replay: Replay

    def picture(self, level: int) -> Picture:
        picture, replay = super().picture(level), self.replay
        ended = replay.step == replay.length
        route, focus = (picture.route, None) if ended else (None, replay.focus)
        return replace(picture, tint=replay_tint(replay), route=route, focus=focus)


class Gif(Replayer):
    @cached_property
    def sheet(self) -> Sheet:
        if self.options.cell_size:
            check_cell_size(self.dungeon.grid, self.options.cell_size)
            return Sheet(self.dungeon, self.options.cell_size)
        fitted = Sheet.fitted(self.dungeon, ROOM, LARGEST_CELL + 0.5)
        if not fitted.scale:
            raise MazeError("This dungeon has too many levels to show in one frame. Use fewer.")
        # Whole pixels keep every wall as thick as the next.
        return Sheet(self.dungeon, int(fitted.scale) or fitted.scale, fitted.columns)

    @property
    def size(self) -> QSize:
        width = max(LEAST_WIDTH, self.sheet.width + 2 * MARGIN)
        return QSize(width, self.sheet.height + 2 * MARGIN + CAPTION)

    @property
    def page_count(self) -> int:
        return min(MOST_FRAMES, len(self.trace) + 1)

    def check(self) -> str:
        size = check_pixels(self.size.width(), self.size.height(), MOST_PIXELS)
        return f"{counted(len(self.trace), 'step')} in {counted(self.page_count, 'frame')}, {size}"

    def files(self, path: Path, progress: Progress) -> FileSet:
        scene, frames = self._scene(progress), []
        palette = _palette(scene.theme, bool(self.dungeon.levels_with_terrain()))
        progress.begin(self.page_count)
        for index in range(self.page_count):
            frame = Image.fromarray(pixels_of(self._frame(scene, index)))
            frames.append(frame.quantize(palette=palette, dither=Image.Dither.NONE))
            progress.advance(1)
        pause = min(SLOWEST, max(FASTEST, USUAL_LENGTH // len(frames) // 10 * 10))
        pauses = [pause] * (len(frames) - 1) + [LAST]
        file = Watched(progress)
        frames[0].save(
            file,
            "GIF",
            save_all=True,
            append_images=frames[1:],
            duration=pauses,
            loop=0,
        )
        yield path, [file.getvalue()]

    def preview(self, size: QSize, page: int, progress: Progress) -> QImage:
        return self._frame(self._scene(progress), page).scaled(
            size.boundedTo(self.size),
            Qt.AspectRatioMode.KeepAspectRatio,
            Qt.TransformationMode.SmoothTransformation,
        )

    def _scene(self, progress: Progress) -> ReplayScene:
        theme, thickness = self.options.theme(), self.options.thickness
        scene = ReplayScene(self.dungeon, self.subject.route, theme, thickness, progress)
        scene.replay = Replay(self.trace, progress)
        return scene

    def _frame(self, scene: ReplayScene, index: int) -> QImage:
        scene.replay.seek(index * len(self.trace) // max(1, self.page_count - 1))

        def paint(painter: QPainter, whole: QRectF) -> None:
            line = QRectF(MARGIN, whole.bottom() - CAPTION, whole.width() - 2 * MARGIN, LINE)
            self._caption(painter, line, scene.replay, scene.theme)
            painter.translate((self.size.width() - self.sheet.width) // 2, MARGIN)
            self.sheet.paint(painter, scene)

        return painted(self.size, scene.theme.floor, paint)

    def _caption(self, painter: QPainter, line: QRectF, replay: Replay, theme: Theme) -> None:
        sentence, route, ink = replay.sentence, self.subject.route, ink_of(theme)
        if not replay.step:
            sentence = "Before the first step"
        elif replay.step == replay.length:
            sentence = f"Route: {measure(route, self.dungeon)}" if route else "No route found"
        write(painter, line, sentence, 16, ink, bold=True)
        line = line.translated(0, LINE)
        write(painter, line, f"Step {replay.step:,} of {replay.length:,}", 14, ink)
        if container := self.trace.script.container:
            write(painter, line, f"{container.name}: {replay.size:,}", 14, ink, RIGHT)


def _palette(theme: Theme, terrain: bool) -> Image.Image:
    """One for all frames, so that nothing flickers: each ink, blended into each ground."""
    markers = (theme.start, theme.goal, theme.link)
    pairs = [
        *product(
            (theme.floor, theme.held, theme.done), (theme.wall, theme.route, theme.focus, *markers)
        ),
        *product((theme.on_marker,), markers),
        (theme.floor, ink_of(theme)),
    ]
    steps = BLENDS_BESIDE_TERRAIN if terrain else BLENDS
    blends = [mix(*pair, share) for pair in pairs for share in np.linspace(0, 1, steps + 1)]
    for tint, cost in product((None, theme.held, theme.done), COSTS[1:] if terrain else ()):
        shade = terrain_colour(theme, cost, tint)
        blends += [mix(shade, theme.on_terrain, share) for share in (0, 0.15, 0.4, 0.7, 1)]
    colours = [QColor(name) for name in dict.fromkeys(blends)]
    palette = Image.new("P", (1, 1))
    palette.putpalette([part for c in colours for part in (c.red(), c.green(), c.blue())])
    return palette

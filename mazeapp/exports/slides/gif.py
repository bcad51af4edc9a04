"""The replay as an animated GIF."""

from pathlib import Path

import numpy as np
from numpy.typing import NDArray
from PIL import Image, ImageColor
from PySide6.QtCore import QSizeF

from mazeapp.engine.formats.file_sets import FileSet
from mazeapp.engine.model.wording import counted
from mazeapp.engine.progress import Progress
from mazeapp.exports.painting.raster import Watched, check_pixels, pixels_of
from mazeapp.exports.painting.scene import Scene
from mazeapp.exports.slides.exporter import SlideExporter

MOST_FRAMES = 300
MOST_PIXELS = 2560 * 1440  # in a frame
USUAL_LENGTH, SLOWEST, FASTEST, LAST = 20_000, 500, 60, 3_000  # milliseconds
TICK = 10  # a GIF counts in hundredths of a second
COLOURS, EXACT_COLOURS, SAMPLED_FRAMES = 255, 96, 6  # one more is kept for "unchanged"
MAIN_COLOURS, ROUGHNESS = 17, 11


class Gif(SlideExporter):
    room, largest_cell = QSizeF(1000, 620), 64
    every_level = True  # a queue hops between them too often to follow

    @property
    def page_count(self) -> int:
        return min(MOST_FRAMES, len(self.steps))

    @property
    def pause(self) -> int:
        """Between two frames, in milliseconds."""
        if self.options.speed:
            return round(1000 / self.options.speed / TICK) * TICK
        return min(SLOWEST, max(FASTEST, USUAL_LENGTH // self.page_count // TICK * TICK))

    def step_on(self, page: int) -> int:
        return self.steps[page * (len(self.steps) - 1) // max(1, self.page_count - 1)]

    def check(self) -> str:
        size = check_pixels(self.slide.size.width(), self.slide.size.height(), MOST_PIXELS)
        seconds = counted(round((self.pause * (self.page_count - 1) + LAST) / 1000), "second")
        steps, frames = counted(len(self.steps) - 1, "step"), counted(self.page_count, "frame")
        return f"{steps} in {frames}, {seconds}, {size}"

    def files(self, path: Path, progress: Progress) -> FileSet:
        scene, frames = self.scene(progress), []
        palette = self._palette(scene)
        progress.begin(self.page_count)
        for page in range(self.page_count):
            frame = Image.fromarray(pixels_of(self.image(scene, self.step_on(page))))
            frames.append(frame.quantize(palette=palette, dither=Image.Dither.NONE))
            progress.advance(1)
        pauses = [self.pause] * (len(frames) - 1) + [max(LAST, self.pause)]
        file = Watched(progress)
        frames[0].save(
            file, "GIF", save_all=True, append_images=frames[1:], duration=pauses, loop=0
        )
        yield path, [file.getvalue()]

    def _palette(self, scene: Scene) -> Image.Image:
        """One for all frames, so that nothing flickers, drawn from a few of them.

        The markers' colours and the commonest are kept exactly. Blends share what is left.
        """
        pages = np.unique(np.linspace(0, self.page_count - 1, SAMPLED_FRAMES).round().astype(int))
        samples = [pixels_of(self.image(scene, self.step_on(page))) for page in pages.tolist()]
        counts = Image.fromarray(np.concatenate(samples)).getcolors(1 << 24) or []
        found = np.array([colour for _, colour in sorted(counts, reverse=True)], np.uint8)
        theme = scene.theme
        marks = theme.start, theme.goal, theme.link, theme.focus, theme.route
        colours = [part for mark in marks for part in ImageColor.getrgb(mark)]
        spare = COLOURS - EXACT_COLOURS - len(marks)
        colours += found[:EXACT_COLOURS].ravel().tolist()
        if len(found) > EXACT_COLOURS:
            blends = Image.fromarray(found[None, EXACT_COLOURS:]).quantize(spare)
            colours += blends.getpalette() or []
        palette = Image.new("P", (1, 1))
        palette.putpalette(_without_lookalikes(np.reshape(colours, (-1, 3))).ravel().tolist())
        return palette


def _without_lookalikes(colours: NDArray[np.int64]) -> NDArray[np.int64]:
    """Pillow looks colours up roughly, so a rare one could stand in for a common one beside it."""
    for index in range(MAIN_COLOURS):
        if index < len(colours):
            apart = np.linalg.norm(colours - colours[index], axis=1) > ROUGHNESS
            apart[: index + 1] = True
            colours = colours[apart]
    return colours

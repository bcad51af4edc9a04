"""Copy as Picture: what the canvas shows, put on the clipboard."""

from functools import partial

from PySide6.QtCore import QSize
from PySide6.QtGui import QGuiApplication, QImage

from mazeapp.controller.exporting import Exporting, Request
from mazeapp.controller.studio import Studio
from mazeapp.drawing.layers import Picture
from mazeapp.engine.progress import Progress
from mazeapp.exports.options import Options, Steps
from mazeapp.exports.painting.raster import painted
from mazeapp.exports.painting.scene import Scene
from mazeapp.exports.painting.sheet import Sheet
from mazeapp.exports.slides.exporter import SlideExporter

ANY_SIZE = QSize(1 << 15, 1 << 15)


def copy_picture(studio: Studio, style: str) -> None:
    """A slide of this step if the replay is in view, and otherwise the level as it is shown."""
    picture, step = studio.display.picture(), studio.playback.step
    style = "map" if studio.display.map_style else style
    options = Options(style, rulers=picture.rulers, steps=Steps(step, step))
    what, work = "the maze", partial(_level_image, picture, options)
    if _shows_replay(studio, picture):
        request = Request(".png", None, options, of_steps=True)
        what, work = f"step {step:,}", partial(_step_image, Exporting(studio), request)

    def done(image: QImage) -> None:
        QGuiApplication.clipboard().setImage(image)
        studio.notices.say(f"Copied {what} as a picture", "good")

    studio.jobs.run("Copying", work, done)


def _shows_replay(studio: Studio, picture: Picture) -> bool:
    """Distances, or an answer's marks, may have been laid over it."""
    tint = picture.tint
    return any(
        tint is None or tint is run.reachable or tint.read == run.replay.statuses
        for run in studio.playback.runs[:1]
    )


def _step_image(exporting: Exporting, request: Request, progress: Progress) -> QImage:
    exporter = exporting.exporter(request, progress)
    exporter.check()
    assert isinstance(exporter, SlideExporter)
    return exporter.preview(ANY_SIZE, 0, progress)


def _level_image(picture: Picture, options: Options, progress: Progress) -> QImage:
    room, largest = SlideExporter.room, SlideExporter.largest_cell
    sheet = Sheet.fitted(picture.dungeon, room, largest, picture.rulers, single=True).sharpened()
    scene = Scene(picture.dungeon, None, options.theme(), options.thickness, progress)
    scene.overlay = lambda _: picture
    size = QSize(sheet.width, sheet.height)
    return painted(
        size, scene.theme.floor, lambda on, _: sheet.paint(on, scene, None, picture.level)
    )

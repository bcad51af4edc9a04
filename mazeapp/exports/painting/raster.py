"""From a painter to pixels, and from pixels to a PNG."""

import io
from collections.abc import Callable, Mapping

import numpy as np
from numpy.typing import NDArray
from PIL import Image, PngImagePlugin
from PySide6.QtCore import QRectF, QSize
from PySide6.QtGui import QBrush, QColor, QImage, QPainter

from mazeapp.drawing.surfaces import WITH_ALPHA
from mazeapp.drawing.theme import CLEAR
from mazeapp.engine.arrays.chunks import chunks_with_progress
from mazeapp.engine.limits import refuse_past
from mazeapp.engine.progress import Progress
from mazeapp.exports.painting.lettering import use_plain_font

Pixels = NDArray[np.uint8]  # height × width × red, green, blue, and perhaps alpha
Paint = Callable[[QPainter, QRectF], None]  # given the part that is exposed

MOST_PIXELS = 120_000_000
LONGEST_SIDE = 32_000  # QPainter's coordinates end soon after
CHEQUERS = "#ffffff", "#e2e2e2"
SMALLER = "Use a smaller cell size, or a smaller maze."


def check_pixels(width: int, height: int, most: int = MOST_PIXELS) -> str:
    size = f"{width:,} × {height:,} pixels"
    refuse_past(width * height, most, f"This picture would be {size}, which is {{}}", SMALLER)
    refuse_past(max(width, height), LONGEST_SIDE, "This picture would be {} pixels long", SMALLER)
    return size


def painted(size: QSize, ground: str, paint: Paint, top: int = 0, zoom: float = 1) -> QImage:
    """The part of a picture that begins `top` pixels down."""
    image = QImage(size, WITH_ALPHA if ground == CLEAR else QImage.Format.Format_RGB32)
    if image.isNull():
        raise MemoryError
    image.fill(QColor(ground))
    with QPainter(image) as painter:
        use_plain_font(painter)
        painter.translate(0, -top)
        painter.scale(zoom, zoom)
        paint(painter, QRectF(0, top / zoom, size.width() / zoom, size.height() / zoom))
    return image


def pixels_of(image: QImage) -> Pixels:
    kinds = QImage.Format
    rgb = image.convertToFormat(
        kinds.Format_RGBA8888 if image.hasAlphaChannel() else kinds.Format_RGB888
    )
    rows = np.frombuffer(rgb.constBits(), np.uint8).reshape(rgb.height(), rgb.bytesPerLine())
    return rows[:, : rgb.depth() // 8 * rgb.width()].reshape(rgb.height(), rgb.width(), -1).copy()


def render(
    width: int, height: int, ground: str, paint: Paint, progress: Progress, zoom: float = 1
) -> Pixels:
    pixels = np.empty((height, width, 4 if ground == CLEAR else 3), np.uint8)
    for chunk in chunks_with_progress(height, width, progress):
        size = QSize(width, chunk.stop - chunk.start)
        pixels[chunk] = pixels_of(painted(size, ground, paint, chunk.start, zoom))
    return pixels


def chequered(image: QImage) -> QImage:
    """For a preview, so that what is transparent can be seen to be."""
    if image.hasAlphaChannel():
        squares = QImage(2, 2, QImage.Format.Format_RGB32)
        for x, y in np.ndindex(2, 2):
            squares.setPixelColor(x, y, QColor(CHEQUERS[(x + y) % 2]))
        with QPainter(image) as painter:
            painter.setCompositionMode(QPainter.CompositionMode.CompositionMode_DestinationOver)
            painter.fillRect(image.rect(), QBrush(squares.scaled(16, 16)))
    return image


class Watched(io.BytesIO):
    """A file that checks for Cancel at each write: the only way to stop Pillow's encoding."""

    def __init__(self, progress: Progress) -> None:
        super().__init__()
        self.progress = progress
        progress.begin(0)

    def write(self, data: object, /) -> int:
        self.progress.advance(0)
        return super().write(data)  # type: ignore[arg-type]


def png_bytes(
    pixels: Pixels,
    progress: Progress,
    text: Mapping[str, str] | None = None,
    dpi: int | None = None,
) -> bytes:
    info, file = PngImagePlugin.PngInfo(), Watched(progress)
    for key, value in (text or {}).items():
        info.add_text(key, value)
    Image.fromarray(pixels).save(
        file, "PNG", pnginfo=info, compress_level=4, dpi=dpi and (dpi, dpi)
    )
    return file.getvalue()

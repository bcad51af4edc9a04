"""Decodes PNG, BMP and GIF into named shades. Imported only when one is read, as is Pillow."""

import io
from collections.abc import Iterator

import numpy as np
from numpy.typing import NDArray
from PIL import BmpImagePlugin, GifImagePlugin, Image, ImageFile, PngImagePlugin

from mazeapp.engine.arrays.chunks import chunks_with_progress
from mazeapp.engine.errors import Cancelled, MazeError
from mazeapp.engine.formats.codes import Codes
from mazeapp.engine.formats.own.embedded import HASH_KEY, embedded_file, pixel_hash
from mazeapp.engine.limits import MAX_TILES
from mazeapp.engine.progress import Progress

# Used directly, since Image.open has a size limit of its own that only a global can lift.
DECODERS: dict[str, type[ImageFile.ImageFile]] = {
    "PNG": PngImagePlugin.PngImageFile,
    "BMP": BmpImagePlugin.BmpImageFile,
    "GIF": GifImagePlugin.GifImageFile,
}
# Darkest first.
SHADES = ("dark", "blue", "red", "purple", "grey", "green", "cyan", "yellow", "light")
DARK, GREY, LIGHT = map(SHADES.index, ("dark", "grey", "light"))
# By which of red, green and blue are strong, as three bits.
HUES = ("grey", "blue", "green", "cyan", "red", "purple", "yellow", "grey")
WIDEST = 10_000_000  # a row is worked on whole
DARK_BELOW, LIGHT_FROM, COLOURED_FROM = 96, 160, 72


class _Watched(io.BytesIO):
    """Pillow reads as it decodes, which is the only chance to count and to cancel."""

    def __init__(self, data: bytes, progress: Progress) -> None:
        super().__init__(data)
        self.progress = progress
        progress.begin(len(data))

    def read(self, size: int | None = -1, /) -> bytes:
        chunk = super().read(size)
        self.progress.advance(len(chunk))
        return chunk


def open_picture(data: bytes, kind: str, progress: Progress) -> Image.Image:
    try:
        image = DECODERS[kind](_Watched(data, progress))
        if image.width * image.height > MAX_TILES:
            raise MazeError(
                f"This picture is {image.width:,}×{image.height:,}, past the limit of "
                f"{MAX_TILES:,} pixels. Use a smaller one."
            )
        if image.width > WIDEST:
            raise MazeError(f"This picture is over {WIDEST:,} pixels wide. Use a narrower one.")
        image.load()
        image.crop((0, 0, 1, 1)).convert("RGBA")  # a damaged palette shows only here
    except (MazeError, Cancelled, MemoryError):
        raise
    except Exception as error:  # Pillow has no one class for a bad file
        message = (
            f"This {kind} picture is damaged or cut short. Get a whole copy, or save it again."
        )
        raise MazeError(message) from error
    return image


def carried_file(image: Image.Image, progress: Progress) -> bytes | None:
    """The .dungeon that the picture carries, if its pixels are as they were exported."""
    text = {key: value for key, value in getattr(image, "text", {}).items() if type(key) is str}
    if HASH_KEY not in text:
        return None
    pixels = (part.convert("RGBA").convert("RGB").tobytes() for _, part in _parts(image, progress))
    unchanged = text[HASH_KEY] == pixel_hash(image.width, image.height, pixels)
    return embedded_file(text, progress) if unchanged else None


def shades_of(image: Image.Image, progress: Progress) -> Codes:
    """Each pixel's index in SHADES, as it looks on white paper."""
    shades = np.empty((image.height, image.width), np.uint8)
    table = None
    if image.mode in ("1", "L", "P"):  # so few colours that each need be judged only once
        swatch = image.crop((0, 0, 256, 1)).convert("P" if image.mode == "P" else "L")
        swatch.frombytes(bytes(range(256)))
        table = _judge(np.asarray(swatch.convert("RGBA")))[0]
    for chunk, part in _parts(image, progress):
        if table is not None:
            shades[chunk] = table[np.asarray(part.convert("L") if part.mode == "1" else part)]
        elif part.mode.startswith("I"):  # 16-bit grey, which Pillow would clip, not scale
            grey = Image.fromarray((np.asarray(part) >> 8).astype(np.uint8))
            shades[chunk] = _judge(np.asarray(grey.convert("RGBA")))
        else:
            shades[chunk] = _judge(np.asarray(part.convert("RGBA")))
    return shades


def _parts(image: Image.Image, progress: Progress) -> Iterator[tuple[slice, Image.Image]]:
    for chunk in chunks_with_progress(image.height, image.width, progress):
        yield chunk, image.crop((0, chunk.start, image.width, chunk.stop))


def _judge(rgba: NDArray[np.uint8]) -> Codes:
    *colours, alpha = (rgba[..., channel].astype(np.uint16) for channel in range(4))
    red, green, blue = (255 - (255 - colour) * alpha // 255 for colour in colours)
    most, least = np.maximum(np.maximum(red, green), blue), np.minimum(np.minimum(red, green), blue)
    middle = (most + least) // 2
    hue = 4 * (red > middle) + 2 * (green > middle) + (blue > middle)
    coloured = np.array([SHADES.index(name) for name in HUES], np.uint8)[hue]
    plain = np.where(middle < DARK_BELOW, DARK, np.where(middle < LIGHT_FROM, GREY, LIGHT))
    return np.where(most - least >= COLOURED_FROM, coloured, plain).astype(np.uint8)

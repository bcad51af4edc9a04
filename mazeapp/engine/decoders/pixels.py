"""Decodes a picture of any kind, upright."""

import io
import struct
import warnings
from contextlib import suppress

import numpy as np
from PIL import (
    BmpImagePlugin,
    GifImagePlugin,
    Image,
    ImageFile,
    ImageOps,
    JpegImagePlugin,
    PngImagePlugin,
    WebPImagePlugin,
)

from mazeapp.engine.errors import Cancelled, MazeError
from mazeapp.engine.limits import MAX_TILES, MOST_PHOTO_PIXELS
from mazeapp.engine.progress import Progress

# Used directly, since Image.open has a size limit of its own that only a global can lift.
DECODERS: dict[str, type[ImageFile.ImageFile]] = {
    "PNG": PngImagePlugin.PngImageFile,
    "JPEG": JpegImagePlugin.JpegImageFile,
    "WebP": WebPImagePlugin.WebPImageFile,
    "BMP": BmpImagePlugin.BmpImageFile,
    "GIF": GifImagePlugin.GifImageFile,
}
PHOTOS = ("JPEG", "WebP")  # the others may have a pixel for each tile of the largest maze
WIDEST = 10_000_000  # a row is worked on whole
KEPT_MODES = ("1", "L", "P", "RGB", "RGBA", "I;16")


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


def open_picture(
    data: bytes,
    kind: str,
    progress: Progress,
    *,
    most_pixels: int = MAX_TILES,
    enough: int | None = None,
) -> Image.Image:
    """In one of KEPT_MODES. It may be decoded smaller, down to `enough` pixels a side."""
    if kind == "SVG":
        from mazeapp.engine.decoders.svg import svg_as_png

        data, kind = svg_as_png(data, progress), "PNG"
    if kind in PHOTOS:
        most_pixels = min(most_pixels, MOST_PHOTO_PIXELS)
    try:
        with warnings.catch_warnings(action="ignore"):  # of a large picture, or odd EXIF
            image = DECODERS[kind](_Watched(data, progress))
            if enough:
                image.draft(None, (enough, enough))
            _check_size(image, most_pixels)
            image.load()
            image.crop((0, 0, 1, 1)).convert("RGBA")  # a damaged palette shows only here
            with suppress(SyntaxError, ValueError, TypeError, OSError, struct.error):
                ImageOps.exif_transpose(image, in_place=True)  # damaged EXIF spoils no pixel
    except (MazeError, Cancelled, MemoryError):
        raise
    except Image.DecompressionBombError as error:
        raise MazeError("This picture is too large. Use a smaller copy of it.") from error
    except Exception as error:  # Pillow has no one class for a bad file
        message = (
            f"This {kind} picture is damaged or cut short. Get a whole copy, or save it again."
        )
        raise MazeError(message) from error
    if image.mode in KEPT_MODES:
        return image
    return image.convert("RGBA" if image.has_transparency_data else "RGB")


def in_eight_bits(image: Image.Image) -> Image.Image:
    """Ready for `convert`, which would clip 16-bit grey, not scale it."""
    if image.mode != "I;16":
        return image
    return Image.fromarray((np.asarray(image) >> 8).astype(np.uint8))


def _check_size(image: Image.Image, most_pixels: int) -> None:
    if image.width * image.height > most_pixels:
        raise MazeError(
            f"This picture is too large: {image.width:,}×{image.height:,}, past the limit of "
            f"{most_pixels:,} pixels. Use a smaller copy of it."
        )
    if image.width > WIDEST:
        raise MazeError(
            f"This picture is too large: over {WIDEST:,} pixels wide. Use a narrower one."
        )

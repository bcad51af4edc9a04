"""Turns the bytes of a picture into pixels."""

import io
from collections.abc import Iterator

from PIL import BmpImagePlugin, GifImagePlugin, Image, ImageFile, PngImagePlugin

from mazeapp.engine.arrays.chunks import chunks_with_progress
from mazeapp.engine.errors import Cancelled, MazeError
from mazeapp.engine.formats.own.embedded import HASH_KEY, embedded_file, pixel_hash
from mazeapp.engine.limits import MAX_TILES
from mazeapp.engine.progress import Progress

# Used directly, since Image.open has a size limit of its own that only a global can lift.
DECODERS: dict[str, type[ImageFile.ImageFile]] = {
    "PNG": PngImagePlugin.PngImageFile,
    "BMP": BmpImagePlugin.BmpImageFile,
    "GIF": GifImagePlugin.GifImageFile,
}
WIDEST = 10_000_000  # a row is worked on whole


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
    pixels = (part.convert("RGBA").convert("RGB").tobytes() for _, part in parts(image, progress))
    unchanged = text[HASH_KEY] == pixel_hash(image.width, image.height, pixels)
    return embedded_file(text, progress) if unchanged else None


def parts(image: Image.Image, progress: Progress) -> Iterator[tuple[slice, Image.Image]]:
    for chunk in chunks_with_progress(image.height, image.width, progress):
        yield chunk, image.crop((0, chunk.start, image.width, chunk.stop))

"""The maze that one of our own PNGs carries."""

from PIL import Image

from mazeapp.engine.formats.importers.pictures.filters import parts
from mazeapp.engine.formats.own.embedded import HASH_KEY, embedded_file, pixel_hash
from mazeapp.engine.progress import Progress


def carried_file(image: Image.Image, progress: Progress) -> bytes | None:
    """The .dungeon that the picture carries, if its pixels are as they were exported."""
    text = {str(key): value for key, value in image.info.items() if isinstance(value, str)}
    if HASH_KEY not in text:
        return None
    pixels = (part.convert("RGBA").convert("RGB").tobytes() for _, part in parts(image, progress))
    unchanged = text[HASH_KEY] == pixel_hash(image.width, image.height, pixels)
    return embedded_file(text, progress) if unchanged else None

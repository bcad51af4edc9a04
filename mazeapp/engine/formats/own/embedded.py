"""The maze that our own PNGs carry as text, with a hash that shows if the picture was edited."""

import base64
import hashlib
import io
import zlib
from collections.abc import Iterable, Mapping
from itertools import count, takewhile

import numpy as np
from numpy.typing import NDArray

from mazeapp.engine.arrays.chunks import chunks_with_progress
from mazeapp.engine.formats.files import check_length
from mazeapp.engine.formats.own.dungeon_writer import write_dungeon
from mazeapp.engine.model.dungeon import Dungeon
from mazeapp.engine.progress import Progress

HASH_KEY = "mazeapp-pixels"
PART_KEY = "mazeapp-maze-{}"  # from 1
# Pillow refuses a PNG with over 1 MB of text in a chunk, or 64 MB in all.
PART_LENGTH, MOST_PARTS = 1_000_000, 60
PACKED_STEP = 1 << 14


def embedded_text(
    dungeon: Dungeon, rgb_pixels: NDArray[np.uint8], progress: Progress | None = None
) -> dict[str, str]:
    """The PNG text, by key, for a picture of height × width × 3 bytes. Empty if too large."""
    progress = progress or Progress()
    packer = zlib.compressobj(level=3)
    packed = b"".join(
        [*map(packer.compress, write_dungeon(dungeon, None, progress)), packer.flush()]
    )
    step = PART_LENGTH // 4 * 3
    starts = range(0, len(packed), step)
    if len(starts) > MOST_PARTS:
        return {}
    height, width, _ = rgb_pixels.shape
    pixels = (
        rgb_pixels[chunk].tobytes() for chunk in chunks_with_progress(height, width, progress)
    )
    return {HASH_KEY: pixel_hash(width, height, pixels)} | {
        PART_KEY.format(number): base64.b64encode(packed[start : start + step]).decode()
        for number, start in enumerate(starts, 1)
    }


def pixel_hash(width: int, height: int, rgb_parts: Iterable[bytes]) -> str:
    digest = hashlib.sha256(f"{width}x{height}".encode())
    for part in rgb_parts:
        digest.update(part)
    return digest.hexdigest()


def embedded_file(text: Mapping[str, str], progress: Progress) -> bytes | None:
    """The .dungeon in a PNG's text, unless that is damaged."""
    keys = takewhile(text.__contains__, map(PART_KEY.format, count(1)))
    unpacker, held = zlib.decompressobj(), io.BytesIO()
    try:
        for packed in (base64.b64decode(text[key]) for key in keys):
            for start in range(0, len(packed), PACKED_STEP):
                held.write(unpacker.decompress(packed[start : start + PACKED_STEP]))
                check_length(held.tell())
                progress.advance(0)
    except (ValueError, zlib.error):
        return None
    return held.getvalue() if unpacker.eof else None

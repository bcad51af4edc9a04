"""The dark part of a picture, as a stencil."""

import os
from functools import lru_cache
from pathlib import Path

import numpy as np
from numpy.typing import NDArray
from PIL import Image

from mazeapp.engine.arrays.splitting import otsu_split
from mazeapp.engine.decoders.kinds import KINDS_IN_WORDS, picture_kind, refuse_unread_picture
from mazeapp.engine.decoders.pixels import in_eight_bits, open_picture
from mazeapp.engine.errors import MazeError, about_file
from mazeapp.engine.grids.tiles import Mask
from mazeapp.engine.limits import MAX_FILE_BYTES
from mazeapp.engine.outlines.stencil import Stencil
from mazeapp.engine.progress import Progress

PIXELS = 800  # along the stencil's longer side, at most
MOST_PIXELS = 64_000_000
LEAST_CONTRAST = 24  # out of 255. Less is the grain of paper, or a JPEG's noise
# A picture is a cut-out if this much of it is clear, and then is taken whole unless this much of
# the rest is dark. So a yellow star with a black edge is a star, and a white one is too.
CUT_OUT, DARK_ENOUGH = 0.1, 0.35


def picture_stencil(path: Path) -> Stencil:
    with about_file(str(path)):
        return _read(path.absolute(), *_version(path))


def small_picture(path: Path) -> Image.Image:
    """Upright, in RGBA, and no longer than PIXELS."""
    with about_file(str(path)):
        return _decoded(path.absolute(), *_version(path))


def _version(path: Path) -> tuple[int, int]:
    if not os.path.isfile(path):  # noqa: PTH113 - Path.is_file can raise
        raise MazeError("There is no such picture. Check the name and the folder.")
    status = path.stat()
    if status.st_size > MAX_FILE_BYTES:
        raise MazeError("This picture is too large. Use a smaller copy of it.")
    return status.st_mtime_ns, status.st_size


@lru_cache(maxsize=4)  # for a live preview, and a book
def _read(path: Path, *version: int) -> Stencil:
    image = _decoded(path, *version)
    on_paper = Image.alpha_composite(Image.new("RGBA", image.size, "white"), image)
    shades, opacity = np.asarray(on_paper.convert("L")), np.asarray(image.getchannel("A"))
    opaque = opacity > opacity.max() // 2
    ink = _darker_part(shades)
    if opaque.mean() <= 1 - CUT_OUT and ink.sum() < DARK_ENOUGH * opaque.sum():
        ink = opaque
    if not ink.any():
        raise MazeError("This picture has no dark part for a maze to fill. Choose another.")
    return Stencil(ink)


@lru_cache(maxsize=4)
def _decoded(path: Path, *version: int) -> Image.Image:
    try:
        data = path.read_bytes()
    except PermissionError as error:
        raise MazeError("You may not read this picture. Choose another.") from error
    except OSError as error:
        raise MazeError(f"This picture cannot be read: {error.strerror}.") from error
    refuse_unread_picture(data)
    if not (kind := picture_kind(data)):
        raise MazeError(f"This is not a {KINDS_IN_WORDS} picture. Save it as one of those.")
    image = open_picture(data, kind, Progress(), most_pixels=MOST_PIXELS, enough=PIXELS)
    image = in_eight_bits(image).convert("RGBA")
    image.thumbnail((PIXELS, PIXELS), Image.Resampling.BILINEAR)
    return image


def _darker_part(shades: NDArray[np.uint8]) -> Mask:
    split, contrast = otsu_split(shades)
    if contrast < LEAST_CONTRAST:
        return np.full(shades.shape, shades.mean() < 128)
    return np.asarray(shades <= split)

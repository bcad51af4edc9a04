"""Names the colour of each pixel."""

import numpy as np
from numpy.typing import NDArray
from PIL import Image

from mazeapp.engine.formats.codes import Codes
from mazeapp.engine.formats.importers.pictures.decoding import parts
from mazeapp.engine.progress import Progress

# Darkest first.
SHADES = ("dark", "blue", "red", "purple", "grey", "green", "cyan", "yellow", "light")
DARK, GREY, LIGHT = map(SHADES.index, ("dark", "grey", "light"))
# By which of red, green and blue are strong, as three bits.
HUES = ("grey", "blue", "green", "cyan", "red", "purple", "yellow", "grey")
DARK_BELOW, LIGHT_FROM, COLOURED_FROM = 96, 160, 72


def shades_of(image: Image.Image, progress: Progress) -> Codes:
    """Each pixel's index in SHADES, as it looks on white paper."""
    shades = np.empty((image.height, image.width), np.uint8)
    table = None
    if image.mode in ("1", "L", "P"):  # so few colours that each need be judged only once
        swatch = image.crop((0, 0, 256, 1)).convert("P" if image.mode == "P" else "L")
        swatch.frombytes(bytes(range(256)))
        table = _judge(np.asarray(swatch.convert("RGBA")))[0]
    for chunk, part in parts(image, progress):
        if table is not None:
            shades[chunk] = table[np.asarray(part.convert("L") if part.mode == "1" else part)]
        elif part.mode.startswith("I"):  # 16-bit grey, which Pillow would clip, not scale
            grey = Image.fromarray((np.asarray(part) >> 8).astype(np.uint8))
            shades[chunk] = _judge(np.asarray(grey.convert("RGBA")))
        else:
            shades[chunk] = _judge(np.asarray(part.convert("RGBA")))
    return shades


def _judge(rgba: NDArray[np.uint8]) -> Codes:
    *colours, alpha = (rgba[..., channel].astype(np.uint16) for channel in range(4))
    red, green, blue = (255 - (255 - colour) * alpha // 255 for colour in colours)
    most, least = np.maximum(np.maximum(red, green), blue), np.minimum(np.minimum(red, green), blue)
    middle = (most + least) // 2
    hue = 4 * (red > middle) + 2 * (green > middle) + (blue > middle)
    coloured = np.array([SHADES.index(name) for name in HUES], np.uint8)[hue]
    plain = np.where(middle < DARK_BELOW, DARK, np.where(middle < LIGHT_FROM, GREY, LIGHT))
    return np.where(most - least >= COLOURED_FROM, coloured, plain).astype(np.uint8)

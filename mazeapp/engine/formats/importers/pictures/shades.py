"""Names the colour of each pixel."""

from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray
from PIL import Image, ImageOps

from mazeapp.engine.decoders.pixels import in_eight_bits
from mazeapp.engine.formats.codes import Codes
from mazeapp.engine.formats.importers.pictures.filters import parts
from mazeapp.engine.formats.importers.pictures.scan import FAINTEST
from mazeapp.engine.progress import Progress

SHADES = ("dark", "blue", "red", "purple", "grey", "green", "cyan", "yellow", "light")
DARK, GREY, LIGHT = map(SHADES.index, ("dark", "grey", "light"))
# By which of red, green and blue are strong, as three bits.
HUES = ("grey", "blue", "green", "cyan", "red", "purple", "yellow", "grey")
DARK_BELOW, LIGHT_FROM, COLOURED_FROM = 96, 160, 72
SAMPLED = 509  # pixels a side. A prime, so that they do not all fall on posts
MOST_FLAT_COLOURS = 16

Channels = tuple[NDArray[np.uint16], ...]  # red, green and blue, as they look on white paper


class Palette(NamedTuple):
    """What a sample of the pixels says."""

    flat: bool  # nothing is blurred or shaded: it has few colours, or two with a little grain
    brightness: dict[str, float]  # of each shade that was seen
    # Where the walls and the floor have one name: its index, and the brightness that parts them.
    shared: tuple[int, float] | None = None

    @classmethod
    def of(cls, image: Image.Image) -> "Palette":
        sample = _rgba(_sample(image))
        colours, counts = np.unique(sample.view(np.uint32), return_counts=True)
        order = np.argsort(-counts)
        channels, counts = _on_white(colours[order, None].view(np.uint8)), counts[order]
        names, brightness = _named(channels), _brightness(channels)
        few, shared = len(counts) <= MOST_FLAT_COLOURS, None
        alone = len(counts) > 1 and counts[names != names[0]].sum() < counts[1] / 10
        if few and alone and abs(brightness[0] - brightness[1]) >= FAINTEST:
            shared = int(names[0]), float(brightness[:2].mean())
            names = _named(channels, shared)
        means = np.bincount(names, brightness * counts) / np.bincount(names, counts).clip(1)
        grain = np.abs(brightness - means[names]).max()
        grainy = len(np.unique(names)) <= 2 and bool(grain <= np.ptp(means[names]) / 4)
        return cls(few or grainy, {SHADES[n]: float(means[n]) for n in np.unique(names)}, shared)

    def darkest_first(self, shades: set[str]) -> list[str]:
        return sorted(shades, key=lambda s: self.brightness.get(s, SHADES.index(s) * 255 / LIGHT))


def with_visible_walls(image: Image.Image) -> Image.Image:
    """White walls on a clear ground would vanish on white paper, so they are turned black."""
    if image.mode != "RGBA":
        return image
    sample = _rgba(_sample(image))
    if sample[..., 3].min() > 128 or _brightness(_on_white(sample)).min() < 255 - FAINTEST:
        return image
    return ImageOps.invert(image.getchannel("A"))


def _sample(image: Image.Image) -> Image.Image:
    size = min(image.width, SAMPLED), min(image.height, SAMPLED)
    return image.resize(size, Image.Resampling.NEAREST)


def shades_of(image: Image.Image, palette: Palette, progress: Progress) -> Codes:
    """Each pixel's index in SHADES."""
    shades = np.empty((image.height, image.width), np.uint8)
    table = None
    if image.mode in ("1", "L", "P"):  # so few colours that each need be judged only once
        swatch = image.crop((0, 0, 256, 1)).convert("P" if image.mode == "P" else "L")
        swatch.frombytes(bytes(range(256)))
        table = _named(_on_white(_rgba(swatch)), palette.shared)[0]
    for chunk, part in parts(image, progress):
        if table is not None:
            shades[chunk] = table[np.asarray(part.convert("L") if part.mode == "1" else part)]
        else:
            shades[chunk] = _named(_on_white(_rgba(part)), palette.shared)
    return shades


def _rgba(image: Image.Image) -> Codes:
    return np.asarray(in_eight_bits(image).convert("RGBA"))


def _on_white(rgba: Codes) -> Channels:
    *colours, alpha = (rgba[..., channel].astype(np.uint16) for channel in range(4))
    return tuple(255 - (255 - colour) * alpha // 255 for colour in colours)


def _brightness(channels: Channels) -> NDArray[np.float64]:
    red, green, blue = channels
    return np.asarray(0.299 * red + 0.587 * green + 0.114 * blue)


def _named(channels: Channels, shared: tuple[int, float] | None = None) -> Codes:
    red, green, blue = channels
    most, least = np.maximum(np.maximum(red, green), blue), np.minimum(np.minimum(red, green), blue)
    middle = (most + least) // 2
    hue = 4 * (red > middle) + 2 * (green > middle) + (blue > middle)
    coloured = np.array([SHADES.index(name) for name in HUES], np.uint8)[hue]
    plain = np.where(middle < DARK_BELOW, DARK, np.where(middle < LIGHT_FROM, GREY, LIGHT))
    names = np.where(most - least >= COLOURED_FROM, coloured, plain)
    if shared:
        parted = np.where(_brightness(channels) < shared[1], DARK, LIGHT)
        names = np.where(names == shared[0], parted, names)
    return names.astype(np.uint8)

"""A picture made ready for measuring: its brightness, its paper, and its coloured marks."""

import math
from dataclasses import dataclass, replace
from functools import cached_property

import numpy as np
from numpy.typing import NDArray
from PIL import Image

from mazeapp.engine.arrays.splitting import otsu_split
from mazeapp.engine.decoders.pixels import in_eight_bits
from mazeapp.engine.formats.codes import Codes
from mazeapp.engine.formats.fit import Corners, Floats, Lattice
from mazeapp.engine.formats.importers.pictures.filters import least_near, parts, without_dips
from mazeapp.engine.grids.tiles import Mask
from mazeapp.engine.progress import Progress

# The widest thing that can be ink, as a part of the picture's longer side. The narrow one is not
# fooled by a shadow, and the broad one sees solid blocks.
NARROW, BROAD = 1 / 25, 1 / 3
PAPER_PIXELS = 200  # the paper's brightness changes slowly, so it is worked out this small
FAINTEST = 20  # out of 255. Less darkness is the grain of paper, or a JPEG's noise
# How far a colour is from those of the walls and the floor, in YCbCr: noise, and a mark.
TINTED, MARKED = 10, 25
WIPING = 2.8  # the brightness that a mark gains by that distance. It turns a dark green to white


@dataclass(frozen=True, eq=False)
class Scan:
    """Walls are always dark here: a picture of light walls is held as its negative."""

    colours: Image.Image  # in YCbCr, on white
    brightness: Codes
    corners: Corners  # of the whole picture
    shrink: int  # the picture's pixels along one of ours
    light_walls: bool = False
    marked: Mask | None = None  # once the marks have been wiped

    @classmethod
    def of(cls, image: Image.Image, most_pixels: int, progress: Progress) -> "Scan":
        shrink = math.ceil(math.sqrt(image.width * image.height / most_pixels))
        if image.mode != "RGB" or image.has_transparency_data:
            image = _on_white(image, progress)
        colours = image.reduce(shrink).convert("YCbCr")
        corners = (0, 0), (image.width, 0), image.size, (0, image.height)
        return cls(colours, np.asarray(colours.getchannel("Y")), corners, shrink)

    def negative(self) -> "Scan":
        brightness, blue = (np.asarray(self.colours.getchannel(band)) for band in ("Y", "Cb"))
        if not self.light_walls:  # blue has little brightness, yet is plain to see on black
            brightness = ~(brightness + np.minimum(np.maximum(blue, 128) - 128 >> 1, ~brightness))
        return replace(self, brightness=brightness, light_walls=not self.light_walls)

    @cached_property
    def _papers(self) -> dict[float, Codes]:
        size = self.colours.size
        small = Image.fromarray(self.brightness).reduce(math.ceil(max(size) / PAPER_PIXELS / 4))
        lightest = np.asarray(small)
        papers = {}
        for widest in NARROW, BROAD:
            paper = without_dips(lightest, math.ceil(max(small.size) * widest / 2))
            papers[widest] = np.asarray(
                Image.fromarray(paper).resize(size, Image.Resampling.NEAREST)
            )
        return papers

    def darkness(self, widest: float) -> Codes:
        """How much darker each pixel is than the paper round it, so whatever the light."""
        # Noise is not magnified without end where the paper itself is black.
        paper = np.maximum(self._papers[widest], self.brightness).astype(np.uint16)
        return ((paper - self.brightness) * 255 // np.maximum(paper, 64)).astype(np.uint8)

    def wiped(self, corners: Corners) -> "Scan":
        """With what is neither the walls' colour nor the floor's turned to paper, and noted."""
        blue, red = (np.asarray(self.colours.getchannel(band)) for band in ("Cb", "Cr"))
        (left, top), (right, bottom) = (
            (best(corners, axis=0) / self.shrink).astype(int).clip(0) for best in (np.min, np.max)
        )
        box = slice(top, bottom + 1), slice(left, right + 1)
        darkness = self.darkness(BROAD)[box]
        ink = darkness > ink_from(darkness)
        # By its edges, a long thin wall outweighs a blot of colour.
        edges = ink & ~least_near(ink, 1)
        if not edges.any() or ink.all():
            return replace(self, marked=np.zeros(blue.shape, np.bool_))
        wall, floor = (
            np.array([np.median(band[box][where][::7]) - 128 for band in (blue, red)])
            for where in (edges, ~ink)
        )
        strangeness = _strangeness(wall, floor)
        hues = blue.astype(np.uint16) << 8 | red
        gain = ((strangeness - TINTED) * WIPING).clip(0, 255).astype(np.uint8).take(hues)
        room = np.maximum(self._papers[BROAD], self.brightness) - self.brightness
        marked = (gain > (MARKED - TINTED) * WIPING) & (gain > room // 3)
        return replace(self, brightness=self.brightness + np.minimum(gain, room), marked=marked)

    def pitches(self, lattice: Lattice) -> tuple[float, float]:
        """How many of our pixels a cell is high and wide, at most."""
        corners = np.array(lattice.corners) / self.shrink
        top, right, bottom, left = np.hypot(*(corners - np.roll(corners, -1, axis=0)).T)
        return max(left, right) / lattice.rows, max(top, bottom) / lattice.cols

    def straightened(
        self, plane: Codes, lattice: Lattice, samples: tuple[int, int], beyond: int, rim: float = 0
    ) -> Codes:
        """With so many samples down and across a cell, and `rim` cells more on every side."""
        down, across = samples
        to_cells = np.array([[1 / across, 0, -rim], [0, 1 / down, -rim], [0, 0, 1]])
        matrix = np.diag([1, 1, self.shrink]) @ lattice.perspective @ to_cells
        size = round((lattice.cols + 2 * rim) * across), round((lattice.rows + 2 * rim) * down)
        image = Image.fromarray(plane).transform(
            size,
            Image.Transform.PERSPECTIVE,
            (matrix / matrix[2, 2]).ravel()[:8].tolist(),
            Image.Resampling.BILINEAR,
            fillcolor=beyond,
        )
        return np.asarray(image)


def ink_from(darkness: Codes) -> int:
    """The darkness above which a pixel is ink."""
    return max(FAINTEST, otsu_split(darkness[::2, ::3])[0])


def _on_white(image: Image.Image, progress: Progress) -> Image.Image:
    page = Image.new("RGB", image.size, "white")
    for chunk, part in parts(image, progress):
        layer = in_eight_bits(part).convert("RGBA")
        page.paste(layer, (0, chunk.start), layer)
    return page


def _strangeness(wall: Floats, floor: Floats) -> NDArray[np.float64]:
    """For each Cb and Cr, how far it is from any blend of the wall, the floor and grey."""
    hues = np.indices((256, 256)).reshape(2, -1).T - 128.0
    purest = floor + 2.5 * (wall - floor)  # a wall's edge is paler than its middle
    distances = []
    for first, second in (floor, purest), (0 * floor, purest), (0 * floor, floor):
        span = second - first
        along = ((hues - first) @ span / max(float(span @ span), 1)).clip(0, 1)
        distances.append(np.hypot(*(hues - first - along[:, None] * span).T))
    return np.asarray(np.min(distances, axis=0))

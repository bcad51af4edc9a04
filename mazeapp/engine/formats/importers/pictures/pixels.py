"""Makes a block of every pixel, for a maze that has no square lattice."""

import math
from typing import NamedTuple

import numpy as np
from PIL import Image

from mazeapp.engine.arrays.area import Area, Point
from mazeapp.engine.formats.fit import USUAL_THRESHOLD, Corners, Lattice
from mazeapp.engine.formats.importers.pictures import locating
from mazeapp.engine.formats.importers.pictures.filters import (
    Pieces,
    greatest_near,
    spaces_between,
    without_dips,
)
from mazeapp.engine.formats.importers.pictures.scan import BROAD, Scan, ink_from
from mazeapp.engine.grids.tiles import Mask
from mazeapp.engine.limits import refuse_past
from mazeapp.engine.progress import Progress

MOST_PIXELS = 50_000_000


def scan_for_pixels(image: Image.Image, light_walls: bool | None, progress: Progress) -> Scan:
    pixels = image.width * image.height
    refuse_past(pixels, MOST_PIXELS, "Tracing would make {} cells", "Use a smaller copy of it.")
    scan = Scan.of(image, pixels, progress)
    if light_walls is None:  # lines cover less than their ground does
        darkest, usual, lightest = np.percentile(scan.brightness[::3, ::3], [1, 50, 99])
        light_walls = bool(lightest - usual > 3 * (usual - darkest))
    progress.advance(0)
    return (scan.negative() if light_walls else scan).wiped(scan.corners)


def pixel_lattice(scan: Scan) -> Lattice:
    return Lattice(scan.corners, *scan.brightness.shape)


class Traced(NamedTuple):
    ink: Mask
    outside: Mask
    passage: int  # its usual width

    def walls(self, ends: list[Point]) -> Mask:
        """An end may stand just outside its entrance, so a porch is left open round it."""
        outside, reach = self.outside.copy(), 2 * self.passage
        for end in ends:
            porch = Area(*end, 1, 1).grown(reach).clipped(outside.shape)
            # Two porches that met would be a way round the outside.
            alone = all(other == end or math.dist(end, other) > 3 * reach for other in ends)
            if alone and porch.holds(*end) and self.outside[end]:
                outside[porch.slices] = False
        return self.ink | outside


def traced(scan: Scan, threshold: int, within: Corners | None, progress: Progress) -> Traced:
    progress.advance(0)
    darkness = scan.darkness(BROAD)
    ink = darkness > min(ink_from(darkness) * threshold / USUAL_THRESHOLD, 254)
    if within:
        ink &= locating.inside(scan, within, 0.02)
    spaces = np.sort(np.concatenate((spaces_between(ink), spaces_between(ink.T))))
    if not spaces.size:
        return Traced(ink, np.zeros_like(ink), 1)
    # Most of the floor is in passages, though there may be more slits between a pencil's strokes.
    passage = int(spaces[np.searchsorted(spaces.cumsum(), spaces.sum() / 8)])
    progress.advance(0)
    ink = without_dips(ink, passage // 8)  # mends the breaks in a line
    return Traced(ink, _outside(ink, passage, progress), passage)


def _outside(ink: Mask, passage: int, progress: Progress) -> Mask:
    """All that a square can cover, if it comes from afar and is too wide for the entrances."""
    swollen = Pieces.of(greatest_near(ink, passage * 2 // 3 + 1), progress)
    inked = np.bincount(swollen.numbers, swollen.pasts - swollen.firsts)
    maze = ink & swollen.mask(ink.shape, [int(inked.argmax())])  # and not a title, or a frame
    progress.advance(0)
    room = passage + 1
    free = ~greatest_near(np.pad(maze, room), passage)
    reached = Pieces.of(free, progress).mask(free.shape, [0])
    return greatest_near(reached, passage)[room:-room, room:-room]

"""Draws a maze as a picture of it might be, and says where it lies there."""

import io

import numpy as np
from PIL import Image, ImageDraw

from mazeapp.engine.formats.fit import Lattice
from mazeapp.engine.formats.underlay import Underlay

SIZE = 640, 520
TILTED = ((50, 45), (600, 60), (589, 460), (39, 445))
ASKEW = ((70, 40), (590, 75), (560, 470), (35, 440))
WALL_WIDTH = 0.12  # of a cell


def photographed(dungeon, corners, kind="PNG", ink="black", paper="white"):
    lattice = Lattice(corners, *dungeon.shape(0))
    image = Image.new("RGB", SIZE, paper)
    for row, col in np.argwhere(dungeon.levels[0].tiles):
        down, across = np.add([[0, 0, 1, 1], [0, 1, 1, 0]], [[row], [col]])
        if dungeon.grid.thin:
            down, across = (edge // 2 + (edge % 2 - 0.5) * WALL_WIDTH for edge in (down, across))
        x, y = np.rint(lattice.in_picture(across, down))
        x, y = x - [0, 1, 1, 0], y - [0, 0, 1, 1]  # Pillow fills a polygon's far edge too
        ImageDraw.Draw(image).polygon(list(zip(x.tolist(), y.tolist(), strict=True)), ink)
    image.save(file := io.BytesIO(), kind)
    return file.getvalue()


def underlay_of(dungeon, corners=ASKEW, light_walls=False):
    colours = {"ink": "white", "paper": "black"} if light_walls else {}
    perspective = Lattice(corners, *dungeon.shape(0)).perspective
    data = photographed(dungeon, corners, **colours)
    return Underlay(data, dungeon.levels[0].tiles, perspective, light_walls)


def cells_under_route(picture, dungeon, corners, colour=(0x14, 0x63, 0xD6)):
    """Those whose middle has the route's colour."""
    with Image.open(picture) as image:
        lattice, pixels = Lattice(corners, *dungeon.shape(0)), np.asarray(image, int)
    rows, cols = np.indices(dungeon.shape(0))
    x, y = (along.astype(int) for along in lattice.in_picture(cols + 0.5, rows + 0.5))
    return set(map(tuple, np.argwhere(abs(pixels[y, x] - colour).max(axis=-1) < 30).tolist()))

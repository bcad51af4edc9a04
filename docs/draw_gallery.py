"""Redraws the guide's gallery: `.venv/bin/python -m docs.draw_gallery`."""

from dataclasses import replace
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

from PIL import Image, ImageDraw
from PySide6.QtCore import QRect, QSize, Qt
from PySide6.QtGui import QColor, QGuiApplication, QImage, QPainter

from mazeapp.drawing.layers import Picture, overview
from mazeapp.drawing.level import fitted_image
from mazeapp.drawing.theme import LIGHT
from mazeapp.engine import generate
from mazeapp.exports.painting.lettering import use_plain_font
from mazeapp.exports.painting.raster import pixels_of

GALLERY = Path(__file__).parent / "images" / "gallery.png"
PLACE, CAPTION, GAP, ACROSS = 150, 20, 6, 4  # the guide's window is a little wider than this
COLOURS = 48


def cat(folder: str) -> Path:
    picture = Image.new("L", (200, 200), "white")
    pen = ImageDraw.Draw(picture)
    pen.ellipse((0, 40, 199, 199), "black")
    for side in (lambda x: x, lambda x: 199 - x):
        pen.polygon([(side(4), 110), (side(12), 0), (side(90), 50)], "black")
        pen.circle((side(62), 108), 17, "white")
    pen.polygon([(80, 142), (119, 142), (99.5, 168)], "white")
    picture.save(path := Path(folder, "cat.png"))
    return path


def exhibits(picture: Path) -> list[tuple[str, int, tuple[int, int], dict[str, Any]]]:
    """Each has a caption, the places that it takes, a size and options."""
    thin, hexagons, triangles = {"thin": True}, {"grid": "hex"}, {"grid": "triangle"}
    return [
        ("Block walls", 1, (17, 17), {}),
        ("Thin walls", 1, (11, 11), thin),
        ("Hexagons", 1, (11, 9), hexagons),
        ("Triangles", 1, (8, 13), triangles),
        ("Circle", 1, (7, 7), {"grid": "circle"}),
        ("Weave", 1, (8, 8), {"weave": 0.8}),
        ("Heart", 1, (17, 17), thin | {"outline": "heart"}),
        ("Star, on hexagons", 1, (21, 19), hexagons | {"outline": "star"}),
        ("Ring, in blocks", 1, (35, 35), {"outline": "ring"}),
        ("Diamond", 1, (17, 17), thin | {"outline": "diamond"}),
        ("Hexagon, on triangles", 1, (10, 19), triangles | {"outline": "hexagon"}),
        ("Triangle, on triangles", 1, (11, 21), triangles | {"outline": "triangle"}),
        ("Letters", 3, (17, 62), thin | {"letters": "MAZE"}),
        ("A picture", 1, (23, 23), thin | {"outline": picture}),
    ]


application = QGuiApplication(["", "-platform", "offscreen"])
with TemporaryDirectory() as folder:
    shown = [(*row[:2], generate(*row[2], seed=2, **row[3])) for row in exhibits(cat(folder))]
rows = sum(places for _, places, _ in shown) // ACROSS
sheet = QImage(ACROSS * PLACE, rows * (PLACE + CAPTION), QImage.Format.Format_RGB32)
sheet.fill(QColor(LIGHT.backdrop))
with QPainter(sheet) as painter:
    use_plain_font(painter)
    font = painter.font()
    font.setPixelSize(12)
    painter.setFont(font)
    painter.setPen(QColor(LIGHT.ruler))
    taken = 0
    for caption, places, maze in shown:
        left, top = taken % ACROSS * PLACE, taken // ACROSS * (PLACE + CAPTION)
        picture = Picture(maze, 0, overview(maze.levels[0].tiles), landmarks=False)
        room = QSize(places * PLACE - 2 * GAP, PLACE - 2 * GAP)
        image = fitted_image(picture, replace(LIGHT, cell_lines=None), room)
        painter.drawImage(left + GAP, top + GAP, image)
        under = QRect(left, top + PLACE - GAP, places * PLACE, CAPTION)
        painter.drawText(under, Qt.AlignmentFlag.AlignCenter, caption)
        taken += places
Image.fromarray(pixels_of(sheet)).quantize(COLOURS).save(GALLERY, optimize=True)

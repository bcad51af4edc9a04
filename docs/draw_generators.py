"""Redraws the pictures of generators: `.venv/bin/python -m docs.draw_generators`."""

from pathlib import Path

from PySide6.QtCore import QSize
from PySide6.QtGui import QGuiApplication

from mazeapp.drawing.layers import Picture, overview
from mazeapp.drawing.level import fitted_image
from mazeapp.drawing.theme import LIGHT
from mazeapp.engine import generate
from mazeapp.engine.generators import GENERATORS

application = QGuiApplication(["", "-platform", "offscreen"])
for name, row in GENERATORS.items():
    side = 51 if row.needs_rock else 17
    dungeon = generate(side, side, name, seed=1, thin=not row.needs_rock)
    picture = Picture(dungeon, 0, overview(dungeon.levels[0].tiles), landmarks=False)
    image = fitted_image(picture, LIGHT, QSize(204, 204))
    image.save(str(Path(__file__).parent / "images" / f"{name}.png"))

dungeon = generate(35, 55, "dungeon", seed=7)
picture = Picture(dungeon, 0, overview(dungeon.levels[0].tiles))
image = fitted_image(picture, LIGHT, QSize(880, 560))
image.save(str(Path(__file__).parent / "images" / "generated-dungeon.png"))

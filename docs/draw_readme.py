"""Redraws the README's pictures: `.venv/bin/python -m docs.draw_readme`."""

from dataclasses import replace
from pathlib import Path
from tempfile import TemporaryDirectory

import numpy as np
from PIL import Image
from PySide6.QtCore import QSettings, QSize
from PySide6.QtGui import QImage
from PySide6.QtWidgets import QApplication

from mazeapp.bundled import resource
from mazeapp.controller.studio import Studio
from mazeapp.drawing.theme import LIGHT
from mazeapp.engine import load
from mazeapp.engine.generators import Recipe
from mazeapp.engine.grids.circle import CircleGrid
from mazeapp.engine.grids.hex import HexGrid
from mazeapp.engine.grids.square import ThinGrid
from mazeapp.engine.grids.weave import WeaveGrid
from mazeapp.engine.progress import Progress
from mazeapp.exports.book.pages import BookPages
from mazeapp.exports.book.plan import Generated, Plan
from mazeapp.exports.book.puzzles import puzzles_of
from mazeapp.exports.options import Options, Subject
from mazeapp.exports.pages.paper import page_image, page_size
from mazeapp.exports.painting.raster import pixels_of
from mazeapp.exports.pdf import Pdf
from mazeapp.widgets.main_window import MainWindow
from mazeapp.widgets.prompts import DialogPrompts

FOLDER = Path(__file__).parent / "readme"
WINDOW = QSize(1000, 620)
STEPS_A_FRAME, FRAME_MS, SOLVED_MS = 2, 100, 1500
PAGE, GAP = QSize(2000, 640), 16  # the room for a page, so they all have one height
GIF_COLOURS = 255  # the last one stands for what has not changed


def from_qt(image: QImage) -> Image.Image:
    return Image.fromarray(pixels_of(image.convertToFormat(QImage.Format.Format_RGB32)))


def replay_frames(home: Path) -> list[Image.Image]:
    """The window that a new user sees, after Solve, as its slider goes from end to end."""
    settings = QSettings(str(home / "settings.ini"), QSettings.Format.IniFormat)
    studio = Studio(DialogPrompts(), settings, home)
    window = MainWindow(studio)
    studio.show_example()
    window.resize(WINDOW)
    window.show()
    studio.solving.solve()
    while studio.jobs.busy or studio.checking.stale:
        QApplication.processEvents()
    frames, last = [], studio.playback.length
    for step in [last, *range(1, last, STEPS_A_FRAME)]:
        studio.playback.go_to(step)
        QApplication.processEvents()
        frames.append(from_qt(window.grab().toImage()))
    window.close()
    return frames


def save_gif(frames: list[Image.Image], path: Path) -> None:
    """With one palette for all, so that a frame need hold only what has changed."""
    width, height = frames[0].size
    strip = Image.fromarray(np.vstack(frames)).quantize(GIF_COLOURS)
    first, *rest = (
        strip.crop((0, top, width, top + height)) for top in range(0, strip.height, height)
    )
    durations = [SOLVED_MS] + [FRAME_MS] * len(rest)
    first.save(path, save_all=True, append_images=rest, duration=durations, loop=0)


def dungeon_page() -> Image.Image:
    abbey = Subject(load(resource("examples", "drowned-abbey.dungeon")))
    return from_qt(Pdf(abbey, Options()).preview(PAGE, 0, Progress()))


def book_page() -> Image.Image:
    recipes = (
        Recipe(17, 17, grid=ThinGrid, outline="heart"),
        Recipe(9, 9, grid=CircleGrid),
        Recipe(14, 11, grid=HexGrid),
        Recipe(11, 9, grid=WeaveGrid, weave=0.8),
    )
    sections = tuple(Generated(replace(recipe, difficulty="hard"), 1) for recipe in recipes)
    plan = Plan(sections, "Mazes", seed=2, per_page=4, wall_colour="navy", route_colour="tomato")
    book = BookPages(plan, puzzles_of(plan, Progress()))
    return from_qt(page_image(book.pages[-1], page_size(book.layout), PAGE, Progress()))


def side_by_side(pictures: list[Image.Image]) -> Image.Image:
    width = sum(picture.width + GAP for picture in pictures) + GAP
    sheet = Image.new("RGB", (width, pictures[0].height + 2 * GAP), LIGHT.backdrop)
    left = GAP
    for picture in pictures:
        sheet.paste(picture, (left, GAP))
        left += picture.width + GAP
    return sheet


application = QApplication(["", "-platform", "offscreen", "-style", "Fusion"])
with TemporaryDirectory() as home:
    save_gif(replay_frames(Path(home)), FOLDER / "replay.gif")
pages = side_by_side([dungeon_page(), book_page()])
pages.save(FOLDER / "pages.png", optimize=True)

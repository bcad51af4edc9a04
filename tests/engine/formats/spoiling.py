"""Draws mazes, and spoils the pictures as screenshots, scans and cameras do."""

import io
from dataclasses import replace

import numpy as np
from PIL import Image, ImageDraw, ImageFilter, ImageFont

from mazeapp.engine import generate
from mazeapp.engine.formats import Doubt, read_bytes
from mazeapp.engine.formats.fit import perspective_between
from mazeapp.engine.model.dungeon import Level
from mazeapp.engine.model.landmarks import Position

GENERATORS = ("backtracker", "prim", "kruskal", "wilson", "sidewinder", "binary-tree", "division")
BLACK, WHITE, GREEN, RED = (0, 0, 0), (255, 255, 255), (0, 190, 40), (225, 20, 20)
COLOURS = [
    (BLACK, WHITE),
    (BLACK, WHITE),
    ((120, 72, 30), (175, 215, 250)),  # brown on light blue
    ((175, 175, 175), WHITE),
    ((20, 40, 150), (250, 243, 220)),
    ((60, 60, 70), (205, 205, 195)),
    ((110, 30, 130), (255, 240, 140)),
]


def maze_with_gaps(rows, cols, thin=True, seed=0, generator="backtracker"):
    """Of so many passages down and across, with a gap in the top and one in the bottom."""
    size = (rows, cols) if thin else (2 * rows + 1, 2 * cols + 1)
    dungeon = generate(*size, generator=generator, seed=seed, thin=thin)
    tiles = dungeon.levels[0].tiles.copy()
    tiles[[0, -1]] = tiles[:, [0, -1]] = 1
    first, last = 2 * np.random.default_rng(seed).integers(cols, size=2) + 1
    tiles[0, first] = tiles[-1, last] = 0
    grid = dungeon.grid_of(0)
    start, goal = (Position(0, *grid.cell_of(gap)) for gap in ((0, first), (2 * rows, last)))
    return replace(dungeon, levels=(Level(tiles),), start=start, goals=(goal,))


def closed(dungeon):
    """With no gaps, and its ends in two inner corners."""
    tiles, grid = dungeon.levels[0].tiles.copy(), dungeon.grid_of(0)
    tiles[[0, -1]] = 1
    ends = (len(tiles) - 2, 1), (1, tiles.shape[1] - 2)
    start, goal = (Position(0, *grid.cell_of(end)) for end in ends)
    return replace(dungeon, levels=(Level(tiles),), start=start, goals=(goal,))


def drawn(dungeon, passage=20, wall=3, colours=(BLACK, WHITE), marks=None):
    """Crisp, and with no margin. Blocks are all as wide as a passage."""
    tiles, thin = dungeon.levels[0].tiles, dungeon.grid.thin
    down, across = (np.resize([wall if thin else passage, passage], n) for n in tiles.shape)
    array = np.array(colours[::-1], np.uint8)[tiles].repeat(down, 0).repeat(across, 1)
    image = Image.fromarray(array)
    for end, colour in zip(dungeon.ends, marks or (), strict=False):
        row, col = dungeon.grid.tile_of(end.row, end.col)
        x, y, inset = across[:col].sum(), down[:row].sum(), passage // 6
        box = x + inset, y + inset, x + passage - inset - 1, y + passage - inset - 1
        ImageDraw.Draw(image).ellipse(box, colour)
    return image


def on_a_page(image, margins, ground=WHITE, title=None, ink=BLACK):
    """`margins` are the left, the top, the right and the bottom."""
    left, top, right, bottom = map(int, margins)
    letter = max(10, image.width // 16) if title else 0
    top += 2 * letter
    page = Image.new("RGB", (left + image.width + right, top + image.height + bottom), ground)
    page.paste(image, (left, top))
    if title:
        font = ImageFont.load_default(letter)
        ImageDraw.Draw(page).text((left + letter, top - 1.7 * letter), title, ink, font)
    return page


def in_a_window(image):
    window = on_a_page(image, (4, 30, 4, 4), (55, 60, 75))
    ImageDraw.Draw(window).text((10, 8), "Maze solver", WHITE)
    return window


def scaled(image, factor, method=Image.Resampling.LANCZOS):
    return image.resize((round(image.width * factor), round(image.height * factor)), method)


def tilted(image, degrees, ground=WHITE):
    return image.rotate(degrees, Image.Resampling.BICUBIC, expand=True, fillcolor=ground)


def photographed(image, corners, size):
    square = np.array([(0, 0), (image.width, 0), image.size, (0, image.height)], float)
    terms = perspective_between(np.array(corners, float), square).ravel()[:8].tolist()
    kind, method = Image.Transform.PERSPECTIVE, Image.Resampling.BICUBIC
    return image.transform(size, kind, terms, method, fillcolor=(70, 50, 35))


def unevenly_lit(image, rng, darkest=0.55):
    y, x = np.indices((image.height, image.width), np.float32) / max(image.size)
    away = np.hypot(x - rng.random(), y - rng.random())
    light = 1 - (1 - darkest) * (away / away.max()) ** 1.5
    grain = rng.standard_normal(light.shape, np.float32) * 3
    lit = np.asarray(image) * light[..., None] + grain[..., None]
    return Image.fromarray(lit.clip(0, 255).astype(np.uint8))


def saved(image, kind="PNG", **settings):
    file = io.BytesIO()
    image.save(file, kind, **{"compress_level": 1} | settings)
    return file.getvalue()


def spoiled(seed):
    """A random maze, and a picture of it that has suffered a random share of everything."""
    rng = np.random.default_rng(seed)

    def happens(chance):
        return rng.random() < chance

    rows, cols = (int(side) for side in rng.integers(4, 22, 2))
    dungeon = maze_with_gaps(rows, cols, happens(0.6), seed, str(rng.choice(GENERATORS)))
    marks = (GREEN, RED) if happens(0.3) else None
    dungeon = closed(dungeon) if marks else dungeon
    wall, floor = COLOURS[rng.integers(len(COLOURS))]
    passage = int(rng.integers(14, 28) if dungeon.grid.thin else rng.integers(8, 18))
    image = drawn(dungeon, passage, int(rng.integers(2, 6)), (wall, floor), marks)
    ground = floor if happens(0.7) else WHITE
    if happens(0.8):
        title = f"Puzzle {seed}: find the way" if happens(0.5) else None
        image = on_a_page(image, rng.integers(8, 70, 4), ground, title, wall)
        image = in_a_window(image) if happens(0.2) else image
    if happens(0.5):
        image = tilted(image, rng.uniform(-3, 3), ground)
    if happens(0.8):
        image = scaled(image, rng.uniform(0.6, 1.7), rng.choice([0, 1, 2, 3]))
    if happens(0.5):
        image = image.filter(ImageFilter.GaussianBlur(rng.uniform(0.3, 1.3)))
    if happens(0.3):
        image = unevenly_lit(image, rng)
    if happens(0.6):
        return dungeon, saved(image, "JPEG", quality=int(rng.integers(35, 95)))
    return dungeon, saved(image)


def outcome(seed):
    dungeon, data = spoiled(seed)
    try:
        return "exact" if read_bytes(data, "picture").dungeon == dungeon else "wrong"
    except Doubt:
        return "asked"

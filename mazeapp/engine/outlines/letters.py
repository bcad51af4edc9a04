"""Letters as stencils, in the font that Pillow carries, so that every machine has the same."""

import textwrap
import unicodedata
from collections.abc import Iterable
from functools import cache, lru_cache

import numpy as np
from PIL import Image, ImageDraw, ImageFont

from mazeapp.engine.errors import MazeError
from mazeapp.engine.grids.tiles import Mask
from mazeapp.engine.limits import refuse_past
from mazeapp.engine.outlines.stencil import Stencil

MOST_LETTERS = 60
# In pixels. The gaps are nearly as wide as a stroke, so that they show whenever the strokes do.
EM, FATTENING, GAP, SPACE = 160, 8, 22, 30
BASELINE, HEIGHT = 190, 240
STRETCH = 1.5
LOWER_CASE_DETAIL = 0.75  # the holes of a and e are narrower than their strokes
KNOWN = {*map(chr, range(ord("!"), ord("~") + 1)), *"\N{LEFT SINGLE QUOTATION MARK}’“”«»°·"}
# The font has no accented letters, so these signs are set over plain ones.
ACCENTS = {
    "\N{COMBINING GRAVE ACCENT}": "`",
    "\N{COMBINING ACUTE ACCENT}": "\N{ACUTE ACCENT}",
    "\N{COMBINING CIRCUMFLEX ACCENT}": "^",
    "\N{COMBINING TILDE}": "~",
    "\N{COMBINING DIAERESIS}": "..",
    "\N{COMBINING RING ABOVE}": "°",
}


@lru_cache(maxsize=8)
def letter_stencils(text: str) -> tuple[Stencil, ...]:
    """One for each way of breaking it into lines, at its blanks. The first is a single line."""
    text = " ".join(unicodedata.normalize("NFC", text).split())
    if not text:
        raise MazeError("There are no letters for the maze to fill. Type some.")
    refuse_past(len(text), MOST_LETTERS, "That is {} letters", "Use fewer.")
    narrowest: dict[int, list[str]] = {}  # for each number of lines
    for width in range(len(text), 0, -1):
        lines = textwrap.wrap(text, width, break_long_words=False, break_on_hyphens=False)
        narrowest[len(lines)] = lines
    detail = 1 if text == text.upper() else LOWER_CASE_DETAIL
    return tuple(Stencil(_block(lines), STRETCH, detail) for lines in narrowest.values())


def _block(lines: list[str]) -> Mask:
    """The lines, centred."""
    rows = [_cropped(_row(map(_letter, line)), axis=0) for line in lines]
    width = max(row.shape[1] for row in rows)
    spare = [width - row.shape[1] for row in rows]
    margins = [((0, GAP), (room // 2, room - room // 2)) for room in spare]
    return np.vstack([np.pad(row, margin) for row, margin in zip(rows, margins, strict=True)])


def _row(letters: Iterable[Mask]) -> Mask:
    return np.hstack([np.pad(letter, ((0, 0), (0, GAP))) for letter in letters])


@cache
def _letter(letter: str) -> Mask:
    """It is as high as a line, and as wide as its ink."""
    if letter == " ":
        return np.zeros((HEIGHT, SPACE), bool)
    plain, *marks = list(unicodedata.normalize("NFD", letter))
    if plain not in KNOWN or marks[1:] or not ACCENTS.keys() >= set(marks):
        name = f"'{letter}'" if letter.isprintable() else f"U+{ord(letter):04X}"
        raise MazeError(
            f"The font for outlines has no {name}. Leave it out, or give a picture of the letters "
            "as the outline."
        )
    ink, accent = _drawn(plain), ACCENTS[marks[0]] if marks else ""
    if plain in "ij":  # fattened, its dot would touch it
        ink[: _top(_drawn("u"))], accent = False, accent or "."
    if accent:
        bottom = _top(ink) - GAP
        sign = _row(_cropped(_drawn(part), axis=1) for part in accent)
        sign = _cropped(_cropped(sign, axis=1), axis=0)[-bottom:]
        stem = np.flatnonzero(ink[_top(ink) + FATTENING])
        left = (stem[0] + stem[-1] + 1 - sign.shape[1]) // 2
        ink[bottom - len(sign) : bottom, left : left + sign.shape[1]] |= sign
    return _cropped(ink, axis=1)


def _drawn(text: str) -> Mask:
    image = Image.new("L", (2 * EM, HEIGHT))
    font = ImageFont.load_default(EM)
    ImageDraw.Draw(image).text((EM, BASELINE), text, 255, font, "ms", stroke_width=FATTENING)
    return np.asarray(image) >= 128


def _top(ink: Mask) -> int:
    return int(ink.any(axis=1).argmax())


def _cropped(ink: Mask, axis: int) -> Mask:
    inked = np.flatnonzero(ink.any(axis=1 - axis))
    return ink.take(range(inked[0], inked[-1] + 1), axis)

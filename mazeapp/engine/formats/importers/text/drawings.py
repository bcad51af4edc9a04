"""Line drawings: +--+ and its kin, and `_` with `|`. Text is one only if all its walls fit."""

from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from mazeapp.engine.arrays.chunks import chunks_with_progress
from mazeapp.engine.formats.codes import Codes, among
from mazeapp.engine.formats.importers.text.lines import BLANK
from mazeapp.engine.grids.tiles import Mask
from mazeapp.engine.limits import check_size
from mazeapp.engine.progress import Progress

DRAWN_WALL = 1  # a code that no text has
ACROSS, UPRIGHT, UNDER = "-─━═", "|│┃║", "_"
WIDEST_CELL, TALLEST_CELL = 8, 4  # in characters, with one wall


@dataclass(frozen=True)
class Drawing:
    tiles: Codes  # DRAWN_WALL, or the symbol that stands there
    pitch: tuple[int, int]  # the lines and the characters from one cell to the next
    own: bool = False  # exactly as we write thin walls
    hides_walls: bool = False  # a symbol stands where the wall under its cell would


def read_drawing(
    matrix: Codes, alphabet: tuple[str, ...], used: list[int], progress: Progress
) -> Drawing | None:
    """`matrix` is cut to its ink, and `used` is the codes in it."""
    across, upright, under = (
        [code for code in used if alphabet[code] in strokes] for strokes in (ACROSS, UPRIGHT, UNDER)
    )
    if not upright or len(matrix) < 2 or matrix.shape[1] < 3:
        return None
    if across:
        joints = [code for code in used if alphabet[code] == "+" or "┌" <= alphabet[code] <= "╿"]
        return _with_posts(
            matrix, across, upright, sorted({*joints} - {*across, *upright}), progress
        )
    return _underscored(matrix, upright, progress) if under else None


def without_labels(
    matrix: Codes, alphabet: tuple[str, ...], used: list[int], progress: Progress
) -> Codes | None:
    """With blanks for whatever is written outside the walls, or None if nothing is."""
    strokes = [code for code in used if alphabet[code] in ACROSS + UPRIGHT + UNDER + "+"]
    if {*used} <= {BLANK, *strokes} or not any(alphabet[code] in UPRIGHT for code in strokes):
        return None
    (top, bottom), (left, right) = (
        np.flatnonzero(marked)[[0, -1]] for marked in _profiles(matrix, strokes, progress)
    )
    box = np.s_[top : bottom + 1, left : right + 1]
    if matrix[box].shape == matrix.shape:
        return None
    bare = np.full_like(matrix, BLANK)
    bare[box] = matrix[box]
    for edge, outside in (left, left - 1), (right, right + 1):  # a label may begin on the wall
        if 0 <= outside < matrix.shape[1]:
            bare[(matrix[:, outside] > BLANK) & ~among(matrix[:, edge], strokes), edge] = BLANK
    return bare


def _spacing(marked: Mask) -> int:
    """The largest step that reaches every marked index, and the last, from the first."""
    return int(np.gcd.reduce(np.append(np.flatnonzero(marked), len(marked) - 1)))


def _profiles(matrix: Codes, codes: list[int], progress: Progress) -> tuple[Mask, Mask]:
    """Which rows, and which columns, hold any of the codes."""
    rows, cols = np.zeros(len(matrix), np.bool_), np.zeros(matrix.shape[1], np.bool_)
    for chunk in chunks_with_progress(len(matrix), matrix.shape[1], progress):
        found = among(matrix[chunk], codes)
        rows[chunk] = found.any(axis=1)
        cols |= found.any(axis=0)
    return rows, cols


def _with_posts(
    matrix: Codes, across: list[int], upright: list[int], joints: list[int], progress: Progress
) -> Drawing | None:
    corners = {int(code) for code in matrix[:: len(matrix) - 1, :: matrix.shape[1] - 1].ravel()}
    corner_posts = corners - {BLANK, *across, *upright} if len(corners) == 1 else set()
    # A period may be floor as well as a post, so it tells nothing of the spacing.
    posts = sorted({*joints, *corner_posts} - {ord(".")})
    tall = _spacing(_profiles(matrix, across + posts, progress)[0])
    wide = _spacing(_profiles(matrix, upright + posts, progress)[1])
    if not (2 <= tall <= TALLEST_CELL and 2 <= wide <= WIDEST_CELL):
        return None
    rows, cols = len(matrix) // tall, matrix.shape[1] // wide
    allowed = [BLANK, *across, *upright, *posts, *corner_posts]
    if not among(matrix[::tall, ::wide], allowed).all() or (rows * cols == 1 and not posts):
        return None
    tiles = _posts_only(rows, cols)
    lintels = [matrix[::tall, x::wide] for x in range(1, wide)]
    jambs = [matrix[y::tall, ::wide] for y in range(1, tall)]
    insides = [matrix[y::tall, x::wide] for y in range(1, tall) for x in range(1, wide)]
    fits = (
        _merge(tiles[::2, 1::2], lintels, across, upright, progress)
        and _merge(tiles[1::2, ::2], jambs, upright, across, progress)
        and _merge(tiles[1::2, 1::2], insides, [], across + upright, progress)
    )
    return Drawing(tiles, (tall, wide)) if fits else None


def _underscored(matrix: Codes, upright: list[int], progress: Progress) -> Drawing | None:
    under = [ord(UNDER)]
    bar_rows, bar_cols = _profiles(matrix, upright, progress)
    floor_rows, floor_cols = _profiles(matrix, under, progress)
    wide = _spacing(bar_cols)
    narrow = wide % 2 == 0 and not floor_cols[::2].any()
    wide, tall = (2, 1) if narrow else (wide, _spacing(floor_rows) if wide > 2 else 1)
    if bar_rows[0] or not floor_rows[0] or not 2 <= wide <= 4 or tall > 2:
        return None
    # Here an editor has trimmed the blanks at the start of the text.
    if wide == 2 and not among(matrix[0, 1::2], under).any():
        if not among(matrix[0, [0, -3]], under).all():
            return None  # with a gap at either end, nothing shows how many
        matrix = np.vstack((np.roll(matrix[0], 1), matrix[1:]))
    rows, cols = (len(matrix) - 1) // tall, matrix.shape[1] // wide
    tiles = _posts_only(rows, cols)
    # Many programs draw a floor straight through the places where there is no bar.
    jambs = [matrix[y::tall, ::wide] for y in range(1, tall + 1)]
    floors = [matrix[::tall, x::wide] for x in range(1, wide)]
    insides = [matrix[y::tall, x::wide] for y in range(1, tall + 1) for x in range(1, wide)]
    fits = (
        among(matrix[0, ::wide], [BLANK, *under, *b".,"]).all()
        and _merge(tiles[1::2, ::2], jambs, upright, [], progress, ignored=[*under, *b".,"])
        and _merge(tiles[:1, 1::2], [part[:1] for part in floors], under, [], progress)
        and _merge(tiles[1::2, 1::2], insides, [], [], progress, ignored=under)
        and _merge(tiles[2::2, 1::2], [part[1:] for part in floors], under, [], progress)
    )
    if not fits:
        return None
    # What stands on a floor belongs to the cell above. Any stroke beside it shows the wall.
    below = tiles[2::2, 1::2]
    covered = below > BLANK
    hides_walls = False
    if covered.any():
        stroked, bare = (
            np.logical_or.reduce([part[1:] == code for part in floors]) for code in (*under, BLANK)
        )
        hides_walls = bool((covered & ~stroked & ~bare)[:-1].any())
        stroked[-1] |= ~bare[-1]
        below[covered] = np.where(stroked[covered], DRAWN_WALL, BLANK)
    return Drawing(tiles, (tall, wide), own=narrow, hides_walls=hides_walls)


def _posts_only(rows: int, cols: int) -> Codes:
    check_size((2 * rows + 1) * (2 * cols + 1))
    return np.full((2 * rows + 1, 2 * cols + 1), DRAWN_WALL, np.uint8)


def _merge(
    tiles: Codes,
    parts: list[Codes],
    strokes: list[int],
    forbidden: list[int],
    progress: Progress,
    ignored: list[int] | None = None,
) -> bool:
    """Fill each tile from the characters that draw it, one from each part. False if they clash.

    A tile takes the one symbol among them, or else is wall if stroked. Walls must be drawn alike.
    """
    patterns: set[int] = set()
    for chunk in chunks_with_progress(len(tiles), tiles.shape[1], progress):
        symbol = np.full(tiles[chunk].shape, BLANK, np.uint8)
        pattern: NDArray[np.uint8] = np.zeros_like(symbol)
        for index, part in enumerate(parts):
            codes = np.ascontiguousarray(part[chunk])
            stroked = among(codes, strokes)
            inked = (codes != BLANK) & ~stroked & ~among(codes, ignored or [])
            if (
                among(codes, forbidden).any()
                or (inked & (symbol != BLANK) & (symbol != codes)).any()
            ):
                return False
            np.copyto(symbol, codes, where=inked)
            if strokes:
                pattern |= stroked.view(np.uint8) << index
        walled = (pattern > 0) & (symbol == BLANK)
        if len(parts) > 1:
            patterns.update(np.unique(pattern[walled]).tolist())
        tiles[chunk] = symbol - walled.view(np.uint8) * np.uint8(BLANK - DRAWN_WALL)
    return len(patterns) <= 1

"""Line drawings: +--+ and its kin, and `_` with `|`. Text is one only if all its walls fit."""

from collections.abc import Sequence
from dataclasses import replace
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from mazeapp.engine.arrays.chunks import chunks_with_progress
from mazeapp.engine.arrays.masks import extent_of
from mazeapp.engine.formats.codes import Codes, among
from mazeapp.engine.formats.importers.text.cells import DRAWN_WALL, Cells, cropped, profiles
from mazeapp.engine.formats.importers.text.lines import BLANK
from mazeapp.engine.formats.options import Doubt
from mazeapp.engine.grids.tiles import Mask
from mazeapp.engine.limits import check_size
from mazeapp.engine.progress import Progress

ACROSS, UPRIGHT, UNDER = {*"-─━═"}, {*"|│┃║"}, "_"
JOINTS = {"+", *map(chr, range(ord("┌"), ord("╿") + 1))} - ACROSS - UPRIGHT
WIDEST_CELL, TALLEST_CELL = 8, 4  # in characters, with one wall


class Drawing(NamedTuple):
    tiles: Codes  # DRAWN_WALL, or the symbol that stands there
    pitch: tuple[int, int]  # the lines and the characters from one cell to the next
    own: bool = False  # exactly as we write thin walls
    hides_walls: bool = False  # a symbol stands where the wall under its cell would


def read_drawing(cells: Cells, insist: bool, progress: Progress) -> Cells | None:
    """`cells` are cut to their ink. `insist`: the user says that they are a drawing."""
    drawing, manner, header = None, "a line drawing", cells.header
    bare = _without_labels(cells, progress)
    if bare and (drawing := _drawing_in(bare, progress)):
        if not insist:
            question = "There are labels beside this line drawing, which may mark its ends."
            advice = "Pass --layout lines to ignore them, with --start and --goal if need be."
            raise Doubt(question, "layout", advice)
        cells, manner = bare, "a line drawing, without its labels"
    if not (drawing := drawing or _drawing_in(cells, progress)):
        return None
    if drawing.hides_walls and not insist:
        question = "A symbol in this drawing stands where the wall under its cell would be."
        advice = "Pass --layout lines to take it that there is no wall there."
        raise Doubt(question, "layout", advice)
    (rows, cols), (tall, wide) = (side // 2 for side in drawing.tiles.shape), drawing.pitch
    if not (size := header.exact(rows, cols)):
        if not (size := header.exact(*cells.matrix.shape)):
            raise header.misfit(rows, cols, wide)
        if size.coordinates:
            return None  # the header counts characters, so its author takes them for blocks
    plain = not bare and cells.counts.keys() <= set(b" _|") and cells.origin == (0, 0)
    own, pitch = drawing.own and plain and header.absent, (tall / 2, wide / 2)
    cells = cells.holding(drawing.tiles, progress)
    return replace(cells, layout="lines", manner=manner, size=size, pitch=pitch, own=own)


def _drawing_in(cells: Cells, progress: Progress) -> Drawing | None:
    matrix, across, upright = cells.matrix, cells.codes_of(ACROSS), cells.codes_of(UPRIGHT)
    if not upright or len(matrix) < 2 or matrix.shape[1] < 3:
        return None
    if across:
        return _with_posts(matrix, across, upright, cells.codes_of(JOINTS), progress)
    return _underscored(matrix, upright, progress) if UNDER in cells.symbols else None


def _without_labels(cells: Cells, progress: Progress) -> Cells | None:
    """Without whatever is written outside the walls. None if nothing is."""
    matrix, strokes = cells.matrix, cells.codes_of({*ACROSS, *UPRIGHT, UNDER, "+"})
    if cells.counts.keys() <= {BLANK, *strokes} or not cells.codes_of(UPRIGHT):
        return None
    _, cols = box = tuple(map(extent_of, _holding(matrix, strokes, progress)))
    if matrix[box].shape == matrix.shape:
        return None
    bare = np.full_like(matrix, BLANK)
    bare[box] = matrix[box]
    # A label may begin on the wall.
    for edge, outside in (cols.start, cols.start - 1), (cols.stop - 1, cols.stop):
        if 0 <= outside < matrix.shape[1]:
            bare[(matrix[:, outside] > BLANK) & ~among(matrix[:, edge], strokes), edge] = BLANK
    return cropped(cells.holding(bare, progress), progress)


def _spacing(marked: Mask) -> int:
    """The largest step that reaches every marked index, and the last, from the first."""
    return int(np.gcd.reduce(np.append(np.flatnonzero(marked), len(marked) - 1)))


def _holding(matrix: Codes, codes: list[int], progress: Progress) -> tuple[Mask, Mask]:
    """Which rows, and which columns, hold any of the codes."""
    return profiles(matrix, lambda part: among(part, codes), progress)


def _with_posts(
    matrix: Codes, across: list[int], upright: list[int], joints: list[int], progress: Progress
) -> Drawing | None:
    corners = {int(code) for code in matrix[:: len(matrix) - 1, :: matrix.shape[1] - 1].ravel()}
    corner_posts = corners - {BLANK, *across, *upright} if len(corners) == 1 else set()
    # A period may be floor as well as a post, so it tells nothing of the spacing.
    posts = sorted({*joints, *corner_posts} - {ord(".")})
    tall = _spacing(_holding(matrix, across + posts, progress)[0])
    wide = _spacing(_holding(matrix, upright + posts, progress)[1])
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
    bar_rows, bar_cols = _holding(matrix, upright, progress)
    floor_rows, floor_cols = _holding(matrix, under, progress)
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
    ignored: Sequence[int] = (),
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
            inked = ~stroked & ~among(codes, [BLANK, *ignored])
            if (among(codes, forbidden) | inked & (symbol != BLANK) & (symbol != codes)).any():
                return False
            np.copyto(symbol, codes, where=inked)
            if strokes:
                pattern |= stroked.view(np.uint8) << index
        walled = (pattern > 0) & (symbol == BLANK)
        if len(parts) > 1:
            patterns.update(np.unique(pattern[walled]).tolist())
        tiles[chunk] = symbol - walled.view(np.uint8) * np.uint8(BLANK - DRAWN_WALL)
    return len(patterns) <= 1

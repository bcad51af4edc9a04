"""Work on large grids a block at a time, so that memory stays flat and Cancel acts at once."""

from collections.abc import Iterable, Iterator

import numpy as np
from numpy.typing import NDArray

from mazeapp.engine.arrays.chunks import BLOCK, bands
from mazeapp.engine.grids.tiles import FLOOR, Mask
from mazeapp.engine.model.dungeon import Dungeon, Position
from mazeapp.engine.progress import Progress

Codes = NDArray[np.uint8]  # symbols, a byte each
Spot = tuple[int, int]  # a row and a column of a grid


def blocks(grid: Codes, progress: Progress) -> Iterator[tuple[slice, slice]]:
    """`bands`, with a very long row cut up too. They come in reading order."""
    rows, cols = grid.shape
    for band in bands(rows, cols, progress):
        for left in range(0, cols, BLOCK):
            yield band, slice(left, left + BLOCK)
            progress.advance(0)


def byte_table(entries: dict[int, int], default: int) -> bytes:
    return bytes(entries.get(code, default) for code in range(256))


def translate(grid: Codes, table: bytes, progress: Progress) -> Codes:
    """Map each entry through a table. Several times faster than indexing the table."""
    result = np.empty(grid.shape, np.uint8)
    for block in blocks(grid, progress):
        part = grid[block]
        result[block] = np.frombuffer(part.tobytes().translate(table), np.uint8).reshape(part.shape)
    return result


def census(grid: Codes, progress: Progress) -> dict[int, int]:
    """How often each code occurs, commonest first."""
    counts = np.zeros(256, np.int64)
    for block in blocks(grid, progress):
        counts += np.bincount(grid[block].ravel(), minlength=256)
    return {
        int(code): int(counts[code]) for code in np.argsort(-counts, kind="stable") if counts[code]
    }


def among(codes: Codes, wanted: Iterable[int]) -> Mask:
    """`np.isin`, but quick for a few bytes."""
    found = np.zeros(codes.shape, np.bool_)
    for code in wanted:
        found |= codes == code
    return found


def find(grid: Codes, codes: list[int], progress: Progress) -> Iterator[Spot]:
    """Where any of the codes is, in reading order."""
    for rows, cols in blocks(grid, progress) if codes else ():
        part = grid[rows, cols]
        for index in np.flatnonzero(among(part, codes)):
            row, col = divmod(int(index), part.shape[1])
            yield rows.start + row, cols.start + col


def border(grid: Codes) -> Codes:
    """The outermost entries, each once, in reading order."""
    if min(grid.shape) <= 2:
        return grid.ravel()
    return np.concatenate((grid[0], grid[1:-1, [0, -1]].ravel(), grid[-1]))


def on_border(spot: Spot, grid: Codes) -> bool:
    return any(index in (0, side - 1) for index, side in zip(spot, grid.shape, strict=True))


def gap_cells(dungeon: Dungeon) -> tuple[Position, Position] | None:
    """The cells at the gaps in the outer wall, in reading order, if there are exactly two."""
    tiles, grid = dungeon.levels[0].tiles, dungeon.grid_of(0)
    rim = border(tiles) == FLOOR
    if np.count_nonzero(rim) != 2:
        return None
    first, second = (_border_spot(int(index), *tiles.shape) for index in np.flatnonzero(rim))
    return Position(0, *grid.cell_of(first)), Position(0, *grid.cell_of(second))


def _border_spot(index: int, rows: int, cols: int) -> Spot:
    if min(rows, cols) <= 2 or index < cols:
        return divmod(index, cols)
    row, side = divmod(index - cols, 2)
    if row < rows - 2:
        return row + 1, side * (cols - 1)
    return rows - 1, index - cols - 2 * (rows - 2)

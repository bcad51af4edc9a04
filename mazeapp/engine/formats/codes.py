"""Work on large matrices a chunk at a time, so that memory stays flat and Cancel acts at once."""

from collections.abc import Iterable, Iterator

import numpy as np
from numpy.typing import NDArray

from mazeapp.engine.arrays.area import Point
from mazeapp.engine.arrays.chunks import LARGE_CHUNK, chunks_with_progress
from mazeapp.engine.grids.tiles import Mask
from mazeapp.engine.progress import Progress

Codes = NDArray[np.uint8]  # symbols, a byte each


def chunks_both_ways(matrix: Codes, progress: Progress) -> Iterator[tuple[slice, slice]]:
    """Chunks in which a very long row is cut up too. They come in reading order."""
    rows, cols = matrix.shape
    for chunk in chunks_with_progress(rows, cols, progress):
        for left in range(0, cols, LARGE_CHUNK):
            yield chunk, slice(left, left + LARGE_CHUNK)
            progress.advance(0)


def byte_table(entries: dict[int, int], default: int) -> bytes:
    return bytes(entries.get(code, default) for code in range(256))


def translate(matrix: Codes, table: bytes, progress: Progress) -> Codes:
    """Map each entry through a table. Several times faster than indexing the table."""
    result = np.empty(matrix.shape, np.uint8)
    for chunk in chunks_both_ways(matrix, progress):
        part = matrix[chunk]
        result[chunk] = np.frombuffer(part.tobytes().translate(table), np.uint8).reshape(part.shape)
    return result


def census(matrix: Codes, progress: Progress) -> dict[int, int]:
    """How often each code occurs, commonest first."""
    counts = np.zeros(256, np.int64)
    for chunk in chunks_both_ways(matrix, progress):
        counts += np.bincount(matrix[chunk].ravel(), minlength=256)
    return {
        int(code): int(counts[code]) for code in np.argsort(-counts, kind="stable") if counts[code]
    }


def among(codes: Codes, wanted: Iterable[int]) -> Mask:
    """`np.isin`, but quick for a few bytes."""
    found = np.zeros(codes.shape, np.bool_)
    for code in wanted:
        found |= codes == code
    return found


def find(matrix: Codes, codes: list[int], progress: Progress) -> Iterator[Point]:
    """Where any of the codes is, in reading order."""
    for rows, cols in chunks_both_ways(matrix, progress) if codes else ():
        part = matrix[rows, cols]
        for index in np.flatnonzero(among(part, codes)):
            row, col = divmod(int(index), part.shape[1])
            yield rows.start + row, cols.start + col

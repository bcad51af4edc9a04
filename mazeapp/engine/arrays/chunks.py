"""Cuts a large grid into bands, so that NumPy's temporaries stay small enough for the cache."""

from collections.abc import Iterator

from mazeapp.engine.progress import Progress

STRIP_CELLS = 1 << 17
BLOCK = 1 << 20


def strips(rows: int, cols: int = 1) -> Iterator[slice]:
    """Slices that cover `rows` rows from the top down."""
    height = max(1, STRIP_CELLS // max(1, cols))
    for top in range(0, rows, height):
        yield slice(top, min(rows, top + height))


def bands(rows: int, cols: int, progress: Progress) -> Iterator[slice]:
    """Runs of whole rows, of about BLOCK entries each."""
    step = max(1, BLOCK // max(1, cols))
    progress.begin(rows)
    for top in range(0, rows, step):
        yield slice(top, min(rows, top + step))
        progress.advance(step)

"""Cuts a large grid into bands, so that NumPy's temporaries stay small enough for the cache."""

from collections.abc import Iterator

STRIP_CELLS = 1 << 17


def strips(rows: int, cols: int = 1) -> Iterator[slice]:
    """Slices that cover `rows` rows from the top down."""
    height = max(1, STRIP_CELLS // max(1, cols))
    for top in range(0, rows, height):
        yield slice(top, min(rows, top + height))

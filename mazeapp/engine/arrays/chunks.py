"""Cuts a large array into *chunks* of whole rows, to be worked on one at a time.

NumPy's temporaries then stay small, and Cancel is heard between two chunks.
"""

from collections.abc import Iterator

from mazeapp.engine.progress import Progress

# In entries. The small one fits in the processor's cache; the large one takes a few milliseconds.
SMALL_CHUNK = 1 << 17
LARGE_CHUNK = 1 << 20


def chunks(rows: int, cols: int = 1, entries: int = SMALL_CHUNK) -> Iterator[slice]:
    """Slices that cover `rows` rows from the top down."""
    height = max(1, entries // max(1, cols))
    for top in range(0, rows, height):
        yield slice(top, min(rows, top + height))


def chunks_with_progress(rows: int, cols: int, progress: Progress) -> Iterator[slice]:
    """`chunks`, but larger, and each is counted as work done."""
    progress.begin(rows)
    for chunk in chunks(rows, cols, LARGE_CHUNK):
        yield chunk
        progress.advance(chunk.stop - chunk.start)

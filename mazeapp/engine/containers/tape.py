# cython: boundscheck=False
"""A list of numbers that a hot loop can append to without the GIL."""

import numpy as np
from numpy.typing import NDArray

from mazeapp.engine.errors import MazeError
from mazeapp.engine.progress import Progress

CHUNK = 1 << 16
MAX_LENGTH = 1_000_000_000


class Tape:
    """Fills a small buffer, and takes the GIL only to empty it and to report progress."""

    def __init__(
        self, progress: Progress, limit: int = MAX_LENGTH, advice: str = "Use a smaller maze."
    ) -> None:
        self.progress = progress
        self.limit = limit
        self.advice = advice
        self.buffer = np.empty(CHUNK, np.int32).data
        self.buffered = 0
        self.length = 0
        self.stored = bytearray()

    def append(self, value: int) -> int:
        if self.buffered == CHUNK:
            self.flush()
        self.buffer[self.buffered] = value
        self.buffered += 1
        self.length += 1
        return 0

    def flush(self) -> int:
        if self.length > self.limit:
            raise MazeError(f"This takes more than {self.limit:,} steps to record. {self.advice}")
        self.stored += np.asarray(self.buffer)[: self.buffered].data
        self.progress.advance(self.buffered)
        self.buffered = 0
        return 0

    def finish(self) -> NDArray[np.int32]:
        self.flush()
        return np.frombuffer(self.stored, np.int32)

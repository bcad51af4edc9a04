"""How long work says how far it is, and learns that it should stop."""

import cython

from mazeapp.engine.errors import stop_if

COMPILED: bool = cython.compiled
# About a millisecond of compiled work. Python sees Ctrl+C only when the loop takes the GIL.
TICKS_PER_CHECK = 1 << 17


class Progress:
    """Shared by a worker, which counts, and a watcher, which reads `fraction` and may cancel."""

    def __init__(self) -> None:
        self.cancelled = False
        self.done = 0
        self.total = 0
        self.ticks = 0

    @property
    def fraction(self) -> float | None:
        """How much of the current stage is done, or None if that is not known."""
        total = self.total
        return min(1.0, float(self.done) / total) if total else None

    def cancel(self) -> None:
        self.cancelled = True

    def finish(self) -> None:
        """Forget a cancel that came too late. The result may hold a Graph, which still ticks."""
        self.cancelled = False

    def begin(self, total: int) -> None:
        """Start a stage of about `total` units of work."""
        self.done = 0
        self.total = total
        self.advance(0)

    def advance(self, work: int) -> int:
        """Count work, and raise Cancelled if asked to. Takes the GIL: call it between chunks."""
        self.done += work
        stop_if(self.cancelled)
        return 0

    def tick(self, work: int) -> int:
        """`advance` for the inside of a hot loop."""
        self.done += work
        self.ticks += max(1, work)
        if self.cancelled or self.ticks >= TICKS_PER_CHECK:
            self.ticks = 0
            self.advance(0)
        return 0

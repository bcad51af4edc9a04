"""Keeps two runs from installing or compiling in the same place at once."""

import sys
import time
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

if sys.platform == "win32":
    import msvcrt

    def _take(descriptor: int) -> None:
        msvcrt.locking(descriptor, msvcrt.LK_NBLCK, 1)

else:
    import fcntl

    def _take(descriptor: int) -> None:
        fcntl.flock(descriptor, fcntl.LOCK_EX | fcntl.LOCK_NB)


@contextmanager
def exclusive(path: Path) -> Iterator[None]:
    """Wait for the lock. The system frees it however its holder ends, so it is never stale."""
    path.parent.mkdir(parents=True, exist_ok=True)
    with path.open("ab") as file:
        announced = False
        while True:
            try:
                _take(file.fileno())
                break
            except (BlockingIOError, PermissionError):
                if not announced:
                    print("Waiting for another run in this folder to finish.", file=sys.stderr)
                    announced = True
                time.sleep(0.1)
        yield

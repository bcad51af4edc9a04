"""Ctrl+C does not reach the programs, which have sessions of their own, so we must end them."""

import signal
from collections.abc import Callable, Iterator
from contextlib import contextmanager

SIGNALS = [
    getattr(signal, name) for name in ("SIGINT", "SIGTERM", "SIGHUP") if hasattr(signal, name)
]


@contextmanager
def on_interrupt(handle: Callable[[int], object]) -> Iterator[None]:
    """Call `handle` with the number of a signal that would have ended this process at once."""
    earlier = {
        number: signal.signal(number, lambda number, _: handle(number))
        for number in SIGNALS
        if signal.getsignal(number) is not signal.SIG_IGN
    }
    try:
        yield
    finally:
        for number, handler in earlier.items():
            signal.signal(number, handler)

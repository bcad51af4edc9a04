"""What the commands share in how they report."""

import sys
import threading
from collections.abc import Iterator
from contextlib import contextmanager

import click

from mazeapp.engine.progress import Progress

NO = 1  # no route, not valid, or a wrong answer
UNUSABLE = 2
INTERRUPTED, READER_GONE = 130, 141  # as a shell reports those signals
BAR_DELAY = 0.7  # seconds; quick work shows no bar

output_option = click.option("-o", "--output", metavar="OUT", required=True, help="File to write.")
json_option = click.option("--json", "as_json", is_flag=True, help="Print JSON.")


@contextmanager
def progress_bar(label: str) -> Iterator[Progress]:
    """A bar on standard error, if that is a terminal and the work is slow."""
    progress, finished = Progress(), threading.Event()

    def watch() -> None:
        if finished.wait(BAR_DELAY):
            return
        with click.progressbar(length=100, label=label, file=sys.stderr, show_eta=False) as bar:
            while not finished.wait(0.1):
                bar.update(max(0, int(99 * (progress.fraction or 0)) - bar.pos))
            bar.update(100 - bar.pos)

    if sys.stderr is None or not sys.stderr.isatty():
        yield progress
        return
    watcher = threading.Thread(target=watch)
    watcher.start()
    try:
        yield progress
    finally:
        finished.set()
        watcher.join()

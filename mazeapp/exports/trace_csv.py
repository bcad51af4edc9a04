"""A trace as CSV, a row for each step."""

import csv
import io
from collections.abc import Iterable, Iterator
from pathlib import Path

from mazeapp.engine.formats.file_sets import FileSet
from mazeapp.engine.graph.route import Route
from mazeapp.engine.limits import refuse_past
from mazeapp.engine.model.wording import counted
from mazeapp.engine.progress import Progress
from mazeapp.engine.tracing.trace import EVENT_BITS, EVENT_MASK, Trace
from mazeapp.exports.exporter import Replayer

COLUMNS = ("step", "action", "level", "row", "col", "cell", "size", "cost", "reason")
BATCH = 10_000
MOST_STEPS = 10_000_000


class TraceCsv(Replayer):
    def check(self) -> str:
        refuse_past(len(self.trace), MOST_STEPS, "This trace has {} steps")
        return counted(len(self.trace), "step")

    def files(self, path: Path, progress: Progress) -> FileSet:
        yield path, write_trace(self.trace, progress)


def write_trace(trace: Trace, progress: Progress) -> Iterator[bytes]:
    yield _lines([COLUMNS])
    progress.begin(len(trace))
    with_level, size = len(trace.layout.shapes) > 1, 0
    for first in range(0, len(trace), BATCH):
        part = slice(first, first + BATCH)
        words = trace.words[part]
        events = [trace.script.events[index] for index in (words & EVENT_MASK).tolist()]
        cells = Route(trace.layout, words >> EVENT_BITS)
        sizes = (size + trace.effects(part).cumsum()).tolist()
        costs = [None] * len(words) if trace.costs is None else trace.costs[part].round(5).tolist()
        steps = enumerate(zip(events, cells, sizes, costs, strict=True), first + 1)
        yield _lines(
            (step, event.action, *cell, cell.name(with_level), held, cost, event.reason)
            for step, (event, cell, held, cost) in steps
        )
        size = sizes[-1]
        progress.advance(len(words))


def _lines(rows: Iterable[Iterable[object]]) -> bytes:
    text = io.StringIO()
    csv.writer(text).writerows(rows)
    return text.getvalue().encode()

"""A trace as CSV, a row for each step."""

import csv
import io
from collections.abc import Iterable, Iterator
from pathlib import Path

import numpy as np

from mazeapp.engine.formats.file_sets import FileSet
from mazeapp.engine.graph.layout import StateLayout
from mazeapp.engine.graph.route import Route
from mazeapp.engine.graph.rules import braced
from mazeapp.engine.limits import refuse_past
from mazeapp.engine.model.wording import counted
from mazeapp.engine.progress import Progress
from mazeapp.engine.tracing.trace import EVENT_BITS, EVENT_MASK, Trace
from mazeapp.exports.contents import contents
from mazeapp.exports.exporter import Exporter

COLUMNS = ("step", "action", "level", "row", "col", "cell", "size", "cost", "reason")
BATCH, BATCH_WITH_CONTENTS = 10_000, 100
MOST_STEPS = 10_000_000
MOST_ENTRIES = 5_000_000  # in all the rows' contents together


class TraceCsv(Exporter):
    @property
    def trace(self) -> Trace:
        assert self.subject.trace is not None, "the table says that this export replays"
        return self.subject.trace

    def check(self) -> str:
        refuse_past(len(self.trace), MOST_STEPS, "This trace has {} steps")
        if self.options.contents:
            entries = int(
                self.trace.effects(slice(None)).cumsum(dtype=np.int32).sum(dtype=np.int64)
            )
            mend = "Leave the contents out, or use a smaller maze."
            refuse_past(entries, MOST_ENTRIES, "The contents would list {} entries", mend)
        return counted(len(self.trace), "step")

    def warnings(self) -> list[str]:
        lost = "A trace lists steps only: it holds no doors, keys or notes."
        return [lost] if self.dungeon.furnishings else []

    def files(self, path: Path, progress: Progress) -> FileSet:
        yield path, write_trace(self.trace, progress, self.options.contents)


def write_trace(trace: Trace, progress: Progress, with_contents: bool = False) -> Iterator[bytes]:
    with_keys = isinstance(trace.layout, StateLayout)
    yield _lines([COLUMNS + ("keys",) * with_keys + ("contents",) * with_contents])
    listings = map(" ".join, contents(trace, lambda push: _entry(trace, push)))
    batch = BATCH_WITH_CONTENTS if with_contents else BATCH
    progress.begin(len(trace))
    with_level, size = len(trace.layout.shapes) > 1, 0
    for first in range(0, len(trace), batch):
        part = slice(first, first + batch)
        words = trace.words[part]
        events = [trace.script.events[index] for index in (words & EVENT_MASK).tolist()]
        cells = Route(trace.layout, words >> EVENT_BITS)
        sizes = (size + trace.effects(part).cumsum()).tolist()
        costs = [None] * len(words) if trace.costs is None else trace.costs[part].round(5).tolist()
        steps = enumerate(zip(events, cells, sizes, costs, strict=True), first + 1)
        rows: Iterable[tuple[object, ...]] = (
            (step, event.action, *cell, cell.name(with_level), held, cost, event.reason)
            for step, (event, cell, held, cost) in steps
        )
        if with_keys:  # in braces, so that a spreadsheet takes no name for a formula
            states = zip(rows, (words >> EVENT_BITS).tolist(), strict=True)
            rows = ((*row, braced(trace.layout.keys_at(state))) for row, state in states)
        if with_contents:
            rows = ((*row, next(listings)) for row in rows)
        yield _lines(rows)
        size = sizes[-1]
        progress.advance(len(words))


def _entry(trace: Trace, push: int) -> str:
    name, cost = trace.layout.name(trace.vertex(push)), trace.cost(push)
    return name if cost is None else f"{name}={round(cost, 5)}"


def _lines(rows: Iterable[Iterable[object]]) -> bytes:
    text = io.StringIO()
    csv.writer(text).writerows(rows)
    return text.getvalue().encode()

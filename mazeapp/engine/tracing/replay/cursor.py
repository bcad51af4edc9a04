"""A position in a trace. What it costs to show a step does not depend on the step before."""

from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from mazeapp.engine.arrays.area import Area
from mazeapp.engine.arrays.chunks import chunks
from mazeapp.engine.arrays.pyramid import Pyramid
from mazeapp.engine.graph.layout import StateLayout, Vertices
from mazeapp.engine.model.landmarks import Position
from mazeapp.engine.model.wording import amount
from mazeapp.engine.progress import Progress
from mazeapp.engine.tracing.replay.index import ENTERED, EPOCH, EXITED, MOST
from mazeapp.engine.tracing.replay.indexing import build_index
from mazeapp.engine.tracing.replay.listings import listing_for
from mazeapp.engine.tracing.replay.statuses import longest_stays, statuses_at
from mazeapp.engine.tracing.script import STACK, Event, Script
from mazeapp.engine.tracing.trace import EVENT_MASK, Trace

UNTOUCHED, HELD, DONE = range(3)  # a cell's status: HELD is in the container
LEAN_ABOVE = 8_000_000  # cells of a level, past which memory matters more than one zoom's speed


class Entry(NamedTuple):
    cell: Position
    cost: float | None


class Replay:
    """Step 0 is before anything happened, and step `length` is the end."""

    def __init__(self, trace: Trace, progress: Progress | None = None) -> None:
        progress = progress or Progress()
        self.trace = trace
        self.length = self.step = len(trace)
        self._index = build_index(trace, progress)
        self._listing = listing_for(trace, self._index, progress)
        self._of_states = isinstance(trace.layout, StateLayout)
        by_cell = build_index(trace.by_cell(), progress) if self._of_states else self._index
        self._cell_spans = by_cell.spans
        self._spans = [
            Pyramid(spans, longest_stays, progress, lean=spans.size > 2 * LEAN_ABOVE)
            for spans in trace.layout.split(self._cell_spans)
        ]

    def seek(self, step: int) -> None:
        self.step = max(0, min(self.length, step))

    @property
    def event(self) -> Event | None:
        return self.trace.event(self.step - 1) if self.step else None

    @property
    def script(self) -> Script:
        """The one to show."""
        return self.trace.script

    @property
    def line(self) -> int | None:
        """Of that script's pseudocode: the one that this step ran."""
        return self.script.events[self.trace.kind(self.step - 1)].line if self.step else None

    @property
    def sentence(self) -> str:
        return self.trace.sentence(self.step - 1) if self.step else "Nothing has happened yet"

    @property
    def size(self) -> int:
        return self._listing.size(self.step)

    @property
    def peak_size(self) -> int:
        return int(self._index.epochs[:, MOST].max())

    @property
    def focus(self) -> Position | None:
        """Where the algorithm stands: the top of a stack, or else the cell of the last step."""
        return self.trace.layout.position(self._focus_vertex()) if self.step else None

    @property
    def keys_held(self) -> list[str]:
        """At the focus."""
        return self.trace.layout.keys_at(self._focus_vertex()) if self.step else []

    def _focus_vertex(self) -> int:
        if self.trace.script.container is STACK and self.size:
            return self.vertex_at(0)
        return self.trace.vertex(self.step - 1)

    def vertex_at(self, rank: int) -> int:
        """That of `entry(rank)`."""
        return self._pushed(rank)[0]

    def entry(self, rank: int) -> Entry:
        """The entry `rank` places from the head of the container, which holds `size`."""
        vertex, cost = self._pushed(rank)
        return Entry(self.trace.layout.position(vertex), cost)

    def entry_texts(self, rank: int) -> tuple[str, str]:
        """The cell's name; and its cost, its height in a stack or its place in a queue."""
        vertex, cost = self._pushed(rank)
        value = self._ordinal(rank) if cost is None else f"cost {amount(cost)}"
        return self.trace.layout.name(vertex), value

    def _pushed(self, rank: int) -> tuple[int, float | None]:
        """The entry's vertex and cost."""
        push = self._listing.push_of(self.step, rank)
        return self.trace.vertex(push), self.trace.cost(push)

    def _ordinal(self, rank: int) -> str:
        return f"{self.size - rank if self.trace.script.container is STACK else rank + 1:,}"

    def step_reaching(self, cell: Position) -> int | None:
        return int(self._cell_spans[self.trace.layout.vertex(cell), ENTERED]) or None

    def first_step(self, vertex: int) -> int:
        """At which it first enters the container; 0 if it never does."""
        return int(self._index.spans[vertex, ENTERED])

    def last_step(self, vertex: int) -> int:
        """At which it leaves the container for good; past the end if it stays."""
        return int(self._index.spans[vertex, EXITED])

    def statuses(self, level: int, shrink: int, area: Area) -> NDArray[np.uint8]:
        """The status of each cell of `area`, in a view that is `shrink` times coarser."""
        statuses = statuses_at(self._spans[level].window(shrink, area), self.step)

        def mark(vertices: Vertices, value: int) -> None:
            cells = self.trace.layout.positions(vertices)
            rows, cols = (cells[cells[:, 0] == level, 1:] // shrink - (area.top, area.left)).T
            seen = (rows >= 0) & (rows < len(statuses)) & (cols >= 0) & (cols < statuses.shape[1])
            statuses[rows[seen], cols[seen]] = value

        if self._of_states:  # a cell goes in and out for each set of keys, so its span says little
            held = statuses_at(self._index.spans[None], self.step)[0] == HELD
            held[self._between_stays()] = False
            statuses[statuses == HELD] = DONE
            mark(np.flatnonzero(held).astype(np.int32), HELD)
        elif shrink == 1 and len(self._index.gaps):
            mark(self._between_stays(), DONE)
        return statuses

    def _between_stays(self) -> Vertices:
        """Those that have left the container, and will come into it again."""
        vertices, left, entered = self._index.gaps.T
        return np.asarray(vertices[(left <= self.step) & (self.step < entered)])

    def size_chart(self, columns: int) -> NDArray[np.int64]:
        """The container's greatest size in each of up to `columns` equal parts of the trace."""
        if self.length < columns * EPOCH:
            sizes = np.concatenate(([0], self.trace.effects(slice(None)))).cumsum(dtype=np.int64)
        else:
            sizes = self._index.epochs[:, MOST].astype(np.int64)
        parts = min(columns, len(sizes))
        return np.maximum.reduceat(sizes, np.arange(parts) * len(sizes) // parts)

    def backtrack(self, forward: bool) -> int | None:
        """The nearest step, after or before this one, that begins a retreat."""
        retreats = np.array([event.backtrack for event in self.trace.script.events])
        if not retreats.any():
            return None
        # Entry i of the trace is step i + 1; entry 0 is a push.
        first, end = (max(1, self.step), self.length) if forward else (1, self.step - 1)
        parts = list(chunks(end - first))
        for part in parts if forward else reversed(parts):
            words = self.trace.words[first + part.start - 1 : first + part.stop]
            retreating = retreats.take(words & EVENT_MASK)
            begun = np.flatnonzero(retreating[1:] & ~retreating[:-1])
            if len(begun):
                return int(first + part.start + begun[0 if forward else -1] + 1)
        return None

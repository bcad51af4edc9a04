"""What an algorithm really did, at four bytes a step."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple, overload

import numpy as np
from numpy.typing import NDArray

from mazeapp.engine.arrays.chunks import chunks
from mazeapp.engine.graph.layout import Layout
from mazeapp.engine.model.wording import amount
from mazeapp.engine.tracing.script import EFFECT, Action, Event, Script

# A step is one word: the vertex, then the event's index in the script.
EVENT_BITS = 3
EVENT_MASK = (1 << EVENT_BITS) - 1

Priorities = NDArray[np.int32] | NDArray[np.float64]  # whole, unless some are not


class Step(NamedTuple):
    action: Action
    level: int
    row: int
    col: int


class Trace(Sequence[Step]):
    def __init__(
        self,
        script: Script,
        layout: Layout,
        words: NDArray[np.int32],
        costs: Priorities | None = None,
    ) -> None:
        self.script = script
        self.layout = layout
        self.words = words
        self.costs = costs  # one for each step, where the container is a priority queue
        self.effect_of_event = np.array([EFFECT[event.action] for event in script.events], np.int8)

    def __len__(self) -> int:
        return len(self.words)

    @overload
    def __getitem__(self, index: int) -> Step: ...
    @overload
    def __getitem__(self, index: slice) -> list[Step]: ...
    def __getitem__(self, index: int | slice) -> Step | list[Step]:
        if not isinstance(index, slice):
            return Step(self.event(index).action, *self.layout.position(self.vertex(index)))
        words = self.words[index]
        cells = self.layout.positions(words >> EVENT_BITS).tolist()
        return [
            Step(self.script.events[event].action, *cell)
            for event, cell in zip((words & EVENT_MASK).tolist(), cells, strict=True)
        ]

    def __iter__(self) -> Iterator[Step]:
        for chunk in chunks(len(self)):
            yield from self[chunk]

    def __eq__(self, other: object) -> bool:
        return list(self) == list(other) if isinstance(other, Sequence) else NotImplemented

    def __repr__(self) -> str:
        return f"<Trace of {len(self)} steps>"

    def by_cell(self) -> "Trace":
        """With each state replaced by its cell."""
        if self.layout is self.layout.of_cells:
            return self
        words = self.layout.cells(self.words >> EVENT_BITS) << EVENT_BITS | self.words & EVENT_MASK
        return Trace(self.script, self.layout.of_cells, words, self.costs)

    def vertex(self, index: int) -> int:
        return int(self.words[index]) >> EVENT_BITS

    def kind(self, index: int) -> int:
        """Which of the script's events it is."""
        return int(self.words[index]) & EVENT_MASK

    def event(self, index: int) -> Event:
        return self.script.events[self.kind(index)]

    def cost(self, index: int) -> float | None:
        return None if self.costs is None else self.costs[index].item()

    def effects(self, steps: slice | NDArray[np.integer]) -> NDArray[np.int8]:
        """What each of those steps added to the container's size."""
        return self.effect_of_event.take(self.words[steps] & EVENT_MASK)

    def sentence(self, index: int) -> str:
        """What happened and why: `Pop R00C03: dead end`."""
        event, cost = self.event(index), self.cost(index)
        cell = self.layout.name(self.vertex(index))
        priced = cell if cost is None else f"{cell} at cost {amount(cost)}"
        reason = event.reason and f": {event.reason}"  # another program's steps have none
        return f"{self.script.verb(event)} {priced}{reason}"

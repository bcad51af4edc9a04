"""Where an algorithm writes its steps."""

import sys

from mazeapp.engine.containers.tape import Tape
from mazeapp.engine.graph.layout import Layout
from mazeapp.engine.progress import Progress
from mazeapp.engine.tracing.script import PRIORITY_QUEUE, Script
from mazeapp.engine.tracing.trace import EVENT_BITS, Trace


class Enough(Exception):
    """Stops an algorithm of which only the first steps were wanted."""


class Recorder:
    """Without a tape it keeps nothing, and only watches for a cancel.

    At a step past the number `wanted`, it raises Enough.
    """

    def __init__(
        self, progress: Progress, words: Tape | None = None, wanted: int = sys.maxsize
    ) -> None:
        self.progress = progress
        self.wanted = wanted
        self.recording = words is not None
        self.words = words or Tape(progress)
        self.costs = Tape(Progress())

    def note(self, event: int, vertex: int) -> int:
        if self.recording:
            if self.words.length == self.wanted:
                raise Enough
            return self.words.append(vertex << EVENT_BITS | event)
        return self.progress.tick(0)

    def note_cost(self, event: int, vertex: int, cost: int) -> int:
        self.costs.append(cost)
        return self.note(event, vertex)

    def finish(self, script: Script, layout: Layout) -> Trace:
        costs = self.costs.finish() if script.container is PRIORITY_QUEUE else None
        return Trace(script, layout, self.words.finish(), costs)

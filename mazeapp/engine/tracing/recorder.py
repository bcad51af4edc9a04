"""Where an algorithm writes its steps."""

import sys

import numpy as np

from mazeapp.engine.containers.tape import Tape
from mazeapp.engine.graph.layout import Layout
from mazeapp.engine.limits import FINENESS
from mazeapp.engine.progress import Progress
from mazeapp.engine.tracing.script import PRIORITY_QUEUE, Script
from mazeapp.engine.tracing.trace import EVENT_BITS, Priorities, Trace

MOST_RECORDED_COST = float(2**31 - 1)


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
        self.fractions = Tape(Progress())  # of the costs, from the first that is not whole

    def note(self, event: int, vertex: int) -> int:
        if self.recording:
            if self.words.length == self.wanted:
                raise Enough
            return self.words.append(vertex << EVENT_BITS | event)
        return self.progress.tick(0)

    def note_cost(self, event: int, vertex: int, cost: float) -> int:
        if self.recording:
            whole = int(min(cost, MOST_RECORDED_COST))
            self.costs.append(whole)
            if whole != cost or self.fractions.length:
                self.fractions.append(int(min(cost - whole, 1.0) * FINENESS))
        return self.note(event, vertex)

    def finish(self, script: Script, layout: Layout) -> Trace:
        costs = self._all_costs() if script.container is PRIORITY_QUEUE else None
        return Trace(script, layout, self.words.finish(), costs)

    def _all_costs(self) -> Priorities:
        wholes, fractions = self.costs.finish(), self.fractions.finish()
        if not len(fractions):
            return wholes
        costs = wholes.astype(np.float64)
        costs[len(costs) - len(fractions) :] += fractions / FINENESS
        return costs

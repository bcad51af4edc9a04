"""Where an algorithm writes its steps."""

from mazeapp.engine.containers.tape import Tape
from mazeapp.engine.graph.layout import Layout
from mazeapp.engine.progress import Progress
from mazeapp.engine.tracing.script import PRIORITY_QUEUE, Script
from mazeapp.engine.tracing.trace import EVENT_BITS, Trace


class Recorder:
    """Without a tape it keeps nothing, and only watches for a cancel."""

    def __init__(self, progress: Progress, words: Tape | None = None) -> None:
        self.progress = progress
        self.recording = words is not None
        self.words = words or Tape(progress)
        self.costs = Tape(Progress())

    def note(self, event: int, vertex: int) -> int:
        if self.recording:
            return self.words.append(vertex << EVENT_BITS | event)
        return self.progress.tick(0)

    def note_cost(self, event: int, vertex: int, cost: int) -> int:
        self.costs.append(cost)
        return self.note(event, vertex)

    def finish(self, script: Script, layout: Layout) -> Trace:
        costs = self.costs.finish() if script.container is PRIORITY_QUEUE else None
        return Trace(script, layout, self.words.finish(), costs)

"""The exports that are only text."""

from pathlib import Path

from mazeapp.drawing.exports.exporter import Exporter
from mazeapp.engine.exports.files import Files
from mazeapp.engine.exports.graphml import write_graphml
from mazeapp.engine.exports.trace_csv import write_trace
from mazeapp.engine.limits import refuse_past
from mazeapp.engine.progress import Progress
from mazeapp.engine.trace import Trace
from mazeapp.engine.wording import counted

MOST_STEPS = 10_000_000
MOST_VERTICES = 2_100_000


class Replayer(Exporter):
    @property
    def trace(self) -> Trace:
        assert self.subject.trace is not None, "the table says that this export replays"
        return self.subject.trace


class TraceCsv(Replayer):
    def check(self) -> str:
        refuse_past(len(self.trace), MOST_STEPS, "This trace has {} steps")
        return counted(len(self.trace), "step")

    def files(self, path: Path, progress: Progress) -> Files:
        yield path, write_trace(self.trace, progress)


class GraphMl(Exporter):
    def check(self) -> str:
        grids = map(self.dungeon.cells, range(len(self.dungeon.levels)))
        vertices = sum(cells.size - int(cells.sum()) for cells in grids)
        refuse_past(vertices, MOST_VERTICES, "This graph would have {} vertices")
        return counted(vertices, "open cell")

    def files(self, path: Path, progress: Progress) -> Files:
        yield path, write_graphml(self.dungeon, self.subject.route, progress)

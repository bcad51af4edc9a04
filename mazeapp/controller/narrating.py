"""Tells a slide what a run shows at any step, without moving the window's replay."""

from dataclasses import dataclass, replace

from mazeapp.controller.run import Run
from mazeapp.drawing.layers import Picture
from mazeapp.drawing.replaying import Shown
from mazeapp.engine.model.dungeon import Dungeon
from mazeapp.engine.progress import Progress
from mazeapp.engine.solvers.explaining import ExplainedReplay
from mazeapp.engine.tracing.replay import Replay
from mazeapp.exports.slides.narrator import Moment


@dataclass(frozen=True)
class Telling:
    """How a run is shown."""

    shown: Shown
    graph: bool = False
    recursive: bool = False


class RunNarrator:
    def __init__(self, dungeon: Dungeon, run: Run, telling: Telling, shared: bool = True) -> None:
        """The replay of a run that is `shared` is left alone, and another is made."""
        self.title, self.trace, self.length = run.title, run.replay.trace, run.length
        self._dungeon, self._run, self._telling, self._shared = dungeon, run, telling, shared

    def at(self, step: int, progress: Progress) -> Moment:
        run, step = self._own_run(progress), min(step, self.length)
        run.replay.seek(run.step_at(step))
        headline, _, reasons = run.sentence(step).partition("\n")
        fault = run.fault_at(step)
        if fault:
            reasons = fault.message.removeprefix(fault.gist).lstrip(". ")
        else:
            reasons = ". ".join(filter(None, (reasons, run.ending)))
        focus = fault.cell if fault and fault.cell and self._dungeon.contains(fault.cell) else None
        stands = focus or run.replay.focus or self._dungeon.start

        def overlay(picture: Picture) -> Picture:
            diagonal = bool(run.solution and run.solution.choices.diagonal)
            picture = replace(picture, graph=self._telling.graph, diagonal=diagonal)
            return run.dug_so_far(run.over(picture, step, self._telling.shown))

        return Moment(run.replay, overlay, headline, reasons, stands.level if stands else 0)

    def _own_run(self, progress: Progress) -> Run:
        run = self._run
        if self._shared:
            own = (
                ExplainedReplay(self._dungeon, run.solution, progress)
                if isinstance(run.replay, ExplainedReplay) and run.solution
                else Replay(self.trace, progress)
            )
            self._run, self._shared = replace(run, replay=own), False
        if isinstance(replay := self._run.replay, ExplainedReplay):
            replay.recursive = self._telling.recursive
        return self._run

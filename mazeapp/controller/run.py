"""A trace that is loaded for playback, and what it shows at a step."""

from dataclasses import dataclass, replace
from typing import TYPE_CHECKING

from mazeapp.drawing.layers import Picture, RouteLayer, Tint, overview, replay_tint
from mazeapp.drawing.replaying import Shown, replay_legend, replayed
from mazeapp.engine.solvers import Solution
from mazeapp.engine.solvers.route_text import verdict
from mazeapp.engine.tracing.replay import Replay
from mazeapp.engine.tracing.script import Script

if TYPE_CHECKING:
    from mazeapp.engine.classroom.traces import Comment, Likeness, Review
    from mazeapp.engine.generators import Recording
    from mazeapp.engine.play.walk import Walk


@dataclass(frozen=True)
class Run:
    """A solver's search, a generator's digging, another program's steps, or a player's walk."""

    title: str
    replay: Replay
    solution: Solution | None = None
    route: RouteLayer | None = None
    reachable: Tint | None = None  # the cells that can be reached, if there is no route
    recording: "Recording | None" = None
    review: "Review | None" = None  # of another program's steps
    pace: "Likeness | None" = None  # to the program beside it, whose steps may be counted otherwise
    walk: "Walk | None" = None

    @property
    def length(self) -> int:
        """On the slider, where a fault is one step more than the replay can take."""
        if self.pace:
            program, solver = self.pace.parting
            return self.replay.length + program - solver
        return self.replay.length + bool(self.review and self.review.fault)

    @property
    def at_end(self) -> bool:
        return self.replay.step == self.replay.length

    @property
    def script(self) -> Script:
        """The one to show, which for depth-first search may be recursive."""
        return self.replay.script

    @property
    def line(self) -> int | None:
        """Of that script's pseudocode, the one to light."""
        return self.replay.line

    def step_at(self, step: int) -> int:
        """The replay's step for the slider's."""
        return self.pace.solver_step(step) if self.pace else step

    def fault_at(self, step: int) -> "Comment | None":
        fault = self.review.fault if self.review else None
        return fault if fault and step >= fault.step else None

    def sentence(self, step: int) -> str:
        """What the step did. A second line may say why, for each neighbour."""
        if fault := self.fault_at(step):
            return f"Line {fault.line:,}: {fault.gist}"
        exhausted = self.at_end and self.solution and self.solution.outcome == "no-route"
        headline, newline, reasons = self.replay.sentence.partition("\n")
        sentence = headline + (". Nothing is left to try" if exhausted else "") + newline + reasons
        if self.review and self.replay.step:
            return f"Line {self.review.lines[self.replay.step - 1]:,}: {sentence}"
        return sentence

    @property
    def ending(self) -> str:
        """What a solver found, or how a player did, once the last step is taken."""
        if self.at_end and self.walk:
            return f"{self.walk.report}. {self.walk.verdict}."
        return verdict(self.solution) if self.at_end and self.solution and not self.review else ""

    def over(self, picture: Picture, step: int, shown: Shown) -> Picture:
        """The picture with this run on it, at the slider's step. See also `dug_so_far`."""
        replay = self.replay
        if self.recording:
            if self.at_end:
                return picture
            tint = replace(replay_tint(replay, False), entries=replay_legend(replay, False))
            return replace(picture, tint=tint, focus=replay.focus, route=None, landmarks=False)
        picture = replayed(replace(picture, route=self.route), replay, shown)
        if self.at_end and self.reachable:
            picture = replace(picture, tint=self.reachable, focus=None)
        fault = self.fault_at(step)
        on_map = fault and fault.cell and picture.dungeon.contains(fault.cell)
        return replace(picture, focus=fault.cell) if fault and on_map else picture

    def dug_so_far(self, picture: Picture) -> Picture:
        """The walls of a maze that is being dug. They take long to make, so `over` leaves them."""
        if not self.recording or picture.landmarks:
            return picture
        tiles = self.recording.tiles_at(picture.level, self.replay.step)
        return replace(picture, walls=overview(tiles))

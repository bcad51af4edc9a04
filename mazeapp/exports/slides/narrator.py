"""What a slide needs to be told about a run."""

from collections.abc import Callable
from typing import NamedTuple, Protocol

from mazeapp.drawing.layers import Picture
from mazeapp.engine.progress import Progress
from mazeapp.engine.tracing.replay import Replay
from mazeapp.engine.tracing.trace import Trace


class Moment(NamedTuple):
    """It holds only until its narrator is asked for another."""

    replay: Replay  # at the step
    overlay: Callable[[Picture], Picture]  # lays the replay over a bare level
    headline: str
    reasons: str
    level: int  # where the search stands


class Narrator(Protocol):
    @property
    def title(self) -> str: ...

    @property
    def trace(self) -> Trace: ...

    @property
    def length(self) -> int:
        """Its last step, which need not be the trace's."""

    def at(self, step: int, progress: Progress) -> Moment: ...

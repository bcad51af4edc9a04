"""What a program printed, as steps that nobody has checked yet."""

from dataclasses import dataclass
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from mazeapp.engine.classroom.traces.codes import MOST_REMARK_BYTES, PRINTED
from mazeapp.engine.graph.layout import Layout
from mazeapp.engine.grids.directions import NONE
from mazeapp.engine.model.landmarks import Position
from mazeapp.engine.tracing.script import Action, Container
from mazeapp.engine.tracing.trace import EVENT_BITS, EVENT_MASK

Words = NDArray[np.int32]

ACTIONS: tuple[Action, ...] = ("push", "push", "push", "pop", "pop", "pop", "visit")  # by verb
MOST_SHOWN_BYTES = 20_000  # of one step's remarks


def verbs_of(words: Words) -> NDArray[np.uint8]:
    verbs = words.astype(np.uint8)
    verbs &= EVENT_MASK
    return verbs


class Comment(NamedTuple):
    """Something worth saying about one step, counted from 1."""

    kind: str
    step: int
    line: int
    cell: Position | None
    message: str

    @property
    def gist(self) -> str:
        """The message without its advice, or a full stop."""
        return self.message.partition(". ")[0].removesuffix(".")

    @property
    def place(self) -> str:
        return f"Step {self.step:,}, line {self.line:,}"


@dataclass(frozen=True)
class Remarks:
    """The lines that are no steps. Step 0 has those before the first."""

    text: bytes
    steps: NDArray[np.int32]  # those that have any
    starts: NDArray[np.int32]  # where the lines of each begin in the text
    unkept_from: int  # the step at which there was no more room, or NONE

    def __bool__(self) -> bool:
        return bool(self.text)

    def after(self, step: int) -> str:
        lines = []
        index = int(np.searchsorted(self.steps, np.int32(step)))
        if index < len(self.steps) and self.steps[index] == step:
            start = self.starts[index]
            end = self.starts[index + 1] if index + 1 < len(self.steps) else len(self.text)
            shown = self.text[start : min(end, start + MOST_SHOWN_BYTES)]
            lines.append(shown.decode(errors="ignore").removesuffix("\n"))
            lines += ["…"] * bool(end - start > MOST_SHOWN_BYTES)
        if self.unkept_from != NONE and step >= self.unkept_from:
            lines.append(f"(Only the first {MOST_REMARK_BYTES >> 20} MB of output is kept.)")
        return "\n".join(lines)


@dataclass(frozen=True)
class Transcript:
    form: int
    words: Words
    lines: NDArray[np.int32]  # where each step stands in the file
    remarks: Remarks
    container: Container | None  # what its words call it; in our CSV, `push` may be a queue's
    sample: NDArray[np.int32]  # the level, row and column of the first steps, as printed
    stray: Position | None  # the first cell that is off the map
    author: str | None  # the solver that our JSON names
    first_lines: list[str]  # of our CSV or text, whose reasons tell which solver wrote it

    def __len__(self) -> int:
        return len(self.words)

    @property
    def is_ours(self) -> bool:
        return self.form != PRINTED

    def action(self, index: int) -> Action:
        return ACTIONS[int(self.words[index]) & EVENT_MASK]

    def cell(self, index: int, layout: Layout) -> Position | None:
        """None if it is not named, or off the map."""
        vertex = int(self.words[index]) >> EVENT_BITS
        return layout.position(vertex) if vertex >= 0 else None

    def comment(self, kind: str, index: int, cell: Position | None, message: str) -> Comment:
        """An index past the end is given the last step's line."""
        return Comment(kind, index + 1, int(self.lines[min(index, len(self) - 1)]), cell, message)

"""Which lines of an answer are mazes, and which maze each of the other lines speaks of."""

from bisect import bisect_left
from collections.abc import Collection, Iterator, Sequence
from typing import NamedTuple

from mazeapp.engine.classroom.grading.finding.template import Symbols
from mazeapp.engine.classroom.grading.words.denial import FILE_NAME, PROMPT, Saying, saying
from mazeapp.engine.progress import Progress

LONGEST_STATEMENT = 400
MOST_STATEMENTS = 2_000  # from each end of a long answer, and on each side of the maze
USUAL_WALLS = "*#█X"
ACROSS_A_PROMPT = 1_000_000  # in lines: further than any two on the same side of it


class Statement(NamedTuple):
    line: int
    text: str
    saying: Saying
    about_ours: bool | None  # None if it could as well be about another maze


class OtherMaze(NamedTuple):
    span: range  # the numbers of its lines
    marked: bool


class Narrative:
    """An answer's other mazes, and its statements about routes.

    `ours` are the spans of lines where the maze in question is shown.
    """

    def __init__(
        self,
        texts: list[str],
        ours: Sequence[range],
        names: Collection[str],
        symbols: Symbols,
        walls: Collection[str],
        progress: Progress,
    ) -> None:
        self._ours, self._symbols = ours, symbols
        self._walls = {*USUAL_WALLS, *symbols.own_walls, *walls}
        anchors = [1, len(texts), *(edge for span in ours for edge in (span.start, span.stop))]
        near = {n for at in anchors for n in range(at - MOST_STATEMENTS, at + MOST_STATEMENTS)}
        self._texts = {
            n: texts[n - 1][:LONGEST_STATEMENT] for n in sorted(near) if 0 < n <= len(texts)
        }
        self._prompts = [
            number
            for number, text in self._texts.items()
            if PROMPT.search(text) or (FILE_NAME.search(text) and saying(text) is Saying.NOTHING)
        ]
        progress.advance(0)
        self.others = list(self._other_mazes())
        said = (
            (number, text.strip(), saying(text))
            for number, text in self._texts.items()
            if symbols.words_in(text) and not _is_name(text, names)
        )
        self.statements = [
            Statement(number, text, what, self._is_about_ours(number))
            for number, text, what in said
            if what is not Saying.NOTHING
        ]

    def _other_mazes(self) -> Iterator[OtherMaze]:
        block: dict[int, str] = {}
        for number, text in [*self._texts.items(), (0, "The end")]:
            text, prompts = PROMPT.subn("", text, 1)
            cut = max((word.end() for word in self._symbols.words_in(text)), default=0)
            label, row = text[:cut], text[cut:]
            inks = self._walls if label else self._walls | self._symbols.letters
            is_ours = any(number in span for span in self._ours)
            is_row = not (is_ours or inks.isdisjoint(row)) and self._walls.isdisjoint(label)
            # One blank line may be double spacing, or a row of bare floor.
            if prompts or (not is_row and (label or is_ours or number - 1 not in block)):
                if self._is_maze(block.values()):
                    span = range(min(block), max(block) + 1)
                    yield OtherMaze(span, any("." in row for row in block.values()))
                block = {}
            if is_row:
                block[number] = row

    def _is_maze(self, rows: Collection[str]) -> bool:
        """A rule or a box has no ends in it, and few kinds of row."""
        inks = {*"".join(rows)}
        letters = inks - self._walls
        has_ends = any(
            start in letters and goal in inks for start, goal in self._symbols.pairs - {(" ", " ")}
        )
        has_walls = not inks.isdisjoint(self._walls)
        return (has_ends and (has_walls or len(rows) > 1)) or (has_walls and len({*rows}) > 2)

    def _is_about_ours(self, line: int) -> bool | None:
        """A statement belongs to the nearest maze, and not to one beyond a prompt."""
        if not self.others:
            return True
        to_ours = min((self._distance(line, span) for span in self._ours), default=ACROSS_A_PROMPT)
        to_other, marked = min((self._distance(line, span), marked) for span, marked in self.others)
        if min(to_ours, to_other) >= ACROSS_A_PROMPT:
            return None
        if to_ours == to_other or (marked and to_ours < ACROSS_A_PROMPT):
            return marked or None  # a maze that has a route drawn on it needs no denial
        return to_ours < to_other

    def _distance(self, line: int, span: range) -> int:
        first, last = sorted((line, min(max(line, span.start), span.stop - 1)))
        prompts = bisect_left(self._prompts, last + 1) - bisect_left(self._prompts, first + 1)
        return last - first + ACROSS_A_PROMPT * prompts

    def is_beside_ours(self, line: int) -> bool:
        """With no prompt between it and the maze."""
        return any(self._distance(line, span) < ACROSS_A_PROMPT for span in self._ours)


def _is_name(text: str, names: Collection[str]) -> bool:
    """A level's name, alone or as a .dungeon has it."""
    return text.strip() in names or '"name":' in text

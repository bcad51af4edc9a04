"""Makes sense of the numbers above a maze. The body decides which way round they are."""

from dataclasses import dataclass
from itertools import permutations
from typing import NamedTuple

from mazeapp.engine.errors import MazeError
from mazeapp.engine.formats.importers.text.lines import Lines
from mazeapp.engine.formats.importers.text.sections import Section
from mazeapp.engine.formats.options import Doubt
from mazeapp.engine.limits import MAX_TILES, check_size
from mazeapp.engine.model.wording import counted


class Size(NamedTuple):
    """One way to read a header. A side that it does not state is None."""

    rows: int | None = None
    cols: int | None = None
    coordinates: tuple[int, ...] = ()
    swapped: bool = False


@dataclass(frozen=True)
class Header:
    sizes: list[Size]  # the likeliest first
    section: Section
    body: Lines
    is_first: bool  # of the mazes in its file

    @classmethod
    def of(cls, section: Section, body: Lines, mazes: int | None) -> "Header":
        """`mazes` is the number in the file, which the first maze's header may begin with."""
        numbers = section.numbers
        sizes = _sizes(numbers)
        if section.header[:1] == [[mazes]]:
            rest = _sizes(numbers[1:])
            sizes = sizes + rest if len(numbers) == 1 else rest + sizes
        return cls(sizes[:1] if section.moving_ai else sizes, section, body, mazes is not None)

    @property
    def absent(self) -> bool:
        return not self.section.header

    def exact(self, rows: int, cols: int) -> Size | None:
        fits = (s for s in self.sizes if s.rows in (rows, None) and s.cols in (cols, None))
        return next(fits, None)

    def padded(self, rows: int, cols: int) -> Size | None:
        """A size that the body reaches once the blanks that editors trim are put back."""
        for size in self.sizes:
            height, width = size.rows or 0, size.cols or 0
            reached = self._may_have(height, rows) and cols <= width
            if reached and 0 < height * width <= MAX_TILES and not size.swapped:
                return size
        return None

    def misfit(self, rows: int, cols: int, pitch: int | None, own: bool = False) -> MazeError:
        """Why no size fits. `pitch` is the characters to a cell, if that is fixed.

        In our `own` format that is a plain fault. In another, the numbers may mean something else.
        """
        line, column = self.section.header_line, None
        stated = [(s.rows, s.cols) for s in self.sizes if s.rows is not None and s.cols is not None]
        height, width = next(
            (size for size in stated if size[0] == rows and not own), [*stated, (0, 0)][0]
        )
        try:
            check_size(height * width)
        except MazeError as error:
            return MazeError(f"The size line asks too much: {error.message}", line=line)
        blank = int((self.body.trimmed == 0).sum())
        for levels, tall, wide in stated_levels(self.section):
            if (levels * tall, wide) == (rows - blank, cols) and blank in (0, levels - 1):
                return levels_doubt(levels, line)
        if blank and (rows - blank, cols) in stated:
            line = self.body.number(int(self.body.trimmed.argmin()))
            return MazeError("The size line does not count this empty line. Remove it.", line=line)
        if min(height, width) <= 0:
            cause = "The numbers above the maze are not a size, with perhaps a start and a goal."
        elif self._may_have(height, rows) and cols > width:
            cause = f"This row is {cols:,} wide, but the size line says {width:,}."
            line = self.body.number(int(self.body.trimmed.argmax()))
            column = width * pitch + 1 if pitch else None
        else:
            said = f"{counted(height, 'row')} of {width:,}"
            found = f"{counted(rows, 'row')} of {cols:,}" if rows else "no rows"
            cause = f"The size line says {said}, but the maze has {found}."
        if own or not rows:
            return MazeError(f"{cause} Mend the rows or the size line.", line=line, column=column)
        return Doubt(cause, "skip", self._advice(height * width > 1), line=line, column=column)

    def _may_have(self, height: int, inked_rows: int) -> bool:
        return 0 <= height - inked_rows <= self.section.blank_above + self.section.blank_below

    def _advice(self, is_a_size: bool) -> str:
        digits, ways = {*"".join(map(str, self.section.numbers))}, []
        may_be_rows = self.is_first and digits <= {*"".join(self.body.texts(0, 100))}
        if is_a_size or not may_be_rows or digits - {*"0123"}:
            # The mazes are counted afresh from the first line that is left.
            skip = f"--skip {self.body.number(0) - 1}" + " --maze 1" * (not self.is_first)
            ways.append(f"{skip} to ignore the numbers")
        if may_be_rows:
            ways.append("--all-rows if the numbers are part of the maze")
        return f"Mend the file, or pass {', or '.join(ways)}."


def stated_levels(first: Section) -> list[tuple[int, ...]]:
    """Each way to take a size line of three numbers as levels, rows and columns."""
    is_three = [*map(len, first.header)] == [3] and min(first.header[0]) > 1
    return [*permutations(first.header[0])] if is_three else []


def levels_doubt(levels: int, line: int | None) -> Doubt:
    question = f"This seems to be one maze of {levels:,} levels, and nothing marks its stairs."
    return Doubt(question, "maze", "Copy out one level at a time, and link them here.", line=line)


def _sizes(numbers: list[int]) -> list[Size]:
    match numbers:
        case []:
            return [Size()]
        case [side]:
            return [Size(side, side), Size(side)]
        case [side, *ends] if len(ends) in (2, 4):
            return [Size(side, side, tuple(ends))]
        case [rows, cols, *ends] if len(ends) in (0, 2, 4):
            return [Size(rows, cols, tuple(ends)), Size(cols, rows, tuple(ends), swapped=True)]
    return []

"""Makes sense of the numbers above a maze. The body decides which way round they are."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import NamedTuple

from mazeapp.engine.errors import MazeError
from mazeapp.engine.formats.importers.text.lines import Lines
from mazeapp.engine.formats.importers.text.sections import Section
from mazeapp.engine.formats.options import Doubt
from mazeapp.engine.limits import MAX_TILES, check_size
from mazeapp.engine.model.wording import counted


class Size(NamedTuple):
    """One way to read a header. A side that it does not state is None."""

    rows: int | None
    cols: int | None
    coordinates: tuple[int, ...] = ()
    swapped: bool = False


@dataclass(frozen=True)
class Header:
    sizes: tuple[Size, ...]  # the likeliest first
    section: Section
    body: Lines

    @classmethod
    def of(cls, section: Section, body: Lines, mazes: int | None) -> "Header":
        """`mazes` is the number in the file, which the first maze's header may begin with."""
        numbers = [number for line in section.header for number in line]
        sizes = list(_sizes(numbers))
        if section.header[:1] == [[mazes]]:
            rest = list(_sizes(numbers[1:]))
            sizes = sizes + rest if len(numbers) == 1 else rest + sizes
        if section.terrain:
            sizes = sizes[:1]
        return cls(tuple(sizes), section, body)

    @property
    def absent(self) -> bool:
        return not self.section.header

    def exact(self, rows: int, cols: int) -> Size | None:
        fits = (s for s in self.sizes if s.rows in (rows, None) and s.cols in (cols, None))
        return next(fits, None)

    def padded(self, rows: int, cols: int) -> Size | None:
        """A size that the body reaches once the blanks that editors trim are put back."""
        spare = self.section.blank_above + self.section.blank_below
        for size in self.sizes:
            height, width = size.rows or 0, size.cols or 0
            reached = rows <= height <= rows + spare and cols <= width
            if reached and 0 < height * width <= MAX_TILES and not size.swapped:
                return size
        return None

    def misfit(self, rows: int, cols: int, pitch: int | None = 1, own: bool = False) -> MazeError:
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
        spare = self.section.blank_above + self.section.blank_below
        if not height * width:
            cause = "The numbers above the maze are not a size, with perhaps a start and a goal."
        elif rows <= height <= rows + spare and cols > width:
            cause = f"This row is {cols:,} wide, but the size line says {width:,}."
            line = self.body.number(int(self.body.trimmed.argmax()))
            column = width * pitch + 1 if pitch else None
        else:
            said = f"{counted(height, 'row')} of {width:,}"
            found = f"{counted(rows, 'row')} of {cols:,}" if rows else "no rows"
            cause = f"The size line says {said}, but the maze has {found}."
        if own or not rows:
            return MazeError(f"{cause} Mend the rows or the size line.", line=line, column=column)
        advice = (
            f"Mend the file, pass --skip {self.body.number(0) - 1} to ignore the numbers, or pass "
            "--all-rows if they are part of the maze."
        )
        return Doubt(cause, "skip", advice, line=line, column=column)


def _sizes(numbers: list[int]) -> Iterator[Size]:
    if not numbers:
        yield Size(None, None)
    elif len(numbers) in (1, 3, 5):
        yield Size(numbers[0], numbers[0], tuple(numbers[1:]))
        if len(numbers) == 1:
            yield Size(numbers[0], None)
    elif len(numbers) in (2, 4, 6):
        yield Size(numbers[0], numbers[1], tuple(numbers[2:]))
        yield Size(numbers[1], numbers[0], tuple(numbers[2:]), swapped=True)

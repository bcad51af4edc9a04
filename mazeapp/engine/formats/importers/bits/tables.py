"""Finds the tables of wall bits in a text, and says where one is damaged."""

import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field

import numpy as np

from mazeapp.engine.errors import MazeError
from mazeapp.engine.formats.border import MOST_GAPS
from mazeapp.engine.formats.importers.bits.rows import Row, Spelling
from mazeapp.engine.formats.importers.bits.walls import ALL_SIDES, WallBits
from mazeapp.engine.limits import check_size
from mazeapp.engine.model.wording import counted

NUMERAL = re.compile(r"[0-9a-f]")


@dataclass
class Run:
    """Rows of one width that follow each other."""

    before: Row | None = None
    after: Row | None = None
    lines: list[int] = field(default_factory=list)
    values: list[bytes] = field(default_factory=list)

    @property
    def is_large(self) -> bool:
        return sum(map(len, self.values)) >= 20

    def bits(self) -> WallBits | None:
        if len(self.values) < 2 or len(self.values[0]) < 3:  # pairs are sizes and cells
            return None
        matrix = np.frombuffer(b"".join(self.values), np.uint8).reshape(len(self.values), -1)
        # Any maze has a cell with the bit 8 and the bit 2 or 4. A grid of costs has none.
        if matrix.max() < 10:
            return None
        bits = WallBits.of(matrix)
        return bits if bits.are_evident() else None


@dataclass(frozen=True)
class Table:
    bits: WallBits
    lines: list[int]  # of each row


def runs_of(rows: Iterable[Row], spelling: Spelling) -> Iterator[Run]:
    run, last = Run(), None
    for row in rows:
        values = spelling(row.words)
        if values and max(values) > ALL_SIDES:
            values = None
        if run.values and not (values and len(values) == len(run.values[0])):
            run.after = row
            yield run
            run = Run()
        if values:
            run.before = run.before if run.values else last
            run.lines.append(row.line)
            run.values.append(values)
            check_size(4 * len(run.values) * len(values))
        last = row
    yield run


def find_tables(rows: Iterable[Row], spelling: Spelling) -> Iterator[Table]:
    for run in runs_of(rows, spelling):
        if bits := run.bits():
            _check_whole(run, bits)
            yield from _parts(Table(bits, run.lines))


def _check_whole(run: Run, bits: WallBits) -> None:
    if disputed := bits.disagreements:
        (row, col), (below, _) = bits.first_disagreement()
        other = "next" if below == row else "one below"
        more = f", and so for {counted(disputed - 1, 'more wall')}" * (disputed > 1)
        cause = f"cell {col + 1} of this row and the {other} disagree about their wall{more}"
        raise _damaged(cause, run.lines[row])
    # A row that is damaged ends the run, and leaves what look like gaps in the outer wall.
    width = bits.matrix.shape[1]
    top, right, bottom, left = (int((edge != bits.set_is_wall).sum()) for edge in bits.edges)
    for beside, gaps in (run.before, top), (run.after, bottom):
        if beside and gaps and _is_like_a_row(beside, width):
            raise _damaged(f"this row is not {width:,} cells from 0 to 15", beside.line)
    if max(top, right, bottom, left) > MOST_GAPS:
        line = run.lines[-1 if bottom > MOST_GAPS else 0]
        raise _damaged("a side of its outer wall is broken, so cells may be missing", line)


def _is_like_a_row(row: Row, width: int) -> bool:
    cells = row.words if len(row.words) > 1 else row.words[0]
    return 2 * sum(bool(NUMERAL.match(cell)) for cell in cells) > max(width, 4)


def _damaged(cause: str, line: int) -> MazeError:
    return MazeError(f"This seems to be walls as bits, but {cause}. Mend it.", line=line)


def _parts(table: Table) -> Iterator[Table]:
    """Cut at each blank line that has a whole wall along it, for then another maze follows."""
    (matrix, sides), lines = table.bits, table.lines
    steps = np.diff(lines)
    cuts = [
        int(row) + 1
        for row in np.flatnonzero(steps > max(1, steps.min()))
        if ((matrix[row] & sides.bottom > 0) == table.bits.set_is_wall).all()
    ]
    for first, last in zip([0, *cuts], [*cuts, len(lines)], strict=True):
        yield Table(WallBits(matrix[first:last], sides), lines[first:last])

"""The table of step, action and container: blank to be filled in, or filled in as the key."""

from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple

from PySide6.QtCore import QLineF, QRectF
from PySide6.QtGui import QColor, QPainter, QPen

from mazeapp.engine.model.wording import amount
from mazeapp.engine.solvers.explaining import ExplainedReplay
from mazeapp.engine.tracing.script import STACK
from mazeapp.exports.contents import contents
from mazeapp.exports.painting.lettering import CENTRE, FAINT_INK, INK, text_width, write

HEADING, STEP_WIDTH, ACTION_WIDTH, PAD = 26, 44, 200, 8
TEXT, REASON_TEXT, LINE = 12, 10, 16
KEY_ROW = 32  # an action above its reason
# Handwriting: the height of a line, 8 mm, and the width of a character.
HAND_LINE, HAND_LETTER = 30, 8.5
MOST_HAND_LINES = 3
RULES, SHADE = "#8c8c8c", "#ececec"


class Row(NamedTuple):
    height: float
    step: str
    action: str = ""
    reason: str = ""
    lines: Sequence[str] = ()  # of the container


class Table:
    """Blank rows are all of one height, so that none gives away how much it should hold."""

    def __init__(self, replay: ExplainedReplay, steps: int, width: float) -> None:
        self._replay, trace = replay, replay.trace
        assert trace.script.container
        self.trace, self.container, self.width = trace, trace.script.container, width
        listed = zip(range(steps), contents(trace, self._entry), strict=False)
        self._held = [list(entries) for _, entries in listed]
        self._room = width - STEP_WIDTH - ACTION_WIDTH - 2 * PAD
        self._longest = max(map(self._entry, range(steps)), key=len) + ", "
        a_line = max(1, int(self._room // (HAND_LETTER * len(self._longest))))
        peak = max(map(len, self._held))
        # What lies deep in a stack has not changed, so it is not worth copying out again.
        most_lines = 1 if self.container is STACK else MOST_HAND_LINES
        self._hand_lines = min(most_lines, -(-peak // a_line))
        fitting = a_line * self._hand_lines
        self.asked_for = None if peak <= fitting else fitting - 1  # entries, if not all will fit

    def blank_rows(self) -> list[Row]:
        """All but the first, which shows how it is done."""
        height = HAND_LINE * self._hand_lines - 6 * (self._hand_lines - 1)
        first = Row(height, "1", self._action(0), lines=self._held[0])
        return [first, *(Row(height, str(step + 1)) for step in range(1, len(self._held)))]

    def key_rows(self, tallest: float) -> Iterator[Row]:
        """A step whose container is too long for a page goes on in another row."""
        a_line = max(1, int(self._room // text_width(self._longest, TEXT)))
        most_lines = int((tallest - PAD) // LINE)
        for index, held in enumerate(self._held):
            lines = [", ".join(held[at : at + a_line]) for at in range(0, len(held), a_line)]
            lines = [line + "," for line in lines[:-1]] + (lines[-1:] or ["empty"])
            self._replay.seek(index + 1)
            labels = str(index + 1), self._action(index), self._replay.headline.partition(": ")[2]
            for first in range(0, len(lines), most_lines):
                part = lines[first : first + most_lines]
                yield Row(max(KEY_ROW, LINE * len(part) + PAD), *labels, part)
                labels = "", "", "continued"

    def paint(self, painter: QPainter, left: float, top: float, rows: Sequence[Row]) -> None:
        box = QRectF(left, top, self.width, HEADING)
        painter.fillRect(box, QColor(SHADE))
        listing = f"{self.container.name} after the step, {self.container.head} first"
        self._paint_row(painter, box, Row(HEADING, "Step", "Action", lines=[listing]), bold=True)
        rules = []
        for row in rows:
            box = QRectF(left, box.bottom(), self.width, row.height)
            self._paint_row(painter, box, row)
            rules.append(QLineF(box.topLeft(), box.topRight()))
        for x in left + STEP_WIDTH, left + STEP_WIDTH + ACTION_WIDTH:
            rules.append(QLineF(x, top, x, box.bottom()))
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.setPen(QPen(QColor(RULES), 0.7))
        painter.drawLines(rules)
        painter.setPen(QPen(QColor(INK), 1))
        painter.setBrush(QColor(0, 0, 0, 0))
        painter.drawRect(QRectF(left, top, self.width, box.bottom() - top))

    def _paint_row(self, painter: QPainter, box: QRectF, row: Row, bold: bool = False) -> None:
        number = QRectF(box.left(), box.top(), STEP_WIDTH, box.height())
        write(painter, number, row.step, TEXT, align=CENTRE, bold=bold)
        action = QRectF(number.right() + PAD, box.center().y(), ACTION_WIDTH - 2 * PAD, 0)
        write(painter, action.translated(0, -6 * bool(row.reason)), row.action, TEXT, bold=bold)
        write(painter, action.translated(0, 7), row.reason, REASON_TEXT, FAINT_INK)
        for index, line in enumerate(row.lines):
            middle = box.center().y() + (index - (len(row.lines) - 1) / 2) * LINE
            place = QRectF(action.right() + 2 * PAD, middle, self._room, 0)
            write(painter, place, line, TEXT, bold=bold)

    def _action(self, index: int) -> str:
        return f"{self.trace.script.verb(self.trace.event(index))} {self._entry(index)}"

    def _entry(self, index: int) -> str:
        name, cost = self.trace.layout.name(self.trace.vertex(index)), self.trace.cost(index)
        return name if cost is None else f"{name} ({amount(cost)})"


def paginated(rows: Iterable[Row], first: float, others: float) -> list[list[Row]]:
    """The rows for each page, given its height. The first may have no room for any."""
    pages: list[list[Row]] = [[]]
    room = first - HEADING
    for row in rows:
        if row.height > room:
            pages.append([])
            room = others - HEADING
        pages[-1].append(row)
        room -= row.height
    return pages

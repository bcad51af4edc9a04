"""What the words around a maze say of its ends."""

import re

from mazeapp.engine.arrays.area import Point
from mazeapp.engine.formats.importers.text.lines import Lines
from mazeapp.engine.formats.options import Doubt

LABELS = {
    "start": "start|starting|entrance|entry|source|begin",
    "goal": "goal|end|ending|exit|finish|target|destination",
}
LABELLED_CELL = (
    r"(?i)\b(?:{})(?:[ _]?(?:position|pos|point|cell|at))?"
    r"""["']?[\s:=(\[]+([0-9]+)[\s,\][]+([0-9]+)"""
)
NUMBERED_LABEL = re.compile(
    rf"(?i)\b(?:{'|'.join(LABELS.values())})(?:row|col|[xy])?(?![a-z])[^0-9]{{0,12}}[0-9]{{1,3}}\b"
)
COORDINATE = re.compile(r"""(?i)\b(?:row|col|column|x|y)["']?\s*[:=]\s*[0-9]""")
NUMBERS_FIRST = re.compile(r"[\s(]*[0-9]")
RUN_OF_NUMBERS = re.compile(r"[0-9]+(?:[\s,]+[0-9]+)*")
NEAR = 20  # lines above and below the rows


def labelled_cells(text: str) -> dict[str, Point]:
    """`Start: 1, 2` and the like."""
    found = {end: re.search(LABELLED_CELL.format(words), text) for end, words in LABELS.items()}
    return {end: (int(match[1]), int(match[2])) for end, match in found.items() if match}


def lines_around(text: Lines, body: Lines) -> tuple[Lines, Lines]:
    """The text just before the rows, and just after. A list may share its lines with either."""
    if not len(body):
        return body, body
    first, last = body.number(0) - text.number(0), body.number(-1) - text.number(0)
    return (
        text[max(0, first - NEAR) : first + 1].within(0, int(body.starts[0])),
        text[last : last + NEAR + 1].within(
            int(body.starts[-1] + body.lengths[-1]), len(text.codes)
        ),
    )


def check_gaps_are_ends(text: Lines, body: Lines, size: Point, numbers_read: bool) -> None:
    """Ask, if a label may put the ends elsewhere, or the other way round.

    `numbers_read`: the lines of bare numbers are accounted for, as a header or a footer.
    """
    for lines, misplaced in zip(lines_around(text, body), ("goal", "start"), strict=True):
        for index in range(len(lines)):
            words = lines.text(index)
            alone = re.fullmatch(rf"(?i)\W*(?:{LABELS[misplaced]})\W*", words)
            accounted_for = numbers_read and NUMBERS_FIRST.match(words)
            if alone or (
                NUMBERED_LABEL.search(words) if accounted_for else may_name_an_end(words, size)
            ):
                raise _unclear_end(lines.number(index))


def check_none_beside(texts: dict[int, str]) -> None:
    """Ask, if the words beside a row, by its line, may say which gap is which end."""
    for line, words in texts.items():
        if re.fullmatch(rf"(?i)\W*(?:{'|'.join(LABELS.values())})\b.*", words):
            raise _unclear_end(line)


def _unclear_end(line: int) -> Doubt:
    question = "This line may say where an end is, in a way that is not understood."
    return Doubt(question, "start", "Give the ends with --start and --goal.", line=line)


def may_name_an_end(words: str, size: Point) -> bool:
    """Whether a line has a numbered label, a coordinate, or two numbers that could be a cell."""
    runs = (re.findall("[0-9]+", run) for run in RUN_OF_NUMBERS.findall(words))
    pairs = (sorted(map(int, run)) for run in runs if len(run) == 2)
    return bool(NUMBERED_LABEL.search(words) or COORDINATE.search(words)) or any(
        pair != sorted(size) and pair[1] <= max(size) for pair in pairs
    )

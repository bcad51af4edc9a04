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
ANY_LABEL = f"(?:{'|'.join(LABELS.values())})"
NUMBERED_LABEL = re.compile(
    rf"(?i)\b{ANY_LABEL}(?:row|col|[xy])?(?![a-z])[^0-9]{{0,12}}[0-9]{{1,3}}\b"
)
COORDINATE = re.compile(r"""(?i)\b(?:row|col|column|x|y)["']?\s*[:=]\s*[0-9]""")
NUMBERS_FIRST = re.compile(r"[\s(]*[0-9]")
RUN_OF_NUMBERS = re.compile(r"[0-9]+(?:[\s,]+[0-9]+)*")
NEAR = 20  # lines above and below the rows
GIVE_ENDS = "Give the ends with --start and --goal."


def labelled_cells(text: str) -> dict[str, Point]:
    """`Start: 1, 2` and the like."""
    found = {end: re.search(LABELLED_CELL.format(words), text) for end, words in LABELS.items()}
    return {end: (int(match[1]), int(match[2])) for end, match in found.items() if match}


def lines_around(text: Lines, body: Lines) -> tuple[Lines, Lines]:
    """The text just before the rows, and just after. A list may share its lines with either."""
    if not len(body):
        return body, body
    first, last = body.number(0) - text.number(0), body.number(-1) - text.number(0)
    above, below = text[max(0, first - NEAR) : first + 1], text[last : last + NEAR + 1]
    start, stop = int(body.starts[0]), int(body.starts[-1] + body.lengths[-1])
    return above.within(0, start), below.within(stop, len(text.codes))


def check_gaps_are_ends(
    text: Lines, body: Lines, beside: dict[int, str], size: Point, numbers_read: bool
) -> None:
    """Ask, if a label may put the ends elsewhere, or the other way round.

    `beside`: the words to the right of the rows, by line. `numbers_read`: the lines of bare numbers
    are accounted for, as a header or a footer.
    """
    unclear = [line for line, words in beside.items() if re.match(rf"(?i)\W*{ANY_LABEL}\b", words)]
    for lines, misplaced in zip(lines_around(text, body), ("goal", "start"), strict=True):
        for index, words in enumerate(lines.texts(0, len(lines))):
            alone = re.fullmatch(rf"(?i)\W*(?:{LABELS[misplaced]})\W*", words)
            is_read = numbers_read and NUMBERS_FIRST.match(words)
            if (
                alone
                or NUMBERED_LABEL.search(words)
                or (not is_read and may_name_an_end(words, size))
            ):
                unclear.append(lines.number(index))
    if unclear:
        question = "This line may say where an end is, in a way that is not understood."
        raise Doubt(question, "start", GIVE_ENDS, line=min(unclear))


def may_name_an_end(words: str, size: Point) -> bool:
    """Whether a line has a numbered label, a coordinate, or two numbers that could be a cell."""
    runs = (re.findall("[0-9]+", run) for run in RUN_OF_NUMBERS.findall(words))
    pairs = (sorted(map(int, run)) for run in runs if len(run) == 2)
    return bool(NUMBERED_LABEL.search(words) or COORDINATE.search(words)) or any(
        pair != sorted(size) and pair[1] <= max(size) for pair in pairs
    )

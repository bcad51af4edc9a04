"""What the words around a maze say of its ends."""

import re

from mazeapp.engine.formats.grids import Spot
from mazeapp.engine.formats.options import Doubt
from mazeapp.engine.formats.text.lines import Lines

LABELS = {
    "start": "start|starting|entrance|entry|source|begin",
    "goal": "goal|end|ending|exit|finish|target|destination",
}
LABELLED_CELL = (
    r"(?i)\b(?:{})(?:[ _]?(?:position|pos|point|cell|at))?[\s:=(\[]+([0-9]+)[\s,\][]+([0-9]+)"
)
NUMBERED_LABEL = re.compile(
    rf"(?i)\b(?:{'|'.join(LABELS.values())})(?:row|col|[xy])?(?![a-z])[^0-9]{{0,12}}[0-9]{{1,3}}\b"
)
NEAR = 20  # lines above and below the rows


def labelled_cells(text: str) -> dict[str, Spot]:
    """`Start: 1, 2` and the like."""
    found = {end: re.search(LABELLED_CELL.format(words), text) for end, words in LABELS.items()}
    return {end: (int(match[1]), int(match[2])) for end, match in found.items() if match}


def lines_around(text: Lines, body: Lines) -> tuple[Lines, Lines]:
    """The lines of the text just above the rows, and just below."""
    if not len(body):
        return body, body
    first, last = body.number(0) - text.number(0), body.number(-1) + 1 - text.number(0)
    return text[max(0, first - NEAR) : first], text[last : last + NEAR]


def check_gaps_are_ends(text: Lines, body: Lines) -> None:
    """Ask, if a label may put the ends elsewhere, or the other way round."""
    for lines, misplaced in zip(lines_around(text, body), ("goal", "start"), strict=True):
        for index in range(len(lines)):
            words = lines.text(index)
            alone = re.fullmatch(rf"(?i)\W*(?:{LABELS[misplaced]})\W*", words)
            if alone or NUMBERED_LABEL.search(words):
                raise Doubt(
                    "This line may say where an end is, in a way that is not understood.",
                    "start",
                    "Give the ends with --start and --goal.",
                    line=lines.number(index),
                )

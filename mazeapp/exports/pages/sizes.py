"""Sizes of paper: those that have names, and any other."""

import re
from typing import NamedTuple

from mazeapp.engine.errors import MazeError

MM_AN_INCH = 25.4
UNITS = {"in": 1.0, "mm": 1 / MM_AN_INCH, "cm": 10 / MM_AN_INCH}  # in inches
SHORTEST, LONGEST = 3, 60  # inches
NUMBER = r"(\d{0,6}\.?\d{1,6})"
MEASURED = re.compile(rf"{NUMBER}[x×]{NUMBER}({'|'.join(UNITS)})")


class Paper(NamedTuple):
    title: str
    width: float  # in inches
    height: float


USUAL_PAPER = "a4"
PAPERS = {"a4": Paper("A4", 210 / MM_AN_INCH, 297 / MM_AN_INCH), "letter": Paper("Letter", 8.5, 11)}
BOOK_PAPERS = {
    "6x9in": Paper("6 × 9 inches", 6, 9),
    "8.5x11in": PAPERS["letter"]._replace(title="8.5 × 11 inches (Letter)"),
    "a4": PAPERS["a4"],
    "a5": Paper("A5", 148 / MM_AN_INCH, 210 / MM_AN_INCH),
}


def paper_named(name: str | None) -> Paper:
    """A name, or a width and a height like `6x9in` or `148x210mm`."""
    plain = "".join((USUAL_PAPER if name is None else name).lower().split())
    if paper := (PAPERS | BOOK_PAPERS).get(plain):
        return paper
    if not (match := MEASURED.fullmatch(plain)):
        raise MazeError(
            f"There is no paper '{name}'. Choose a4, a5 or letter, "
            "or give a width, a height and their unit, like 8.5x11in or 170x240mm."
        )
    width, height = (float(side) * UNITS[match[3]] for side in match.group(1, 2))
    if min(width, height) < SHORTEST or max(width, height) > LONGEST:
        raise MazeError(
            f"The paper cannot be {plain}. Give sides from {SHORTEST} to {LONGEST} inches, which "
            f"is {SHORTEST * MM_AN_INCH:g} to {LONGEST * MM_AN_INCH:g} mm."
        )
    return Paper("{} × {} {}".format(*match.groups()), width, height)

"""What goes on each page of a book, and the margins that its thickness needs."""

from typing import Literal, NamedTuple

from mazeapp.exports.book.plan import Plan

Kind = Literal["title", "contents", "puzzles", "answers", "blank"]

# The least inner margin that print on demand accepts, in inches, up to so many pages.
GUTTERS = {150: 0.375, 300: 0.5, 500: 0.625, 700: 0.75}
THICKEST_GUTTER = 0.875
LEAST_OUTER, USUAL_OUTER = 0.25, 0.5
SPARE = 0.05  # so that no rounding, nor a letter's overhang, reaches into the least


class Leaf(NamedTuple):
    """One page."""

    kind: Kind
    mazes: range = range(0)  # counted from 0
    section: int = 0  # of puzzles


class Margins(NamedTuple):
    """In inches. The outer is also at the top and the bottom."""

    inner: float
    outer: float


def paginate(plan: Plan) -> list[Leaf]:
    """Page 1 is a right-hand page. Each section begins a page, and the answers run on."""
    leaves = [Leaf("title"), Leaf("contents")] if plan.title_page else []
    first = 0
    for index, section in enumerate(plan.sections):
        for mazes in _runs(range(first, first + section.count), plan.per_page):
            leaves += [Leaf("puzzles", mazes, index)] + [Leaf("blank")] * plan.blank_backs
        first += section.count
    answers = _runs(range(plan.count), plan.answers_per_page or plan.per_page)
    return leaves + [Leaf("answers", mazes) for mazes in answers]


def _runs(mazes: range, length: int) -> list[range]:
    return [mazes[first : first + length] for first in range(0, len(mazes), length)]


def margins_of(pages: int, shorter_side: float) -> Margins:
    """Each is as much more than its least, so that they look alike once the book is bound."""
    outer = max(LEAST_OUTER + SPARE, min(USUAL_OUTER, shorter_side / 12))
    gutter = next((least for most, least in GUTTERS.items() if pages <= most), THICKEST_GUTTER)
    return Margins(gutter + outer - LEAST_OUTER, outer)

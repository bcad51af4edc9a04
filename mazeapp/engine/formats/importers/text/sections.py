"""Finds each maze in a text, and the numbers that stand before and after it."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from itertools import takewhile

import numpy as np
from numpy.typing import NDArray

from mazeapp.engine.arrays.area import Point
from mazeapp.engine.arrays.masks import extent_of
from mazeapp.engine.errors import MazeError
from mazeapp.engine.formats.codes import Codes
from mazeapp.engine.formats.importers.assembly import check_maze_count
from mazeapp.engine.formats.importers.text.kinds import LONGEST_HEADER, Kind, classify, no_maze
from mazeapp.engine.formats.importers.text.labels import labelled_cells
from mazeapp.engine.formats.importers.text.lines import Lines
from mazeapp.engine.formats.importers.text.sidebar import Sidebar
from mazeapp.engine.formats.importers.text.spacers import (
    EMPTY_CELLS,
    are_walled_off,
    blanks_are_floor,
    is_walled_round,
)
from mazeapp.engine.progress import Progress

MOST_NUMBER_LINES = 16
ONLY_NUMBERS = "This is a list of numbers, not a grid of walls."

NUMBER = r"(?:0[0-9]?|[1-9][0-9]*)"
NUMBERS = re.compile(
    rf"[\s(]*{NUMBER}(?:[\s,;()]+{NUMBER}){{0,6}}[\s,;)]*|\s*{NUMBER}\s*[xX×]\s*{NUMBER}"
)
COMMENTED_NUMBERS = re.compile(r"\s*[0-9]{1,20}(?:[\s,]+[0-9]{1,20}){0,5}\s*(?:#|//|;|<-|--)")
FIELD = re.compile(r"[^\s,;]+")
OWN_ROW = re.compile(r"[ .2-9]*[*SGEX][ .2-9*SGEX]*", re.IGNORECASE)
MOVING_AI = re.compile(r"type \w+ (height|width) ([0-9]+) (?:height|width) ([0-9]+) map")
SCENARIO = re.compile(r"version [0-9.]+ [0-9]+ (\S+\.map) ")


@dataclass
class Section:
    """One maze. `rows` indexes the text's lines, from its first inked row to its last."""

    rows: slice | NDArray[np.intp] = field(default_factory=lambda: slice(0, 0))
    header: list[list[int]] = field(default_factory=list)  # the numbers on each line
    header_line: int | None = None
    footer: list[int] = field(default_factory=list)
    footer_line: int | None = None
    labelled: dict[str, Point] = field(default_factory=dict)  # "Start: 1, 2" and the like
    blank_above: int = 0  # blank lines, which may be rows that an editor trimmed
    blank_below: int = 0
    sidebar: Sidebar = field(default_factory=Sidebar)
    moving_ai: bool = False  # a map of that benchmark

    @property
    def numbers(self) -> list[int]:
        return [number for line in self.header for number in line]

    def add_numbers(self, text: str, line: int) -> None:
        self.header.append(list(map(int, re.findall("-?[0-9]+", text))))
        self.header_line = self.header_line or line

    def append_notes(self, following: "Section") -> None:
        """Take, as a footer, what was gathered for a next maze that did not come."""
        self.footer += following.numbers
        self.footer_line = self.footer_line or following.header_line
        self.labelled = following.labelled | self.labelled


def inked_extent(lines: Lines, start: int = 0, stop: int | None = None) -> slice:
    inked = lines.trimmed[start:stop] > 0
    extent = extent_of(inked) if inked.any() else slice(0, 0)
    return slice(start + extent.start, start + extent.stop)


def find_sections(lines: Lines, progress: Progress) -> list[Section]:
    if benchmark := _moving_ai(lines):
        return [benchmark]
    kinds = classify(lines, progress)
    inked = np.flatnonzero(lines.trimmed)
    sections: list[Section] = []
    coming, at = Section(), 0
    while (rank := int(np.searchsorted(inked, at))) < len(inked):
        progress.advance(0)
        index = int(inked[rank])
        stop, text = index + 1, lines.text(index)
        commented = COMMENTED_NUMBERS.match(text) if kinds[index] == Kind.PROSE else None
        if kinds[index] == Kind.PROSE and not commented:
            coming.labelled |= labelled_cells(text)
        elif kinds[index] == Kind.RULE:
            if sections and coming.header:
                sections[-1].append_notes(coming)
                coming = Section()
        elif kinds[index] == Kind.OUTSIDE:
            coming.add_numbers(text, lines.number(index))
        elif _is_spacer(lines, kinds, index, bool(sections)):
            pass
        elif commented or _is_header(lines, index):
            coming.add_numbers(commented[0] if commented else text, lines.number(index))
            if len(coming.header) > MOST_NUMBER_LINES:
                raise no_maze(ONLY_NUMBERS, lines, coming.header_line)
        else:
            sizes = coming.numbers[:3]
            stop = _body_stop(lines, kinds, index, sizes)
            coming.blank_above = index - at
            extent = inked_extent(lines, index, stop)
            for rows in _parts(lines, extent, sizes, progress):
                coming.rows = rows
                sections.append(coming)
                coming = Section()
                check_maze_count(len(sections))
            sections[-1].blank_below = stop - extent.stop
        at = stop
    if sections:
        sections[-1].append_notes(coming)
        return sections
    if len(coming.header) > 1:
        raise no_maze(ONLY_NUMBERS, lines, coming.header_line)
    if not coming.header:
        raise no_maze("There is no maze in this text.", lines)
    coming.rows, coming.blank_below = slice(at, at), len(lines) - at  # perhaps all floor
    return [coming]


def _moving_ai(lines: Lines) -> Section | None:
    top = inked_extent(lines).start
    head = " ".join(" ".join(lines.texts(top, top + 4)).lower().split())
    if scenario := SCENARIO.match(head):
        raise MazeError(
            f"This is a Moving AI scenario, which only lists ends. Open its map, {scenario[1]}."
        )
    if not (found := MOVING_AI.fullmatch(head)):
        return None
    size = [int(found[2]), int(found[3])][:: 1 if found[1] == "height" else -1]
    return Section(inked_extent(lines, top + 4), [size], lines.number(top + 1), moving_ai=True)


def _is_spacer(lines: Lines, kinds: Codes, index: int, after_a_maze: bool) -> bool:
    """Whether this is a spreadsheet's empty row, with no row of a maze to follow."""
    near = range(len(lines))[index : index + MOST_NUMBER_LINES]
    filled = next((i for i in near if lines.text(i).strip(EMPTY_CELLS)), None)
    if filled is None:
        return after_a_maze and near.stop == len(lines)
    return bool(filled > index and kinds[filled] == Kind.PROSE)


def _is_header(lines: Lines, index: int) -> bool:
    """A line of a few numbers is a header, unless the next lines are digits of the same shape."""
    text = lines.text(index)
    if len(text) > LONGEST_HEADER or not NUMBERS.fullmatch(text):
        return False
    fields = len(FIELD.findall(text))
    # A header may be three lines of two numbers (size, start and goal), so it takes more such
    # lines to show that they are rows.
    needed = 4 if fields == 2 else 2
    below = lines.texts(index + 1, index + 1 + 2 * needed)
    following = list(takewhile(bool, below[:needed]))
    # A blank line usually sets a header apart. But one long number may be a row of digits, and
    # no size of several rows begins with 0 or 1, so those are compared with what lies past it.
    unlike_a_size = fields == 1 or (fields > 2 and int(re.findall("[0-9]+", text)[0]) < 2)
    if not following and unlike_a_size and len(inked := list(filter(None, below))) >= needed:
        following = inked[:needed]
    if not following or not all(re.search("[0-9]", row) for row in following):
        return True
    # A .dat may be so narrow that its rows, with their costs, look like its size.
    size = re.fullmatch(r"[0-9]+ ([0-9])", text)
    if size and all(OWN_ROW.fullmatch(row) and len(row) <= int(size[1]) for row in following):
        return True
    counts = {len(FIELD.findall(row)) for row in following}
    if fields > 2 and unlike_a_size and fields in counts:  # though a row below it is damaged
        return False
    if fields > 2 and counts == {fields}:  # a row, unless it begins with what only a size would
        cells = {cell for row in following for cell in FIELD.findall(row)}
        return all(int(n) > 3 and n not in cells for n in re.findall("[0-9]+", text)[:2])
    if len(text.strip()) < 3 or re.search("[,;\t]", text) or (fields == 2 and counts == {2}):
        return True
    ink = {*text} - {" "}
    # Walls with blanks as floor would be less varied, and would go on in the next rows.
    if fields > 1 and (len(ink) > 2 or (fields == 2 and ink.isdisjoint("".join(following)))):
        return True
    slack = 1 if len(text) > 4 else 0  # a gap on the right, trimmed
    return any(abs(len(row) - len(text)) > slack for row in following)


def _body_stop(lines: Lines, kinds: Codes, first: int, sizes: list[int]) -> int:
    """The first line after `first` that is neither a row nor blank. `sizes` may count the rows."""
    model = lines.text(first)
    digits = bool(re.search("[0-9].*[0-9]", model))
    start, step = first + 1, 64
    while start < len(lines):  # in growing strides, since a file may hold thousands of mazes
        window = slice(start, start + step)
        suspect = kinds[window] != Kind.ROW
        if digits:
            suspect &= (kinds[window] != Kind.NUMBERS) | (lines.trimmed[window] != len(model))
        for index in map(int, np.flatnonzero(suspect) + start):
            text, surplus = lines.text(index), index - first in sizes
            if kinds[index] != Kind.NUMBERS or _is_no_row(text, model, digits, surplus):
                return index
        start, step = window.stop, 2 * step
    return len(lines)


def _is_no_row(text: str, model: str, digits: bool, surplus: bool) -> bool:
    """Whether a line of numbers is too unlike a row to be one, even a damaged one.

    `surplus`: there are as many rows above it as the header says.
    """
    if not NUMBERS.fullmatch(text) or re.search(r"[0-9][,;\t]{2,}[0-9]", text):  # empty cells
        return False
    fields, expected = len(FIELD.findall(text)), len(FIELD.findall(model))
    if not digits:
        return surplus or len(text) != len(model) or fields != expected
    if expected > 2:
        return fields <= 2 or 2 * fields <= expected or (surplus and fields == 4 != expected)
    return 2 * len(text) <= len(model) or (expected == 1 and fields == 2 and "  " not in text)


def _parts(
    lines: Lines, rows: slice, sizes: list[int], progress: Progress
) -> Iterator[slice | NDArray[np.intp]]:
    """Cut a run of rows at those blank lines that part one maze from the next."""
    height = rows.stop - rows.start
    if lines.trimmed[rows].all() or any(height in (size, 2 * size + 1) for size in sizes):
        yield rows
        return
    inked = np.flatnonzero(lines.trimmed[rows]) + rows.start
    steps, too_tall = np.diff(inked), height > max(sizes, default=0)
    counted_rows = len(inked) in sizes[:1] and not lines.lengths[rows][1::2].any()
    if (steps == 2).all() and len(inked) > 2 and (counted_rows or too_tall):
        yield slice(rows.start, rows.stop, 2)  # double-spaced
        return
    start = rows.start
    for gap in np.flatnonzero(steps > 1) if too_tall else ():
        progress.advance(0)
        above, below = int(inked[gap]), int(inked[gap + 1])
        if not _is_open_ground(lines, above, below):
            if start == rows.start and _is_one_maze(lines, inked, above + 1 - start, sizes):
                yield inked
                return
            yield slice(start, above + 1)
            start = below
    yield slice(start, rows.stop)


def _is_one_maze(lines: Lines, inked: NDArray[np.intp], first_part: int, sizes: list[int]) -> bool:
    """Whether the size line or the outer wall shows that the blank lines are strays."""
    is_counted = len(inked) in sizes and first_part not in sizes
    is_counted = is_counted and not blanks_are_floor(lines, inked)
    return (is_counted or is_walled_round(lines, inked)) and not are_walled_off(lines, inked)


def _is_open_ground(lines: Lines, above: int, below: int) -> bool:
    """Whether the blank lines between two rows are floor: at full width, amid other blanks."""
    width = max(lines.trimmed[above], lines.trimmed[below])
    texts = lines.text(above), lines.text(below)
    # Two mazes would have their outer walls here. A bar is never part of a top or a bottom wall.
    solid = all(
        not re.search(r"\S  |\|", text) and 2 * text.count(" ") < len(text) for text in texts
    )
    return not solid and bool(lines.lengths[above + 1 : below].min() >= width)

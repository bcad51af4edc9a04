"""Finds the rows of a maze pasted from source code: {{1,0},{0,1}}, or ["#S#", "#G#"]."""

from dataclasses import replace
from itertools import pairwise

import numpy as np

from mazeapp.engine.formats.codes import among
from mazeapp.engine.formats.importers.assembly import check_maze_count
from mazeapp.engine.formats.importers.text.labels import labelled_cells, lines_around
from mazeapp.engine.formats.importers.text.lines import Lines, Offsets, offsets_of
from mazeapp.engine.formats.importers.text.sections import (
    COMMENTED_NUMBERS,
    NUMBERS,
    Section,
)
from mazeapp.engine.progress import Progress

SAMPLE = 4096
SHORTEST_ROW = 3


def find_literal(lines: Lines, progress: Progress) -> tuple[Lines, list[Section]] | None:
    """The rows as lines of their own, if most of the text is rows in quotes or in brackets."""
    top = int(lines.starts[0])
    text = lines.codes[top:]
    head = text[:SAMPLE].tobytes()
    bracketed = b"[" in head or b"{" in head
    brackets = offsets_of(text, b"[]{}", progress) if bracketed else np.empty(0, np.int32)
    closing = among(text[brackets], b"]}")
    candidates = []
    for quote in b'"', b"'":
        if quote in head and len(marks := offsets_of(text, quote, progress)) % 2 == 0:
            starts, stops = marks[0::2] + 1, marks[1::2]
            # Keys are no rows, and nor are the values between the same two brackets.
            spans = np.searchsorted(brackets, starts)
            listed = ~np.isin(spans, spans[text.take(stops + 1, mode="clip") == ord(":")])
            starts, stops = starts[listed], stops[listed]
            if (stops - starts >= SHORTEST_ROW).all():  # else they quote cells, not rows
                candidates.append((starts, stops, brackets[closing]))
    if bracketed:
        innermost = np.flatnonzero(~closing[:-1] & closing[1:])
        starts, stops = brackets[innermost] + 1, brackets[innermost + 1]
        parted = offsets_of(text, b"," if b"," in head else b" ", progress)
        listed = np.searchsorted(parted, stops) - np.searchsorted(parted, starts) >= 2
        candidates.append((starts[listed], stops[listed], brackets[1:][closing[:-1] & closing[1:]]))
    for starts, stops, list_ends in candidates:
        if len(starts) > 1 and _dominates(lines, starts + top, stops + top):
            rows, sections = (
                _as_lines(lines, starts + top, stops + top),
                _sections(starts, list_ends),
            )
            if len(sections) == 1:
                _gather_notes(sections[0], *lines_around(lines, rows))
            return rows, sections
    return None


def _gather_notes(section: Section, above: Lines, below: Lines) -> None:
    """Take the labels, the header and the footer from the text around the list."""
    notes = Section()
    for near, gathered in (above, section), (below, notes):
        texts = [near.text(index) for index in range(len(near))]
        section.labelled |= labelled_cells("\n".join(texts))
        for index, text in enumerate(texts):
            # An indented number is part of some other list.
            if not text[:1].isspace() and (
                found := NUMBERS.fullmatch(text) or COMMENTED_NUMBERS.match(text)
            ):
                gathered.add_numbers(found[0], near.number(index))
    section.append_notes(notes)


def _dominates(lines: Lines, starts: Offsets, stops: Offsets) -> bool:
    """Whether the rows are lines in their own right, and a fair share of the text."""
    first, last = (np.searchsorted(lines.starts, at, "right") for at in (starts, stops))
    return bool((first == last).all() and 4 * (stops - starts).sum() >= lines.trimmed.sum())


def _as_lines(lines: Lines, starts: Offsets, stops: Offsets) -> Lines:
    numbers = lines.numbers[np.searchsorted(lines.starts, starts, "right") - 1]
    lengths = stops - starts
    return replace(lines, starts=starts, lengths=lengths, trimmed=lengths, numbers=numbers)


def _sections(starts: Offsets, list_ends: Offsets) -> list[Section]:
    cuts = np.union1d(np.searchsorted(starts, list_ends), [0, len(starts)])
    check_maze_count(len(cuts) - 1)
    return [Section(slice(first, last)) for first, last in pairwise(cuts.tolist())]

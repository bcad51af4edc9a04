"""Finds the rows of a maze pasted from source code: {{1,0},{0,1}}, or ["#S#", "#G#"]."""

from collections.abc import Iterator
from dataclasses import replace
from itertools import pairwise

import numpy as np

from mazeapp.engine.formats.codes import among
from mazeapp.engine.formats.importers.assembly import check_maze_count
from mazeapp.engine.formats.importers.text.labels import labelled_cells, lines_around
from mazeapp.engine.formats.importers.text.lines import Lines, Offsets, offsets_of
from mazeapp.engine.formats.importers.text.sections import COMMENTED_NUMBERS, NUMBERS, Section
from mazeapp.engine.progress import Progress

SAMPLE = 4096
SHORTEST_ROW = 3


def find_literal(lines: Lines, progress: Progress) -> tuple[Lines, list[Section]] | None:
    """The rows as lines of their own, if most of the text is rows in quotes or in brackets."""
    for starts, stops, list_ends in _candidates(lines, progress):
        first, last = (np.searchsorted(lines.starts, at, "right") - 1 for at in (starts, stops))
        lengths = stops - starts
        # Each row must lie on one line, and together they must be a fair share of the text.
        if len(starts) > 1 and (first == last).all() and 4 * lengths.sum() >= lines.trimmed.sum():
            rows = replace(lines[first], starts=starts, lengths=lengths, trimmed=lengths)
            cuts = np.union1d(np.searchsorted(starts, list_ends), [0, len(starts)])
            check_maze_count(len(cuts) - 1)
            sections = [Section(slice(*ends)) for ends in pairwise(cuts.tolist())]
            if len(sections) == 1:
                _gather_notes(sections[0], *lines_around(lines, rows))
            return rows, sections
    return None


def _candidates(lines: Lines, progress: Progress) -> Iterator[tuple[Offsets, Offsets, Offsets]]:
    """Where the rows would start and stop, and their lists end: in quotes, and then in brackets."""
    top = int(lines.starts[0])
    text = lines.codes[top:]
    head = text[:SAMPLE].tobytes()
    bracketed = b"[" in head or b"{" in head
    brackets = offsets_of(text, b"[]{}", progress) if bracketed else np.empty(0, np.int32)
    closing = among(text[brackets], b"]}")
    for quote in b'"', b"'":
        if quote in head and len(marks := offsets_of(text, quote, progress)) % 2 == 0:
            starts, stops = marks[0::2] + 1, marks[1::2]
            # Keys are no rows, and nor are the values between the same two brackets.
            spans = np.searchsorted(brackets, starts)
            listed = ~np.isin(spans, spans[text.take(stops + 1, mode="clip") == ord(":")])
            if ((stops - starts)[listed] >= SHORTEST_ROW).all():  # else they quote cells, not rows
                yield starts[listed] + top, stops[listed] + top, brackets[closing] + top
    if bracketed:
        innermost = np.flatnonzero(~closing[:-1] & closing[1:])
        starts, stops = brackets[innermost] + 1, brackets[innermost + 1]
        parted = offsets_of(text, b"," if b"," in head else b" ", progress)
        listed = np.searchsorted(parted, stops) - np.searchsorted(parted, starts) >= 2
        list_ends = brackets[1:][closing[:-1] & closing[1:]]
        yield starts[listed] + top, stops[listed] + top, list_ends + top


def _gather_notes(section: Section, above: Lines, below: Lines) -> None:
    """Take the labels, the header and the footer from the text around the list."""
    notes = Section()
    for near, gathered in (above, section), (below, notes):
        texts = near.texts(0, len(near))
        section.labelled |= labelled_cells("\n".join(texts))
        for index, text in enumerate(texts):
            found = NUMBERS.fullmatch(text) or COMMENTED_NUMBERS.match(text)
            if found and not text[:1].isspace():  # an indented number is part of some other list
                gathered.add_numbers(found[0], near.number(index))
    section.append_notes(notes)

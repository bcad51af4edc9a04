"""Ways to cut an answer into lines so that the rows of a maze stand one under another."""

import re
from collections.abc import Iterator
from dataclasses import replace

import numpy as np

from mazeapp.engine.formats.importers.text.lines import Lines

ROW_NUMBER = re.compile(rb"[^\d\n]{0,30}\d+")
# In `[['*', 'S'], [' ', '*']]` and in `['*S', ' *']`.
BETWEEN_ROWS = re.compile(rb"[\]}],? ?(?=[\[{])"), re.compile(rb"[\"'], ?(?=[\"'])")


def views(lines: Lines, tiles: int) -> Iterator[Lines]:
    """The likeliest first. `tiles` is the size of a level, which one line might hold whole."""
    text = lines.codes.data
    found = (ROW_NUMBER.match(text, start) for start in lines.starts.tolist())
    cuts = np.array([number.end() - number.start() if number else 0 for number in found], np.int32)
    if len(np.unique(cuts[cuts > 0])) > 1:  # the numbers may push some rows further than others
        cut = replace(
            lines,
            starts=lines.starts + cuts,
            lengths=lines.lengths - cuts,
            trimmed=lines.trimmed - cuts,
        )
        yield from sorted((cut, lines), key=lambda view: len(np.unique(view.lengths[cuts > 0])))
    else:
        yield lines
    if lines.lengths.max() > tiles:
        for between in BETWEEN_ROWS:
            # One character early, to stand for the bracket that opens the first row’s list.
            if breaks := [found.end() - 1 for found in between.finditer(text)]:
                yield _broken_at(lines, breaks)


def _broken_at(lines: Lines, breaks: list[int]) -> Lines:
    """The pieces of a line keep its number."""
    starts = np.union1d(lines.starts, breaks).astype(np.int32)
    whole = np.searchsorted(lines.starts, starts, side="right") - 1
    stops = np.minimum(
        (lines.starts + lines.lengths)[whole], np.append(starts[1:], len(lines.codes))
    )
    lengths = (stops - starts).astype(np.int32)
    return replace(
        lines, starts=starts, lengths=lengths, trimmed=lengths, numbers=lines.numbers[whole]
    )

"""A text as arrays of where its lines begin and end. Nothing here makes an object for each line."""

from dataclasses import dataclass, replace
from typing import Self

import numpy as np
from numpy.lib.stride_tricks import sliding_window_view
from numpy.typing import NDArray

from mazeapp.engine.arrays.chunks import chunks_with_progress
from mazeapp.engine.formats.codes import Codes, among
from mazeapp.engine.limits import check_size
from mazeapp.engine.progress import Progress

Offsets = NDArray[np.int32]

BLANK, CR = ord(" "), ord("\r")
SAMPLE_WIDTH = 400  # characters: enough of a line to tell what it is


@dataclass(frozen=True)
class Lines:
    codes: Codes
    alphabet: tuple[str, ...]  # the symbol that each code stands for
    starts: Offsets
    lengths: Offsets
    trimmed: Offsets  # the lengths without trailing white space
    numbers: Offsets  # in the file, from 1

    @classmethod
    def split(cls, codes: Codes, alphabet: tuple[str, ...], progress: Progress) -> Self:
        """Split at CR* LF, and at any other CR."""
        stops, starts = _line_breaks(codes, progress)
        starts = np.concatenate(([0], starts), dtype=np.int32)
        if starts[-1] == len(codes):
            starts = starts[:-1]
        else:
            stops = np.concatenate((stops, [len(codes)]), dtype=np.int32)
        trimmed = np.maximum(_ink_ends(codes, stops, progress) - starts, 0)
        numbers = np.arange(1, len(starts) + 1, dtype=np.int32)
        return cls(codes, alphabet, starts, stops - starts, trimmed, numbers)

    def __len__(self) -> int:
        return len(self.starts)

    def __getitem__(self, which: slice | NDArray[np.intp]) -> Self:
        by_line = self.starts, self.lengths, self.trimmed, self.numbers
        return type(self)(self.codes, self.alphabet, *(values[which] for values in by_line))

    def within(self, start: int, stop: int) -> Self:
        """The same lines, cut to what lies between two offsets."""
        starts = np.maximum(self.starts, start)
        lengths, trimmed = (
            np.maximum(np.minimum(self.starts + n, stop) - starts, 0)
            for n in (self.lengths, self.trimmed)
        )
        return replace(self, starts=starts, lengths=lengths, trimmed=trimmed)

    def shortened(self, widths: dict[int, int]) -> Self:
        """The same lines, some of them, by index, cut to a width."""
        lengths, trimmed = self.lengths.copy(), self.trimmed.copy()
        lengths[[*widths]] = trimmed[[*widths]] = [*widths.values()]
        return replace(self, lengths=lengths, trimmed=trimmed)

    def beside(self, index: int) -> list[int]:
        return [other for other in (index - 1, index + 1) if 0 <= other < len(self)]

    def number(self, index: int) -> int:
        return int(self.numbers[index])

    def text(self, index: int, limit: int = SAMPLE_WIDTH) -> str:
        """The beginning of a line, trimmed on the right."""
        start = self.starts[index]
        codes = self.codes[start : start + min(limit, self.trimmed[index])]
        return codes.tobytes().decode("latin-1").translate(self.alphabet)

    def texts(self, start: int, stop: int) -> list[str]:
        return [*map(self.text, range(len(self))[start:stop])]

    def matrix(self, width: int, progress: Progress) -> Codes:
        """The lines cut, or padded with blanks, to one width."""
        check_size(len(self) * width)
        matrix = np.full((len(self), width), BLANK, np.uint8)
        whole = int(np.searchsorted(self.starts, len(self.codes) - width, side="right"))
        for chunk in chunks_with_progress(whole, width, progress):
            matrix[chunk] = sliding_window_view(self.codes, width)[self.starts[chunk]]
            if self.trimmed[chunk].min() < width:
                matrix[chunk][np.arange(width, dtype=np.int32) >= self.trimmed[chunk, None]] = BLANK
        for row in range(whole, len(self)):  # too near the end of the text for a whole window
            start, length = self.starts[row], self.trimmed[row]
            matrix[row, :length] = self.codes[start : start + length][:width]
        return matrix


def offsets_of(codes: Codes, wanted: bytes, progress: Progress) -> Offsets:
    """Where in the text any of the characters is."""
    found = [np.empty(0, np.int32)]
    for chunk in chunks_with_progress(len(codes), 1, progress):
        found.append(np.flatnonzero(among(codes[chunk], wanted)).astype(np.int32) + chunk.start)
    return np.concatenate(found)


def _line_breaks(codes: Codes, progress: Progress) -> tuple[Offsets, Offsets]:
    """Where each line break begins, and where the line after it does."""
    breaks = offsets_of(codes, b"\r\n", progress)
    is_cr = codes[breaks] == CR
    if not is_cr.any():
        return breaks, breaks + 1
    # A CR is joined to the next break if a run of CRs leads from it straight to an LF.
    touching = is_cr & np.append(np.diff(breaks) == 1, False)
    run_ends = np.flatnonzero(~touching)
    joined = touching & np.repeat(~is_cr[run_ends], np.diff(run_ends, prepend=-1))
    return breaks[~np.append(False, joined[:-1])], breaks[~joined] + 1


def _ink_ends(codes: Codes, stops: Offsets, progress: Progress) -> Offsets:
    """For each stop, the offset just past the last visible character before it."""
    ends = np.zeros(len(stops), np.int32)
    latest = 0
    for chunk in chunks_with_progress(len(codes), 1, progress):
        first, last = np.searchsorted(stops, np.array([chunk.start, chunk.stop], np.int32), "right")
        ink = np.flatnonzero(codes[chunk] > BLANK)
        past = np.concatenate(([latest], ink + (chunk.start + 1)))
        ends[first:last] = past[np.searchsorted(ink, stops[first:last] - chunk.start)]
        latest = past[-1]
    return ends

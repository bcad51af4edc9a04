"""Finds the rows of small numbers in a text, however they are parted, bracketed or quoted."""

import re
from collections.abc import Callable, Iterable, Iterator
from functools import lru_cache
from typing import NamedTuple

from mazeapp.engine.progress import Progress

LINE = re.compile(r"\S[^\r\n]*")
BRACKET = re.compile(r"[][{}]")
COMMENT = re.compile(r"(?://|#\s).*")
PARTING = str.maketrans(dict.fromkeys(",;\"'()\ufeff\x1a", " "))
HEX_DIGITS = re.compile(r"[0-9a-f]+")
VALUE_OF_DIGIT = bytes.maketrans(b"0123456789abcdef", bytes(range(16)))
DECIMAL = re.compile(r"[0-9]{1,3}(?:\.[0-9]*(?:e[-+][0-9]{1,2})?|e[-+][0-9]{1,2})?")
HEXADECIMALS = {
    form.format(n): n for n in range(16) for form in ("{:x}", "{:02x}", "0x{:x}", "0x{:02x}")
}

Spelling = Callable[[list[str]], bytes | None]  # the values of some words, if they all have one


class Row(NamedTuple):
    line: int  # from 1
    words: list[str]


def lines_of(text: str, skip: int, progress: Progress) -> Iterator[tuple[int, str]]:
    """The number and the text of each that is not blank, after the first `skip`."""
    number, at = 1, 0
    for found in LINE.finditer(text):
        progress.advance(0)
        breaks = text[at : found.start()]
        number, at = number + (breaks.count("\n") or breaks.count("\r")), found.end()
        if number > skip:
            yield number, found[0]


def without_lists(line: str) -> str:
    """What stands beside a list of lists that is all on one line."""
    return line.partition("[[")[0] + line.rpartition("]]")[2]


def rows_of(lines: Iterable[tuple[int, str]]) -> Iterator[Row]:
    """Each line, or each pair of brackets in it, that has anything but separators."""
    for number, line in lines:
        for part in BRACKET.split(COMMENT.sub("", line).lower().translate(PARTING)):
            if words := part.split():
                yield Row(number, words)


def packed(words: list[str]) -> bytes | None:
    if len(words) == 1 and HEX_DIGITS.fullmatch(words[0]):
        return words[0].encode().translate(VALUE_OF_DIGIT)
    return None


def decimal(words: list[str]) -> bytes | None:
    return _values(words, _whole_number)


def hexadecimal(words: list[str]) -> bytes | None:
    return _values(words, HEXADECIMALS.__getitem__)


@lru_cache(maxsize=1024)
def _whole_number(word: str) -> int:
    """Spreadsheets and NumPy write 1.0 or 1.0e+00 for 1."""
    if not (DECIMAL.fullmatch(word) and float(word).is_integer()):
        raise ValueError(word)
    return int(float(word))


def _values(words: list[str], value_of: Callable[[str], int]) -> bytes | None:
    try:
        return bytes(map(value_of, words))
    except (KeyError, ValueError):
        return None

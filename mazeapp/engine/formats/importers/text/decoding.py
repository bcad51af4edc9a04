"""Turns bytes into characters of one byte each, so that NumPy can work on any text."""

import codecs
import io
import re
from collections.abc import Iterator

import numpy as np

from mazeapp.engine.arrays.chunks import BLOCK
from mazeapp.engine.errors import MazeError
from mazeapp.engine.formats.codes import Codes
from mazeapp.engine.progress import Progress

BOMS = {  # UTF-32 first, since its mark begins like UTF-16's
    codecs.BOM_UTF32_LE: "utf-32",
    codecs.BOM_UTF32_BE: "utf-32",
    codecs.BOM_UTF16_LE: "utf-16",
    codecs.BOM_UTF16_BE: "utf-16",
    codecs.BOM_UTF8: "utf-8-sig",
}
ASCII = tuple(map(chr, range(128)))
OTHER = 255  # stands for every character past the first 127 that are not ASCII
BLANKS = "\u00a0\u2002\u2003\u2007\u2009\u202f\u3000"  # as web pages and word processors give
UNNAMED = "\uffff"  # fills the alphabet past the characters seen; Unicode never assigns it
INVISIBLE = re.compile("[\uffff\ufeff\ufe0e\ufe0f\u200b]")
CONTROL = re.compile(rb"[\x00-\x08\x0e-\x19\x1c-\x1f]")
SAMPLE = 4096


def marked_encoding(data: bytes) -> str | None:
    """The encoding that a byte order mark names, or that every other byte being zero shows."""
    for mark, encoding in BOMS.items():
        if data.startswith(mark):
            return encoding
    even, odd = data[0:SAMPLE:2], data[1:SAMPLE:2]
    for high, low, encoding in (odd, even, "utf-16-le"), (even, odd, "utf-16-be"):
        if len(high) > 1 and not any(high) and all(low):
            return encoding
    return None


def decode(data: bytes, progress: Progress) -> tuple[Codes, tuple[str, ...]]:
    """A code for each character, and the character for each code. ASCII stands for itself."""
    marked = marked_encoding(data)
    codes, alphabet = np.frombuffer(data, np.uint8), ASCII
    if not marked:
        if len(data) > 1 and data.endswith(b"\0"):  # a C string, written whole
            data, codes = data[:-1], codes[:-1]
        _refuse_binary(codes)
    if marked or codes.max(initial=0) > 127:
        try:
            codes, alphabet = _recode(_chunks(data, marked or "utf-8", progress))
        except UnicodeError as error:
            if marked:
                raise MazeError(
                    f"This is not the {marked.removesuffix('-sig').upper()} text that it starts "
                    "as. Save it again as UTF-8."
                ) from error
            codes, alphabet = _recode(_chunks(data, "cp437", progress))
        _refuse_binary(codes)
    return (codes[:-1] if codes[-1:].tobytes() == b"\x1a" else codes), alphabet


def readable_head(data: bytes, length: int) -> str:
    """The first `length` bytes as text to show, whatever they are."""
    if marked := marked_encoding(data):
        return data[:length].decode(marked, errors="replace")
    try:
        return codecs.getincrementaldecoder("utf-8")().decode(data[:length], len(data) <= length)
    except UnicodeError:
        return data[:length].decode("cp437")


def _refuse_binary(codes: Codes) -> None:
    if CONTROL.search(codes[:SAMPLE].tobytes()):
        raise MazeError(
            "This is binary data, not a maze. Choose a maze in text, or a PNG, BMP or GIF picture."
        )


def _chunks(data: bytes, encoding: str, progress: Progress) -> Iterator[str]:
    decoder = codecs.getincrementaldecoder(encoding)()
    progress.begin(len(data))
    for index in range(0, len(data), BLOCK):
        yield decoder.decode(data[index : index + BLOCK], final=index + BLOCK >= len(data))
        progress.advance(BLOCK)


def _recode(chunks: Iterator[str]) -> tuple[Codes, tuple[str, ...]]:
    alphabet = list(ASCII)
    table = np.full(0x110000, OTHER, np.uint8)
    table[:128] = range(128)
    table[[ord(blank) for blank in BLANKS]] = ord(" ")
    held = io.BytesIO()
    for chunk in chunks:
        points = np.frombuffer(INVISIBLE.sub("", chunk).encode("utf-32-le"), "<u4")
        for point in np.unique(points[table[points] == OTHER])[: OTHER - len(alphabet)]:
            table[point] = len(alphabet)
            alphabet.append(chr(point))
        held.write(table[points].tobytes())
    alphabet += [UNNAMED] * (256 - len(alphabet))
    return np.frombuffer(held.getvalue(), np.uint8), tuple(alphabet)

"""Turns bytes into characters of one byte each, so that NumPy can work on any text."""

import io
import re

import numpy as np

from mazeapp.engine.arrays.chunks import chunks_with_progress
from mazeapp.engine.decoders.kinds import KINDS_IN_WORDS
from mazeapp.engine.errors import MazeError
from mazeapp.engine.formats.codes import Codes
from mazeapp.engine.progress import Progress

ENCODINGS = ["utf_8", "utf_16", "utf_32", "cp437"]  # any bytes at all are valid CP437
ASCII = tuple(map(chr, range(128)))
OTHER = 255  # the code shared by all further characters, once the codes 128 to 254 are taken
BLANKS = "\u00a0\u2002\u2003\u2007\u2009\u202f\u3000"  # as web pages and word processors give
UNNAMED = "\uffff"  # fills the alphabet past the characters seen; Unicode never assigns it
INVISIBLE = re.compile("[\uffff\ufeff\ufe0e\ufe0f\u200b]")
CONTROL = re.compile(r"[\x00-\x08\x0e-\x19\x1c-\x1f]")
GARBLED_MARK = "∩╗┐"  # UTF-8's byte order mark, read as CP437 because the rest is not UTF-8
TERMINATORS = b"\0\x1a"  # what ends a C string, and a DOS file
SAMPLE = 4096


def text_of(data: bytes) -> str:
    if data.isascii():
        return data.decode("ascii")
    from charset_normalizer import from_bytes  # slow to load

    # The library scores samples by their likeness to prose, which leads it astray on a maze.
    # With an empty sample it goes by the byte order mark, and by which encodings are valid.
    return str(from_bytes(data, steps=1, chunk_size=0, cp_isolation=ENCODINGS).best())


def decode(data: bytes, progress: Progress) -> tuple[Codes, tuple[str, ...]]:
    """A code for each character, and the character for each code. ASCII stands for itself."""
    if data.isascii():
        _check_is_text(data[: SAMPLE + 1].decode())
        codes, alphabet = np.frombuffer(data, np.uint8), ASCII
    else:
        text = text_of(data)
        _check_is_text(text)
        codes, alphabet = _recode(text, progress)
    for terminator in TERMINATORS:
        if len(codes) and codes[-1] == terminator:
            codes = codes[:-1]
    return codes, alphabet


def is_binary(text: str) -> bool:
    return bool(CONTROL.search(text[: SAMPLE + 1].removesuffix("\0")[:SAMPLE]))


def _check_is_text(head: str) -> None:
    if head.startswith(GARBLED_MARK):
        raise MazeError("This is not the UTF-8 text that it starts as. Save it again as UTF-8.")
    if is_binary(head):
        raise MazeError(
            "This is binary data, or UTF-16 that is damaged or has no byte order mark. Choose a "
            f"maze in text, saved as UTF-8, or a {KINDS_IN_WORDS} picture."
        )


def _recode(text: str, progress: Progress) -> tuple[Codes, tuple[str, ...]]:
    alphabet = list(ASCII)
    table = np.full(0x110000, OTHER, np.uint8)
    table[:128] = range(128)
    table[[ord(blank) for blank in BLANKS]] = ord(" ")
    held = io.BytesIO()
    for chunk in chunks_with_progress(len(text), 1, progress):
        points = np.frombuffer(INVISIBLE.sub("", text[chunk]).encode("utf-32-le"), "<u4")
        for point in np.unique(points[table[points] == OTHER])[: OTHER - len(alphabet)]:
            table[point] = len(alphabet)
            alphabet.append(chr(point))
        held.write(table[points].tobytes())
    alphabet += [UNNAMED] * (256 - len(alphabet))
    return np.frombuffer(held.getvalue(), np.uint8), tuple(alphabet)

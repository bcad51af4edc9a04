"""Tells the kind of a picture by its first bytes."""

import re

from mazeapp.engine.errors import MazeError

PICTURE_SUFFIXES = (".png", ".jpg", ".jpeg", ".jfif", ".webp", ".bmp", ".gif", ".svg")
KINDS_IN_WORDS = "PNG, JPEG, WebP, BMP, GIF or SVG"
MARKS = {
    "PNG": rb"\x89PNG",
    "JPEG": rb"\xff\xd8\xff",
    "WebP": rb"RIFF.{4}WEBP",
    "BMP": rb"BM.{0,15}\0",
    "GIF": rb"GIF8[79]a",
}
# The root element, after any declaration, comments and document type.
SVG_START = re.compile(
    r"(?:\s|<\?.*?\?>|<!--.*?-->|<!DOCTYPE[^\[>]*(?:\[.*?\]\s*)?>)*+<(?:\w+:)?svg[\s/>]", re.DOTALL
)
HEAD_BYTES = 1 << 16
SAVE_AGAIN = "Open it in a picture viewer, and save or export it as JPEG or PNG."
UNREAD = {
    rb".{4}ftyp(?:avi[fs]|m[is]f1.{4,16}avif)": ("an AVIF picture", SAVE_AGAIN),
    rb".{4}ftyp(?:he[iv][cxms]|m[is]f1)": ("a HEIC photo", SAVE_AGAIN),
    rb"II[*+]\0|MM\0[*+]": ("a TIFF picture, or a camera's raw photo", SAVE_AGAIN),
    rb"%PDF-": ("a PDF document", "Take a screenshot of the maze, or export its page as PNG."),
}


def picture_kind(data: bytes) -> str | None:
    """A key of MARKS, or "SVG"; None for anything that is not decoded."""
    for kind, mark in MARKS.items():
        if re.match(mark, data, re.DOTALL):
            return kind
    encoding = "utf-16" if data.startswith((b"\xff\xfe", b"\xfe\xff")) else "utf-8-sig"
    return "SVG" if SVG_START.match(data[:HEAD_BYTES].decode(encoding, "replace")) else None


def refuse_unread_picture(data: bytes) -> None:
    """Say what to do with a picture of a kind that is known, but not decoded."""
    for mark, (what, mend) in UNREAD.items():
        if re.match(mark, data, re.DOTALL):
            raise MazeError(f"This is {what}, which cannot be read. {mend}")

"""Finds a file or a picture in what was dropped on the window, or is on the clipboard."""

import base64
from contextlib import suppress
from pathlib import Path

from PySide6.QtCore import QBuffer, QMimeData
from PySide6.QtGui import QImage

from mazeapp.engine.decoders.kinds import picture_kind

# The picture's own file, best first. Browsers use the last two for one that is dragged out.
FILE_TYPES = (
    *(f"image/{kind}" for kind in ("png", "jpeg", "webp", "gif", "bmp", "svg+xml")),
    "application/octet-stream",
    'application/x-qt-windows-mime;value="FileContents"',
)
QUICKLY = 80  # Qt's quality for a PNG, which is only how little it is compressed


def file_in(content: QMimeData) -> Path | None:
    return next((Path(url.toLocalFile()) for url in content.urls() if url.isLocalFile()), None)


def dropped_in(content: QMimeData) -> Path | bytes | None:
    """A file, a picture, or lines of text. A link is never followed."""
    lines = content.text().encode(errors="replace") if _has_lines(content) else None
    return file_in(content) or picture_in(content) or lines


def may_hold_a_maze(content: QMimeData) -> bool:
    """Without fetching the data, which is slow during a drag."""
    return content.hasImage() or content.hasUrls() or content.hasText() or bool(_offered(content))


def picture_in(content: QMimeData) -> bytes | None:
    """As a file. Lines of text come first: a spreadsheet offers a picture of its cells too."""
    written = _written_out(content.text().strip())
    if picture_kind(written):
        return written
    if _has_lines(content):
        return None
    for name in _offered(content):
        if picture_kind(data := bytes(content.data(name).data())):
            return data
    if isinstance(image := content.imageData(), QImage) and not image.isNull():
        file = QBuffer()
        image.save(file, "PNG", QUICKLY)  # type: ignore[call-overload]
        return bytes(file.data().data())
    return None


def _has_lines(content: QMimeData) -> bool:
    return "\n" in content.text().strip() and not content.hasUrls()


def _offered(content: QMimeData) -> list[str]:
    formats = content.formats()
    return [name for kind in FILE_TYPES for name in formats if name.startswith(kind)]


def _written_out(text: str) -> bytes:
    """An SVG's text, or what a data URL holds: a web page's small pictures are often those."""
    head, _, rest = text.partition(",")
    if head.startswith("data:image/") and head.endswith(";base64"):
        with suppress(ValueError):
            return base64.b64decode(rest)
    return text.encode(errors="replace") if text.startswith("<") else b""

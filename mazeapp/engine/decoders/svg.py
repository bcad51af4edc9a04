"""Draws an SVG with resvg, once all that would load another file is taken out of it."""

import math
import re
import sys
import threading
from concurrent.futures import ThreadPoolExecutor
from xml.etree import ElementTree
from xml.etree.ElementTree import Element

import resvg_py

from mazeapp.engine.errors import MazeError
from mazeapp.engine.limits import MOST_SVG_BYTES, MOST_SVG_DEPTH
from mazeapp.engine.progress import Progress

LEAST_SIDE, MOST_SIDE = 2000, 6000  # pixels along the longer side
# resvg loads a file only for these elements, and takes any `href` for its name but a data URL.
LOADERS = ("image", "feImage")
EMBEDDED = re.compile(r"data:image/(?:png|jpe?g|gif|webp);base64,")
NUMBER = re.compile(r"[-+]?\d*\.?\d+(?:e[-+]?\d+)?", re.IGNORECASE)
STACK_BYTES = 128 * 2**20  # resvg recurses, and overflows a usual stack before its own limit
# Its own defaults are fonts that only Windows and macOS have.
SERIF, SANS = ("DejaVu Serif", "DejaVu Sans") if sys.platform == "linux" else (None, None)


def svg_as_png(data: bytes, progress: Progress) -> bytes:
    if len(data) > MOST_SVG_BYTES:
        raise MazeError(
            f"This SVG drawing is too large: past the limit of {MOST_SVG_BYTES >> 20} MB. "
            "Export it as PNG."
        )
    progress.begin(0)
    try:
        root = ElementTree.fromstring(data.lstrip())
        _seal(root)
        progress.advance(0)
        return _drawn(root, _side(root, len(data)))
    except (ElementTree.ParseError, ValueError, LookupError) as error:  # the last, of an encoding
        message = f"This SVG drawing is damaged or cut short ({error}). Save it again."
        raise MazeError(message) from error


def _seal(root: Element) -> None:
    """Take out each link to another file."""
    elements = [root]
    for _ in range(MOST_SVG_DEPTH):
        for element in elements:
            if element.tag.rpartition("}")[2] in LOADERS:
                for name, value in list(element.items()):
                    if name.endswith("href") and not EMBEDDED.match(value):
                        del element.attrib[name]
        elements = [child for element in elements for child in element]
    if elements:
        raise MazeError(
            f"This SVG drawing has groups over {MOST_SVG_DEPTH} deep. Export it as PNG."
        )


def _side(root: Element, length: int) -> int:
    """More pixels for a longer file; and a whole number to each unit, so that blocks abut."""
    side = min(max(3 * math.isqrt(length), LEAST_SIDE), MOST_SIDE)
    box = root.get("viewBox") or f"{root.get('width')} {root.get('height')}"
    units = max(map(float, NUMBER.findall(box)[-2:]), default=0)
    return round(units * math.ceil(side / units)) if 1 <= units <= side / 2 else side


def _drawn(root: Element, side: int) -> bytes:
    usual_stack = threading.stack_size(STACK_BYTES)
    with ThreadPoolExecutor(1) as thread:
        try:
            drawing = thread.submit(
                resvg_py.svg_to_bytes,
                ElementTree.tostring(root, "unicode"),
                width=side,
                height=side,
                dpi=96,
                skip_system_fonts=root.find(".//{*}text") is None,
                serif_family=SERIF,
                sans_serif_family=SANS,
            )
        finally:
            threading.stack_size(usual_stack)
    if error := drawing.exception():  # a panic in Rust is no Exception
        raise ValueError(error)
    return drawing.result()

"""Draws an SVG with resvg, once all that would load another file is taken out of it."""

import math
import os
import re
import subprocess
import sys
import time
from concurrent.futures import ThreadPoolExecutor, wait
from xml.etree import ElementTree
from xml.etree.ElementTree import Element

from mazeapp.engine.decoders import svg_drawer
from mazeapp.engine.errors import MazeError
from mazeapp.engine.limits import MOST_SVG_BYTES, MOST_SVG_DEPTH, MOST_SVG_SECONDS
from mazeapp.engine.progress import Progress

LEAST_SIDE, MOST_SIDE = 2000, 6000  # pixels along the longer side
# resvg loads a file only for these elements, and takes any `href` for its name but a data URL.
LOADERS = ("image", "feImage")
EMBEDDED = re.compile(r"data:image/(?:png|jpe?g|gif|webp);base64,")
NUMBER = re.compile(r"[-+]?\d*\.?\d+(?:e[-+]?\d+)?", re.IGNORECASE)


def svg_as_png(data: bytes, progress: Progress) -> bytes:
    if len(data) > MOST_SVG_BYTES:
        raise MazeError(
            f"This SVG drawing is too large: past the limit of {MOST_SVG_BYTES >> 20} MB. "
            "Export it as PNG."
        )
    progress.begin(0)
    try:
        root = ElementTree.fromstring(data.lstrip())
    except (ElementTree.ParseError, ValueError, LookupError) as error:  # the last, of an encoding
        message = f"This SVG drawing is damaged or cut short ({error}). Save it again."
        raise MazeError(message) from error
    _seal(root)
    return _drawn(ElementTree.tostring(root, "utf-8"), _side(root, len(data)), progress)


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


def _drawn(drawing: bytes, side: int, progress: Progress) -> bytes:
    program = [svg_drawer.FLAG] if getattr(sys, "frozen", False) else ["-P", svg_drawer.__file__]
    deadline = time.monotonic() + MOST_SVG_SECONDS
    with (
        subprocess.Popen(
            [sys.executable, *program, str(side)],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            stderr=subprocess.DEVNULL,
            env=os.environ | {"PYINSTALLER_RESET_ENVIRONMENT": "1"},  # so it finds its libraries
            creationflags=getattr(subprocess, "CREATE_NO_WINDOW", 0),
        ) as drawer,
        ThreadPoolExecutor(1) as thread,
    ):
        output = thread.submit(drawer.communicate, drawing)
        try:
            while not wait([output], 0.02).done:
                progress.advance(0)
                if time.monotonic() > deadline:
                    raise MazeError("This SVG drawing takes too long to draw. Export it as PNG.")
        finally:
            drawer.kill()
    png, _ = output.result()
    if drawer.returncode or not png:  # under Wine, a crash may leave the status 0
        raise MazeError("This SVG drawing has no size, or cannot be drawn. Export it as PNG.")
    return png

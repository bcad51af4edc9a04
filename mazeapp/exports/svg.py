"""An SVG of every level."""

import re
from collections.abc import Callable
from pathlib import Path

from PySide6.QtCore import QBuffer, QPointF, QRectF, QSize, QSizeF
from PySide6.QtGui import QColor, QPainter
from PySide6.QtSvg import QSvgGenerator

from mazeapp.drawing.theme import CLEAR
from mazeapp.engine.formats.file_sets import FileSet
from mazeapp.engine.limits import refuse_past
from mazeapp.engine.model.dungeon import Dungeon
from mazeapp.engine.progress import Progress
from mazeapp.exports.options import MOST_VECTOR_TILES, Subject
from mazeapp.exports.pages.paper import INCH
from mazeapp.exports.pages.sizes import MM_AN_INCH
from mazeapp.exports.painting.lettering import use_plain_font
from mazeapp.exports.painting.scene import VectorScene
from mazeapp.exports.sheet_exporter import SheetExporter


def check_vector_size(drawn: Dungeon | Subject) -> None:
    mend = "Export a PNG, or use a smaller maze."
    refuse_past(
        drawn.tile_count, MOST_VECTOR_TILES, "This maze has {} tiles to draw as shapes", mend
    )


class Svg(SheetExporter):
    def check(self) -> str:
        check_vector_size(self.dungeon)
        return self.measured(f"{self.sheet.width:,} × {self.sheet.height:,} pixels")

    def files(self, path: Path, progress: Progress) -> FileSet:
        progress.begin(0)
        scene, sheet = self.scene(progress, VectorScene), self.sheet
        size, title = self.size, self.subject.title()
        yield path, [svg_bytes(size, title, scene.theme.floor, lambda on: sheet.paint(on, scene))]


def svg_bytes(
    size: QSize | QSizeF, title: str, ground: str, paint: Callable[[QPainter], None]
) -> bytes:
    buffer, svg, whole = QBuffer(), QSvgGenerator(), QRectF(QPointF(), QSizeF(size))
    svg.setOutputDevice(buffer)
    svg.setResolution(INCH)
    svg.setSize(whole.size().toSize())
    svg.setViewBox(whole)
    svg.setTitle(title)
    svg.setDescription("Made with Maze Studio")
    with QPainter(svg) as painter:
        use_plain_font(painter)
        if ground != CLEAR:
            painter.fillRect(whole, QColor(ground))
        paint(painter)
    # Qt would round the size to whole pixels.
    mm = whole.size() * MM_AN_INCH / INCH
    exact = f'<svg width="{mm.width():g}mm" height="{mm.height():g}mm"'.encode()
    text = re.sub(rb'<svg width="[^"]*" height="[^"]*"', exact, buffer.data().data(), count=1)
    # Qt names this machine's font, which a browser may not know, and would swap for a serif.
    return re.sub(rb'font-family="[^"]*"', b'font-family="sans-serif"', text)

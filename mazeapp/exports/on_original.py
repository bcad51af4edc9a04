"""The route, drawn on the picture that the maze was read from."""

import math
from pathlib import Path

import numpy as np
from PIL import Image
from PySide6.QtCore import QLineF, QPointF, QSize, Qt
from PySide6.QtGui import QColor, QImage, QPainter, QPen

from mazeapp.drawing.original import decode_original
from mazeapp.drawing.theme import LIGHT
from mazeapp.engine.arrays.chunks import chunks_with_progress
from mazeapp.engine.errors import MazeError
from mazeapp.engine.formats.file_sets import FileSet
from mazeapp.engine.formats.fit import Floats, projected
from mazeapp.engine.formats.own.table import suffix_of
from mazeapp.engine.formats.underlay import NO_ORIGINAL
from mazeapp.engine.graph.route import Route
from mazeapp.engine.limits import refuse_past
from mazeapp.engine.progress import Progress
from mazeapp.exports.decor import colour_code
from mazeapp.exports.exporter import Exporter
from mazeapp.exports.options import Options, Subject
from mazeapp.exports.painting.raster import (
    LONGEST_SIDE,
    MOST_PIXELS,
    Watched,
    pixels_of,
    png_bytes,
)
from mazeapp.exports.painting.route_lines import eased, straight_runs, tip_at

LEAST_LINE, ENLARGED_SIDE = 2.8, 2400  # pixels. For a finer route, the picture is enlarged
THIN_LINE, BLOCK_LINE = 0.24, 0.36  # the route's width, as a share of a cell
TRACED_LINE, WIDEST_LINE = 1 / 220, 1 / 45  # of the maze's longer side; a traced cell is a pixel
ROOM = 2  # from a traced route to the walls, in its widths
CASING, DOT = 1.6, 2  # the white round the route, and its ends, in its widths
CASED_FROM = 2.5  # pixels
JPEG_QUALITY = 92
LINE_WORK = 1000  # a line takes about as long to draw as so many tiles do to read


class OnOriginal(Exporter):
    """It carries no maze: opened again, it is read from its pixels."""

    def __init__(self, subject: Subject, options: Options) -> None:
        super().__init__(subject, options)
        if subject.underlay is None or (level := subject.underlay.level_in(self.dungeon)) is None:
            raise MazeError(NO_ORIGINAL)
        self._underlay, self._level = subject.underlay, level
        self._grid = self.dungeon.grid_of(level)
        self._cell = self._underlay.cell_size(self._grid)
        self._image: QImage | None = None

    def check(self) -> str:
        size = self._original(Progress()).size()
        mend = "Export a PNG picture instead."
        refuse_past(size.width() * size.height(), MOST_PIXELS, "The original has {} pixels", mend)
        refuse_past(max(size.width(), size.height()), LONGEST_SIDE, "It is {} pixels long", mend)
        zoom = self._zoom(size)
        enlarged = f", {zoom} times the original's size" * (zoom > 1)
        return f"{size.width() * zoom:,} × {size.height() * zoom:,} pixels{enlarged}"

    def files(self, path: Path, progress: Progress) -> FileSet:
        size = self._original(progress).size()
        pixels = pixels_of(self._drawn(size * self._zoom(size), progress))
        if suffix_of(path) == ".png":
            yield path, [png_bytes(pixels, progress)]
        else:
            file = Watched(progress)
            Image.fromarray(pixels).save(file, "JPEG", quality=JPEG_QUALITY, subsampling=0)
            yield path, [file.getvalue()]

    def preview(self, size: QSize, page: int, progress: Progress) -> QImage:
        whole = self._original(progress).size()
        whole = whole * self._zoom(whole)
        shown = whole.scaled(size.boundedTo(whole), Qt.AspectRatioMode.KeepAspectRatio)
        return self._drawn(shown.expandedTo(QSize(1, 1)), progress)

    def _original(self, progress: Progress) -> QImage:
        if self._image is None:
            self._image = decode_original(self._underlay.data, progress).image
        return self._image

    def _zoom(self, size: QSize) -> int:
        most = ENLARGED_SIDE // max(size.width(), size.height())
        wanted = LEAST_LINE / self._width()
        return max(1, min(math.ceil(wanted), most))

    def _width(self) -> float:
        """Of the route, in the original's pixels."""
        share, longest = THIN_LINE if self._grid.thin else BLOCK_LINE, max(self._grid.extent)
        if self._underlay.traced:
            share = max(share, TRACED_LINE * longest)
        return self._cell * min(share, WIDEST_LINE * longest)

    def _drawn(self, size: QSize, progress: Progress) -> QImage:
        original, modes = self._original(progress), Qt.TransformationMode
        zoom = size.width() / original.width()
        image = original.scaled(
            size, mode=modes.SmoothTransformation if zoom < 1 else modes.FastTransformation
        )
        if not (route := self.subject.route):
            return image
        lines = self._in_pixels(self._lines(route, progress), zoom)
        width = self._width() * zoom
        radius = width * DOT / 2
        colour = colour_code(self.options.decor.route_colour) or LIGHT.route
        with QPainter(image) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            if width >= CASED_FROM:  # so that it shows on any colour
                _stroke(painter, lines, "white", width * CASING, progress)
            _stroke(painter, lines, colour, max(1, width), progress)
            for end, ink in (route[0], LIGHT.start), (route[-1], LIGHT.goal):
                if end.level == self._level:
                    tip = self._in_pixels(np.array(tip_at(self.dungeon, end)), zoom)
                    x, y = tip.clip(
                        radius, np.subtract((size.width(), size.height()), radius)
                    ).tolist()
                    painter.setPen(QPen(QColor("white"), width * (CASING - 1) / 2))
                    painter.setBrush(QColor(ink))
                    painter.drawEllipse(QPointF(x, y), radius, radius)
        return image

    def _lines(self, route: Route, progress: Progress) -> Floats:
        if not self._underlay.traced or self._grid.thin:
            return straight_runs(self.dungeon, route, self._level)
        room = math.ceil(ROOM * self._width() / self._cell) + 1
        return eased(self.dungeon, route, self._level, room, progress)

    def _in_pixels(self, points: Floats, zoom: float) -> Floats:
        x, y = projected(self._underlay.perspective, points[..., 0], points[..., 1])
        return np.stack((x, y), axis=-1) * zoom


def _stroke(
    painter: QPainter, lines: Floats, colour: str, width: float, progress: Progress
) -> None:
    painter.setPen(QPen(QColor(colour), width, c=Qt.PenCapStyle.RoundCap))
    for chunk in chunks_with_progress(len(lines), LINE_WORK, progress):
        painter.drawLines([QLineF(*line) for line in lines[chunk].reshape(-1, 4).tolist()])

"""Maps for other programs: Universal VTT and Tiled."""

from dataclasses import replace
from pathlib import Path

import numpy as np
from PySide6.QtCore import QPointF, QSize, Qt
from PySide6.QtGui import QColor, QImage

from mazeapp.drawing.exports.exporter import Exporter
from mazeapp.drawing.exports.png import check_cell_size
from mazeapp.drawing.exports.raster import Paint, check_pixels, painted, png_bytes, render
from mazeapp.drawing.exports.scene import Scene
from mazeapp.drawing.exports.sheet import MARKERS_FROM, usual_cell_size
from mazeapp.engine.exports.files import Files
from mazeapp.engine.exports.text import one_line
from mazeapp.engine.exports.tmx import TILE_OF_SYMBOL, TILES, map_shape, write_tmx
from mazeapp.engine.exports.vtt import level_paths, vtt_file
from mazeapp.engine.formats.grids import translate
from mazeapp.engine.formats.tile_rows import draw_level
from mazeapp.engine.limits import refuse_past
from mazeapp.engine.progress import Progress
from mazeapp.engine.wording import counted

VTT_CELL, VTT_SIDE = 70, 8_000  # what tabletops commonly use, and what their textures hold
MOST_VTT_CELLS = 260_000  # of a level: 501×501 and a little
TMX_TILE, MOST_TMX_TILES = 32, 26_000_000


class LevelByLevel(Exporter):
    @property
    def page_count(self) -> int:
        return len(self.dungeon.levels)


class Vtt(LevelByLevel):
    @property
    def cell_size(self) -> int:
        return self.options.cell_size or usual_cell_size(self.dungeon, VTT_CELL, VTT_SIDE)

    def check(self) -> str:
        check_cell_size(self.dungeon.thin, self.cell_size)
        for rows, cols in map(self.dungeon.shape, range(self.page_count)):
            refuse_past(rows * cols, MOST_VTT_CELLS, "A level of this maze has {} squares")
            check_pixels(cols * self.cell_size, rows * self.cell_size)
        return f"{counted(self.page_count, 'file')}, at {self.cell_size} pixels a square"

    def paths(self, path: Path) -> list[Path]:
        return level_paths(path, self.page_count)

    def files(self, path: Path, progress: Progress) -> Files:
        cell, floor = self.cell_size, self.options.theme().floor
        for level, level_path in enumerate(self.paths(path)):
            rows, cols = self.dungeon.shape(level)
            paint = self.level_paint(level, cell, progress)
            png = png_bytes(render(cols * cell, rows * cell, floor, paint, progress), progress)
            yield level_path, [vtt_file(self.dungeon, level, cell, png)]

    def level_paint(self, level: int, scale: float, progress: Progress) -> Paint:
        theme = replace(self.options.theme(), grid=None)  # the other program draws its own
        route, thickness = self.subject.route, self.options.thickness
        scene = Scene(self.dungeon, route, theme, thickness, progress, scale >= MARKERS_FROM)
        return lambda painter, exposed: scene.paint(painter, level, QPointF(), scale, exposed)

    def preview(self, size: QSize, page: int, progress: Progress) -> QImage:
        rows, cols = self.dungeon.shape(page)
        scale = min(VTT_CELL, size.width() / cols, size.height() / rows)
        shown = (QSize(cols, rows) * scale).expandedTo(QSize(1, 1))
        return painted(shown, self.options.theme().floor, self.level_paint(page, scale, progress))


class Tmx(LevelByLevel):
    def check(self) -> str:
        rows, cols = map_shape(self.dungeon)
        refuse_past(rows * cols * self.page_count, MOST_TMX_TILES, "This map would have {} tiles")
        return f"{cols:,} × {rows:,} tiles, and a tileset"

    def paths(self, path: Path) -> list[Path]:
        # Tiled would read what comes before a colon as the scheme of a URL.
        return [path, path.with_name(f"{one_line(path.stem).replace(':', '-')}-tiles.png")]

    def files(self, path: Path, progress: Progress) -> Files:
        side, (_, tileset) = self.options.cell_size or TMX_TILE, self.paths(path)
        yield path, write_tmx(self.dungeon, self.subject.route, side, tileset.name, progress)
        colours = np.array([[colour.getRgb() for colour in self._colours()]], np.uint8)
        pixels = colours[..., :3].repeat(side, axis=0).repeat(side, axis=1)
        yield tileset, [png_bytes(pixels, progress)]

    def preview(self, size: QSize, page: int, progress: Progress) -> QImage:
        symbols = draw_level(self.dungeon, page, self.subject.route, progress)
        tiles = translate(symbols, TILE_OF_SYMBOL, progress)
        rows, cols = tiles.shape
        image = QImage(tiles.data, cols, rows, cols, QImage.Format.Format_Indexed8)
        image.setColorTable([colour.rgb() for colour in self._colours()])
        room = size.boundedTo(image.size() * (self.options.cell_size or TMX_TILE))
        shown = image.size().scaled(room, Qt.AspectRatioMode.KeepAspectRatio)
        modes = Qt.TransformationMode
        mode = modes.SmoothTransformation if shown.width() < cols else modes.FastTransformation
        return image.scaled(shown.expandedTo(QSize(1, 1)), mode=mode).copy()

    def _colours(self) -> list[QColor]:
        return [QColor(getattr(self.options.theme(), kind)) for kind in TILES]

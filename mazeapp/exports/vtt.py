"""Universal VTT: the picture of a level, and the walls that block sight on it."""

import base64
import json
from dataclasses import replace
from pathlib import Path

from PySide6.QtCore import QPointF, QSize
from PySide6.QtGui import QImage

from mazeapp.engine.formats.file_sets import FileSet
from mazeapp.engine.limits import refuse_past
from mazeapp.engine.model.dungeon import Dungeon
from mazeapp.engine.model.wording import counted
from mazeapp.engine.progress import Progress
from mazeapp.exports.exporter import LevelByLevel
from mazeapp.exports.painting.outlines import sight_lines
from mazeapp.exports.painting.raster import Paint, check_pixels, painted, png_bytes, render
from mazeapp.exports.painting.scene import Scene
from mazeapp.exports.painting.sheet import MARKERS_FROM, usual_cell_size
from mazeapp.exports.png import check_cell_size

VTT_CELL, VTT_SIDE = 70, 8_000  # what tabletops commonly use, and what their textures hold
MOST_VTT_CELLS = 260_000  # of a level: 501×501 and a little


class Vtt(LevelByLevel):
    @property
    def cell_size(self) -> int:
        return self.options.cell_size or usual_cell_size(self.dungeon, VTT_CELL, VTT_SIDE)

    def check(self) -> str:
        check_cell_size(self.dungeon.grid, self.cell_size)
        for rows, cols in map(self.dungeon.shape, range(self.page_count)):
            refuse_past(rows * cols, MOST_VTT_CELLS, "A level of this maze has {} squares")
            check_pixels(cols * self.cell_size, rows * self.cell_size)
        return f"{counted(self.page_count, 'file')}, at {self.cell_size} pixels a square"

    def paths(self, path: Path) -> list[Path]:
        return level_paths(path, self.page_count)

    def files(self, path: Path, progress: Progress) -> FileSet:
        cell, floor = self.cell_size, self.options.theme().floor
        for level, level_path in enumerate(self.paths(path)):
            rows, cols = self.dungeon.shape(level)
            paint = self.level_paint(level, cell, progress)
            png = png_bytes(render(cols * cell, rows * cell, floor, paint, progress), progress)
            yield level_path, [vtt_file(self.dungeon, level, cell, png)]

    def level_paint(self, level: int, scale: float, progress: Progress) -> Paint:
        theme = replace(self.options.theme(), cell_lines=None)  # the other program draws its own
        route, thickness = self.subject.route, self.options.thickness
        scene = Scene(self.dungeon, route, theme, thickness, progress, scale >= MARKERS_FROM)
        return lambda painter, exposed: scene.paint(painter, level, QPointF(), scale, exposed)

    def preview(self, size: QSize, page: int, progress: Progress) -> QImage:
        rows, cols = self.dungeon.shape(page)
        scale = min(VTT_CELL, size.width() / cols, size.height() / rows)
        shown = (QSize(cols, rows) * scale).expandedTo(QSize(1, 1))
        return painted(shown, self.options.theme().floor, self.level_paint(page, scale, progress))


def level_paths(path: Path, levels: int) -> list[Path]:
    """Numbered after a hyphen, since Foundry cuts a name at its first dot."""
    stem, _, suffix = path.name.rpartition(".")
    if levels == 1:
        return [path]
    return [path.with_name(f"{stem.replace('.', '-')}-{n + 1}.{suffix}") for n in range(levels)]


def vtt_file(dungeon: Dungeon, level: int, pixels_a_cell: int, png: bytes) -> bytes:
    rows, cols = dungeon.shape(level)
    content = {
        "format": 0.3,  # MapTool refuses 1.0
        "name": dungeon.levels[level].name,
        "resolution": {
            "map_origin": {"x": 0, "y": 0},
            "map_size": {"x": cols, "y": rows},
            "pixels_per_grid": pixels_a_cell,
        },
        "line_of_sight": [
            [{"x": x1, "y": y1}, {"x": x2, "y": y2}]
            for x1, y1, x2, y2 in sight_lines(dungeon, level).tolist()
        ],
        "objects_line_of_sight": [],
        "portals": [],
        "lights": [],
        "environment": {"baked_lighting": True, "ambient_light": "ffffffff"},
        "image": base64.b64encode(png).decode(),
    }
    return json.dumps(content).encode()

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
from mazeapp.exports.painting.raster import (
    LONGEST_SIDE,
    Paint,
    check_pixels,
    painted,
    png_bytes,
    render,
)
from mazeapp.exports.painting.scene import Scene
from mazeapp.exports.painting.sheet import MARKERS_FROM, largest_extent, usual_cell_size
from mazeapp.exports.png import check_cell_size
from mazeapp.exports.sight import portals, sight_lines

VTT_CELL, VTT_SIDE = 100, 8_192  # what Foundry's importer may assume, and what textures hold
FOUNDRY_LEAST, MAPTOOL_LEAST, MAPTOOL_MOST = 20, 9, 350  # pixels a square
MOST_VTT_CELLS = 260_000  # of a level: 501×501 and a little


class Vtt(LevelByLevel):
    @property
    def cell_size(self) -> int:
        usual = usual_cell_size(self.dungeon, VTT_CELL, VTT_SIDE)
        if FOUNDRY_LEAST * max(largest_extent(self.dungeon)) <= LONGEST_SIDE:
            usual = max(usual, FOUNDRY_LEAST)
        return self.options.cell_size or usual

    def check(self) -> str:
        check_cell_size(self.dungeon.grid, self.cell_size)
        for rows, cols in map(self.dungeon.shape, range(self.page_count)):
            refuse_past(rows * cols, MOST_VTT_CELLS, "A level of this maze has {} squares")
            check_pixels(cols * self.cell_size, rows * self.cell_size)
        return f"{counted(self.page_count, 'file')}, at {self.cell_size} pixels a square"

    def warnings(self) -> list[str]:
        dungeon, size, said = self.dungeon, self.cell_size, []
        if size < FOUNDRY_LEAST:
            said.append(f"Foundry refuses under {FOUNDRY_LEAST} pixels a square.")
        if not MAPTOOL_LEAST <= size <= MAPTOOL_MOST:
            said.append(f"MapTool takes only {MAPTOOL_LEAST} to {MAPTOOL_MOST} pixels a square.")
        if special := sum(door.secret or door.key is not None for door in dungeon.doors):
            doors = counted(special, "door")
            said.append(f"Universal VTT holds no locked or secret doors: set {doors} by hand.")
        if dungeon.keys or dungeon.notes:
            said.append("Keys and notes are not kept as data.")
        if size >= MARKERS_FROM and (
            special or dungeon.keys or dungeon.notes or dungeon.secret_links
        ):
            said.append("The picture shows the master’s signs to the whole table.")
        return said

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
        "line_of_sight": sight_lines(dungeon, level),
        "objects_line_of_sight": [],
        "portals": portals(dungeon, level),
        "lights": [],
        "environment": {"baked_lighting": True, "ambient_light": "ffffffff"},
        "image": base64.b64encode(png).decode(),
    }
    return json.dumps(content).encode()

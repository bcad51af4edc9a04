"""Universal VTT: the picture of a level, and the walls that block sight on it."""

import base64
import json
from pathlib import Path

from mazeapp.engine.dungeon import Dungeon
from mazeapp.engine.exports.outlines import sight_lines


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

"""What blocks sight on a virtual tabletop: walls, and doors. Units are squares."""

import math
from collections import defaultdict
from typing import Any

import numpy as np

from mazeapp.engine.arrays.area import Point
from mazeapp.engine.grids.square_edges import wall_edges
from mazeapp.engine.model.doorways import door_ends
from mazeapp.engine.model.dungeon import Dungeon

JsonPoint = dict[str, float]


def sight_lines(dungeon: Dungeon, level: int) -> list[list[JsonPoint]]:
    """The walls, joined end to end into as few lines as there can be.

    Foundry's importer compares every pair of lines, and adds a wall wherever two of them meet.
    """
    joined: dict[Point, list[Point]] = defaultdict(list)
    grid, tiles = dungeon.grid_of(level), dungeon.levels[level].tiles
    for (y0, x0), (y1, x1) in wall_edges(grid, tiles, grid.area).tolist():
        joined[y0, x0].append((y1, x1))
        joined[y1, x1].append((y0, x0))
    lines = []
    # Straight walls are already whole, so at most two end at a corner. Open lines go before loops.
    for corner in sorted(joined, key=lambda corner: len(joined[corner])):
        line = [corner]
        while onward := joined[line[-1]]:
            line.append(onward.pop())
            joined[line[-1]].remove(line[-2])
        if len(line) > 1:
            lines.append([_json_point(*point) for point in line])
    return lines


def portals(dungeon: Dungeon, level: int) -> list[dict[str, Any]]:
    """Each lies across its cell as the door's sign does."""
    cells = np.array([door.at[1:] for door in dungeon.doors if door.at.level == level])
    if not len(cells):
        return []
    ends = door_ends(dungeon.grid_of(level), dungeon.levels[level].tiles, *cells.T)
    return [_portal(*sorted(pair, key=lambda end: end[::-1])) for pair in ends.round(4).tolist()]


def _portal(first: list[float], second: list[float]) -> dict[str, Any]:
    (y0, x0), (y1, x1) = first, second
    return {
        "position": _json_point(round((y0 + y1) / 2, 4), round((x0 + x1) / 2, 4)),
        "bounds": [_json_point(y0, x0), _json_point(y1, x1)],
        "rotation": round(math.atan2(y1 - y0, x1 - x0), 6),
        "closed": True,  # Foundry would make an open one a window, and MapTool would drop it
        "freestanding": False,
    }


def _json_point(y: float, x: float) -> JsonPoint:
    return {"x": x, "y": y}

"""Writes the two formats of one level: .dat, and thin walls drawn with `_` and `|`."""

from collections.abc import Iterator

import numpy as np

from mazeapp.engine.arrays.chunks import chunks_with_progress
from mazeapp.engine.arrays.masks import extent_of
from mazeapp.engine.formats.border import gap_cells
from mazeapp.engine.formats.own.tile_rows import crosses_are_exits, draw_with_costs, framed
from mazeapp.engine.graph.route import Route
from mazeapp.engine.grids.tiles import FLOOR, WALL
from mazeapp.engine.model.costs import PLAIN
from mazeapp.engine.model.dungeon import Dungeon
from mazeapp.engine.progress import Progress

NO_ENDS = "its lack of ends, since the two gaps in its outer wall would be read as ends"


def write_dat(dungeon: Dungeon, route: Route | None, progress: Progress) -> Iterator[bytes]:
    rows, cols = dungeon.levels[0].tiles.shape
    yield (f"{rows}\n" if rows == cols else f"{rows} {cols}\n").encode()
    yield from framed(draw_with_costs(dungeon, 0, route, progress), progress)


def write_txt(dungeon: Dungeon, route: Route | None, progress: Progress) -> Iterator[bytes]:
    # A cell of the drawing has no room for both a period and the wall under it.
    if not dungeon.grid.thin or route:
        yield from write_dat(dungeon, route, progress)
        return
    tiles = dungeon.levels[0].tiles
    drawing = np.full((dungeon.rows + 1, tiles.shape[1]), ord(" "), np.uint8)
    # What a wall adds to a blank in each column. Whole rows are far quicker than every other tile.
    floors, bars = np.zeros((2, tiles.shape[1]), np.uint8)
    floors[1::2], bars[0::2] = ord("_") - ord(" "), ord("|") - ord(" ")
    for chunk in chunks_with_progress(*drawing.shape, progress):
        drawing[chunk] += tiles[0::2][chunk] * floors
        drawing[1:][chunk] += tiles[1::2][chunk] * bars
    yield from framed(drawing[:1, :-1], progress)
    yield from framed(drawing[1:], progress)


def dat_misread(dungeon: Dungeon) -> str | None:
    return exits_misread(dungeon) or _costs_misread(dungeon) or _gaps_misread(dungeon)


def txt_misread(dungeon: Dungeon) -> str | None:
    return _drawing_misread(dungeon) if dungeon.grid.thin else dat_misread(dungeon)


def exits_misread(dungeon: Dungeon) -> str | None:
    if dungeon.markers == "EX" and (exits := len(dungeon.goals)) > 1:
        tiles = dungeon.levels[0].tiles
        walls = int(np.count_nonzero(tiles))
        inked = np.asarray(tiles.any(axis=1))
        inked[[dungeon.tile_of(end)[0] for end in dungeon.ends]] = True
        # Count the floor as the reader will: without any blank rows at the top and the bottom.
        floors = tiles[extent_of(inked)].size - walls - len(dungeon.ends)
        if not crosses_are_exits(exits, walls, floors, dungeon.start is not None):
            return "its exits, since so many X would be read as walls"
    return None


def _costs_misread(dungeon: Dungeon) -> str | None:
    if not dungeon.levels_with_terrain():
        return None
    tiles = dungeon.levels[0].tiles
    if not (dungeon.start and dungeon.goals and tiles.any()):
        return "its costs, since digits are read as costs only beside walls, a start and a goal"
    if any(dungeon.cost_of(end) > PLAIN for end in dungeon.ends):
        return "the cost of the cell under an end"
    unmarked = ~np.asarray(tiles.any(axis=1))
    unmarked[[end.row for end in dungeon.ends]] = False
    if (dungeon.costs(0)[unmarked] > PLAIN).any():
        return "its costs, since a row of only digits would be read as a size"
    return None


def _gaps_misread(dungeon: Dungeon) -> str | None:
    return NO_ENDS if not dungeon.ends and gap_cells(dungeon) else None


def _drawing_misread(dungeon: Dungeon) -> str | None:
    tiles = dungeon.levels[0].tiles
    if dungeon.levels_with_terrain():
        return "its costs"
    if dungeon.cells(0).max() == WALL:
        return "its solid cells"
    sides = tiles[0, 1::2], tiles[-1, 1::2], tiles[1::2, 0], tiles[1::2, -1]
    if any(side.max() == FLOOR for side in sides):
        return "its size, since one side has no outer wall to show it"
    if not dungeon.ends:
        return _gaps_misread(dungeon)
    gaps = gap_cells(dungeon)
    if dungeon.start is None or gaps is None or sorted(gaps) != sorted(dungeon.ends):
        return "its ends, which are not at two gaps in the outer wall"
    if gaps != dungeon.ends:
        return "which end is the start, since the first gap is read as the start"
    return "the letters E and X of its ends" if dungeon.markers == "EX" else None

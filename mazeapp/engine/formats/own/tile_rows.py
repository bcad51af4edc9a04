"""Levels as rows of `*`, blanks, periods and ends: what .dat, .dungeon and `solve` all show."""

from collections.abc import Iterator

import numpy as np

from mazeapp.engine.arrays.chunks import LARGE_CHUNK, chunks_with_progress
from mazeapp.engine.formats.codes import Codes, byte_table, translate
from mazeapp.engine.graph.route import Route
from mazeapp.engine.grids.directions import NONE
from mazeapp.engine.grids.outside import outside_tiles
from mazeapp.engine.grids.tiles import FLOOR, WALL
from mazeapp.engine.model.costs import PLAIN
from mazeapp.engine.model.dungeon import Dungeon
from mazeapp.engine.progress import Progress

SYMBOLS = byte_table({FLOOR: ord(" "), WALL: ord("*")}, ord("*"))


def draw_level(dungeon: Dungeon, level: int, route: Route | None, progress: Progress) -> Codes:
    """A character for each tile. Where the start is a goal too, the start shows."""
    symbols = translate(dungeon.levels[level].tiles, SYMBOLS, progress)
    if route is not None:
        _draw_route(symbols, dungeon, level, route, progress)
    start, goal = dungeon.markers.encode()
    for cell in reversed(dungeon.ends):
        if cell.level == level:
            symbols[dungeon.tile_of(cell)] = start if cell == dungeon.start else goal
    return symbols


def draw_with_costs(dungeon: Dungeon, level: int, route: Route | None, progress: Progress) -> Codes:
    """`draw_level`, with a digit in place of the blank wherever a cell is not plain."""
    symbols = draw_level(dungeon, level, route, progress)
    if (costs := dungeon.levels[level].costs) is not None:
        cells = dungeon.grid.cells_of(symbols)
        for rows in chunks_with_progress(*dungeon.shape(level), progress):
            costly = (costs[rows] > PLAIN) & (cells[rows] == ord(" "))
            np.copyto(cells[rows], costs[rows] + np.uint8(ord("0")), where=costly)
    return symbols


def _draw_route(
    symbols: Codes, dungeon: Dungeon, level: int, route: Route, progress: Progress
) -> None:
    grid = dungeon.grid_of(level)
    first, last = route.layout.offsets[level : level + 2]
    for index in range(0, len(route), LARGE_CHUNK):
        progress.advance(0)
        # One cell more, for the move into the next chunk.
        part = route[index : index + LARGE_CHUNK + 1]
        here = np.flatnonzero((first <= part.vertices) & (part.vertices < last))
        rows, cols = np.divmod(part.vertices[here] - first, grid.cols)
        symbols[grid.tile_of(rows, cols)] = ord(".")
        if grid.thin and len(here):
            sides = np.append(part.sides_crossed(dungeon), NONE)[here]
            walked = sides != NONE
            symbols[grid.wall(rows[walked], cols[walked], sides[walked])] = ord(".")


def framed(
    symbols: Codes, progress: Progress, before: bytes = b"", after: bytes = b"\n"
) -> Iterator[bytes]:
    """The rows, each between `before` and `after`, many to a chunk."""
    rows, cols = symbols.shape
    for chunk in chunks_with_progress(rows, cols, progress):
        part = symbols[chunk]
        left, right = (
            np.broadcast_to(np.frombuffer(edge, np.uint8), (len(part), len(edge)))
            for edge in (before, after)
        )
        lines = np.hstack((left, part, right)).ravel()
        for index in range(0, len(lines), 4 * LARGE_CHUNK):
            yield lines[index : index + 4 * LARGE_CHUNK].tobytes()


def as_printed(dungeon: Dungeon, level: int, symbols: Codes) -> Codes:
    """The rows of text that look most like the level, given its tiles'. The outside is blank."""
    grid = dungeon.grid_of(level)
    if grid.outside is not None:
        symbols = np.where(outside_tiles(grid), np.uint8(ord(" ")), symbols)
    return grid.as_text(symbols)


def maze_text(
    dungeon: Dungeon, route: Route | None = None, progress: Progress | None = None
) -> str:
    """The rows at full width, with the route in periods. Several levels go under their names."""
    progress = progress or Progress()
    parts = []
    for index, level in enumerate(dungeon.levels):
        if len(dungeon.levels) > 1:
            parts.append(f"\n{level.name}\n" if index else f"{level.name}\n")
        symbols = as_printed(dungeon, index, draw_with_costs(dungeon, index, route, progress))
        parts.extend(chunk.decode() for chunk in framed(symbols, progress))
    return "".join(parts)


def crosses_are_exits(crosses: int, stars: int, floors: int, entrance: bool) -> bool:
    """Whether the X in a text are exits, as in a .dat, or walls, as in many other files.

    The arguments are how many X, `*` and floor tiles it has, and whether it has an E.
    """
    return crosses <= 1 or (crosses < stars and floors > 0 and entrance)

"""Levels as rows of `*`, blanks, periods and ends: what .dat, .dungeon and `solve` all show."""

from collections.abc import Iterator

import numpy as np

from mazeapp.engine.arrays.chunks import BLOCK, bands
from mazeapp.engine.formats.codes import Codes, byte_table, translate
from mazeapp.engine.graph.layout import Route
from mazeapp.engine.model.dungeon import FLOOR, WALL, Dungeon
from mazeapp.engine.progress import Progress

SYMBOLS = byte_table({FLOOR: ord(" "), WALL: ord("*")}, ord("*"))


def draw_level(dungeon: Dungeon, level: int, route: Route | None, progress: Progress) -> Codes:
    """A character for each tile. Where the start is a goal too, the start shows."""
    grid = translate(dungeon.levels[level].tiles, SYMBOLS, progress)
    if route is not None:
        _draw_route(grid, dungeon, level, route, progress)
    start, goal = dungeon.markers.encode()
    for cell in reversed(dungeon.ends):
        if cell.level == level:
            grid[dungeon.tile_of(cell)] = start if cell == dungeon.start else goal
    return grid


def _draw_route(
    grid: Codes, dungeon: Dungeon, level: int, route: Route, progress: Progress
) -> None:
    first, last = route.layout.offsets[level : level + 2]
    width = route.layout.shapes[level][1]
    for index in range(0, len(route), BLOCK):
        progress.advance(0)
        vertices = route.vertices[index : index + BLOCK + 1]  # one more, for the move between
        here = np.flatnonzero((first <= vertices) & (vertices < last))
        rows, cols = np.divmod(vertices[here] - first, width)
        if not dungeon.thin:
            grid[rows, cols] = ord(".")
            continue
        grid[2 * rows + 1, 2 * cols + 1] = ord(".")
        walked = (np.diff(here) == 1) & (abs(np.diff(rows)) + abs(np.diff(cols)) == 1)
        rows, cols = (rows[1:] + rows[:-1] + 1)[walked], (cols[1:] + cols[:-1] + 1)[walked]
        passable = grid[rows, cols] != ord("*")  # a link may join two cells across a wall
        grid[rows[passable], cols[passable]] = ord(".")


def framed(
    grid: Codes, progress: Progress, before: bytes = b"", after: bytes = b"\n"
) -> Iterator[bytes]:
    """The rows, each between `before` and `after`, many to a chunk."""
    rows, cols = grid.shape
    for band in bands(rows, cols, progress):
        part = grid[band]
        left, right = (
            np.broadcast_to(np.frombuffer(edge, np.uint8), (len(part), len(edge)))
            for edge in (before, after)
        )
        lines = np.hstack((left, part, right)).ravel()
        for index in range(0, len(lines), 4 * BLOCK):
            yield lines[index : index + 4 * BLOCK].tobytes()


def maze_text(
    dungeon: Dungeon, route: Route | None = None, progress: Progress | None = None
) -> str:
    """The rows at full width, with the route in periods. Several levels go under their names."""
    progress = progress or Progress()
    parts = []
    for index, level in enumerate(dungeon.levels):
        if len(dungeon.levels) > 1:
            parts.append(f"\n{level.name}\n" if index else f"{level.name}\n")
        grid = draw_level(dungeon, index, route, progress)
        parts.extend(chunk.decode() for chunk in framed(grid, progress))
    return "".join(parts)


def crosses_are_exits(crosses: int, stars: int, floors: int, entrance: bool) -> bool:
    """In a .dat X is an exit, but many other files draw their walls with it."""
    return crosses <= 1 or (crosses < stars and floors > 0 and entrance)

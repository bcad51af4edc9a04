"""A route on squares as straight lines: for each, the (x, y) of its two ends, in cells."""

import numpy as np
from numpy.typing import NDArray

from mazeapp.engine.formats.fit import Floats
from mazeapp.engine.graph.route import Route
from mazeapp.engine.grids.tiles import FLOOR, Mask
from mazeapp.engine.model.dungeon import Dungeon
from mazeapp.engine.model.landmarks import Position
from mazeapp.engine.progress import Progress

MOST_ROOM = 60  # cells
PULL, PUSH = 0.5, 0.2  # at each round, towards a point's neighbours and away from the walls
ROUNDS = 16  # for each cell of room


def straight_runs(dungeon: Dungeon, route: Route, level: int) -> Floats:
    """Through the middle of its cells on that level, and out through the gaps at its ends."""
    cells, walked = route.positions(), _walked(dungeon, route, level)
    centres, steps = cells[:, :0:-1] + 0.5, np.diff(cells, axis=0)
    goes_on = np.zeros(len(route), bool)  # straight through that cell
    goes_on[1:-1] = walked[1:] & walked[:-1] & (steps[1:] == steps[:-1]).all(axis=1)
    firsts, lasts = centres[:-1][walked & ~goes_on[:-1]], centres[1:][walked & ~goes_on[1:]]
    ends = (end for end in (route[0], route[-1]) if end.level == level)
    tips = [((end.col + 0.5, end.row + 0.5), tip_at(dungeon, end)) for end in ends]
    return np.concatenate((np.stack((firsts, lasts), axis=1), np.reshape(tips, (-1, 2, 2))))


def tip_at(dungeon: Dungeon, end: Position) -> tuple[float, float]:
    """Where the line stops: in the gap of a thin outer wall, or else in the middle of the cell."""
    if dungeon.grid.thin:
        for row, col in dungeon.rim_tiles(end):
            if dungeon.levels[end.level].tiles[row, col] == FLOOR:
                return col / 2, row / 2
    return end.col + 0.5, end.row + 0.5


def eased(dungeon: Dungeon, route: Route, level: int, room: int, progress: Progress) -> Floats:
    """Smoothed, and up to `room` cells off the walls: through pixels, a route scrapes along them.

    Each point creeps by less than a cell at a time, and never onto a wall, so it crosses none.
    """
    room = min(room, MOST_ROOM)
    clearance = _clearance(dungeon.cells(level) == FLOOR, room, progress)
    walked, points = _walked(dungeon, route, level), route.positions()[:, :0:-1] + 0.5
    free = 1 + np.flatnonzero(walked[1:] & walked[:-1])

    def at(places: Floats, across: int = 0, down: int = 0) -> Floats:
        x, y = places.astype(np.intp).T
        return np.asarray(clearance[y + 1 + down, x + 1 + across], np.float64)

    progress.begin(ROUNDS * room)
    for _ in range(ROUNDS * room):
        here = points[free].astype(np.float64)
        away = np.stack((at(here, 1) - at(here, -1), at(here, 0, 1) - at(here, 0, -1)), axis=1)
        between = (points[free - 1] + points[free + 1]) / 2
        there = here + (PULL * (between - here) + PUSH * away / 2).clip(-0.5, 0.5)
        points[free] = np.where((at(there) > 0)[:, None], there, here)
        progress.advance(1)
    return np.stack((points[:-1][walked], points[1:][walked]), axis=1)


def _clearance(floor: Mask, most: int, progress: Progress) -> NDArray[np.int8]:
    """Each cell's distance from a wall, up to `most`, with a rim of wall round it all."""
    floor = np.pad(floor, 1)
    clearance = floor.astype(np.int8)
    progress.begin(most)
    for turn in range(1, most):  # by a cross and a square in turn, which is nearly round
        upright = floor[:-2] & floor[1:-1] & floor[2:]
        beside = upright if turn % 2 else floor[1:-1]
        floor[1:-1, 1:-1] = upright[:, 1:-1] & beside[:, :-2] & beside[:, 2:]
        clearance += floor
        progress.advance(1)
    return clearance


def _walked(dungeon: Dungeon, route: Route, level: int) -> Mask:
    """Which moves are on that level, and take no link."""
    return np.asarray(route.walked(dungeon) & (route.positions()[1:, 0] == level))

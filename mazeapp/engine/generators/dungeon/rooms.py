"""Where a level's rooms lie, and their shapes. All is measured in a digger's cells."""

from collections.abc import Iterator
from typing import Literal, NamedTuple

import numpy as np
from numpy.typing import NDArray

from mazeapp.engine.arrays.area import Area, Point
from mazeapp.engine.containers.splitmix import Random
from mazeapp.engine.generators.dungeon.amounts import LEAST_SIDE, Scale, capacity
from mazeapp.engine.generators.dungeon.chance import between, one_of
from mazeapp.engine.grids.directions import NONE

Shape = Literal["plain", "round", "cross", "pillared"]
SOLID = -2  # in place of a room's number: rock that must stay, at the corner of a round room


class Room(NamedTuple):
    area: Area
    shape: Shape


def lay_out_rooms(
    shape: tuple[int, int], count: int, scale: Scale, way_in: Point, random: Random
) -> tuple[list[Room], NDArray[np.int32]]:
    """The rooms, of which one covers `way_in`, and for each cell its room's number or NONE."""
    areas = [
        _room_in(sector, shape, scale, way_in, random) for sector in _sectors(shape, count, random)
    ]
    owners = np.full(shape, NONE, np.int32)
    for number, area in enumerate(areas):
        owners[area.slices] = number
    rooms = []
    for area in areas:
        around = owners[area.grown(1).clipped(shape).slices]
        # In a crowd, a room's corner may be the only way to its neighbour.
        alone = np.count_nonzero(around != NONE) == area.rows * area.cols
        room = Room(area, _shape_of(area, alone and way_in not in corners(area), random))
        if room.shape in ("round", "cross"):
            for corner in corners(area):
                owners[corner] = SOLID if room.shape == "round" else NONE
        rooms.append(room)
    return rooms, owners


def corners(area: Area) -> list[Point]:
    return [
        (row, col) for row in (area.top, area.bottom - 1) for col in (area.left, area.right - 1)
    ]


def _sectors(shape: tuple[int, int], count: int, random: Random) -> Iterator[Area]:
    """Cut the level in two, and the parts again, until there is a part for each room."""
    waiting = [(Area(0, 0, *shape), count)]
    while waiting:
        sector, count = waiting.pop()
        if count == 1:
            yield sector
            continue
        top, left, rows, cols = sector
        cut, first = _cut(max(rows, cols), min(rows, cols), count, random)
        if rows > cols:
            parts = Area(top, left, cut, cols), Area(top + cut, left, rows - cut, cols)
        else:
            parts = Area(top, left, rows, cut), Area(top, left + cut, rows, cols - cut)
        waiting += zip(parts, (first, count - first), strict=True)


def _cut(length: int, width: int, count: int, random: Random) -> tuple[int, int]:
    """Where to cut a sector across its length, and how many rooms go before the cut."""
    first = max(1, (count * between(35, 65, random) + 50) // 100)
    cut = length * first // count + between(-1, 1, random)
    cut = min(max(cut, LEAST_SIDE), length - LEAST_SIDE)
    if capacity(cut, width) + capacity(length - cut, width) < count:
        cut -= cut % LEAST_SIDE  # so that no strip is wasted
    first = max(first, count - capacity(length - cut, width))
    return cut, min(first, capacity(cut, width), count - 1)


def _room_in(
    sector: Area, shape: tuple[int, int], scale: Scale, way_in: Point, random: Random
) -> Area:
    # If it can, it leaves a cell for a corridor between itself and the next sector.
    most_rows = max(LEAST_SIDE, sector.rows - (sector.bottom < shape[0]))
    most_cols = max(LEAST_SIDE, sector.cols - (sector.right < shape[1]))
    rows, cols = (min(_side(scale, random), most) for most in (most_rows, most_cols))
    rows, cols = min(rows, cols * 5 // 3), min(cols, rows * 5 // 3)  # none is a mere passage
    top = sector.top + between(0, most_rows - rows, random)
    left = sector.left + between(0, most_cols - cols, random)
    if sector.holds(*way_in):
        row, col = way_in
        top, left = min(max(top, row - rows + 1), row), min(max(left, col - cols + 1), col)
    return Area(top, left, rows, cols)


def _side(scale: Scale, random: Random) -> int:
    """The longer of two draws, since many a sector cuts it short."""
    return max(between(scale.shortest, scale.longest, random) for _ in range(2))


def _shape_of(area: Area, may_lose_corners: bool, random: Random) -> Shape:
    side = min(area.rows, area.cols)
    shapes: list[Shape] = ["plain"]
    if side >= 4:
        shapes.append("pillared")
    if may_lose_corners and 3 <= area.rows == area.cols <= 5:
        shapes.append("round")
    if may_lose_corners and side >= 4:
        shapes.append("cross")
    return one_of(shapes, random)

"""Digs one level to its plan, and keeps count of its doorways."""

from collections.abc import Iterator
from itertools import pairwise

import numpy as np

from mazeapp.engine.arrays.area import Area, Point
from mazeapp.engine.containers.splitmix import Random
from mazeapp.engine.generators.digger import Digger
from mazeapp.engine.generators.dungeon.chance import shuffled
from mazeapp.engine.generators.dungeon.crossings import Step
from mazeapp.engine.generators.dungeon.plan import LevelPlan
from mazeapp.engine.generators.dungeon.rooms import Room, corners
from mazeapp.engine.generators.dungeon.script import CORRIDOR, ROOM
from mazeapp.engine.generators.dungeon.winding import Winder
from mazeapp.engine.grids.directions import NONE
from mazeapp.engine.grids.tiles import FLOOR, WALL
from mazeapp.engine.model.landmarks import Position


class Site:
    def __init__(self, level: int, plan: LevelPlan, digger: Digger) -> None:
        self.level, self.plan, self.digger = level, plan, digger
        self.doorways: dict[Step, Position] = {}  # by the step through each, from its lower cell
        self._corridors: list[int] = []

    def tile(self, cell: int) -> Point:
        return self.digger.tile_row(cell), self.digger.tile_col(cell)

    def position(self, cell: int) -> Position:
        return Position(self.level, *self.tile(cell))

    def doorway(self, one: int, other: int) -> Position | None:
        return self.doorways.get((min(one, other), max(one, other)))

    def floor_of(self, room: Room) -> Area:
        """The tiles that it spans."""
        first, *_, last = (
            self.tile(row * self.plan.width + col) for row, col in corners(room.area)
        )
        return Area.spanning(first, last)

    def dig_tree(self) -> None:
        for place in self.plan.room_places:
            assert place.room
            self._dig_room(place.room)
        for place in self.plan.places:
            if place.came_from != NONE:
                self.dig([place.came_from, place.cell], CORRIDOR)

    def dig(self, cells: list[int], event: int) -> None:
        for one, other in pairwise(cells):
            self._set(Area.spanning(self.tile(one), self.tile(other)), FLOOR)
            self.digger.note_tile(event, *self.tile(other))
            self._keep_doorway(one, other)
            if not self.plan.in_room(other):
                self._corridors.append(other)

    def wind(self, share: float, random: Random) -> None:
        """Fill that share of the cells that are left: from corridors, or else from rooms."""
        plan = self.plan
        taken = np.asarray(plan.homeward) == NONE
        taken[self._corridors] = True
        free = len(taken) - int(np.count_nonzero(taken))
        winder = Winder(self.digger, taken, round(share * free), random)
        winder.branch_from(self._corridors)
        for room in shuffled(plan.rooms, random):
            for inside, outside in shuffled(self._ways_out(room), random) if winder.left else ():
                if winder.left and not taken[outside]:
                    self._keep_doorway(inside, outside)
                    winder.wind(inside, outside)
                    winder.branch_from([])

    def _ways_out(self, room: Room) -> Iterator[Step]:
        """Each step from one of its cells."""
        rows, width = self.digger.cells.rows, self.plan.width
        for row in range(room.area.top, room.area.bottom):
            for col in range(room.area.left, room.area.right):
                if self.plan.in_room(cell := row * width + col):
                    sides = (
                        (col > 0, -1),
                        (row > 0, -width),
                        (col + 1 < width, 1),
                        (row + 1 < rows, width),
                    )
                    yield from ((cell, cell + step) for there, step in sides if there)

    def _keep_doorway(self, one: int, other: int) -> None:
        """If the step leaves or enters a room, its doorway is the tile next to the room."""
        inside, outside = (other, one) if self.plan.in_room(other) else (one, other)
        if self.plan.in_room(inside):
            (row, col), (far_row, far_col) = self.tile(inside), self.tile(outside)
            at = Position(self.level, row + _sign(far_row - row), col + _sign(far_col - col))
            self.doorways[min(one, other), max(one, other)] = at

    def _dig_room(self, room: Room) -> None:
        floor = self.floor_of(room)
        self._set(floor, FLOOR)
        for rock in self._rock_in(room, floor):
            self._set(rock, WALL)
        self.digger.note_tile(ROOM, *middle(floor))

    def _rock_in(self, room: Room, floor: Area) -> Iterator[Area]:
        """What gives the room its shape."""
        top, left, rows, cols = room.area
        if room.shape == "pillared":  # two lines of them, along its length
            for row in range(top, top + rows - 1) if rows > cols else (top, top + rows - 2):
                for col in (left, left + cols - 2) if rows > cols else range(left, left + cols - 1):
                    tile_row, tile_col = self.tile(row * self.plan.width + col)
                    yield Area(tile_row + 1, tile_col + 1, 1, 1)
        elif room.shape != "plain":
            for row, col in corners(floor):
                down, across = 1 if row == floor.top else -1, 1 if col == floor.left else -1
                if room.shape == "cross":
                    yield Area.spanning((row, col), (row + down, col + across))
                else:
                    reach = int(rows > 3)  # short of the next cell, which may have a door
                    yield Area.spanning((row, col), (row + reach * down, col))
                    yield Area.spanning((row, col), (row, col + reach * across))

    def _set(self, area: Area, value: int) -> None:
        self.digger.set_tiles(area.top, area.left, area.bottom - 1, area.right - 1, value)


def middle(area: Area) -> Point:
    return area.top + area.rows // 2, area.left + area.cols // 2


def _sign(number: int) -> int:
    return (number > 0) - (number < 0)

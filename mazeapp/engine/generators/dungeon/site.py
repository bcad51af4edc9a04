"""Digs one level to its blueprint, and keeps count of its doorways."""

from collections.abc import Iterator

import numpy as np

from mazeapp.engine.arrays.area import Area, Point
from mazeapp.engine.containers.splitmix import Random
from mazeapp.engine.generators.digger import Digger
from mazeapp.engine.generators.dungeon.blueprint import Blueprint
from mazeapp.engine.generators.dungeon.chance import shuffled
from mazeapp.engine.generators.dungeon.crossings import Step
from mazeapp.engine.generators.dungeon.rooms import Room, corners
from mazeapp.engine.generators.dungeon.script import CORRIDOR, ROOM
from mazeapp.engine.generators.dungeon.winding import Winder, carve_steps
from mazeapp.engine.grids.directions import NONE
from mazeapp.engine.grids.tiles import FLOOR, WALL
from mazeapp.engine.model.landmarks import Position


class Site:
    def __init__(self, level: int, blueprint: Blueprint, digger: Digger) -> None:
        self.level, self.blueprint, self.digger = level, blueprint, digger
        self.doorways: dict[Step, Position] = {}  # by the step through each, from its lower cell
        self._rock = np.asarray(blueprint.homeward) != NONE  # the cells that a corridor could have
        self._dug = np.zeros_like(self._rock)

    def tile(self, cell: int) -> Point:
        return self.digger.tile_row(cell), self.digger.tile_col(cell)

    def position(self, cell: int) -> Position:
        return Position(self.level, *self.tile(cell))

    def doorway(self, one: int, other: int) -> Position | None:
        return self.doorways.get((min(one, other), max(one, other)))

    def floor_of(self, room: Room) -> Area:
        """The tiles that it spans."""
        area, width = room.area, self.blueprint.width
        top, left = self.tile(area.top * width + area.left)
        bottom, right = self.tile((area.bottom - 1) * width + area.right - 1)
        return Area.spanning((top, left), (bottom, right))

    def dig_tree(self) -> None:
        for node in self.blueprint.room_nodes:
            assert node.room
            self.digger.log.progress.advance(0)
            self._dig_room(node.room)
        self.dig([(node.came_from, node.cell) for node in self.blueprint.nodes[1:]], CORRIDOR)

    def dig(self, steps: list[Step], event: int) -> None:
        cells = np.array(steps, np.int32).reshape(len(steps), 2)
        carve_steps(self.digger, cells, event)
        self._dug[cells] = True
        for one, other in cells[~self._rock[cells].all(axis=1)].tolist():
            self._keep_doorway(one, other)

    def wind(self, share: float, random: Random) -> None:
        """Fill that share of the cells that are left: from corridors, or else from rooms."""
        taken = self._dug | ~self._rock
        free = len(taken) - int(np.count_nonzero(taken))
        winder = Winder(self.digger, taken, round(share * free), random)
        winder.branch_from(np.flatnonzero(self._dug & self._rock).tolist())
        for room in shuffled(self.blueprint.rooms, random):
            if not winder.left:
                return
            for inside, outside in shuffled(self._ways_out(room), random):
                if winder.left and not taken[outside]:
                    self._keep_doorway(inside, outside)
                    winder.wind(inside, outside)
                    winder.branch_from([])

    def _ways_out(self, room: Room) -> Iterator[Step]:
        """Each step from one of its cells."""
        rows, width = self.digger.cells.rows, self.blueprint.width
        for cell in self.blueprint.cells_of(room):
            row, col = divmod(cell, width)
            within = {-1: col > 0, -width: row > 0, 1: col + 1 < width, width: row + 1 < rows}
            yield from ((cell, cell + step) for step in within if within[step])

    def _keep_doorway(self, one: int, other: int) -> None:
        """For a step that leaves or enters a room. In a thick wall, it is the tile by the room."""
        inside, outside = (other, one) if self.blueprint.in_room(other) else (one, other)
        (row, col), (far_row, far_col) = self.tile(inside), self.tile(outside)
        at = Position(self.level, row + _sign(far_row - row), col + _sign(far_col - col))
        self.doorways[min(one, other), max(one, other)] = at

    def _dig_room(self, room: Room) -> None:
        floor = self.floor_of(room)
        self._set(floor, FLOOR)
        for rock in self._rock_in(room, floor):
            self._set(rock, WALL)
        self.digger.note_tile(ROOM, *floor.middle)

    def _rock_in(self, room: Room, floor: Area) -> Iterator[Area]:
        """What gives the room its shape."""
        top, left, rows, cols = room.area
        if room.shape == "pillared":  # two lines of them, along its length
            for row in range(top, top + rows - 1) if rows > cols else (top, top + rows - 2):
                for col in (left, left + cols - 2) if rows > cols else range(left, left + cols - 1):
                    tile_row, tile_col = self.tile(row * self.blueprint.width + col)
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


def _sign(number: int) -> int:
    return (number > 0) - (number < 0)

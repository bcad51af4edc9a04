"""Weaves a perfect maze of squares, whichever generator dug it, and leaves it perfect.

A passage is dug under some of its straight corridors, and each makes a loop. Kruskal's algorithm
then keeps the route, every bridge, and as many other passages as it can, and walls up the rest.
Were the route not kept, the bridges would be short cuts, and most of it would be lost.

Tiles are numbered in reading order, and a cell goes by the number of its tile.
"""

import math

import cython
import numpy as np

from mazeapp.engine.arrays.area import Point
from mazeapp.engine.containers.bag import Bag
from mazeapp.engine.containers.disjoint_sets import DisjointSets
from mazeapp.engine.generators.digger import Digger
from mazeapp.engine.grids.square import ThinGrid
from mazeapp.engine.grids.tiles import FLOOR, WALL
from mazeapp.engine.model.dungeon import Dungeon, Level
from mazeapp.engine.model.landmarks import Position
from mazeapp.engine.solvers import shortest_route


def route_tiles(digger: Digger, first: Point, last: Point) -> memoryview:
    """The cells and the open walls on the way from one cell's tile to another's."""
    start, goal = (Position(0, *digger.grid.cell_of(tile)) for tile in (first, last))
    maze = Dungeon((Level(digger.tile_array()),), start, (goal,), grid=ThinGrid)
    _, rows, cols = shortest_route(maze).route.positions().T
    cells = (2 * rows + 1) * digger.width + 2 * cols + 1
    return np.concatenate((cells, cells[1:] - np.diff(cells) // 2)).data


def weave(digger: Digger, route: memoryview, share: float, event: int) -> None:
    """Try that share of the straight corridors."""
    tiles = digger.height * digger.width
    sets, corridors = DisjointSets(tiles), Bag(tiles // 4, digger.random)
    with cython.nogil:
        for place in range(len(route)):
            sets.join(route[0], route[place])
        for row in range(3, digger.height - 3, 2):
            digger.log.progress.tick(0)
            for col in range(3, digger.width - 3, 2):
                if is_straight(digger, row * digger.width + col):
                    corridors.add(row * digger.width + col)
    tries = math.ceil(share * corridors.size())
    with cython.nogil:
        for _ in range(tries):
            digger.log.progress.tick(0)
            cell = corridors.draw()
            along = 2 if is_open(digger, cell + 1) else 2 * digger.width
            across = 2 + 2 * digger.width - along
            if is_straight(digger, cell) and join_across(sets, cell, along, across):
                dig_under(digger, cell, event)
    # A loop is cut at the last of its passages to be looked at. Cut beside a junction, it leaves
    # fewer new dead ends, so the maze keeps more of its generator's character.
    by_junctions = [passages(digger, junctions) for junctions in range(3)]
    for walls in by_junctions:
        close_loops(digger, walls, sets, event)


def is_open(digger: Digger, tile: int) -> bool:
    return digger.tiles[tile // digger.width, tile % digger.width] == FLOOR


def is_bridge(digger: Digger, cell: int) -> bool:
    return is_open(digger, cell - digger.width - 1)


def ways_out(digger: Digger, cell: int) -> int:
    ways: int = is_open(digger, cell - 1) + is_open(digger, cell + 1)
    return ways + is_open(digger, cell - digger.width) + is_open(digger, cell + digger.width)


def is_straight(digger: Digger, cell: int) -> bool:
    """Whether it is a straight corridor, with a cell that is no bridge on every side."""
    if ways_out(digger, cell) != 2 or is_open(digger, cell - 1) != is_open(digger, cell + 1):
        return False
    for side in range(4):
        step = 2 * digger.width if side & 1 else 2
        beside = cell + step if side & 2 else cell - step
        if not is_open(digger, beside) or is_bridge(digger, beside):
            return False
    return True


def join_across(sets: DisjointSets, cell: int, along: int, across: int) -> bool:
    """Join the ends of both passages, unless they would make a loop of what has to be kept."""
    back, ahead = sets.find(cell - along), sets.find(cell + along)
    near, far = sets.find(cell - across), sets.find(cell + across)
    on_route = sets.find(cell) == back
    same_pair = min(back, ahead) == min(near, far) and max(back, ahead) == max(near, far)
    if near == far or same_pair or (back == ahead and not on_route):
        return False
    sets.join(back, ahead)
    return sets.join(near, far)


def dig_under(digger: Digger, cell: int, event: int) -> int:
    row, col = cell // digger.width, cell % digger.width
    digger.set_tiles(row - 1, col - 1, row, col, FLOOR)
    digger.set_tiles(row, col + 1, row, col + 1, FLOOR)
    digger.set_tiles(row + 1, col, row + 1, col, FLOOR)
    return digger.note_tile(event, row, col)


def passages(digger: Digger, junctions: int) -> Bag:
    """The open walls, away from bridges, that have a junction on that many of their two sides."""
    walls = Bag(digger.height * digger.width // 2, digger.random)
    with cython.nogil:
        for row in range(1, digger.height - 1):
            digger.log.progress.tick(0)
            step = 1 if row & 1 else digger.width
            for col in range(1 + (row & 1), digger.width - 1, 2):
                wall = row * digger.width + col
                near, far = wall - step, wall + step
                if not is_open(digger, wall) or is_bridge(digger, near) or is_bridge(digger, far):
                    continue
                if (ways_out(digger, near) > 2) + (ways_out(digger, far) > 2) == junctions:
                    walls.add(wall)
    return walls


def close_loops(digger: Digger, walls: Bag, sets: DisjointSets, event: int) -> int:
    with cython.nogil:
        while not walls.is_empty():
            digger.log.progress.tick(0)
            wall = walls.draw()
            row, col = wall // digger.width, wall % digger.width
            step = 1 if row & 1 else digger.width
            on_route = sets.find(wall) == sets.find(wall - step)
            if not on_route and not sets.join(wall - step, wall + step):
                digger.set_tiles(row, col, row, col, WALL)
                digger.note_tile(event, row, col)
    return 0

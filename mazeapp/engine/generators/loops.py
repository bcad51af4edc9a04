"""Gives a maze loops by opening some of its dead ends."""

import cython

from mazeapp.engine.containers.bag import Bag
from mazeapp.engine.generators.digger import Digger
from mazeapp.engine.grids.directions import DOWN, LEFT, NONE, RIGHT, UP
from mazeapp.engine.grids.tiles import FLOOR

THICKEST = 2  # tiles of wall that are dug through; only caves have thicker walls


def remove_dead_ends(
    digger: Digger, share: float, stairs_up: int, stairs_down: int, event: int
) -> None:
    """Open dead ends into the next passage. One with no passage near it stays.

    The stairs are tiles, numbered in reading order, or NONE. They are no dead ends.
    """
    dead_ends = Bag(digger.height * digger.width, digger.random)
    # A *place* is any tile of a rectangle of squares, and elsewhere a cell.
    places = digger.height * digger.width if digger.cells.squares else digger.cells.size
    with cython.nogil:
        for place in range(places):
            digger.log.progress.tick(0)
            if ways_out(digger, place) == 1 and tile_at(digger, place) not in (
                stairs_up,
                stairs_down,
            ):
                dead_ends.add(place)
    wanted = round(share * dead_ends.size())
    with cython.nogil:
        while wanted > 0 and not dead_ends.is_empty():
            place = dead_ends.draw()
            if ways_out(digger, place) != 1:
                continue
            if digger.cells.squares:
                far = break_through(digger, place // digger.width, place % digger.width, event)
            else:
                far = open_a_side(digger, place, event)
            if far == NONE:
                continue
            wanted -= 1
            # If it now has two ways out, the far place was a dead end too.
            if ways_out(digger, far) == 2 and tile_at(digger, far) not in (stairs_up, stairs_down):
                wanted -= 1


def tile_at(digger: Digger, place: int) -> int:
    return place if digger.cells.squares else digger.cell_tiles[place]


def ways_out(digger: Digger, place: int) -> int:
    """None are counted for a wall, or for a gap in the outer wall."""
    ways: int = 0
    if digger.cells.squares:
        row, col = place // digger.width, place % digger.width
        inner = 0 < row < digger.height - 1 and 0 < col < digger.width - 1
        if inner and digger.tiles[row, col] == FLOOR:
            across = digger.tiles[row, col - 1] + digger.tiles[row, col + 1]
            ways = 4 - across - digger.tiles[row - 1, col] - digger.tiles[row + 1, col]
    else:
        for side in range(digger.cells.sides):
            ways += is_open(digger, place, side)
    return ways


def is_open(digger: Digger, cell: int, side: int) -> bool:
    wall = digger.walls[cell, side]
    return digger.tiles[wall // digger.width, wall % digger.width] == FLOOR


def open_a_side(digger: Digger, cell: int, event: int) -> int:
    """Open one inner wall of a dead end. Return the cell beyond it, or NONE."""
    first = digger.random.below(digger.cells.sides)
    for turn in range(digger.cells.sides):
        side = (first + turn) % digger.cells.sides
        beyond = digger.cells.neighbour(cell, side)
        if beyond != NONE and not is_open(digger, cell, side):
            digger.carve(cell, beyond)
            digger.note(event, cell)
            return beyond
    return NONE


def break_through(digger: Digger, row: int, col: int, event: int) -> int:
    """`open_a_side` for squares, where a wall of blocks may be more than one tile thick."""
    first = digger.random.below(4)
    for turn in range(4):
        direction = (first + turn) % 4
        down = 1 if direction == DOWN else -1 if direction == UP else 0
        across = 1 if direction == RIGHT else -1 if direction == LEFT else 0
        distance = next_floor(digger, row, col, down, across)
        if distance > 1:
            far_row, far_col = row + distance * down, col + distance * across
            top, left = min(row, far_row), min(col, far_col)
            digger.set_tiles(top, left, max(row, far_row), max(col, far_col), FLOOR)
            digger.note_tile(event, row, col)
            far: int = far_row * digger.width + far_col
            return far
    return NONE


def next_floor(digger: Digger, row: int, col: int, down: int, across: int) -> int:
    """How far the next floor is that way, inside the outer wall, or NONE."""
    for distance in range(1, THICKEST + 2):
        row += down
        col += across
        if not (0 < row < digger.height - 1 and 0 < col < digger.width - 1):
            break
        if digger.tiles[row, col] == FLOOR:
            return distance
    return NONE

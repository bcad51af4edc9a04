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
    with cython.nogil:
        for row in range(1, digger.height - 1):
            digger.log.progress.tick(0)
            for col in range(1, digger.width - 1):
                tile = row * digger.width + col
                if is_dead_end(digger, tile) and tile not in (stairs_up, stairs_down):
                    dead_ends.add(tile)
    wanted = round(share * dead_ends.size())
    with cython.nogil:
        while wanted > 0 and not dead_ends.is_empty():
            tile = dead_ends.draw()
            if not is_dead_end(digger, tile):
                continue
            row, col = tile // digger.width, tile % digger.width
            if digger.cells.squares:
                far = break_through(digger, row, col, event)
            else:
                far = open_a_side(digger, row // 2 * digger.cells.cols + col // 2, event)
            if far != NONE:  # if it now has two ways out, the far tile was a dead end too
                wanted -= (
                    2 if ways_out(digger, far) == 2 and far not in (stairs_up, stairs_down) else 1
                )


def is_dead_end(digger: Digger, tile: int) -> bool:
    row, col = tile // digger.width, tile % digger.width
    if digger.tiles[row, col] != FLOOR or not (digger.cells.squares or row & col & 1):
        return False
    return ways_out(digger, tile) == 1


def ways_out(digger: Digger, tile: int) -> int:
    row, col = tile // digger.width, tile % digger.width
    if digger.cells.squares:
        across = digger.tiles[row, col - 1] + digger.tiles[row, col + 1]
        down = digger.tiles[row - 1, col] + digger.tiles[row + 1, col]
        ways: int = 4 - across - down
        return ways
    ways = 0
    for side in range(digger.cells.sides):
        ways += is_open(digger, row // 2 * digger.cells.cols + col // 2, side)
    return ways


def is_open(digger: Digger, cell: int, side: int) -> bool:
    wall = digger.walls[cell, side]
    return digger.tiles[wall // digger.width, wall % digger.width] == FLOOR


def open_a_side(digger: Digger, cell: int, event: int) -> int:
    """Open one inner wall of a dead end. Return the tile of the cell beyond it, or NONE."""
    first = digger.random.below(digger.cells.sides)
    for turn in range(digger.cells.sides):
        side = (first + turn) % digger.cells.sides
        beyond = digger.cells.neighbour(cell, side)
        if beyond != NONE and not is_open(digger, cell, side):
            digger.carve(cell, beyond)
            digger.note(event, cell)
            far: int = digger.tile_row(beyond) * digger.width + digger.tile_col(beyond)
            return far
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

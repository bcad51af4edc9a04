"""Gives a maze loops by opening some of its dead ends."""

import cython

from mazeapp.engine.containers.bag import Bag
from mazeapp.engine.generators.site import Site
from mazeapp.engine.grids.directions import DOWN, LEFT, NONE, RIGHT, UP
from mazeapp.engine.model.dungeon import FLOOR

THICKEST = 2  # wall that is dug through; a lattice has none thicker


def remove_dead_ends(
    site: Site, share: float, stairs_up: int, stairs_down: int, event: int
) -> None:
    """Each goes by an opening into the next passage. One with no passage near it stays.

    The stairs are tiles, numbered in reading order, or NONE. They are no dead ends.
    """
    dead_ends = Bag(site.height * site.width, site.random)
    with cython.nogil:
        for row in range(1, site.height - 1):
            site.log.progress.tick(0)
            for col in range(1, site.width - 1):
                tile = row * site.width + col
                if is_dead_end(site, tile) and tile not in (stairs_up, stairs_down):
                    dead_ends.add(tile)
    wanted = round(share * dead_ends.size())
    with cython.nogil:
        while wanted > 0 and not dead_ends.is_empty():
            tile = dead_ends.draw()
            if not is_dead_end(site, tile):
                continue
            far = break_through(site, tile // site.width, tile % site.width, event)
            if far != NONE:  # with two walls left, the far tile was a dead end too
                wanted -= (
                    2 if walls_round(site, far) == 2 and far not in (stairs_up, stairs_down) else 1
                )


def is_dead_end(site: Site, tile: int) -> bool:
    return (
        site.tiles[tile // site.width, tile % site.width] == FLOOR and walls_round(site, tile) == 3
    )


def walls_round(site: Site, tile: int) -> int:
    row, col = tile // site.width, tile % site.width
    across = site.tiles[row, col - 1] + site.tiles[row, col + 1]
    down = site.tiles[row - 1, col] + site.tiles[row + 1, col]
    walls: int = across + down
    return walls


def break_through(site: Site, row: int, col: int, event: int) -> int:
    """Open one wall of a dead end. Return the tile that it now leads to, or NONE."""
    first = site.random.below(4)
    for turn in range(4):
        direction = (first + turn) % 4
        down = 1 if direction == DOWN else -1 if direction == UP else 0
        across = 1 if direction == RIGHT else -1 if direction == LEFT else 0
        distance = next_floor(site, row, col, down, across)
        if distance > 1:
            far_row, far_col = row + distance * down, col + distance * across
            top, left = min(row, far_row), min(col, far_col)
            site.set_tiles(top, left, max(row, far_row), max(col, far_col), FLOOR)
            site.note_tile(event, row, col)
            far: int = far_row * site.width + far_col
            return far
    return NONE


def next_floor(site: Site, row: int, col: int, down: int, across: int) -> int:
    """How far the next floor is that way, inside the outer wall, or NONE."""
    for distance in range(1, THICKEST + 2):
        row += down
        col += across
        if not (0 < row < site.height - 1 and 0 < col < site.width - 1):
            break
        if site.tiles[row, col] == FLOOR:
            return distance
    return NONE

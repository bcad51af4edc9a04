# cython: wraparound=True
"""Caves: noise, smoothed by a cellular automaton, with tunnels between the caverns."""

import cython
import numpy as np

from mazeapp.engine.analysis.joining import inner_tiles, join_regions
from mazeapp.engine.generators.digger import Digger
from mazeapp.engine.grids.tiles import FLOOR, WALL, Tiles
from mazeapp.engine.model.dungeon import Dungeon, Level
from mazeapp.engine.tracing.script import Event, Script

HOLLOW, TUNNEL = range(2)
SCRIPT = Script(
    None,
    """\
scatter rock at random; then, 4 times:
  make rock where 5 of 9 tiles are rock
hollow out the caverns that this leaves
join them through the least rock""",
    (Event("visit", "hollow out a cavern", 2), Event("visit", "tunnel to the next cavern", 3)),
)
ROCK_PERCENT = 46


def dig(digger: Digger) -> None:
    plan = noise(digger)
    for _ in range(4):
        columns = plan[:-2] + plan[1:-1] + plan[2:]
        plan[1:-1, 1:-1] = columns[:, :-2] + columns[:, 1:-1] + columns[:, 2:] >= 5
        digger.log.progress.advance(0)
    row, col = digger.height // 2, digger.width // 2
    plan[row - 1 : row + 2, col - 1 : col + 2] = FLOOR  # a small cave may have silted up
    open_up(digger, plan, HOLLOW)
    join_regions(Dungeon((Level(plan),)), [inner_tiles(plan)], digger.log.progress)
    open_up(digger, plan, TUNNEL)


def noise(digger: Digger) -> Tiles:
    tiles = np.full((digger.height, digger.width), WALL, np.uint8).data
    with cython.nogil:
        for row in range(1, digger.height - 1):
            digger.log.progress.tick(digger.width)
            for col in range(1, digger.width - 1):
                tiles[row, col] = digger.random.below(100) < ROCK_PERCENT
    return np.asarray(tiles)


def open_up(digger: Digger, plan: Tiles, event: int) -> int:
    wanted = plan.data
    with cython.nogil:
        for row in range(digger.height):
            for col in range(digger.width):
                if wanted[row, col] != digger.tiles[row, col]:
                    digger.set_tiles(row, col, row, col, FLOOR)
                    digger.note_tile(event, row, col)
    return 0

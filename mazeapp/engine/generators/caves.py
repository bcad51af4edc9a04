# cython: wraparound=True
"""Caves: noise, smoothed by a cellular automaton, with tunnels between the caverns."""

import cython
import numpy as np

from mazeapp.engine.analysis.repair import inner_tiles, join_regions
from mazeapp.engine.generators.site import Site
from mazeapp.engine.model.dungeon import FLOOR, WALL, Dungeon, Level, Tiles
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


def dig(site: Site) -> None:
    plan = noise(site)
    for _ in range(4):
        columns = plan[:-2] + plan[1:-1] + plan[2:]
        plan[1:-1, 1:-1] = columns[:, :-2] + columns[:, 1:-1] + columns[:, 2:] >= 5
        site.log.progress.advance(0)
    row, col = site.height // 2, site.width // 2
    plan[row - 1 : row + 2, col - 1 : col + 2] = FLOOR  # a small cave may have silted up
    open_up(site, plan, HOLLOW)
    join_regions(Dungeon((Level(plan),)), [inner_tiles(plan)], site.log.progress)
    open_up(site, plan, TUNNEL)


def noise(site: Site) -> Tiles:
    tiles = np.full((site.height, site.width), WALL, np.uint8).data
    with cython.nogil:
        for row in range(1, site.height - 1):
            site.log.progress.tick(site.width)
            for col in range(1, site.width - 1):
                tiles[row, col] = site.random.below(100) < ROCK_PERCENT
    return np.asarray(tiles)


def open_up(site: Site, plan: Tiles, event: int) -> int:
    wanted = plan.data
    with cython.nogil:
        for row in range(site.height):
            for col in range(site.width):
                if wanted[row, col] != site.tiles[row, col]:
                    site.set_tiles(row, col, row, col, FLOOR)
                    site.note_tile(event, row, col)
    return 0

"""Rooms and corridors: a room in each sector, joined along a maze of the sectors."""

import cython
import numpy as np

from mazeapp.engine.containers.splitmix import Random
from mazeapp.engine.containers.stack import Stack
from mazeapp.engine.generators.cell_map import CellMap
from mazeapp.engine.generators.digger import Digger
from mazeapp.engine.grids.directions import NONE
from mazeapp.engine.tracing.script import Event, Script

ROOM, CORRIDOR, SHORTCUT = range(3)
SCRIPT = Script(
    None,
    """\
dig a room in each sector
join the sectors depth first
add a few corridors more""",
    (
        Event("visit", "dig a room", 0),
        Event("visit", "dig a corridor to a new room", 1),
        Event("visit", "dig a second way round", 2),
    ),
)
SECTOR = 5  # cells along a side, about


def dig(digger: Digger) -> None:
    cells, random = digger.cells, digger.random
    sectors = CellMap(
        max(1, (cells.rows + 2) // SECTOR), max(1, (cells.cols + 2) // SECTOR), random
    )
    doors = np.empty(sectors.size, np.int32).data  # a cell of each sector's room
    stack = Stack(sectors.size)
    with cython.nogil:
        for sector in range(sectors.size):
            doors[sector] = dig_room(digger, cells, sectors, sector, random)
        stack.push(sectors.visit(0))
        while not stack.is_empty():
            sector = sectors.pick(stack.peek(), False)
            if sector == NONE:
                stack.pop()
            else:
                dig_corridor(digger, doors[stack.peek()], doors[sector], CORRIDOR)
                stack.push(sectors.visit(sector))
        for _ in range(sectors.size // 4):
            sector = random.below(sectors.size)
            dig_corridor(digger, doors[sector], doors[sectors.wander(sector)], SHORTCUT)


def dig_room(digger: Digger, cells: CellMap, sectors: CellMap, sector: int, random: Random) -> int:
    """Return one of the room's cells."""
    top = share(cells.rows, sector // sectors.cols, sectors.rows)
    left = share(cells.cols, sector % sectors.cols, sectors.cols)
    height = share(cells.rows, sector // sectors.cols + 1, sectors.rows) - top
    width = share(cells.cols, sector % sectors.cols + 1, sectors.cols) - left
    rows = 2 + random.below(min(height, 4) - 1)
    cols = 2 + random.below(min(width, 5) - 1)
    first = (top + random.below(height - rows + 1)) * cells.cols + left
    first += random.below(width - cols + 1)
    digger.carve_any(first, first + (rows - 1) * cells.cols + cols - 1)
    door = first + random.below(rows) * cells.cols
    door += random.below(cols)
    digger.note(ROOM, door)
    return door


def share(whole: int, part: int, parts: int) -> int:
    return whole * part // parts


def dig_corridor(digger: Digger, first: int, second: int, event: int) -> int:
    corner = first - first % digger.cells.cols + second % digger.cells.cols
    digger.carve_any(first, corner)
    return digger.note(event, digger.carve_any(corner, second))

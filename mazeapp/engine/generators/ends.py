"""Where a generated dungeon begins and ends."""

from dataclasses import replace

import numpy as np

from mazeapp.engine.arrays.area import Point
from mazeapp.engine.generators.digger import Digger
from mazeapp.engine.generators.table import Generator
from mazeapp.engine.graph.distances import distances
from mazeapp.engine.graph.graph import Graph
from mazeapp.engine.grids.directions import DOWN, UP
from mazeapp.engine.grids.tiles import FLOOR
from mazeapp.engine.model.dungeon import Dungeon
from mazeapp.engine.progress import Progress


def far_tiles(digger: Digger, generator: Generator) -> tuple[Point, Point]:
    """An open tile at the very top, towards the left, and one at the bottom, towards the right."""
    if generator.ends:
        first, last = (
            (digger.tile_row(cell), digger.tile_col(cell)) for cell in generator.ends(digger)
        )
        return first, last
    top = _outermost(digger, generator, from_top=True)
    return top, _outermost(digger, generator, from_top=False)


def _outermost(digger: Digger, generator: Generator, from_top: bool) -> Point:
    tiles = digger.tile_array()
    rows = range(digger.height) if from_top else reversed(range(digger.height))
    row = next(row for row in rows if not tiles[row].all())
    # An end goes on a cell, not on a passage, so that the maze can be converted to thin walls.
    cols = np.arange(digger.width, dtype=np.int32) if generator.needs_rock else digger.cell_cols()
    cols = cols[tiles[row, cols] == FLOOR]
    if not generator.needs_rock:  # and has a side to the outside, as every other triangle has
        grid, side = digger.grid, digger.grid.directions.index(UP if from_top else DOWN)
        has_side = grid.has_side(row // grid.pitch, cols // grid.pitch, side)
        cols = cols[np.broadcast_to(has_side, cols.shape)]
    choice = digger.random.below(max(1, len(cols) // 3))
    return row, int(cols[choice if from_top else -1 - choice])


def with_longest_route(dungeon: Dungeon, progress: Progress) -> Dungeon:
    """Move the ends as far apart as two sweeps can: the true longest, if there are no loops.

    The start stays on the first level, and the goal on the last.
    """
    graph = Graph(dungeon, progress)
    layout = graph.layout
    first, last = slice(0, layout.offsets[1]), slice(layout.offsets[-2], layout.size)
    progress.begin(graph.size)
    start = np.argmax(distances(graph, graph.goals, progress)[first])
    goal = last.start + np.argmax(distances(graph, np.array([start], np.int32), progress)[last])
    return replace(dungeon, start=layout.position(int(start)), goals=(layout.position(int(goal)),))

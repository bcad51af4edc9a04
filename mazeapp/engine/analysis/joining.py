"""Digs between regions, for a repair and for the generators that need one piece."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

import numpy as np

from mazeapp.engine.analysis.reach import Reach
from mazeapp.engine.analysis.tunnels import find_tunnels
from mazeapp.engine.containers.disjoint_sets import DisjointSets
from mazeapp.engine.graph.graph import Graph
from mazeapp.engine.grids.directions import NONE
from mazeapp.engine.grids.grid import Pair
from mazeapp.engine.grids.outside import fill_outside, outer_walls
from mazeapp.engine.grids.tiles import FLOOR, Mask, Tiles
from mazeapp.engine.model.dungeon import Dungeon, Level
from mazeapp.engine.model.walls import as_tiles
from mazeapp.engine.progress import Progress


def inner_tiles(tiles: Tiles) -> Mask:
    inner = np.zeros(tiles.shape, bool)
    inner[1:-1, 1:-1] = True
    return inner


def within_outer_wall(dungeon: Dungeon, level: int) -> Mask:
    inner, grid = inner_tiles(dungeon.levels[level].tiles), dungeon.grid_of(level)
    if grid.outside is not None:
        inner[outer_walls(grid)] = False
    return inner


def join_regions(dungeon: Dungeon, diggable: Sequence[Mask], progress: Progress) -> int:
    """Join regions of squares in place, through each level's `diggable` tiles.

    Return how many tiles were opened.
    """
    reach = Reach(as_tiles(dungeon), progress)
    return dig_between(dungeon, reach, _needing_no_tunnel(reach), diggable, progress)


def dig_between(
    dungeon: Dungeon, reach: Reach, sets: DisjointSets, diggable: Sequence[Mask], progress: Progress
) -> int:
    """As `join_regions`, given the reach of `as_tiles(dungeon)` and the regions joined so far."""
    rock = []
    for index, level in enumerate(reach.dungeon.levels):
        rock.append(Level(level.tiles & ~diggable[index]))
        dungeon.grid_of(index).raise_posts(rock[-1].tiles)
        fill_outside(dungeon.grid_of(index), rock[-1].tiles)
    opened = 0
    for index, near, far in _tunnels(Dungeon(tuple(rock)), reach, sets, progress):
        opened += _open(dungeon.levels[index].tiles, near, far)
    return opened


def join_cells(dungeon: Dungeon, progress: Progress) -> int:
    """`join_regions` for any grid. It tunnels from cell to cell, opening the walls between."""
    reach = Reach(dungeon, progress)
    bare = []
    for index, level in enumerate(dungeon.levels):
        grid = dungeon.grid_of(index)
        bare.append(Level(grid.all_walls_down(), outside=level.outside))
        fill_outside(grid, bare[-1].tiles)
        grid.raise_posts(level.tiles)  # or an opened wall might bring back a bridge
    rock = replace(dungeon, levels=tuple(bare))
    opened = 0
    for index, near, far in _tunnels(rock, reach, _needing_no_tunnel(reach), progress):
        grid = dungeon.grid_of(index)
        walls = grid.wall(*near, grid.side_towards(*near, far))
        opened += _open(dungeon.levels[index].tiles, grid.tile_of(*near), walls, grid.tile_of(*far))
    return opened


def _needing_no_tunnel(reach: Reach) -> DisjointSets:
    """The regions, with those joined that are both valid already, or that lead to each other."""
    sets = DisjointSets(reach.regions.count)
    valid = np.flatnonzero(reach.reached & reach.leads_to_goal).tolist()
    arcs = set(map(tuple, reach.arcs.tolist()))
    for region in valid:
        sets.join(valid[0], region)
    for source, target in arcs:
        if (target, source) in arcs:
            sets.join(source, target)
    return sets


def _tunnels(
    rock: Dungeon, reach: Reach, sets: DisjointSets, progress: Progress
) -> Iterator[tuple[int, Pair, Pair]]:
    """For each level with moves to open: its index, and their two ends in the cells of `rock`."""
    owners = reach.regions.spread(np.arange(reach.regions.count, dtype=np.int32), NONE)
    graph = Graph(rock, progress)
    progress.begin(2 * graph.size)
    near, far = map(graph.layout.positions, find_tunnels(graph, owners.data, sets, progress).T)
    for index in np.flatnonzero(np.bincount(near[:, 0])).tolist():
        here = near[:, 0] == index
        yield index, (near[here, 1], near[here, 2]), (far[here, 1], far[here, 2])


def _open(tiles: Tiles, *places: Pair) -> int:
    """Return how many of these tiles were wall."""
    walls = np.count_nonzero(tiles)
    for place in places:
        tiles[place] = FLOOR
    return int(walls - np.count_nonzero(tiles))

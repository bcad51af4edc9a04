"""Follows a recipe: digs each level, then adds the ends, the loops, the stairs and the terrain."""

from copy import copy
from dataclasses import dataclass, replace
from itertools import pairwise

import numpy as np
from numpy.typing import NDArray

from mazeapp.engine.arrays.area import Area, Point
from mazeapp.engine.containers.splitmix import Random
from mazeapp.engine.containers.tape import Tape
from mazeapp.engine.errors import MazeError
from mazeapp.engine.generators.difficulty import fitting
from mazeapp.engine.generators.digger import Digger
from mazeapp.engine.generators.dungeon.making import make_dungeon
from mazeapp.engine.generators.ends import far_tiles, with_longest_route
from mazeapp.engine.generators.gates import Gate, far_gates
from mazeapp.engine.generators.loops import remove_dead_ends
from mazeapp.engine.generators.recipe import Recipe
from mazeapp.engine.generators.terrain import with_terrain
from mazeapp.engine.generators.weaving import route_tiles, weave
from mazeapp.engine.graph.layout import Layout
from mazeapp.engine.grids.directions import NONE
from mazeapp.engine.grids.grid import Grid
from mazeapp.engine.grids.square import ThinGrid
from mazeapp.engine.grids.tiles import FLOOR, WALL, Tiles
from mazeapp.engine.model.dungeon import Dungeon, Level, level_name
from mazeapp.engine.model.landmarks import Link, Position
from mazeapp.engine.outlines import fitted
from mazeapp.engine.progress import Progress
from mazeapp.engine.tracing.recorder import Recorder
from mazeapp.engine.tracing.replay.index import NEVER
from mazeapp.engine.tracing.script import Event
from mazeapp.engine.tracing.trace import Trace

MAX_RECORDED_TILES = 4_100_000  # 2001×2001 and a little
MAX_RECORDED_STEPS = 20_000_000  # only the random walks come near it
MOST_CHANGES = 3  # to one tile: division opens it, builds on it, and a loop opens it again

Changes = tuple[NDArray[np.int32], ...]  # for each level, the steps at which each tile changed

# Kinds of step that every generator shares. They are numbered after its own.
NICHE, GAP, LOOP = range(3)
FINISHING = (
    Event("visit", "use up the room that the size leaves", None),
    Event("visit", "open the outer wall", None),
    Event("visit", "open a dead end, making a loop", None),
)
# A script has room for no more, so on a weave this takes the place of the niches, which it lacks.
WEAVE = NICHE
WEAVING = Event("visit", "dig under a passage, or close the loop that this makes", None)


@dataclass(frozen=True)
class Recording:
    """How a dungeon was dug."""

    trace: Trace
    changes: Changes

    def tiles_at(self, level: int, step: int) -> Tiles:
        changed = (self.changes[level] <= step).view(np.uint8)
        return np.asarray(np.bitwise_xor.reduce(changed, initial=WALL))


def build(recipe: Recipe, progress: Progress | None = None) -> Dungeon:
    recipe.check()
    progress = progress or Progress()
    recipe = fitting(recipe, build, progress)[0]
    unused = np.empty((1, 1, 1), np.int32)
    return _build(recipe, Recorder(progress), (unused,) * recipe.levels)


def build_recorded(recipe: Recipe, progress: Progress | None = None) -> tuple[Dungeon, Recording]:
    """The same dungeon as `build` makes, and every step of its making."""
    recipe.check()
    advice = "Use a smaller size, or generate without recording."
    if recipe.tile_count > MAX_RECORDED_TILES:
        raise MazeError(f"Up to {MAX_RECORDED_TILES:,} tiles can be recorded. {advice}")
    progress = progress or Progress()
    recipe = fitting(recipe, build, progress)[0]
    log = Recorder(progress, Tape(Progress(), MAX_RECORDED_STEPS, advice))
    shape = (MOST_CHANGES, *recipe.tile_shape)
    changes = tuple(np.full(shape, NEVER, np.int32) for _ in range(recipe.levels))
    dungeon = _build(recipe, log, changes)
    finishing = (WEAVING, *FINISHING[1:]) if recipe.grid.bridges else FINISHING
    script = replace(recipe.algorithm.script, events=recipe.algorithm.script.events + finishing)
    return dungeon, Recording(log.finish(script, Layout.of(dungeon)), changes)


def _build(recipe: Recipe, log: Recorder, changes: Changes) -> Dungeon:
    dig = _all_levels_together if recipe.algorithm.furnishes else _level_by_level
    dungeon = dig(recipe, log, changes)
    if recipe.terrain:
        dungeon = with_terrain(dungeon, recipe.terrain, recipe.seed, log.progress)
    return dungeon


def _digger(grid: Grid, index: int, random: Random, log: Recorder, changes: Changes) -> Digger:
    tiles = np.full(grid.tile_shape, WALL, np.uint8)
    return Digger(tiles, grid, random, log, index * grid.rows * grid.cols, changes[index])


def _all_levels_together(recipe: Recipe, log: Recorder, changes: Changes) -> Dungeon:
    # From the same draws, every level has its thick walls in the same place.
    diggers = [
        _digger(recipe.level_grid, index, Random(recipe.seed), log, changes)
        for index in range(recipe.levels)
    ]
    dungeon = make_dungeon(recipe, diggers)
    if recipe.ends_inside:
        return dungeon
    assert dungeon.start
    row, col = dungeon.tile_of(dungeon.start)
    event = len(recipe.algorithm.script.events) + GAP
    gap = _open_gap(diggers[0], Gate((row, col), (0, col)), event)
    return replace(dungeon, start=Position(0, *gap))


def _level_by_level(recipe: Recipe, log: Recorder, changes: Changes) -> Dungeon:
    random = Random(recipe.seed)
    levels, ways_through = [], []
    grid, gates = recipe.level_grid, None
    if grid.bridges:  # a weave is dug as plain squares, and then woven
        grid = ThinGrid(*grid.shape)
    if recipe.is_outlined:
        grid = fitted(grid, recipe.outline, recipe.letters, log.progress)
        gates = far_gates(grid, random)
    log.progress.begin(recipe.tile_count // 4)
    for index in range(recipe.levels):
        digger = _digger(grid, index, random, log, changes)
        ways_through.append(_dig_level(recipe, digger, index, gates))
        levels.append(Level(digger.tile_array(), level_name(index), outside=copy(grid.outside)))
    dungeon = Dungeon(
        tuple(levels),
        start=ways_through[0][0],
        goals=(ways_through[-1][1],),
        links=tuple(Link(above[1], below[0]) for above, below in pairwise(ways_through)),
        grid=recipe.grid,
        markers=recipe.markers,
    )
    return with_longest_route(dungeon, log.progress) if recipe.ends_inside else dungeon


def _dig_level(
    recipe: Recipe, digger: Digger, index: int, gates: tuple[Gate, Gate] | None
) -> tuple[Position, Position]:
    """Return the cells at which the route enters and leaves the level.

    It does so by the `gates`, or if there are none, at the top and the bottom.
    """
    algorithm = recipe.algorithm
    finishing = len(algorithm.script.events)
    assert algorithm.dig
    algorithm.dig(digger)
    if recipe.grid.rings:  # every level is walked from the top of its rim to its centre
        rim, centre = digger.grid.tile_of(digger.grid.rows - 1, 0), digger.grid.tile_of(0, 0)
        gates = Gate(rim, (digger.height - 1, rim[1])), Gate(centre, centre)
    elif gates is None:
        if not algorithm.needs_rock:
            _use_spare_room(digger, finishing + NICHE)
        top, bottom = far_tiles(digger, algorithm)
        gates = Gate(top, (0, top[1])), Gate(bottom, (digger.height - 1, bottom[1]))
    # The route runs down one level and up the next, so that stairs end near where they begin.
    gate_in, gate_out = gates[::-1] if index % 2 and not recipe.grid.rings else gates
    way_in, way_out = gate_in.cell, gate_out.cell
    if recipe.grid.bridges:
        weave(digger, route_tiles(digger, way_in, way_out), recipe.weave, finishing + WEAVE)
    if not recipe.ends_inside:
        if index == 0:
            way_in = _open_gap(digger, gate_in, finishing + GAP)
        if index == recipe.levels - 1 and gate_out.gap != gate_out.cell:
            way_out = _open_gap(digger, gate_out, finishing + GAP)
    if recipe.loops:
        stairs_up = way_in[0] * digger.width + way_in[1] if index > 0 else NONE
        stairs_down = way_out[0] * digger.width + way_out[1] if index < recipe.levels - 1 else NONE
        remove_dead_ends(digger, recipe.loops, stairs_up, stairs_down, finishing + LOOP)
    entry, leaving = (Position(index, *digger.grid.cell_of(tile)) for tile in (way_in, way_out))
    return entry, leaving


def _use_spare_room(digger: Digger, event: int) -> None:
    """Open what generators leave solid: a lone cell, and niches in a maze four tiles across."""
    row, col = digger.tile_row(0), digger.tile_col(0)
    niches = [(row, col)] if digger.tile_array()[row, col] == WALL else []
    if digger.height == 4:
        niches += [(2, col) for col in digger.cell_cols().tolist()]
    if digger.width == 4:
        niches += [(digger.tile_row(cell), 2) for cell in range(digger.cells.rows)]
    for row, col in niches:
        digger.set_tiles(row, col, row, col, FLOOR)
        digger.note_tile(event, row, col)


def _open_gap(digger: Digger, gate: Gate, event: int) -> Point:
    """Return the tile for the end: the gap itself if that is a block, and else its cell."""
    dug = Area.spanning(gate.gap, gate.gap if digger.grid.thin else gate.cell)
    digger.set_tiles(dug.top, dug.left, dug.bottom - 1, dug.right - 1, FLOOR)
    end = gate.cell if digger.grid.thin else gate.gap
    digger.note_tile(event, *end)
    return end

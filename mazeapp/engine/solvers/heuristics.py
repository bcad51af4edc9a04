"""Guesses at the cost from each cell to a goal, which take no notice of walls or terrain."""

from collections.abc import Callable
from dataclasses import replace

import numpy as np
from numpy.typing import NDArray

from mazeapp.engine.graph.distances import distances, least_costs
from mazeapp.engine.graph.graph import Graph, link_arcs
from mazeapp.engine.graph.moves import DIAGONAL
from mazeapp.engine.grids.directions import NONE
from mazeapp.engine.grids.grid import Grid, Numbers
from mazeapp.engine.grids.square import BlockGrid
from mazeapp.engine.model.dungeon import Level
from mazeapp.engine.progress import Progress

Formula = Callable[[Numbers, Numbers], Numbers]

# Each is given how far apart two cells' centres are, down and across.
HEURISTICS: dict[str, Formula] = {
    "manhattan": lambda down, across: down + across,
    "octile": lambda down, across: down + across - (2 - DIAGONAL) * np.minimum(down, across),
    "euclidean": lambda down, across: np.sqrt(down * down + across * across),
    "chebyshev": np.maximum,
    "zero": lambda down, across: 0 * (down + across),
}
ROUNDING = 1e-9


def tightest(grid: type[Grid], diagonal: bool) -> str | None:
    """The heuristic that is exact where there are no walls. Other grids count their own moves."""
    return None if not grid.squares else "octile" if diagonal else "manhattan"


def overestimates(heuristic: str | None, weight: float, kind: type[Grid], diagonal: bool) -> bool:
    """Whether the estimate can drop by more than a move costs."""
    if heuristic is None:
        return weight > 1
    formula = HEURISTICS[heuristic]
    drop = max(formula(*kind.longest_moves()).max(), diagonal * formula(1, 1) / DIAGONAL)
    return bool(weight * drop > 1 + ROUNDING)


def moves_without_walls(graph: Graph, progress: Progress) -> NDArray[np.int32]:
    """For each vertex, the moves to the nearest goal, by any links; many if they lead to none."""
    dungeon = graph.dungeon
    if dungeon.has_one_plain_goal:
        grid = dungeon.grid_of(0)
        moves = grid.least_moves(*grid.area.indices(), dungeon.goals[0][1:])
        return np.asarray(moves, np.int32).ravel()
    moves = distances(_bare(graph, progress), graph.goals, progress)
    moves[moves == NONE] = graph.size
    return np.asarray(moves)


def lengths_by(heuristic: str, graph: Graph, progress: Progress) -> NDArray[np.float64]:
    """As `moves_without_walls`, but measured by a heuristic."""
    dungeon, formula = graph.dungeon, HEURISTICS[heuristic]
    if heuristic == tightest(dungeon.grid, graph.diagonal) and not dungeon.has_one_plain_goal:
        lengths = least_costs(_bare(graph, progress), graph.goals, progress)  # for any number
        return np.where(lengths == NONE, graph.size, lengths)
    lengths = np.full(graph.size, np.inf)
    by_level = graph.layout.split(lengths)
    for vertex, onward in _ways_out(formula, graph, progress).items():
        level, *cell = graph.layout.position(vertex)
        grid = dungeon.grid_of(level)
        y, x = grid.centre(*cell)
        for area in grid.area.in_chunks():
            ys, xs = grid.centre(*area.indices())
            part = by_level[level][area.slices]
            np.minimum(part, onward + formula(abs(ys - y), abs(xs - x)), out=part)
            progress.advance(0)
    lengths[np.isinf(lengths)] = graph.size
    return lengths


def _ways_out(formula: Formula, graph: Graph, progress: Progress) -> dict[int, float]:
    """Each goal, and each link that leads to one, with the length from there on."""
    sources, targets = link_arcs(graph.dungeon, graph.layout).T
    landings = graph.layout.positions(targets)
    onward = np.full(len(sources), np.inf)
    settled = np.zeros(len(sources), bool)
    found: dict[int, float] = {}
    waiting = [(goal, 0.0) for goal in graph.goals.tolist()]
    while waiting:  # Dijkstra's algorithm, on the links alone
        vertex, length = waiting.pop()
        found.setdefault(vertex, length)
        level, *cell = graph.layout.position(vertex)
        grid, here = graph.dungeon.grid_of(level), landings[:, 0] == level
        (y, x), (ys, xs) = grid.centre(*cell), grid.centre(*landings[here, 1:].T)
        onward[here] = np.minimum(onward[here], 1 + formula(abs(ys - y), abs(xs - x)) + length)
        left = np.where(settled, np.inf, onward)
        if not waiting and np.isfinite(left).any():
            nearest = left.argmin()
            settled[nearest] = True
            waiting.append((int(sources[nearest]), float(left[nearest])))
        progress.advance(0)
    return found


def _bare(graph: Graph, progress: Progress) -> Graph:
    """With no walls, doors or terrain, and turned round to be searched from the goals."""
    # With no walls, thin and block squares are alike, and blocks take a quarter of the tiles.
    grids = map(graph.dungeon.grid_of, range(len(graph.dungeon.levels)))
    plain = [BlockGrid(*grid.shape) if grid.squares else grid.outlined(None) for grid in grids]
    bare = tuple(Level(grid.all_walls_down()) for grid in plain)
    no_walls = replace(graph.dungeon, levels=bare, grid=type(plain[0]), doors=())
    return Graph(no_walls, progress, backward=True, diagonal=graph.diagonal)

"""NetworkX's view of a dungeon, built from the tiles without the engine's graph."""

import math
import random
from dataclasses import replace
from itertools import pairwise, product

import networkx as nx
import numpy as np
from hypothesis import strategies as st

from mazeapp.engine.grids.table import GRIDS
from mazeapp.engine.model.dungeon import Dungeon, Level, level_name
from mazeapp.engine.model.landmarks import Link, Position
from tests.neighbourhoods import STEPS, ring_size, sides


def around(cell, order=tuple(STEPS), walls="block", tiles=None):
    """The place across each side of a cell, be it open, walled off or beyond the edge.

    Circles and weaves need the level's tiles.
    """
    return [Position(cell.level, *side.beyond) for side in sides(walls, tiles, *cell[1:], order)]


def around_in(dungeon, cell, order=tuple(STEPS)):
    return around(cell, order, dungeon.grid.name, dungeon.levels[cell.level].tiles)


def network(dungeon, order=tuple(STEPS)):
    """A directed graph whose successors come in `order`, links last."""
    graph, walls = nx.DiGraph(), dungeon.grid.name
    scale, offset = (1, 0) if walls == "block" else (2, 1)
    for index, level in enumerate(dungeon.levels):
        tiles = level.tiles.tolist()
        cells = [
            Position(index, row // scale, col // scale)
            for row in range(offset, len(tiles), scale)
            for col in range(offset, len(tiles[0]), scale)
            if not tiles[row][col]
        ]
        graph.add_nodes_from(cells)
        for cell in cells:
            for beyond, (row, col) in sides(walls, tiles, *cell[1:], order):
                other = Position(index, *beyond)
                if other in graph and (walls == "block" or not tiles[row][col]):
                    graph.add_edge(cell, other)
    for link in dungeon.links:
        graph.add_edge(link.source, link.target)
        if not link.one_way:
            graph.add_edge(link.target, link.source)
    return graph


def shortest_moves(dungeon):
    lengths = nx.single_source_shortest_path_length(network(dungeon), dungeon.start)
    return min((lengths[goal] for goal in dungeon.goals if goal in lengths), default=None)


def entry_cost(dungeon, cell):
    costs = dungeon.levels[cell.level].costs
    return 1 if costs is None else int(costs[cell.row, cell.col])


def weighted_network(dungeon, diagonal=False):
    """`network`, with a weight on each edge, and with the diagonals that cut no corner."""
    graph = network(dungeon)
    for _, target, data in graph.edges(data=True):
        data["weight"] = entry_cost(dungeon, target)
    for cell, down, across in product(list(graph) if diagonal else (), (-1, 1), (-1, 1)):
        level, row, col = cell
        far = Position(level, row + down, col + across)
        square = far, (level, row + down, col), (level, row, col + across)
        if all(map(graph.has_node, square)) and not graph.has_edge(cell, far):
            graph.add_edge(cell, far, weight=math.sqrt(2) * entry_cost(dungeon, far))
    return graph


def least_cost(dungeon, diagonal=False, weight="weight"):
    graph = weighted_network(dungeon, diagonal)
    costs = nx.single_source_dijkstra_path_length(graph, dungeon.start, weight=weight)
    return min((costs[goal] for goal in dungeon.goals if goal in costs), default=None)


def unreachable_and_trapped(dungeon):
    graph = network(dungeon)
    reached = nx.descendants(graph, dungeon.start) | {dungeon.start}
    leading_out = set(dungeon.goals).union(*(nx.ancestors(graph, goal) for goal in dungeon.goals))
    return set(graph) - reached, reached - leading_out


def assert_is_route(dungeon, route):
    graph, cells = network(dungeon), list(route)
    assert cells[0] == dungeon.start
    assert cells[-1] in dungeon.goals
    assert len(set(cells)) == len(cells)
    assert all(graph.has_edge(*move) for move in pairwise(cells))


def drawn(*levels, links=(), walls="block"):
    """A dungeon from pictures, their rows parted by `/`: `*` is wall, `S` and `G` the ends.

    A digit is a cell's cost.
    """
    grids = [np.array([list(row) for row in picture.split("/")]) for picture in levels]
    scale = 1 if walls == "block" else 2

    def marked(letter):
        return [
            Position(index, row // scale, col // scale)
            for index, grid in enumerate(grids)
            for row, col in np.argwhere(grid == letter).tolist()
        ]

    def level(index, grid):
        cells = grid[scale - 1 :: scale, scale - 1 :: scale]
        digits = np.char.isdigit(cells)
        costs = np.where(digits, cells, "1").astype(np.uint8) if digits.any() else None
        return Level((grid == "*").astype(np.uint8), level_name(index), costs)

    return Dungeon(
        tuple(level(index, grid) for index, grid in enumerate(grids)),
        next(iter(marked("S")), None),
        tuple(marked("G")),
        tuple(Link(Position(*a), Position(*b), one_way) for a, b, one_way in links),
        GRIDS[walls],
    )


def picture(dungeon, level=0):
    """The reverse of `drawn`."""
    grid = np.where(dungeon.levels[level].tiles, "*", " ")
    if (costs := dungeon.levels[level].costs) is not None:
        cells = dungeon.grid.cells_of(grid)
        np.copyto(cells, costs.astype("U1"), where=(costs > 1) & (cells == " "))
    for end in dungeon.ends:
        if end.level == level:
            grid[dungeon.tile_of(end)] = "S" if end == dungeon.start else "G"
    return "/".join("".join(row) for row in grid)


def random_dungeon(seed, most_levels=3, most_links=5, most_side=9, walls=None):
    """Any grid, any density of walls, levels of different sizes, links of both kinds."""
    chance, noise = random.Random(seed), np.random.default_rng(seed)
    walls = chance.choice(walls or ["block", "block", "thin", "hex"])
    thin = walls != "block"
    density = chance.choice([0, 0.15, 0.3, 0.3, 0.45, 0.6])
    shapes = [
        (chance.randint(1, most_side), chance.randint(2, most_side))
        for _ in range(chance.choice([1, chance.randint(1, most_levels)]))
    ]
    if walls == "circle":
        shapes = [
            (rings, ring_size(rings - 1)) for rings in (max(2, 2 * r // 3) for r, _ in shapes)
        ]
    levels = []
    for index, (rows, cols) in enumerate(shapes):
        shape = (2 * rows + 1, 2 * cols + 1) if thin else (rows, cols)
        tiles = (noise.random(shape) < density + 0.2 * (walls == "hex")).astype(np.uint8)
        if thin:
            tiles[1::2, 1::2] = noise.random((rows, cols)) < 0.05
            GRIDS[walls](rows, cols).raise_posts(tiles)
        if walls == "weave":
            _scatter_bridges(tiles, noise)
        levels.append(Level(tiles, level_name(index)))
    cells = [Position(i, *at) for i, shape in enumerate(shapes) for at in np.ndindex(shape)]
    cells = [cell for cell in cells if walls != "circle" or cell.col < ring_size(cell.row)]
    start, *goals = chance.sample(cells, min(len(cells), chance.choice([2, 2, 2, 4])))
    count = chance.randint(0, most_links) if len(shapes) > 1 or chance.random() < 0.2 else 0
    pairs = {frozenset(pair): pair for pair in (chance.sample(cells, 2) for _ in range(count))}
    links = tuple(Link(*pair, chance.random() < 0.5) for pair in pairs.values())
    dungeon = Dungeon(tuple(levels), start, tuple(goals), links, GRIDS[walls])
    for cell in dungeon.landmarks:
        dungeon.levels[cell.level].tiles[dungeon.tile_of(cell)] = 0
    return dungeon


def _scatter_bridges(tiles, noise):
    """Some side by side, and some marks that lack an open wall or two."""
    for row, col in product(range(3, len(tiles) - 3, 2), range(3, len(tiles[0]) - 3, 2)):
        tiles[row - 1, col - 1] = noise.random() < 0.5
        if noise.random() < 0.4:
            tiles[row - 1 : row + 2, col] = tiles[row, col - 1 : col + 2] = 0


SQUARES = ("block", "thin")
seeds = st.integers(0, 2**32)


def dungeons(**limits):
    return seeds.map(lambda seed: random_dungeon(seed, **limits))


def random_terrain(seed, **limits):
    """`random_dungeon`, with costs on most levels, under walls and ends as well."""
    dungeon, noise = random_dungeon(seed, **limits), np.random.default_rng([seed, 1])
    levels = list(dungeon.levels)
    for index, level in enumerate(levels):
        if share := noise.choice([0, 0.2, 0.6, 1, 1]):
            costs = noise.integers(1, 10, dungeon.shape(index), np.uint8)
            costs[noise.random(costs.shape) > share] = 1
            levels[index] = replace(level, costs=costs)
    return replace(dungeon, levels=tuple(levels))


def terrains(**limits):
    return seeds.map(lambda seed: random_terrain(seed, **limits))

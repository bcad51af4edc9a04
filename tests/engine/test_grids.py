"""Each grid's neighbours, walls and polygons agree with each other."""

import math
import random
from collections import Counter
from itertools import product

import networkx as nx
import numpy as np
import pytest

from mazeapp.engine.arrays.area import Area
from mazeapp.engine.editing.polygon_walls import nearest_wall, tiles_crossed, wall_ends, walls_along
from mazeapp.engine.grids.table import GRIDS
from mazeapp.engine.model.landmarks import Position
from tests.oracle import around

SIZES = [(1, 1), (1, 4), (4, 1), (3, 4), (4, 5)]


def grids(names):
    rows = [
        pytest.param(GRIDS[name](*size), id="{}-{}-{}".format(name, *size))
        for name, size in product(names, SIZES)
    ]
    return pytest.mark.parametrize("grid", rows)


every_grid = grids(GRIDS)
thin_grids = grids(name for name, grid in GRIDS.items() if grid.thin)


def whole(pair):
    return tuple(map(int, pair))


def sides(grid):
    return product(np.ndindex(grid.shape), range(grid.sides))


def edge(grid, cell, side):
    corners = grid.corners(*cell)[[side, (side + 1) % grid.sides]]
    return frozenset(map(tuple, corners.round(6).tolist()))


def touching(grid):
    """The graph of the cells whose polygons share an edge."""
    owners = {}
    for cell, side in sides(grid):
        owners.setdefault(edge(grid, cell, side), []).append(cell)
    graph = nx.Graph([cells for cells in owners.values() if len(cells) == 2])
    graph.add_nodes_from(np.ndindex(grid.shape))
    return graph


def some_place(grid, chance):
    """A cell, and a point inside its polygon."""
    cell = chance.randrange(grid.rows), chance.randrange(grid.cols)
    weights = np.array([chance.random() ** 6 + 1e-4 for _ in range(grid.sides)])
    return cell, tuple((weights @ grid.corners(*cell) / weights.sum()).tolist())


@every_grid
def test_the_neighbour_on_a_side_shares_that_edge(grid):
    graph = touching(grid)
    for cell in graph:
        beyond = [whole(grid.beyond(*cell, side)) for side in range(grid.sides)]
        clockwise = around(Position(0, *cell), ("left", "up", "right", "down"), grid.name)
        assert beyond == [other[1:] for other in clockwise]
        assert {other for other in beyond if grid.contains(*other)} == set(graph[cell])
        for side, other in enumerate(beyond):
            assert edge(grid, cell, side) in {edge(grid, other, s) for s in range(grid.sides)}


@every_grid
def test_the_estimate_is_the_distance_without_walls(grid):
    for cell, lengths in nx.all_pairs_shortest_path_length(touching(grid)):
        assert {goal: grid.least_moves(*cell, goal) for goal in lengths} == lengths


@every_grid
def test_the_polygons_fill_the_extent(grid):
    corners = grid.corners(*Area(0, 0, *grid.shape).indices())
    assert corners.min(axis=(0, 1, 2)) == pytest.approx((0, 0))
    assert corners.max(axis=(0, 1, 2)) == pytest.approx(grid.extent)
    for cell in np.ndindex(grid.shape):
        assert corners[cell].mean(axis=0) == pytest.approx(grid.centre(*cell))


@every_grid
def test_a_point_in_a_polygon_is_in_its_cell(grid):
    chance = random.Random(1)
    for cell, place in (some_place(grid, chance) for _ in range(200)):
        assert whole(grid.cell_at(*place)) == cell


@thin_grids
def test_every_tile_is_one_cell_or_one_wall_or_a_post(grid):
    walls = {(edge(grid, cell, side), whole(grid.wall(*cell, side))) for cell, side in sides(grid)}
    posts = np.zeros(grid.tile_shape, np.uint8)
    grid.raise_posts(posts)
    uses = Counter(tile for _, tile in walls)
    uses.update(grid.tile_of(*cell) for cell in np.ndindex(grid.shape))
    uses.update(map(whole, np.argwhere(posts)))
    assert uses == Counter(np.ndindex(grid.tile_shape))
    assert len({corners for corners, _ in walls}) == len(walls)


@thin_grids
def test_a_pointer_on_a_wall_means_that_wall(grid):
    for cell, side in sides(grid):
        first, last = np.array(sorted(edge(grid, cell, side)))
        wall, distance = nearest_wall(grid, tuple(0.7 * first + 0.3 * last))
        assert wall == whole(grid.wall(*cell, side))
        assert distance < 1e-5


@thin_grids
def test_a_drag_along_the_walls_leaves_no_gap(grid):
    chance = random.Random(2)
    corners = sorted({corner for cell, side in sides(grid) for corner in edge(grid, cell, side)})
    for first, last in (chance.sample(corners, 2) for _ in range(20)):
        ends = [wall_ends(grid, wall).round(6).tolist() for wall in walls_along(grid, first, last)]
        line = nx.Graph([tuple(map(tuple, pair)) for pair in ends])
        line.add_node(first)
        assert nx.is_connected(line)
        assert min(math.dist(corner, last) for corner in line) < 1.2  # the rim may be in the way


@thin_grids
def test_a_drag_through_the_cells_opens_a_way(grid):
    chance, graph = random.Random(3), touching(grid)
    for _ in range(20):
        (start, first), (goal, last) = some_place(grid, chance), some_place(grid, chance)
        opened = set(tiles_crossed(grid, first, last))
        assert {grid.tile_of(*start), grid.tile_of(*goal)} <= opened
        way = nx.Graph(
            [(a, b) for a, b in graph.edges if (a[0] + b[0] + 1, a[1] + b[1] + 1) in opened]
        )
        way.add_nodes_from((start, goal))
        line = np.linspace(first, last, 200).T
        if grid.contains(*grid.cell_at(*line)).all():
            assert nx.has_path(way, start, goal)

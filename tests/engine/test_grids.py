"""Each grid's neighbours, walls and polygons agree with each other."""

import math
import random
from collections import Counter
from itertools import product

import networkx as nx
import numpy as np
import pytest

from mazeapp.engine.editing.polygon_walls import (
    ARC_TOLERANCE,
    nearest_wall,
    tiles_crossed,
    wall_line,
    walls_along,
)
from mazeapp.engine.grids.table import GRIDS
from tests import neighbourhoods

SIZES = [(1, 1), (1, 4), (4, 1), (3, 4), (4, 5)]


def grids(names):
    rows = [
        pytest.param(GRIDS[name](*size), id="{}-{}-{}".format(name, *size))
        for name, size in product(names, SIZES)
        if size[1] >= GRIDS[name].least_cols and (not GRIDS[name].rings or size[1] > 1)
    ]
    return pytest.mark.parametrize("grid", rows)


every_grid = grids(GRIDS)
thin_grids = grids(name for name, grid in GRIDS.items() if grid.thin)


def whole(pair):
    return tuple(map(int, pair))


def cells(grid):
    return [cell for cell in np.ndindex(grid.shape) if grid.contains(*cell)]


def sides(grid):
    return [(cell, side) for cell in cells(grid) for side in grid.sides_of(*cell)]


def edge(grid, cell, side):
    corners = grid.corners(*cell)[[side, (side + 1) % grid.sides]]
    return frozenset(map(tuple, (corners.round(6) + 0).tolist()))


def touching(grid):
    """The graph of the cells whose polygons share an edge."""
    owners = {}
    for cell, side in sides(grid):
        owners.setdefault(edge(grid, cell, side), []).append(cell)
    graph = nx.Graph([pair for pair in owners.values() if len(pair) == 2])
    graph.add_nodes_from(cells(grid))
    return graph


def some_place(grid, chance):
    """A cell, and a point inside its polygon."""
    cell, side = chance.choice(sides(grid))
    on_side = grid.polygons(*cell).sides().at(chance.uniform(0.05, 0.95))[side]
    inwards = 0.001 + chance.random() ** 3 / 4
    return cell, tuple((on_side + inwards * (grid.centre(*cell) - on_side)).tolist())


@every_grid
def test_the_neighbour_on_a_side_shares_that_edge(grid):
    graph, tiles = touching(grid), grid.all_walls_up()
    for cell in graph:
        beyond = {side: whole(grid.beyond(*cell, side)) for side in grid.sides_of(*cell)}
        clockwise = neighbourhoods.sides(grid.name, tiles, *cell)
        assert list(beyond.values()) == [side.beyond for side in clockwise]
        inside = {side: other for side, other in beyond.items() if grid.contains(*other)}
        assert set(inside.values()) == set(graph[cell])
        for side, other in inside.items():
            assert edge(grid, cell, side) in {edge(grid, other, s) for s in grid.sides_of(*other)}


@every_grid
def test_a_side_that_a_cell_lacks_has_no_length_and_leads_nowhere(grid):
    lacked = set(product(cells(grid), range(grid.sides))) - set(sides(grid))
    for cell, side in lacked:
        assert len(edge(grid, cell, side)) == 1
        assert not grid.contains(*grid.beyond(*cell, side))
        assert grid.all_walls_down()[grid.wall(*cell, side)]


@every_grid
def test_every_inner_wall_is_an_onward_side(grid):
    onward = [(cell, side) for cell, side in sides(grid) if side >= grid.sides // 2]
    pairs = {frozenset((cell, whole(grid.beyond(*cell, side)))) for cell, side in onward}
    assert pairs >= set(map(frozenset, touching(grid).edges))


@grids(name for name, grid in GRIDS.items() if not grid.bridges)
def test_the_estimate_is_the_distance_without_walls(grid):
    for cell, lengths in nx.all_pairs_shortest_path_length(touching(grid)):
        assert {goal: grid.least_moves(*cell, goal) for goal in lengths} == lengths


@every_grid
def test_the_polygons_fill_the_extent(grid):
    points = grid.polygons(*np.transpose(cells(grid))).sides().at([[0], [0.5]])
    assert points.min(axis=(0, 1)) == pytest.approx((0, 0))
    assert points.max(axis=(0, 1)) == pytest.approx(grid.extent)


@every_grid
def test_a_marker_fits_round_each_centre(grid):
    for cell in cells(grid):
        assert whole(grid.cell_at(*grid.centre(*cell))) == cell
        assert nearest_wall(grid, grid.centre(*cell))[1] > 0.43


@every_grid
def test_no_cell_in_a_rectangle_is_missed(grid):
    chance = np.random.default_rng(4)
    for (top, left), (bottom, right) in np.sort(chance.random((50, 2, 2)) * grid.extent, axis=1):
        area = grid.cells_under(top, left, bottom, right)
        for cell in cells(grid):
            y, x = grid.centre(*cell)
            assert area.holds(*cell) or not (top <= y <= bottom and left <= x <= right)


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
    uses.update(grid.tile_of(*cell) for cell in cells(grid))
    uses.update(map(whole, np.argwhere(posts)))
    assert uses == Counter(np.ndindex(grid.tile_shape))
    assert len({corners for corners, _ in walls}) == len(walls)


@thin_grids
def test_a_pointer_on_a_wall_means_that_wall(grid):
    for cell, side in sides(grid):
        wall, distance = nearest_wall(grid, tuple(grid.polygons(*cell).sides().at(0.3)[side]))
        assert wall == whole(grid.wall(*cell, side))
        assert distance < (ARC_TOLERANCE if grid.polygons(*cell).turns[0, side] else 1e-5)


@thin_grids
def test_a_drag_along_the_walls_leaves_no_gap(grid):
    chance = random.Random(2)
    corners = sorted({corner for cell, side in sides(grid) for corner in edge(grid, cell, side)})
    for first, last in (chance.sample(corners, 2) for _ in range(20)):
        ends = [wall_line(grid, wall).ends[0] for wall in walls_along(grid, first, last)]
        line = nx.Graph([tuple(map(tuple, pair.round(6).tolist())) for pair in ends])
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
        walls = {(a, b): whole(grid.wall(*a, grid.side_towards(*a, b))) for a, b in graph.edges}
        way = nx.Graph([pair for pair, wall in walls.items() if wall in opened])
        way.add_nodes_from((start, goal))
        line = np.linspace(first, last, 200).T
        if grid.contains(*grid.cell_at(*line)).all():
            assert nx.has_path(way, start, goal)

"""On every grid, the walls that are drawn are the walls of the graph."""

import math
import re

import networkx as nx
import numpy as np
import pytest
from pypdf import PdfReader

from mazeapp.drawing.theme import LIGHT
from mazeapp.engine import generate, solve
from mazeapp.engine.grids.table import GRIDS
from mazeapp.engine.grids.weave import WALL_BODY
from mazeapp.exports.painting.sheet import Sheet
from tests.engine.test_shaped_cells import CROSSING
from tests.exports.test_pictures import bare, coloured, pixels
from tests.oracle import drawn, network, random_dungeon

CELL = 40
both_painters = pytest.mark.parametrize("suffix", [".png", ".svg"])


def pixel(dungeon, point):
    return tuple(int(Sheet(dungeon, CELL).margin + CELL * along) for along in point)


def probe(grid, cell, side, share=0.5):
    """Where a wall on that side would be dark: on the edge of a broad one, or inside a block."""
    point = grid.polygons(*cell[1:]).sides().at(share)[side]
    inwards = WALL_BODY - 0.085 if grid.bridges else 0 if grid.thin else -0.2
    return point + inwards * (
        grid.centre(*cell[1:]) - grid.polygons(*cell[1:]).sides().at(0.5)[side]
    )


@both_painters
@pytest.mark.parametrize("walls", GRIDS)
@pytest.mark.parametrize("seed", [2, 5, 6])
def test_a_wall_is_drawn_wherever_there_is_no_move(suffix, walls, seed, export):
    dungeon = bare(random_dungeon(seed, most_levels=1, walls=[walls]))
    dungeon.grid_of(0).enclose(dungeon.levels[0].tiles)
    dungeon.grid_of(0).seal(dungeon.levels[0].tiles)
    [path] = export(dungeon, suffix, cell_size=CELL, thickness=0.2, style="ink")
    black, graph, grid = coloured(pixels(path), "#000000"), network(dungeon), dungeon.grid_of(0)
    for cell in graph:
        assert not black[pixel(dungeon, grid.centre(*cell[1:]))]
        for side in range(grid.sides) if grid.bridges else grid.sides_of(*cell[1:]):
            is_open = graph.has_edge(cell, (0, *map(int, grid.beyond(*cell[1:], side))))
            for share in (0.35, 0.5):
                assert black[pixel(dungeon, probe(grid, cell, side, share))] != is_open


@both_painters
@pytest.mark.parametrize("walls", ["triangle", "circle", "weave"])
def test_the_route_is_one_line_through_its_own_passages(suffix, walls, export):
    maze = generate(7, 8, seed=2, grid=walls)
    [path] = export(maze, suffix, solved=True, cell_size=CELL)
    on_route, grid = coloured(pixels(path), LIGHT.route), maze.grid_of(0)
    shown = set()
    for cell, other in network(maze).edges:
        side = int(grid.side_towards(*cell[1:], other[1:]))
        opening = grid.polygons(*cell[1:]).sides().at(0.5)[side]
        short_of_any_shadow = 0.85 * opening + 0.15 * np.array(grid.centre(*cell[1:]))
        if on_route[pixel(maze, short_of_any_shadow)]:
            shown.add(frozenset((cell, other)))
    assert shown == set(map(frozenset, nx.utils.pairwise(solve(maze).route)))


@both_painters
def test_a_route_goes_out_of_sight_under_a_bridge(suffix, export):
    maze = generate(12, 12, seed=1, weave=1)
    [path] = export(maze, suffix, solved=True, cell_size=CELL)
    on_route, route = coloured(pixels(path), LIGHT.route), list(solve(maze).route)
    passed = [np.add(a, b) / 2 for a, b in nx.utils.pairwise(route) if math.dist(a, b) == 2]
    assert passed
    for bridge in passed:
        assert on_route[pixel(maze, bridge[1:] + 0.5)] == (tuple(bridge) in route)


@both_painters
def test_a_bridges_colour_stops_at_its_rails(suffix, export):
    maze = bare(drawn(CROSSING.replace("S   G", "  9  "), walls="weave"))
    [path] = export(maze, suffix, cell_size=CELL)
    costly = coloured(pixels(path), LIGHT.terrain)
    assert costly[pixel(maze, (1.5, 1.05))]
    red, green, _ = pixels(path)[pixel(maze, (1.05, 1.5))].tolist()
    assert green - red < 5


@both_painters
def test_a_rings_wall_is_round(suffix, export):
    maze = bare(generate(3, 3, seed=1, grid="circle", longest=True))
    [path] = export(maze, suffix, cell_size=CELL, thickness=0.1, style="light")
    wall = coloured(pixels(path), LIGHT.wall)
    for angle in np.linspace(0, math.tau, 200):
        way = np.array((math.cos(angle), math.sin(angle)))
        assert [wall[pixel(maze, 3 + way * radius)] for radius in (3, 3.1)] == [True, False]


def test_arcs_are_curves_in_svg_and_pdf(export):
    maze = bare(generate(4, 4, seed=1, grid="circle"))
    [svg], [pdf] = export(maze, ".svg"), export(maze, ".pdf")
    rim = 24
    assert len(re.findall(r" C[\d.]+,", svg.read_text())) > rim
    assert PdfReader(pdf).pages[0].get_contents().get_data().count(b" c\n") > rim


@pytest.mark.parametrize("walls", ["triangle", "circle", "weave"])
def test_graphml_has_each_passage_once_and_each_centre(walls, export):
    maze = generate(6, 7, "kruskal", seed=3, grid=walls, loops=1)
    [path] = export(maze, ".graphml")
    graph, expected = nx.read_graphml(path), network(maze).to_undirected()
    assert not graph.is_multigraph()
    assert nx.utils.edges_equal(graph.edges, nx.relabel_nodes(expected, maze.name_of).edges)
    for cell in expected:
        vertex = graph.nodes[maze.name_of(cell)]
        assert maze.grid_of(0).cell_at(vertex["y"], vertex["x"]) == cell[1:]

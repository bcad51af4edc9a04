"""Exports of hexagons, measured against geometry that is worked out here."""

import math
from dataclasses import replace

import networkx as nx
import pytest

from mazeapp.drawing.theme import LIGHT
from mazeapp.engine import MazeError, generate, solve
from mazeapp.exports.painting.sheet import Sheet
from tests.exports.test_pictures import bare, coloured, pixels
from tests.oracle import around, network, random_dungeon

CELL = 40


def middle(cell):
    """(y, x), in widths of a cell."""
    return (1 + 1.5 * cell.row) / math.sqrt(3), cell.col + (1 + cell.row % 2) / 2


def pixel_between(dungeon, first, second):
    """Just past halfway, so that it lies in the second cell if that is solid and has no walls."""
    margin, pairs = Sheet(dungeon, CELL).margin, zip(middle(first), middle(second), strict=True)
    return tuple(int(margin + CELL * (0.45 * a + 0.55 * b)) for a, b in pairs)


@pytest.mark.parametrize("suffix", [".png", ".svg"])
@pytest.mark.parametrize("seed", range(8))
def test_a_wall_is_drawn_wherever_there_is_no_move(suffix, seed, export):
    dungeon = bare(random_dungeon(seed, most_levels=1, walls=["hex"]))
    tiles = dungeon.levels[0].tiles
    tiles[[0, -1]] = tiles[:, [0, -1]] = 1
    [path] = export(dungeon, suffix, cell_size=CELL, thickness=0.2, style="ink")
    black, graph = coloured(pixels(path), "#000000"), network(dungeon)
    for cell in graph:
        assert not black[pixel_between(dungeon, cell, cell)]
        for other in around(cell, walls="hex"):
            assert black[pixel_between(dungeon, cell, other)] != graph.has_edge(cell, other)


@pytest.mark.parametrize("suffix", [".png", ".svg"])
def test_the_route_crosses_its_own_passages_alone(suffix, export):
    maze = generate(7, 8, seed=2, loops=0.5, grid="hex")
    [path] = export(maze, suffix, solved=True, cell_size=CELL)
    on_route = coloured(pixels(path), LIGHT.route)
    drawn = {
        frozenset(move) for move in network(maze).edges if on_route[pixel_between(maze, *move)]
    }
    route = list(solve(maze).route)
    assert drawn == set(map(frozenset, nx.utils.pairwise(route)))


def test_graphml_has_the_graph_with_its_neighbours_one_apart(export):
    maze = replace(random_dungeon(3, walls=["hex"]), links=())
    [path] = export(maze, ".graphml")
    graph = nx.read_graphml(path)
    expected = nx.relabel_nodes(network(maze).to_undirected(), maze.name_of)
    assert set(graph) == set(expected)
    assert set(map(frozenset, graph.edges)) == set(map(frozenset, expected.edges)) != set()
    for ends in graph.edges:
        first, second = ((graph.nodes[end]["x"], graph.nodes[end]["y"]) for end in ends)
        assert math.dist(first, second) == pytest.approx(1, abs=1e-3)


@pytest.mark.parametrize("suffix", [".tmx", ".dd2vtt"])
def test_a_map_of_squares_says_why_it_cannot_be_made(suffix, export, tmp_path):
    with pytest.raises(MazeError, match="needs square cells, and this maze has hexagons"):
        export(generate(5, 5, seed=1, grid="hex"), suffix)
    assert not any(tmp_path.iterdir())

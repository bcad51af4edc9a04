"""Costs in every picture, and in other programs' files."""

import networkx as nx
import numpy as np
import pytest
import pytmx
from PIL import Image
from pypdf import PdfReader
from PySide6.QtGui import QColor

from mazeapp.drawing.terrain import terrain_colour
from mazeapp.drawing.theme import INK_SAVER, LIGHT
from mazeapp.engine import generate, load, solve
from mazeapp.engine.model.costs import COSTS
from mazeapp.engine.progress import Progress
from mazeapp.exports.options import Options, Subject
from mazeapp.exports.table import EXPORTS
from tests.oracle import SQUARES, drawn, entry_cost, network, random_terrain, weighted_network

every_grid = pytest.mark.parametrize("kind", [{}, {"thin": True}, {"grid": "hex"}])


def colours_in(image):
    return {"#{:02x}{:02x}{:02x}".format(*rgb) for _, rgb in image.convert("RGB").getcolors(2**24)}


@every_grid
@pytest.mark.parametrize("suffix", [".png", ".gif"])
def test_pixels_have_each_shade(kind, suffix, export):
    (path,) = export(generate(9, 11, seed=1, terrain=0.7, **kind), suffix)
    with Image.open(path) as image:
        assert colours_in(image) >= {terrain_colour(LIGHT, cost) for cost in (2, 5, 9)}


@every_grid
def test_vectors_have_each_shade_and_each_number(kind, export):
    dungeon = generate(11, 13, seed=1, terrain=0.7, **kind)
    costs = [entry_cost(dungeon, cell) for cell in network(dungeon)]
    svg = export(dungeon, ".svg")[0].read_text()
    page = PdfReader(export(dungeon, ".pdf")[0]).pages[0].extract_text()
    for cost in 2, 5, 9:
        assert terrain_colour(LIGHT, cost) in svg
        assert svg.count(f">{cost}</text>") == page.count(str(cost)) == costs.count(cost)


def test_a_printed_solution_gives_its_cost(export):
    (path,) = export(drawn("S 7G"), ".pdf", solved=True)
    assert "3 moves, cost 9" in " ".join(PdfReader(path).pages[0].extract_text().split())


def test_in_black_and_white_each_cost_is_darker_than_the_last(export):
    (path,) = export(drawn(" 23456789*"), ".png", style="ink", cell_size=3)
    greys = np.asarray(Image.open(path).convert("L"))[1, 1::3].tolist()
    assert greys == sorted(set(greys), reverse=True)
    assert greys[:9] == [QColor(terrain_colour(INK_SAVER, cost)).red() for cost in COSTS]


def test_a_png_opens_again_with_its_costs(export):
    dungeon = generate(9, 11, seed=1, levels=2, terrain=0.5)
    assert load(export(dungeon, ".png")[0]) == dungeon != dungeon.without_costs()


@pytest.mark.parametrize("maze", ["S  /   /  G", "  S/   /G  ", "G  /   /  S"])
def test_a_diagonal_move_is_drawn_through_its_corner(maze, qapp, tmp_path):
    dungeon = drawn(maze)
    subject = Subject(dungeon, solve(dungeon, "astar", diagonal=True).route)
    exporter = EXPORTS[".png"].exporter(subject, Options(cell_size=40))
    image = Image.open(exporter.write(tmp_path / "a.png", Progress())[0])
    on_route = [image.getpixel((x, 40)) == QColor(LIGHT.route).getRgb()[:3] for x in (40, 80)]
    assert on_route == [maze[0] != " ", maze[0] == " "]


@pytest.mark.parametrize("seed", range(20))
def test_graphml_weighs_each_edge(seed, export):
    dungeon = random_terrain(seed)
    graph = nx.read_graphml(export(dungeon, ".graphml")[0]).to_directed()
    expected = nx.relabel_nodes(weighted_network(dungeon), dungeon.name_of)
    assert set(graph.edges(data="weight", default=1)) == set(expected.edges(data="weight"))


@pytest.mark.parametrize("seed", range(20))
def test_each_tiled_tile_has_its_cost(seed, export):
    dungeon = random_terrain(seed, walls=SQUARES)
    tiled = pytmx.TiledMap(str(export(dungeon, ".tmx", solved=True)[0]))
    for cell in network(dungeon):
        row, col = dungeon.tile_of(cell)
        tile = tiled.get_tile_properties(col, row, cell.level)
        assert tile.get("cost", 1) == entry_cost(dungeon, cell)

"""The outside is in no export, nor on the canvas."""

import networkx as nx
import numpy as np
import pytest
import pytmx
from click.testing import CliRunner
from PySide6.QtCore import QSize

from mazeapp.cli.root import root
from mazeapp.drawing.layers import Picture, overview
from mazeapp.drawing.level import fitted_image
from mazeapp.drawing.theme import LIGHT
from mazeapp.engine import generate, load
from mazeapp.engine.formats import maze_text
from mazeapp.engine.model.dungeon import Position
from mazeapp.exports.options import STYLES
from mazeapp.exports.painting.sheet import Sheet
from tests.exports.test_pictures import bare, coloured, pixels
from tests.oracle import around_in, network
from tests.outlined import GRIDS, outside_cells

CELL = 24


def ring(grid):
    return generate(
        *((21, 23) if grid == "block" else (11, 15)), seed=1, outline="ring", **GRIDS[grid]
    )


def pixel_between(maze, first, second):
    grid = maze.grid_of(0)
    middle = np.add(grid.centre(*first[1:]), grid.centre(*second[1:])) / 2
    return tuple((Sheet(maze, CELL).margin + CELL * middle).astype(int))


def outside_pixels(maze):
    """In the middle of each cell outside, and of each side that two of them share."""
    outside = outside_cells(maze)
    pairs = [(a, b) for a in outside for b in (a, *around_in(maze, Position(*a))) if b in outside]
    return tuple(np.transpose([pixel_between(maze, *pair) for pair in pairs]))


@pytest.mark.parametrize("suffix", [".png", ".svg"])
@pytest.mark.parametrize("grid", GRIDS)
def test_the_outside_is_bare_and_the_walls_are_those_of_the_graph(grid, suffix, export):
    maze = bare(ring(grid))
    places = outside_pixels(maze)
    for style in STYLES:
        [path] = export(maze, suffix, cell_size=CELL, thickness=0.2, style=style, rulers=False)
        outside = pixels(path)[places]
        assert len(np.unique(outside, axis=0)) == 1, style
        assert not coloured(outside[None], STYLES[style].theme.wall).any(), style
    [path] = export(maze, suffix, cell_size=CELL, thickness=0.2, style="ink")
    black, graph = coloured(pixels(path), "#000000"), network(maze)
    for cell in set(graph) - set(ring(grid).ends):
        for near in around_in(maze, cell):
            if maze.contains(near):
                wall = pixel_between(maze, near if grid == "block" else cell, near)
                assert black[wall] != graph.has_edge(cell, near)


@pytest.mark.parametrize("side", [31, 601])
@pytest.mark.parametrize("grid", GRIDS)
def test_the_canvas_leaves_the_outside_clear_from_near_and_from_afar(grid, side):
    maze = bare(generate(side, side, seed=1, outline="ring", **GRIDS[grid]))
    image = fitted_image(Picture(maze, 0, overview(maze.levels[0].tiles)), LIGHT, QSize(400, 400))
    height, width = maze.grid_of(0).extent
    radius = 200 * min(height, width) / max(height, width)
    opacities = [
        image.pixelColor(*[round(200 + share * radius / 2**0.5)] * 2).alpha()
        for share in (0, 0.25, 0.7, 1.25)
    ]
    assert opacities == [0, 0, 255, 0]


@pytest.mark.parametrize("grid", GRIDS)
def test_graphml_has_no_vertex_outside_and_a_png_opens_with_its_outline(grid, export):
    maze = ring(grid)
    names = set(nx.read_graphml(export(maze, ".graphml")[0]))
    assert names == set(map(maze.name_of, network(maze)))
    assert load(export(maze, ".png")[0]) == maze


def test_tiled_and_text_have_nothing_outside(export):
    maze = ring("block")
    outside = maze.levels[0].outside == 1
    gids = pytmx.TiledMap(str(export(maze, ".tmx")[0])).layers[0].data
    assert np.array_equal(np.equal(gids, 0), outside)
    text = np.array([list(line) for line in maze_text(maze).splitlines()])
    assert np.array_equal(text == "*", (maze.levels[0].tiles == 1) & ~outside)


@pytest.mark.parametrize("grid", ["", "--thin", "--grid hex", "--grid triangle"])
def test_the_commands_make_solve_and_check_one(grid, tmp_path, monkeypatch):
    def run(line, status=0):
        result = CliRunner().invoke(root, line, catch_exceptions=False)
        assert result.exit_code == status, result.output
        return result.output

    monkeypatch.chdir(tmp_path)
    assert "Use at least" in run(f"generate {grid} --size 9 --letters HI -o hi.dungeon", 2)
    assert "its outline" in run(f"generate {grid} --size 21 --outline star -o star.dat", 2)
    run(f"generate {grid} --size 21x41 --letters HI -o hi.dungeon")
    run("validate hi.dungeon")
    (tmp_path / "answer.txt").write_text(run("solve hi.dungeon"))
    run("check hi.dungeon answer.txt")

"""The route is drawn over its own cells of the picture, and the rest is left as it was."""

import io
from dataclasses import replace

import numpy as np
import pytest
from PIL import Image

from mazeapp.engine import MazeError, generate, shortest_route
from mazeapp.engine.formats.fit import Lattice
from mazeapp.engine.formats.underlay import Underlay
from mazeapp.engine.model.landmarks import Link, Position
from mazeapp.engine.progress import Progress
from mazeapp.exports.options import Options, Subject
from mazeapp.exports.table import ON_ORIGINAL
from tests.engine.formats.helpers import maze
from tests.photographed import ASKEW, cells_under_route, underlay_of


def drawn_on(underlay, dungeon, path, **choices):
    route = shortest_route(dungeon, **choices).route
    ON_ORIGINAL.exporter(Subject(dungeon, route, underlay=underlay), Options()).write(
        path, Progress()
    )
    with Image.open(path) as image:
        return [(cell.row, cell.col) for cell in route], np.asarray(image)


@pytest.mark.parametrize("thin", [False, True])
@pytest.mark.parametrize("seed", range(3))
def test_the_line_follows_the_route_and_covers_no_wall(thin, seed, tmp_path):
    dungeon = generate(11, 15, thin=thin, seed=seed)
    underlay = underlay_of(dungeon)
    route, pixels = drawn_on(underlay, dungeon, path := tmp_path / "a.png")
    inner = route if thin else route[1:-1]  # an end's dot is in its gap
    assert cells_under_route(path, dungeon, ASKEW) == set(inner)
    before = np.asarray(Image.open(io.BytesIO(underlay.data)))
    assert not pixels[before == 0].any()
    assert (pixels == before).mean() > 0.7


def test_a_jump_is_not_drawn(tmp_path):
    dungeon = maze("*S*****", "*  *  *", "*     *", "*  *  *", "*****G*")
    dungeon = replace(dungeon, links=(Link(Position(0, 2, 1), Position(0, 2, 5), False),))
    drawn_on(underlay_of(dungeon), dungeon, path := tmp_path / "a.png")
    assert cells_under_route(path, dungeon, ASKEW) == {(1, 1), (2, 1), (2, 5), (3, 5)}


def test_a_diagonal_route(tmp_path):
    dungeon = maze("S    ", "     ", "     ", "     ", "    G")
    drawn_on(underlay_of(dungeon), dungeon, path := tmp_path / "a.png", diagonal=True)
    assert cells_under_route(path, dungeon, ASKEW) == {(1, 1), (2, 2), (3, 3)}


def test_a_picture_of_a_pixel_a_cell_is_enlarged(tmp_path):
    dungeon = generate(11, 15, seed=1)
    tiles = dungeon.levels[0].tiles
    Image.fromarray(tiles == 0).save(file := io.BytesIO(), "PNG")
    corners = np.array([(0, 0), (15, 0), (15, 11), (0, 11)])
    underlay = Underlay(file.getvalue(), tiles, Lattice(corners, 11, 15).perspective)
    route, pixels = drawn_on(underlay, dungeon, path := tmp_path / "a.png")
    assert pixels.shape == (99, 135, 3)
    assert cells_under_route(path, dungeon, corners * 9) == set(route[1:-1])


def test_a_maze_with_no_picture_is_refused():
    with pytest.raises(MazeError, match="not read from the pixels"):
        ON_ORIGINAL.exporter(Subject(generate(5, 5)), Options())

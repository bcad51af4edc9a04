import networkx as nx
import numpy as np
from hypothesis import given
from hypothesis import strategies as st

from mazeapp.engine.editing.edit import Edit
from mazeapp.engine.editing.shapes import flood, line
from mazeapp.engine.editing.stroke import Stroke
from mazeapp.engine.grids.tiles import WALL
from mazeapp.engine.model.dungeon import Dungeon, Level
from mazeapp.engine.progress import Progress
from tests.oracle import SQUARES, dungeons, network, seeds

points = st.tuples(st.integers(0, 149), st.integers(0, 149))


@given(points, points)
def test_a_line_is_a_shortest_walk_that_stays_beside_the_true_line(first, last):
    tiles = np.ones((150, 150), np.uint8)
    Stroke(Dungeon((Level(tiles),))).paint(0, line(first, last, 0))
    cells, span = np.argwhere(tiles == 0), np.subtract(last, first)
    graph = network(Dungeon((Level(tiles),)))
    assert (
        len(cells) - 1 == nx.shortest_path_length(graph, (0, *first), (0, *last)) == abs(span).sum()
    )
    assert (abs((cells - first) @ (span[1], -span[0])) <= np.hypot(*span)).all()


@given(dungeons(most_levels=1, most_links=0, walls=SQUARES))
def test_flood_covers_one_component(dungeon):
    tiles = dungeon.levels[0].tiles
    tile = dungeon.tile_of(dungeon.start)
    component = nx.descendants(network(Dungeon((Level(tiles),))), (0, *tile)) | {(0, *tile)}
    patch = flood(tiles, tile, Progress())
    assert {(0, *at) for at in np.argwhere(patch.mask).tolist()} == component
    assert patch.value == WALL


@given(seeds)
def test_an_edit_holds_only_what_changed(seed):
    noise = np.random.default_rng(seed)
    before = Dungeon((Level(noise.integers(0, 2, (600, 600), np.uint8)),))
    after = before.copy()
    after.levels[0].tiles[tuple(noise.integers(0, 600, (2, 5)))] ^= 1
    edit = Edit.between(before, after)
    assert sum(len(plane) for flip in edit.flips for plane in flip.planes) < 1000
    for flip in edit.flips:
        flip.apply()
    assert edit.after == after

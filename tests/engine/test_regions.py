import random

import networkx as nx
import numpy as np
import pytest

from mazeapp.engine.analysis.regions import Regions
from mazeapp.engine.arrays import chunks
from mazeapp.engine.model.dungeon import Dungeon, Level
from mazeapp.engine.model.landmarks import Position
from mazeapp.engine.progress import Progress
from tests.oracle import network, random_dungeon


@pytest.mark.parametrize("seed", range(60))
def test_regions_agree_with_networkx_across_words_and_levels(seed):
    dungeon = random_dungeon(seed, most_links=0, most_side=70 if seed % 4 == 0 else 20)
    graph = network(dungeon).to_undirected()
    cells = [Position(*cell) for cell in sorted(graph)]
    singled_out = random.Random(seed).sample(cells, min(len(cells), seed % 3 * 4))
    lost = {(cell, beside) for cell in singled_out for beside in graph[cell]}
    graph.remove_edges_from(lost)
    expected = sorted(map(sorted, nx.connected_components(graph)))
    numbers = {cell: number for number, region in enumerate(expected) for cell in region}

    regions = Regions(dungeon, Progress(), singled_out)
    position, vertices = regions.layout.position, regions.layout.vertices(cells)
    assert regions.sizes.tolist() == list(map(len, expected))
    assert list(map(position, regions.first_cells)) == [region[0] for region in expected]
    assert regions.holding(vertices).tolist() == [numbers[cell] for cell in cells]
    assert regions.spread(np.arange(regions.count), -1).tolist() == [
        numbers.get(position(vertex), -1) for vertex in range(regions.layout.size)
    ]
    moves = sorted(tuple(map(position, move)) for move in regions.thresholds)
    assert moves == sorted(lost | {move[::-1] for move in lost})


def test_a_segment_is_spread_across_the_end_of_a_chunk():
    tiles = np.zeros((3, chunks.SMALL_CHUNK * 2 // 3), np.uint8)
    tiles[:, 5] = 1
    regions = Regions(Dungeon((Level(tiles),)), Progress())
    spread = regions.spread(np.array([7, 8])).reshape(tiles.shape)
    assert (spread == [7] * 5 + [0] + [8] * (tiles.shape[1] - 6)).all()


def test_solid_rock_has_no_regions():
    regions = Regions(Dungeon((Level(np.ones((2, 40), np.uint8)),)), Progress())
    assert (regions.count, regions.spread(np.empty(0, int), 3).tolist()) == (0, [3] * 80)

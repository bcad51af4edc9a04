import base64
import csv
import io
import json
import os
import shutil
import subprocess
from itertools import pairwise

import networkx as nx
import numpy as np
import pytest
import pytmx
from PIL import Image

from mazeapp.engine import generate, solve
from mazeapp.engine.model.landmarks import Position
from mazeapp.engine.solvers import SOLVERS
from tests.oracle import SQUARES, network, random_dungeon

some_dungeons = pytest.mark.parametrize(
    "dungeon", [random_dungeon(seed, walls=SQUARES) for seed in range(30)]
)


def boundary(dungeon, level):
    """Each side of a square, as two corners, across which floor meets wall."""
    tiles, sides = dungeon.levels[level].tiles, set()
    for row, col in np.argwhere(dungeon.cells(level) == 0).tolist():
        for down, across in (0, 1), (1, 0), (0, -1), (-1, 0):
            beyond = Position(level, row + down, col + across)
            walled = dungeon.grid.thin and tiles[2 * row + 1 + down, 2 * col + 1 + across]
            if walled or (dungeon.contains(beyond) and not dungeon.is_open(beyond)):
                x, y = col + (across > 0), row + (down > 0)
                sides.add(((x, y), (x + abs(down), y + abs(across))))
    return sides


@some_dungeons
def test_the_vtt_outline_is_exactly_the_boundary_in_longest_runs_joined(dungeon, export):
    paths = export(dungeon, ".dd2vtt", cell_size=10)
    assert len(paths) == len(dungeon.levels)
    for level, path in enumerate(paths):
        vtt, sides = json.loads(path.read_bytes()), []
        lines = [[(point["x"], point["y"]) for point in line] for line in vtt["line_of_sight"]]
        loose_ends = [end for line in lines for end in {line[0], line[-1]}]
        assert len(set(loose_ends)) == len(loose_ends)  # so no two lines could be joined
        for (x1, y1), (x2, y2) in (sorted(pair) for line in lines for pair in pairwise(line)):
            run = [(x, y) for x in range(x1, x2 + 1) for y in range(y1, y2 + 1)]
            assert len(run) > 1
            sides += pairwise(run)
            assert ((x2, y2), (x2 + (x2 > x1), y2 + (y2 > y1))) not in boundary(dungeon, level)
        assert sorted(sides) == sorted(boundary(dungeon, level))
        rows, cols = dungeon.shape(level)
        assert vtt["format"] == 0.3
        assert vtt["resolution"] == {
            "map_origin": {"x": 0, "y": 0},
            "map_size": {"x": cols, "y": rows},
            "pixels_per_grid": 10,
        }
        assert vtt["portals"] == vtt["lights"] == vtt["objects_line_of_sight"] == []
        assert Image.open(io.BytesIO(base64.b64decode(vtt["image"]))).size == (cols * 10, rows * 10)


def test_a_levels_number_comes_before_the_first_dot(export, oddly_named):
    paths = export(oddly_named, ".dd2vtt", stem="old.crypt")
    assert [path.name for path in paths] == ["old-crypt-1.dd2vtt", "old-crypt-2.dd2vtt"]


@some_dungeons
def test_pytmx_reads_the_tiles_the_ends_and_the_links(dungeon, export):
    path, tileset = export(dungeon, ".tmx", cell_size=16)
    tiled = pytmx.TiledMap(str(path))
    assert tiled.tilesets[0].source == tileset.name
    with Image.open(tileset) as image:
        assert image.size == (48, 16)
    points = {}
    for index, level in enumerate(dungeon.levels):
        layer = tiled.get_layer_by_name(level.name)
        gids = np.array([[tiled.tiledgidmap.get(gid, 0) for gid in row] for row in layer.data])
        rows, cols = level.tiles.shape
        assert np.array_equal(gids[:rows, :cols], level.tiles + 1)
        assert np.count_nonzero(gids) == level.tiles.size
        for point in tiled.get_layer_by_name(f"{level.name}: ends and links"):
            side = 32 if dungeon.grid.thin else 16
            at = (int((value - 8 * dungeon.grid.thin) // side) for value in (point.y, point.x))
            points[point.id] = (Position(index, *at), point.type, point.properties.get("to"))
    assert [cell for cell, kind, _ in points.values() if kind == "start"] == [dungeon.start]
    assert {cell for cell, kind, _ in points.values() if kind == "goal"} == set(dungeon.goals)
    ways = {(cell, points[int(to)][0]) for cell, _, to in points.values() if to}
    back = {(link.target, link.source) for link in dungeon.links if not link.one_way}
    assert ways == {link[:2] for link in dungeon.links} | back


@pytest.mark.skipif(not shutil.which("tiled"), reason="Tiled is not installed")
def test_tiled_itself_opens_the_map(export, oddly_named, tmp_path):
    path, _ = export(oddly_named, ".tmx", solved=True, stem="R&D: 1")
    home = dict.fromkeys(("HOME", "XDG_CONFIG_HOME", "XDG_RUNTIME_DIR"), str(tmp_path))
    command = ["tiled", "--export-map", "json", path, tmp_path / "read.json"]
    subprocess.run(command, env=os.environ | home, check=True, capture_output=True)
    read = json.loads((tmp_path / "read.json").read_bytes())
    assert (tmp_path / read["tilesets"][0]["image"]).is_file()
    for layer, level in zip(read["layers"][::2], oddly_named.levels, strict=True):
        assert layer["name"] == level.name
        assert [gid == 2 for gid in layer["data"]] == level.tiles.ravel().tolist()
        assert 3 in layer["data"]


@some_dungeons
def test_networkx_reads_the_same_graph(dungeon, export):
    read = nx.read_graphml(export(dungeon, ".graphml", solved=True)[0])
    expected = nx.relabel_nodes(network(dungeon), dungeon.name_of)
    assert read.is_directed() == any(link.one_way for link in dungeon.links)
    assert set(read) == set(expected)
    assert set(read.to_directed().edges()) == set(expected.edges)
    ends = {dungeon.name_of(end): "goal" for end in dungeon.goals}
    assert nx.get_node_attributes(read, "end") == ends | {dungeon.name_of(dungeon.start): "start"}
    steps = nx.get_node_attributes(read, "step")
    assert sorted(steps, key=steps.get) == [dungeon.name_of(at) for at in solve(dungeon).route]


@pytest.mark.parametrize("solver", SOLVERS)
def test_the_csv_has_every_step_and_the_size_after_it(solver, export):
    maze = generate(171, 171, seed=2) if solver == "bfs" else generate(11, 11, seed=2)
    with export(maze, ".csv", solver=solver)[0].open(newline="", encoding="utf-8") as file:
        rows = list(csv.DictReader(file))
    trace, size = solve(maze, solver).trace, 0
    for index, (row, step) in enumerate(zip(rows, trace, strict=True)):
        size += {"push": 1, "pop": -1, "visit": 0}[step.action]
        numbers = [int(row[key]) for key in ("step", "level", "row", "col", "size")]
        assert (row["action"], numbers) == (step.action, [index + 1, *step[1:], size])
        assert row["cost"] == ("" if trace.costs is None else str(trace.cost(index)))

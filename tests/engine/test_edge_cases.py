from itertools import pairwise

import networkx as nx
import pytest
from click.testing import CliRunner

from mazeapp.cli.root import root
from mazeapp.engine import load, save
from mazeapp.engine.classroom.class_set import ClassSet, purpose_of
from mazeapp.engine.classroom.edge_cases import EDGE_CASES
from mazeapp.engine.generators import Recipe
from mazeapp.engine.progress import Progress
from tests.oracle import network, shortest_moves


def generate(*arguments):
    return CliRunner().invoke(root, ["generate", "--edge-cases", *map(str, arguments)])


def kinds_of(dungeon, size):
    """What NetworkX finds that the maze has."""
    graph, tiles, (goal,) = network(dungeon).to_undirected(), dungeon.levels[0].tiles, dungeon.goals
    start, last = dungeon.start, len(tiles) - 1
    reached = graph.subgraph(nx.node_connected_component(graph, start))
    edges = [{cell.row for cell in reached}, {cell.col for cell in reached}]

    def needs(step):
        moves = network(dungeon)
        moves.remove_edges_from(
            [(a, b) for a, b in moves.edges if (b.row - a.row, b.col - a.col) == step]
        )
        return not nx.has_path(moves, start, goal)

    steps = ((0, 1), (1, 0), (0, -1), (-1, 0))
    found = {
        "no outer wall": all({0, last} <= places for places in edges),
        "corners": {start.row, start.col, goal.row, goal.col} <= {0, last},
        "side by side": graph.has_edge(start, goal),
        "walled in": len(reached) == 1,
        "no route": goal not in reached and len(reached) > 1,
        "loops": bool(nx.cycle_basis(reached)),
        "open field": not tiles.any(),
        "four directions": goal in reached and all(map(needs, steps)),
        "ends in blanks": any(c.col == last and c not in dungeon.ends for c in reached),
        "largest": len(tiles) == size,
    }
    return {kind for kind, holds in found.items() if holds}, set(found)


@pytest.mark.parametrize("size", [5, 6, 7, 8, 9, 10, 11, 12, 20, 23])
@pytest.mark.parametrize("markers", ["SG", "EX"])
def test_five_mazes_have_every_kind_and_all_read_back(size, markers, tmp_path):
    mazes = ClassSet(Recipe(size, size + 3, seed=size, markers=markers), 12, 0.5, edge_cases=True)
    mazes.write(tmp_path, Progress())
    files = sorted(tmp_path.glob("*.dat"))
    dungeons = list(map(load, files))
    assert dungeons == list(mazes.mazes(Progress()))
    for file, dungeon in zip(files, dungeons, strict=True):
        side, *rows = file.read_text().splitlines()
        assert {len(rows), *map(len, rows)} == {int(side)}
        assert int(side) <= size
        dungeon.check_landmarks()
    has_route = [shortest_moves(dungeon) is not None for dungeon in dungeons]
    assert has_route[:10] == [case.has_route for case in EDGE_CASES]
    assert has_route.count(False) == mazes.without_route == 4
    kinds = [kinds_of(dungeon, size) for dungeon in dungeons[:5]]
    assert set().union(*(found for found, _ in kinds)) == kinds[0][1]


def test_a_seed_decides_the_set_and_the_size_may_be_left_out(tmp_path):
    sets = []
    for name, seed in (("a", 1), ("b", 1), ("c", 2)):
        assert generate("--seed", seed, "-o", tmp_path / name).exit_code == 0
        sets.append([file.read_text() for file in sorted((tmp_path / name).glob("*.dat"))])
    assert [a == b for a, b in pairwise(sets)] == [True, False]
    assert (len(sets[0]), max(int(text.split()[0]) for text in sets[0])) == (10, 21)


def test_a_maze_is_known_by_its_content(tmp_path):
    result = generate("--count", 2, "--size", 9, "--seed", 1, "-o", tmp_path)
    assert result.stderr == "These are the first 2 of 10 edge cases.\n"
    dungeon = load(tmp_path / "maze-01.dat")
    assert purpose_of(dungeon, tmp_path) == "no outer wall, with loops and no route"
    dungeon.levels[0].tiles[1, 1] ^= 1
    save(dungeon, tmp_path / "maze-01.dat")
    assert purpose_of(load(tmp_path / "maze-01.dat"), tmp_path) is None


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        (["--size", "4x30"], "at least 5×5"),
        (["--thin"], "block walls"),
        (["--levels", 2], "one level"),
        (["--count", 0], "too few"),
        (["--count", -1], "too few"),
        (["--size", 100_000], "past the limit"),
    ],
)
def test_what_cannot_be_made_is_refused(options, cause, tmp_path):
    result = generate(*options, "-o", tmp_path / "set")
    assert (result.exit_code, cause in result.stderr) == (2, True)
    assert not (tmp_path / "set").exists()

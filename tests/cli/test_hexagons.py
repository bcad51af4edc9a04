"""Every command on hexagons: it works, or says that it needs squares and exits 2."""

import json
import math
from itertools import pairwise
from pathlib import Path

import networkx as nx
import pytest
from click.testing import CliRunner
from PIL import Image
from pypdf import PdfReader

from mazeapp.cli.root import root
from mazeapp.engine import load
from mazeapp.engine.formats import FORMATS
from mazeapp.engine.generators import GENERATORS
from mazeapp.engine.solvers import SOLVERS
from mazeapp.exports.table import EXPORTS

HEXAGONS = "--grid hex --size 5x6 --seed 1"
SQUARES_ONLY = {
    "eller",
    "binary-tree",
    "sidewinder",
    "division",
    "rooms",
    "dungeon",
    "caves",
    "labyrinth",
}
NO_HEXAGONS = {".dat", ".txt", ".dd2vtt", ".tmx"}


@pytest.fixture
def run(tmp_path, monkeypatch):
    """In a folder that holds `hex.dungeon`, which has loops, and `square.dat`."""
    monkeypatch.chdir(tmp_path)

    def invoke(line, status=0, typed=None):
        result = CliRunner().invoke(root, line, input=typed, catch_exceptions=False)
        assert result.exit_code == status, result.output
        return result

    invoke(f"generate {HEXAGONS} --loops 1 -o hex.dungeon")
    invoke("generate --size 7 --seed 1 -o square.dat")
    return invoke


def centre(row, col):
    """Odd rows are shifted half a cell, and neighbours are one apart."""
    return col + 0.5 * (row % 2), row * math.sqrt(3) / 2


def passages(name):
    """The graph of a file, from its text alone. A wall's tile is midway between its cells'."""
    document, graph = json.loads(Path(name).read_text()), nx.Graph()
    assert (document["version"], document["walls"]) == (2, "hex")
    for level, entry in enumerate(document["levels"]):
        rows = entry["rows"]
        cells = [(r, c) for r in range(len(rows) // 2) for c in range(len(rows[0]) // 2)]
        graph.add_nodes_from((level, *cell) for cell in cells)
        graph.add_edges_from(
            ((level, *a), (level, *b))
            for a in cells
            for b in cells
            if math.isclose(math.dist(centre(*a), centre(*b)), 1)
            and rows[a[0] + b[0] + 1][a[1] + b[1] + 1] != "*"
        )
    graph.add_edges_from((tuple(link["from"]), tuple(link["to"])) for link in document["links"])
    return graph


def refusal(run, line):
    """The one line that a command gives, having written and printed nothing else."""
    before = set(Path().iterdir())
    result = run(line, 2)
    assert (result.stdout, result.stderr.count("\n"), set(Path().iterdir())) == ("", 1, before)
    return result.stderr


@pytest.mark.parametrize("name", GENERATORS)
def test_a_generator_makes_a_perfect_maze_or_says_why_not(run, name):
    line = f"generate {HEXAGONS} --generator {name} -o a.dungeon"
    if name in SQUARES_ONLY:
        assert "square cells" in refusal(run, line)
    else:
        run(line)
        graph = passages("a.dungeon")
        assert (len(graph), nx.is_tree(graph)) == (30, True)


def test_loops_remove_the_dead_ends(run):
    run(f"generate {HEXAGONS} -o plain.dungeon")
    maze = load("hex.dungeon")
    before, after = (
        {cell for cell, ways in passages(name).degree if ways == 1} - set(maze.ends)
        for name in ("plain.dungeon", "hex.dungeon")
    )
    assert before
    assert not after


def test_thin_changes_nothing_and_what_is_printed_is_the_file(run):
    assert run(f"generate {HEXAGONS} --loops 1 --thin").stdout == Path("hex.dungeon").read_text()


def test_the_route_crosses_every_level(run):
    run(f"generate {HEXAGONS} --levels 3 -o a.dungeon")
    route = json.loads(run("solve a.dungeon --json").stdout)["route"]
    assert {level for level, _, _ in route} == {0, 1, 2}
    assert nx.is_path(passages("a.dungeon"), list(map(tuple, route)))


@pytest.mark.parametrize("solver", SOLVERS)
def test_each_way_of_printing_a_solution_shows_the_same_real_route(run, solver):
    line, maze = f"solve hex.dungeon --solver {solver}", load("hex.dungeon")
    route = list(map(tuple, json.loads(run(f"{line} --json").stdout)["route"]))
    graph = passages("hex.dungeon")
    assert (route[0], route[-1]) == maze.ends
    assert all(graph.has_edge(*move) for move in pairwise(route))
    if solver in ("bfs", "astar", "bidirectional"):
        assert len(route) - 1 == nx.shortest_path_length(graph, *maze.ends)
    names = run(f"{line} --cells").stdout.split(":")[1].split()
    assert names == [f"R{row:02}C{col:02}" for _, row, col in route]
    text = run(line).stdout.splitlines()
    marks = [text[2 * row + 1][4 * col + 2 + 2 * (row % 2)] for _, row, col in route]
    assert "".join(marks) == "S" + "." * (len(route) - 2) + "G"


def test_what_solve_prints_is_not_read_back_as_squares(run):
    printed = run("solve hex.dungeon").stdout
    assert "drawing of hexagons" in run("validate -", 2, printed).stderr


def test_a_walled_in_cell_is_found_and_repaired(run):
    assert run("validate hex.dungeon").stdout.count("true") == 4
    document = json.loads(Path("hex.dungeon").read_text())
    rows = [list(row) for row in document["levels"][0]["rows"]]
    for _, row, col in passages("hex.dungeon")[0, 2, 2]:
        rows[2 + row + 1][2 + col + 1] = "*"
    document["levels"][0]["rows"] = list(map("".join, rows))
    Path("shut.dungeon").write_text(json.dumps(document))
    reached = nx.node_connected_component(passages("shut.dungeon"), load("hex.dungeon").start)
    report = json.loads(run("validate shut.dungeon --json", 1).stdout)
    assert (report["rows"], report["cols"], report["all_visited"]) == (5, 6, False)
    assert report["unreachable_cells"] == 30 - len(reached)
    run("repair shut.dungeon -o open.dungeon")
    assert nx.is_connected(passages("open.dungeon"))


def test_linked_mazes_are_one_valid_dungeon(run):
    run("link hex.dungeon hex.dungeon -o a.dungeon")
    graph = passages("a.dungeon")
    assert (len(graph), nx.is_connected(graph)) == (60, True)
    assert run("validate a.dungeon").stdout.count("true") == 4


@pytest.mark.parametrize("flags", ["", "--solution"])
@pytest.mark.parametrize("suffix", [*FORMATS, *EXPORTS])
def test_a_format_is_written_or_says_why_not(run, suffix, flags):
    line = f"convert hex.dungeon a{suffix} {flags}"
    if suffix in NO_HEXAGONS:
        assert "hexagons" in refusal(run, line)
        return
    run(line)
    assert Path(f"a{suffix}").stat().st_size
    if suffix in (".dungeon", ".png"):
        assert load(f"a{suffix}") == load("hex.dungeon")
    if suffix == ".gif":
        with Image.open("a.gif") as replay:
            assert replay.n_frames > 1


def test_graphml_has_the_passages_between_centres_one_apart(run):
    run("convert hex.dungeon a.graphml")
    graph = nx.read_graphml("a.graphml")
    cells = {name: (at["level"], at["row"], at["col"]) for name, at in graph.nodes(data=True)}
    edges = {frozenset((cells[a], cells[b])) for a, b in graph.edges}
    assert edges == set(map(frozenset, passages("hex.dungeon").edges))
    points = {name: (at["x"], at["y"]) for name, at in graph.nodes(data=True)}
    assert {round(math.dist(points[a], points[b]), 3) for a, b in graph.edges} == {1}


def test_a_book(run):
    run(f"book {HEXAGONS} --count 3 --per-page 2 -o hex.pdf")
    run("book --size 5x6 --seed 1 --thin --count 3 --per-page 2 -o thin.pdf")
    hexagons, squares = (
        [page.get_contents().get_data() for page in PdfReader(name).pages]
        for name in ("hex.pdf", "thin.pdf")
    )
    assert len(hexagons) == 4
    assert not set(hexagons) & set(squares)


@pytest.mark.parametrize(
    ("line", "why"),
    [
        (f"generate {HEXAGONS} -o a.dat", "would lose its hexagons. Save it as .dungeon"),
        (f"generate {HEXAGONS} -o a.txt", "would lose its hexagons. Save it as .dungeon"),
        (f"generate {HEXAGONS} --count 2 -o set", "A class set needs square cells"),
        (f"book {HEXAGONS} --count 2 --generator eller -o a.pdf", "needs square cells"),
        ("convert hex.dungeon a.dungeon --walls block", "needs square cells"),
        ("convert hex.dungeon a.dungeon --walls thin", "needs square cells"),
        ("convert hex.dungeon a.pdf --inch-squares", "needs square cells"),
        ("convert hex.dungeon a.png --cell-size 3", "at least 4 pixels"),
        ("link hex.dungeon square.dat -o a.dungeon", "square.dat: It has block walls"),
        ("link square.dat hex.dungeon -o a.dungeon", "hex.dungeon: It has hexagons"),
        ("repair hex.dungeon -o a.dat", "would lose its hexagons"),
    ],
)
def test_what_needs_squares_says_so(run, line, why):
    assert why in refusal(run, line)

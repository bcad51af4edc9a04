"""`mazeapp worksheet`, read back from its PDF."""

import re

import numpy as np
import pytest
from click.testing import CliRunner
from pypdf import PdfReader
from PySide6.QtCore import QSize

from mazeapp.bundled import resource
from mazeapp.cli.root import root
from mazeapp.engine import generate, load, save, solve
from mazeapp.engine.progress import Progress
from mazeapp.engine.solvers import SOLVERS
from mazeapp.exports.options import Worksheet
from mazeapp.exports.pages.paper import page_image, page_size
from mazeapp.exports.painting.raster import pixels_of
from mazeapp.exports.worksheet.pages import WorksheetPages
from tests.oracle import drawn

ENTRY = re.compile(r"((?:L\d+)?R\d+C\d+)(?: \(([\d.]+)\))?")
ROW = re.compile(r"(\d+) ?(Push|Pop|Enqueue|Dequeue|Insert|Extract) ")
MARSH = resource("examples/marsh.dat")
MAZES = {
    "block": generate(7, 9, seed=1, loops=1, terrain=0.4),
    "thin": generate(4, 5, seed=2, thin=True, loops=0.5),
    "hex": generate(4, 4, seed=3, grid="hex", loops=0.5),
    "levels": generate(5, 5, seed=4, levels=2),
}


@pytest.fixture
def make(tmp_path):
    def run(dungeon, options="", name="sheet.pdf"):
        save(dungeon, tmp_path / "maze.dungeon")
        words = ["worksheet", str(tmp_path / "maze.dungeon"), "-o", str(tmp_path / name)]
        return CliRunner().invoke(root, words + options.split(), catch_exceptions=False)

    return run


@pytest.fixture
def read(make, tmp_path):
    """The text of the students' pages, and of the key's."""

    def run(dungeon, options=""):
        result = make(dungeon, options)
        assert result.exit_code == 0, result.output
        pages = [
            " ".join(p.extract_text().split()) for p in PdfReader(tmp_path / "sheet.pdf").pages
        ]
        first = sum(not page.startswith("Key") for page in pages)
        assert all(page.startswith("Key") for page in pages[first:])
        return " ".join(pages[:first]), " ".join(pages[first:])

    return run


def rows_of(text):
    """For each filled row: whether it puts in, its cell and priority, and the container."""
    parts, rows = ROW.split(text)[1:], []
    for number, verb, rest in zip(parts[::3], parts[1::3], parts[2::3], strict=True):
        assert int(number) == len(rows) + 1
        entry, *held = [(name, float(cost or 0)) for name, cost in ENTRY.findall(rest)]
        rows.append((verb in ("Push", "Enqueue", "Insert"), entry, held))
    return rows


@pytest.mark.parametrize("maze", MAZES)
@pytest.mark.parametrize("solver", SOLVERS)
def test_the_key_is_the_trace_on_a_plain_list_and_students_get_only_row_one(read, solver, maze):
    dungeon = MAZES[maze]
    if dungeon.links and not SOLVERS[solver].takes_links:
        dungeon = drawn("S*G")  # it gives up
    students, key = read(dungeon, f"--solver {solver} --order up,right,down,left --steps 500")
    trace = solve(dungeon, solver, order="up,right,down,left").trace
    queue, held, expected = trace.script.container.name == "Queue", [], []
    for index, (action, *_) in enumerate(trace):
        if action == "push":
            entry = trace.layout.name(trace.vertex(index)), trace.cost(index) or 0
            held = sorted([*held, entry] if queue else [entry, *held], key=lambda e: e[1])
        else:
            entry, *held = held
        expected.append((action == "push", entry, held))
    assert rows_of(key) == expected
    assert rows_of(students) == expected[:1]
    six = "up-left, up-right, right, down-right, down-left, left"
    assert (six if maze == "hex" else "up, right, down, left") in students
    assert all(line.strip() in students for line in trace.script.pseudocode.splitlines())


def test_following_the_printed_rule_of_astar_gives_its_key(read):
    dungeon = load(MARSH)
    students, key = read(dungeon, "--solver astar --heuristic chebyshev --weight 2 --diagonal")
    ways = re.search(r"Neighbour order (.*?)\.", students)[1].split(", ")
    assert re.search("Chebyshev.*Multiply it by 2.*the newest comes out first", students)
    goal, rows, done = dungeon.goals[0][1:], [], set()
    held, spent = [], {dungeon.start[1:]: 0}

    def note(pushed, cell, cost):
        entries = [(f"R{r:02}C{c:02}", round(f, 2)) for (r, c), f in [(cell, cost), *held]]
        rows.append((pushed, entries[0], entries[1:]))

    def insert(cell):
        cost = spent[cell] + 2 * max(abs(cell[0] - goal[0]), abs(cell[1] - goal[1]))
        held[:] = sorted([(cell, cost), *held], key=lambda entry: round(entry[1], 6))
        note(True, cell, cost)

    insert(dungeon.start[1:])
    while len(rows) < 60:
        (row, col), cost = held.pop(0)
        note(False, (row, col), cost)
        for way in [] if (row, col) in done else ways:
            down, across = ("down" in way) - ("up" in way), ("right" in way) - ("left" in way)
            cell = row + down, col + across
            if dungeon.cells(0)[[row, cell[0], cell[0]], [cell[1], col, cell[1]]].any():
                continue
            total = spent[row, col] + np.hypot(down, across) * dungeon.costs(0)[cell]
            if cell not in done and total < spent.get(cell, np.inf) - 1e-6:
                spent[cell] = total
                insert(cell)
        done.add((row, col))
    assert rows_of(key) == rows[:60]


def test_steps_paper_and_key_are_heeded(read, tmp_path):
    students, key = read(MAZES["block"], "--steps 7 --paper letter")
    assert (len(rows_of(key)), re.search(r" 2 3 4 5 6 7 maze", students) is not None) == (7, True)
    assert [round(side) for side in PdfReader(tmp_path / "sheet.pdf").pages[0].mediabox[2:]] == [
        612,
        792,
    ]
    assert read(MAZES["block"], "--no-key")[1] == ""


def test_the_largest_maze_has_every_row_and_column_numbered(read):
    students, _ = read(generate(39, 39, seed=1, terrain=0.2), "--solver astar --diagonal --steps 1")
    assert all(students.count(f"{number:02}") >= 2 for number in range(39))


def test_levels_and_links_are_named_as_in_the_table(read):
    students, _ = read(load(resource("examples/keep.dungeon")), "--steps 1")
    assert "L00 is Gatehouse. L01 is Cellars." in students
    assert "Link 3 leads only from L00R10C08 to L01R01C01." in students


def test_every_page_is_black_and_white(qapp):
    sheet = WorksheetPages(Worksheet(load(MARSH), "dijkstra", steps=5), Progress())
    for page in sheet.pages:
        pixels = pixels_of(page_image(page, page_size(sheet.layout), QSize(600, 600), Progress()))
        assert (np.ptp(pixels, axis=2).max(), pixels.min()) == (0, 0)


@pytest.mark.parametrize(
    ("dungeon", "options", "name", "reason"),
    [
        (generate(61, 61, seed=1), "", "a.pdf", "too large to label"),
        (drawn("S  "), "", "a.pdf", "no goal"),
        (drawn("S G"), "", "a.png", "End its name in .pdf"),
        (drawn("S G"), "--steps 501", "a.pdf", "500"),
        (drawn("S G"), "--weight 2", "a.pdf", "makes no estimate"),
        (MAZES["thin"], "--diagonal", "a.pdf", "need block walls"),
    ],
)
def test_what_cannot_be_made_is_refused(make, tmp_path, dungeon, options, name, reason):
    result = make(dungeon, options, name)
    assert (result.exit_code, (tmp_path / name).exists()) == (2, False)
    assert reason in result.output

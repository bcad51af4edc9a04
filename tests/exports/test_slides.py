"""`mazeapp convert` with --step, --rulers, --speed and --contents."""

import csv
import json
import re
from pathlib import Path
from xml.etree import ElementTree

import numpy as np
import pytest
from click.testing import CliRunner
from PIL import Image, ImageColor, ImageSequence
from pypdf import PdfReader
from PySide6.QtGui import QImage, QPainter
from PySide6.QtSvg import QSvgRenderer

from mazeapp.bundled import resource
from mazeapp.cli.root import root
from mazeapp.drawing.theme import LIGHT
from mazeapp.engine import generate, load, save, solve
from mazeapp.engine.solvers import SOLVERS
from mazeapp.engine.tracing.replay import Replay
from mazeapp.exports.painting.raster import pixels_of

NAME = re.compile(r"R\d+C\d+")


@pytest.fixture
def run(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    Path("room.dat").write_text("5 6\n******\nS  9 *\n* *  *\n*    G\n******\n")
    save(generate(4, 5, seed=1, grid="hex", loops=1), "hex.dungeon")
    save(generate(4, 5, seed=1, thin=True, terrain=0.5), "thin.dungeon")
    save(generate(5, 5, seed=1, levels=2), "two.dungeon")
    save(generate(101, 101, seed=1), "large.dat")

    def invoke(line, status=0):
        result = CliRunner().invoke(root, line.split(), catch_exceptions=False)
        assert result.exit_code == status, result.output
        return result.output

    return invoke


def svg_texts(name="a.svg"):
    return [text.text for text in ElementTree.parse(name).iterfind(".//{*}text")]


def pdf_texts(name="a.pdf"):
    return [" ".join(page.extract_text().split()) for page in PdfReader(name).pages]


def test_a_pdf_has_a_page_for_each_step_with_the_queue_in_text(run):
    run("convert room.dat a.pdf --solver bfs --step 3-12")
    trace, queue, pages = solve(load("room.dat"), "bfs").trace, [], pdf_texts()
    assert len(pages) == 10
    for step, (action, _, row, col) in enumerate(trace[:12], 1):
        name = f"R{row:02}C{col:02}"
        queue = [*queue, name] if action == "push" else queue[1:]
        if step >= 3:
            listed, sentence = re.split("(?=Enqueue|Dequeue)", pages[step - 3])
            assert f"Step {step} of {len(trace)}" in listed
            assert (NAME.findall(listed), NAME.findall(sentence)[0]) == (queue, name)
    assert not any(page.images for page in PdfReader("a.pdf").pages)


def test_the_maze_stays_in_one_place(run):
    run("convert room.dat a.gif --solver astar --no-arrows --numbers none")
    with Image.open("a.gif") as gif:
        frames = [np.array(frame.convert("RGB")) for frame in ImageSequence.Iterator(gif)]
    solid = [(frame == ImageColor.getrgb(LIGHT.wall)).all(axis=2) for frame in frames]
    lasting = np.all(solid, axis=0).sum()
    assert lasting > 0.9 * max(walls.sum() for walls in solid)


@pytest.mark.parametrize("maze", ["room.dat", "thin.dungeon", "hex.dungeon", "two.dungeon"])
@pytest.mark.parametrize("shown", ["--step 9 --graph", "--step end --solver bidirectional"])
def test_the_svg_is_the_png_in_vectors(run, maze, shown):
    run(f"convert {maze} a.png {shown}")
    run(f"convert {maze} a.svg {shown}")
    png = QImage("a.png")
    drawn = QImage(png.size(), QImage.Format.Format_RGB32)
    with QPainter(drawn) as painter:
        QSvgRenderer("a.svg").render(painter)
    unlike = np.abs(pixels_of(png).astype(int) - pixels_of(drawn)).max(axis=2) > 24
    assert unlike.mean() < 0.025
    assert "<image" not in Path("a.svg").read_text()


def test_what_is_asked_for_is_shown(run):
    run("convert room.dat a.svg --solver astar --step 3")
    assert {"f = g + h", "7 = 1 + 6", "1+6", "05", "A*"} <= set(svg_texts())
    run("convert room.dat a.svg --solver astar --step 3 --numbers none --no-rulers")
    assert not {"1+6", "05"} & set(svg_texts())
    run("convert room.dat a.svg --step 2 --recursion --graph")
    assert {"Call stack", "search(R01C01)", "R03C04"} <= set(svg_texts())
    run("convert two.dungeon a.svg --step 1 --level 1")
    assert {"Level 1", "Level 2"} & set(svg_texts()) == {load("two.dungeon").levels[1].name}


def test_a_long_container_is_cut_short_with_a_count(run):
    run("convert large.dat a.svg --step 400")
    texts, trace = svg_texts(), solve(load("large.dat")).trace
    [rest] = [int(text.split()[1]) for text in texts if text.startswith("and ")]
    size = sum(1 if step.action == "push" else -1 for step in trace[:400])
    assert sum(bool(NAME.fullmatch(text)) for text in texts) + rest == size


def test_a_small_marker_keeps_its_colour_in_a_gif(run):
    save(load(resource("examples/marsh.dat")), "marsh.dat")
    run("convert marsh.dat a.gif --solver dijkstra --steps 640-end")
    with Image.open("a.gif") as gif:
        colours = {colour for _, colour in gif.convert("RGB").getcolors()}
    assert {ImageColor.getrgb(LIGHT.start), ImageColor.getrgb(LIGHT.goal)} <= colours


def test_a_gif_takes_a_range_and_a_speed(run):
    run("convert room.dat a.gif --steps 2-6 --speed 4")
    with Image.open("a.gif") as gif:
        assert [f.info["duration"] for f in ImageSequence.Iterator(gif)] == [250] * 4 + [3000]


def test_a_maze_has_rulers_only_if_asked(run):
    numbers = {f"{number:02}" for number in range(6)}
    for flag in "", "--rulers":
        for name in "a.svg", "a.png", "a.pdf", "b.pdf --inch-squares":
            run(f"convert room.dat {name} {flag}")
        for texts in svg_texts(), pdf_texts()[0].split(), pdf_texts("b.pdf")[1].split():
            assert numbers & set(texts) == (numbers if flag else set())
        assert load("a.png") == load("room.dat")


@pytest.mark.parametrize("solver", SOLVERS)
def test_a_csv_lists_the_contents_after_the_released_columns_and_is_read_back(run, solver):
    run(f"convert room.dat plain.csv --solver {solver}")
    run(f"convert room.dat a.csv --solver {solver} --contents")
    plain, full = (
        list(csv.reader(Path(n).read_text().splitlines())) for n in ("plain.csv", "a.csv")
    )
    assert ([row[:-1] for row in full], full[0][-1]) == (plain, "contents")
    replay = Replay(solve(load("room.dat"), solver).trace)
    for step, row in enumerate(full[1:], 1):
        replay.seek(step)
        entries = map(replay.entry, range(replay.size))
        assert row[-1].split() == [c.name() + ("" if f is None else f"={f}") for c, f in entries]
    report = json.loads(run("trace room.dat a.csv --json"))
    assert (report["legal"], report["steps"], bool(report["matches"])) == (
        True,
        replay.length,
        True,
    )


@pytest.mark.parametrize(
    ("line", "reason"),
    [
        ("room.dat a.png --step 999", "There is no step 999"),
        ("room.dat a.png --step -1", "is not like 12"),
        ("room.dat a.png --step 1-3", "export a PDF or a GIF"),
        ("room.dat a.pdf --step 5-2", "Give the earlier first"),
        ("room.dat a.pdf --step 1 --inch-squares", "does not go with --step"),
        ("room.dat a.csv --step 1", "--step is only for .gif, .png, .svg, .pdf"),
        ("room.dat a.png --graph", "Add --step"),
        ("room.dat a.png --step 1 --level 1", "There is no level 1"),
        ("room.dat a.png --step 1 --solver bfs --recursion", "not recursive"),
        ("room.dat a.png --step 1 --solver bfs --weight 2", "makes no estimate"),
        ("room.dat a.gif --speed nan", "is not from"),
        ("large.dat a.pdf --step all --solver bfs", "past the limit of 500"),
        ("large.dat a.pdf --step 1-450 --solver bfs", "tiles to draw as shapes"),
    ],
)
def test_what_cannot_be_shown_is_refused_with_the_reason(run, line, reason):
    assert reason in run(f"convert {line}", 2)
    assert not list(Path().glob("a.*"))


def test_contents_past_the_limit_are_refused(run):
    save(generate(301, 301, seed=1), "deep.dat")
    assert "past the limit of 5,000,000" in run("convert deep.dat a.csv --contents", 2)


def test_contents_do_not_hide_which_of_two_alike_solvers_wrote_a_csv(run):
    run("generate --size 9 --seed 1 -o perfect.dat")
    run("convert perfect.dat a.csv --solver tremaux --contents")
    assert json.loads(run("trace perfect.dat a.csv --json"))["matches"]["solver"] == "tremaux"

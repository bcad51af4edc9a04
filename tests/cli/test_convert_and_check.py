import json
import os
import subprocess
import sys
from pathlib import Path

import pytest
from click.testing import CliRunner
from PIL import Image
from pypdf import PdfReader

import mazeapp
from mazeapp.cli.root import root
from mazeapp.engine import generate, load, save
from mazeapp.engine.formats import FORMATS
from mazeapp.exports.table import EXPORTS


@pytest.fixture
def run(qapp, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    save(generate(9, 9, seed=1, loops=1), "a.dat")
    Path("shut.dat").write_text("3\n***\nS*G\n***\n")

    def invoke(line, status=0, typed=None):
        result = CliRunner().invoke(root, line, input=typed, catch_exceptions=False)
        assert result.exit_code == status, result.output
        return result

    return invoke


def python(*arguments):
    """In a new process, with no display and no hint of a platform."""
    kept = {key: value for key, value in os.environ.items() if not key.startswith("QT_")}
    where = {"PYTHONPATH": str(Path(mazeapp.__file__).parent.parent)}
    env = {key: value for key, value in kept.items() if "DISPLAY" not in key} | where
    return subprocess.run([sys.executable, *arguments], env=env, capture_output=True, check=True)


def test_convert_writes_every_format_that_list_names(run):
    suffixes = json.loads(run("list --json").stdout)["formats"]
    assert suffixes == [*FORMATS, *EXPORTS]
    for suffix in [*suffixes, ".uvtt", ".PNG"]:
        run(f"convert a.dat b{suffix}")
        assert Path(f"b{suffix}").stat().st_size
    assert load("b.png") == load("b.dungeon") == load("a.dat")


def test_drawing_needs_no_display(run):
    assert python("-m", "mazeapp", "convert", "a.dat", "a.pdf").stderr == b""
    assert PdfReader("a.pdf").pages[0].extract_text().split()[:3] == ["a", "G", "S"]


def test_what_does_not_draw_loads_neither_qt_nor_pillow(run):
    script = (
        "import sys; from mazeapp.cli.root import root\n"
        "for line in 'list', 'convert a.dat a.graphml', 'convert a.dat a.csv':\n"
        "    root(line.split(), standalone_mode=False)\n"
        "assert not {'PySide6', 'PIL'} & set(sys.modules)"
    )
    assert b".dd2vtt" in python("-c", script).stdout


def test_walls_convert_both_ways(run):
    run("convert a.dat thin.txt --walls thin")
    run("convert thin.txt back.dat --walls block")
    assert load("thin.txt").grid.name == "thin"
    assert load("back.dat") == load("a.dat")


def test_options_reach_the_export(run):
    run("convert - a.png --cell-size 20 --style ink", typed=Path("a.dat").read_text())
    with Image.open("a.png") as image:
        assert (image.size, image.getpixel((0, 0))) == ((180, 180), (0, 0, 0))
    assert "--walls thin" in run("convert a.dat a.svg --thickness 0.1").stderr
    run("convert a.dat a.pdf --paper Letter --inch-squares")
    assert [page.mediabox.width for page in PdfReader("a.pdf").pages] == [612] * 3
    run("convert a.dat b.txt --solution --solver dfs --order down,up,right,left")
    assert Path("b.txt").read_text() == "9\n" + run("solve a.dat --order down,up,right,left").stdout


def test_with_no_route_to_show_the_maze_is_written_and_the_status_is_1(run):
    assert "no route" in run("convert shut.dat shut.png --solution", 1).stderr
    assert load("shut.png") == load("shut.dat")


@pytest.mark.parametrize(
    ("line", "message"),
    [
        ("convert a.dat b.jpg", "cannot be written as .jpg"),
        ("convert a.dat b", "no suffix"),
        ("convert a.dat b.png --paper a4", "--paper is only for .pdf"),
        ("convert a.dat b.dat --style ink", "--style is only for"),
        ("convert a.dat b.png --solver bfs", "Add --solution"),
        ("convert a.dat b.png --thickness nan", "is not from"),
        ("convert a.dat b.gif --cell-size 500", "b.gif: This picture would be"),
        ("convert a.dat b.png --walls thin --cell-size 1", "at least 2 pixels"),
        ("convert a.dat nowhere/b.tmx", "folder does not exist"),
        ("convert shut.dat b.txt --walls thin", "shut.dat: This maze cannot have thin walls"),
        ("book --count 2 --size 9 -o b.png", "End its name in .pdf"),
        ("book --count 2 --size 9 --per-page 3 -o b.pdf", "--per-page"),
        ("generate --size 9 --count 2", "needs a folder"),
        ("generate --size 9 --no-route 0.5", "Add --count"),
        ("generate --size 9 --count 2 -o a.dat", "cannot be made"),
        ("check - -", "only once"),
    ],
)
def test_what_cannot_be_done_says_why_and_writes_nothing(run, line, message):
    assert message in run(line, 2).stderr
    assert sorted(path.name for path in Path().iterdir()) == ["a.dat", "shut.dat"]


def test_a_book(run):
    run("book --count 5 --size 7x9 --thin --seed 2 --per-page 4 --title Friday -o b.pdf")
    pages = PdfReader("b.pdf").pages
    assert [page.extract_text().startswith("Friday") for page in pages] == [True] * 4


@pytest.mark.parametrize("kind", ["", "--thin", "--levels 2"])
def test_a_sets_answers_and_what_solve_and_prompt_print_are_all_correct(run, kind):
    run(f"generate --size 7 --seed 1 --count 2 --no-route 0.5 {kind} -o set")
    statuses = []
    for maze in Path("set").glob("maze-*"):
        solved = CliRunner().invoke(root, ["solve", str(maze)])
        statuses.append(solved.exit_code)
        Path("asked.txt").write_text(run("prompt", typed=f"{maze}\n").stdout)
        answers = f"set/answers/{maze.stem}.txt asked.txt -"
        checked = run(f"check {maze.as_posix()} {answers}", typed=solved.stdout)
        assert checked.stdout.endswith("3 correct\n")
    assert sorted(statuses) == [0, 1]


def test_check_reports_each_answer_and_goes_on_past_an_unreadable_one(run):
    Path("m.dat").write_text("2 3\nS G\n   \n")
    Path("long.txt").write_text("S G\n...\n")
    Path("gap.txt").write_text("S G\n. .\n")
    assert run("check m.dat long.txt").stdout == "long.txt: correct. 4 moves; the shortest has 2.\n"
    assert "gap.txt: wrong. Gap at" in run("check m.dat long.txt gap.txt", 1).stdout
    result = run("check m.dat lost.txt long.txt gap.txt --json", 2)
    lost, long, gap = json.loads(result.stdout)
    assert result.stderr == f"lost.txt: {lost['problem']}\n"
    assert long == {
        "file": "long.txt", "correct": True, "shortest": False, "moves": 4, "problem": None,
        "cell": None,
    }  # fmt: skip
    assert (lost["correct"], gap["correct"], gap["cell"]) == (False, False, [0, 1, 1])


def test_a_dungeon_file_as_an_answer_is_faulted_in_its_own_terms(run):
    run("convert a.dat b.dungeon --solution")
    run("check a.dat b.dungeon")
    text = Path("b.dungeon").read_text()
    Path("b.dungeon").write_text(text.replace('"links"', "links"))
    line = text[: text.index('"links"')].count("\n") + 1
    assert f"Line {line}: The JSON is damaged" in run("check a.dat b.dungeon", 2).stderr
    save(generate(11, 9, seed=1), "b.dungeon")
    assert run("check a.dat b.dungeon", 1).stdout == (
        "b.dungeon: wrong. Changed maze: the one at line 7 is not this one.\n"
    )


def test_check_takes_the_symbols_of_the_maze_and_of_its_options(run):
    Path("own.txt").write_text("XXXXX\nBOOOX\nXOXOE\nXXXXX\n")
    Path("a.txt").write_text("XXXXX\nB...X\nXOX.E\nXXXXX\n")
    run("check own.txt a.txt --symbol B=start --symbol E=goal")
    Path("m.dat").write_text("4 5\n*****\nS   *\n* * G\n*****\n")
    run("check m.dat a.txt", 1)
    run("check m.dat a.txt --symbol B=start --symbol E=goal")


def test_check_strictly_wants_the_maze_with_no_route(run):
    Path("m.dat").write_text("1 3\nS*G\n")
    run("check m.dat -", typed="No route")
    assert "does not show the maze" in run("check m.dat - --strict", 1, typed="No route").stdout
    run("check m.dat - --strict", typed="No route\nS*G")

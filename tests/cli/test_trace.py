import json
import os
import subprocess
import sys

import pytest

from mazeapp.bundled import PACKAGE
from mazeapp.engine import load
from mazeapp.engine.classroom.traces.reading import MOST_BYTES
from mazeapp.engine.solvers import SOLVERS
from tests.cli.test_commands import CLASSIC, run
from tests.student_programs import backtracker, printed

CLOCKWISE = "up,right,down,left"


def test_a_match():
    steps = list(backtracker(load(CLASSIC)))
    result = run("trace", CLASSIC, "-", "--json", input=printed(steps))
    assert result.exit_code == 0
    assert json.loads(result.stdout) == {
        "legal": True,
        "steps": len(steps),
        "container": "stack",
        "matches": {"solver": "dfs", "order": "left,right,up,down"},
        "fault": None,
        "warnings": [],
        "nearest": None,
    }
    assert run("trace", CLASSIC, "-", input=printed(steps)).stdout == (
        f"Legal: {len(steps)} steps, with a stack. "
        "It matches Depth-first search (order: left, right, up, down).\n"
    )


def test_a_fault():
    text = "Solving\npush 1 0\npush 1 1\npop\n"
    result = run("trace", CLASSIC, "-", "--json", input=text)
    summary = json.loads(result.stdout)
    assert (result.exit_code, summary["legal"], summary["steps"]) == (1, False, 3)
    assert summary["matches"] is None
    assert summary["fault"] == {
        "line": 3,
        "step": 2,
        "cell": [0, 1, 1],
        "message": "It pushes R01C01, which is a wall.",
        "kind": "wall",
    }
    assert run("trace", CLASSIC, "-", input=text).stdout.startswith(
        "Fault at step 2 of 3, line 3. It pushes R01C01, which is a wall.\n"
    )


def test_a_warning_is_no_fault():
    result = run("trace", CLASSIC, "-", "--json", input="push 1 0\npop\n")
    summary = json.loads(result.stdout)
    assert (result.exit_code, summary["legal"], summary["matches"]) == (0, True, None)
    assert [(each["kind"], each["cell"]) for each in summary["warnings"]] == [
        ("untried", [0, 2, 0])
    ]
    assert (summary["nearest"]["solver"], summary["nearest"]["parts"]["step"]) == (
        "dfs-frontier",
        3,
    )


@pytest.mark.parametrize("solver", SOLVERS)
def test_what_solve_and_convert_write_reads_back(solver, tmp_path):
    options, csv = ("--solver", solver, "--order", CLOCKWISE), tmp_path / "trace.csv"
    run("convert", CLASSIC, csv, *options)
    texts = [run("solve", CLASSIC, "--trace", *options, *more).stdout for more in ([], ["--json"])]
    for text in (*texts, csv.read_text(encoding="utf-8")):
        summary = json.loads(run("trace", CLASSIC, "-", "--json", input=text).stdout)
        assert (summary["legal"], summary["matches"]["solver"]) == (True, solver)
        assert summary["steps"] == len(json.loads(texts[1])["trace"])


def test_input_that_cannot_be_used(tmp_path):
    bad, huge, goalless = tmp_path / "bad.txt", tmp_path / "huge.txt", tmp_path / "maze.dat"
    bad.write_text("push 1 0\npush 1\n")
    goalless.write_text("1 3\n S \n")
    with huge.open("wb") as file:
        file.truncate(MOST_BYTES + 1)
    for maze, file, said in [
        (CLASSIC, bad, "bad.txt, line 2: “push 1” has no cell"),
        (CLASSIC, huge, "huge.txt: This is past the limit of 2 GB"),
        (CLASSIC, CLASSIC, "There are no steps"),
        (CLASSIC, tmp_path / "none.txt", "none.txt: There is no such file"),
        (goalless, bad, "maze.dat: "),
        ("-", "-", "only once"),
    ]:
        result = run("trace", maze, file, "--json")
        assert (result.exit_code, result.stdout) == (2, "")
        assert said in result.stderr


SHOW = """
import sys
from PySide6.QtCore import QTimer
from mazeapp.cli import main
from mazeapp.widgets.application import Application

def run_until_loaded(application, run=Application.exec):
    playback = application.window.studio.playback
    def report():
        print(application.window.windowTitle(), playback.runs[0].title, playback.step)
        application.window.close()
    playback.loaded.connect(lambda: QTimer.singleShot(0, report))
    return run()

Application.exec = run_until_loaded
main()
"""


def test_show_opens_the_window_at_the_fault(tmp_path):
    (tmp_path / "steps.txt").write_text("push 1 0\npush 1 1\npop\n")
    homes = dict.fromkeys(("HOME", "XDG_CONFIG_HOME", "XDG_DATA_HOME"), str(tmp_path))
    result = subprocess.run(
        [sys.executable, "-c", SHOW, "trace", CLASSIC, "steps.txt", "--show"],
        env=os.environ | homes | {"PYTHONPATH": str(PACKAGE.parent), "PYTHONUTF8": "1"},
        cwd=tmp_path,
        capture_output=True,
        encoding="utf-8",
        timeout=60,
    )
    assert result.returncode == 1
    assert result.stdout.endswith("MAZE1.DAT[*] — Maze Studio steps.txt 2\n")

import subprocess
import sys
import time
from pathlib import Path

import pytest

from mazeapp.engine import load

ROOT = Path(__file__).parents[2]
# The real program, which has the button held down in the middle of a stroke when it is killed.
DRAWING = """
import sys
from PySide6.QtCore import QPointF, Qt
from PySide6.QtTest import QTest
from mazeapp.controller.studio import Studio
from mazeapp.widgets import application

def draw(studio, file):
    studio.files.open(file)
    while studio.jobs.busy:
        QTest.qWait(10)
    canvas = application.Application.instance().window.canvas
    first, last = (canvas.mapFromScene(QPointF(x, 0.5)) for x in (1.5, 3.5))
    QTest.mousePress(canvas.viewport(), Qt.MouseButton.LeftButton, pos=first)
    QTest.mouseMove(canvas.viewport(), last)

Studio.start = draw
application.run(sys.argv[1])
"""


def copies(home):
    return sorted(home.glob("recovery/*.dungeon"))


def autosave(ui):
    ui.studio.recovery.timer.setInterval(0)
    ui.qtbot.waitUntil(
        lambda: not ui.studio.recovery.timer.isActive() and not ui.studio.recovery.jobs.busy
    )


@pytest.fixture
def killed(tmp_path, monkeypatch):
    """The user's file, after the program was killed while it was being drawn on."""
    if sys.platform != "linux":
        pytest.skip("moves the data folder through XDG")
    (file := tmp_path / "mine.dat").write_text("1 6\nS    G\n")
    for variable in ("XDG_DATA_HOME", "XDG_CONFIG_HOME"):
        monkeypatch.setenv(variable, str(tmp_path / "xdg"))
    data = tmp_path / "xdg" / "mazeapp"
    with subprocess.Popen([sys.executable, "-c", DRAWING, file], cwd=ROOT) as program:
        deadline = time.monotonic() + 60
        while (
            not list(data.glob("recovery/*.json"))
            and time.monotonic() < deadline
            and program.poll() is None
        ):
            time.sleep(0.05)
        program.kill()
    data.rename(tmp_path / "home")
    return file


def test_work_comes_back_after_a_kill(killed, launch, tmp_path):
    undecided = launch()
    undecided.will_answer(None)
    undecided.studio.start(None)
    undecided.window.close()

    ui = launch()
    ui.will_answer("Restore")
    ui.studio.start(None)
    ui.wait()
    assert "mine.dat" in ui.prompts.asked[0]
    assert (ui.picture, ui.document.modified) == ("S*** G", True)
    assert killed.read_text() == "1 6\nS    G\n"
    ui.do("Save")
    autosave(ui)
    assert (load(killed), copies(tmp_path / "home")) == (ui.dungeon, [])


def test_discarded_work_is_not_offered_again(killed, ui, tmp_path):
    ui.will_answer("Discard")
    ui.studio.start(killed)
    ui.wait()
    assert (ui.picture, copies(tmp_path / "home")) == ("S    G", [])


def test_two_running_copies_leave_each_other_alone(launch, tmp_path):
    first = launch()
    first.click(0, 0)
    autosave(first)
    second = launch()
    second.studio.start(None)
    second.window.close()
    assert second.prompts.asked == []
    assert [load(copy) for copy in copies(tmp_path / "home")] == [first.dungeon]


def test_undoing_back_to_what_was_saved_leaves_no_copy(ui, tmp_path):
    ui.click(0, 0)
    autosave(ui)
    assert copies(tmp_path / "home")
    ui.undo()
    autosave(ui)
    assert copies(tmp_path / "home") == []


def test_edits_under_a_generated_maze_keep_a_copy_of_their_own(ui, tmp_path):
    def kept():
        autosave(ui)
        return sorted((load(copy) for copy in copies(tmp_path / "home")), key=lambda d: d.rows)

    ui.click(0, 0)
    drawn = ui.dungeon.copy()
    ui.do("Generate")
    ui.confirm()
    assert kept() == [drawn, ui.dungeon]
    ui.will_answer(tmp_path / "new.dat")
    ui.do("Save")
    assert kept() == [drawn]
    ui.undo()
    assert kept() == [drawn]
    ui.redo()
    assert kept() == [drawn]
    ui.will_answer("Discard")
    ui.window.close()
    assert list((tmp_path / "home" / "recovery").iterdir()) == []

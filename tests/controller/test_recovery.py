import json
import os
import subprocess
import sys
import time
from contextlib import contextmanager
from pathlib import Path

import pytest

from mazeapp.controller.slots import Slot, this_host
from mazeapp.engine import load
from mazeapp.engine.errors import Cancelled
from tests.driver import LEFT, Driver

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


# What version 1.0 left of an edited file, and of the maze that was generated over it.
OLD_COPY = """{
  "format": "mazeapp",
  "version": 1,
  "walls": "block",
  "levels": [
    {"name": "Level 0", "rows": [
      "%s"
    ]}
  ],
  "links": []
}
"""
DEAD = 2**22 + 1  # past the greatest process id
LOCKS = {
    "empty": "",
    "damaged": "\0\0\0",
    "another host's": "1\npython\nlaptop\n3d1219c7\n8bbf2376\n",
    "a process that has gone": f"{DEAD}\npython\n{this_host()}\n",
    "an id that is in use again": f"{os.getpid()}\n\n{this_host()}\n",
}


def leave_copy(home, name, row="S*   G", file=None, age=0):
    (folder := home / "recovery").mkdir(parents=True, exist_ok=True)
    copy = folder / f"{os.urandom(16).hex()}.dungeon"
    copy.write_text(OLD_COPY % row)
    os.utime(copy, (time.time() - age,) * 2)
    place = [str(file), [file.stat().st_mtime_ns, file.stat().st_size]] if file else [None, None]
    copy.with_suffix(".json").write_text(json.dumps([name, *place]))
    copy.with_suffix(".lock").write_text(LOCKS["a process that has gone"])
    return copy


def offered(ui):
    return [row[0] for row in ui.prompts.asked[-1]]


@contextmanager
def full_disk():
    limits = pytest.importorskip("resource")
    before = limits.getrlimit(limits.RLIMIT_FSIZE)
    limits.setrlimit(limits.RLIMIT_FSIZE, (0, before[1]))
    try:
        yield
    finally:
        limits.setrlimit(limits.RLIMIT_FSIZE, before)


@pytest.fixture
def home(tmp_path):
    return tmp_path / "home"


def copies(home):
    return sorted(home.glob("recovery/*.dungeon"))


def autosave(ui):
    ui.studio.recovery.timer.setInterval(0)
    ui.qtbot.waitUntil(
        lambda: not ui.studio.recovery.timer.isActive() and not ui.studio.recovery.jobs.busy
    )


def test_a_copy_holds_the_terrain(launch, home):
    ui = launch()
    ui.keys("T")
    ui.click(1, 1)
    autosave(ui)
    assert load(copies(home)[0]) == ui.dungeon != ui.dungeon.without_costs()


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
    ui.will_answer(("Restore", "mine.dat"))
    ui.studio.start(None)
    ui.wait()
    assert (ui.picture, ui.document.modified) == ("S*** G", True)
    assert killed.read_text() == "1 6\nS    G\n"
    ui.do("Save")
    autosave(ui)
    assert (load(killed), copies(tmp_path / "home")) == (ui.dungeon, [])


def test_discarded_work_is_not_offered_again(killed, ui, tmp_path):
    ui.will_answer(("Discard", "mine.dat"))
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


def test_every_copy_from_version_1_0_is_in_one_list_and_opens_whole(ui, home, tmp_path):
    (file := tmp_path / "mine.dat").write_text("1 6\nS    G\n")
    leave_copy(home, "mine.dat", file=file, age=60)
    leave_copy(home, "backtracker-5x5-seed-3", "S * *G")
    ui.will_answer(("Restore", "backtracker-5x5-seed-3"))
    ui.studio.start(None)
    ui.wait()
    assert [(name, folder) for name, _, folder in ui.prompts.asked[0]] == [
        ("backtracker-5x5-seed-3", "Never saved"),
        ("mine.dat", str(tmp_path)),
    ]
    assert (ui.picture, "1 other maze" in ui.notice) == ("S * *G", True)
    ui.will_answer(("Restore", "mine.dat"), "Save", tmp_path / "new.dat")
    ui.press_offer("Show…")
    ui.do("Save")
    assert (tmp_path / "new.dat").read_text() == "1 6\nS * *G\n"
    assert file.read_text() == "1 6\nS*   G\n"
    ui.window.close()
    assert list((home / "recovery").iterdir()) == []


@pytest.mark.parametrize("lock", LOCKS)
def test_a_copy_is_offered_whatever_its_lock_holds(ui, home, lock):
    leave_copy(home, "mine").with_suffix(".lock").write_text(LOCKS[lock])
    name = "mine (may be open on laptop)" if lock == "another host's" else "mine"
    ui.will_answer(None, ("Restore", name))
    ui.studio.start(None)
    ui.do("Recover Unsaved Work")
    assert ui.picture == "S*   G"
    ui.will_answer("Discard")
    ui.window.close()
    assert list((home / "recovery").iterdir()) == []


def test_a_copy_is_restored_on_a_full_disk_and_is_still_kept(launch, home):
    leave_copy(home, "mine")
    with full_disk():
        ui = launch()
        ui.will_answer(("Restore", "mine"))
        ui.studio.start(None)
        ui.wait()
        autosave(ui)
    assert ui.picture == "S*   G"
    assert [load(copy) for copy in copies(home)] == [ui.dungeon]


def test_restored_work_is_not_offered_to_a_second_window(launch, home):
    leave_copy(home, "mine")
    first = launch()
    first.will_answer(("Restore", "mine"))
    first.studio.start(None)
    first.wait()
    autosave(first)
    second = launch()
    second.do("Recover Unsaved Work")
    assert second.notice == "There is no unsaved work to recover."


def test_the_list_comes_back_after_a_discard_and_after_a_copy_that_is_damaged(ui, home):
    for age, name in enumerate(("unwanted", "damaged", "good")):
        copy = leave_copy(home, name, age=age * 60)
        if name == "damaged":
            copy.write_text(OLD_COPY[:60])
    ui.will_answer(("Discard", "unwanted"), ("Restore", "damaged"), ("Restore", "good"))
    ui.studio.start(None)
    ui.wait()
    assert (offered(ui), ui.picture) == (["damaged", "good"], "S*   G")
    assert ui.prompts.told[0].startswith("The changes could not be restored.")


@pytest.mark.parametrize("about", ["", "[1, 2, 3]", '["", null, null]', '{"a": 1}'])
def test_a_copy_whose_name_is_damaged_is_restored_untitled(ui, home, tmp_path, about):
    leave_copy(home, "mine").with_suffix(".json").write_text(about)
    ui.will_answer(("Restore", "Untitled"), tmp_path / "a.dat")
    ui.studio.start(None)
    ui.wait()
    ui.do("Save")
    assert (tmp_path / "a.dat").read_text() == "1 6\nS*   G\n"


def test_cancelling_a_restore_over_unsaved_work_keeps_both(ui, home):
    copy = leave_copy(home, "mine")
    ui.click(0, 0)
    drawn = ui.picture
    ui.will_answer(("Restore", "mine"), None)
    ui.do("Recover Unsaved Work")
    assert (ui.picture, copy.exists()) == (drawn, True)


def test_a_copy_is_never_paired_with_the_file_of_an_earlier_maze(ui, home, tmp_path, monkeypatch):
    ui.will_answer(tmp_path / "mine.dat", "Discard")
    ui.do("Save")
    ui.click(0, 0)
    autosave(ui)
    ui.do("Generate")
    monkeypatch.setattr("mazeapp.controller.slots.atomic_write", stop_here)
    ui.confirm()
    autosave(ui)
    (copy,) = copies(home)
    assert (load(copy), Slot(copy).origin().path) == (ui.dungeon, None)


def stop_here(path):
    raise Cancelled


def test_what_kills_leave_is_cleared_away_and_nothing_else(ui, home):
    folder = home / "recovery"
    leave_copy(home, "mine").with_suffix(".lock").unlink()
    (folder / "notes.txt").touch()
    kept = set(folder.iterdir())
    (folder / ".mazeapp-0123.tmp").write_text("half")
    leave_copy(home, "killed before its first copy was whole").unlink()
    ui.will_answer(None)
    ui.studio.start(None)
    assert set(folder.iterdir()) == kept


def test_a_draft_that_another_window_may_be_writing_is_left(launch, home):
    launch()
    fresh, old = (home / "recovery" / f".mazeapp-{name}.tmp" for name in "ab")
    fresh.touch()
    old.touch()
    os.utime(old, (time.time() - 3600,) * 2)
    launch().studio.start(None)
    assert (fresh.exists(), old.exists()) == (True, False)


@pytest.mark.parametrize("saved", [False, True])
def test_the_autosave_warning_stays_until_autosave_works(launch, home, tmp_path, saved):
    home.mkdir()
    (obstacle := home / "recovery").touch()  # a file, where the folder should be
    ui = launch()
    alarm = ui.window.stage.notice.alarm
    ui.click(0, 0)
    assert not alarm.isVisible()
    canvas = ui.canvas.geometry()
    autosave(ui)
    ui.studio.recovery.timer.setInterval(3_600_000)  # or another failure would bring it back
    ui.click(0, 1)
    ui.do("Solve")
    ui.keys("E")
    assert alarm.isVisible()
    if saved:
        ui.will_answer(tmp_path / "mine.dat")
        ui.do("Save")
    autosave(ui)
    assert (alarm.isVisible(), alarm.text()) == (True, "Autosave is not working…")
    assert ui.canvas.geometry() == canvas
    ui.qtbot.mouseClick(alarm, LEFT)
    assert str(obstacle) in ui.prompts.told[0]

    obstacle.unlink()
    ui.studio.recovery.retry.setInterval(0)
    ui.qtbot.waitUntil(alarm.isHidden)
    assert [load(copy) for copy in copies(home)] == ([] if saved else [ui.dungeon])
    second = launch()
    second.studio.start(None)
    assert second.prompts.asked == []  # the lock has been taken too


@pytest.mark.skipif(sys.platform == "win32", reason="too long a name is merely not found there")
def test_a_recovery_folder_that_cannot_be_read_is_reported_at_launch(qtbot, tmp_path):
    ui = Driver(qtbot, tmp_path / ("x" * 300), None)
    ui.studio.start(None)
    shown = ui.window.stage.notice.alarm.isVisible()
    ui.close()
    assert shown

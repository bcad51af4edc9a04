"""The built program, from another folder and with no Python on PATH."""

import json
import subprocess
import sys

import pytest

from mazeapp import APP_NAME, __version__
from mazeapp.bundled import guide_files, guide_folder
from mazeapp.drawing.theme import LIGHT
from mazeapp.engine import generate, load, save
from tests.classroom import PYTHON, Classroom
from tests.end_to_end.jobs import try_the_commands
from tests.end_to_end.screen import new_user, running, wait_for

pytestmark = pytest.mark.executable
on_x11 = pytest.mark.skipif(sys.platform != "linux", reason="drives the window through X11")


def logged_faults(home):
    (log,) = home.rglob("mazeapp.log")
    return log.read_text("utf-8")


def test_the_engine_is_compiled(executable, tmp_path):
    said = subprocess.check_output([executable, "--version"], env=new_user(tmp_path), text=True)
    assert said == f"mazeapp {__version__} (compiled)\n"


def test_the_commands_work_with_no_display(executable, tmp_path):
    try_the_commands([executable], tmp_path, new_user(tmp_path))


@pytest.mark.skipif(sys.platform != "linux", reason="asks glibc's loader")
def test_a_command_that_draws_nothing_does_not_load_qt(executable, tmp_path):
    environment = new_user(tmp_path) | {"LD_DEBUG": "files"}
    loaded = subprocess.run([executable, "list"], env=environment, capture_output=True).stderr
    assert b"libpython" in loaded
    assert b"libQt6" not in loaded


@pytest.mark.parametrize("own", [{}, {"LD_LIBRARY_PATH": "/opt/a", "QT_PLUGIN_PATH": "/opt/b"}])
@pytest.mark.skipif(sys.platform != "linux", reason="other systems add variables of their own")
def test_a_students_program_gets_the_teachers_environment(executable, tmp_path, monkeypatch, own):
    room, seen = Classroom(tmp_path, monkeypatch), tmp_path / "seen.json"
    room.enrol("a", f"import json; json.dump(dict(os.environ), open({str(seen)!r}, 'w')); solve()")
    environment = new_user(tmp_path) | own
    command = [executable, "grade", room.mazes, room.submissions, "--run", PYTHON]
    subprocess.run(command, env=environment, check=True, timeout=120)
    given = json.loads(seen.read_text())
    del given["PWD"], given["MAZEAPP_RUN"]
    assert given == environment


@on_x11
def test_the_first_launch_shows_an_example_that_solves(executable, screen, tmp_path):
    environment = new_user(tmp_path) | {"DISPLAY": screen.display}
    with running([executable], cwd=tmp_path, env=environment, stderr=subprocess.PIPE) as program:
        screen.focus(f"{APP_NAME}$")
        wait_for(lambda: screen.count(LIGHT.wall) > 10_000, "the maze")
        unsolved = screen.count(LIGHT.route)
        screen.xdotool("key", "F5")
        wait_for(lambda: screen.count(LIGHT.route) > unsolved + 2_000, "the route")
        screen.xdotool("key", "ctrl+q")
        assert program.communicate(timeout=30)[1] == b""
        assert program.returncode == 0
    assert logged_faults(tmp_path) == ""


@on_x11
def test_the_guide_is_bundled_whole_and_opens(executable, screen, tmp_path):
    bundled = executable.parent / "_internal" / "mazeapp" / "resources" / "guide"
    for file in guide_files():
        assert (bundled / file).read_bytes() == (guide_folder() / file).read_bytes()
    environment = new_user(tmp_path) | {"DISPLAY": screen.display}
    with running([executable], cwd=tmp_path, env=environment):
        screen.focus(f"{APP_NAME}$")
        screen.xdotool("key", "F1")
        screen.focus("^Guide")
    assert logged_faults(tmp_path) == ""


@on_x11
def test_a_file_is_opened_edited_and_saved(executable, screen, tmp_path):
    dungeon, file = generate(9, 9, seed=1), tmp_path / "my maze.dat"
    save(dungeon, file)
    environment = new_user(tmp_path) | {"DISPLAY": screen.display}
    with running([executable, file.name], cwd=tmp_path, env=environment) as program:
        assert screen.focus(r"^my maze\.dat") == f"my maze.dat — {APP_NAME}"
        wait_for(lambda: screen.count(LIGHT.wall) > 10_000, "the maze")
        screen.xdotool("mousemove", *screen.middle_of(LIGHT.wall), "click", 1)
        screen.focus(r"^my maze\.dat\*")
        screen.xdotool("key", "ctrl+s")
        wait_for(lambda: load(file) != dungeon, "the save")
        changed = load(file).levels[0].tiles != dungeon.levels[0].tiles
        assert [index.tolist() for index in changed.nonzero()] == [[4], [4]]
        screen.focus(r"^my maze\.dat [^*]")
        screen.xdotool("key", "ctrl+q")
        assert program.wait(30) == 0
    assert logged_faults(tmp_path) == ""


@pytest.mark.skipif(sys.platform != "darwin", reason="elsewhere the window is driven")
def test_the_window_stays_open(executable, tmp_path):
    started = running([executable], cwd=tmp_path, env=new_user(tmp_path))
    with started as program, pytest.raises(subprocess.TimeoutExpired):
        program.wait(10)

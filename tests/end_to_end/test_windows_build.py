"""The build for Windows, and its installer, which really installs for the user who runs this."""

import ctypes
import os
import shutil
import subprocess
import sys
from contextlib import contextmanager
from fnmatch import fnmatch
from pathlib import Path

import pytest

from mazeapp import APP_NAME, __version__
from mazeapp.engine import generate, load, save
from tests.classroom import PYTHON, Classroom
from tests.end_to_end.screen import new_user, running, wait_for

if sys.platform == "win32":
    import winreg

pytestmark = [
    pytest.mark.executable,
    pytest.mark.skipif(sys.platform != "win32", reason="is for Windows"),
]
CLASSES, WM_CLOSE = r"Software\Classes", 0x10
LISTING = r"Software\Microsoft\Windows\CurrentVersion\Uninstall\MazeStudio"
# Each library at the top of the folder, and the licence that covers it.
LICENSED = {
    "python3*.dll": "Python",
    "*.pyd": "Python",
    "*ffi-*.dll": "libffi",
    "libbz2.dll": "libbz2",
    "libexpat.dll": "libexpat",
    "liblzma.dll": "liblzma",
    "zlib.dll": "zlib",
    "vcruntime*.dll": "Microsoft Visual C++ Runtime",
    "msvcp*.dll": "Microsoft Visual C++ Runtime",
}


def window_called(title):
    return ctypes.windll.user32.FindWindowW(None, title)


@contextmanager
def shown(title):
    """Wait for the window, and close it afterwards as its user would."""
    window = wait_for(lambda: window_called(title), f"a window called {title}", seconds=120)
    try:
        yield
    finally:
        ctypes.windll.user32.PostMessageW(window, WM_CLOSE, 0, 0)
        wait_for(lambda: not window_called(title), "the window to close")


def registry(key):
    """Every value at or under the key, by its path."""
    found, waiting = {}, [key]
    while waiting:
        path = waiting.pop()
        try:
            handle = winreg.OpenKey(winreg.HKEY_CURRENT_USER, path)
        except FileNotFoundError:
            continue
        with handle:
            keys, values, _ = winreg.QueryInfoKey(handle)
            found[path] = dict(winreg.EnumValue(handle, index)[:2] for index in range(values))
            waiting += [rf"{path}\{winreg.EnumKey(handle, index)}" for index in range(keys)]
    return found


def double_click(file):
    """The command that Explorer would run. Wine's own shell ignores a user's file types."""
    kind = winreg.QueryValue(winreg.HKEY_CURRENT_USER, rf"{CLASSES}\{file.suffix}")
    command = winreg.QueryValue(winreg.HKEY_CURRENT_USER, rf"{CLASSES}\{kind}\shell\open\command")
    return command.replace("%1", str(file))


def traces():
    names = (".dat", ".dungeon", "MazeStudio.Dungeon", "MazeStudio.Maze")
    keys = [registry(key) for key in (LISTING, *(rf"{CLASSES}\{name}" for name in names))]
    return keys, list(Path(os.environ["APPDATA"], "Microsoft").rglob(f"{APP_NAME}.lnk"))


@pytest.fixture
def setup(executable):
    found = list(executable.parents[1].glob(f"mazeapp-{__version__}-*-setup.exe"))
    assert found, "Install NSIS, and build again."
    if registry(LISTING):
        pytest.skip(f"would remove this user's own {APP_NAME}")
    return found[0]


@pytest.fixture
def another_programs_dat():
    key = rf"{CLASSES}\.dat\OpenWithProgids"
    with winreg.CreateKey(winreg.HKEY_CURRENT_USER, key) as handle:
        winreg.SetValueEx(handle, "Another.Program", 0, winreg.REG_SZ, "")
        yield
        winreg.DeleteValue(handle, "Another.Program")


def test_the_window_opens_a_file_and_closes(executable, tmp_path):
    save(generate(9, 9, seed=1), tmp_path / "my maze é.dat")
    command = [executable.with_stem(APP_NAME), "my maze é.dat"]
    with running(command, cwd=tmp_path, env=new_user(tmp_path)) as program:
        with shown(f"my maze é.dat — {APP_NAME}"):
            pass
        assert program.wait(60) == 0


def test_the_windowed_program_can_talk_to_the_process_that_draws_an_svg(executable, tmp_path):
    save(generate(9, 9, seed=1), tmp_path / "a.dat")
    subprocess.run([executable, "convert", "a.dat", "a.svg"], cwd=tmp_path, check=True)
    command = [executable.with_stem(APP_NAME), "convert", "a.svg", "b.dat"]
    subprocess.run(command, cwd=tmp_path, check=True, timeout=120)
    assert load(tmp_path / "b.dat") == load(tmp_path / "a.dat")


def test_a_command_that_draws_nothing_needs_no_qt(executable, tmp_path):
    no_qt = shutil.ignore_patterns("PySide6", "shiboken6")
    copy = shutil.copytree(executable.parent, tmp_path / "copy", ignore=no_qt)
    said = subprocess.check_output([copy / executable.name, "--version"], env=new_user(tmp_path))
    assert __version__.encode() in said


def test_a_students_program_is_run_and_graded(executable, tmp_path, monkeypatch):
    room = Classroom(tmp_path, monkeypatch)
    room.enrol("a", "assert 'QT_PLUGIN_PATH' not in os.environ; solve()")
    command = [executable, "grade", room.mazes, room.submissions, "--run", PYTHON]
    assert subprocess.run(command, timeout=300).returncode == 0


@pytest.mark.parametrize("name", [APP_NAME, "mazeapp"])
def test_each_program_carries_its_version(executable, name):
    import pefile  # which PyInstaller brings

    with pefile.PE(executable.with_stem(name)) as program:
        (texts,) = (part for part in program.FileInfo[0] if part.Key == b"StringFileInfo")
        entries = texts.StringTable[0].entries
    assert entries[b"ProductName"].decode() == APP_NAME
    assert entries[b"FileVersion"].decode() == __version__
    assert entries[b"OriginalFilename"].decode() == f"{name}.exe"


def test_every_library_has_its_licence(executable):
    licences = {file.stem: file for file in (executable.parent / "licences").iterdir()}
    for file in (executable.parent / "_internal").iterdir():
        if file.suffix.lower() in (".dll", ".pyd"):
            titles = [title for pattern, title in LICENSED.items() if fnmatch(file.name, pattern)]
            assert set(titles) & set(licences), file.name
    assert "PYTHON SOFTWARE FOUNDATION LICENSE" in licences["Python"].read_text("utf-8")


@pytest.mark.usefixtures("another_programs_dat")
def test_it_installs_opens_a_dungeon_upgrades_and_leaves_nothing(setup, tmp_path):
    before = traces()
    folder = Path(os.environ["LOCALAPPDATA"], "Programs", APP_NAME)
    assert b'level="asInvoker"' in setup.read_bytes()
    subprocess.run([setup, "/S"], check=True)
    try:
        assert registry(LISTING)[LISTING]["DisplayVersion"] == __version__
        assert len(traces()[1]) == 1
        dat = registry(rf"{CLASSES}\.dat")
        assert "MazeStudio.Maze" in dat[rf"{CLASSES}\.dat\OpenWithProgids"]
        assert dat[rf"{CLASSES}\.dat"] == before[0][1][rf"{CLASSES}\.dat"]

        (stale := folder / "_internal" / "stale.pyd").touch()
        save(generate(9, 9, seed=1), tmp_path / "my keep.dungeon")
        command = double_click(tmp_path / "my keep.dungeon")
        with running(command, env=new_user(tmp_path)) as program:
            with shown(f"my keep.dungeon — {APP_NAME}"):
                assert subprocess.run([setup, "/S"]).returncode == 2  # since it is running
                assert stale.exists()
            assert program.wait(60) == 0
        subprocess.run([setup, "/S"], check=True)
        assert not stale.exists()
        (folder / "mine.dat").touch()
    finally:
        subprocess.run([folder / "uninstall.exe", "/S"], check=True)  # hands over to a copy
        wait_for(lambda: not registry(LISTING), "the uninstaller", seconds=120)
    assert traces() == before
    assert [file.name for file in folder.iterdir()] == ["mine.dat"]
    shutil.rmtree(folder)

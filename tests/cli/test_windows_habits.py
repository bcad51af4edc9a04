"""Where Windows differs. Most run on any system, by giving it that habit of Windows."""

import errno
import json
import os
import subprocess
import sys
from pathlib import Path

import click
import pytest

from mazeapp.bundled import PACKAGE
from mazeapp.cli import file_names, main
from mazeapp.engine import load
from tests.cli.test_commands import run

MAZE, ANSWER = "3\n*S*\n* *\n*G*\n", "*S*\n*.*\n*G*\n"
ON_WINDOWS = sys.platform == "win32"


@pytest.fixture(autouse=True)
def folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(file_names, "SHELL_EXPANDS", False)
    Path("maze1.dat").write_text(MAZE)


def test_nothing_but_a_list_of_files_is_a_pattern(monkeypatch):
    class AsWindows:
        name = "nt"

        def __getattr__(self, name):
            return getattr(os, name)

    monkeypatch.setattr(click.core, "os", AsWindows())
    for stream in ("stdout", "stderr"):
        monkeypatch.setattr(sys, stream, None)
    monkeypatch.setattr(sys, "argv", ["", "convert", "maze1.dat", "maze[1].dat", "--wall", "*"])
    with pytest.raises(SystemExit, match="0"):
        main()
    assert Path("maze1.dat").read_text() == MAZE
    assert load("maze[1].dat") == load("maze1.dat")


@pytest.mark.parametrize(
    ("pattern", "files"),
    [
        ("*.txt", ["a1.txt", "a[1].txt", "B.txt"]),
        ("a?.txt", ["a1.txt"]),
        ("a[1].txt", ["a[1].txt"]),
        ("a[1]*", ["a[1].txt"]),
    ],
)
def test_answers_may_be_named_by_a_pattern(pattern, files):
    for name in ("B.txt", "a1.txt", "a[1].txt"):
        Path(name).write_text(ANSWER)
    rows = json.loads(run("check", "maze1.dat", pattern, "--json").stdout)
    assert [(row["file"], row["correct"]) for row in rows] == [(file, True) for file in files]


def test_levels_may_be_named_by_a_pattern():
    Path("maze2.dat").write_text(MAZE)
    assert run("link", "maze?.dat", "-o", "both.dungeon").exit_code == 0
    assert len(load("both.dungeon").levels) == 2


def test_a_pattern_that_matches_nothing_is_named():
    result = run("link", "*.txt", "-o", "both.dungeon")
    assert result.exit_code == 2
    assert result.stderr.startswith("*.txt: There is no such file.")


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "cp1252", "cp850"])
def test_prompt_takes_a_name_in_the_encoding_that_it_was_piped_in(monkeypatch, encoding):
    monkeypatch.setattr(file_names, "CODE_PAGES", ("cp1252", "cp850"))
    Path("café.dat").write_text(MAZE)
    result = run("prompt", input='"café.dat" \r\n'.encode(encoding))
    assert (result.exit_code, result.stderr, ANSWER in result.stdout) == (0, "", True)


@pytest.mark.parametrize("encoding", ["utf-8", "cp1252"])
def test_prompt_spells_a_missing_name_rightly(monkeypatch, encoding):
    monkeypatch.setattr(file_names, "CODE_PAGES", ("cp1252", "cp850"))
    assert run("prompt", input="café.dat\n".encode(encoding)).stderr.startswith("café.dat: There")


def test_a_reader_that_has_gone_is_no_fault():
    reader, writer = os.pipe()
    os.close(reader)
    command = [sys.executable, "-m", "mazeapp", "list"]
    result = subprocess.run(command, cwd=PACKAGE.parent, stdout=writer, stderr=subprocess.PIPE)
    os.close(writer)
    assert (result.returncode, result.stderr) == (141, b"")


def test_saving_onto_a_folder_says_so():
    Path("out.dat").mkdir()
    assert "This is a folder." in run("convert", "maze1.dat", "out.dat").stderr


def test_saving_over_a_file_that_is_held_open_says_so(monkeypatch):
    def refuse(*_):
        raise PermissionError(errno.EACCES, "Access is denied")

    if not ON_WINDOWS:
        monkeypatch.setattr(Path, "replace", refuse)
    with Path("maze1.dat").open():
        result = run("generate", "--size", "5", "-o", "maze1.dat")
    assert "maze1.dat: Another program has this file open." in result.stderr
    assert [file.read_text() for file in Path().iterdir()] == [MAZE]


@pytest.mark.skipif(not ON_WINDOWS, reason="other systems allow these names")
@pytest.mark.parametrize("name", ["why?.dat", "a|b.dat", "level:1.dat", "maze1.dat:2.dat"])
def test_a_name_that_windows_forbids_is_refused(name):
    assert "name cannot hold" in run("convert", "maze1.dat", name).stderr
    assert [file.name for file in Path().iterdir()] == ["maze1.dat"]

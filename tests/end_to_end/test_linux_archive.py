"""The archive as a user gets it: what is in it, and installing it."""

import os
import re
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

from mazeapp import __version__
from mazeapp.bundled import PACKAGE, licence_texts
from tests.end_to_end.screen import new_user

pytestmark = [pytest.mark.executable, pytest.mark.skipif(sys.platform != "linux", reason="Linux")]

FILES = {
    "crypt.dungeon": (b'{"format": "mazeapp"}', "application/x-mazeapp-dungeon"),
    "maze.dat": (b"3\n*S*\n* *\n*G*\n", "text/x-mazeapp-dat"),
    "MAZE1.DAT": (b"3 4\r\n****\r\nE  X\r\n****\r\n", "text/x-mazeapp-dat"),
    "readings.dat": (b"1.5 2.5\n3.5 4.5\n", "text/plain"),
    "mail.dat": (bytes(range(256)), "application/octet-stream"),
}


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    (archive,) = (PACKAGE.parent / "dist").glob(f"mazeapp-{__version__}-linux-*.tar.gz")
    downloads = tmp_path_factory.mktemp("downloads")
    subprocess.run(["tar", "-xzf", archive], cwd=downloads, check=True)
    return downloads / "mazeapp"


def files_in(folder):
    return [path for path in folder.rglob("*") if path.is_file() and not path.is_symlink()]


def test_the_folder_is_at_most_170_megabytes(folder):
    assert sum(file.stat().st_size for file in files_in(folder)) <= 170_000_000


def test_only_the_qt_that_is_used_is_inside_and_no_cython(folder):
    qt = {re.sub(r"libQt6|\..*", "", file.name) for file in folder.rglob("libQt6*")}
    modules = {"Core", "Gui", "Widgets", "Svg", "PrintSupport"}
    assert {"Widgets", "XcbQpa"} <= qt <= modules | {"DBus", "XcbQpa", "WaylandClient"}
    assert [path for path in folder.rglob("*") if path.name == "Cython"] == []
    assert list(folder.rglob("*.qm")) == []


def test_every_library_finds_those_that_it_needs(folder):
    libraries = [file for file in files_in(folder) if ".so" in file.name]
    # These two load only where the desktop has GTK or CUPS.
    libraries = [file for file in libraries if not re.search("gtk3|cups", file.name)]
    environment = {**os.environ, "LD_LIBRARY_PATH": str(folder / "_internal")}
    listing = subprocess.check_output(["ldd", *libraries], env=environment, text=True)
    assert "libQt6Gui" in listing
    assert re.findall(r"(\S+) => not found", listing) == []


def test_the_licences_cover_what_is_inside_and_are_where_about_looks(folder):
    texts = {file.stem: file.read_text("utf-8") for file in (folder / "licences").iterdir()}
    assert {title for title, _ in licence_texts().items() - texts.items()} == {"QtPy"}
    assert texts.keys() >= {"ICU", "PyInstaller", "libxcb-cursor", "libxkbcommon"}
    assert all(len(text) > 500 for text in texts.values())
    shown = folder / "_internal" / "mazeapp" / "resources" / "licences"
    assert {file.stem for file in shown.iterdir()} == texts.keys()


def test_install_gives_a_menu_entry_and_file_types_and_uninstall_takes_them_away(folder, tmp_path):
    home = tmp_path / "my $home"
    home.mkdir()
    environment = new_user(home) | {"PATH": os.defpath}

    def run(*command):
        return subprocess.check_output(command, cwd=tmp_path, env=environment, text=True)

    run(shutil.copytree(folder, tmp_path / "download", symlinks=True) / "install.sh")
    shutil.rmtree(tmp_path / "download")
    installed = home / ".local" / "opt" / "mazeapp"
    run(installed / "install.sh")  # again, and from the copy that it replaces
    assert __version__ in run(home / ".local" / "bin" / "mazeapp", "--version")
    entry = home / ".local" / "share" / "applications" / "mazeapp.desktop"
    assert run("desktop-file-validate", entry) == ""
    for name, (contents, kind) in FILES.items():
        (tmp_path / name).write_bytes(contents)
        assert f"content-type: {kind}\n" in run("gio", "info", "-a", "standard::content-type", name)
        # GIO lists an entry only if it can parse Exec and find the program.
        assert ("mazeapp.desktop" in run("gio", "mime", kind)) == ("mazeapp" in kind)

    run(installed / "uninstall.sh")
    assert [Path(path).name for path in home.rglob("*mazeapp*")] == []

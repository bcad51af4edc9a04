import sys

import pytest

from mazeapp import APP_NAME
from mazeapp.bundled import PACKAGE
from tests.end_to_end.screen import virtual_screen

DIST = PACKAGE.parent / "dist"
PROGRAMS = {"win32": "mazeapp/mazeapp.exe", "darwin": f"{APP_NAME}.app/Contents/MacOS/mazeapp"}


@pytest.fixture
def executable():
    path = DIST / PROGRAMS.get(sys.platform, "mazeapp/mazeapp")
    assert path.is_file(), "Build it first: python3 packaging/bootstrap.py package"
    return path


@pytest.fixture
def screen(tmp_path_factory):
    with virtual_screen(tmp_path_factory.mktemp("screen")) as started:
        yield started

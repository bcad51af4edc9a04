import pytest

from tests.classroom import Classroom


@pytest.fixture
def room(tmp_path, monkeypatch):
    return Classroom(tmp_path, monkeypatch)

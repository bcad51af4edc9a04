import io
import os
import stat
import sys

import pytest

from mazeapp.engine.errors import Cancelled, MazeError
from mazeapp.engine.formats import (
    CannotOpen,
    atomic_write,
    file_text,
    files,
    read_bytes,
    read_file,
    read_limited,
    save,
)
from mazeapp.engine.limits import MAX_FILE_BYTES
from mazeapp.engine.progress import Progress
from tests.engine.formats.helpers import maze, refusal

posix = pytest.mark.skipif(sys.platform == "win32", reason="needs modes and symbolic links")


@pytest.fixture
def old(tmp_path):
    path = tmp_path / "a.dat"
    path.write_bytes(b"old")
    return path


def write(path, failure=None):
    with atomic_write(path) as file:
        file.write(b"new")
        if failure:
            raise failure


@pytest.mark.parametrize(
    ("failure", "raised"), [(OSError(28, "full"), MazeError), (Cancelled(), Cancelled)]
)
def test_a_failure_leaves_the_old_file_and_no_litter(old, failure, raised):
    with pytest.raises(raised):
        write(old, failure)
    assert list(old.parent.iterdir()) == [old]
    assert old.read_bytes() == b"old"


@posix
def test_a_link_and_a_mode_are_kept(old):
    old.chmod(0o640)
    link = old.with_name("link.dat")
    link.symlink_to(old)
    write(link)
    assert link.is_symlink()
    assert (old.read_bytes(), stat.S_IMODE(old.stat().st_mode)) == (b"new", 0o640)


def test_a_new_file_has_the_usual_mode(old):
    write(old.with_name("b.dat"))
    assert old.with_name("b.dat").stat().st_mode == old.stat().st_mode


def test_a_read_only_file_is_respected(old):
    old.chmod(0o444)
    with pytest.raises(MazeError, match="read-only"):
        write(old)
    assert old.read_bytes() == b"old"


def test_a_missing_folder_is_named(tmp_path):
    with pytest.raises(MazeError, match="folder does not exist"):
        write(tmp_path / "no" / "a.dat")


def test_cancel_stops_reading_and_saving(old):
    progress = Progress()
    progress.cancel()
    with pytest.raises(Cancelled):
        save(maze("SG"), old, progress=progress)
    with pytest.raises(Cancelled):
        read_bytes(file_text(maze("SG")).encode(), "a.dat", progress=progress)
    assert old.read_bytes() == b"old"


@pytest.mark.parametrize(
    ("name", "words"), [("no", "no such file"), ("", "folder"), ("\0", "null")]
)
def test_what_cannot_be_opened(tmp_path, name, words):
    with pytest.raises(CannotOpen, match=words):
        read_file(tmp_path / name)


@posix
def test_a_file_without_permission(old):
    old.chmod(0)
    if os.access(old, os.R_OK):
        pytest.skip("this user may read anything")
    with pytest.raises(CannotOpen, match="permission"):
        read_file(old)


def test_an_endless_stream_stops_at_the_limit(monkeypatch):
    class Endless(io.RawIOBase):
        def read(self, size):
            return bytes(size)

    monkeypatch.setattr(files, "MAX_FILE_BYTES", 10 << 20)
    with pytest.raises(MazeError, match="limit of 10 MB"):
        read_limited(Endless(), "stream")


@posix
def test_a_file_past_the_limit_is_refused(old):
    os.truncate(old, MAX_FILE_BYTES + 1)  # sparse
    with pytest.raises(MazeError, match="limit of 512 MB") as caught:
        read_file(old)
    assert not isinstance(caught.value, CannotOpen)


@pytest.mark.parametrize(
    ("data", "words"),
    [
        (b"%PDF-1.7\n", "PDF"),
        (b"\x7fELF\x02\x01", "program"),
        (b"\xff\xd8\xff\xe0", "JPEG"),
        (bytes(range(256)), "binary"),
        (b"\xff\xfe*\x00*", "UTF-16"),
        (b"Dear reader,\nthis is a letter.\n", "no maze"),
        (b"****\n" * 999 + b"*\x01**\n", "control character"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_what_is_not_a_maze(data, words):
    assert words in refusal(data).message

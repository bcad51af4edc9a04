import pytest

from mazeapp.engine.errors import Cancelled, MazeError
from mazeapp.engine.formats.file_sets import write_together
from mazeapp.engine.progress import Progress


@pytest.fixture
def old(tmp_path):
    paths = [tmp_path / name for name in "abc"]
    for path in paths:
        path.write_text("old")
    return paths


def contents(folder):
    return {path.name: path.read_text() for path in folder.iterdir()}


def test_no_file_is_replaced_until_the_last_is_made(old, tmp_path):
    def files():
        for path in old:
            yield path, [b"ne", b"w"]
        assert [path.read_text() for path in old] == ["old"] * 3

    assert write_together(files(), Progress()) == old
    assert contents(tmp_path) == dict.fromkeys("abc", "new")


@pytest.mark.parametrize("fault", [MazeError, Cancelled])
def test_a_read_only_last_file_or_a_late_cancel_leaves_the_old_files_untouched(
    old, tmp_path, fault
):
    progress = Progress()
    changed = [path.stat().st_ctime_ns for path in old[:2]]  # a rollback would alter these

    def files():
        yield from ((path, [b"new"]) for path in [tmp_path / "added", *old[:2]])
        old[2].chmod(0o444) if fault is MazeError else progress.cancel()
        yield old[2], [b"new"]

    with pytest.raises(fault):
        write_together(files(), progress)
    assert contents(tmp_path) == dict.fromkeys("abc", "old")
    assert [path.stat().st_ctime_ns for path in old[:2]] == changed


def test_a_rename_that_fails_is_told_under_its_files_name_and_leaves_no_draft(tmp_path):
    def files():
        yield from ((tmp_path / name, [b"new"]) for name in "ab")
        (tmp_path / "b").mkdir()

    with pytest.raises(MazeError) as refusal:
        write_together(files(), Progress())
    assert str(refusal.value).startswith(str(tmp_path / "b"))
    assert [path.name for path in tmp_path.iterdir()] == ["b"]

"""Copies of a folder, for a program to do as it likes in."""

import os
import shutil
import stat
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory

from mazeapp.engine.classroom.programs.running.execution import CannotStart
from mazeapp.engine.errors import MazeError
from mazeapp.engine.progress import Progress

MOST_BYTES, MOST_FILES = 256 << 20, 20_000


@contextmanager
def scratch_folder(within: Path | None = None) -> Iterator[Path]:
    try:
        holder = TemporaryDirectory(prefix="mazeapp-", dir=within, ignore_cleanup_errors=True)
    except OSError as error:
        mend = "Free some space, or set TMPDIR to another folder."
        raise MazeError(f"A scratch folder cannot be made ({error.strerror}). {mend}") from error
    with holder as name:
        yield Path(name).resolve()


def copy_folder(source: Path, target: Path, progress: Progress) -> list[str]:
    """Make `target`, without Git's history. Return the names of what could not be copied."""
    source = Path(os.path.realpath(source))
    waiting, left_out = [Path()], []
    files = size = 0
    while waiting:
        name = waiting.pop()
        progress.advance(0)
        original, copy = source / name, target / name
        try:
            if original.is_symlink() and _copy_as_link(original, source, copy):
                continue
            status = original.stat()
            files, size = files + 1, size + status.st_size
            if files > MOST_FILES or size > MOST_BYTES:
                limit = f"{MOST_BYTES >> 20} MB or {MOST_FILES:,} files"
                raise CannotStart(f"The folder is past the limit of {limit}.")
            if stat.S_ISDIR(status.st_mode):
                copy.mkdir()
                waiting += (name / each.name for each in original.iterdir() if each.name != ".git")
            elif stat.S_ISREG(status.st_mode):
                shutil.copyfile(original, copy)
                copy.chmod(status.st_mode & 0o777 | 0o600)
                os.utime(copy, ns=(status.st_atime_ns, status.st_mtime_ns))  # for make
            else:
                left_out.append(str(name))
        except OSError:
            left_out.append(str(name))
    return sorted(left_out)


def _copy_as_link(link: Path, source: Path, copy: Path) -> bool:
    """False for a link to a file elsewhere, which is copied so that it cannot be written through.

    A link within the folder leads to the same place within the copy.
    """
    place = Path(os.path.realpath(link))
    if place.is_relative_to(source):
        copy.symlink_to(os.path.relpath(place, link.parent), place.is_dir())
    elif place.is_dir():
        copy.symlink_to(place, target_is_directory=True)
    else:
        return False
    return True


def remove(path: Path) -> None:
    """Whatever has this name, if anything has, and never what a link leads to."""
    if path.is_dir() and not path.is_symlink():
        shutil.rmtree(path)
    else:
        path.unlink(missing_ok=True)

"""Getting bytes from a file, and into one, safely."""

import errno
import io
import os
import stat
import sys
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path
from typing import BinaryIO

from mazeapp.engine.errors import MazeError
from mazeapp.engine.formats.options import CannotOpen
from mazeapp.engine.limits import MAX_FILE_BYTES
from mazeapp.engine.progress import Progress

FilePath = str | os.PathLike[str]

CHUNK_BYTES = 1 << 22
# Windows refuses most of these obscurely, and takes a colon for a hidden part of another file.
FORBIDDEN_IN_NAMES = '<>:"|?*' if sys.platform == "win32" else ""
READ_FAULTS = {
    errno.ENOENT: "There is no such file. Check the name and the folder.",
    errno.EISDIR: "This is a folder. Choose a maze file inside it.",
    errno.EACCES: "You have no permission to read this file. Change that, or choose another.",
}
WRITE_FAULTS = {
    errno.ENOENT: "Its folder does not exist. Make the folder, or choose another.",
    errno.EISDIR: "This is a folder. Give the name of a file.",
    errno.EACCES: "The file or its folder is read-only. Save it under another name or elsewhere.",
    errno.ENOSPC: "The disk is full. Free some space, or save it elsewhere.",
    errno.EBUSY: "Another program has this file open. Close it there, or choose another name.",
}
if sys.platform == "win32":
    READ_FAULTS[errno.EINVAL] = READ_FAULTS[errno.ENOENT]  # as for a wildcard that matches nothing
    READ_FAULTS[errno.EACCES] = (
        "Another program has this file open, or you have no permission to read it. Close it "
        "there, or choose another."
    )


def read_limited(source: FilePath | BinaryIO, name: str, progress: Progress | None = None) -> bytes:
    """All of a file or a stream, unless that is past the size limit."""
    try:
        if not isinstance(source, str | os.PathLike):
            return _drain(source, name, 0, progress or Progress())
        if Path(source).is_dir():  # Windows would call it a matter of permission
            raise OSError(errno.EISDIR, "")
        with Path(source).open("rb") as file:
            return _drain(file, name, os.fstat(file.fileno()).st_size, progress or Progress())
    except (OSError, ValueError) as error:  # ValueError: a null character in the name
        raise CannotOpen(_explain(error, READ_FAULTS, "read"), file=name) from error


def check_length(length: int, name: str | None = None) -> None:
    if length > MAX_FILE_BYTES:
        limit = MAX_FILE_BYTES >> 20
        raise MazeError(f"This is past the limit of {limit} MB. Use a smaller maze.", file=name)


def _drain(stream: BinaryIO, name: str, expected: int, progress: Progress) -> bytes:
    check_length(expected, name)
    progress.begin(expected)
    held = io.BytesIO()  # gives up its buffer without a copy
    while chunk := stream.read(CHUNK_BYTES):
        check_length(held.tell() + len(chunk), name)
        progress.advance(held.write(chunk))
    return held.getvalue()


def check_place(name: str) -> None:
    """Refuse, ahead of long work, a name that is a folder or whose folder cannot be found."""
    with _write_faults_explained(name):
        if os.path.isdir(name):  # noqa: PTH112 - Path.is_dir can raise
            raise OSError(errno.EISDIR, "")
        Path(name).parent.stat()


@contextmanager
def atomic_write(path: FilePath, renames: ExitStack | None = None) -> Iterator[BinaryIO]:
    """Yield a file that takes the place of `path` only once it is whole and on the disk.

    Given `renames`, it waits for that to close without an error, so that several land together.
    """
    name = os.fspath(path)
    if "\0" in name:
        raise MazeError("A file's name cannot hold a null character. Choose another.", file=name)
    if found := next((mark for mark in Path(name).name if mark in FORBIDDEN_IN_NAMES), None):
        raise MazeError(f"A file's name cannot hold “{found}”. Choose another.", file=name)
    with _write_faults_explained(name), ExitStack() as own:
        if os.path.isdir(name):  # noqa: PTH112 - Windows would call it a matter of permission
            raise OSError(errno.EISDIR, "")
        if os.path.exists(name) and not os.path.isfile(name):  # noqa: PTH110, PTH113
            # A pipe or a device has no old content to keep, and must not be replaced.
            with Path(name).open("wb") as file:
                yield file
            return
        target = Path(os.path.realpath(name))
        mode = _mode_of_writable(target)
        draft = (renames or own).enter_context(_draft_of(target, name))
        with open(draft, "xb", CHUNK_BYTES, opener=_open_synced) as file:
            if mode is not None:
                with suppress(OSError):  # some file systems have no modes
                    draft.chmod(mode)
            yield file
            file.flush()
            os.fsync(file.fileno())


def _mode_of_writable(target: Path) -> int | None:
    """None if there is no such file. A read-only one is refused, as a rename would replace it."""
    try:
        mode = stat.S_IMODE(target.stat().st_mode)
    except FileNotFoundError:
        return None
    if not (mode & 0o222 and os.access(target, os.W_OK)):
        raise OSError(errno.EACCES, "")
    return mode


@contextmanager
def _draft_of(target: Path, name: str) -> Iterator[Path]:
    """A path beside `target`. Its file replaces `target` at the end, or is removed on an error."""
    draft = target.with_name(f".mazeapp-{os.urandom(8).hex()}.tmp")
    try:
        yield draft
        with _write_faults_explained(name):
            _replace(target, draft)
    finally:
        with suppress(OSError):
            draft.unlink()


def _replace(target: Path, draft: Path) -> None:
    try:
        draft.replace(target)
    except OSError as error:
        # Both the file and its folder can be written, so this is Windows guarding an open file.
        if error.errno == errno.EACCES:
            raise OSError(errno.EBUSY, "") from error
        raise


@contextmanager
def _write_faults_explained(name: str) -> Iterator[None]:
    try:
        yield
    except OSError as error:
        raise MazeError(_explain(error, WRITE_FAULTS, "written"), file=name) from error


def _open_synced(path: str, flags: int) -> int:
    """Each buffer goes to the disk as it fills, so that a cancel never waits for the whole file."""
    return os.open(path, flags | getattr(os, "O_DSYNC", 0), 0o666)


def _explain(error: Exception, faults: dict[int, str], verb: str) -> str:
    if isinstance(error, OSError) and error.errno in faults:
        return faults[error.errno]
    cause = getattr(error, "strerror", None) or error
    return f"It cannot be {verb} ({cause}). Check the name, or choose another place."

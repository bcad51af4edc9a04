"""Writes the files of one export: all of them, or none."""

import os
import tempfile
from collections.abc import Iterable, Iterator
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path

from mazeapp.engine.errors import MazeError
from mazeapp.engine.formats.files import atomic_write
from mazeapp.engine.progress import Progress

Files = Iterator[tuple[Path, Iterable[bytes]]]  # each is made only as it is read

COPY_BYTES = 1 << 22


def write_together(files: Files, progress: Progress) -> list[Path]:
    """Nothing takes its name until everything has been made. Returns the paths."""
    first, chunks = next(files)
    lengths: dict[Path, int] = {}
    with (
        ExitStack() as undo,
        atomic_write(first) as file,
        tempfile.SpooledTemporaryFile(COPY_BYTES) as spool,
    ):
        file.writelines(chunks)
        for path, chunks in files:
            lengths[path] = sum(map(spool.write, chunks))
        progress.advance(0)
        spool.seek(0)
        for path, length in lengths.items():
            undo.enter_context(_restored_on_failure(path))
            with atomic_write(path) as other:
                for done in range(0, length, COPY_BYTES):
                    other.write(spool.read(min(COPY_BYTES, length - done)))
    return [first, *lengths]


def write_into(folders: Iterable[Path], files: Files, progress: Progress) -> list[Path]:
    """`write_together`, after making those of the folders that are missing."""
    with ExitStack() as undo:
        for folder in folders:
            if os.path.isdir(folder):  # noqa: PTH112 (Path.is_dir can raise)
                continue
            try:
                folder.mkdir()
            except (OSError, ValueError) as error:
                cause = getattr(error, "strerror", None) or error
                message = f"This folder cannot be made ({cause}). Choose another name or place."
                raise MazeError(message, file=str(folder)) from error
            undo.callback(_remove, folder)
        paths = write_together(files, progress)
        undo.pop_all()
    return paths


@contextmanager
def _restored_on_failure(path: Path) -> Iterator[None]:
    """A second name keeps the old file, where the file system allows one."""
    existed, target = os.path.lexists(path), Path(os.path.realpath(path))
    kept = target.with_name(f".mazeapp-{os.urandom(8).hex()}.old")
    with suppress(OSError):
        kept.hardlink_to(target)
    try:
        yield
    except BaseException:
        if existed:
            with suppress(OSError):
                kept.replace(target)
        else:
            _remove(path)
        raise
    finally:
        _remove(kept)


def _remove(path: Path) -> None:
    with suppress(OSError):
        path.rmdir() if path.is_dir() else path.unlink()

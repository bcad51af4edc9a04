"""Writes the files of one export: each under a temporary name, and then all are renamed."""

import os
from collections.abc import Iterable, Iterator
from contextlib import ExitStack, suppress
from pathlib import Path

from mazeapp.engine.errors import MazeError
from mazeapp.engine.formats.files import atomic_write
from mazeapp.engine.progress import Progress

FileSet = Iterator[tuple[Path, Iterable[bytes]]]  # paths and contents, each made when it is needed


def write_together(files: FileSet, progress: Progress) -> list[Path]:
    """Nothing takes its name until everything has been made. Returns the paths."""
    paths = []
    with ExitStack() as renames:
        for path, chunks in files:
            with atomic_write(path, renames) as file:
                file.writelines(chunks)
            paths.append(path)
        progress.advance(0)  # the last chance to cancel
    return paths


def write_into(folders: Iterable[Path], files: FileSet, progress: Progress) -> list[Path]:
    """`write_together`, after making those of the folders that are missing."""
    with ExitStack() as undo:
        for folder in folders:
            if os.path.isdir(folder):  # noqa: PTH112 - Path.is_dir can raise
                continue
            try:
                folder.mkdir()
            except (OSError, ValueError) as error:
                cause = getattr(error, "strerror", None) or error
                message = f"This folder cannot be made ({cause}). Choose another name or place."
                raise MazeError(message, file=str(folder)) from error
            undo.callback(_remove_if_empty, folder)
        paths = write_together(files, progress)
        undo.pop_all()
    return paths


def _remove_if_empty(folder: Path) -> None:
    with suppress(OSError):
        folder.rmdir()

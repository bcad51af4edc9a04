"""The command line. Qt loads only to open the window or to draw."""

import builtins
import gc
import io
import os
import sys
from collections.abc import Callable
from contextlib import suppress
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from mazeapp.controller.studio import Studio


class _Notes(io.FileIO):
    """Standard error. A note that cannot be written must not stop the work or change its status."""

    def write(self, data: Any, /) -> int:
        with suppress(OSError):
            return super().write(data)
        return memoryview(data).nbytes


def main() -> None:
    if isinstance(sys.stderr, io.TextIOWrapper) and not sys.stderr.isatty():
        notes = io.BufferedWriter(_Notes(sys.stderr.fileno(), "w", closefd=False))
        sys.stderr = io.TextIOWrapper(notes, sys.stderr.encoding, line_buffering=True)
    if isinstance(sys.stdout, io.TextIOWrapper) and isinstance(sys.stdout.buffer, io.FileIO):
        # Under PYTHONUNBUFFERED, the rest of a short write would be dropped without an error.
        buffer = io.BufferedWriter(io.FileIO(sys.stdout.fileno(), "w", closefd=False))
        sys.stdout = io.TextIOWrapper(buffer, sys.stdout.encoding, line_buffering=True)
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):  # the encoding may lack letters of a level's name
            stream.reconfigure(errors="backslashreplace")
    # Opening the window skips the import of Click and the commands, to start sooner. A word with
    # a dot in it is a file, since no command's name has one.
    match sys.argv[1:]:
        case []:
            open_window(None)
        case [file] if "." in file and not file.startswith("-"):
            open_window(file)
        case _:
            from mazeapp.cli.root import root

            # Click would take any argument for a pattern, even the name of a file to write.
            root(prog_name="mazeapp", windows_expand_args=False)


def open_window(
    file: str | None, begin: "Callable[[Studio], object] | None" = None, status: int = 0
) -> None:
    """`begin` takes the place of opening a file. The process exits with `status` afterwards."""
    screens = ("DISPLAY", "WAYLAND_DISPLAY", "QT_QPA_PLATFORM")
    if sys.platform == "linux" and not any(map(os.environ.get, screens)):  # Qt would abort
        print(
            "There is no display for the window. See mazeapp --help for commands.", file=sys.stderr
        )
        sys.exit(2)
    gc.disable()  # starting makes many objects and next to no garbage; `run` turns it on again
    plain_import = builtins.__import__
    import PySide6.QtCore  # noqa: F401

    # PySide replaces `__import__` with one that reads the source of every module, looking for
    # `__feature__`. That is slow, and we don't use it.
    builtins.__import__ = plain_import
    from mazeapp.widgets.application import run

    sys.exit(run(file, begin) or status)

"""Reading and writing maze files."""

from mazeapp.engine.formats.files import atomic_write, read_limited
from mazeapp.engine.formats.importers.reader import load, read_bytes, read_file
from mazeapp.engine.formats.options import (
    CannotHold,
    CannotOpen,
    Doubt,
    Reading,
    ReadOptions,
    Role,
    Symbol,
)
from mazeapp.engine.formats.own.table import (
    FORMATS,
    READABLE_SUFFIXES,
    Format,
    check_holds,
    check_reopens,
    default_suffix,
    file_text,
    save,
)
from mazeapp.engine.formats.own.tile_rows import maze_text

__all__ = [
    "FORMATS",
    "READABLE_SUFFIXES",
    "CannotHold",
    "CannotOpen",
    "Doubt",
    "Format",
    "ReadOptions",
    "Reading",
    "Role",
    "Symbol",
    "atomic_write",
    "check_holds",
    "check_reopens",
    "default_suffix",
    "file_text",
    "load",
    "maze_text",
    "read_bytes",
    "read_file",
    "read_limited",
    "save",
]

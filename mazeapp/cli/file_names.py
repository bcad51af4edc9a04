"""Names of files as Windows hands them over: with their wildcards, and in a code page."""

import glob
import os
import sys

import click

SHELL_EXPANDS = sys.platform != "win32"
# What a script's file is likely to be in, and what cmd's `echo` writes.
CODE_PAGES: tuple[str, ...] = ("ansi", "oem") if sys.platform == "win32" else ()


def expand_wildcards(
    context: click.Context, argument: click.Parameter, names: tuple[str, ...]
) -> tuple[str, ...]:
    """For a list of files to read. Only `*` and `?` are wild, as for Windows's own commands."""
    if SHELL_EXPANDS:
        return names
    return tuple(match for name in names for match in _matches(name) or [name])


def _matches(pattern: str) -> list[str]:
    return sorted(glob.glob(pattern.replace("[", "[[]")), key=str.casefold)  # noqa: PTH207


def name_in(line: bytes) -> str:
    """The name on a line of standard input, in whichever encoding it is that of a file."""
    if not CODE_PAGES:  # then a name is bytes, which need not be valid in any encoding
        return _unquoted(os.fsdecode(line).strip())
    names = [_unquoted(line.decode(page, "replace").strip()) for page in ("utf-8-sig", *CODE_PAGES)]
    likely = (name for name in names if "\N{REPLACEMENT CHARACTER}" not in name)
    return next(filter(os.path.exists, names), next(likely, names[0]))


def _unquoted(name: str) -> str:
    """Terminals put quotes round a file that is dropped on them."""
    return name[1:-1] if len(name) > 2 and name[0] == name[-1] and name[0] in "'\"" else name

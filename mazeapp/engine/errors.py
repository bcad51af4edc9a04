"""What can go wrong that a user can mend."""

import re
import shlex
import sys
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from typing import TypeVar

Row = TypeVar("Row")

OUT_OF_MEMORY = "There is not enough memory for this. Close other programs, or use a smaller maze."


class MazeError(Exception):
    """Input that cannot be used. The message gives the cause and the mend.

    `line` and `column` count from 1, as editors do.
    """

    def __init__(
        self,
        message: str,
        *,
        file: str | None = None,
        line: int | None = None,
        column: int | None = None,
    ) -> None:
        super().__init__(message)
        self.message = message
        self.file = file
        self.line = line
        self.column = column

    def __str__(self) -> str:
        place = [self.file] if self.file else []
        if self.line is not None:
            place.append(f"line {self.line}")
        if self.column is not None:
            place.append(f"column {self.column}")
        return f"{', '.join(place)}: {self.message}" if place else self.message


class Cancelled(Exception):
    """Long work stopped because it was asked to."""


def stop_if(cancelled: bool) -> None:
    """Stays interpreted: entering the interpreter is what lets Ctrl+C stop a compiled loop."""
    if cancelled:
        raise Cancelled


def look_up(table: Mapping[str, Row], name: str, kind: str) -> Row:
    if name not in table:
        raise MazeError(f"There is no {kind} '{name}'. Choose from {', '.join(table)}.")
    return table[name]


@contextmanager
def about_file(name: str) -> Iterator[None]:
    """Name this file in any MazeError that names none."""
    try:
        yield
    except MazeError as error:
        error.file = error.file or name
        raise


def shell_word(text: str, windows: bool = sys.platform == "win32") -> str:
    """An option's value as advice should show it, so that it can be typed as it stands.

    Double quotes where possible, since cmd would pass single ones on as part of the value.
    """
    if re.fullmatch(r"[\w+=:./-]+", text):
        return text
    if windows:  # a backslash is special only before a quote
        escaped = re.sub(r'(\\*)("|\Z)', lambda found: found[1] * 2 + '\\"' * len(found[2]), text)
        return f'"{escaped}"'
    return shlex.quote(text) if set(text) & set('"$`\\!') else f'"{text}"'

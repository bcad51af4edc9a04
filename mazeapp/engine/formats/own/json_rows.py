"""Parses a .dungeon's JSON. Long lists of rows bypass the parser, which would hold the GIL."""

import json
import re
import secrets

import numpy as np
from numpy.lib.stride_tricks import as_strided

from mazeapp.engine.arrays.chunks import BLOCK
from mazeapp.engine.errors import MazeError
from mazeapp.engine.formats.codes import Codes
from mazeapp.engine.progress import Progress

ROWS_OPENING = re.compile(rb'"rows"\s{0,99}:\s{0,99}(\[)\s{0,99}"')
BETWEEN_ROWS = re.compile(rb'"[ \t\r\n]{0,99},[ \t\r\n]{0,99}"')
ROWS_CLOSING = re.compile(rb'"[ \t\r\n]{0,99}\]')
SMALLEST_LIFT = 4096  # bytes


def parse_json(data: bytes, progress: Progress) -> object:
    """The document, in which a list of rows may already be a grid of their characters."""
    grids: dict[str, Codes] = {}
    pieces = []
    kept = position = 0
    progress.begin(len(data))
    while position < len(data):
        opening = ROWS_OPENING.search(data, position, position + BLOCK + 512)
        following = position + BLOCK
        if opening:
            following = data.find(b"]", opening.end())
            if following < 0:
                break
            if (grid := _even_rows(data, opening.end(), following)) is not None:
                key = secrets.token_hex(16)
                grids[key] = grid
                pieces += [data[kept : opening.start(1)], f'"{key}"'.encode()]
                kept = following + 1
        progress.advance(following - position)
        position = following

    def restore(entries: dict[str, object]) -> dict[str, object]:
        rows = entries.get("rows")
        return (
            entries | {"rows": grids[rows]} if isinstance(rows, str) and rows in grids else entries
        )

    try:
        return json.loads(b"".join([*pieces, data[kept:]]), object_hook=restore)
    except (ValueError, RecursionError):
        return _parse_whole(data)  # which can name the place


def _even_rows(data: bytes, first: int, bracket: int) -> Codes | None:
    """A view of the strings from `first` up to `bracket`, if they are evenly spaced."""
    if bracket - first < SMALLEST_LIFT or data.find(b"\\", first, bracket) >= 0:
        return None
    width, last = data.find(b'"', first, bracket) - first, data.rfind(b'"', first, bracket)
    if width < 1 or not ROWS_CLOSING.fullmatch(data, last, bracket + 1):
        return None
    between = BETWEEN_ROWS.match(data, first + width)
    joint = np.frombuffer(between[0] if between else b"", np.uint8)
    stride = width + len(joint)
    joints, rest = divmod(last - first - width, stride)
    if rest or (joints and not between):
        return None
    codes = np.frombuffer(data, np.uint8)[first:]
    if not (codes[: joints * stride].reshape(joints, stride)[:, width:] == joint).all():
        return None
    return as_strided(codes, (joints + 1, width), (stride, 1), writeable=False)


def _parse_whole(data: bytes) -> object:
    mend = "Mend it in a text editor, or go back to an earlier copy."
    try:
        return json.loads(data)
    except json.JSONDecodeError as error:
        cause = error.msg.removesuffix(" at").removesuffix(" starting")
        raise MazeError(
            f"The JSON is damaged ({cause}). {mend}", line=error.lineno, column=error.colno
        ) from error
    except UnicodeDecodeError as error:
        line = data.count(b"\n", 0, error.start) + 1
        raise MazeError("This is not UTF-8 text. Save it as UTF-8.", line=line) from error
    except RecursionError as error:
        raise MazeError(f"The JSON is nested far too deeply for a dungeon. {mend}") from error
    except ValueError as error:
        raise MazeError(f"The JSON holds a number that is far too long. {mend}") from error

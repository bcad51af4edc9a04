"""Writes .dungeon: JSON with one row a line, so that it diffs well."""

import json
from collections.abc import Callable, Iterator
from functools import partial
from typing import NamedTuple

import numpy as np

from mazeapp.engine.errors import MazeError
from mazeapp.engine.formats.codes import Codes
from mazeapp.engine.formats.own.tile_rows import draw_level, framed
from mazeapp.engine.graph.route import Route
from mazeapp.engine.grids.table import GRIDS
from mazeapp.engine.model.costs import Costs
from mazeapp.engine.model.dungeon import Dungeon
from mazeapp.engine.model.features import first_lost
from mazeapp.engine.progress import Progress

FORMAT_NAME = "mazeapp"
# The features that each version holds. The earliest that will do is written, so that earlier
# releases open all that they can, and refuse the rest.
FIRST_FEATURES = frozenset({"levels", "links", "names", "start_is_goal", "block", "thin"})
VERSIONS: dict[int, frozenset[str]] = {1: FIRST_FEATURES, 2: FIRST_FEATURES | {*GRIDS, "costs"}}
LATEST = max(VERSIONS)
ROW_START, ROW_END, LAST_ROW_END = b'      "', b'",\n', b'"\n    ]'


class Rows(NamedTuple):
    """A list of strings that is drawn only when it is written."""

    shape: tuple[int, ...]
    draw: Callable[[Route | None, Progress], Codes]


def write_dungeon(dungeon: Dungeon, route: Route | None, progress: Progress) -> Iterator[bytes]:
    for part in _parts(dungeon):
        if isinstance(part, bytes):
            yield part
        else:
            symbols = part.draw(route, progress)
            yield from framed(symbols[:-1], progress, ROW_START, ROW_END)
            yield from framed(symbols[-1:], progress, ROW_START, LAST_ROW_END)


def dungeon_length(dungeon: Dungeon) -> int:
    """How many bytes `write_dungeon` gives, found without drawing a row."""
    parts = list(_parts(dungeon))
    length = sum(len(part) for part in parts if isinstance(part, bytes))
    for rows, cols in (part.shape for part in parts if isinstance(part, Rows)):
        length += rows * (len(ROW_START) + cols) + (rows - 1) * len(ROW_END) + len(LAST_ROW_END)
    return length


def _parts(dungeon: Dungeon) -> Iterator[bytes | Rows]:
    if loss := first_lost(dungeon, VERSIONS[LATEST]):
        raise MazeError(f"No file can hold this maze: it would lose {loss}.")
    version = next(number for number, held in VERSIONS.items() if not first_lost(dungeon, held))
    heading: dict[str, object] = {
        "format": FORMAT_NAME,
        "version": version,
        "walls": dungeon.grid.name,
    }
    if dungeon.markers != "SG":
        heading["markers"] = dungeon.markers
    if dungeon.start in dungeon.goals:
        heading["start_is_goal"] = True
    yield b"{\n"
    for key, value in heading.items():
        yield b"  %s: %s,\n" % (_json(key), _json(value))
    yield b'  "levels": ['
    with_terrain = dungeon.levels_with_terrain()
    for index, level in enumerate(dungeon.levels):
        yield b'%s\n    {"name": %s, "rows": [\n' % (b"," if index else b"", _json(level.name))
        yield Rows(level.tiles.shape, partial(draw_level, dungeon, index))
        if index in with_terrain:
            yield b', "costs": [\n'
            yield _digits(dungeon.costs(index))
        yield b"}"
    yield b'\n  ],\n  "links": ['
    for index, link in enumerate(dungeon.links):
        ends = {"from": list(map(int, link.source)), "to": list(map(int, link.target))}
        entry = _json(ends | {"one_way": bool(link.one_way)})
        yield b"%s\n    %s" % (b"," if index else b"", entry)
    yield b"\n  ]\n}\n" if dungeon.links else b"]\n}\n"


def _digits(costs: Costs) -> Rows:
    return Rows(costs.shape, lambda route, progress: costs + np.uint8(ord("0")))


def _json(value: object) -> bytes:
    # Half a surrogate pair, as a file's name can hold, comes out as JSON's own escape for it.
    return json.dumps(value, ensure_ascii=False).encode(errors="backslashreplace")

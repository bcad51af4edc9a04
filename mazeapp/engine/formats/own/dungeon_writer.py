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
from mazeapp.engine.grids.outside import Outside
from mazeapp.engine.grids.table import GRIDS
from mazeapp.engine.model.costs import Costs
from mazeapp.engine.model.dungeon import Dungeon
from mazeapp.engine.model.features import first_lost
from mazeapp.engine.model.landmarks import Link, Position
from mazeapp.engine.progress import Progress

FORMAT_NAME = "mazeapp"
# The features that each version holds. The earliest that will do is written, so that earlier
# releases open all that they can, and refuse the rest.
FIRST_FEATURES = frozenset({"levels", "links", "names", "start_is_goal", "block", "thin"})
SECOND_FEATURES = FIRST_FEATURES | {
    *GRIDS, "costs", "outline", "doors", "keys", "notes", "secret_links",
}  # fmt: skip
VERSIONS: dict[int, frozenset[str]] = {1: FIRST_FEATURES, 2: SECOND_FEATURES}
LATEST = max(VERSIONS)
WITHIN, BEYOND = b"#."  # a cell, under "outline"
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
        if level.outside is not None and level.has_outline:
            yield b', "outline": [\n'
            yield _silhouette(level.outside)
        yield b"}"
    yield b"\n  ]"
    for name, entries in _listed_landmarks(dungeon).items():
        if entries:
            lines = b",\n    ".join(map(_json, entries))
            yield b",\n  %s: [\n    %s\n  ]" % (_json(name), lines)
        elif name == "links":
            yield b',\n  "links": []'
    yield b"\n}\n"


def _listed_landmarks(dungeon: Dungeon) -> dict[str, list[dict[str, object]]]:
    def entry(at: Position, **values: object) -> dict[str, object]:
        return {"at": list(map(int, at))} | {key: value for key, value in values.items() if value}

    def link_entry(link: Link) -> dict[str, object]:
        ends = {"from": list(map(int, link.source)), "to": list(map(int, link.target))}
        secret = {"secret": True} if link in dungeon.secret_links else {}
        return {**ends, "one_way": bool(link.one_way), **secret}

    return {
        "links": list(map(link_entry, dungeon.links)),
        "doors": [entry(at, key=key, secret=bool(secret)) for at, key, secret in dungeon.doors],
        "keys": [entry(at, name=name) for at, name in dungeon.keys],
        "notes": [entry(at, title=title, text=text) for at, title, text in dungeon.notes],
    }


def _digits(costs: Costs) -> Rows:
    return Rows(costs.shape, lambda route, progress: costs + np.uint8(ord("0")))


def _silhouette(outside: Outside) -> Rows:
    symbols = np.array([WITHIN, BEYOND], np.uint8)
    return Rows(outside.shape, lambda route, progress: symbols[outside])


def _json(value: object) -> bytes:
    # Half a surrogate pair, as a file's name can hold, comes out as JSON's own escape for it.
    return json.dumps(value, ensure_ascii=False).encode(errors="backslashreplace")

"""Writes .dungeon: JSON with one row a line, so that it diffs well."""

import json
from collections.abc import Iterator

from mazeapp.engine.formats.own.tile_rows import draw_level, framed
from mazeapp.engine.graph.layout import Route
from mazeapp.engine.model.dungeon import Dungeon
from mazeapp.engine.progress import Progress

FORMAT_NAME = "mazeapp"
VERSION = 1
ROW_START, ROW_END, LAST_ROW_END = b'      "', b'",\n', b'"\n    ]}'


def write_dungeon(dungeon: Dungeon, route: Route | None, progress: Progress) -> Iterator[bytes]:
    for part in _parts(dungeon):
        if isinstance(part, bytes):
            yield part
        else:
            grid = draw_level(dungeon, part, route, progress)
            yield from framed(grid[:-1], progress, ROW_START, ROW_END)
            yield from framed(grid[-1:], progress, ROW_START, LAST_ROW_END)


def dungeon_length(dungeon: Dungeon) -> int:
    """How many bytes `write_dungeon` gives, found without looking at a tile."""
    length = sum(len(part) for part in _parts(dungeon) if isinstance(part, bytes))
    for rows, cols in (level.tiles.shape for level in dungeon.levels):
        length += rows * (len(ROW_START) + cols) + (rows - 1) * len(ROW_END) + len(LAST_ROW_END)
    return length


def _parts(dungeon: Dungeon) -> Iterator[bytes | int]:
    """The file, with a level's index in place of its rows."""
    heading: dict[str, object] = {"format": FORMAT_NAME, "version": VERSION, "walls": dungeon.walls}
    if dungeon.markers != "SG":
        heading["markers"] = dungeon.markers
    if dungeon.start in dungeon.goals:
        heading["start_is_goal"] = True
    yield b"{\n"
    for key, value in heading.items():
        yield b"  %s: %s,\n" % (_json(key), _json(value))
    yield b'  "levels": ['
    for index, level in enumerate(dungeon.levels):
        yield b'%s\n    {"name": %s, "rows": [\n' % (b"," if index else b"", _json(level.name))
        yield index
    yield b'\n  ],\n  "links": ['
    for index, link in enumerate(dungeon.links):
        ends = {"from": list(map(int, link.source)), "to": list(map(int, link.target))}
        entry = _json(ends | {"one_way": bool(link.one_way)})
        yield b"%s\n    %s" % (b"," if index else b"", entry)
    yield b"\n  ]\n}\n" if dungeon.links else b"]\n}\n"


def _json(value: object) -> bytes:
    # Half a surrogate pair, as a file's name can hold, comes out as JSON's own escape for it.
    return json.dumps(value, ensure_ascii=False).encode(errors="backslashreplace")

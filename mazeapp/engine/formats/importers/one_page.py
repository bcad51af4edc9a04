"""Reads the JSON that Watabou's One Page Dungeon exports."""

import math
from collections.abc import Iterator
from dataclasses import replace
from typing import Any, NamedTuple

import numpy as np

from mazeapp.engine.arrays.area import Area, Point, beside
from mazeapp.engine.errors import MazeError
from mazeapp.engine.formats.importers.assembly import note_of, settle_ends
from mazeapp.engine.formats.options import Reading, ReadOptions
from mazeapp.engine.formats.own.json_parsing import typed
from mazeapp.engine.grids.tiles import FLOOR, WALL, Tiles
from mazeapp.engine.limits import MAX_TILES, check_furnishing_count, check_size, refuse_past
from mazeapp.engine.model.dungeon import Dungeon, Level, level_name
from mazeapp.engine.model.landmarks import Door, Note, Position
from mazeapp.engine.model.wording import in_a_list
from mazeapp.engine.progress import Progress

# Its types of door. Any other is read as a plain door.
WAY_IN, SECRET, STAIRS = 3, 6, 8
OPEN = {0, 2, WAY_IN, STAIRS, 9}
PLAIN = {1, 5}  # single and double
MEND = "Export it again from One Page Dungeon."


class Entry(NamedTuple):
    """An object in one of the file's lists."""

    values: dict[str, Any]
    place: str

    def number(self, key: str) -> float:
        value = self.values.get(key)
        if isinstance(value, bool) or not isinstance(value, int | float) or not abs(value) < 1e15:
            raise MazeError(f"{self.place}.{key} must be a number of squares. {MEND}")
        return value

    def whole(self, key: str) -> int:
        value = self.values.get(key)
        is_whole = isinstance(value, float) and value.is_integer()
        return int(self.number(key)) if is_whole else typed(value, int, f"{self.place}.{key}")


def is_one_page(document: object) -> bool:
    return isinstance(document, dict) and "rects" in document and "levels" not in document


def read_one_page(document: Any, options: ReadOptions, progress: Progress) -> Reading:
    rects, doors, notes = (list(_entries(document, key)) for key in ("rects", "doors", "notes"))
    check_furnishing_count(len(doors) + len(notes))
    areas = [_area(rect) for rect in rects]
    frame = _frame(areas)

    def cell_at(row: int, col: int, entry: Entry) -> Position:
        cell = Position(0, row - frame.top, col - frame.left)
        if not frame.holds(row, col) or floor[cell[1:]] != FLOOR:
            raise MazeError(
                f'{entry.place}, at x {col}, y {row}, is in none of the "rects". {MEND}'
            )
        return cell

    areas = [area.moved(-frame.top, -frame.left) for area in areas]
    floor = _floor(frame, areas, progress)
    types = {cell_at(door.whole("y"), door.whole("x"), door): door.whole("type") for door in doors}
    numbered = _notes(notes, [cell_at(*_pos(note), note) for note in notes])
    rotundas = [area for area, rect in zip(areas, rects, strict=True) if rect.values.get("rotunda")]
    _round_off(floor, rotundas, [*types, *(note.at for note in numbered)], progress)

    start, goals = _ends(types, origin=Position(0, -frame.top, -frame.left))
    title, story = (typed(document.get(key) or "", str, f'"{key}"') for key in ("title", "story"))
    if story:  # last, so that the others keep their numbers
        numbered.append(Note(_next_to(start or Position(0, *areas[0].middle), floor), title, story))
    dungeon = Dungeon(
        (Level(floor, " ".join(title.split()) or level_name(0)),),
        start,
        goals,
        doors=tuple(
            Door(at, secret=kind == SECRET) for at, kind in types.items() if kind not in OPEN
        ),
        notes=tuple(numbered),
    )
    dungeon, ends = settle_ends(dungeon, replace(options, gap_ends=False))
    barred = any(kind not in {*OPEN, *PLAIN, SECRET} for kind in types.values())
    scenery = [key for key in ("water", "columns") if document.get(key)]
    note = note_of(
        "a One Page Dungeon",
        "portcullises and bars are plain doors" if barred else None,
        f"{in_a_list(scenery)} left out" if scenery else None,
        ends,
    )
    return Reading(dungeon, note)


def _entries(document: dict[str, Any], key: str) -> Iterator[Entry]:
    values = [] if document.get(key) is None else typed(document[key], list, f'"{key}"')
    for index, value in enumerate(values):
        yield Entry(typed(value, dict, f"{key}[{index}]"), f"{key}[{index}]")


def _area(rect: Entry) -> Area:
    area = Area(*map(rect.whole, "yxhw"))
    if area.is_empty:
        raise MazeError(f"{rect.place} has no floor: its w and h must be at least 1. {MEND}")
    return area


def _frame(areas: list[Area]) -> Area:
    """What holds them all, and a wall round them."""
    if not areas:
        raise MazeError(f'"rects" is empty, so this dungeon has no floor. {MEND}')
    top, left = min(area.top for area in areas), min(area.left for area in areas)
    bottom, right = max(area.bottom for area in areas), max(area.right for area in areas)
    frame = Area(top, left, bottom - top, right - left).grown(1)
    check_size(frame.rows * frame.cols)
    covered = sum(area.rows * area.cols for area in areas)
    refuse_past(covered, MAX_TILES, 'The "rects" add up to {} squares', MEND)
    return frame


def _floor(frame: Area, areas: list[Area], progress: Progress) -> Tiles:
    tiles = np.full((frame.rows, frame.cols), WALL, np.uint8)
    for area in areas:
        progress.advance(0)
        tiles[area.slices] = FLOOR
    return tiles


def _round_off(tiles: Tiles, rooms: list[Area], used: list[Position], progress: Progress) -> None:
    """Fill each room's corners, outside its circle, unless they hold a thing or lead somewhere."""
    kept = np.zeros(tiles.shape, bool)
    for _, row, col in used:
        kept[row, col] = True
    for room in rooms:
        progress.advance(0)
        rows, cols = Area(0, 0, room.rows, room.cols).indices()
        down, across = (2 * rows + 1) / room.rows - 1, (2 * cols + 1) / room.cols - 1
        corners = down**2 > 1 - across**2
        ring = tiles[room.grown(1).slices] == FLOOR
        ring[1:-1, 1:-1] = False
        leads_out = ring[:-2, 1:-1] | ring[2:, 1:-1] | ring[1:-1, :-2] | ring[1:-1, 2:]
        if not (corners & (leads_out | kept[room.slices])).any():
            tiles[room.slices][corners] = WALL


def _next_to(cell: Position, floor: Tiles) -> Position:
    """An open neighbour, so that one sign does not hide another."""
    return next((Position(0, *at) for at in beside(cell.row, cell.col) if floor[at] == FLOOR), cell)


def _pos(note: Entry) -> Point:
    place = f"{note.place}.pos"
    pos = Entry(typed(note.values.get("pos"), dict, place), place)
    return math.floor(pos.number("y")), math.floor(pos.number("x"))


def _notes(entries: list[Entry], cells: list[Position]) -> list[Note]:
    """In the order of their marks. A mark that is not the note's number here becomes its title."""
    marks = [str(entry.values.get("ref") or "") for entry in entries]
    order = sorted(range(len(marks)), key=lambda index: (len(marks[index]), marks[index]))
    return [
        Note(
            cells[index],
            "" if marks[index] == str(number) else marks[index],
            typed(entries[index].values.get("text"), str, f"{entries[index].place}.text"),
        )
        for number, index in enumerate(order, 1)
    ]


def _ends(
    types: dict[Position, int], origin: Position
) -> tuple[Position | None, tuple[Position, ...]]:
    """The entrance is at the origin. The stairs down are the goal, or else any other way in."""
    ways_in = sorted((at for at in types if types[at] == WAY_IN), key=lambda at: at != origin)
    stairs = [at for at in types if types[at] == STAIRS]
    return next(iter(ways_in), None), tuple(stairs or ways_in[1:])

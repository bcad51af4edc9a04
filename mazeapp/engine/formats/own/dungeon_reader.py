"""Reads .dungeon, and names the place of whatever is wrong with one."""

from dataclasses import replace
from itertools import islice
from typing import Any, TypeVar

import numpy as np

from mazeapp.engine.errors import MazeError
from mazeapp.engine.formats.codes import Codes, among, byte_table, chunks_both_ways, find, translate
from mazeapp.engine.formats.options import Reading
from mazeapp.engine.formats.own.capacity import tiles_needed
from mazeapp.engine.formats.own.dungeon_writer import FORMAT_NAME, LATEST, VERSIONS
from mazeapp.engine.formats.own.json_parsing import parse_json, typed
from mazeapp.engine.formats.own.landmark_reader import ENTRY_KEYS, with_listed_landmarks
from mazeapp.engine.formats.own.layer_reader import read_costs, read_outside, symbols_of
from mazeapp.engine.grids.grid import Grid
from mazeapp.engine.grids.table import GRIDS
from mazeapp.engine.grids.tiles import FLOOR, WALL, Tiles
from mazeapp.engine.limits import check_goal_count, check_size
from mazeapp.engine.model.dungeon import Dungeon, Level, Markers, level_name
from mazeapp.engine.model.landmarks import Position
from mazeapp.engine.model.wording import in_a_list
from mazeapp.engine.progress import Progress

Word = TypeVar("Word", bound=str)

KEYS = {"format", "version", "walls", "markers", "start_is_goal", "levels", *ENTRY_KEYS}
LEVEL_KEYS = {"name", "rows", "costs", "outline"}
MARKERS: tuple[Markers, ...] = ("SG", "EX")
STARTS, GOALS = b"SsEe", b"GgXx"
TILES = byte_table({ord("*"): WALL}, FLOOR)


def read_dungeon(data: bytes, progress: Progress) -> Reading:
    document = parse_json(data)
    if not isinstance(document, dict) or document.get("format") != FORMAT_NAME:
        raise MazeError(
            f'This JSON is not a Maze Studio dungeon, which has "format": "{FORMAT_NAME}". '
            "Choose another file."
        )
    version = typed(document.get("version"), int, '"version"')
    _check_version(version)
    names = tuple(name for name in GRIDS if name in VERSIONS[version])
    kind = GRIDS[_one_of(document.get("walls", "block"), names, '"walls"')]
    entries = typed(document.get("levels"), list, '"levels"')
    if not entries:
        raise MazeError('"levels" is empty. A dungeon needs at least one level.')
    check_size(0, len(entries))
    check_size(sum(_area(entry, f"levels[{index}]") for index, entry in enumerate(entries)))

    levels, dotted = [], False
    marks: list[tuple[str, Position]] = []
    for index, entry in enumerate(entries):
        place = f"levels[{index}]"
        name = typed(entry.get("name", level_name(index)), str, f"{place}.name")
        symbols = symbols_of(entry.pop("rows"), progress)  # popped, to free the strings
        rare = _rare_symbols(symbols, progress)
        _check_symbols(
            symbols, [code for code in rare if code not in b"* ." + STARTS + GOALS], place
        )
        tiles = translate(symbols, TILES, progress)
        _check_fits(tiles, kind, place)
        dotted |= ord(".") in rare
        check_goal_count(len(marks) + sum(rare.get(code, 0) for code in STARTS + GOALS) - 1)
        marks += _marks(
            symbols, [code for code in rare if code in STARTS + GOALS], index, kind, progress
        )
        grid = kind.of_tiles(tiles)
        costs = read_costs(entry.pop("costs", None), grid, place, progress)
        outside = read_outside(entry.pop("outline", None), grid, tiles, place, progress)
        levels.append(Level(tiles, name, costs, outside))

    dungeon = _with_ends(Dungeon(tuple(levels), grid=kind), marks, document)
    dungeon = with_listed_landmarks(dungeon, document)
    unknown = [
        *(key for key in document if key not in KEYS),
        *(key for entry in entries for key in entry if key not in LEVEL_KEYS),
        *(
            key
            for name, known in ENTRY_KEYS.items()
            for entry in document.get(name, [])
            for key in entry
            if key not in known
        ),
    ]
    # Version 2 grows by new keys, so one that is not known is part of the maze, not a remark.
    if unknown and version > 1:
        raise MazeError(
            f'This dungeon has "{unknown[0]}", which this Maze Studio does not know. '
            "Open it in a newer Maze Studio, or remove that key."
        )
    return Reading(dungeon, native=not unknown and not dotted)


def _one_of(value: object, choices: tuple[Word, ...], place: str) -> Word:
    for choice in choices:
        if isinstance(value, str) and value == choice:
            return choice
    quoted = [f'"{choice}"' for choice in choices]
    raise MazeError(f"{place} must be {in_a_list(quoted, 'or')}.")


def _check_version(version: int) -> None:
    if version > LATEST:
        raise MazeError(
            f"This dungeon is of version {version}, and this Maze Studio reads up to version "
            f"{LATEST}. Open it in a newer Maze Studio."
        )
    if version < 1:
        raise MazeError(f'There is no "version" {version}. It must be from 1 to {LATEST}.')


def _area(entry: object, place: str) -> int:
    """Check that a level's rows make a rectangle, and count its tiles."""
    rows = typed(typed(entry, dict, place).get("rows"), list, f"{place}.rows")
    for index, row in enumerate(rows):
        if not isinstance(row, str) or len(row) != len(rows[0]):
            typed(row, str, f"{place}.rows[{index}]")
            raise MazeError(
                f"{place}.rows[{index}] is {len(row):,} wide, but the first row is "
                f"{len(rows[0]):,}. Make all the rows of a level as wide."
            )
    if not rows or not rows[0]:
        raise MazeError(f"{place}.rows is empty. A level needs at least one tile.")
    return len(rows) * len(rows[0])


def _rare_symbols(symbols: Codes, progress: Progress) -> dict[int, int]:
    """How often each symbol but wall and blank occurs. Counting those two would be slow."""
    counts = np.zeros(256, np.int64)
    for chunk in chunks_both_ways(symbols, progress):
        part = symbols[chunk]
        counts += np.bincount(part[~among(part, b"* ")], minlength=256)
    return {int(code): int(counts[code]) for code in np.flatnonzero(counts)}


def _check_symbols(symbols: Codes, unknown: list[int], place: str) -> None:
    for row, col in find(symbols, unknown, Progress()):
        raise MazeError(
            f"{place}.rows[{row}] has an unknown symbol at character {col + 1}. "
            "Use * for a wall, a blank for floor, and S and G or E and X for the ends."
            + (' Put digits under "costs".' if chr(symbols[row, col]).isdigit() else "")
        )


def _check_fits(tiles: Tiles, kind: type[Grid], place: str) -> None:
    if not kind.fits(tiles):
        rows, cols = tiles.shape
        raise MazeError(
            f"{place}.rows is {rows:,}×{cols:,} tiles. {tiles_needed(kind.of_tiles(tiles))} "
            'Mend the rows, or set "walls" to "block".'
        )
    if post := kind.of_tiles(tiles).first_open_post(tiles):
        where = (
            "where thin walls meet" if post[0] % 2 == post[1] % 2 == 0 else "which is never floor"
        )
        raise MazeError(
            f"{place}.rows[{post[0]}] is open at character {post[1] + 1}, {where}. Put a * there."
        )


def _marks(
    symbols: Codes, codes: list[int], level: int, kind: type[Grid], progress: Progress
) -> list[tuple[str, Position]]:
    """Each end's letter, in capitals, and its cell."""
    marks, grid = [], kind.of_tiles(symbols)
    for row, col in find(symbols, codes, progress):
        cell = Position(level, *grid.cell_of((row, col)))
        if grid.tile_of(cell.row, cell.col) != (row, col):
            raise MazeError(
                f"levels[{level}].rows[{row}] has an end at character {col + 1}, which is "
                "between cells. Move it into a cell."
            )
        marks.append((chr(symbols[row, col]).upper(), cell))
    return marks


def _with_ends(
    dungeon: Dungeon, marks: list[tuple[str, Position]], document: dict[str, Any]
) -> Dungeon:
    used = "EX" if marks and marks[0][0] in "EX" else "SG"
    markers = _one_of(document.get("markers", used), MARKERS, '"markers"')
    for letter, cell in marks:
        if letter not in markers:
            raise MazeError(
                f"levels[{cell.level}] has {letter} at {cell.name()}, but the ends of this "
                f"dungeon are {markers[0]} and {markers[1]}. Use one pair of letters."
            )
    starts = list(islice((cell for letter, cell in marks if letter == markers[0]), 2))
    if len(starts) > 1:
        places = " and ".join(f"{cell.name()} of levels[{cell.level}]" for cell in starts)
        raise MazeError(f"There are two starts, at {places}. Keep one.")
    goals = [cell for letter, cell in marks if letter == markers[1]]
    if typed(document.get("start_is_goal", False), bool, '"start_is_goal"'):
        goals += starts
    return replace(dungeon, start=next(iter(starts), None), goals=tuple(goals), markers=markers)

"""Reads the layers of a level of a .dungeon that have a character for each cell."""

import numpy as np

from mazeapp.engine.arrays.chunks import chunks_with_progress
from mazeapp.engine.arrays.masks import first_marked
from mazeapp.engine.errors import MazeError
from mazeapp.engine.formats.codes import Codes
from mazeapp.engine.formats.own.dungeon_writer import BEYOND, WITHIN
from mazeapp.engine.formats.own.json_parsing import typed
from mazeapp.engine.grids.grid import Grid
from mazeapp.engine.grids.outside import Outside, outline_refusal, outside_tiles
from mazeapp.engine.grids.tiles import FLOOR, Mask, Tiles
from mazeapp.engine.model.costs import MOST_COST, PLAIN, Costs
from mazeapp.engine.model.wording import counted
from mazeapp.engine.progress import Progress


def symbols_of(rows: list[str], progress: Progress) -> Codes:
    symbols = np.empty((len(rows), len(rows[0])), np.uint8)
    for chunk in chunks_with_progress(*symbols.shape, progress):
        flat = "".join(rows[chunk]).encode("ascii", errors="replace")
        symbols[chunk] = np.frombuffer(flat, np.uint8).reshape(-1, symbols.shape[1])
    return symbols


def read_costs(value: object, grid: Grid, level: str, progress: Progress) -> Costs | None:
    if value is None:
        return None
    place, mend = f"{level}.costs", "Give one digit from 1 to 9 for each cell."
    costs = _by_cell(value, grid, place, mend, progress)
    costs -= ord("0")
    if costs.min() < PLAIN or costs.max() > MOST_COST:
        _refuse_first((costs < PLAIN) | (costs > MOST_COST), place, "has no cost", mend)
    return costs


def read_outside(
    value: object, grid: Grid, tiles: Tiles, level: str, progress: Progress
) -> Outside | None:
    if value is None:
        return None
    place = f"{level}.outline"
    if refusal := outline_refusal(type(grid)):
        raise MazeError(f"{refusal} Remove {place}.")
    mend = f"Give {chr(WITHIN)} for each cell within the outline, and a period for each outside."
    symbols = _by_cell(value, grid, place, mend, progress)
    _refuse_first((symbols != WITHIN) & (symbols != BEYOND), place, "has an unknown symbol", mend)
    outside: Outside = (symbols == BEYOND).view(np.uint8)
    stray = outside_tiles(grid.outlined(outside)) & (tiles == FLOOR)
    mend = 'Put a * there, or take that cell into "outline".'
    _refuse_first(stray, f"{level}.rows", "is open outside the outline", mend)
    return outside


def _by_cell(value: object, grid: Grid, place: str, mend: str, progress: Progress) -> Codes:
    rows = typed(value, list, place)
    if len(rows) != grid.rows:
        found = counted(len(rows), "row")
        raise MazeError(f"{place} has {found}, but the level has {grid.rows:,} of cells. {mend}")
    for index, row in enumerate(rows):
        if len(typed(row, str, f"{place}[{index}]")) != grid.cols:
            raise MazeError(
                f"{place}[{index}] is {len(row):,} wide, but the level is "
                f"{counted(grid.cols, 'cell')} wide. {mend}"
            )
    return symbols_of(rows, progress)


def _refuse_first(wrong: Mask, place: str, fault: str, mend: str) -> None:
    if wrong.any():
        row, col = first_marked(wrong)
        raise MazeError(f"{place}[{row}] {fault} at character {col + 1}. {mend}")

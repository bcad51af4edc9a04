# cython: boundscheck=False
"""Opens and builds the walls of one level for a generator, and records each step.

Generators think in cells with a wall between each two. The digger lays those cells on the odd rows
and columns of the tiles. With block walls and an even size, one inner wall is two tiles thick.
Only the cells that the grid contains are numbered, so no generator has to know of an outline.
"""

import numpy as np
from numpy.typing import NDArray

from mazeapp.engine.containers.splitmix import Random
from mazeapp.engine.generators.cell_map import CellMap
from mazeapp.engine.generators.cell_tables import tables_of
from mazeapp.engine.grids.grid import Grid
from mazeapp.engine.grids.lattice import lattice_of
from mazeapp.engine.grids.tiles import FLOOR, WALL, Tiles
from mazeapp.engine.tracing.recorder import Recorder

STEPS_PER_TICK = 64  # a tick costs as much as a step that is not recorded


class Digger:
    """Change the tiles first, then `note` the step: that is the step at which a replay shows it.

    If the log is recording, `changes` gets the steps at which each tile changed.
    """

    def __init__(
        self,
        tiles: Tiles,
        grid: Grid,
        random: Random,
        log: Recorder,
        first_vertex: int,
        changes: NDArray[np.int32],
    ) -> None:
        self.tiles = tiles.data
        self.numbered = tiles.reshape(-1).data  # the same tiles, in reading order
        self.height, self.width = tiles.shape
        self.grid = grid
        self.pitch, self.level_cols = grid.pitch, grid.cols
        self.random = random
        self.log = log
        self.recording = self.log.recording
        self.work = 0  # that the progress has yet to hear of
        self.steps_to_skip = 0
        self.first_vertex = first_vertex
        self.changes = changes.data
        self.row_lines = _lines(self.height, random).data
        self.col_lines = _lines(self.width, random).data
        if grid.squares and grid.outside is None:
            self.cells = CellMap(len(self.row_lines) - 2, len(self.col_lines) - 2, random)
        else:
            tables = tables_of(lattice_of(grid), self.width, log.progress)
            self.cells = CellMap(1, len(tables.tiles), random, tables.neighbours)
            self.cell_tiles, self.walls = tables.tiles.data, tables.walls.data
        self.cols = self.cells.cols
        # The quick case: squares, no thick wall, and nothing to record.
        odd = self.height % 2 == self.width % 2 == 1
        self.plain = self.cells.squares and odd and not self.recording

    def tile_array(self) -> Tiles:
        return np.asarray(self.tiles)

    def cell_cols(self) -> NDArray[np.int32]:
        return np.asarray(self.col_lines)[1 : len(self.col_lines) - 1]

    def tile_row(self, cell: int) -> int:
        if not self.cells.squares:
            row: int = self.cell_tiles[cell] // self.width
            return row
        return self.row_lines[cell // self.cols + 1]

    def tile_col(self, cell: int) -> int:
        if not self.cells.squares:
            col: int = self.cell_tiles[cell] % self.width
            return col
        return self.col_lines[cell % self.cols + 1]

    def plain_tile(self, cell: int) -> int:
        tile: int = 2 * cell + (cell // self.cols + 1) * (self.width + 1)
        return tile

    def carve(self, first: int, second: int) -> int:
        """Open two neighbours and the wall between them, or one cell. Return the second."""
        if not self.plain:
            return self.carve_any(first, second)
        near, far = self.plain_tile(first), self.plain_tile(second)
        self.numbered[near] = self.numbered[far] = self.numbered[(near + far) >> 1] = FLOOR
        self.work += 1
        return second

    def carve_any(self, first: int, second: int) -> int:
        """`carve`, but squares may be any distance apart: the rectangle between them is opened."""
        self.work += 1
        if not self.cells.squares:
            return self.carve_by_table(first, second)
        upper, lower = min(first, second), max(first, second)
        top, bottom = self.row_lines[upper // self.cols + 1], self.row_lines[lower // self.cols + 1]
        one, other = self.col_lines[upper % self.cols + 1], self.col_lines[lower % self.cols + 1]
        left, right = min(one, other), max(one, other)
        # The usual case, of three tiles in a line, is made quick.
        if bottom - top + right - left == 2 and not self.recording:
            self.tiles[top, left] = self.tiles[bottom, right] = FLOOR
            self.tiles[(top + bottom) // 2, (left + right) // 2] = FLOOR
        else:
            self.set_tiles(top, left, bottom, right, FLOOR)
        return second

    def carve_by_table(self, first: int, second: int) -> int:
        self.open_tile(self.cell_tiles[first])
        self.open_tile(self.cell_tiles[second])
        for side in range(self.cells.sides):
            if self.cells.neighbour(first, side) == second:
                self.open_tile(self.walls[first, side])
        return second

    def open_tile(self, tile: int) -> int:
        if self.recording:
            self.record_change(tile // self.width, tile % self.width, FLOOR)
        self.numbered[tile] = FLOOR
        return 0

    def build(self, first: int, second: int) -> int:
        """Put up the wall between two neighbouring squares, with the posts at its ends."""
        row, col = min(first, second) // self.cols, min(first, second) % self.cols
        one_above_the_other = abs(first - second) == self.cols
        top = self.row_lines[row + 1 if one_above_the_other else row] + 1
        left = self.col_lines[col if one_above_the_other else col + 1] + 1
        self.set_tiles(top, left, self.row_lines[row + 2] - 1, self.col_lines[col + 2] - 1, WALL)
        self.work += 1
        return 0

    def build_wall(self, event: int, first: int, length: int, across: int, door: int) -> int:
        """Part a line of squares, from `first` on, from those that are `across` further on.

        The `door`th of them is left open, and each of the others is a step.
        """
        along = self.cols + 1 - across
        if not self.plain:
            for offset in range(length):
                if offset != door:
                    self.build(first + offset * along, first + offset * along + across)
                    self.note(event, first + offset * along)
            return 0
        to_wall = self.width if along == 1 else 1
        step = self.width + 1 - to_wall
        wall = self.plain_tile(first) + to_wall
        fill(self.numbered, wall, 2 * length - 1, step, WALL)
        self.numbered[wall + 2 * door * step] = FLOOR
        self.work += length - 1
        return 0

    def set_tiles(self, top: int, left: int, bottom: int, right: int, value: int) -> int:
        """All four bounds are included."""
        if not (top >= 0 and bottom < self.height and left >= 0 and right < self.width):
            raise IndexError("those tiles are outside the level")
        for row in range(top, bottom + 1):
            if self.recording:
                for col in range(left, right + 1):
                    self.record_change(row, col, value)
            fill(self.numbered, row * self.width + left, right + 1 - left, 1, value)
        return 0

    def record_change(self, row: int, col: int, value: int) -> int:
        if self.tiles[row, col] != value:
            change = 0
            while self.changes[change, row, col] <= self.log.words.length + 1:
                change += 1
                if change == len(self.changes):
                    raise IndexError("a tile changes more often than can be recorded")
            self.changes[change, row, col] = self.log.words.length + 1
        return 0

    def note(self, event: int, cell: int) -> int:
        if self.steps_to_skip:
            self.steps_to_skip -= 1
            return 0
        return self.report(event, cell)

    def report(self, event: int, cell: int) -> int:
        self.log.progress.tick(self.work)
        self.work = 0
        if self.recording:
            return self.note_tile(event, self.tile_row(cell), self.tile_col(cell))
        self.steps_to_skip = STEPS_PER_TICK - 1
        return 0

    def note_tile(self, event: int, row: int, col: int) -> int:
        cell = row // self.pitch * self.level_cols + col // self.pitch
        return self.log.note(event, self.first_vertex + cell)


def fill(tiles: memoryview, first: int, count: int, step: int, value: int) -> None:
    for index in range(count):
        tiles[first + index * step] = value


def _lines(tiles: int, random: Random) -> NDArray[np.int32]:
    """Where the cells lie along one side, with a make-believe cell beyond each outer wall."""
    lines = np.arange(-1, tiles + 1, 2, dtype=np.int32)
    cells = len(lines) - 2
    if tiles % 2 == 0 and cells > 1:
        lines[2 + random.below(cells - 1) :] += 1
    return lines

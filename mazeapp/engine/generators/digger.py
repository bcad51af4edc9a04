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
        self.height, self.width = tiles.shape
        self.grid = grid
        self.pitch, self.level_cols = grid.pitch, grid.cols
        self.random = random
        self.log = log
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

    def tile_array(self) -> Tiles:
        return np.asarray(self.tiles)

    def cell_cols(self) -> NDArray[np.int32]:
        return np.asarray(self.col_lines)[1 : len(self.col_lines) - 1]

    def tile_row(self, cell: int) -> int:
        if not self.cells.squares:
            row: int = self.cell_tiles[cell] // self.width
            return row
        return self.row_lines[cell // self.cells.cols + 1]

    def tile_col(self, cell: int) -> int:
        if not self.cells.squares:
            col: int = self.cell_tiles[cell] % self.width
            return col
        return self.col_lines[cell % self.cells.cols + 1]

    def carve(self, first: int, second: int) -> int:
        """Open two neighbours and the wall between them. Return the second.

        Squares may be any distance apart, and the whole rectangle between them is opened.
        """
        if not self.cells.squares:
            return self.carve_by_table(first, second)
        top, bottom = self.tile_row(min(first, second)), self.tile_row(max(first, second))
        one, other = self.tile_col(first), self.tile_col(second)
        left, right = min(one, other), max(one, other)
        # The usual case, of three tiles in a line, is made quick.
        if bottom - top + right - left == 2 and not self.log.recording:
            self.tiles[top, left] = self.tiles[bottom, right] = FLOOR
            self.tiles[(top + bottom) // 2, (left + right) // 2] = FLOOR
        else:
            self.set_tiles(top, left, bottom, right, FLOOR)
        self.log.progress.tick(1)
        return second

    def carve_by_table(self, first: int, second: int) -> int:
        self.open_tile(self.cell_tiles[first])
        self.open_tile(self.cell_tiles[second])
        for side in range(self.cells.sides):
            if self.cells.neighbour(first, side) == second:
                self.open_tile(self.walls[first, side])
        self.log.progress.tick(1)
        return second

    def open_tile(self, tile: int) -> int:
        """Tiles are numbered in reading order."""
        row, col = tile // self.width, tile % self.width
        return self.set_tiles(row, col, row, col, FLOOR)

    def build(self, first: int, second: int) -> int:
        """Put up the wall between two neighbouring squares, with the posts at its ends."""
        row, col = min(first, second) // self.cells.cols, min(first, second) % self.cells.cols
        one_above_the_other = abs(first - second) == self.cells.cols
        top = self.row_lines[row + 1 if one_above_the_other else row] + 1
        left = self.col_lines[col if one_above_the_other else col + 1] + 1
        self.set_tiles(top, left, self.row_lines[row + 2] - 1, self.col_lines[col + 2] - 1, WALL)
        return self.log.progress.tick(1)

    def set_tiles(self, top: int, left: int, bottom: int, right: int, value: int) -> int:
        """All four bounds are included."""
        for row in range(top, bottom + 1):
            for col in range(left, right + 1):
                if self.log.recording and self.tiles[row, col] != value:
                    change = 0
                    while self.changes[change, row, col] <= self.log.words.length + 1:
                        change += 1
                    self.changes[change, row, col] = self.log.words.length + 1
                self.tiles[row, col] = value
        return 0

    def note(self, event: int, cell: int) -> int:
        if not self.log.recording:
            return self.log.progress.tick(0)
        return self.note_tile(event, self.tile_row(cell), self.tile_col(cell))

    def note_tile(self, event: int, row: int, col: int) -> int:
        cell = row // self.pitch * self.level_cols + col // self.pitch
        return self.log.note(event, self.first_vertex + cell)


def _lines(tiles: int, random: Random) -> NDArray[np.int32]:
    """Where the cells lie along one side, with a make-believe cell beyond each outer wall."""
    lines = np.arange(-1, tiles + 1, 2, dtype=np.int32)
    cells = len(lines) - 2
    if tiles % 2 == 0 and cells > 1:
        lines[2 + random.below(cells - 1) :] += 1
    return lines

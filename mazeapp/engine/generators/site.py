"""The rock that a generator digs one level in.

Generators think in a grid of cells with a wall between each two. The site lays those cells on the
odd rows and columns of the tiles. Where the size is even, one inner wall is two tiles thick.
"""

import numpy as np
from numpy.typing import NDArray

from mazeapp.engine.generators.grid import Grid
from mazeapp.engine.model.dungeon import FLOOR, WALL, Tiles
from mazeapp.engine.splitmix import Random
from mazeapp.engine.tracing.recorder import Recorder


class Site:
    """Change the tiles first, then `note` the step: that is the step at which a replay shows it.

    If the log is recording, `changes` gets the steps at which each tile changed.
    """

    def __init__(
        self,
        tiles: Tiles,
        thin: bool,
        random: Random,
        log: Recorder,
        first_vertex: int,
        changes: NDArray[np.int32],
    ) -> None:
        self.tiles = tiles.data
        self.height, self.width = tiles.shape
        self.thin = thin
        self.random = random
        self.log = log
        self.first_vertex = first_vertex
        self.changes = changes.data
        self.row_lines = _lines(self.height, random).data
        self.col_lines = _lines(self.width, random).data
        self.grid = Grid(len(self.row_lines) - 2, len(self.col_lines) - 2, random)

    def tile_grid(self) -> Tiles:
        return np.asarray(self.tiles)

    def cell_cols(self) -> NDArray[np.int32]:
        return np.asarray(self.col_lines)[1 : self.grid.cols + 1]

    def tile_row(self, cell: int) -> int:
        return self.row_lines[cell // self.grid.cols + 1]

    def tile_col(self, cell: int) -> int:
        return self.col_lines[cell % self.grid.cols + 1]

    def carve(self, first: int, second: int) -> int:
        """Open two cells and everything between them. Return the second."""
        top, bottom = self.tile_row(min(first, second)), self.tile_row(max(first, second))
        one, other = self.tile_col(first), self.tile_col(second)
        left, right = min(one, other), max(one, other)
        if bottom - top + right - left == 2 and not self.log.recording:  # nearly always; no loops
            self.tiles[top, left] = self.tiles[bottom, right] = FLOOR
            self.tiles[(top + bottom) // 2, (left + right) // 2] = FLOOR
        else:
            self.set_tiles(top, left, bottom, right, FLOOR)
        self.log.progress.tick(1)
        return second

    def build(self, first: int, second: int) -> int:
        """Put up the wall between two neighbours, with the posts at its ends."""
        row, col = min(first, second) // self.grid.cols, min(first, second) % self.grid.cols
        one_above_the_other = abs(first - second) == self.grid.cols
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
        cell = row // 2 * self.grid.cols + col // 2 if self.thin else row * self.width + col
        return self.log.note(event, self.first_vertex + cell)


def _lines(tiles: int, random: Random) -> NDArray[np.int32]:
    """Where the cells lie along one side, with a make-believe cell beyond each outer wall."""
    lines = np.arange(-1, tiles + 1, 2, dtype=np.int32)
    cells = len(lines) - 2
    if tiles % 2 == 0 and cells > 1:
        lines[2 + random.below(cells - 1) :] += 1
    return lines

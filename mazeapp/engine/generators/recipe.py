"""Everything that decides a generated dungeon."""

from dataclasses import dataclass

from mazeapp.engine.errors import MazeError, look_up
from mazeapp.engine.generators.table import DEFAULT_GENERATOR, GENERATORS, Generator
from mazeapp.engine.grids.grid import Grid
from mazeapp.engine.grids.square import BlockGrid
from mazeapp.engine.limits import check_size
from mazeapp.engine.model.dungeon import Markers


@dataclass(frozen=True)
class Recipe:
    rows: int
    cols: int
    generator: str = DEFAULT_GENERATOR
    seed: int = 0
    grid: type[Grid] = BlockGrid
    loops: float = 0.0  # the share of the dead ends to remove
    levels: int = 1
    longest: bool = False  # put the ends far apart, rather than in the outer wall
    markers: Markers = "SG"
    terrain: float = 0.0  # the share of the cells that cost more than plain floor

    @property
    def algorithm(self) -> Generator:
        return look_up(GENERATORS, self.generator, "generator")

    @property
    def level_grid(self) -> Grid:
        return self.grid(self.rows, self.cols)

    @property
    def tile_shape(self) -> tuple[int, int]:
        return self.level_grid.tile_shape

    @property
    def tile_count(self) -> int:
        rows, cols = self.tile_shape
        return rows * cols * self.levels

    @property
    def ends_inside(self) -> bool:
        return self.longest and self.tile_count > 9  # 3×3 has one cell, too few for both ends

    @property
    def why_no_loops(self) -> str | None:
        """Why `loops` can add none whatever the seed, if that is so."""
        if min(self.tile_shape) <= 3:
            return "A maze one cell wide has no room for a loop."
        if self.algorithm.ends and self.ends_inside:  # with no gaps, its ends are dead ends
            return None
        return self.algorithm.no_dead_ends

    def check(self) -> None:
        """Say what cannot be made, before anything is allocated."""
        algorithm = self.algorithm
        if refusal := algorithm.refusal(self.grid):
            raise MazeError(refusal)
        least = algorithm.least_tiles // self.grid.pitch
        if min(self.rows, self.cols) < least or self.rows * self.cols < 2:
            raise MazeError(
                f"{self.rows}×{self.cols} is too small for {algorithm.title}. "
                f"Use at least {least}×{max(2, least)}."
            )
        if not 0 <= self.loops <= 1:
            raise MazeError(f"Loops is {self.loops}. Give a share from 0 to 1.")
        if not 0 <= self.terrain <= 1:
            raise MazeError(f"Terrain is {self.terrain}. Give a share from 0 to 1.")
        if self.levels < 1:
            raise MazeError(f"{self.levels} levels is too few. Use at least 1.")
        if self.markers not in ("SG", "EX"):
            raise MazeError(f"The ends cannot be marked '{self.markers}'. Use SG or EX.")
        check_size(self.tile_count, self.levels)

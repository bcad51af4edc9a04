"""Everything that decides a generated dungeon."""

import operator
from dataclasses import dataclass, replace
from typing import Any, Self

import numpy as np

from mazeapp.engine.containers.splitmix import fresh_seed
from mazeapp.engine.errors import MazeError, look_up
from mazeapp.engine.generators.dungeon.amounts import check_rooms_fit, rooms_in_sample
from mazeapp.engine.generators.fields import FIELDS, Difficulty, RoomSize, title_of
from mazeapp.engine.generators.table import DEFAULT_GENERATOR, GENERATORS, Generator
from mazeapp.engine.grids.grid import Grid
from mazeapp.engine.grids.square import BlockGrid
from mazeapp.engine.grids.table import SQUARE, choose_grid
from mazeapp.engine.grids.weave import WeaveGrid
from mazeapp.engine.limits import check_size
from mazeapp.engine.model.dungeon import Markers
from mazeapp.engine.outlines import Outline, check_fits


@dataclass(frozen=True)
class Recipe:
    """Each field after `grid` has a row in FIELDS, which says what it means."""

    rows: int
    cols: int
    generator: str = DEFAULT_GENERATOR
    seed: int = 0
    grid: type[Grid] = BlockGrid
    loops: float = 0.0
    levels: int = 1
    longest: bool = False
    markers: Markers = "SG"
    terrain: float = 0.0
    rooms: int | None = None
    room_size: RoomSize = "medium"
    corridors: float = 0.2
    doors: float = 1.0
    secrets: float = 0.25
    keys: int | None = None
    difficulty: Difficulty | None = None
    outline: Outline | None = None
    letters: str | None = None
    weave: float = 0.7

    @classmethod
    def from_options(
        cls,
        rows: int,
        cols: int,
        generator: str = DEFAULT_GENERATOR,
        seed: int | None = None,
        grid: str = SQUARE,
        thin: bool = False,
        **options: Any,
    ) -> Self:
        """What a user asked for, checked. An option that is None was not given."""
        rows, cols, seed = map(operator.index, (rows, cols, fresh_seed() if seed is None else seed))
        given = {name: value for name, value in options.items() if value is not None}
        # A NumPy integer would overflow in the sums.
        given |= {name: int(n) for name, n in given.items() if isinstance(n, np.integer)}
        usual: dict[str, Any] = {"loops": look_up(GENERATORS, generator, "generator").usual_loops}
        kind = WeaveGrid if "weave" in given and grid == SQUARE else choose_grid(grid, thin)
        recipe = cls(rows, cols, generator, seed, kind, **usual | given)
        for name, value in given.items():
            if value:  # to ask for none of something is no mistake
                recipe._check_applies(name)
        recipe.check()
        return recipe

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
    def is_outlined(self) -> bool:
        return self.outline is not None or self.letters is not None

    @property
    def generator_refusal(self) -> str | None:
        """Why its generator cannot work on its grid, or within its outline."""
        algorithm = self.algorithm
        if self.is_outlined and (algorithm.needs_rock or algorithm.needs_rows):
            what = algorithm.needs_rows or "digs anywhere in a rectangle of rock"
            return (
                f"{algorithm.title} {what}, so it cannot fill an outline. Choose another generator."
            )
        return algorithm.refusal(self.grid)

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

    def applies(self, name: str) -> bool:
        return FIELDS[name].refusal(self) is None

    def applicable(self) -> Self:
        """With each field that does not apply put back to its default."""
        recipe = self
        for name in FIELDS:
            if not recipe.applies(name):
                recipe = replace(recipe, **{name: getattr(Recipe, name)})
        return recipe

    def sample(self, rows: int, cols: int, levels: int) -> Self:
        """The same kind of maze at another size, with as many rooms and keys as suit that."""
        sample = replace(self, rows=rows, cols=cols, levels=levels)
        if sample == self:
            return self
        keys = 0 if self.keys == 0 else None
        return replace(sample, rooms=rooms_in_sample(self, sample), keys=keys)

    def check(self) -> None:
        """Say what cannot be made, before anything is allocated."""
        algorithm = self.algorithm
        if refusal := self.generator_refusal:
            raise MazeError(refusal)
        least = algorithm.least_tiles // self.grid.pitch
        if self.grid.rings and self.rows < 2:
            raise MazeError("A circle needs at least 2 rings: its centre, and one round that.")
        rows, cols = self.level_grid.shape
        if rows < least or cols < max(least, self.grid.least_cols, 3 - rows):
            raise MazeError(
                f"{self.rows}×{self.cols} is too small for {algorithm.title}. "
                f"Use at least {least}×{max(2, least)}."
            )
        for name, field in FIELDS.items():
            if (value := getattr(self, name)) is not getattr(Recipe, name):
                if fault := field.fault(name, value):
                    raise MazeError(fault)
                if value != getattr(Recipe, name):
                    self._check_applies(name)
        check_size(self.tile_count, self.levels)
        if algorithm.furnishes:
            check_rooms_fit(self)
        if self.is_outlined:
            check_fits(self.level_grid, self.outline, self.letters)

    def _check_applies(self, name: str) -> None:
        if refusal := FIELDS[name].refusal(self):
            raise MazeError(f"The option '{title_of(name).lower()}' does not apply. {refusal}")

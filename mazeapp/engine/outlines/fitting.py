"""Lays an outline over a grid: as large as fits, in one piece, and thick enough to be a maze."""

import math
import os
from bisect import bisect_left
from dataclasses import dataclass, field
from functools import lru_cache
from pathlib import Path
from typing import Self

import numpy as np

from mazeapp.engine.analysis.joining import join_cells
from mazeapp.engine.errors import MazeError
from mazeapp.engine.grids.grid import Grid
from mazeapp.engine.grids.lattice import lattice_of, round_lattice
from mazeapp.engine.grids.outside import Outside
from mazeapp.engine.grids.tiles import FLOOR
from mazeapp.engine.limits import MAX_TILES
from mazeapp.engine.model.dungeon import Dungeon, Level
from mazeapp.engine.outlines.laying import row_height, under_stencil
from mazeapp.engine.outlines.shapes import SHAPES, shape_stencil
from mazeapp.engine.outlines.stencil import Stencil
from mazeapp.engine.progress import Progress

LEAST_THICKNESS = 1.75  # of an outline's strokes, in cells. Thinner ones are corridors, with gaps
MOST_KEPT = 50_000  # cells of an outline that is fitted too soon to need cancelling
SIDES = range(3, math.isqrt(MAX_TILES) * 10)  # the rows or columns that advice may name


@dataclass(frozen=True)
class Painted:
    """The outline that a level has, for a new maze of the same size and grid to fill."""

    grid: type[Grid]
    shape: tuple[int, int]
    outside: bytes = field(repr=False)

    @classmethod
    def on(cls, grid: Grid) -> Self:
        assert grid.outside is not None
        return cls(type(grid), grid.shape, grid.outside.tobytes())

    @property
    def layer(self) -> Outside:
        return np.frombuffer(self.outside, np.uint8).reshape(self.shape)

    def resized(self, rows: int, cols: int) -> Self:
        """A cell is within if any that it stands for is, so that nothing thin is lost."""
        layer = self.layer
        for axis, count in enumerate((rows, cols)):
            layer = np.minimum.reduceat(layer, np.arange(count) * self.shape[axis] // count, axis)
        return type(self)(self.grid, (rows, cols), layer.tobytes())


Outline = str | os.PathLike[str] | Painted  # a name from SHAPES, or the path of a picture


class TooFine(MazeError):
    """`size` is the rows and columns that would do."""

    def __init__(self, message: str, size: tuple[int, int]) -> None:
        super().__init__(message)
        self.size = size


def check_fits(grid: Grid, outline: Outline | None, letters: str | None) -> None:
    """Say why `fitted` would fail, without the work of it."""
    if isinstance(outline, Painted):
        _painted_lattice(grid, outline)
    else:
        _thick_stencil(grid, outline, letters)


def fitted(grid: Grid, outline: Outline | None, letters: str | None, progress: Progress) -> Grid:
    """The grid, within the outline or else the letters."""
    if isinstance(outline, Painted):
        return round_lattice(grid, _bridged(_painted_lattice(grid, outline), progress))
    lattice, stencil = lattice_of(grid), _thick_stencil(grid, outline, letters)
    if lattice.rows * lattice.cols <= MOST_KEPT:
        return round_lattice(grid, _kept_lattice(type(lattice), lattice.shape, stencil))
    return round_lattice(grid, _bridged(under_stencil(lattice, stencil, progress), progress))


def _painted_lattice(grid: Grid, painted: Painted) -> Grid:
    if grid.shape != painted.shape:
        rows, cols = painted.shape
        raise MazeError(f"This outline was painted on {rows}×{cols} cells. Use that size.")
    lattice = lattice_of(grid.outlined(painted.layer))
    if np.count_nonzero(lattice.outside == 0) < 2:
        raise MazeError("This outline has no room for a maze. Paint it larger.")
    return lattice


def _stencils(outline: Outline | None, letters: str | None) -> tuple[Stencil, ...]:
    """Pillow is imported only if it is needed."""
    if letters is not None:
        from mazeapp.engine.outlines.letters import letter_stencils

        return letter_stencils(letters)
    assert isinstance(outline, str | os.PathLike)
    if isinstance(outline, str) and outline.lower() in SHAPES:
        return (shape_stencil(outline.lower()),)
    if not os.path.isfile(outline):  # noqa: PTH113 (Path's raises an error for too long a name)
        raise MazeError(
            f"There is no outline '{os.fspath(outline)}', and no file of that name. "
            f"Choose from {', '.join(SHAPES)}, or name a picture."
        )
    from mazeapp.engine.outlines.pictures import picture_stencil

    return (picture_stencil(Path(outline)),)


def _thick_stencil(grid: Grid, outline: Outline | None, letters: str | None) -> Stencil:
    """Of those that there are to choose from, the one that can be largest."""
    lattice = lattice_of(grid)
    extent = lattice.extent
    stencil = max(_stencils(outline, letters), key=lambda stencil: stencil.scale_within(*extent))
    scale = LEAST_THICKNESS * max(1, row_height(lattice)) / stencil.thickness
    height, width = stencil.height * scale, stencil.width * scale

    def extent_of(rows: int, cols: int) -> tuple[float, float]:
        return lattice_of(type(grid)(rows, cols)).extent

    if extent[0] >= height and extent[1] >= width:
        return stencil
    rows = SIDES.start + bisect_left(SIDES, height, key=lambda rows: extent_of(rows, 3)[0])
    rows = max(grid.rows, rows)
    cols = SIDES.start + bisect_left(SIDES, width, key=lambda cols: extent_of(rows, cols)[1])
    cols = max(grid.cols, cols)
    what = "These letters are" if letters is not None else "This outline is"
    message = f"{what} too fine for {grid.rows}×{grid.cols}. Use at least {rows}×{cols}."
    if letters is None and str(outline).lower() not in SHAPES:
        message += " If it is a line drawing, fill in its shape."
    raise TooFine(message, (rows, cols))


@lru_cache(maxsize=8)  # a book, and each difficulty, asks for one many times
def _kept_lattice(kind: type[Grid], shape: tuple[int, int], stencil: Stencil) -> Grid:
    return _bridged(under_stencil(kind(*shape), stencil, Progress()), Progress())


def _bridged(lattice: Grid, progress: Progress) -> Grid:
    """With its pieces joined through as few cells as can be."""
    assert lattice.outside is not None
    tiles = np.full(lattice.tile_shape, FLOOR, np.uint8)
    lattice.cells_of(tiles)[:] = lattice.outside
    join_cells(Dungeon((Level(tiles),), grid=type(lattice)), progress)
    return lattice.outlined(lattice.cells_of(tiles).copy())

"""Where a maze lies in a picture, and what was seen there."""

from dataclasses import dataclass
from functools import cached_property
from typing import Literal

import numpy as np
from numpy.typing import ArrayLike, NDArray

from mazeapp.engine.arrays.area import Point

Floats = NDArray[np.float64]
PicturePoint = tuple[float, float]  # x and y, in pixels from the upright picture's top left corner
# Clockwise from the maze's top left.
Corners = tuple[PicturePoint, PicturePoint, PicturePoint, PicturePoint]

USUAL_THRESHOLD = 50  # per cent


@dataclass(frozen=True)
class Lattice:
    """Rows and columns of cells, as a camera may see them.

    The corners are those of the cells: in the middle of a thin outer wall, and on the outside of
    one of blocks.
    """

    corners: Corners
    rows: int
    cols: int

    @cached_property
    def perspective(self) -> Floats:
        """The matrix that takes (x, y, 1) in cells to a multiple of the same in pixels."""
        square = ((0, 0), (self.cols, 0), (self.cols, self.rows), (0, self.rows))
        return perspective_between(np.array(square, np.float64), np.array(self.corners))

    def in_picture(self, x: ArrayLike, y: ArrayLike) -> tuple[Floats, Floats]:
        return projected(self.perspective, x, y)

    def grown(self, cells: float) -> Floats:
        """The corners that it would have with so many more cells on every side."""
        left, right, top, bottom = -cells, self.cols + cells, -cells, self.rows + cells
        return np.stack(self.in_picture((left, right, right, left), (top, top, bottom, bottom)), 1)

    def in_maze(self, x: ArrayLike, y: ArrayLike) -> tuple[Floats, Floats]:
        return projected(np.linalg.inv(self.perspective).astype(np.float64), x, y)


@dataclass(frozen=True, eq=False)
class Fit:
    """A picture's maze as far as it was made out, even if that ended in a question."""

    lattice: Lattice
    kind: Literal["thin", "block", "pixels"]  # the last is traced: a block for each pixel
    tiles: NDArray[np.uint8]  # as in a Level, with the user's corrections
    doubtful: tuple[Point, ...] = ()  # tiles that may be wall or floor, and are not corrected
    light_walls: bool = False
    start: Point | None = None  # cells
    goals: tuple[Point, ...] = ()


def corners_of(points: Floats) -> Corners:
    first, second, third, fourth = ((x, y) for x, y in points.tolist())
    return first, second, third, fourth


def perspective_between(sources: Floats, targets: Floats) -> Floats:
    """The perspective that best takes four or more points (x, y) to as many others."""
    (x, y), (u, v) = sources.T, targets.T
    one, nought = np.ones_like(x), np.zeros_like(x)
    across = np.stack((x, y, one, nought, nought, nought, -u * x, -u * y), axis=1)
    down = np.stack((nought, nought, nought, x, y, one, -v * x, -v * y), axis=1)
    terms = np.linalg.lstsq(np.concatenate((across, down)), np.concatenate((u, v)))[0]
    return np.append(terms, 1.0).reshape(3, 3)


def projected(perspective: Floats, x: ArrayLike, y: ArrayLike) -> tuple[Floats, Floats]:
    across, down, depth = (a * np.asarray(x) + b * np.asarray(y) + c for a, b, c in perspective)
    return across / depth, down / depth

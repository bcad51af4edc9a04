"""Rings round a central cell. A row is a ring, and its columns run clockwise from the top.

Ring r lies from r to r + 1 cells' widths from the middle. The rings have 1, 6, 12, 24, 24, 24, 48…
cells: they double wherever a cell would otherwise be more than half as wide again as it is deep.
The array is as wide as the outermost ring, so the rest of each inner row is outside.

A cell's own tiles are its wall towards the centre, above it, and its anticlockwise wall, on its
left. The last row of tiles is the rim.
"""

import math
from functools import lru_cache

import numpy as np
from numpy.typing import NDArray

from mazeapp.engine.arrays.area import Area, Point
from mazeapp.engine.grids.directions import DOWN, LEFT, NONE, RIGHT, UP
from mazeapp.engine.grids.grid import Grid, Index, Numbers, Pair
from mazeapp.engine.grids.lines import Lines, Polygons
from mazeapp.engine.grids.tiles import FLOOR, WALL, Tiles

# The sides. A cell has the second outward one where the next ring doubles. Only the central cell
# has all six: they all lead outward, and begin on the left as a hexagon's do.
ANTICLOCKWISE, OUTWARD, SECOND_OUTWARD, CLOCKWISE, INWARD, SIXTH = SIDES = range(6)
SIDE_NAMES = ("anticlockwise", "outward", "outward", "clockwise", "inward", "inward")
# By side, how many cells clockwise a move goes: from the centre, and from any other cell.
STEPS = np.array([[-2, -1, 0, 1, 2, 3], [-1, 0, 1, 1, 0, 0]])
OUTER_CORNERS = np.array([0, 1, 1, 1, 0, 0])
WIDEST = math.pi / 2  # no cell's centre is further from its neighbour's


class CircleGrid(Grid):
    name, title = "circle", "circles"
    directions = (LEFT, UP, UP, RIGHT, DOWN, DOWN)  # as a cell at the top has them
    rings = True
    least_pixels = 5
    takes_outlines = False

    def __init__(self, rows: int, cols: int = 0) -> None:
        """The columns follow from the rows."""
        super().__init__(rows, _cells_in(max(1, rows - 1)))

    def count(self, ring: Numbers) -> Numbers:
        """How many cells it has. Past the rim, as many as the last."""
        return _counts(max(2, self.rows)).take(ring, mode="clip")

    def contains(self, row: Numbers, col: Numbers) -> Numbers:
        return super().contains(row, col) & (col < self.count(row))

    def clamped(self, row: int, col: int) -> Point:
        ring, place = super().clamped(row, col)
        return ring, min(place, int(self.count(ring)) - 1)

    # Sides and walls.

    def has_side(self, row: Numbers, col: Numbers, side: Numbers) -> Numbers:
        doubles = self.count(row + 1) > self.count(row)
        return (row == 0) | ((side != SIXTH) & ((side != SECOND_OUTWARD) | doubles))

    def side_name(self, row: int, col: int, side: int) -> str:
        return SIDE_NAMES[side] if row else super().side_name(row, col, side)

    def beyond(self, row: Numbers, col: Numbers, side: Numbers) -> Pair:
        count = self.count(row)
        outward = (row == 0) | (side == OUTWARD) | (side == SECOND_OUTWARD)
        far_row = np.where(outward, row + 1, row - np.equal(side, INWARD))
        step = STEPS[np.minimum(row, 1), side]
        far_count = self.count(far_row)
        far_col = (col * far_count // count + step) % far_count
        return np.where(self.has_side(row, col, side), far_row, NONE)[()], far_col

    def wall(self, row: Numbers, col: Numbers, side: Numbers) -> Pair:
        far_row, far_col = self.beyond(row, col, side)
        in_ring, present = far_row == row, (far_row != NONE) & (col < self.count(row))
        theirs = (far_row > row) | (in_ring & (side == CLOCKWISE))
        owner: Numbers = np.where(theirs, far_col, col)
        return np.add(row + 1, far_row) * present, (2 * owner + 1 - in_ring) * present

    def posts(self, area: Area) -> Index:
        row, col = area.indices()
        unused = (row == 0) | ((row == 1) & (col != 1)) | (col >= 2 * self.count(row // 2))
        return np.asarray(unused | ((row % 2 == 0) & (col % 2 == 0)))

    def rim_tiles(self, row: int, col: int) -> list[Point]:
        walls = (self.wall(row, col, side) for side in self.sides_of(row, col))
        return [(int(r), int(c)) for r, c in walls if r == 2 * self.rows]

    def count_gaps(self, tiles: Tiles) -> int:
        return int(np.count_nonzero(tiles[-1] == FLOOR))

    def close_edges(self, tiles: Tiles, rows: list[int], cols: list[int]) -> None:
        tiles[rows] = WALL

    def enclose(self, tiles: Tiles) -> None:
        tiles[-1] = WALL

    # Distances.

    def least_moves(self, row: Numbers, col: Numbers, goal: Point) -> Numbers:
        """In to some ring, round it, and out again. Only where rings halve is it quicker."""
        inner, counts = np.minimum(row, goal[0]), self.count(np.arange(goal[0] + 1))
        least = row + goal[0] + 0 * col
        for outermost in [*np.flatnonzero(np.diff(counts)).tolist()[1:], goal[0]]:
            ring = np.minimum(inner, outermost)
            count = self.count(ring)
            apart = (col * count // self.count(row) - goal[1] * count // counts[-1]) % count
            least = np.minimum(least, row + goal[0] - 2 * ring + np.minimum(apart, count - apart))
        return least

    @classmethod
    def longest_moves(cls) -> Pair:
        angles = np.radians(np.linspace(0, 90, 5))
        return WIDEST * np.cos(angles), WIDEST * np.sin(angles)

    # Drawing. An *angle* is in radians, clockwise from the top.

    @property
    def extent(self) -> tuple[float, float]:
        return 2 * self.rows, 2 * self.rows

    def centre(self, row: Numbers, col: Numbers) -> Pair:
        return self._point(_middle(row), self._angle(row, col + 0.5))

    def corners(self, row: Numbers, col: Numbers) -> NDArray[np.float64]:
        return self.polygons(row, col).corners.reshape(*np.broadcast(row, col).shape, -1, 2)

    def polygons(self, row: Numbers, col: Numbers) -> Polygons:
        row, col = (index.reshape(-1, 1) for index in np.broadcast_arrays(row, col))
        along = np.where(self.has_side(row, col, SECOND_OUTWARD), 0.5, 1) * np.equal(SIDES, 2)
        along = np.where(row > 0, along + np.array([0, 0, 0, 1, 1, 0]), STEPS[0] / 6)
        angles = self._angle(row, col + along)
        corners = self._point(np.where(row > 0, row + OUTER_CORNERS, 1), angles)
        turns = np.where(row > 0, np.roll(angles, -1, axis=1) - angles, math.tau / 6)
        return Polygons(np.stack(corners, axis=-1), turns)

    def cell_at(self, y: Numbers, x: Numbers) -> Pair:
        up, across = np.subtract(self.rows, y), np.subtract(x, self.rows)
        ring = np.hypot(up, across).astype(np.int32)
        count = self.count(ring)
        return ring, np.floor(np.arctan2(across, up) / math.tau * count).astype(np.int32) % count

    def cells_under(self, top: float, left: float, bottom: float, right: float) -> Area:
        nearest = np.clip(self.rows, top, bottom), np.clip(self.rows, left, right)
        rings, _ = self.cell_at(np.array([top, bottom])[:, None], np.array([left, right]))
        first, last = int(self.cell_at(*nearest)[0]), int(rings.max())
        if left <= self.rows <= right and top <= self.rows:  # where each ring begins and ends
            return Area.spanning((first, 0), (last, int(self.count(last))))
        up, across = self.rows - np.array([[top], [bottom]]), np.array([left, right]) - self.rows
        shares = np.arctan2(across, up) / math.tau % 1
        cols = shares.min() * self.count(first), shares.max() * self.count(last)
        return Area.spanning((first, int(cols[0])), (last, int(cols[1])))

    def move_lines(self, row: Numbers, col: Numbers, side: Numbers) -> Lines:
        return self._lines(row, col, side, cut_corners=False)

    def route_lines(self, row: Numbers, col: Numbers, side: Numbers) -> Lines:
        return self._lines(row, col, side, cut_corners=True)

    def as_text(self, symbols: NDArray[np.uint8]) -> NDArray[np.uint8]:
        """The rings cut open at the top and stretched to one length, with the centre first."""
        text = np.full(symbols.shape, ord(" "), np.uint8)
        for line, tiles in enumerate(symbols[1:], 1):
            count = self.count(line // 2)
            stretch = self.cols // count
            if line % 2 == 0:
                walls = np.repeat(tiles[1 : 2 * count : 2], 2 * stretch)
                text[line, :-1] = np.where(walls == ord("*"), walls, ord(" "))
            text[line, :-1:stretch] = tiles[: 2 * count]
        text[:, -1] = text[:, 0]
        text[0] = symbols[0]
        # Were its walls stars, the text would open as a maze of squares.
        text[::2][text[::2] == ord("*")] = ord("~")
        text[text == ord("*")] = ord("|")
        return text

    def _lines(self, row: Numbers, col: Numbers, side: Numbers, cut_corners: bool) -> Lines:
        """Along a ring in an arc, and between rings along a radius: that of the outer cell."""
        rows, cols = np.stack(((row, col), self.beyond(row, col, side)), axis=1)
        centres = self._angle(rows, cols + 0.5)
        half_way = ((centres[1] - centres[0] + math.pi) % math.tau - math.pi) / 2
        # The angle at which each move leaves one cell, and that at which it enters the other.
        gaps = np.where(rows == rows[::-1], centres + [[1], [-1]] * half_way, centres)
        gaps = np.where(rows < rows[::-1], centres[::-1], gaps).ravel()
        radii, centres = _middle(rows), centres.ravel()
        if cut_corners:
            centres = _nearest_between(centres, gaps, (rows * self.cols + cols).ravel())
        arcs = self._point(radii.ravel(), centres), self._point(radii.ravel(), gaps)
        radial = rows[0] != rows[1]
        spokes = (self._point(ends[radial], gaps[: len(row)][radial]) for ends in radii)
        bent = (gaps != centres) & (radii.ravel() > 0)
        return Lines.joined(
            (Lines.between(*arcs, gaps - centres).only(bent), Lines.between(*spokes))
        )

    def _angle(self, row: Numbers, place: Numbers) -> Numbers:
        return math.tau * place / self.count(row)

    def _point(self, radius: Numbers, angle: Numbers) -> Pair:
        return self.rows - radius * np.cos(angle), self.rows + radius * np.sin(angle)


def _cells_in(ring: int) -> int:
    return 1 + 5 * ring if ring < 2 else 12 << int(ring // 3).bit_length()


@lru_cache
def _counts(rings: int) -> NDArray[np.int64]:
    return np.array([_cells_in(ring) for ring in range(rings)], np.int64)


def _middle(ring: Numbers) -> Numbers:
    """How far the centres of its cells are from the middle of the circle."""
    return (ring + 0.5) * (ring > 0)


def _nearest_between(centres: Numbers, gaps: Numbers, cells: Numbers) -> Numbers:
    """Where a route enters and leaves a cell on the same side of its centre, it turns early."""
    _, which, uses = np.unique(cells, return_inverse=True, return_counts=True)
    least, most = np.full(len(uses), np.inf), np.full(len(uses), -np.inf)
    np.minimum.at(least, which, gaps)
    np.maximum.at(most, which, gaps)
    return np.where(uses[which] > 1, centres.clip(least[which], most[which]), centres)

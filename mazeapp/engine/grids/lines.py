"""Many lines at once, each straight or an arc of a circle. Points are (y, x)."""

from collections.abc import Iterable
from typing import NamedTuple

import numpy as np
from numpy.typing import ArrayLike, NDArray

Points = NDArray[np.float64]

SAME_PLACE = 1e-6  # points that are nearer than this differ only by rounding
CORNER_STEPS = 16  # to a cell's width, which is fine enough to tell any two corners apart


class Lines(NamedTuple):
    ends: Points  # for each line, its first point and its last
    turns: NDArray[np.float64]  # the radians that it turns clockwise on the way: 0 if straight

    @classmethod
    def straight(cls, ends: Points) -> "Lines":
        return cls(ends, np.zeros(len(ends)))

    @classmethod
    def between(
        cls, first: Iterable[ArrayLike], last: Iterable[ArrayLike], turns: ArrayLike = 0.0
    ) -> "Lines":
        """`first` and `last` are each the ys and the xs."""
        *points, turned = np.broadcast_arrays(*first, *last, turns)
        return cls(np.stack(points, axis=-1, dtype=float).reshape(-1, 2, 2), turned.ravel())

    @classmethod
    def joined(cls, parts: Iterable["Lines"]) -> "Lines":
        return cls(*map(np.concatenate, zip(*parts, strict=True)))

    def only(self, chosen: NDArray[np.bool_ | np.intp] | slice) -> "Lines":
        return Lines(self.ends[chosen], self.turns[chosen])

    def at(self, shares: ArrayLike) -> Points:
        """The point that share of the way along each."""
        first, last = self._as_complex()
        turns, shares = self.turns, np.asarray(shares)
        # A chord is as long as the sine of half its turn, and leans by half of what is left.
        lengths = shares * np.sinc(shares * turns / (2 * np.pi)) / np.sinc(turns / (2 * np.pi))
        return _as_points(first + (last - first) * lengths * np.exp(0.5j * (shares - 1) * turns))

    def pieces(self, tolerance: float) -> NDArray[np.intp]:
        """How many straight pieces each takes, if they are to stray no further than `tolerance`."""
        first, last = self._as_complex()
        bulges = abs(last - first) / 2 * np.tan(abs(self.turns) / 4)
        return np.asarray(np.sqrt(bulges / tolerance).astype(np.intp) + 1)

    def straightened(self, tolerance: float) -> tuple[Points, NDArray[np.intp]]:
        """The ends of those pieces, and the line that each is part of."""
        if not self.turns.any():
            return self.ends, np.arange(len(self.ends))
        pieces = self.pieces(tolerance)
        whose = np.repeat(np.arange(len(pieces)), pieces)
        place = np.arange(len(whose)) - (pieces.cumsum() - pieces)[whose]
        lines = self.only(whose)
        return np.stack([lines.at((place + end) / pieces[whose]) for end in (0, 1)], axis=1), whose

    def as_curves(self) -> Points:
        """The four points of each as a Bézier curve, which is how SVG and PDF are given an arc."""
        first, last = self._as_complex()
        handle = (last - first) / (3 * np.cos(self.turns / 4) ** 2)
        lean = np.exp(0.5j * self.turns)
        return _as_points(np.stack((first, first + handle / lean, last - handle * lean, last), 1))

    def _as_complex(self) -> NDArray[np.complex128]:
        return np.asarray(self.ends[..., 1] + 1j * self.ends[..., 0]).T


class Polygons(NamedTuple):
    """Side n of each runs from its corner n to the next, and may be an arc."""

    corners: Points
    turns: NDArray[np.float64]

    def only(self, chosen: NDArray[np.bool_ | np.intp]) -> "Polygons":
        return Polygons(self.corners[chosen], self.turns[chosen])

    def sides(self, chosen: NDArray[np.bool_] | None = None) -> Lines:
        """All of them, polygon by polygon, or those that are chosen."""
        count = self.turns.shape[1]
        first = np.arange(self.turns.size) if chosen is None else np.flatnonzero(chosen)
        last = np.where(first % count == count - 1, first + 1 - count, first + 1)
        ends = self.corners.reshape(-1, 2).take(np.column_stack((first, last)), axis=0)
        return Lines(ends, self.turns.take(first))

    def border(self) -> Lines:
        """The sides that no two of them share, each loop of them in order."""
        sides = self.sides()
        # Each corner as one number. The odd offset keeps the grids' round numbers from a tie.
        steps = np.floor(sides.ends * CORNER_STEPS + 1 / np.pi).astype(np.int64)
        corners = np.unique(steps[..., 0] << 32 | steps[..., 1], return_inverse=True)[1]
        first, last = corners.reshape(-1, 2).T
        _, lone, uses = np.unique(
            np.minimum(first, last) << 32 | np.maximum(first, last), True, return_counts=True
        )
        lone = lone[(uses == 1) & (first[lone] != last[lone])]
        # As many sides leave a corner as come to it, so sorting pairs them off.
        onward = np.empty(len(lone), np.intp)
        onward[np.argsort(last[lone])] = np.argsort(first[lone])
        following, order = dict(enumerate(onward.tolist())), []
        for side in range(len(lone)):
            while side in following:
                order.append(side)
                side = following.pop(side)
        return sides.only(lone[order])

    def straightened(self, tolerance: float) -> list[tuple[NDArray[np.intp], Points]]:
        """With corners added along the arcs, in groups that have as many: which, and their corners.

        Two polygons cut the side that they share alike, so no crack opens between them.
        """
        if not self.turns.any():
            return [(np.arange(len(self.corners)), self.corners)]
        pieces = self.sides().pieces(tolerance).reshape(self.turns.shape)
        most, groups = pieces.max(axis=1), []
        for count in np.unique(most).tolist():
            group = np.flatnonzero(most == count)
            corners = self.corners[group]
            if count > 1:
                shares = np.minimum(np.arange(count)[:, None] / pieces[group].ravel(), 1)
                points = self.only(group).sides().at(shares)
                corners = points.swapaxes(0, 1).reshape(len(group), -1, 2)
            groups.append((group, corners))
        return groups


def _as_points(numbers: NDArray[np.complex128]) -> Points:
    return np.stack((numbers.imag, numbers.real), axis=-1)

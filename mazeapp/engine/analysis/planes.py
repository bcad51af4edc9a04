"""A dungeon's squares as *planes*: a bit for each vertex, in words of 32, the lowest bit first."""

from collections.abc import Sequence

import numpy as np
from numpy.typing import NDArray

from mazeapp.engine.arrays.chunks import LARGE_CHUNK, chunks
from mazeapp.engine.graph.layout import Layout, Vertices
from mazeapp.engine.grids.tiles import FLOOR, Tiles
from mazeapp.engine.model.dungeon import Dungeon
from mazeapp.engine.progress import Progress

Plane = NDArray[np.uint32]


def empty_plane(size: int) -> Plane:
    """With words to spare, so that the 32 bits from any vertex on can be read."""
    return np.zeros(size // 32 + 2, np.uint32)


def floor_plane(levels: Sequence[NDArray[np.uint8 | np.uint16]], progress: Progress) -> Plane:
    """Set for each entry whose lowest byte is FLOOR, level after level."""
    plane, first = empty_plane(sum(level.size for level in levels)), 0
    for level in levels:
        for rows in chunks(len(level), level.shape[1], LARGE_CHUNK):
            is_floor = (level[rows].astype(np.uint8, copy=False) == FLOOR).ravel()
            if first % 8:  # the chunk begins inside a byte
                is_floor = np.concatenate((np.zeros(first % 8, bool), is_floor))
            packed = np.packbits(is_floor, bitorder="little")
            plane.view(np.uint8)[first // 8 :][: len(packed)] |= packed
            first += level[rows].size
            progress.advance(0)
    return plane


def unpacked(plane: Plane, words: slice) -> NDArray[np.bool_]:
    return np.unpackbits(plane[words].view(np.uint8), bitorder="little").view(bool)


class Squares:
    """`left` is set where a move to the left is open. One up is open where `up` is set, if
    there is an open cell above."""

    def __init__(self, dungeon: Dungeon, layout: Layout, progress: Progress) -> None:
        self._layout = layout
        tiles = [np.ascontiguousarray(level.tiles, np.uint8) for level in dungeon.levels]
        thin = dungeon.grid.thin
        self.open = floor_plane(_every_other(tiles, 1, 1) if thin else tiles, progress)
        self.left: Plane = np.left_shift(self.open, 1)
        self.up = self.open.copy()
        self.left[1:] |= self.open[:-1] >> 31
        self.left &= self.open
        if thin:
            self.left &= floor_plane(_every_other(tiles, 1, 0), progress)
            self.up &= floor_plane(_every_other(tiles, 0, 1), progress)
        for offset, (rows, cols) in zip(layout.offsets, layout.shapes, strict=False):
            for part in chunks(rows):
                firsts = offset + cols * np.arange(part.start, part.stop, dtype=np.uint32)
                np.bitwise_and.at(self.left, firsts >> 5, ~(1 << (firsts & 31)))
                progress.advance(0)

    def cut_off(self, vertices: Vertices) -> Vertices:
        """As `Graph.cut_off`."""
        lost = []
        for vertex in vertices.tolist():
            level, row, _ = self._layout.position(vertex)
            rows, cols = self._layout.shapes[level]
            for plane, step, inside in (
                (self.left, -1, True),
                (self.up, -cols, row > 0),
                (self.left, 1, True),
                (self.up, cols, row + 1 < rows),
            ):
                neighbour = vertex + step
                earlier, later = sorted((vertex, neighbour))
                if inside and _is_set(plane, later) and _is_set(self.open, earlier):
                    plane[later >> 5] ^= 1 << (later & 31)
                    lost += [(vertex, neighbour), (neighbour, vertex)]
        return np.array(lost, np.int32).reshape(-1, 2)


def _every_other(levels: Sequence[Tiles], top: int, left: int) -> list[NDArray[np.uint16]]:
    """A tile for each cell, as the low byte of a pair: NumPy is slow to read with a step."""
    return [tiles[top:-1:2, left : left + tiles.shape[1] - 1].view("<u2") for tiles in levels]


def _is_set(plane: Plane, vertex: int) -> bool:
    return bool(plane[vertex >> 5] >> (vertex & 31) & 1)

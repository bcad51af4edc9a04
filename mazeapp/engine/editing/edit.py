"""A change that can be undone, holding only the tiles that differ."""

import zlib
from dataclasses import dataclass, replace

import numpy as np

from mazeapp.engine.arrays.area import Area
from mazeapp.engine.arrays.chunks import strips
from mazeapp.engine.model.dungeon import Dungeon, Level, Mask


@dataclass(frozen=True, slots=True)
class Flip:
    """Tiles that turn from wall to floor or back. Applying it a second time undoes it."""

    level: Level
    area: Area
    packed: bytes

    @classmethod
    def of(cls, level: Level, top: int, left: int, changed: Mask) -> "Flip | None":
        """None if `changed`, which lies at `top` and `left` of the level, marks nothing."""
        rows, cols = np.flatnonzero(changed.any(axis=1)), np.flatnonzero(changed.any(axis=0))
        if not len(rows):
            return None
        area = Area.spanning((int(rows[0]), int(cols[0])), (int(rows[-1]), int(cols[-1])))
        packed = zlib.compress(np.packbits(changed[area.slices]).tobytes(), 1)
        return cls(level, area.moved(top, left), packed)

    def apply(self) -> None:
        bits = np.frombuffer(zlib.decompress(self.packed), np.uint8)
        changed = np.unpackbits(bits, count=self.area.rows * self.area.cols)
        self.level.tiles[self.area.slices] ^= changed.reshape(self.area.rows, self.area.cols)


@dataclass(frozen=True)
class Edit:
    """`before` and `after` share their tiles wherever `flips` make up the difference."""

    before: Dungeon
    after: Dungeon
    flips: tuple[Flip, ...] = ()

    @classmethod
    def between(cls, before: Dungeon, wanted: Dungeon) -> "Edit":
        """The least edit that turns one into the other. `wanted` has the same levels, in order."""
        levels, flips = [], []
        for old, new in zip(before.levels, wanted.levels, strict=True):
            same_shape = old.tiles.shape == new.tiles.shape
            levels.append(old if same_shape else new)
            for rows in strips(*old.tiles.shape) if same_shape else ():
                flips.append(Flip.of(old, rows.start, 0, old.tiles[rows] != new.tiles[rows]))
        return cls(before, replace(wanted, levels=tuple(levels)), tuple(filter(None, flips)))

    @property
    def is_empty(self) -> bool:
        return (
            not self.flips
            and self.before.levels == self.after.levels
            and self.before.outline == self.after.outline
        )

"""A change that can be undone, holding only what differs."""

import zlib
from dataclasses import dataclass, replace
from typing import Any

import numpy as np
from numpy.typing import NDArray

from mazeapp.engine.arrays.area import Area
from mazeapp.engine.arrays.chunks import chunks
from mazeapp.engine.arrays.masks import bounds_of
from mazeapp.engine.model.dungeon import Dungeon, Level


@dataclass(frozen=True, slots=True)
class Flip:
    """The bits that change in part of one layer: `old ^ new`. Applying it again undoes it."""

    level: Level
    layer: str
    area: Area
    planes: tuple[bytes, ...]  # compressed, one for each bit up to the highest that changes

    @classmethod
    def of(
        cls, level: Level, layer: str, top: int, left: int, changed: NDArray[np.uint8]
    ) -> "Flip | None":
        """None if `changed`, which lies at `top` and `left` of the layer, is all zeros."""
        if not changed.any():
            return None
        area = bounds_of(changed)
        changed = changed[area.slices]
        planes = (changed & 1 << bit for bit in range(int(changed.max()).bit_length()))
        packed = tuple(zlib.compress(np.packbits(plane).tobytes(), 1) for plane in planes)
        return cls(level, layer, area.moved(top, left), packed)

    def apply(self) -> None:
        part = self.level.layers[self.layer][self.area.slices]
        for bit, packed in enumerate(self.planes):
            plane = np.unpackbits(np.frombuffer(zlib.decompress(packed), np.uint8), count=part.size)
            part ^= plane.reshape(part.shape) * np.uint8(1 << bit)


@dataclass(frozen=True)
class Edit:
    """`before` and `after` share their layers wherever `flips` make up the difference."""

    before: Dungeon
    after: Dungeon
    flips: tuple[Flip, ...] = ()

    @classmethod
    def between(cls, before: Dungeon, wanted: Dungeon) -> "Edit":
        """The least edit that turns one into the other. `wanted` has the same levels, in order."""
        levels, flips = [], []
        for old, new in zip(before.levels, wanted.levels, strict=True):
            shapes = new.details
            kept: dict[str, Any] = {
                name: layer for name, layer in old.layers.items() if layer.shape == shapes[name]
            }
            levels.append(old if old.details == shapes else replace(new, **kept))
            for name, layer in kept.items():
                other = new.layers[name]
                for rows in chunks(*layer.shape):
                    flips.append(Flip.of(old, name, rows.start, 0, layer[rows] ^ other[rows]))
        return cls(before, replace(wanted, levels=tuple(levels)), tuple(filter(None, flips)))

    @property
    def is_empty(self) -> bool:
        return (
            not self.flips
            and self.before.levels == self.after.levels
            and self.before.details == self.after.details
        )

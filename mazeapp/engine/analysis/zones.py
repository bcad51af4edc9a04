"""The *zones* that locked and secret doors divide a dungeon into, for a repair to keep apart."""

from collections.abc import Sequence
from itertools import combinations

import numpy as np
from numpy.typing import NDArray

from mazeapp.engine.analysis.reach import Reach
from mazeapp.engine.grids.directions import NONE
from mazeapp.engine.grids.tiles import Mask
from mazeapp.engine.model.dungeon import Dungeon
from mazeapp.engine.progress import Progress


class Zones:
    """Only what could be reached with every key is in one."""

    def __init__(self, dungeon: Dungeon, progress: Progress) -> None:
        self._guarded, self._progress = sorted(dungeon.guarded_cells), progress
        reach = Reach(dungeon.without_locks(), progress)
        self._layout = reach.layout
        self._numbers = self._numbered(dungeon)
        self._numbers[~reach.regions.spread(reach.reached)] = NONE

    def spare_partitions(self, diggable: Sequence[Mask]) -> None:
        """Unmark each block that touches two zones."""
        for mask, level in zip(diggable, self._layout.split(self._numbers), strict=True):
            near = np.pad(level, 1, constant_values=NONE)
            sides = near[:-2, 1:-1], near[2:, 1:-1], near[1:-1, :-2], near[1:-1, 2:]
            for one, other in combinations(sides, 2):
                mask[(one != other) & (one != NONE) & (other != NONE)] = False

    def are_joined_in(self, dug: Dungeon) -> bool:
        """Whether digging has made one zone of two."""
        zoned = self._numbers != NONE
        before, after = self._numbers[zoned], self._numbered(dug)[zoned]
        return len(np.unique(after)) < len(np.unique(before))

    def _numbered(self, dungeon: Dungeon) -> NDArray[np.int32]:
        regions = Reach(dungeon.without_locks(), self._progress, self._guarded).regions
        return regions.spread(np.arange(regions.count, dtype=np.int32), NONE)
